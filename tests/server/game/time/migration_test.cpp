// Monsters and other levels: catching up, following a hero, and leaving by themselves.
#include "game/time/migration.hpp"

#include <set>

#include <gmock/gmock.h>

#include "support/game/monster_trials.hpp"

namespace warren::game {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

// Hero A goes downstairs, spends `turns` more turns there, and comes back.
void stay_away(Scene& scene, int turns) {
  scene.play("A down");
  scene['A'].as_hero().turn += turns;
  scene.play("A up");
}

TEST(CatchingUp, AMonsterHealsAPointFor20TurnsAwayOrForEachIfItRegenerates) {
  Scene scene("#A#a#b#c#", R"(
    hero.A.under = '>'
    monster.a.hp = 500
    monster.b = { hp = 500, traits = ['regenerates'] }
    monster.c.hp = 4)");
  for (const char letter : {'a', 'b', 'c'}) scene[letter].stats.hp = 1;
  stay_away(scene, 205);
  EXPECT_EQ(scene['a'].stats.hp, 11);
  EXPECT_NEAR(scene['b'].stats.hp, 207, 1);
  EXPECT_EQ(scene['c'].stats.hp, 4);
}

TEST(CatchingUp, ATimerStopsAtOneSoThatTheHeroSeesItEnd) {
  Scene scene("#A}}a#b#", "monster.b.conditions = ['blind']");
  give_trait(scene['a'], Trait::blind, 40);
  give_trait(scene['a'], Trait::fleeing, 127);
  scene['a'].conditions.helpless_turns = 20;
  for (const char letter : {'a', 'b'}) apply_missed_turns(scene.context(), scene[letter], 100);
  EXPECT_EQ(scene.tell("A wait"), "The creature can see again. The creature can move again.");
  EXPECT_EQ(scene.tell("A wait", 25), "");
  EXPECT_EQ(scene.tell("A wait"), "The creature finds fresh courage.");
  EXPECT_TRUE(scene['b'].has(Trait::blind));
}

TEST(CatchingUp, AMealIsFinishedAndAPowerIsReady) {
  Scene scene("#A..a#", "monster.a.powers = ['first_sight confuse']");
  scene['a'].as_monster().meal_left = scene['a'].as_monster().power_timer = 30;
  apply_missed_turns(scene.context(), scene['a'], 29);
  EXPECT_TRUE(never(scene, moves));
  EXPECT_TRUE(never(scene, does(Fact::gazed)));
  apply_missed_turns(scene.context(), scene['a'], 1);
  EXPECT_THAT(watch(scene), HasSubstr("fixes its eyes on you"));
  EXPECT_TRUE(moves(scene));
}

TEST(CatchingUp, TrapsConfusionAndStunningEachWearOffByTheirOwnRoll) {
  const Scene scene("#A#a#", "monster.a.conditions = ['trapped', 'confused', 'stunned']");
  const auto ends = [](Trait ailment, int turns) {
    return [=](Scene& trial) {
      apply_missed_turns(trial.context(), trial['a'], turns);
      return !trial['a'].has(ailment);
    };
  };
  EXPECT_THAT(odds_that(scene, ends(Trait::trapped, 29)), roughly(9, 30));
  EXPECT_THAT(odds_that(scene, ends(Trait::confused, 29)), roughly(4, 30));
  EXPECT_THAT(odds_that(scene, ends(Trait::stunned, 9)), roughly(4, 10));
  EXPECT_TRUE(never(scene, ends(Trait::stunned, 5)));
}

TEST(CatchingUp, AHiderIsHiddenAgainIfTheAbsenceBeatsAD10) {
  Scene scene("#A}a#", "hero.A.under = '>'\nmonster.a.traits = ['lurks']");
  EXPECT_THAT(odds_that(scene,
                        [](Scene& trial) {
                          apply_missed_turns(trial.context(), trial['a'], 4);
                          return trial['a'].is_concealed();
                        }),
              roughly(3, 10));
  EXPECT_EQ(shown_at(scene, {3, 0}).name, "creature");
  stay_away(scene, 11);
  EXPECT_EQ(shown_at(scene, {3, 0}).name, "");
}

Scene on_stairs(std::string_view map, const std::string& monster, const std::string& pack = "") {
  return Scene(map, "hero.A = { under = '>', hp = 999, pack = [" + pack + "] }\nmonster.a = { " +
                        monster + " }");
}

bool follows(Scene scene) {
  const bool is_told = scene.tell("A down").find("comes after you") != std::string::npos;
  EXPECT_EQ(is_told, scene['a'].level_id.depth == 2);
  return is_told;
}

constexpr auto relic = "'amulet_of_yendor'";

TEST(Followers, AFleeingStalkerFollowsOnlyTheAmulet) {
  const std::string fleeing = "traits = ['stalks'], conditions = ['fleeing']";
  EXPECT_TRUE(follows(on_stairs("#Aa#", "traits = ['stalks']")));
  EXPECT_FALSE(follows(on_stairs("#Aa#", fleeing)));
  EXPECT_TRUE(follows(on_stairs("#Aa#", fleeing, relic)));
}

TEST(Followers, OneThatIsParalysedEatingWaitingOrHiddenStaysBehind) {
  Scene paralysed = on_stairs("#Aa#", "traits = ['stalks']");
  Scene eating = paralysed;
  paralysed['a'].conditions.helpless_turns = 5;
  eating['a'].as_monster().meal_left = 5;
  EXPECT_FALSE(follows(paralysed));
  EXPECT_FALSE(follows(eating));
  EXPECT_FALSE(follows(on_stairs("#Aa#", "traits = ['stalks', 'waits_to_see']")));
  EXPECT_FALSE(follows(on_stairs("#Aa#", "traits = ['stalks', 'lurks'], hidden = true")));
}

TEST(Followers, ATrappedOneHasALastChanceOfOneIn40) {
  EXPECT_THAT(
      odds_that(on_stairs("#Aa#", "traits = ['stalks'], conditions = ['trapped']"),
                [](Scene& scene) { return !take_followers(scene.context(), scene['A']).empty(); }),
      roughly(1, 40));
}

TEST(Followers, TheWizardFollowsTheAmuletFromAnywhereAndNeverLeavesWithIt) {
  EXPECT_TRUE(follows(on_stairs("#Aa#", "traits = ['nemesis']")));
  EXPECT_FALSE(follows(on_stairs("#A#.a#", "traits = ['nemesis']")));
  EXPECT_TRUE(follows(on_stairs("#A#.a#", "traits = ['nemesis']", relic)));
  EXPECT_FALSE(follows(on_stairs("#Aa#", "traits = ['nemesis'], pack = ['amulet_of_yendor']")));
}

TEST(Followers, AHostileOneContestsTheHerosSquareHalfOfTheTimeAndWinsHalfOfThose) {
  EXPECT_THAT(odds_that(Scene("#.A#a#"),
                        [](Scene& scene) {
                          land_follower(scene.context(), scene.level().remove(scene.id('a')),
                                        scene['A']);
                          EXPECT_TRUE(adjacent(scene['a'].position, scene['A'].position));
                          return scene['a'].position == Point{2, 0};
                        }),
              roughly(1, 4));
}

// The level that monster a is bound for, or 0 if it is not between levels.
int destination(Scene& scene) {
  for (const Migrant& migrant : scene.world().migrants) {
    if (migrant.monster.id == scene.id('a')) return migrant.monster.level_id.depth;
  }
  return 0;
}

TEST(Migration, OneThatFallsCatchesUpAndSpendsItsFirstActionOnItsBearings) {
  Scene scene("#A.^a#", "hero.A.under = '>'\nmonster.a.hp = 99");
  scene['a'].stats.hp = 1;
  EXPECT_EQ(scene.tell("A wait"), "The creature drops through a trap door!");
  EXPECT_EQ(scene.map(), "#A.^.#\n");
  scene['A'].as_hero().turn += 105;
  scene.play("A down");
  EXPECT_EQ(scene['a'].stats.hp, 6);
  EXPECT_EQ(scene['a'].level_id.depth, 2);
  const Point landed = scene['a'].position;
  EXPECT_EQ(scene.tell("A wait"), "The creature looks about, to get its bearings.");
  EXPECT_EQ(scene['a'].position, landed);
}

TEST(Migration, ALevelTeleporterSendsOneUpToThreeLevelsAway) {
  std::set<int> depths;
  for (int seed = 1; seed <= 25; ++seed) {
    Scene scene("#A.^a#", "trap = 'level_teleporter'", seed);
    EXPECT_THAT(scene.tell("A wait"), HasSubstr("The creature winks out of sight."));
    depths.insert(destination(scene));
  }
  EXPECT_THAT(depths, ElementsAre(2, 3, 4));
}

TEST(Migration, ACursedScrollOfTeleportationTakesItsReaderOffTheLevel) {
  const auto escape = [](const std::string& scroll) {
    Scene scene("#Aa#.#", "monster.a = { traits = ['uses_magic'], pack = ['" + scroll + "'] }");
    scene['a'].stats.hp = 1;
    EXPECT_THAT(scene.tell("A wait"), HasSubstr("The creature reads a scroll"));
    return scene.map();
  };
  EXPECT_EQ(escape("scroll_of_teleportation"), "#A.#a#\n");
  EXPECT_EQ(escape("cursed scroll_of_teleportation"), "#A.#.#\n");
}

TEST(Migration, ACursedPotionOfGainLevelLiftsItsDrinkerButNeverOutOfTheDungeon) {
  const std::string monster =
      "traits = ['uses_magic', 'stalks'], pack = ['cursed potion_of_gain_level']";
  Scene top = on_stairs("#Aa#", monster);
  EXPECT_THAT(top.tell("A wait"), HasSubstr("Something tugs at the creature, and lets go."));

  Scene scene("#Aa.#", "hero.A = { under = '>', hp = 99 }\nmonster.a = { " + monster + " }");
  scene.play("A down");
  scene.play("A wait");
  EXPECT_EQ(destination(scene), 1);
  EXPECT_TRUE(scene.level(2).chain.empty());
}

TEST(Migration, AFleeingHumanoidTakesTheStairsAndIsFoundNearTheirFoot) {
  const std::string fleeing = "under = '>', conditions = ['fleeing']";
  Scene beast("#A.a#", "monster.a = { " + fleeing + " }");
  beast.play("A wait", 3);
  EXPECT_EQ(beast.map(), "#A.a#\n");

  Scene scene = on_stairs("#A.a#", fleeing + ", traits = ['humanoid']");
  EXPECT_EQ(scene.tell("A wait"), "The creature goes down to level 2.");
  scene.play("A down");
  EXPECT_LE(step_distance(scene['a'].position, scene['A'].position), 2);
}

TEST(Migration, AnArrivalHasDriftedASquareATurnAndEightAtMost) {
  const auto farthest = [](int turns) {
    const auto drifts = replay(
        Scene("#A#<..................#a#"),
        [&](Scene& scene) {
          start_migration(scene.context(), {scene.id('a'), Exit::stairs_down, {1}});
          scene['A'].as_hero().turn += turns;
          receive_migrants(scene.context(), scene['A']);
          return scene['a'].position.x - 3;
        },
        1'000);
    return drifts.rbegin()->first;
  };
  EXPECT_EQ(farthest(1), 0);
  EXPECT_EQ(farthest(4), 3);
  EXPECT_EQ(farthest(100), 8);
}

TEST(Migration, WithNoFreeSquareItWaitsForTheNextVisit) {
  Scene scene("#Aa#");
  start_migration(scene.context(), {scene.id('a'), Exit::warped, {1}});
  scene.level().squares.set({2, 0}, &Square::terrain, Terrain::rock);
  receive_migrants(scene.context(), scene['A']);
  EXPECT_EQ(destination(scene), 1);
  scene.level().squares.set({2, 0}, &Square::terrain, Terrain::floor);
  receive_migrants(scene.context(), scene['A']);
  EXPECT_EQ(scene.map(), "#Aa#\n");
}

TEST(Migration, NoMonsterFallsWithTheAmulet) {
  Scene scene("#A.^a#", "monster.a.pack = ['amulet_of_yendor']");
  EXPECT_THAT(scene.tell("A wait"), Not(HasSubstr("drops")));
  EXPECT_EQ(scene.map(), "#A.a.#\n");
}

TEST(Migration, WhenOneMonsterBanishesTheNextInTheChainTheRestStillActOnce) {
  Scene scene("#A}ab#c#d#", R"(
    monster.a.attacks = ['1d1 banish']
    monster.b = { armour_class = 99, attacks = [] })",
              2);
  give_trait(scene['A'], Trait::conflict);
  const Events events = scene.play("A wait");
  EXPECT_THAT(scene.told('A', events), HasSubstr("The creature is banished to level 2!"));
  EXPECT_EQ(scene.actions(events), "acd|");
  EXPECT_EQ(scene.map(), "#A}a.#c#d#\n");
  EXPECT_EQ(scene.actions(scene.play("A wait")), "acd|");
}

}  // namespace
}  // namespace warren::game
