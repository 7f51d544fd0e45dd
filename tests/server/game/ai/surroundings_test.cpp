// What acts on a monster before it chooses anything: the ground, conflict, and its own light.
#include <gmock/gmock.h>

#include "game/combat/melee.hpp"
#include "game/game.hpp"
#include "support/game/monster_trials.hpp"

namespace warren::game {
namespace {

using testing::HasSubstr;

TEST(Ground, AWalkerShovedIntoWaterDrownsAndItsThingsWashAshore) {
  Scene scene("#Aa}.#", R"(
    hero.A.pack = ['wand_of_striking']
    monster.a = { hp = 99, pack = ['long_sword'] })");
  EXPECT_THAT(scene.tell("A aim c e"), HasSubstr("thrashes in the water, and goes under."));
  EXPECT_FALSE(scene.is_alive('a'));
  EXPECT_EQ(shown_at(scene, {4, 0}).name, "a +0 long sword");
}

TEST(Ground, SwimmersAreSafeInWaterAndOnlyFliersAndClingersOverLava) {
  const auto survives = [](const std::string& ground, const std::string& trait) {
    Scene scene("#A#a#", "monster.a = { under = '" + ground + "', traits = ['" + trait + "'] }");
    scene.play("A wait");
    return scene.is_alive('a');
  };
  for (const char* trait : {"flies", "clings", "swims", "aquatic"}) {
    EXPECT_TRUE(survives("}", trait)) << trait;
  }
  EXPECT_TRUE(survives("~", "flies"));
  EXPECT_TRUE(survives("~", "clings"));
  EXPECT_FALSE(survives("~", "swims"));
  EXPECT_FALSE(survives("}", "resists_fire"));
}

TEST(Ground, LavaCostsTheFireproofOneHitPointAndPutsThemAshore) {
  Scene scene("#A#a.#", "monster.a = { under = '~', traits = ['resists_fire'] }");
  scene.play("A wait");
  EXPECT_EQ(scene.map(), "#A#~a#\n");
  EXPECT_EQ(scene['a'].stats.hp, 9);
}

TEST(Ground, ATeleporterEscapesUnlessItIsCancelled) {
  Scene scene("#A#a#b#.#.#", R"(
    monster.a = { under = '}', traits = ['teleports'] }
    monster.b = { under = '}', traits = ['teleports'], conditions = ['cancelled'] })");
  scene.play("A wait");
  EXPECT_EQ(scene.level().terrain(scene['a'].position), Terrain::floor);
  EXPECT_FALSE(scene.is_alive('b'));
}

TEST(Ground, OneThatNeverActsDrownsInItsUpkeep) {
  Scene scene("#A.a#", "monster.a = { under = '}', speed = 0 }");
  EXPECT_THAT(scene.tell("A wait"), HasSubstr("goes under"));
  EXPECT_FALSE(scene.is_alive('a'));
}

TEST(Ground, AMonsterWalksRoundLavaThatAFlierCrosses) {
  constexpr auto map = R"(
    #######
    #A.~a.#
    #..~..#
    #######)";
  EXPECT_TRUE(never(Scene(map), [](Scene& scene) {
    act(scene, 'a', 3);
    return scene['a'].position.x < 4;
  }));
  Scene flier(map, "monster.a.traits = ['flies']");
  EXPECT_TRUE(has_attack(flier.play("A wait", 3)));
}

TEST(Eels, OneKeepsToItsWater) {
  Scene scene("#A..}a#", "monster.a = { under = '}', traits = ['aquatic'] }");
  for (int turn = 0; turn < 20; ++turn) {
    scene.play("A wait");
    EXPECT_GE(scene['a'].position.x, 4);
  }
}

TEST(Eels, OnLandOneFleesAndWastesAwayButNeverDies) {
  Scene scene("#Aa.#", "monster.a = { hp = 8, traits = ['aquatic'] }");
  // One eight-sided roll beats another in 28 of the 64 cases.
  EXPECT_THAT(odds_that(scene,
                        [](Scene& trial) {
                          act(trial);
                          return trial['a'].stats.hp == 7;
                        }),
              roughly(28, 64));
  EXPECT_EQ(watch(scene), "The creature turns tail.");
  EXPECT_EQ(scene.map(), "#A.a#\n");
  act(scene, 'a', 300);
  EXPECT_EQ(scene['a'].stats.hp, 1);
}

Scene in_conflict(std::string_view map, std::string_view tables = "") {
  Scene scene(map, tables);
  give_trait(scene['A'], Trait::conflict);
  return scene;
}

TEST(Conflict, ARingSetsMonstersOnEachOther) {
  Scene scene("#A}ab#", "hero.A.pack = ['ring_of_conflict']");
  EXPECT_FALSE(has_attack(scene.play("A wait", 5)));
  scene.play("A equip c");
  EXPECT_THAT(scene.tell("A wait", 10), HasSubstr("The creature hits the creature."));
}

TEST(Conflict, AMonsterResistsItWithASaveAgainstMagic) {
  EXPECT_THAT(odds_that(in_conflict("#A}ab#"), attacks), roughly(16, 20));
  EXPECT_TRUE(never(in_conflict("#A}ab#", "monster.a.level = 40"), attacks));
}

TEST(Conflict, ItNeedsAClearLineOfAtMostEightSquares) {
  EXPECT_FALSE(never(in_conflict("#A}}}}}}}ab#"), attacks));
  EXPECT_TRUE(never(in_conflict("#A}}}}}}}}ab#"), attacks));
  EXPECT_TRUE(never(in_conflict("#A#ab#"), attacks));
}

TEST(Conflict, TheBlindTheSleepingAndTheWizardAreDeafToIt) {
  EXPECT_TRUE(never(in_conflict("#A}}ab#", "monster.a.conditions = ['blind']"), attacks));
  EXPECT_TRUE(never(in_conflict("#A}}ab#", "monster.a.asleep = true"), attacks));
  EXPECT_TRUE(never(in_conflict("#A}}ab#", "monster.a.traits = ['nemesis']"), attacks));
}

bool is_answered(Scene& scene) {
  melee_with_counterattack(scene.context(), scene['a'], scene['b']);
  return events_of<Attacked>(scene.context_events).back().attacker.id == scene.id('b');
}

TEST(StrikingBack, AMonsterThatIsHitAnswersThreeTimesInFour) {
  EXPECT_THAT(odds_that(Scene("#A#ab#", "monster.a.level = 30"), is_answered), roughly(3, 4));
  EXPECT_TRUE(never(Scene("#A#ab#", "monster.b.armour_class = -99"), is_answered));
}

TEST(StrikingBack, ItNeedsAnActionAndSpendsIt) {
  Scene scene("#A#ab.#", "monster.a.level = 30\nmonster.b.hp = 99");
  for (int tries = 0; tries < 20; ++tries) is_answered(scene);
  EXPECT_TRUE(has_fact(scene.context_events, Fact::struck_back));
  scene['b'].as_monster().has_struck_back = false;
  EXPECT_TRUE(never(scene, is_answered));
  EXPECT_EQ(scene.actions(scene.play("A wait")), "a|");
}

TEST(StrikingBack, EvenTheSwiftDoItOnlyOnceATurn) {
  Scene scene("#A#ab#", "monster.a.level = 30\nmonster.b = { hp = 999, speed = 48 }");
  for (int turn = 0; turn < 2; ++turn) {
    int answers = 0;
    for (int tries = 0; tries < 20; ++tries) answers += is_answered(scene) ? 1 : 0;
    EXPECT_EQ(answers, 1);
    scene.play("A wait");
  }
}

TEST(Glow, AGlowingMonsterIsSeenInTheDarkAndItsLightMovesWithIt) {
  Scene dull("#A,,,,,a#", "hero.A.under = ','\nmonster.a.under = ','");
  EXPECT_EQ(shown_at(dull, {7, 0}).name, "");

  Scene scene("#A,,,,,a#", "hero.A.under = ','\nmonster.a = { under = ',', traits = ['lights'] }");
  EXPECT_EQ(shown_at(scene, {7, 0}).name, "creature");
  scene.play("A wait", 2);
  const View view = scene.view();
  EXPECT_EQ(shown_at(scene, {5, 0}).name, "creature");
  EXPECT_TRUE((view.map[{4, 0}].in_sight));
  EXPECT_FALSE((view.map[{7, 0}].in_sight));
}

TEST(Glow, ItGoesOutWhenTheMonsterDies) {
  Scene scene("#A,,a,#", R"(
    hero.A = { under = ',', pack = ['wand_of_striking'] }
    monster.a = { under = ',', hp = 1, traits = ['lights'] })");
  EXPECT_TRUE((scene.view().map[{5, 0}].in_sight));
  scene.play("A aim c e");
  EXPECT_FALSE((scene.view().map[{5, 0}].in_sight));
}

TEST(Glow, ItGoesAndComesWithAPetThatStepsOutWithItsOwner) {
  Scene scene("#A,B,a,#", R"(
    hero.A.under = ','
    hero.B.under = ','
    monster.a = { under = ',', traits = ['lights', 'stationary'] })");
  const CreatureId owner = scene['A'].id;
  scene['a'].as_monster().pet = Pet{.owner = owner, .tameness = 10, .food = 1'000};
  const auto is_lit = [&] { return scene.view('B').map[{6, 0}].in_sight; };
  EXPECT_TRUE(is_lit());
  execute(scene.world(), StepOut{owner});
  EXPECT_FALSE(is_lit());
  execute(scene.world(), Return{owner});
  EXPECT_TRUE(is_lit());
}

TEST(LazySight, ADoorThatOneMonsterOpensShowsWhatTheNextDoesInTheSamePass) {
  const auto told = [](const std::string& traits) {
    Scene scene("#A.+ab#", "monster.a.traits = [" + traits + R"(]
      monster.b = { traits = ['wears'], pack = ['helmet'] })");
    return scene.tell("A wait");
  };
  EXPECT_EQ(told("'opens_doors'"), "The creature pulls on a helmet. The creature can move again.");
  EXPECT_EQ(told(""), "");
}

}  // namespace
}  // namespace warren::game
