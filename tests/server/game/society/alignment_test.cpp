#include <fmt/core.h>
#include <gmock/gmock.h>

#include "support/game/scene.hpp"

namespace warren::game {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr auto unaligned = std::nullopt;

int virtue(Scene& scene, char hero = 'A') { return scene.view(hero).status.virtue; }

// Returns the change in virtue from one deadly blow by a lawful hero, who starts well below the
// ceiling on virtue.
int change_for_killing(Temperament nature, std::optional<int> alignment, std::string_view state) {
  Scene scene("#Aa#", fmt::format(R"(
    hero.A = {{ alignment = "lawful", virtue = -40 }}
    monster.a = {{ hp = 1, armour_class = 30, {} }})",
                                  state));
  Species species = scene['a'].species();
  species.nature = nature;
  species.alignment = alignment;
  scene['a'].as_monster().species = &species;
  scene.play("A fight e");
  return virtue(scene) + 40;
}

int for_a_hostile(Temperament nature, std::optional<int> alignment) {
  return change_for_killing(nature, alignment, "peaceful = false");
}

// Leaves out the 1 virtue lost for attacking a peaceful monster, and the 5 for killing it while it
// is still at peace.
int for_a_peaceful(Temperament nature, std::optional<int> alignment) {
  return change_for_killing(nature, alignment, "peaceful = true") + 1 + 5;
}

TEST(Alignment, KillingTheUnalignedEarns20UnlessItWasPeaceful) {
  EXPECT_EQ(for_a_hostile(Temperament::hostile, unaligned), 20);
  EXPECT_EQ(for_a_peaceful(Temperament::peaceful, unaligned), 0);
}

TEST(Alignment, KillingOneOfAPeacefulSpeciesCountsThriceItsZealAndAtLeast15) {
  EXPECT_EQ(for_a_peaceful(Temperament::peaceful, 0), -15);
  EXPECT_EQ(for_a_peaceful(Temperament::peaceful, -7), -21);
  EXPECT_EQ(for_a_hostile(Temperament::peaceful, 7), 21);
}

TEST(Alignment, KillingOneOfAHostileSpeciesEarnsAtLeast5UnlessItIsOfTheHerosSide) {
  EXPECT_EQ(for_a_hostile(Temperament::hostile, 7), 0);
  EXPECT_EQ(for_a_hostile(Temperament::hostile, 0), 5);
  EXPECT_EQ(for_a_hostile(Temperament::hostile, -7), 7);
}

TEST(Alignment, KillingOneOfTheHerosSideCostsThriceWhatItEarnsIfHostile) {
  EXPECT_EQ(for_a_peaceful(Temperament::aligned, 1), -9);
  EXPECT_EQ(for_a_peaceful(Temperament::aligned, 4), -12);
  EXPECT_EQ(for_a_hostile(Temperament::aligned, 1), 3);
  EXPECT_EQ(for_a_hostile(Temperament::aligned, 4), 4);
}

TEST(Alignment, KillingOneOfAnotherSideEarnsItsZeal) {
  EXPECT_EQ(for_a_hostile(Temperament::aligned, -2), 2);
}

TEST(Alignment, KillingAPetCosts15More) {
  EXPECT_EQ(change_for_killing(Temperament::aligned, 4, "owner = 'A'"), -12 - 15);
}

TEST(Alignment, AngeringAPeacefulMonsterFirstDoesNotMakeItFairGame) {
  Scene scene("#AaB#", "monster.a = { species = 'pedlar', hp = 99, armour_class = 30 }");
  EXPECT_THAT(scene.tell("A fight e"), HasSubstr("Your conscience pricks you."));
  scene.play("A fight e");
  EXPECT_EQ(virtue(scene), 9);
  scene['a'].stats.hp = 1;
  EXPECT_THAT(scene.tell("A fight e"), HasSubstr("Your god has turned away from you."));
  EXPECT_EQ(virtue(scene), 9 - 15);
  EXPECT_EQ(virtue(scene, 'B'), 10);
}

TEST(Alignment, VirtueRisesNoHigherThan10AndOneMoreForEach200Turns) {
  for (const auto& [turn, most] : {std::pair{1, 10}, {600, 13}}) {
    Scene scene("#Aa#",
                "hero.A = { alignment = 'lawful', virtue = 9 }\n"
                "monster.a = { hp = 1, armour_class = 30 }");
    scene['A'].as_hero().turn = turn;
    scene.play("A move e");
    EXPECT_EQ(virtue(scene), most);
  }
}

Scene duel(std::string_view role, std::string_view state) {
  return Scene("#Aa#", fmt::format("hero.A.role = '{}'\nmonster.a = {{ hp = 99, speed = 0, {} }}",
                                   role, state));
}

TEST(Chivalry, AFighterLosesVirtueForStrikingOneWhoSleepsOrFlees) {
  for (const auto* state : {"asleep = true", "conditions = ['fleeing']"}) {
    Scene fighter = duel("fighter", state);
    EXPECT_THAT(fighter.tell("A move e"), HasSubstr("no honour")) << state;
    EXPECT_EQ(virtue(fighter), 9);
    EXPECT_THAT(duel("rogue", state).tell("A move e"), Not(HasSubstr("no honour")));
  }
}

TEST(Chivalry, AFighterLosesVirtueForStrikingTheParalysedButNotOneWhoCanFightBack) {
  Scene scene = duel("fighter", "level = 1");
  EXPECT_THAT(scene.tell("A move e"), Not(HasSubstr("no honour")));
  scene['a'].conditions.helpless_turns = 9;
  EXPECT_THAT(scene.tell("A move e"), HasSubstr("no honour"));
}

TEST(Chivalry, AThiefWhoFleesHasEarnedItsBlows) {
  Scene scene("#Aa#", R"(
    hero.A = { role = "fighter", gold = 500 }
    monster.a = { hp = 99, level = 30, attacks = ["0d0 steal_gold"] })");
  ASSERT_THAT(scene.tell("A wait"), HasSubstr("snatches"));
  ASSERT_TRUE(scene['a'].has(Trait::fleeing));
  EXPECT_THAT(scene.tell("A move e"), Not(HasSubstr("no honour")));
}

TEST(Prayer, AHeroInDisgraceIsNotHeard) {
  for (const int standing : {0, -1}) {
    Scene scene("#A..#", fmt::format("hero.A.virtue = {}", standing));
    scene['A'].stats.hp = 1;
    scene['A'].as_hero().prayer_timeout = 0;
    EXPECT_EQ(scene.view().status.may_pray, standing == 0);
    EXPECT_THAT(scene.tell("A pray"), HasSubstr(standing == 0 ? "warm light" : "will not hear"));
    EXPECT_EQ(scene['A'].stats.hp, standing == 0 ? 12 : 1);
    EXPECT_EQ(scene.map(), "#A..#\n");
  }
}

TEST(Prayer, KillingTheGodsEnemiesWinsBackAHearing) {
  Scene scene("#Aa#", R"(
    hero.A = { alignment = "lawful", virtue = -3 }
    monster.a = { hp = 1, armour_class = 30 })");
  EXPECT_THAT(scene.tell("A move e"), HasSubstr("good graces again"));
  scene['A'].stats.hp = 1;
  scene['A'].as_hero().prayer_timeout = 0;
  EXPECT_THAT(scene.tell("A pray"), HasSubstr("warm light"));
}

}  // namespace
}  // namespace warren::game
