// The lobby page of one name's games, bests, roles, companions, monsters and achievements.
#include <memory>

#include "core/text.hpp"
#include "lobby/lobby_pages.hpp"
#include "pages/profile_tables.hpp"
#include "widgets/questions.hpp"
#include "widgets/tabbed_page.hpp"

namespace warren::client {
namespace {

struct ShownProfile {
  std::string name;
  std::optional<v1::Profile> profile;  // With every page of games that has been asked for.
  std::string problem;
};

void request_profile(LobbyContext& lobby, const std::shared_ptr<ShownProfile>& shown) {
  v1::GetProfile request;
  request.set_name(shown->name);
  if (shown->profile) request.set_older(shown->profile->older());
  const auto on_reply = [shown, request](const v1::ServerMessage& reply) {
    shown->problem = reply.refusal().text();
    if (reply.has_refusal()) return;
    if (!shown->profile) {
      shown->profile = reply.profile();
    } else if (shown->profile->older() == request.older()) {
      shown->profile->mutable_games()->MergeFrom(reply.profile().games());
      shown->profile->set_older(reply.profile().older());
    }
  };
  lobby.requests.ask(&v1::ClientMessage::mutable_get_profile, request, on_reply);
}

TabbedContent profile_content(LobbyContext& lobby, const std::shared_ptr<ShownProfile>& shown) {
  const KeyHint find{"f", "find a player"};
  if (!shown->profile) {
    TabbedContent content =
        notice_content(shown->name, shown->problem.empty() ? loading_text : shown->problem);
    content.keys = {find};
    return content;
  }
  const v1::Profile& profile = *shown->profile;
  const TableLinks links = links_from(lobby, {LobbyPage::Kind::profile, shown->name});
  const auto games = [&lobby, &profile, shown, links] {
    Table table = games_table(profile, links);
    if (profile.older().empty()) return table;
    table.rows.push_back({.text = "Older games...",
                          .choose =
                              [&lobby, shown] {
                                request_profile(lobby, shown);
                                return PromptOpen{};
                              },
                          .detail = shown->problem});
    return table;
  };
  const KeyHints for_games{{"Enter", "summary and replay"}};
  std::string subtitle = describe_career(profile);
  if (profile.game_count() > 0 && fold_name(profile.name()) != fold_name(lobby.choice.name))
    subtitle += " Monsters, builds and companions count only games that anybody may watch.";
  return {.title = with_bot_mark(profile.name(), profile.is_bot()),
          .status = count_achievements(profile),
          .subtitle = subtitle,
          .tabs = {{"Games", games, for_games},
                   {"Achievements", [&profile] { return achievements_table(profile, false); }},
                   {"Bests", [&profile, links] { return bests_table(profile, links); }, for_games},
                   {"Roles", [&profile] { return roles_table(profile); }},
                   {"Companions",
                    [&profile, links] { return companions_table(profile, links); },
                    {{"Enter", "their profile"}}},
                   {"Monsters", [&profile] { return monsters_table(profile); }}},
          .keys = {find}};
}

PromptResult ask_whose_profile(LobbyContext& lobby) {
  return ask_text({.question = "Whose profile?",
                   .max_columns = max_name_columns,
                   .explanation = "Type the name of a player on this server."},
                  [&lobby](const std::string& name) -> PromptResult {
                    if (auto problem = name_problem(name)) return PromptClosed{std::move(*problem)};
                    return profile_page(lobby, name);
                  });
}

}  // namespace

PromptResult profile_page(LobbyContext& lobby, const std::string& name) {
  const auto shown = std::make_shared<ShownProfile>(ShownProfile{name});
  request_profile(lobby, shown);
  return open_tabbed_page({.content = [&lobby, shown] { return profile_content(lobby, shown); },
                           .on_key = [&lobby](const Keystroke& key) -> std::optional<PromptResult> {
                             return key.text == "f" ? std::optional(ask_whose_profile(lobby))
                                                    : std::nullopt;
                           }});
}

PromptResult own_profile_page(LobbyContext& lobby) {
  if (lobby.choice.name.empty()) return ask_whose_profile(lobby);
  return lobby.with_name([&lobby] { return profile_page(lobby, lobby.choice.name); });
}

}  // namespace warren::client
