// The games that are being played.
#include <fmt/format.h>

#include "core/text.hpp"
#include "lobby/lobby_pages.hpp"
#include "widgets/menu.hpp"

namespace warren {
namespace {

std::string line_of(const std::string& name, const std::string& world, const std::string& role,
                    const auto& depth, const auto& turn, const std::string& idle,
                    const auto& watchers, const std::string& milestone) {
  return fmt::format("{} {} {} {:>3} {:>6} {:>4} {:>4}  {}", fitted(name, 12), fitted(world, 11),
                     fitted(role, 7), depth, turn, idle, watchers, fitted(milestone, 60));
}

std::string idle_text(std::uint32_t seconds) {
  if (seconds < 5) return "";
  if (seconds < 120) return fmt::format("{}s", seconds);
  return seconds < 7'200 ? fmt::format("{}m", seconds / 60) : fmt::format("{}h", seconds / 3'600);
}

Rows rows_for(const Foyer& foyer) {
  Rows rows{{"The best game now, wherever there is danger or a milestone",
             [] { return Next(ToWatch{.from_lobby = true}); }, 'B'},
            {},
            {.text = "    " + line_of("Player", "World", "Role", "Lvl", "Turn", "Idle", "Eyes",
                                      "Last milestone"),
             .style = dim_style}};
  std::size_t shown = 0;
  int hidden = 0;
  for (const v1::GameList::Game& game : foyer.games.games()) {
    for (const v1::GameList::Player& player : game.players()) {
      if (!player.connected()) continue;
      if (game.hidden()) {
        ++hidden;
        continue;
      }
      const char key = letter_for(shown++);
      rows.push_back({(key == 0 ? "    " : "") + line_of(player.name(), game.world(), player.role(),
                                                         player.depth(), player.turn(),
                                                         idle_text(player.idle_seconds()),
                                                         player.watchers(), player.milestone()),
                      [to = ToWatch{player.name(), game.world(), true}] { return Next(to); }, key});
    }
  }
  if (shown == 0) rows.back() = {"Nobody is playing just now who may be watched."};
  if (hidden == 0) return rows;
  rows.emplace_back();
  add_text(
      rows,
      fmt::format("Not shown: {}, in private games or today's dungeon.", counted(hidden, "player")),
      dim_style);
  return rows;
}

}  // namespace

Reply watch_page(const Foyer& foyer) {
  return open({.title = "Watch",
               .rows = [&foyer](const std::string& /*typed*/) { return rows_for(foyer); },
               .footer = "Finished games are under Scores. Escape goes back."});
}

}  // namespace warren
