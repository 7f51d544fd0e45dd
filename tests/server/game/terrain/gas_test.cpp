// Clouds and plants, and what a hero is shown of hazards.
#include <gmock/gmock.h>

#include "game/primitives/item_knowledge.hpp"
#include "support/game/ground_scene.hpp"

namespace warren::game {
namespace {

TEST(Gas, DriftsItsDistanceStopsAtADoorAndThenClears) {
  Scene scene = ground_scene("#A....2+.#");
  scene.play("A wait");
  EXPECT_EQ(ground_of(scene), picture("#....@@+.#"));
  scene.play("A wait", 3);
  EXPECT_EQ(ground_of(scene), picture("#...@@@+.#"));
  scene.play("A wait", 10);
  EXPECT_TRUE(scene.level().hazards.empty());
}

TEST(Gas, ThatNoHeroStartedClearsForTheNearestHeroWhileAnotherThinks) {
  Scene scene = ground_scene("#A....2+.......B#");
  scene.level().hazards.begin()->second.origin.paced_by = scene.id('B');
  scene.play("A wait", 14);
  EXPECT_TRUE(scene.level().hazards.empty());
}

TEST(Gas, HurtsWhateverBreathes) {
  Scene scene = ground_scene("#A.....ab#", R"(
    monster.a = { speed = 0, under = '2' }
    monster.b = { speed = 0, under = '2', traits = ['undead'] })");
  scene.play("A wait");
  EXPECT_FALSE(is_unhurt(scene['a']));
  EXPECT_TRUE(is_unhurt(scene['b']));
}

TEST(Gas, APuffballIsShownAsHarmfulButACrackedFloorIsNot) {
  Scene scene = ground_scene("#3A1#");
  EXPECT_TRUE(scene.view().is_harmful({1, 0}));
  EXPECT_FALSE(scene.view().is_harmful({3, 0}));
}

TEST(Gas, FromAPuffballGivesItsTreaderAMoveAndSparesAFriend) {
  Scene scene = ground_scene("#A3B#", "hero.A.hp = 90");
  scene.play("A move e");
  EXPECT_EQ(ground_of(scene), picture("#@@@#"));
  EXPECT_TRUE(is_unhurt(scene['A']));
  scene.play("A wait");
  scene.play("B wait", 3);
  EXPECT_FALSE(is_unhurt(scene['A']));
  EXPECT_TRUE(is_unhurt(scene['B']));
}

TEST(Gas, FromAMarshIsHarmlessUntilAFlameTouchesIt) {
  Scene scene = ground_scene("#A....a#", R"(
    hero.A.abilities = ['firepot']
    monster.a = { hp = 900, speed = 0, under = '5' })");
  scene.play("A wait", 2);
  ASSERT_EQ(ground_of(scene), picture("#...@@@#"));
  EXPECT_TRUE(is_unhurt(scene['a']));
  scene.play("A ability firepot 4,0");
  scene.play("A wait", 5);
  EXPECT_FALSE(is_unhurt(scene['a']));
}

TEST(Smoke, HidesWhatIsBehindItUntilItClears) {
  Scene scene = ground_scene("#A.@.a!#", "monster.a.speed = 0");
  EXPECT_NE(scene.view().hazard_at({3, 0}), nullptr);
  EXPECT_EQ(scene.view().thing_at({5, 0}), nullptr);
  EXPECT_EQ(scene.view().hazard_at({6, 0}), nullptr);
  EXPECT_EQ(scene.view().hazard_legend.size(), 1U);
  scene.play("A wait", 6);
  EXPECT_NE(scene.view().thing_at({5, 0}), nullptr);
}

TEST(Smoke, SpoilsAMonstersAim) {
  for (const bool has_smoke : {true, false}) {
    Scene scene = ground_scene(has_smoke ? "#A.@.a#" : "#A...a#", R"(
      hero.A.hp = 900
      monster.a = { speed = 72, traits = ['stationary'], abilities = ['aimed_shot'] })");
    EXPECT_EQ(events_of<AbilityUsed>(scene.play("A wait", 2)).empty(), has_smoke);
  }
}

TEST(Foliage, BlocksSightUntilItIsTrampled) {
  Scene scene = ground_scene("#A&..a#", "monster.a.speed = 0");
  EXPECT_EQ(scene.view().thing_at({5, 0}), nullptr);
  scene.play("A move e");
  scene.play("A move w");
  EXPECT_EQ(ground_key(scene, {2, 0}), "grass");
  EXPECT_NE(scene.view().thing_at({5, 0}), nullptr);
}

TEST(Brambles, ScratchAWalkerAndAreShownAsHarmful) {
  Scene scene = ground_scene("#A4#");
  EXPECT_TRUE(scene.view().is_harmful({2, 0}));
  Scene floating = scene;
  floating['A'].conditions.turns_left[Trait::flies] = 9;
  scene.play("A move e");
  floating.play("A move e");
  EXPECT_FALSE(is_unhurt(scene['A']));
  EXPECT_TRUE(is_unhurt(floating['A']));
}

TEST(HazardsInAView, LeaveOutGroundThatNobodyHasSeen) {
  Scene scene = ground_scene("#A\"+;0#");
  ASSERT_EQ(scene.view().ground_legend.size(), 1U);
  EXPECT_EQ(scene.view().ground_at({2, 0})->name,
            scene.world().content->terrain.at("grass").appearance.name);
}

TEST(HazardsInAView, DoNotGiveAwayAnUnknownRing) {
  Scene scene = ground_scene("#A..!#", "hero.A.pack = ['unknown ring_of_warding']");
  scene.play("A equip c");
  ASSERT_FALSE(is_known(scene.world(), scene.world().content->items.at("ring_of_warding")));
  EXPECT_TRUE(scene.view().has_harmful_hazard_at({4, 0}));
}

}  // namespace
}  // namespace warren::game
