#include <fmt/core.h>
#include <gmock/gmock.h>

#include "content/loader.hpp"
#include "game/generation/levels.hpp"
#include "game/primitives/ground.hpp"
#include "support/game/room_solver.hpp"

namespace warren::game {
namespace {

// The finales have a share of 0, and the plain rooms have no words.
bool is_set_piece(const RoomTemplate& room) { return room.share > 0 && !room.says.empty(); }

std::vector<std::string> set_piece_keys() {
  std::vector<std::string> keys;
  for (const auto& [key, room] : content::built_in_content().rooms) {
    if (is_set_piece(room)) keys.push_back(key);
  }
  return keys;
}

std::vector<std::string> rooms_in_file(std::string_view name) {
  std::vector<std::string> keys;
  for (const toml::SourceFile& file : content::built_in_files()) {
    if (!file.name.ends_with(name)) continue;
    const toml::Table root(file);
    for (const toml::Table& room : root.tables("room")) keys.push_back(room.name().text);
  }
  return keys;
}

bool may_appear_on(const RoomTemplate& room, const LevelPlan& plan) {
  return !plan.ends_region && room.min_depth <= plan.danger &&
         (room.regions.empty() || std::ranges::count(room.regions, plan.region->key) > 0);
}

std::vector<LevelId> levels_of_quest(const Quest& quest) {
  std::vector<LevelId> ids;
  for (int depth = 1; depth <= quest.bottom_depth(); ++depth) ids.push_back({depth});
  for (const auto& [from, stage] : quest.branches) {
    for (int below = 1; below <= std::ssize(stage.dangers); ++below)
      ids.push_back({from + below, from});
  }
  return ids;
}

// A set piece is found by its words, which cover all of it but its walls.
std::optional<PlacedRoom> find_set_piece(const Level& level, const RoomTemplate& room) {
  const auto notice = std::ranges::find(level.notices, room.says, &RoomNotice::text);
  if (notice == level.notices.end()) return std::nullopt;
  return PlacedRoom{&room, Area{notice->first, notice->last}.widened()};
}

// Generates real levels, with the odds rigged so that each has the set piece that is asked for.
class RiggedDungeon {
 public:
  [[nodiscard]] int count_roles() const { return static_cast<int>(content_.roles.size()); }
  [[nodiscard]] std::vector<Point> prizes(const std::string& key) const {
    return prizes_of(content_.rooms.at(key));
  }

  // Consecutive numbers give different seeds, and go through the roles in turn.
  RoomVisit visit(const std::string& key, int number) {
    for (auto& [other, room] : content_.rooms) {
      if (room.place == SpecialRoom::none) room.share = other == key ? 1 : 0;
    }
    const RoomTemplate& room = content_.rooms.at(key);
    std::vector<std::pair<World, LevelId>> homes;
    for (const auto& [name, quest] : content_.quests) {
      const World world =
          create_world(content_, "w", seeds_from(fmt::format("{} {}", key, number)), {&quest});
      for (const LevelId id : levels_of_quest(quest)) {
        if (may_appear_on(room, plan_of(world, id))) homes.emplace_back(world, id);
      }
    }
    if (homes.empty()) throw std::runtime_error(key + " appears on no level");
    auto& [world, id] = homes[number % homes.size()];
    const PlacedRoom placed = find_set_piece(level_at(world, id), room).value();
    return {std::move(world), id, placed,
            std::next(content_.roles.begin(), number % count_roles())->second};
  }

 private:
  Content content_ = content::load_content(content::built_in_files());
};

// The set pieces are tested in parts, which can run side by side.
constexpr int set_piece_parts = 4;

class EverySetPiece : public testing::TestWithParam<int> {
 protected:
  struct Task {
    std::string key;
    std::vector<Point> prizes;
  };

  // A task is to take all the prizes of a room or, where it offers a choice, one of them.
  [[nodiscard]] std::vector<Task> tasks() const {
    const std::vector<std::string> keys = set_piece_keys();
    const std::vector<std::string> choices = rooms_in_file("choices.toml");
    std::vector<Task> found;
    for (std::size_t index = GetParam(); index < keys.size(); index += set_piece_parts) {
      const std::string& key = keys[index];
      if (std::ranges::count(choices, key) == 0) {
        found.push_back({key, dungeon.prizes(key)});
        continue;
      }
      for (const Point prize : dungeon.prizes(key)) found.push_back({key, {prize}});
    }
    return found;
  }

  RiggedDungeon dungeon;
};
INSTANTIATE_TEST_SUITE_P(SetPieces, EverySetPiece, testing::Range(0, set_piece_parts));

TEST_P(EverySetPiece, IsSolvedByEveryRoleAlone) {
  for (const auto& [key, prizes] : tasks()) {
    EXPECT_FALSE(prizes.empty()) << key;
    for (int number = 0; number < dungeon.count_roles(); ++number) {
      const RoomVisit visit = dungeon.visit(key, number);
      EXPECT_TRUE(solve_room(visit, prizes)) << key << ", " << visit.hero().as_hero().role->key;
    }
  }
}

// With at least 60 set pieces, that makes more than 2,000 levels.
TEST_P(EverySetPiece, HasASolutionThatWorksWhereverItIsGenerated) {
  constexpr int levels_each = 36;
  for (const auto& [key, prizes] : tasks()) {
    const std::optional<RoomSolution> solution = solve_room(dungeon.visit(key, 0), prizes);
    ASSERT_TRUE(solution) << key;
    for (int number = 1; number <= levels_each; ++number) {
      RoomVisit visit = dungeon.visit(key, number);
      const auto play = [&](const RoomMove& move) { return visit.play(move); };
      EXPECT_TRUE(std::ranges::all_of(*solution, play) && visit.walk_out())
          << key << ", visit " << number << ": " << describe_solution(*solution);
    }
  }
}

TEST(SetPieces, NobodyJustWalksOffWithThePrizesOfAPuzzle) {
  RiggedDungeon dungeon;
  const std::vector<std::string> puzzles = rooms_in_file("puzzles.toml");
  EXPECT_GE(puzzles.size(), 10U);
  for (const std::string& key : puzzles) {
    EXPECT_FALSE(solve_room(dungeon.visit(key, 0), dungeon.prizes(key), RoomEffort::only_walking))
        << key;
  }
}

TEST(SetPieces, WalkingIsEnoughForACrossing) {
  RiggedDungeon dungeon;
  EXPECT_TRUE(solve_room(dungeon.visit("pendulum_walk", 0), dungeon.prizes("pendulum_walk"),
                         RoomEffort::only_walking));
}

TEST(SetPieces, AChoiceNeverGivesUpTwoPrizes) {
  RiggedDungeon dungeon;
  const std::vector<std::string> choices = rooms_in_file("choices.toml");
  EXPECT_FALSE(choices.empty());
  for (const std::string& key : choices) {
    const std::vector<Point> prizes = dungeon.prizes(key);
    for (std::size_t first = 0; first < prizes.size(); ++first) {
      const Point second = prizes[(first + 1) % prizes.size()];
      EXPECT_FALSE(solve_room(dungeon.visit(key, 0), {prizes[first], second})) << key;
    }
  }
}

TEST(SetPieces, AnItemLeftOnAPedestalKeepsTheAmbushShutIn) {
  RiggedDungeon dungeon;
  for (const bool leaves_an_item : {false, true}) {
    RoomVisit visit = dungeon.visit("grave_goods", 0);
    const Point pedestal = dungeon.prizes("grave_goods").front();
    ASSERT_TRUE(visit.play({RoomMove::Deed::take, pedestal}));
    ASSERT_TRUE(!leaves_an_item || visit.play({RoomMove::Deed::weigh_down, pedestal}));
    ASSERT_TRUE(visit.walk_out());
    EXPECT_EQ(is_solid(visit.level().terrain(visit.placed().squares_of("W").front())),
              leaves_an_item);
  }
}

TEST(SetPieces, ThereAreAtLeastSixtyAndEachHasItsOwnWords) {
  std::set<std::string> words;
  for (const std::string& key : set_piece_keys()) {
    const std::string& says = content::built_in_content().rooms.at(key).says;
    EXPECT_TRUE(words.insert(says).second) << key;
    EXPECT_LE(says.size(), 110U) << key;
  }
  EXPECT_GE(words.size(), 60U);
}

TEST(SetPieces, EachRegionWithABossHasTenOfItsOwn) {
  const Content& content = content::built_in_content();
  for (const auto& entry : content.regions) {
    const auto is_at_home = [&](const std::string& key) {
      return std::ranges::count(content.rooms.at(key).regions, entry.first) > 0;
    };
    if (entry.second.boss == nullptr) continue;
    EXPECT_GE(std::ranges::count_if(set_piece_keys(), is_at_home), 10) << entry.first;
  }
}

TEST(SetPieces, EachComesUpInPlayAndPlainRoomsTakeAboutAQuarterOfTheLevels) {
  const Content& content = content::built_in_content();
  const std::vector<std::string> keys = set_piece_keys();
  std::set<std::string> unseen(keys.begin(), keys.end());
  int levels = 0;
  int plain_rooms = 0;
  for (int seed = 0; seed < 100; ++seed) {
    for (const auto& [name, quest] : content.quests) {
      World world = create_world(content, "w", seeds_from(std::to_string(seed)), {&quest});
      for (const LevelId id : levels_of_quest(quest)) {
        const LevelPlan plan = plan_of(world, id);
        if (plan.ends_region) continue;
        const RoomTemplate& room = *place_room_templates(content, plan, world.rng).front().room;
        unseen.erase(room.key);
        ++levels;
        if (!is_set_piece(room)) ++plain_rooms;
      }
    }
  }
  EXPECT_THAT(unseen, testing::IsEmpty());
  EXPECT_NEAR(100.0 * plain_rooms / levels, 25, 5);
}

}  // namespace
}  // namespace warren::game
