// Stacks that become equal are one stack, whatever made them equal.
#include <gmock/gmock.h>

#include "game/combat/damage.hpp"
#include "game/items/pack.hpp"
#include "support/game/scene.hpp"

namespace warren::game {
namespace {

using testing::HasSubstr;

// A has 3 potions of healing, and stands on one that is for sale.
Scene shopping(const std::string& more_items = "") {
  return Scene("#BAk'#", R"(
    monster.k.species = 'shopkeeper'
    hero.B.gold = 900
    hero.A = { gold = 900, floor = ['potion_of_healing'], pack = ['3 potion_of_healing', )" +
                             more_items + "] }");
}

TEST(Merging, WhatIsPaidForJoinsItsLikeAndTheHeroIsToldTheLetter) {
  Scene scene = shopping();
  scene.play("A pick-up");
  EXPECT_THAT(scene.tell("A pay"), HasSubstr("now have 4 potions of healing (c)."));
  EXPECT_EQ(scene.pack(), "c 4 potions of healing");
}

TEST(Merging, ItHappensInThePackOfAHeroWhoHasSteppedOut) {
  Scene scene = shopping();
  for (const char* line : {"A pick-up", "A step-out", "B pay"}) scene.play(line);
  EXPECT_EQ(scene.pack(), "c 4 potions of healing");
}

TEST(Merging, AKeepersDeathJoinsHisStockToWhatWasDroppedOnIt) {
  Scene scene = shopping();
  scene.play("A drop c");
  ASSERT_EQ(scene.view().floor.size(), 2U);
  kill_outright(scene.context(), {}, scene['k']);
  scene.play("A wait");
  EXPECT_EQ(scene.view().floor.size(), 1U);
  EXPECT_EQ(scene.view().floor.at('a').count, 4);
}

TEST(Merging, AFullPackTakesGoodsThatJoinAnUnpaidStack) {
  std::string keys;
  for (int i = 0; i < 22; ++i) keys += "'skeleton_key', ";
  Scene scene = shopping(keys);
  scene.level().piles.at(scene['A'].position).front().count = 2;
  scene.play("A pick-up");
  scene.play("A drop z 1");
  scene.play("A pick-up");
  EXPECT_EQ(scene.view().pack.at('z').count, 2);
}

TEST(Merging, EachWayOfChangingAnItemJoinsItToItsLike) {
  struct Case {
    std::string pack;
    std::vector<std::string> script;
    std::string result;
  };
  const std::vector<Case> cases{
      {"'2 dart', 'cursed 3 dart', 'scroll_of_remove_curse'", {"use e"}, "c 5 +0 darts"},
      {"'blessed 2 dart', '3 dart', 'potion_of_holy_water'", {"use e d"}, "c 5 blessed +0 darts"},
      {"'2 dart', 'cursed 3 dart'", {"equip d", "pray"}, "d 5 +0 darts (wielded)"},
      {"'+1 2 dart', '3 dart', 'scroll_of_enchant_weapon'",
       {"equip d", "use e"},
       "d 5 +1 darts (wielded)"},
      {"'5 dart'", {"drop c 2", "call c x", "pick-up", "call d x"}, "c 5 +0 darts named x"},
  };
  for (const Case& one : cases) {
    Scene scene("#A#", "hero.A.pack = [" + one.pack + "]");
    scene['A'].as_hero().prayer_timeout = 0;
    for (const std::string& line : one.script) scene.play("A " + line);
    EXPECT_EQ(scene.pack(), one.result) << one.pack;
  }
}

TEST(Merging, AMonstersCurseJoinsStacksToo) {
  Scene scene("#Aa#", R"(
    hero.A = { hp = 999, pack = ['2 dart', 'cursed 3 dart'] }
    monster.a = { level = 30, attacks = ['0d0 curse 4'] })");
  scene.play("A wait", 10);
  EXPECT_EQ(scene.pack(), "c 5 cursed +0 darts");
}

TEST(Merging, StacksThatWereSavedApartJoinAtTheNextCommand) {
  Scene scene("#A#", "hero.A.pack = ['2 dart', '+1 3 dart', '+2 4 dart', '+3 dart']");
  for (const char letter : {'d', 'e'}) item_at(scene['A'], letter).enchantment = 0;
  scene.play("A wait");
  EXPECT_EQ(scene.pack(), "c 9 +0 darts, f a +3 dart");
}

}  // namespace
}  // namespace warren::game
