#include "game/combat/melee.hpp"

#include <gmock/gmock.h>

#include "game/primitives/strength.hpp"
#include "game/time/scheduler.hpp"
#include "support/game/odds.hpp"
#include "support/game/scene.hpp"

namespace warren::game {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;

Attacked blow(Scene& scene, char attacker, char target) {
  Events events;
  melee({scene.world(), scene.level(), events}, scene[attacker], scene[target]);
  return events_of<Attacked>(events).at(0);
}

constexpr const char* hobgoblin = R"(
  hero.A.hp = 1000000
  monster.a = { species = "hobgoblin", hp = 1000000 })";

TEST(Melee, ANewHeroHitsAHobgoblin7TimesIn20For2d4Plus2) {
  Scene scene("#Aa#", hobgoblin);
  EXPECT_THAT(odds_of([&](Rng&) { return blow(scene, 'A', 'a').damage; }),
              ElementsAre(Pair(0, about(13, 20)), Pair(4, about(7, 320)), Pair(5, about(14, 320)),
                          Pair(6, about(21, 320)), Pair(7, about(28, 320)), Pair(8, about(21, 320)),
                          Pair(9, about(14, 320)), Pair(10, about(7, 320))));
}

TEST(Melee, TheSameRoutineServesAMonsterAgainstRingMail) {
  Scene scene("#Aa#", hobgoblin);
  EXPECT_THAT(odds_of([&](Rng&) { return blow(scene, 'a', 'A').hit; })[true], about(7, 20));
}

TEST(Melee, ASleeperIsEasierToHitAndWakes) {
  Scene scene("#Aa#", hobgoblin);
  const auto odds = odds_of([&](Rng&) {
    scene['a'].conditions.asleep = true;
    return blow(scene, 'A', 'a').hit;
  });
  EXPECT_THAT(odds.at(true), about(9, 20));
  EXPECT_FALSE(scene['a'].conditions.asleep);
}

TEST(Melee, StrengthFollowsTheClassicTable) {
  EXPECT_EQ(strength_bonus({3}), (Bonus{-4, -4}));
  EXPECT_EQ(strength_bonus({7}), (Bonus{0, 0}));
  EXPECT_EQ(strength_bonus({17}), (Bonus{1, 1}));
  EXPECT_EQ(strength_bonus({18, 50}), (Bonus{1, 3}));
  EXPECT_EQ(strength_bonus({18, 51}), (Bonus{2, 3}));
  EXPECT_EQ(strength_bonus({18, 91}), (Bonus{2, 5}));
  EXPECT_EQ(strength_bonus({18, 100}), (Bonus{3, 6}));
  EXPECT_EQ(describe(Strength{18, 7}), "18/07");
}

TEST(Melee, HelplessnessIsNeverExtendedWhileItLasts) {
  Scene scene("#Aa#", "monster.a = { level = 30, attacks = ['0d0 freeze'] }");
  scene['A'].conditions.helpless_turns = 1;
  blow(scene, 'a', 'A');
  EXPECT_EQ(scene['A'].conditions.helpless_turns, 1);
}

TEST(Melee, ASlowHeroGetsAMoveBetweenTwoSpellsOfHelplessness) {
  Scene scene("#Aa#", "hero.A.speed = 6\nmonster.a = { level = 30, attacks = ['0d0 freeze 2'] }");
  run_until_awaited(scene.world(), scene.context_events);
  EXPECT_THAT(scene.told('A', scene.context_events), HasSubstr("You can move again."));
  EXPECT_EQ(scene.refusal("A wait"), std::nullopt);
}

TEST(Melee, AnUnseenMonsterCannotBeFoundByRefusals) {
  Scene scene("#}Aa#", "monster.a.species = 'invisible_stalker'");
  scene.level().squares.set({3, 0}, &Square::terrain, Terrain::water);
  EXPECT_EQ(scene.refusal("A move e"), scene.refusal("A move w"));
}

TEST(Melee, FallingBelowAThirdOfHealthIsAnAlarmOnce) {
  Scene scene("#Aa#", "monster.a.level = 30");
  scene['A'].stats.hp = 4;
  EXPECT_THAT(scene.told('A', scene.play("A wait")), HasSubstr("badly hurt"));
  EXPECT_TRUE(events_of<Alarmed>(scene.play("A wait")).empty());
}

TEST(Melee, AKillsExperienceGoesToEveryHeroOnTheKillersClock) {
  Scene scene("#Aa.B#C#", "monster.a = { hp = 1, armour_class = 99, experience = 7 }");
  scene.play("A move e");
  EXPECT_EQ(scene['A'].stats.experience, 7);
  EXPECT_EQ(scene['B'].stats.experience, 7);
  EXPECT_EQ(scene['C'].stats.experience, 0);
}

}  // namespace
}  // namespace warren::game
