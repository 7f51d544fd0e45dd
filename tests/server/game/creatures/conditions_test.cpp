// Each condition of a monster: what it does, and how it wears off.
#include "game/creatures/conditions.hpp"

#include <gmock/gmock.h>

#include "game/ai/waking.hpp"
#include "game/combat/melee.hpp"
#include "support/game/monster_trials.hpp"

namespace warren::game {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr auto open_ground = R"(
  ......
  A...a.
  ......)";

Scene suffering(const std::string& condition, std::string_view map) {
  return Scene(map, "monster.a.conditions = ['" + condition + "']");
}

auto shakes_off(Trait condition) {
  return [condition](Scene& scene) {
    act(scene);
    return !scene['a'].has(condition);
  };
}

bool steps_straight_on(Scene& scene) {
  act(scene);
  return scene['a'].position == Point{3, 1};
}

auto hits(char attacker, char target) {
  return [=](Scene& scene) { return melee(scene.context(), scene[attacker], scene[target]); };
}

TEST(Sleepers, WorkedValue6ANymphWakesOneActionIn350AtD2Of100AndNeverAt101) {
  const auto wakings = [](std::string_view map) {
    Scene scene(map, "monster.a = { species = 'nymph', asleep = true }");
    const Level& level = scene.level();
    const Creature& nymph = scene['a'];
    int count = 0;
    for (int i = 0; i < 70'000; ++i) count += is_disturbed(level, nymph, scene.world().rng) ? 1 : 0;
    return count;
  };
  EXPECT_NEAR(wakings("A.........a"), 200, 45);
  EXPECT_EQ(wakings("A..........\n..........a"), 0);
}

TEST(Sleepers, OneDoesNothingUntilItWakes) {
  Scene scene("#Aa#", "monster.a.asleep = true");
  EXPECT_TRUE(shown_at(scene, {2, 0}).asleep);
  EXPECT_THAT(odds_that(scene, attacks), roughly(1, 7));
}

TEST(Sleepers, StealthNeverWakesOneAndAggravationAlwaysDoes) {
  Scene quiet("#Aa#", "monster.a = { asleep = true, traits = ['light_sleeper'] }");
  EXPECT_TRUE(never(quiet, [](Scene& scene) { return !attacks(scene); }));
  give_trait(quiet['A'], Trait::stealthy);
  EXPECT_TRUE(never(quiet, attacks));

  Scene loud("#Aa#", "monster.a.asleep = true");
  give_trait(loud['A'], Trait::aggravates);
  EXPECT_TRUE(never(loud, [](Scene& scene) { return !attacks(scene); }));
}

TEST(Sleepers, NoiseWakesOneThroughAWall) {
  Scene scene("#A#a.#", "hero.A.pack = ['scroll_of_aggravate_monsters']\nmonster.a.asleep = true");
  EXPECT_TRUE(never(scene, moves));
  scene.play("A use c");
  EXPECT_EQ(scene.map(), "#A#.a#\n");
}

TEST(Fleeing, OneRunsUntilItsTimeIsUpAndThenComesBack) {
  Scene scene("#Aa.....#");
  start_condition(scene.context(), scene['a'], Trait::fleeing, 3);
  EXPECT_EQ(scene.tell("A wait", 3), "The creature finds fresh courage.");
  EXPECT_EQ(scene.map(), "#A...a..#\n");
  EXPECT_TRUE(has_attack(scene.play("A wait", 12)));
}

TEST(Fleeing, OneThatIsCorneredFights) {
  Scene scene = suffering("fleeing", "#Aa#");
  EXPECT_TRUE(attacks(scene));
}

TEST(Fleeing, FrightsAddUpToBetween2And127TurnsAndNeverEndAnUntimedFlight) {
  const auto lasts = [](const std::vector<int>& frights) {
    Scene scene("#A#a#");
    for (const int fright : frights) {
      start_condition(scene.context(), scene['a'], Trait::fleeing, fright);
    }
    int turns = 0;
    for (; scene['a'].has(Trait::fleeing) && turns < 500; ++turns) upkeep(scene);
    return turns;
  };
  EXPECT_EQ(lasts({1}), 2);
  EXPECT_EQ(lasts({5, 7}), 12);
  EXPECT_EQ(lasts({100, 100}), 127);
  EXPECT_EQ(lasts({permanent, 5}), 500);
  EXPECT_EQ(lasts({5, permanent}), 500);
}

TEST(Fleeing, AnUntimedFlightEndsOneActionIn25ButOnlyAtFullHealth) {
  Scene scene = suffering("fleeing", "#A#a#");
  EXPECT_THAT(odds_that(scene, shakes_off(Trait::fleeing)), roughly(1, 25));
  --scene['a'].stats.hp;
  EXPECT_TRUE(never(scene, shakes_off(Trait::fleeing)));
}

TEST(Fleeing, AHitThatLeavesOneUnderHalfRoutsItOneTimeIn25UnlessItIsSteadfast) {
  const auto is_routed = [](Scene& scene) {
    melee(scene.context(), scene['A'], scene['a']);
    return scene['a'].has(Trait::fleeing);
  };
  Scene scene("#Aa#", "monster.a = { species = 'jackal', hp = 100, armour_class = 99 }");
  EXPECT_TRUE(never(scene, is_routed));
  scene['a'].stats.hp = 50;
  EXPECT_THAT(odds_that(scene, is_routed), roughly(1, 25));
  give_trait(scene['a'], Trait::steadfast);
  EXPECT_TRUE(never(scene, is_routed));
}

TEST(Fleeing, AScareLastsD10TurnsSixTimesInSevenAndOtherwiseD100) {
  EXPECT_THAT(odds_that(Scene("#Aa.#", "hero.A.floor = ['scroll_of_scare_monster']"),
                        [](Scene& scene) {
                          act(scene);
                          return scene['a'].conditions.turns_left.at(Trait::fleeing) > 10;
                        }),
              roughly(9, 70));
}

TEST(Fleeing, ATeleporterBlinksAwayOneActionIn40) {
  Scene scene("#A.a#.#", "monster.a.traits = ['teleports']");
  EXPECT_TRUE(never(scene, does(Fact::teleported)));
  give_trait(scene['a'], Trait::fleeing, 99);
  EXPECT_THAT(odds_that(scene, does(Fact::teleported)), roughly(1, 40));
}

TEST(Blindness, ABlindMonsterWalksAtRandom) {
  EXPECT_TRUE(never(Scene(open_ground), [](Scene& scene) { return !steps_straight_on(scene); }));
  EXPECT_THAT(odds_that(suffering("blind", open_ground), steps_straight_on), roughly(1, 8));
}

TEST(Blindness, ItLastsAtMost127TurnsAndTheEyelessAreSpared) {
  Scene scene("#A}}a#b#", "monster.b.traits = ['eyeless']");
  for (const char letter : {'a', 'b'}) {
    start_condition(scene.context(), scene[letter], Trait::blind, 850);
  }
  EXPECT_FALSE(scene['b'].has(Trait::blind));
  EXPECT_EQ(shown_at(scene, {4, 0}).state, "blind");
  EXPECT_THAT(scene.tell("A wait", 126), Not(HasSubstr("can see")));
  EXPECT_EQ(scene.tell("A wait"), "The creature can see again.");
}

TEST(Stunning, AStunnedMonsterStaggersInsteadOfAttackingAndSteadiesOneActionIn10) {
  const Scene scene = suffering("stunned", "#Aa.#");
  EXPECT_THAT(odds_that(scene, moves), roughly(9, 10));
  EXPECT_THAT(odds_that(scene, shakes_off(Trait::stunned)), roughly(1, 10));
}

TEST(Confusion, AConfusedMonsterStepsAnywhereAndRecoversOneActionIn50) {
  const Scene scene = suffering("confused", open_ground);
  EXPECT_THAT(odds_that(scene, steps_straight_on), roughly(1.0 / 50 + 49.0 / 50 / 8, 1));
  EXPECT_THAT(odds_that(scene, shakes_off(Trait::confused)), roughly(1, 50));
}

TEST(Confusion, TimeAloneEndsNeitherItNorStunning) {
  Scene scene("#A#a#");
  for (const Trait ailment : {Trait::confused, Trait::stunned}) {
    start_condition(scene.context(), scene['a'], ailment, 2);
    for (int turn = 0; turn < 10; ++turn) upkeep(scene);
    EXPECT_TRUE(scene['a'].has(ailment));
  }
}

TEST(Paralysis, AParalysedMonsterNeitherActsNorRecoversUntilItsTimeIsUp) {
  Scene scene = suffering("stunned", "#Aa#");
  make_helpless(scene.context(), scene['a'], 4, Helplessness::frozen);
  EXPECT_TRUE(never(scene, shakes_off(Trait::stunned)));
  EXPECT_EQ(scene.tell("A wait", 4), "The creature can move again.");
  EXPECT_TRUE(has_attack(scene.play("A wait")));
}

TEST(Paralysis, AHerosAttackEndsItOneTimeIn10) {
  Scene scene("#Aa#", "monster.a.hp = 99");
  scene['a'].conditions.helpless_turns = 50;
  EXPECT_THAT(odds_that(scene,
                        [](Scene& trial) {
                          melee(trial.context(), trial['A'], trial['a']);
                          return attacks(trial);
                        }),
              roughly(1, 10));
}

TEST(Paralysis, AMonsterHeldByAScrollStandsUntilItIsAttacked) {
  Scene scene("#Aa#", "hero.A.pack = ['scroll_of_hold_monster']\nmonster.a.hp = 99");
  scene.play("A use c");
  EXPECT_FALSE(has_attack(scene.play("A wait", 200)));
  EXPECT_THAT(scene.tell("A move e"), HasSubstr("The creature jerks free."));
  EXPECT_TRUE(attacks(scene));
}

TEST(ToHit, TheStunnedAndTheFleeingAreHitAtPlus2AndTheParalysedAtPlus4) {
  const auto odds = [](const std::string& conditions, int paralysis = 0) {
    Scene scene("#Aa#", "monster.a = { armour_class = 5, conditions = [" + conditions + "] }");
    scene['a'].conditions.helpless_turns = paralysis;
    return odds_that(scene, hits('A', 'a'));
  };
  EXPECT_THAT(odds(""), roughly(7, 20));
  EXPECT_THAT(odds("'stunned'"), roughly(9, 20));
  EXPECT_THAT(odds("'fleeing'"), roughly(9, 20));
  EXPECT_THAT(odds("", 9), roughly(11, 20));
}

TEST(ToHit, TheBlindAndTheTrappedAttackAtMinus2) {
  EXPECT_THAT(odds_that(Scene("#Aa#"), hits('a', 'A')), roughly(7, 20));
  EXPECT_THAT(odds_that(suffering("blind", "#Aa#"), hits('a', 'A')), roughly(5, 20));
  EXPECT_THAT(odds_that(suffering("trapped", "#Aa#"), hits('a', 'A')), roughly(5, 20));
}

TEST(Trapped, AMonsterInAPitCannotStepAndGetsOutOneTryIn40) {
  Scene scene("#A..^a#", "trap = 'pit'\nmonster.a.hp = 99");
  EXPECT_THAT(scene.tell("A wait"), HasSubstr("The creature tumbles into a pit!"));
  EXPECT_EQ(shown_at(scene, {4, 0}).state, "trapped");
  EXPECT_TRUE(never(scene, moves));
  EXPECT_THAT(odds_that(scene, shakes_off(Trait::trapped)), roughly(1, 40));
}

TEST(Trapped, BearTrapsAndWebsHoldOnlySome) {
  const auto is_caught = [](const std::string& trap, const std::string& trait) {
    Scene scene("#A..^a#",
                "trap = '" + trap + "'\nmonster.a = { hp = 99, traits = ['" + trait + "'] }");
    act(scene);
    return !moves(scene);
  };
  EXPECT_TRUE(is_caught("bear_trap", "big"));
  EXPECT_FALSE(is_caught("bear_trap", "small"));
  EXPECT_FALSE(is_caught("bear_trap", "flies"));
  EXPECT_FALSE(is_caught("bear_trap", "eats_metal"));
  EXPECT_TRUE(is_caught("web", "flies"));
  EXPECT_FALSE(is_caught("web", "big"));
}

TEST(Eating, AMetalEaterStaysOverItsMealForHalfOfItsWeightUnlessItIsAttacked) {
  Scene scene("#A....a#", "monster.a = { traits = ['eats_metal'], floor = ['dagger'], hp = 99 }");
  EXPECT_THAT(scene.tell("A wait"), HasSubstr("The creature eats a"));
  EXPECT_EQ(shown_at(scene, {6, 0}).state, "eating");
  Scene disturbed = scene;
  scene.play("A wait", 6);
  EXPECT_EQ(scene.map(), "#A....a#\n");
  EXPECT_TRUE(moves(scene));

  melee(disturbed.context(), disturbed['A'], disturbed['a']);
  EXPECT_TRUE(moves(disturbed));
}

TEST(Speed, HasteAndSlownessEachMoveAMonsterOneStepAndLast) {
  Scene scene("#A}a#", "hero.A.pack = ['wand_of_haste_monster', 'wand_of_slow_monster']");
  const auto actions_after = [&](const std::string& zap) {
    scene.play(zap);
    return static_cast<int>(events_of<MonsterActed>(scene.play("A wait", 300)).size());
  };
  EXPECT_NEAR(actions_after("A aim c e"), 400, 30);
  EXPECT_NEAR(actions_after("A aim d e"), 300, 1);
  EXPECT_NEAR(actions_after("A aim d e"), 200, 30);
  EXPECT_NEAR(actions_after("A aim c e"), 300, 1);
}

TEST(Invisibility, OnlySeeingTheInvisibleOrSensingMindsShowsIt) {
  for (const Trait sense : {Trait::sees_invisible, Trait::senses_monsters}) {
    Scene scene = suffering("invisible", "#A.a#");
    EXPECT_EQ(shown_at(scene, {3, 0}).name, "");
    give_trait(scene['A'], sense);
    EXPECT_EQ(shown_at(scene, {3, 0}).name, "creature");
  }
}

TEST(Invisibility, AnInvisibleMonsterShiftsAboutInsteadOfAttackingOneActionInThree) {
  EXPECT_THAT(odds_that(suffering("invisible", "#Aa.#"), moves), roughly(1, 3));
  EXPECT_TRUE(never(Scene("#Aa.#"), moves));
}

Scene cancelled(std::string_view map, const std::string& monster) {
  Scene scene(map, "hero.A = { hp = 999, pack = ['wand_of_cancellation'] }\nmonster.a = { " +
                       monster + " }");
  scene.play("A aim c e");
  return scene;
}

TEST(Cancellation, ItTakesAwayPowersAndTheEffectsOfBlowsForGood) {
  Scene breather = cancelled("#A}}a#", "powers = ['breath burn 1', 'spell hurt 1']");
  EXPECT_THAT(breather.tell("A wait", 200), Not(HasSubstr("creature")));
  Scene biter = cancelled("#Aa#", "level = 30, attacks = ['1d1 rust']");
  EXPECT_EQ(biter.tell("A wait"), "The creature hits you.");
}

TEST(Cancellation, ItShowsTheInvisibleAndTheHiddenAndUndoesAGolem) {
  Scene unseen = cancelled("#A}a#", "traits = ['invisible']");
  EXPECT_EQ(shown_at(unseen, {3, 0}).state, "cancelled");
  Scene hidden = cancelled("#A}a#", "traits = ['mimics'], hidden = true");
  apply_missed_turns(hidden.context(), hidden['a'], 100);
  EXPECT_EQ(shown_at(hidden, {3, 0}).name, "creature");
  EXPECT_FALSE(cancelled("#A}a#", "hp = 999, traits = ['magical']").is_alive('a'));
}

TEST(Resistances, EachSparesAMonsterItsOwnHarm) {
  const auto is_spared = [](const std::string& effect, const std::string& resistance) {
    Scene scene("#Aab#", "monster.a = { level = 30, attacks = ['0d0 " + effect +
                             "'] }\nmonster.b.traits = ['resists_" + resistance + "']");
    melee(scene.context(), scene['a'], scene['b']);
    return scene['b'].stats.hp == 10 && !scene['b'].is_helpless();
  };
  const std::map<std::string, std::string> resistances{
      {"burn", "fire"},       {"chill", "cold"},
      {"shock", "shock"},     {"corrode", "acid"},
      {"weaken", "poison"},   {"sleep", "sleep"},
      {"petrify", "stoning"}, {"disintegrate", "disintegration"}};
  for (const auto& [effect, resistance] : resistances) {
    EXPECT_TRUE(is_spared(effect, resistance)) << effect;
    EXPECT_FALSE(is_spared(effect, effect == "burn" ? "cold" : "fire")) << effect;
  }
}

}  // namespace
}  // namespace warren::game
