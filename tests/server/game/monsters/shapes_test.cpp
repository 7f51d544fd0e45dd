// Chameleons, vampires and were-creatures.
#include "game/monsters/shapes.hpp"

#include <set>

#include <gmock/gmock.h>

#include "game/combat/damage.hpp"
#include "support/game/monster_trials.hpp"

namespace warren::game {
namespace {

using testing::HasSubstr;

constexpr auto chameleon = "monster.a.traits = ['shifts_shape']";
constexpr auto vampire = "monster.a = { species = 'vampire', hp = 100, speed = 12 }";

bool changes(Scene& scene) { return has_fact(upkeep(scene), Fact::transformed); }

Scene shaped_as(const std::string& shape, Scene scene) {
  change_shape(scene.context(), scene['a'], scene.world().content->species.at(shape));
  scene.context_events.clear();
  return scene;
}

TEST(Chameleons, OneTakesANewShapeOneTurnInSixAndIsShownAsThat) {
  Scene scene("#A}a#", chameleon);
  EXPECT_THAT(odds_that(scene, changes), roughly(1, 6));
  std::set<std::string> names;
  for (int turn = 0; turn < 100; ++turn) {
    upkeep(scene);
    names.insert(shown_at(scene, {3, 0}).name);
  }
  EXPECT_GE(names.size(), 5);
}

TEST(Chameleons, ANewShapeBringsItsOwnBlowsAndKeepsTheShareOfHitPoints) {
  Scene scene("#Aa#", "hero.A.hp = 999\nmonster.a = { traits = ['shifts_shape'], hp = 1000 }");
  scene['a'].stats.hp = 500;
  scene = shaped_as("troll", scene);
  EXPECT_EQ(scene['a'].stats.hp, scene['a'].stats.max_hp / 2);
  EXPECT_EQ(events_of<Attacked>(act(scene)).size(), 3);
}

TEST(Chameleons, ASlowerShapeScalesDownThePointsThatWereSaved) {
  Scene scene("#A#a#", "monster.a = { traits = ['shifts_shape'], speed = 48 }");
  scene = shaped_as("troll", scene);
  EXPECT_EQ(scene.actions(scene.play("A wait")), "a|");
}

TEST(Chameleons, CancellationOrARingOfTrueShapesFixesOneInItsOwnForGood) {
  for (const char* line : {"A aim c e", "A equip d"}) {
    Scene scene = shaped_as("zombie", Scene("#A}}a#", std::string(chameleon) + R"(
      hero.A.pack = ['wand_of_cancellation', 'ring_of_true_shapes'])"));
    EXPECT_THAT(scene.tell(line), HasSubstr("The zombie melts into a creature!"));
    scene['A'].pack.clear();
    EXPECT_TRUE(never(scene, changes));
  }
}

TEST(Vampires, OneShiftsOneTurnInSixAndAQuarterOfThoseToFog) {
  auto shapes = replay(Scene("#A#a#", vampire), [](Scene& scene) {
    upkeep(scene);
    return scene['a'].name();
  });
  EXPECT_THAT(shapes["vampire"], roughly(5, 6));
  EXPECT_THAT(shapes["fog cloud"], roughly(1, 24));
  EXPECT_THAT(shapes["vampire bat"], roughly(3, 24));
}

TEST(Vampires, OnlyALordMayBeAWolf) {
  const auto is_wolf = [](Scene& scene) { return changes(scene) && scene['a'].name() == "wolf"; };
  EXPECT_FALSE(never(Scene("#A#a#", "monster.a.species = 'vampire_lord'"), is_wolf));
  EXPECT_TRUE(never(Scene("#A#a#", vampire), is_wolf));
}

TEST(Vampires, OneKeepsItsShapeWhileItIsHurtOrWatchedFromEightSquares) {
  EXPECT_TRUE(never(Scene("#A.......a#", vampire), changes));
  EXPECT_FALSE(never(Scene("#A........a#", vampire), changes));
  Scene scene("#A#a#", vampire);
  scene['a'].stats.hp = 89;  // The vampire regenerates a point first.
  EXPECT_FALSE(never(scene, changes));
  scene['a'].stats.hp = 88;
  EXPECT_TRUE(never(scene, changes));
}

TEST(Vampires, AShiftedOneThatIsNearlyBeatenRevertsThreeTurnsInFour) {
  Scene scene = shaped_as("wolf", Scene("#A.a#", vampire));
  scene['a'].stats.max_hp = 60;
  scene['a'].stats.hp = 11;
  EXPECT_TRUE(never(scene, changes));
  scene['a'].stats.hp = 10;
  EXPECT_THAT(odds_that(scene, changes), roughly(3, 4));
}

TEST(Vampires, OneKilledInAnotherShapeRisesWholeAndMustBeKilledAgain) {
  Scene scene = shaped_as("vampire_bat", Scene("#Aa#", vampire));
  kill_outright(scene.context(), {&scene['A']}, scene['a']);
  EXPECT_EQ(scene.told('A', scene.context_events),
            "The vampire bat falls, and rises again as a vampire!");
  EXPECT_EQ(shown_at(scene, {2, 0}).name, "vampire");
  EXPECT_EQ(scene['a'].stats.hp, scene['a'].stats.max_hp);
  EXPECT_EQ(scene['A'].stats.experience, 0);
  kill_outright(scene.context(), {&scene['A']}, scene['a']);
  EXPECT_FALSE(scene.is_alive('a'));
}

TEST(Vampires, OneInABatsShapeIsShownJustAsARealBatIs) {
  Scene scene = shaped_as("vampire_bat", Scene("#A.a#", vampire));
  Scene twin = shaped_as("vampire_bat", Scene("#A.a#"));
  EXPECT_TRUE(shown_at(scene, {3, 0}) == shown_at(twin, {3, 0}));
}

TEST(Vampires, OneTurnsToFogToPassUnderALockedDoor) {
  Scene scene("#A..=a#", vampire);
  act(scene, 'a', 2);
  EXPECT_EQ(scene.map(), "#A.a+.#\n");
  EXPECT_EQ(shown_at(scene, {3, 0}).name, "fog cloud");
}

TEST(Weres, OneTurnsAnimalOneTurnIn50AndBackOneIn30) {
  const Scene scene("#A.a#", "monster.a.species = 'werewolf'");
  const auto odds = [](const Scene& start) { return replay(start, changes, 3 * replays)[true]; };
  EXPECT_NEAR(odds(scene), 1.0 / 50, 0.006);
  EXPECT_NEAR(odds(shaped_as("wolf", scene)), 1.0 / 30, 0.007);
}

TEST(Weres, AShapeWithNoHandsLetsGoOfItsWeapon) {
  Scene scene("#A.a#", "monster.a = { traits = ['wields'], pack = ['long_sword'] }");
  act(scene);
  EXPECT_EQ(shown_at(scene, {3, 0}).state, "wielding a long sword");
  scene = shaped_as("wolf", scene);
  EXPECT_EQ(shown_at(scene, {3, 0}).state, "");
}

}  // namespace
}  // namespace warren::game
