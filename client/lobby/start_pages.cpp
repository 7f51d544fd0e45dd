// The lobby's ways into a game: continuing, founding and joining a world, and choosing a role.
#include <fmt/ranges.h>

#include "core/text.hpp"
#include "lobby/lobby_pages.hpp"
#include "pages/pages.hpp"
#include "widgets/questions.hpp"
#include "wire/score_tables.hpp"

namespace warren::client {
namespace {

using Game = v1::GameList::Game;

std::string describe(const Game& game) {
  std::vector<std::string> players;
  for (const auto& player : game.players()) {
    std::vector<std::string> notes;
    if (player.depth() > 0) notes.push_back(fmt::format("on level {}", player.depth()));
    if (!player.connected()) notes.emplace_back("away");
    const std::string name = with_bot_mark(player.name(), player.is_bot());
    players.push_back(notes.empty() ? name : fmt::format("{} ({})", name, fmt::join(notes, ", ")));
  }
  const std::string quest = !game.event().empty()
                                ? "for the event " + game.event()
                                : wire::describe_quest(game.quest(), game.challenges());
  return join_with_and(players) + (players.empty() || quest.empty() ? "" : "; ") + quest;
}

PromptResult play(const PlayOptions& choice) {
  return Navigation(ToPlay{.choice = choice, .from_lobby = true});
}

PromptResult ask_role(const LobbyContext& lobby, const PlayOptions& choice) {
  return open_lobby_page("Who will you be?", [&lobby, choice] {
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
  choice.clear_dungeon();
  return start_game(lobby, std::move(choice));
}

// The world is private, so that a friend can still be invited.
PromptResult create_world_with_bot(LobbyContext& lobby) {
  return open_lobby_page("What will the bot be?", [&lobby] {
    return role_rows(lobby.server.welcome(), [&lobby](const std::string& role) {
      PlayOptions choice = lobby.choice;
      choice.kind = v1::Charter::PRIVATE;
      choice.companions = {role};
      return ask_quest(lobby, std::move(choice));
    });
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

bool is_chosen(const Game& game, const PlayOptions& choice) {
  return !choice.world.empty() && fold_name(game.world()) == fold_name(choice.world);
}

}  // namespace

PromptResult start_game(LobbyContext& lobby, PlayOptions choice) {
  return lobby.with_name([&lobby, choice = std::move(choice)]() mutable {
    choice.name = lobby.choice.name;
    if (std::ranges::any_of(lobby.games.own(),
                            [&](const Game& game) { return is_chosen(game, choice); })) {
      choice.clear_dungeon();
      choice.event.clear();
      return play(choice);
    }
    if (choice.role.empty()) choice.role = lobby.profile.preferences.role;
    return choice.role.empty() ? ask_role(lobby, choice) : play(choice);
  });
}

PromptResult continue_page(LobbyContext& lobby) {
  if (lobby.games.own_size() == 1) return enter_world(lobby, lobby.games.own(0).world());
  return open_lobby_page("Continue", [&lobby] {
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
  return open_lobby_page("New game", [&lobby] {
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

PromptResult start_party_daily(LobbyContext& lobby) {
  PlayOptions choice = lobby.choice;
  choice.kind = v1::Charter::PRIVATE;
  choice.is_party_daily = true;
  choice.clear_dungeon();
  return start_game(lobby, std::move(choice));
}

PromptResult start_daily(LobbyContext& lobby) { return create_world(lobby, v1::Charter::DAILY); }

PromptResult join_page(LobbyContext& lobby) {
  return open_lobby_page("Join", [&lobby] {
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

}  // namespace warren::client
