#include <set>

#include <gmock/gmock.h>

#include "content/loader.hpp"
#include "support/game/scene.hpp"

namespace warren::game {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Looks, EachWorldDealsThemAnewAndNoTwoKindsShareOne) {
  std::set<std::string> looks_of_healing;
  for (int seed = 0; seed < 20; ++seed) {
    const World world =
        create_world(content::built_in_content(), "w", seeds_from(std::to_string(seed)));
    std::set<const ItemKind*> dealt;
    for (const auto& [key, discovery] : world.discoveries) {
      EXPECT_EQ(discovery.look->family, content::built_in_content().items.at(key).family);
      dealt.insert(discovery.look);
    }
    EXPECT_EQ(dealt.size(), world.discoveries.size());
    looks_of_healing.insert(world.discoveries.at("potion_of_healing").look->key);
  }
  EXPECT_GT(looks_of_healing.size(), 8U);
}

TEST(Discoveries, WhatOneHeroLearnsByUseTheWholePartyKnows) {
  Scene scene("#A#B#", R"(
    hero.A.pack = ["unknown potion_of_healing"]
    hero.B = { pack = ["2 unknown potion_of_healing"], under = ">" })");
  scene.play("B down");
  EXPECT_THAT(scene.pack('B'), Not(HasSubstr("healing")));
  EXPECT_THAT(scene.told('B', scene.play("A use c")), HasSubstr("is a potion of healing"));
  EXPECT_EQ(scene.pack('B'), "c 2 potions of healing");
}

TEST(Discoveries, AWandThatDoesNothingSeenIsOnlyMarkedTried) {
  Scene scene("#A.a#", "hero.A.pack = ['unknown wand_of_slow_monster']\nmonster.a.speed = 0");
  scene.play("A aim c w");
  EXPECT_THAT(scene.pack(), testing::EndsWith("wand (tried)"));
  scene.play("A aim c e");
  EXPECT_EQ(scene.pack(), "c a wand of slow monster");
}

TEST(Discoveries, AnEmptyWandCostsOneMoveToFindOutAndThenNone) {
  Scene scene("#A#", "hero.A.pack = ['unknown wand_of_light']");
  scene['A'].pack.back().charges = 0;
  EXPECT_THAT(scene.tell("A use c"), HasSubstr("no charge left"));
  EXPECT_EQ(scene.refusal("A use c"), Refusal::empty);
}

TEST(Discoveries, AnUnknownScrollThatNeedsAChoiceIsNotWasted) {
  Scene scene("#A#", "hero.A.pack = ['unknown scroll_of_charging', 'wand_of_cold']");
  EXPECT_EQ(scene.view().pack.at('c').needs, UseArgument::nothing);
  scene.play("A use c");
  EXPECT_EQ(scene.view().pack.at('c').needs, UseArgument::item);
  EXPECT_EQ(scene.refusal("A use c"), Refusal::needs_choice);
  EXPECT_EQ(scene.refusal("A use c a"), Refusal::needs_choice);
  EXPECT_EQ(scene.refusal("A use c d"), std::nullopt);
}

TEST(Discoveries, GearIsLearntAtOnceIfItShowsAndOtherwiseWithTime) {
  Scene scene("#A#",
              "hero.A.pack = ['unknown +2 ring_of_protection', 'unknown +1 ring_of_dexterity']");
  scene.play("A equip c");
  scene.play("A equip d");
  scene.play("A wait", 148);
  EXPECT_THAT(scene.pack(),
              testing::AllOf(HasSubstr("+2 ring of protection"), Not(HasSubstr("dex"))));
  scene.play("A wait");
  EXPECT_THAT(scene.pack(), HasSubstr("+1 ring of dexterity"));
}

TEST(Discoveries, ANameIsForTheWholeKindAndTakesNoTime) {
  Scene scene(
      "#A#B#",
      "hero.A.pack = ['unknown ring_of_stealth']\nhero.B.pack = ['unknown ring_of_stealth']");
  scene.play("A call c maybe quiet");
  EXPECT_THAT(scene.pack('B'), HasSubstr("ring called maybe quiet"));
  EXPECT_EQ(scene['A'].as_hero().turn, 1);
  EXPECT_EQ(scene.refusal("A call c " + std::string(25, 'x')), Refusal::bad_writing);
  EXPECT_EQ(scene.refusal("A call c \033[2J"), Refusal::bad_writing);
}

TEST(Blessings, TheyStrengthenWeakenOrChangeAnEffect) {
  Scene scene("#A#", R"(hero.A = { under = ">", food = 0, pack = [
    "blessed scroll_of_enchant_weapon", "cursed scroll_of_enchant_armour", "blessed carrot",
    "cursed potion_of_gain_level"] })");
  scene['A'].as_hero().food = 500;
  for (const char* line : {"A use c", "A use d", "A use e", "A down", "A use f"}) scene.play(line);
  EXPECT_EQ(scene['A'].pack[0].enchantment, 3);
  EXPECT_EQ(scene['A'].pack[1].enchantment, 0);
  EXPECT_EQ(scene['A'].as_hero().food, 500 + 300 - 5);
  EXPECT_EQ(scene['A'].level_id.depth, 1);
  EXPECT_EQ(scene['A'].stats.level, 1);
}

}  // namespace
}  // namespace warren::game
