#include <gmock/gmock.h>

#include "content/loader.hpp"
#include "game/items/creation.hpp"
#include "game/items/pack.hpp"
#include "game/items/piles.hpp"
#include "game/primitives/equipment.hpp"
#include "support/game/scene.hpp"

namespace warren::game {
namespace {

using testing::HasSubstr;

TEST(Pack, LettersStaySteadyAndComeBackWithTheirItems) {
  Scene scene("#A#", "hero.A.pack = ['lantern', 'helmet', 'leash']");
  scene.play("A drop c");
  scene.play("A drop d");
  EXPECT_EQ(scene.pack(), "e a leash");
  scene.play("A pick-up b");
  EXPECT_EQ(scene.pack(), "d a +0 helmet, e a leash");
}

TEST(Pack, StacksSplitAndJoinButOnlyWithTheirLike) {
  Scene scene("#A#", "hero.A = { pack = ['5 dart'], floor = ['+1 dart'] }");
  EXPECT_EQ(scene.refusal("A drop c 6"), Refusal::too_few);
  scene.play("A drop c 2");
  EXPECT_EQ(scene.pack(), "c 3 +0 darts");
  scene.play("A pick-up");
  EXPECT_EQ(scene.pack(), "c 5 +0 darts, d a +1 dart");
  EXPECT_EQ(scene.refusal("A pick-up"), Refusal::nothing_here);
}

TEST(Pack, AFullOneTakesOnlyWhatJoinsAStack) {
  std::string keys;
  for (int i = 0; i < 23; ++i) keys += "'skeleton_key', ";
  Scene scene("#A#", "hero.A = { pack = ['dart', " + keys + "], floor = ['dart', 'leash'] }");
  EXPECT_EQ(scene.refusal("A pick-up b"), Refusal::pack_full);
  EXPECT_THAT(scene.tell("A pick-up"), HasSubstr("You leave the rest. Your pack is full."));
  EXPECT_EQ(scene.view().pack.at('c').count, 2);
  EXPECT_EQ(scene.view().floor.size(), 1U);
}

TEST(Pack, TwoHeroesAfterOneItemGiveOneWinner) {
  for (const bool a_is_first : {true, false}) {
    Scene scene("#AB#", "hero.A.floor = ['lantern']");
    if (a_is_first) scene.play("A pick-up");
    scene.play("B move w");
    if (!a_is_first) scene.play("B pick-up");
    EXPECT_EQ(scene.refusal("A pick-up"), Refusal::nothing_here);
    EXPECT_EQ(scene.refusal("B pick-up"), Refusal::nothing_here);
    EXPECT_EQ(scene.pack('A') + '|' + scene.pack('B'),
              a_is_first ? "c a lantern|" : "|c a lantern");
  }
}

TEST(Encumbrance, CapacityAndRanksFollowStrength) {
  Scene scene("#A.#");
  Creature& hero = scene['A'];
  EXPECT_EQ(capacity_of(hero), 750);
  const int spare = 750 - burden_of(hero);
  EXPECT_EQ(encumbrance_of(hero, spare), Encumbrance::light);
  EXPECT_EQ(encumbrance_of(hero, spare + 1), Encumbrance::burdened);
  EXPECT_EQ(encumbrance_of(hero, spare + 375), Encumbrance::stressed);
  EXPECT_EQ(encumbrance_of(hero, spare + 1'500), Encumbrance::overloaded);
}

TEST(Encumbrance, ABurdenedHeroLosesOneMoveInFourAndAnOverloadedOneCannotWalk) {
  Scene scene("#A.#", "hero.A.floor = ['400 rock', '100 rock']");
  EXPECT_EQ(scene.refusal("A pick-up"), Refusal::too_heavy);
  Scene burdened("#A.#", "hero.A.floor = ['100 rock']");
  EXPECT_THAT(burdened.tell("A pick-up"), HasSubstr("You are now burdened."));
  burdened.play("A wait", 29);
  EXPECT_EQ(burdened['A'].as_hero().turn, 41);
  Scene crushed("#A.#", "hero.A.pack = ['500 rock']");
  EXPECT_EQ(crushed.refusal("A move e"), Refusal::overloaded);
}

TEST(Encumbrance, WalkingWhileOvertaxedCostsHitPoints) {
  Scene scene("#A.#", "hero.A.pack = ['340 rock']");
  scene['A'].as_hero().turn = 10;
  scene['A'].movement = 12;
  EXPECT_THAT(scene.tell("A move e"), HasSubstr("wearing you down"));
  EXPECT_EQ(scene['A'].stats.hp, 11);
}

TEST(Gear, ACurseShowsWhenItIsWornAndThenHolds) {
  Scene scene("#A#", "hero.A.pack = ['unknown cursed -1 long_sword']");
  EXPECT_EQ(scene.pack(), "c a long sword");
  scene.play("A equip c");
  EXPECT_EQ(scene.pack(), "c a cursed long sword (wielded)");
  for (const char* line : {"A unequip c", "A drop c", "A throw c e", "A equip a"}) {
    EXPECT_EQ(scene.refusal(line), Refusal::cursed) << line;
  }
}

TEST(Gear, TwoHandsHoldAGreatSwordOrAShieldAndTwoRings) {
  Scene scene("#A#", R"(hero.A.pack = ["small_shield", "two_handed_sword", "ring_of_stealth",
                                       "ring_of_warding", "ring_of_adornment"])");
  for (const char* line : {"A equip c", "A equip d", "A equip e", "A equip f"}) scene.play(line);
  EXPECT_THAT(scene.pack(), HasSubstr("small shield, d a +0 two-handed sword (wielded)"));
  EXPECT_EQ(scene.refusal("A equip g"), Refusal::no_free_finger);
  scene.play("A unequip e");
  EXPECT_EQ(scene.refusal("A equip g"), std::nullopt);
}

TEST(Throwing, AMissilePassesFriendsLandsAndIsPickedUpInPassing) {
  Scene scene("#AB.a#",
              "hero.A.pack = ['2 dagger']\nmonster.a = { hp = 1, armour_class = 99, speed = 0 }");
  EXPECT_EQ(scene.tell("A fire e"), "Your dagger hits the creature. You kill the creature!");
  EXPECT_EQ(scene['B'].stats.hp, 12);
  scene.play("A move e", 3);
  EXPECT_EQ(scene.pack(), "c 2 +0 daggers");
}

TEST(Throwing, NothingIsLostInWaterOrOnATrap) {
  for (const char* map : {"#A.}}#", "#A.^#"}) {
    Scene scene(map, "hero.A.pack = ['amulet_of_yendor']");
    scene.play("A throw c e");
    EXPECT_EQ(pile_at(scene.level(), {2, 0}).size(), 1U) << map;
  }
}

TEST(Gold, ItFallsFromTheDeadAndGoesIntoThePurseOfWhoeverStepsOnIt) {
  Scene scene("#Aa#", "monster.a = { hp = 1, armour_class = 99, gold = 42 }");
  scene.play("A move e");
  EXPECT_EQ(scene.tell("A move e"), "You take 42 gold pieces.");
  EXPECT_EQ(scene.view().status.gold, 42);
  EXPECT_EQ(scene.pack(), "");
}

Scene with_a_corpse(const std::string& species) {
  Scene scene("#A.#", "hero.A = { food = 500, pack = ['wand_of_undead_turning'] }");
  add_to_pack(scene['A'],
              make_corpse(scene.world(), content::built_in_content().species.at(species)));
  return scene;
}

TEST(Corpses, AFreshOneFeedsAndARottenOrPoisonousOneSickens) {
  Scene fresh = with_a_corpse("jackal");
  fresh.play("A use d");
  EXPECT_GE(fresh['A'].as_hero().food, 540);
  EXPECT_EQ(fresh['A'].stats.strength.whole, 16);

  Scene rotten = with_a_corpse("jackal");
  rotten.play("A wait", 60);
  EXPECT_THAT(rotten.pack(), HasSubstr("a rotten jackal corpse"));
  Scene poisonous = with_a_corpse("kobold");
  for (Scene* scene : {&rotten, &poisonous}) {
    scene->play("A use d");
    EXPECT_EQ((*scene)['A'].stats.strength.whole, 15);
  }
}

TEST(Corpses, OneRotsAwayUnlessItIsRaised) {
  Scene left = with_a_corpse("jackal");
  left.play("A drop d");
  left.play("A wait", 150);
  EXPECT_TRUE(left.level().piles.empty());

  Scene raised = with_a_corpse("jackal");
  raised.play("A throw d e");
  EXPECT_THAT(raised.tell("A aim c e"), HasSubstr("The jackal rises from the dead!"));
  EXPECT_TRUE(raised.level().piles.empty());
}

TEST(ScareMonster, TheScrollCrumblesOnASecondPickingUp) {
  Scene scene("#A#", "hero.A.floor = ['scroll_of_scare_monster']");
  scene.play("A pick-up");
  scene.play("A drop c");
  EXPECT_THAT(scene.tell("A pick-up"), HasSubstr("falls to dust"));
  EXPECT_EQ(scene.pack(), "");
}

}  // namespace
}  // namespace warren::game
