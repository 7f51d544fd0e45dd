// The lobby page that lists the live games to watch.
#include <fmt/format.h>

#include "core/text.hpp"
#include "lobby/lobby_pages.hpp"
#include "widgets/menu.hpp"

namespace warren::client {
namespace {

constexpr int player_columns = 12;
constexpr int world_columns = 11;

std::string line_of(const std::string& name, const std::string& world, const std::string& role,
                    const auto& depth, const auto& turn, const std::string& idle,
                    const auto& watchers, const std::string& milestone) {
  return fmt::format("{} {} {} {:>3} {:>6} {:>4} {:>4}  {}", fit_to_columns(name, player_columns),
                     fit_to_columns(world, world_columns), fit_to_columns(role, 7), depth, turn,
                     idle, watchers,
                     fit_to_columns(milestone, std::min(columns_of(milestone), 60)));
}

std::string idle_text(std::uint32_t seconds) {
  if (seconds < 5) return "";
  if (seconds < 120) return fmt::format("{}s", seconds);
  return seconds < 7'200 ? fmt::format("{}m", seconds / 60) : fmt::format("{}h", seconds / 3'600);
}

Rows rows_for(const LobbyContext& lobby) {
  Rows rows{{"The best game now, wherever there is danger or a milestone",
             [] { return Navigation(ToWatch{.from_lobby = true}); }, 'B'},
            {},
            {.text = "    " + line_of("Player", "World", "Role", "Lvl", "Turn", "Idle", "Eyes",
                                      "Last milestone"),
             .style = draw::dim_style}};
  std::size_t shown = 0;
  int hidden = 0;
  bool has_event = false;
  for (const v1::GameList::Game& game : lobby.games.games()) {
    for (const v1::GameList::Player& player : game.players()) {
      if (!player.connected()) continue;
      if (game.hidden()) {
        ++hidden;
        continue;
      }
      has_event = has_event || !game.event().empty();
      const char key = letter_for(shown++);
      rows.push_back(
          {(key == 0 ? "    " : "") +
               line_of(name_cell(player.name(), player.is_bot(), player_columns),
                       marked_cell(game.world(), game.event().empty() ? "" : "*", world_columns),
                       player.role(), player.depth(), player.turn(),
                       idle_text(player.idle_seconds()), player.watchers(), player.milestone()),
           [to = ToWatch{player.name(), game.world(), true}] { return Navigation(to); }, key});
    }
  }
  if (shown == 0) rows.back() = {"Nobody is playing just now who may be watched."};
  if (has_event) add_text(rows, "\n* This world is played for an event.", draw::dim_style);
  if (hidden == 0) return rows;
  rows.emplace_back();
  add_text(rows,
           fmt::format("Not shown: {}, in private games, today's dungeon or an event's.",
                       count_with_noun(hidden, "player")),
           draw::dim_style);
  return rows;
}

}  // namespace

PromptResult watch_page(const LobbyContext& lobby) {
  return open_menu({.title = "Watch",
                    .rows = [&lobby](const std::string& /*typed*/) { return rows_for(lobby); },
                    .footer = "Finished games are under Scores. Escape goes back."});
}

}  // namespace warren::client
