// Breaths, gazes, spells and their timer; passive powers and bursts; grips and swallowing.
#include <gmock/gmock.h>

#include "game/combat/damage.hpp"
#include "game/creatures/conditions.hpp"
#include "game/creatures/grips.hpp"
#include "game/creatures/stepping.hpp"
#include "support/game/monster_trials.hpp"

namespace warren::game {
namespace {

using testing::HasSubstr;
using testing::Not;

Scene facing(std::string_view map, const std::string& monster) {
  return Scene(map, "hero.A.hp = 999\nmonster.a = { " + monster + " }");
}

Scene with_power(const std::string& power, std::string_view map = "#}}}}}}A}}a#") {
  return facing(map, "powers = ['" + power + "']");
}

bool hurts(Scene& scene) {
  act(scene);
  return scene['A'].stats.hp < 999;
}

// Makes monster a use a power, and returns how many turns must pass before it can do so again.
int pause_after(Scene& scene, Fact use) {
  for (int tries = 0; tries < 100 && !has_fact(act(scene), use); ++tries) continue;
  return scene['a'].as_monster().power_timer;
}

TEST(Breath, ItComesTwoActionsInThreeAndASaveAvoidsIt) {
  EXPECT_THAT(odds_that(with_power("breath burn 5"), does(Fact::breathed)), roughly(2, 3));
  EXPECT_THAT(odds_that(with_power("breath burn 5"), hurts), roughly(2 * 16, 3 * 20));
}

TEST(Breath, ItNeedsAStraightClearLineAndSomeDistance) {
  for (const char* map : {"#Aa#", "#A#a#", "#A}b}a#", "A}}\n}}a", "#A}}}}}}}a#"}) {
    EXPECT_TRUE(never(with_power("breath burn 5", map), does(Fact::breathed))) << map;
  }
  EXPECT_FALSE(never(with_power("breath burn 5", "A}}\n}}}\n}}a"), does(Fact::breathed)));
}

TEST(Breath, ItMayFollowAStep) {
  Scene scene = with_power("breath burn 5", "#A...a#");
  EXPECT_FALSE(never(scene, [](Scene& trial) {
    return has_fact(act(trial), Fact::breathed) && trial['a'].position.x == 4;
  }));
}

TEST(PowerTimer, OneBreathInThreeIsFollowedByAPauseOf10To29Turns) {
  const auto pause = [](Scene& scene) { return pause_after(scene, Fact::breathed); };
  auto pauses = replay(with_power("breath burn 1"), pause);
  EXPECT_THAT(pauses[0], roughly(2, 3));
  EXPECT_EQ(pauses.upper_bound(0)->first, 10);
  EXPECT_EQ(pauses.rbegin()->first, 29);

  pauses = replay(with_power("breath sleep"), pause, 500);
  EXPECT_EQ(pauses.begin()->first, 1);
  EXPECT_GT(pauses.rbegin()->first, 40);
}

TEST(PowerTimer, ASpellIsFollowedByTenTurnsLessTheCastersLevelAndAtLeastTwo) {
  const auto shortest_gap = [](int level) {
    Scene scene = facing("#A}}a#", "powers = ['spell hurt 1'], level = " + std::to_string(level));
    int shortest = 99;
    for (int turn = 0, last = -99; turn < 120; ++turn) {
      if (!has_fact(scene.play("A wait"), Fact::cast_at)) continue;
      shortest = std::min(shortest, turn - std::exchange(last, turn));
    }
    return shortest;
  };
  EXPECT_EQ(shortest_gap(3), 7);
  EXPECT_EQ(shortest_gap(20), 2);
}

TEST(PowerTimer, WhileItRunsThereIsNoBreathSpellOrSwallowing) {
  Scene breather = with_power("breath burn 5");
  Scene caster = with_power("spell hurt 5");
  Scene gulper = facing("#Aa#", "level = 30, attacks = ['0d0 swallow']");
  for (const auto& [scene, use] : {std::pair{&breather, Fact::breathed},
                                   {&caster, Fact::cast_at},
                                   {&gulper, Fact::swallowed}}) {
    (*scene)['a'].as_monster().power_timer = 2;
    upkeep(*scene);
    EXPECT_TRUE(never(*scene, does(use)));
    upkeep(*scene);
    EXPECT_FALSE(never(*scene, does(use)));
  }
}

TEST(Spit, ItLandsOnAHeroInLineWhoFailsToSave) {
  EXPECT_THAT(odds_that(with_power("spit hurt 1"), hurts), roughly(2 * 16, 3 * 20));
}

TEST(Gaze, ItNeedsEachToSeeTheOtherButNoStraightLine) {
  const Scene scene = with_power("gaze hurt 1", "A}}\n}}a");
  EXPECT_THAT(odds_that(scene, hurts), roughly(16, 2 * 20));
  for (const char letter : {'A', 'a'}) {
    Scene blinded = scene;
    start_condition(blinded.context(), blinded[letter], Trait::blind, 99);
    EXPECT_TRUE(never(blinded, hurts)) << letter;
  }
}

TEST(Gaze, OneOfFirstSightWorksOnlyOnce) {
  Scene scene = with_power("first_sight confuse");
  EXPECT_THAT(scene.tell("A wait"), HasSubstr("The creature fixes its eyes on you."));
  EXPECT_FALSE(has_fact(scene.play("A wait", 100), Fact::gazed));
}

TEST(Spells, AHarmfulOneReachesEvenABlindHeroButNotThroughAWallOrFromTheConfused) {
  Scene scene = with_power("spell hurt 1");
  start_condition(scene.context(), scene['A'], Trait::blind, 99);
  EXPECT_THAT(odds_that(scene, hurts), roughly(16, 2 * 20));
  EXPECT_TRUE(never(with_power("spell hurt 1", "#A#a#"), hurts));
  give_trait(scene['a'], Trait::confused);
  EXPECT_TRUE(
      never(scene, [](Scene& trial) { return hurts(trial) && trial['a'].has(Trait::confused); }));
}

TEST(Spells, AHelpfulOneIsCastOnItselfWhenThereIsAPointToIt) {
  Scene scene = with_power("spell heal 3");
  EXPECT_TRUE(never(scene, does(Fact::cast)));
  scene['a'].stats.hp = 4;
  EXPECT_EQ(scene.tell("A wait", 10), "The creature mutters a spell. The creature's wounds close.");
  EXPECT_EQ(scene['a'].stats.hp, 7);
}

TEST(Passives, OneAnswersAHitByHandButNotAMissAMissileOrItsDeath) {
  const auto cost = [](const std::string& line, const std::string& monster) {
    Scene scene("#Aa#", R"(hero.A = { hp = 99, pack = ['dart'] }
      monster.a = { attacks = [], powers = ['struck corrode 7'], )" +
                            monster + " }");
    scene.play(line);
    return 99 - scene['A'].stats.hp;
  };
  EXPECT_EQ(cost("A move e", "hp = 99, armour_class = 99"), 7);
  EXPECT_EQ(cost("A move e", "hp = 99, armour_class = -99"), 0);
  EXPECT_EQ(cost("A throw c e", "hp = 99, armour_class = 99"), 0);
  EXPECT_EQ(cost("A move e", "hp = 1, armour_class = 99"), 0);
  EXPECT_EQ(cost("A move e", "hp = 99, armour_class = 99, conditions = ['cancelled']"), 0);
}

TEST(Bursts, OneOfDeathCatchesTheKillerAndMonstersBesideItButNoFriend) {
  Scene scene(R"(
    Aabc
    #B##)",
              "monster.a = { hp = 1, armour_class = 99, powers = ['death hurt 4'] }");
  EXPECT_THAT(scene.tell("A move e"), HasSubstr("The creature bursts!"));
  EXPECT_EQ(scene['A'].stats.hp, 8);
  EXPECT_EQ(scene['B'].stats.hp, 12);
  EXPECT_EQ(scene['b'].stats.hp, 6);
  EXPECT_EQ(scene['c'].stats.hp, 10);
}

TEST(Bursts, OneOfDeathNeedsNoKiller) {
  Scene scene = with_power("death hurt 4", "#A#ab#");
  kill_outright(scene.context(), {}, scene['a']);
  EXPECT_EQ(scene['b'].stats.hp, 6);
}

TEST(Bursts, ABlastWaitsUntilItIsBesideTheHeroAndIsItsOwnEnd) {
  Scene scene = with_power("blast blind 30", "#A.a#");
  EXPECT_EQ(scene.tell("A wait"), "");
  EXPECT_THAT(scene.tell("A wait"), HasSubstr("The creature bursts! Darkness covers your eyes."));
  EXPECT_FALSE(scene.is_alive('a'));
}

Scene caught_by(const std::string& effect) {
  Scene scene("#..Aa.#", R"(hero.A = { hp = 999, under = '>' }
    monster.a = { hp = 99, level = 30, armour_class = -99, attacks = ['0d0 )" +
                             effect + "'] }");
  scene.play("A wait");
  return scene;
}

TEST(Grips, AHeldHeroCannotWalkOrTakeStairsAndTearsFreeThreeTriesIn40) {
  Scene scene = caught_by("grip");
  EXPECT_EQ(scene.view().status.condition, "Held");
  EXPECT_EQ(shown_at(scene, {4, 0}).state, "holding you");
  EXPECT_EQ(scene.refusal("A down"), Refusal::held);
  EXPECT_THAT(odds_that(scene,
                        [](Scene& trial) {
                          struggle(trial.context(), trial['A']);
                          return !trial.refusal("A down");
                        }),
              roughly(3, 40));
  scene.play("A move w");
  EXPECT_EQ(scene.map(), "#..Aa.#\n");
}

TEST(Grips, FrightParalysisDeathAndTeleportingEachBreakOne) {
  const std::vector<void (*)(Scene&)> releases{
      [](Scene& scene) { start_condition(scene.context(), scene['a'], Trait::fleeing, 9); },
      [](Scene& scene) { make_helpless(scene.context(), scene['a'], 9, Helplessness::frozen); },
      [](Scene& scene) { kill_outright(scene.context(), {}, scene['a']); },
      [](Scene& scene) {
        displace(scene.context(), scene['a'], {2, 0});
      }};
  for (const auto release : releases) {
    Scene scene = caught_by("grip");
    release(scene);
    EXPECT_THAT(scene.told('A', scene.context_events), HasSubstr("The creature lets you go."));
    EXPECT_EQ(scene.refusal("A down"), std::nullopt);
  }
}

TEST(Swallowing, ItDoesItsDamageForFiveActionsAndThenTheHeroIsOutForATurnOrTwo) {
  Scene scene = caught_by("swallow 3");
  EXPECT_EQ(scene.view().status.condition, "Swallowed");
  EXPECT_THAT(scene.tell("A wait", 4), Not(HasSubstr("lets you go")));
  const auto pauses = replay(
      scene,
      [](Scene& trial) {
        act(trial);
        return trial['a'].as_monster().power_timer;
      },
      50);
  EXPECT_THAT(pauses, testing::ElementsAre(testing::Key(1), testing::Key(2)));
  EXPECT_EQ(scene.tell("A wait"), "The creature churns around you. The creature lets you go.");
  EXPECT_EQ(scene['A'].stats.hp, 999 - 5 * 3);
}

TEST(Swallowing, FromInsideTheHeroSeesNothingElseAndEveryStepIsASureHit) {
  Scene scene = caught_by("swallow 3");
  EXPECT_FALSE((scene.view().map[{2, 0}].in_sight));
  EXPECT_THAT(scene.tell("A move n"), HasSubstr("You hit the creature."));
  scene['a'].stats.hp = 1;
  scene.play("A move w");
  EXPECT_EQ(scene.view().status.condition, "");
  EXPECT_TRUE((scene.view().map[{2, 0}].in_sight));
}

TEST(Swallowing, NoOtherMonsterCanReachTheHeroInside) {
  Scene scene("#c}}bAa#", R"(
    hero.A.hp = 999
    monster.a = { level = 30, attacks = ['0d0 swallow 3'] }
    monster.b.level = 30
    monster.c.powers = ['spell hurt 50'])");
  scene.play("A wait", 4);
  EXPECT_EQ(scene['A'].stats.hp, 999 - 3 * 3);
}

TEST(Powers, TheDeadStealNothing) {
  Scene scene("#Aa#", R"(
    hero.A = { gold = 50, pack = ["potion_of_healing"] }
    monster.a = { hp = 1, armour_class = 99, powers = ["death steal_item", "death steal_gold"] })");
  EXPECT_THAT(scene.tell("A move e"), testing::HasSubstr("bursts"));
  EXPECT_EQ(scene.pack(), "c a potion of healing");
  EXPECT_EQ(scene['A'].gold, 50);
}

}  // namespace
}  // namespace warren::game
