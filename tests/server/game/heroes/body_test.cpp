// Hunger, Strength, conditions and prayer.
#include <gmock/gmock.h>

#include "game/creatures/conditions.hpp"
#include "game/creatures/hunger.hpp"
#include "game/effects/apply.hpp"
#include "game/primitives/strength.hpp"
#include "support/game/odds.hpp"
#include "support/game/scene.hpp"

namespace warren::game {
namespace {

using testing::HasSubstr;

TEST(Hunger, EachStageIsShownAndIsAnAlarm) {
  for (const auto& [food, stage] :
       {std::pair{300, Condition::hungry}, {150, Condition::weak}, {1, Condition::starving}}) {
    Scene scene("#A#", "hero.A.food = " + std::to_string(food));
    EXPECT_FALSE(scene.view().status.is(stage));
    EXPECT_EQ(events_of<Alarmed>(scene.play("A wait")).size(), 1U);
    EXPECT_TRUE(scene.view().status.is(stage));
  }
}

TEST(Hunger, TheStarvingFaint21TimesIn100ButNeverDie) {
  Scene scene("#A#", "hero.A.food = 0");
  const auto odds = odds_of([&](Rng&) {
    scene['A'].conditions.helpless_turns = 0;
    scene.context_events.clear();
    digest(scene.context(), scene['A']);
    return scene['A'].is_helpless();
  });
  EXPECT_THAT(odds.at(true), about(21, 100));
  EXPECT_EQ(scene['A'].stats.hp, 12);
}

TEST(Hunger, TheFullWillNotEatAndTheRelicsBearerNeedNot) {
  Scene scene("#A#", "hero.A = { food = 1900, pack = ['food_ration', 'amulet_of_yendor'] }");
  scene.play("A wait", 200);
  EXPECT_EQ(scene.refusal("A use c"), Refusal::too_full);
}

TEST(Strength, Past18ItGrowsByBandsAndFallsByBands) {
  Rng rng;
  Strength strength{17};
  for (const auto& [least, most] :
       {std::pair{0, 0}, {1, 50}, {51, 74}, {76, 89}, {91, 91}, {92, 92}}) {
    strength = raise_strength(strength, rng);
    EXPECT_EQ(strength.whole, 18);
    EXPECT_THAT(strength.percentile, testing::AllOf(testing::Ge(least), testing::Le(most)));
  }
  EXPECT_EQ(raise_strength({18, 100}, rng), (Strength{18, 100}));
  EXPECT_EQ(shift_strength({18, 60}, -1), (Strength{18, 50}));
  EXPECT_EQ(shift_strength({18, 60}, -3), Strength{17});
  EXPECT_EQ(shift_strength({4}, -3), Strength{3});
}

TEST(Strength, ItsBestIsRemembered) {
  Scene scene("#A#",
              "hero.A.pack = ['potion_of_gain_strength', 'potion_of_poison', "
              "'potion_of_restore_strength']");
  for (const char* line : {"A use c", "A use d"}) scene.play(line);
  EXPECT_LT(scene['A'].stats.strength.whole, 17);
  scene.play("A use e");
  EXPECT_EQ(scene['A'].stats.strength.whole, 17);
}

TEST(Conditions, EachTimedOneIsShownAndEndsOnTime) {
  for (const auto& [trait, word] : {std::pair{Trait::blind, "Blind"},
                                    {Trait::confused, "Confused"},
                                    {Trait::stunned, "Stunned"},
                                    {Trait::very_fast, "Hasted"},
                                    {Trait::invisible, "Invisible"},
                                    {Trait::flies, "Floating"},
                                    {Trait::senses_monsters, "Sensing"},
                                    {Trait::trapped, "Trapped"}}) {
    Scene scene("#A#");
    start_condition(scene.context(), scene['A'], trait, 5);
    while (scene['A'].as_hero().turn < 5) scene.play("A wait");
    EXPECT_EQ(scene.view().status.condition, word);
    while (scene['A'].as_hero().turn < 6) scene.play("A wait");
    EXPECT_EQ(scene.view().status.condition, "");
  }
}

TEST(Conditions, FourInFiveOfAConfusedHerosStepsAreRandom) {
  Scene scene("...\n.A.\n...");
  start_condition(scene.context(), scene['A'], Trait::confused, permanent);
  const auto odds = odds_of([&](Rng&) {
    scene.level().move(scene['A'], {1, 1});
    scene.play("A move e");
    return scene['A'].position == Point{2, 1};
  });
  EXPECT_THAT(odds.at(true), about(3, 10));
}

TEST(Conditions, TheBlindCannotReadAndKnowAFoeOnlyByItsBlows) {
  Scene scene("#A.a#", "hero.A.pack = ['scroll_of_light']\nmonster.a.level = 30");
  start_condition(scene.context(), scene['A'], Trait::blind, 99);
  EXPECT_EQ(scene.refusal("A use c"), Refusal::blind);
  scene.play("A wait");
  EXPECT_EQ(scene.view().things.size(), 1U);
  EXPECT_EQ(scene.tell("A wait"), "Something hits you.");
  EXPECT_EQ(scene.view().things.at({2, 0}).name, "unseen foe");
}

TEST(Prayer, ItSavesTheDyingAndTheStarvingOnceInALongWhile) {
  Scene scene("#A#", "hero.A = { hp = 40, food = 240 }");
  EXPECT_THAT(scene.tell("A wait", 100), HasSubstr("a prayer would now be heard"));
  scene['A'].stats.hp = 10;
  scene.play("A pray");
  EXPECT_EQ(scene['A'].stats.hp, 40);
  EXPECT_EQ(scene['A'].as_hero().food, 899);

  scene['A'].stats.hp = 1;
  EXPECT_FALSE(scene.view().status.may_pray);
  EXPECT_THAT(scene.tell("A pray"), HasSubstr("too soon"));
  EXPECT_EQ(scene['A'].stats.hp, 1);
}

TEST(Prayer, WithNothingDireItLiftsACurse) {
  Scene scene("#A#", "hero.A.pack = ['cursed helmet']");
  scene.play("A equip c");
  scene.play("A wait", 100);
  scene.play("A pray");
  EXPECT_EQ(scene.refusal("A unequip c"), std::nullopt);
}

TEST(Weakening, AMonsterTakesADieForEachStepUpToAThousand) {
  Scene scene("#Aa#", "monster.a.hp = 1000000000");
  const RuleContext context = scene.context();
  const auto rule = std::ranges::find(effect_catalogue(), "weaken", &EffectType::key);
  apply_effects({{&*rule, Dice{.bonus = 1'000'000}}}, {.context = context, .target = scene['a']});
  EXPECT_NEAR(scene['a'].stats.max_hp - scene['a'].stats.hp, 3'500, 300);
}

}  // namespace
}  // namespace warren::game
