// Side branches, and the stairs that lead into and out of them.
#include <gmock/gmock.h>

#include "game/generation/levels.hpp"
#include "game/primitives/placement.hpp"
#include "game/primitives/quests.hpp"
#include "game/view/view_builder.hpp"
#include "support/game/ground_scene.hpp"
#include "support/game/quest_worlds.hpp"

namespace warren::game {
namespace {

// Makes a level that holds no monster, so that nothing takes a hero's place on the stairs.
Level& deserted_level(World& world, LevelId id) {
  Level& level = level_at(world, id);
  for (const CreatureId monster : std::vector(level.chain)) {
    if (!level.creature(monster).is_concealed()) level.remove(monster);
  }
  return level;
}

void expect_way_in_and_out(const Quest& quest, int depth) {
  const Challenge petless{.changes = {.wanderers_percent = 0, .forbids_pets = true}};
  World world = quest_world(quest, 1, {&petless});
  const CreatureId hero = join_sturdy_hero(world);
  const Level& main = deserted_level(world, {depth});
  const Level& side = deserted_level(world, {depth + 1, depth});
  ASSERT_EQ(main.stairs.size(), 1U);
  const Point entrance = main.stairs.begin()->first;
  EXPECT_EQ(main.squares[entrance].kind, side.region->entrance);

  warp(world, hero, main.id, entrance);
  EXPECT_TRUE(view_of(world, hero).has_branch_stairs_at(entrance));
  EXPECT_EQ(check(world, Act{hero, GoUp{}}), Refusal::no_stairs_up);
  execute(world, Act{hero, GoDown{}});
  EXPECT_EQ(view_of(world, hero).status.level_id(), side.id);
  EXPECT_EQ(side.terrain(world.hero(hero).position), Terrain::stairs_up);
  EXPECT_FALSE(world.levels.contains({depth + 1}));

  execute(world, Act{hero, GoUp{}});
  EXPECT_EQ(world.hero(hero).level_id, main.id);
  EXPECT_EQ(world.hero(hero).position, entrance);

  // The way back from the main line still ends on the main stairs.
  warp(world, hero, {depth + 1},
       find_terrain(deserted_level(world, {depth + 1}), Terrain::stairs_up));
  execute(world, Act{hero, GoUp{}});
  EXPECT_EQ(main.terrain(world.hero(hero).position), Terrain::stairs_down);
}

TEST(Branch, HasStairsThatLeadInAndBackToTheSameSquare) {
  for (const auto& [key, quest] : content::built_in_content().quests) {
    EXPECT_GE(quest.branches.size(), 3U) << key;
    for (const auto& [depth, stage] : quest.branches) {
      SCOPED_TRACE(fmt::format("{}, level {}", key, depth));
      expect_way_in_and_out(quest, depth);
    }
  }
}

TEST(Branch, KeepsFallsInsideItAndEndsWithNoWayDownOrRelic) {
  const Region* den = &content::built_in_content().regions.at("spider_den");
  const Quest quest{.stages = {{{den}, {1, 2, 3, 4, 5, 6}}}, .branches = {{2, {{den}, {7, 8}}}}};
  World world = quest_world(quest);
  const Level& first = level_at(world, {3, 2});
  const Level& last = level_at(world, {4, 2});
  EXPECT_EQ(first.danger(), 7);
  EXPECT_EQ(destination_of_stairs(first, find_terrain(first, Terrain::stairs_down).value()),
            last.id);
  EXPECT_EQ(level_towards(world, first, 6), last.id);
  EXPECT_EQ(level_towards(world, last, 3), first.id);
  EXPECT_EQ(level_towards(world, last, 2), LevelId{2});

  EXPECT_EQ(level_towards(world, last, 5), std::nullopt);
  EXPECT_EQ(find_terrain(last, Terrain::stairs_down), std::nullopt);
  for (const auto& [square, pile] : last.piles)
    EXPECT_EQ(std::ranges::count(pile, world.content->relic, &Item::kind), 0);
}

TEST(Branch, SharesNoSightWithTheMainLevelOfTheSameDepth) {
  Scene scene("#A.B#", "hero.A.under = '>'\nhero.B.under = '>'");
  scene.level().stairs[{3, 0}] = {2, 1};
  scene.play("A down");
  EXPECT_EQ(scene.tell("B down"), "You go down to level 2 of a side branch.");
  EXPECT_EQ(scene.view('A').things.size(), 1U);
  EXPECT_EQ(scene.view('A').party.at(0).level_id(), (LevelId{2, 1}));
}

TEST(Branch, IsNotSealedByABoss) {
  Scene scene("#A#a#", "hero.A.under = '>'\nmonster.a.traits = ['boss']");
  EXPECT_EQ(scene.refusal("A down"), Refusal::sealed);
  scene.level().stairs[{1, 0}] = {2, 1};
  EXPECT_EQ(scene.refusal("A down"), std::nullopt);
}

}  // namespace
}  // namespace warren::game
