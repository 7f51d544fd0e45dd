#include <gmock/gmock.h>

#include "content/loader.hpp"
#include "game/creatures/experience.hpp"
#include "game/game.hpp"
#include "game/primitives/equipment.hpp"
#include "support/game/scene.hpp"

namespace warren::game {
namespace {

TEST(Growth, Level14Needs40920) {
  EXPECT_EQ(level_for_experience(40'919), 13);
  EXPECT_EQ(level_for_experience(40'920), 14);
  EXPECT_EQ(level_for_experience(999'999'999), 20);
}

TEST(Growth, SeveralLevelsCanBeGainedAtOnce) {
  Scene scene("#Aa#", "monster.a = { hp = 1, armour_class = 99, experience = 40 }");
  scene.play("A move e");
  EXPECT_EQ(scene['A'].stats.level, 4);
  EXPECT_GE(scene['A'].stats.max_hp, 15);
}

TEST(Growth, ANewHeroHealsEvery19QuietTurns) {
  Scene scene("#A#");
  scene['A'].stats.hp = 5;
  scene.play("A wait", 18);
  EXPECT_EQ(scene['A'].stats.hp, 5);
  scene.play("A wait");
  EXPECT_EQ(scene['A'].stats.hp, 6);
}

TEST(Growth, EvenAHarmlessBlowPutsOffHealing) {
  Scene scene("#Aa#", "monster.a.attacks = ['0d0']");
  scene['A'].stats.hp = 5;
  scene.play("A wait", 40);
  EXPECT_EQ(scene['A'].stats.hp, 5);
}

TEST(Joining, TheFirstHeroIsTheClassicOneOnTheStairs) {
  int exceptional = 0;
  for (int seed = 0; seed < 1'000; ++seed) {
    World world = create_world(content::built_in_content(), "w", seeds_from(std::to_string(seed)));
    execute(world, Join{"Ada", "fighter"});
    const Creature& hero = *world.living_heroes().at(0);
    ASSERT_EQ(hero.stats.hp, 12);
    ASSERT_EQ(armour_class(hero), 6);
    ASSERT_EQ(world.level_of(hero).terrain(hero.position), Terrain::stairs_up);
    ASSERT_EQ(hero.stats.strength.whole, hero.stats.strength.percentile > 0 ? 18 : 16);
    exceptional += hero.stats.strength.whole == 18 ? 1 : 0;
  }
  EXPECT_THAT(exceptional, testing::AllOf(testing::Ge(3), testing::Le(20)));
}

TEST(Joining, ALateJoinerMatchesThoseWhoArePlayingNow) {
  Scene scene("#AB#", "hero.A.under = '>'");
  scene['A'].stats.level = 6;
  scene.play("A down");
  scene.play("B step-out");
  execute(scene.world(), Join{"Cy", "fighter"});
  const Creature& joiner = *scene.world().living_heroes().back();
  EXPECT_EQ(joiner.level_id.depth, 2);
  EXPECT_EQ(joiner.stats.level, 5);
  EXPECT_TRUE(adjacent(joiner.position, scene['A'].position));
}

TEST(Actions, WalkingIntoAFriendSwapsAlarmsThemAndSpringsNoTrap) {
  Scene scene("#AB#", "hero.A.under = '^'");
  const auto alarms = events_of<Alarmed>(scene.play("A move e"));
  EXPECT_EQ(scene.map(), "#BA#\n");
  ASSERT_EQ(alarms.size(), 1U);
  EXPECT_EQ(alarms[0].hero, scene.id('B'));
}

TEST(Actions, ADoorTakesAMoveToOpenAndIsPassedStraightOn) {
  Scene scene("A+.\n.#.");
  scene.play("A move e");
  EXPECT_EQ(scene.map(), "A'.\n.#.\n");
  scene.play("A move e");
  EXPECT_EQ(scene.refusal("A move se"), Refusal::diagonal_door);
}

TEST(Actions, ImpossibleOnesAreRefused) {
  Scene scene("A#", "hero.A.under = '<'");
  EXPECT_EQ(scene.refusal("A move e"), Refusal::blocked);
  EXPECT_EQ(scene.refusal("A move nw"), Refusal::blocked);
  EXPECT_EQ(scene.refusal("A down"), Refusal::no_stairs_down);
  EXPECT_EQ(scene.refusal("A up"), Refusal::way_out_shut);
}

}  // namespace
}  // namespace warren::game
