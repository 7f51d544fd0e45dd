// Saving a world in which terrain, hazards and circuits are all in the middle of something.
#include <gmock/gmock.h>

#include "game/generation/levels.hpp"
#include "game/primitives/placement.hpp"
#include "game/state/hash.hpp"
#include "game/terrain/changes.hpp"
#include "game/view/view_builder.hpp"
#include "save/snapshot.hpp"
#include "support/game/quest_worlds.hpp"

namespace warren::save {
namespace {

// Returns a world whose hero is in a branch, in a meadow that they have set alight.
game::World burning_branch() {
  const game::Content& content = content::built_in_content();
  const game::Quest& quest = content.quests.at("short");
  game::World world = game::quest_world(quest, 1, {&content.challenges.at("famine")});
  const game::CreatureId id = game::join_sturdy_hero(world);
  const int depth = quest.branches.begin()->first;
  game::level_at(world, {depth});
  game::warp(world, id, {depth + 1, depth});

  const game::Creature& hero = world.hero(id);
  game::Level& level = world.level_of(hero);
  game::Events events;
  const game::RuleContext context{world, level, events, level.heroes};
  const game::Origin origin = game::origin_of(context, &hero);
  std::vector<Point> far = game::free_floor(level);
  std::erase_if(far, [&](Point square) { return step_distance(square, hero.position) < 10; });
  game::spill(context, hero.position, {.ground = &content.terrain.at("grass"), .radius = 5},
              origin);
  game::spill(context, hero.position, {.hazard = &content.hazards.at("fire"), .radius = 1}, origin);
  game::spill(context, far.at(0), {.hazard = &content.hazards.at("marsh_gas")}, {});
  level.set_terrain(far.at(1), content.terrain.at("burning_bridge"), origin);
  level.set_terrain(far.at(2), content.terrain.at("boulder"));
  level.under_boulders[far.at(2)] = &content.terrain.at("ice");
  level.circuits.push_back({.on = {far.at(2)},
                            .off = {far.at(3)},
                            .slain = {game::CreatureId{9'999}},
                            .outputs = {far.at(4)},
                            .mode = game::CircuitMode::in_order,
                            .stays_on = true,
                            .says = "Click."});
  level.notices.push_back({far.at(3), far.at(4), "A room."});
  game::execute(world, game::Act{id, Wait{}});
  return world;
}

TEST(Snapshots, ABranchLevelComesBackWithItsFireTimersAndCircuitsAndPlaysOnTheSame) {
  game::World world = burning_branch();
  const game::CreatureId hero = world.living_heroes().front()->id;
  game::World twin = read_snapshot(content::built_in_content(), write_snapshot(world));
  const game::Level& level = twin.level_of(twin.hero(hero));
  EXPECT_NE(level.id.branch, 0);
  EXPECT_EQ(twin.quest, world.quest);
  EXPECT_EQ(twin.challenges, world.challenges);
  ASSERT_NE(level.hazard_at(twin.hero(hero).position), nullptr);
  EXPECT_EQ(level.hazard_at(twin.hero(hero).position)->origin.started_by, hero);
  EXPECT_FALSE(level.timers.empty());
  EXPECT_EQ(level.under_boulders.size(), 1U);
  EXPECT_TRUE(level.circuits.back().is_on);

  for (int move = 0; move < 10; ++move) {
    ASSERT_EQ(game::state_hash(twin), game::state_hash(world)) << "move " << move;
    ASSERT_TRUE(game::view_of(twin, hero) == game::view_of(world, hero)) << "move " << move;
    game::execute(world, game::Act{hero, Wait{}});
    game::execute(twin, game::Act{hero, Wait{}});
    twin = read_snapshot(content::built_in_content(), write_snapshot(twin));
  }
}

}  // namespace
}  // namespace warren::save
