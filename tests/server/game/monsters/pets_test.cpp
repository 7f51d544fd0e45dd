#include "game/monsters/pets.hpp"

#include <gmock/gmock.h>

#include "game/time/clocks.hpp"
#include "support/scene.hpp"

namespace warren {
namespace {

Scene with_pet(std::string_view map, std::string_view tables = "") {
  Scene scene(map, tables);
  adopt(scene.stage(), scene['A'], scene['a']);
  return scene;
}

TEST(Pets, OneKeepsUpWithItsOwnerAndTradesPlaces) {
  Scene scene = with_pet("#a..A.#");
  scene.play("A wait", 3);
  scene.play("A move w");
  EXPECT_EQ(scene.map(), "#..Aa.#\n");
}

TEST(Pets, OneIsPacedByItsOwnerAndItsKillsAreTheOwners) {
  Scene scene = with_pet("#A#Bab#",
                         "monster.a.level = 30\nmonster.b = { hp = 1, speed = 0, experience = 5 }");
  EXPECT_EQ(scene.actions(scene.play("B wait")), "|");
  scene.play("A wait");
  EXPECT_FALSE(scene.is_alive('b'));
  EXPECT_EQ(scene['A'].stats.experience, 5);
}

TEST(Pets, OneStepsOutWithItsOwner) {
  Scene scene = with_pet("#Aa.B#");
  scene.play("A step-out");
  EXPECT_EQ(scene.map(), "#...B#\n");
  scene.play("A return");
  EXPECT_EQ(scene.map(), "#Aa.B#\n");
}

TEST(Pets, OneTakesTheStairsIfItIsAdjacentOrLeashed) {
  for (const bool is_leashed : {true, false}) {
    Scene scene = with_pet("#.A.a#", "hero.A = { under = '>', pack = ['leash'] }");
    scene['a'].as_monster().pet->leashed = is_leashed;
    scene.play("A down");
    EXPECT_EQ(scene['a'].depth, is_leashed ? 2 : 1);
  }
}

TEST(Pets, ATrappedOneWorksFreeWithoutItsOwner) {
  Scene scene = with_pet("#A#aB#", "hero.A.under = '>'");
  scene['a'].conditions.turns_left[Trait::trapped] = for_good;
  scene.play("A down");
  EXPECT_EQ(scene.refusal("B move w"), Refusal::cannot_swap);
  scene.play("B wait", 400);
  EXPECT_EQ(scene.refusal("B move w"), std::nullopt);
}

TEST(Pets, ALeashSlipsWhenItIsDropped) {
  Scene scene = with_pet("#Aa#", "hero.A.pack = ['leash']");
  scene.play("A aim c e");
  EXPECT_THAT(scene.tell("A drop c"), testing::HasSubstr("The tame creature slips your leash."));
}

TEST(Thieves, ANymphMakesOffWithOneMagicItemAndDropsItWhenSheDies) {
  Scene scene("#Aa......#", R"(
    hero.A.pack = ["2 potion_of_healing", "lantern", "wand_of_drain_life"]
    monster.a = { species = "nymph", level = 30, hp = 1 })");
  scene.play("A drop e");
  EXPECT_EQ(scene.pack(), "c a potion of healing, d a lantern");
  EXPECT_TRUE(scene['a'].has(Trait::fleeing));
  scene['a'].stats.speed = 0;
  scene['a'].position = {8, 0};
  scene.play("A pick-up");
  scene.play("A use e");
  EXPECT_EQ(scene.level().piles.at({8, 0}).back().kind->key, "potion_of_healing");
}

TEST(Thieves, ALeprechaunTakesGoldAndAWraithALevel) {
  Scene scene("#aAb#", R"(
    hero.A = { gold = 1000, level = 5, hp = 99 }
    monster.a = { species = "leprechaun", level = 30 }
    monster.b = { level = 30, attacks = ["0d0 drain_level"] })");
  scene.play("A wait");
  EXPECT_GT(scene['a'].gold, 0);
  EXPECT_EQ(scene['a'].gold + scene['A'].gold, 1000);
  EXPECT_EQ(scene['A'].stats.level, 4);
  EXPECT_LT(scene['A'].stats.max_hp, 99);
}

}  // namespace
}  // namespace warren
