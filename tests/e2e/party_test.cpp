// A real server, two real clients and a watcher. The test keeps a twin of the world, made from the
// same seed and commands. The twin says where to go, and what every screen must show after each
// key.
#include <csignal>
#include <map>

#include <gmock/gmock.h>

#include "content/loader.hpp"
#include "core/warnings.hpp"
#include "draw/layout.hpp"
#include "draw/view_drawing.hpp"
#include "game/creatures/stepping.hpp"
#include "game/game.hpp"
#include "game/primitives/clocks.hpp"
#include "game/view/view_builder.hpp"
#include "support/programs/terminal_client.hpp"

namespace warren {
namespace {

constexpr const char* seed = "3";

// Returns the first step of the shortest way to a square that `will_do` accepts.
Direction way_to(const game::Level& level, Point start, const std::function<bool(Point)>& will_do) {
  std::map<Point, Direction> first_step{{start, Direction::n}};
  std::vector<Point> frontier{start};
  for (std::size_t i = 0; !will_do(frontier.at(i)); ++i) {
    for (const Direction direction : all_directions) {
      const Point next = frontier[i] + direction;
      if (!is_ground(level.terrain(next)) && !is_door(level.terrain(next))) continue;
      if (game::cuts_door_corner(level, frontier[i], direction) || level.traps.contains(next))
        continue;
      if (first_step.emplace(next, i == 0 ? direction : first_step[frontier[i]]).second) {
        frontier.push_back(next);
      }
    }
  }
  return first_step.at(*std::ranges::find_if(frontier, will_do));
}

class Party : public testing::Test {
 protected:
  struct Player {
    game::CreatureId hero;
    std::unique_ptr<TerminalClient> console;
  };

  void join(const std::string& name) {
    const Arguments play{"play", server.address, "--name",  name,     "--world",
                         "w",    "--role",       "fighter", "--seed", seed};
    const game::Events events = game::execute(twin, game::Join{name, "fighter"});
    players.push_back({game::events_of<game::Joined>(events).at(0).who.id,
                       std::make_unique<TerminalClient>(home, play)});
    ASSERT_TRUE(players.back().console->shows("HP:12(12)"));
  }

  // Returns the map and the status line that a hero's player should see.
  [[nodiscard]] std::string expected_screen(game::CreatureId hero,
                                            const draw::BarKeys& keys = {}) const {
    draw::Canvas canvas(draw::min_screen_size);
    draw::draw_view(canvas, game::view_of(twin, hero), {.bar_keys = keys});
    std::string text = canvas.to_text();
    return text.substr(1, text.rfind('\n', text.size() - 2));
  }

  void expect_screens_to_match() {
    for (const Player& player : players) {
      ASSERT_TRUE(player.console->shows(expected_screen(player.hero, {"m", "+"})));
      if (!game::has_the_move(twin, player.hero)) {
        ASSERT_TRUE(player.console->shows("Waiting for "));
      }
    }
    ASSERT_TRUE(watcher->shows(expected_screen(players[0].hero)));
  }

  // Hunts a monster until one has been killed, and then makes for the stairs.
  void take_a_move(const Player& player) {
    const game::Creature& hero = twin.hero(player.hero);
    const game::Level& level = twin.level_of(hero);
    const auto is_goal = [&](Point square) {
      const game::Creature* occupant = level.creature_at(square);
      const bool is_prey = occupant != nullptr && occupant->is_hostile_to(hero);
      if (is_prey && (kills == 0 || adjacent(square, hero.position))) return true;
      return kills > 0 && level.terrain(square) == Terrain::stairs_down;
    };
    Action action = GoDown{};
    std::string key = ">";
    if (!is_goal(hero.position)) {
      const Direction direction = way_to(level, hero.position, is_goal);
      const game::Creature* blocker = level.creature_at(hero.position + direction);
      const bool friend_ahead = blocker != nullptr && blocker->is_hero();
      action = friend_ahead ? Action{Wait{}} : Move{direction};
      key = friend_ahead ? '.' : "kulnjbhy"[static_cast<int>(direction)];
    }
    if (!warning_for(game::view_of(twin, player.hero), action).empty())
      key += key == "y" ? 'Y' : 'y';
    player.console->type(key);
    kills += static_cast<int>(
        game::events_of<game::Died>(game::execute(twin, game::Act{player.hero, action})).size());
  }

  TempHome home;
  Server server{home};
  game::World twin = game::create_world(content::built_in_content(), "w", game::seeds_from(seed));
  std::vector<Player> players;
  std::optional<TerminalClient> watcher;
  int kills = 0;
};

TEST_F(Party, TwoPlayersFightAndGoDownstairsWhileAThirdWatches) {
  home.configure("hints = false\nunicode = false\npickup.on = false");
  join("Ada");
  join("Bo");
  watcher.emplace(home, Arguments{"watch", server.address, "Ada"});
  ASSERT_NO_FATAL_FAILURE(expect_screens_to_match());

  bool shared_a_clock = false;
  const auto is_upstairs = [&](const Player& player) {
    return twin.hero(player.hero).level_id.depth == 1;
  };
  for (int round = 0; std::ranges::any_of(players, is_upstairs); ++round) {
    ASSERT_LT(round, 1'000);
    for (const Player& player : players) {
      if (!is_upstairs(player) || !game::has_the_move(twin, player.hero)) continue;
      take_a_move(player);
      shared_a_clock |= !game::heroes_awaited_by(twin, player.hero).empty();
      ASSERT_NO_FATAL_FAILURE(expect_screens_to_match());
    }
  }
  EXPECT_GT(kills, 0);
  EXPECT_TRUE(shared_a_clock);
  EXPECT_TRUE(players[1].console->shows("Dlvl:2"));
  EXPECT_TRUE(watcher->shows("Dlvl:2"));

  server.signal(SIGTERM);
  EXPECT_EQ(server.exit_code(), 0);
  EXPECT_TRUE(watcher->shows("Reconnecting"));
}

}  // namespace
}  // namespace warren
