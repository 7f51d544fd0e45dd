// The pages on which a new world's founder chooses its quest, and then its challenges.
#include <algorithm>
#include <memory>
#include <utility>

#include <fmt/core.h>

#include "core/text.hpp"
#include "lobby/lobby_pages.hpp"
#include "widgets/menu.hpp"

namespace warren::client {
namespace {

// Returns the width of the longest name, up to a limit that leaves room for the descriptions.
int widest_name_of(const auto& offers) {
  constexpr int max_columns = 24;
  int widest = 0;
  for (const auto& offer : offers) widest = std::max(widest, columns_of(offer.name()));
  return std::min(widest, max_columns);
}

bool has_challenge(const PlayOptions& choice, const std::string& key) {
  return std::ranges::find(choice.challenges, key) != choice.challenges.end();
}

PromptResult toggle_challenge(PlayOptions& choice, const std::string& key) {
  if (std::erase(choice.challenges, key) == 0) choice.challenges.push_back(key);
  return PromptOpen{};
}

std::string describe_difficulty(const v1::Welcome& welcome, const PlayOptions& choice) {
  if (choice.challenges.empty()) return "Go on, with the usual rules";
  double percent = 100;
  for (const v1::ChallengeOffer& offer : welcome.challenges()) {
    if (has_challenge(choice, offer.key())) percent = percent * offer.score_percent() / 100;
  }
  return fmt::format("Go on, for {:.0f}% of the usual score", percent);
}

Rows challenge_rows(LobbyContext& lobby, const std::shared_ptr<PlayOptions>& choice) {
  const v1::Welcome& welcome = lobby.server.welcome();
  Rows rows;
  rows.push_back({describe_difficulty(welcome, *choice),
                  [&lobby, choice] { return start_game(lobby, *choice); }});
  rows.emplace_back();
  const int name_columns = widest_name_of(welcome.challenges());
  for (int index = 0; index < welcome.challenges_size(); ++index) {
    const v1::ChallengeOffer& offer = welcome.challenges(index);
    const std::string text =
        fmt::format("[{}] {} {:>3}%", has_challenge(*choice, offer.key()) ? 'x' : ' ',
                    fit_to_columns(offer.name(), name_columns), offer.score_percent());
    add_described_row(rows,
                      {text, [choice, key = offer.key()] { return toggle_challenge(*choice, key); },
                       letter_for(index)},
                      columns_of(text) + 2, offer.about());
  }
  return rows;
}

PromptResult ask_challenges(LobbyContext& lobby, PlayOptions given) {
  if (!given.challenges.empty() || lobby.server.welcome().challenges().empty())
    return start_game(lobby, std::move(given));
  const auto choice = std::make_shared<PlayOptions>(std::move(given));
  return open_menu(
      {.title = "Easier or harder?",
       .rows = [&lobby,
                choice](const std::string& /*typed*/) { return challenge_rows(lobby, choice); },
       .footer = "A letter or a click turns one on or off; Enter goes on; Escape goes back."});
}

Rows quest_rows(LobbyContext& lobby, PlayOptions choice) {
  const v1::Welcome& welcome = lobby.server.welcome();
  const int name_columns = widest_name_of(welcome.quests()) + 3;
  Rows rows;
  for (int index = 0; index < welcome.quests_size(); ++index) {
    const v1::QuestOffer& offer = welcome.quests(index);
    choice.quest = offer.key();
    if (index > 0) rows.emplace_back();
    add_described_row(rows,
                      {offer.name(), [&lobby, choice] { return ask_challenges(lobby, choice); },
                       letter_for(index)},
                      name_columns, offer.about());
  }
  return rows;
}

}  // namespace

PromptResult ask_quest(LobbyContext& lobby, PlayOptions choice) {
  if (!choice.quest.empty() || lobby.server.welcome().quests().empty())
    return ask_challenges(lobby, std::move(choice));
  return open_menu(
      {.title = "Which quest?",
       .rows = [&lobby, choice](const std::string& /*typed*/) { return quest_rows(lobby, choice); },
       .footer = default_lobby_footer});
}

}  // namespace warren::client
