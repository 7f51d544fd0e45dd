// Water, ice and lava, and what fire, cold and lightning do to them.
#include <gmock/gmock.h>

#include "game/primitives/openings.hpp"
#include "support/game/ground_scene.hpp"

namespace warren::game {
namespace {

TEST(Water, CarriesLightningFourSquaresToTheFoesWhoWadeInIt) {
  Scene scene = ground_scene(R"(
    ##########
    #A-Bfabc.#
    #..d.....#
    ##########)",
                             R"(
    hero.A.abilities = ['spark']
    hero.B.under = '-'
    monster.f = { speed = 0, under = '-', traits = ['flies'] }
    monster.a = { speed = 0, under = '-' }
    monster.b = { speed = 0, under = '-' }
    monster.c = { speed = 0, under = '-' }
    monster.d = { speed = 0 })");
  scene.play("A ability spark 2,1");
  std::string hurt;
  for (const char letter : std::string("ABabcdf")) {
    if (!is_unhurt(scene[letter])) hurt += letter;
  }
  EXPECT_EQ(hurt, "ab");
}

TEST(Water, WetsAHeroWhoWadesInAndPutsOutTheirFlames) {
  Scene scene = ground_scene("#A-#");
  scene['A'].conditions.turns_left[Trait::burning] = 9;
  scene.play("A move e");
  EXPECT_FALSE(scene['A'].has(Trait::burning));
  EXPECT_TRUE(is_in_condition(scene.level(), scene['A'], Trait::wet));
}

TEST(Water, HoldsNoFire) {
  Scene scene = ground_scene("#A7-#", "hero.A.hp = 90");
  scene.play("A move e");
  EXPECT_EQ(ground_of(scene), picture("#!!-#"));
}

TEST(Water, FromABrokenButtFloodsTheFloor) {
  Scene scene = ground_scene("#..A6...#");
  scene.play("A fight e");
  EXPECT_EQ(ground_of(scene), picture("#.-----.#"));
}

TEST(Water, FromABrokenButtPutsOutAFire) {
  Scene scene = ground_scene("#..A6!..#");
  scene.play("A fight e");
  EXPECT_EQ(hazard_key(scene, {5, 0}), "");
}

TEST(Cold, PutsOutFireFreezesWaterAndCrustsLava) {
  Scene scene = ground_scene("#A!-}..~.....#", "hero.A.pack = ['wand_of_cold']");
  scene.play("A aim c e");
  EXPECT_EQ(hazard_key(scene, {2, 0}), "");
  EXPECT_EQ(ground_key(scene, {3, 0}), "ice");
  EXPECT_EQ(ground_key(scene, {4, 0}), "thin_ice");
  EXPECT_EQ(ground_key(scene, {7, 0}), "cinders");
}

TEST(Ice, OverDeepWaterThawsButNotUnderAHero) {
  Scene scene = ground_scene("#A}}.........#", "hero.A.pack = ['wand_of_cold']");
  EXPECT_EQ(scene.refusal("A move e"), Refusal::deep_water);
  scene.play("A aim c e");
  scene.play("A move e");
  scene.play("A wait", scene.world().content->terrain.at("thin_ice").turns);
  EXPECT_EQ(ground_key(scene, {2, 0}), "thin_ice");
  EXPECT_EQ(ground_key(scene, {3, 0}), "water");
  scene.play("A move w");
  EXPECT_EQ(ground_key(scene, {2, 0}), "water");
}

TEST(Ice, MeltsIntoWaterAndSteam) {
  Scene scene = ground_scene("#A.../#", "hero.A.abilities = ['firepot']");
  scene.play("A ability firepot 5,0");
  EXPECT_EQ(ground_key(scene, {5, 0}), "shallows");
  EXPECT_EQ(hazard_key(scene, {5, 0}), "steam");
}

TEST(Ice, CarriesAShovedMonsterToItsFarSide) {
  Scene scene = ground_scene("#Aa///..#", R"(
    hero.A.abilities = ['shield_bash']
    monster.a = { hp = 900, speed = 0 })");
  scene.play("A ability shield_bash e");
  EXPECT_EQ(scene['a'].position, (Point{6, 0}));
}

TEST(Ice, DoesNotMoveAHeroWhoWalksOnIt) {
  Scene scene = ground_scene("#A///.#");
  scene.play("A move e");
  EXPECT_EQ(scene['A'].position, (Point{2, 0}));
}

}  // namespace
}  // namespace warren::game
