// The first page of the lobby, and the ways from it into a game.
#include <fmt/ranges.h>

#include "core/text.hpp"
#include "lobby/lobby_pages.hpp"
#include "pages/pages.hpp"
#include "session/invites.hpp"
#include "session/recovery_offer.hpp"
#include "widgets/menu.hpp"
#include "widgets/questions.hpp"
#include "wire/score_tables.hpp"

namespace warren::client {
namespace {

using Game = v1::GameList::Game;

PromptResult page(std::string title, std::function<Rows()> rows,
                  std::string footer = default_lobby_footer) {
  return open_menu(
      {.title = std::move(title),
       .rows = [rows = std::move(rows)](const std::string& /*typed*/) { return rows(); },
       .footer = std::move(footer)});
}

Row choice_row(char key, const std::string& label, const std::string& meaning,
               std::function<PromptResult()> choose) {
  return {fit_to_columns(label, std::max(columns_of(label) + 2, 18)) + meaning, std::move(choose),
          key};
}

std::string describe(const Game& game) {
  std::vector<std::string> players;
  for (const auto& player : game.players()) {
    std::vector<std::string> notes;
    if (player.depth() > 0) notes.push_back(fmt::format("on level {}", player.depth()));
    if (!player.connected()) notes.emplace_back("away");
    players.push_back(notes.empty()
                          ? player.name()
                          : fmt::format("{} ({})", player.name(), fmt::join(notes, ", ")));
  }
  const std::string quest = wire::describe_quest(game.quest(), game.challenges());
  return join_with_and(players) + (players.empty() || quest.empty() ? "" : "; ") + quest;
}

// Removes what only the founder of a new world can choose.
void clear_world_options(PlayOptions& choice) {
  choice.seed.clear();
  choice.quest.clear();
  choice.challenges.clear();
}

PromptResult play(const PlayOptions& choice) {
  return Navigation(ToPlay{.choice = choice, .from_lobby = true});
}

// Each role has two lines of description and a blank line, so that six fit the smallest screen.
Rows role_rows(const v1::Welcome& welcome,
               const std::function<PromptResult(const std::string&)>& then) {
  constexpr int name_columns = 12;
  Rows rows;
  for (int index = 0; index < welcome.roles_size(); ++index) {
    const std::string& role = welcome.roles(index);
    if (index > 0) rows.emplace_back();
    add_described_choice(
        rows, {role, [then, role] { return then(role); }, letter_for(index)}, name_columns,
        index < welcome.role_descriptions_size() ? welcome.role_descriptions(index) : "");
  }
  return rows;
}

PromptResult ask_role(const LobbyContext& lobby, const PlayOptions& choice) {
  return page("Who will you be?", [&lobby, choice] {
    return role_rows(lobby.server.welcome(), [choice](const std::string& role) {
      PlayOptions chosen = choice;
      chosen.role = role;
      return play(chosen);
    });
  });
}

PromptResult enter_world(LobbyContext& lobby, const std::string& world) {
  PlayOptions choice = lobby.choice;
  choice.world = world;
  return start_game(lobby, std::move(choice));
}

PromptResult create_world(LobbyContext& lobby, v1::Charter::Kind kind) {
  PlayOptions choice = lobby.choice;
  choice.kind = kind;
  if (kind != v1::Charter::DAILY) return ask_quest(lobby, std::move(choice));
  clear_world_options(choice);
  return start_game(lobby, std::move(choice));
}

PromptResult create_party_daily(LobbyContext& lobby) {
  PlayOptions choice = lobby.choice;
  choice.kind = v1::Charter::PRIVATE;
  choice.is_party_daily = true;
  clear_world_options(choice);
  return start_game(lobby, std::move(choice));
}

// The world is private, so that a friend can still be invited.
PromptResult create_world_with_bot(LobbyContext& lobby) {
  return page("What will the bot be?", [&lobby] {
    return role_rows(lobby.server.welcome(), [&lobby](const std::string& role) {
      PlayOptions choice = lobby.choice;
      choice.kind = v1::Charter::PRIVATE;
      choice.companions = {role};
      return ask_quest(lobby, std::move(choice));
    });
  });
}

PromptResult continue_page(LobbyContext& lobby) {
  if (lobby.games.own_size() == 1) return enter_world(lobby, lobby.games.own(0).world());
  return page("Continue", [&lobby] {
    Rows rows;
    for (const Game& game : lobby.games.own()) {
      rows.push_back(
          choice_row(letter_for(rows.size()), game.world(), describe(game),
                     [&lobby, world = game.world()] { return enter_world(lobby, world); }));
    }
    return rows;
  });
}

PromptResult new_game_page(LobbyContext& lobby) {
  return page("New game", [&lobby] {
    return Rows{choice_row('a', "Alone", "Nobody can join you",
                           [&lobby] { return create_world(lobby, v1::Charter::SOLO); }),
                choice_row('p', "Private", "With the friends to whom you give an invite",
                           [&lobby] { return create_world(lobby, v1::Charter::PRIVATE); }),
                choice_row('o', "Open", "Anybody on this server may join you",
                           [&lobby] { return create_world(lobby, v1::Charter::OPEN); }),
                choice_row('b', "With a bot", "The computer plays a companion for you",
                           [&lobby] { return create_world_with_bot(lobby); })};
  });
}

PromptResult ask_invite(LobbyContext& lobby) {
  return ask_text(
      {.question = "Invite or world:",
       .max_columns = 300,
       .explanation =
           "Paste the link or invite that a friend gave you, or type the name of an open "
           "world. "
           "If there is no world of that name, you found it. On somebody else's server "
           "it is then private, and you are shown its invite."},
      [&lobby](const std::string& text) -> PromptResult {
        if (looks_like_invite(text)) return connect_to(text);
        if (auto problem = name_problem(text)) return PromptClosed{std::move(*problem)};
        return enter_world(lobby, text);
      });
}

PromptResult join_page(LobbyContext& lobby) {
  return page("Join", [&lobby] {
    Rows rows;
    for (const Game& game : lobby.games.games()) {
      if (game.kind() != v1::Charter::OPEN || game.locked()) continue;
      rows.push_back(
          choice_row(letter_for(rows.size()), game.world(), describe(game),
                     [&lobby, world = game.world()] { return enter_world(lobby, world); }));
    }
    if (rows.empty()) add_text(rows, "No world is open just now.");
    rows.emplace_back();
    rows.push_back(choice_row('I', "By invite", "Or by a world's name",
                              [&lobby] { return ask_invite(lobby); }));
    return rows;
  });
}

const char* describe_lan_access(const ServerLink& server) {
  if (server.lan_access() == LanAccess::open)
    return "Open: phones and friends nearby can play here";
  if (server.welcome().own_address().empty())
    return "Closed. Open it for phones and friends nearby";
  // The settings local.listen and http can open the two ports by themselves.
  const bool is_page_open = web_page_of(server).value_or(WebPage{}).scope != AddressScope::machine;
  return is_page_open ? "Open, by your settings"
                      : "Open to terminals only. Open it to browsers too";
}

Rows home_rows(LobbyContext& lobby) {
  const auto& [address, plain, fingerprint, credentials] = lobby.server.destination();
  const auto& own = lobby.games.own();
  Rows rows;
  add_text(rows, "Fetch the Amulet from the bottom of the dungeon, alone or with friends.");
  rows.emplace_back();
  const auto add = [&](char key, const char* label, const std::string& meaning, auto page_of) {
    rows.push_back(choice_row(key, label, meaning, [&lobby, page_of] { return page_of(lobby); }));
  };
  if (!own.empty())
    add('c', "Continue", own.size() == 1 ? own[0].world() : count_with_noun(own.size(), "world"),
        continue_page);
  add('n', "New game", "Alone, with friends, or with a bot", new_game_page);
  add('t', "Today's dungeon", "The same for everybody, and you get one try",
      [](LobbyContext& it) { return create_world(it, v1::Charter::DAILY); });
  add('f', "Today, together", "Today's dungeon for parties: one try, with friends",
      create_party_daily);
  add('j', "Join", "An open world, or one that you have an invite to", join_page);
  add('w', "Watch", "", watch_page);
  add('s', "Scores", "", scores_page);
  rows.emplace_back();
  if (!credentials)
    add('v', "Server", is_loopback(address) ? "This machine" : to_string(address), servers_page);
  if (const std::optional<WebPage> web_page = web_page_of(lobby.server))
    add('b', "In a browser", web_page->url, browser_page);
  if (lobby.server.lan_access() != LanAccess::not_ours) {
    add('l', "Local network", describe_lan_access(lobby.server),
        [](const LobbyContext& it) { return lan_page(it.server, [] { return PromptClosed{}; }); });
  }
  add('a', "Your name", lobby.choice.name, [](const LobbyContext& it) { return it.ask_name(); });
  add('d', "Another device", "Move your name to or from a browser or another machine",
      other_device_page);
  if (lobby.server.offers_recovery_code() && !lobby.choice.name.empty())
    add('r', "Recovery code", "Brings your name back if you lose its key", recovery_page);
  add('o', "Options", "",
      [](const LobbyContext& it) { return options_page(it.profile.preferences); });
  add('q', "Quit", "", [](const LobbyContext&) { return Navigation(Quit{}); });
  if (is_recovery_offer_due(lobby.server, lobby.profile.state, lobby.choice.name)) {
    rows.emplace_back();
    add_text(
        rows,
        name_loss_warning(lobby.server.destination(), lobby.choice.name) + " To be safe, press r.",
        draw::bold_style);
  }
  if (credentials && !credentials->reconnect_command.empty()) {
    rows.emplace_back();
    add_text(rows, "You are a guest. To come back to your name and heroes, keep this:");
    add_text(rows, credentials->reconnect_command, draw::bold_style);
  }
  return rows;
}

bool is_chosen(const Game& game, const PlayOptions& choice) {
  return !choice.world.empty() && fold_name(game.world()) == fold_name(choice.world);
}

}  // namespace

PromptResult home_page(LobbyContext& lobby) {
  return page(
      "Warren", [&lobby] { return home_rows(lobby); },
      "Arrows and Enter, a letter or a click chooses.");
}

PromptResult start_game(LobbyContext& lobby, PlayOptions choice) {
  return lobby.with_name([&lobby, choice = std::move(choice)]() mutable {
    choice.name = lobby.choice.name;
    if (std::ranges::any_of(lobby.games.own(),
                            [&](const Game& game) { return is_chosen(game, choice); })) {
      clear_world_options(choice);
      return play(choice);
    }
    if (choice.role.empty()) choice.role = lobby.profile.preferences.role;
    return choice.role.empty() ? ask_role(lobby, choice) : play(choice);
  });
}

void add_described_choice(Rows& rows, Row choice, int name_columns, const std::string& about) {
  constexpr int label_columns = 4;
  const int margin = label_columns + name_columns;
  const std::vector<std::string> lines = draw::wrap(about, map_width - 2 - margin);
  choice.text = fit_to_columns(choice.text, std::max(columns_of(choice.text) + 1, name_columns)) +
                (lines.empty() ? "" : lines.front());
  rows.push_back(std::move(choice));
  for (std::size_t line = 1; line < lines.size(); ++line)
    rows.push_back({std::string(margin, ' ') + lines[line]});
}

}  // namespace warren::client
