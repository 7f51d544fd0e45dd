// Where a monster thinks that its target is, and what it remembers of the way.
#include "game/ai/pursuit.hpp"

#include <gmock/gmock.h>

#include "game/ai/steps.hpp"
#include "game/combat/melee.hpp"
#include "game/creatures/stepping.hpp"
#include "support/game/monster_trials.hpp"
#include "support/game/odds.hpp"

namespace warren::game {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr auto hall = R"(
  .......
  .......
  ..A...a
  .......
  .......)";

constexpr auto toe_to_toe = R"(
  ...
  .Aa
  ...)";

Scene with_hero(Trait trait, std::string_view map, std::string_view tables = "") {
  Scene scene(map, tables);
  give_trait(scene['A'], trait);
  return scene;
}

// Returns the odds of each distance between monster a's guess and the hero's real square.
std::map<int, double> errors_of(Scene scene) {
  return replay(std::move(scene), [](Scene& trial) {
    const Point guess = guess_square(trial.level(), trial['a'], trial['A'], trial.world().rng);
    return step_distance(guess, trial['A'].position);
  });
}

TEST(Guessing, AnUnseenHeroIsPlacedOneTimeInThreeAndOtherwiseWithinASquare) {
  for (const Scene& scene :
       {with_hero(Trait::invisible, hall), Scene(hall, "monster.a.conditions = ['blind']")}) {
    auto errors = errors_of(scene);
    // A random guess is also right one time in nine.
    EXPECT_THAT(errors[0], roughly(1.0 / 3 + 2.0 / 3 / 9, 1));
    EXPECT_EQ(errors.rbegin()->first, 1);
  }
}

TEST(Guessing, ADisplacedHeroIsPlacedOneTimeInFourAndOtherwiseWithinTwoSquares) {
  Scene scene = with_hero(Trait::displaced, hall);
  scene['a'].as_monster().guess = {3, 2};
  auto errors = errors_of(scene);
  EXPECT_THAT(errors[0], roughly(1.0 / 4 + 3.0 / 4 / 25, 1));
  EXPECT_THAT(errors[2], roughly(3.0 / 4 * 16 / 25, 1));

  scene['a'].as_monster().guess = {20, 2};  // Out of the hero's line of sight.
  EXPECT_EQ(errors_of(scene).rbegin()->first, 1);
}

TEST(Guessing, AGuessIsNeverInAWall) {
  const auto guesses = replay(with_hero(Trait::invisible, "#A..a#"), [](Scene& scene) {
    return guess_square(scene.level(), scene['a'], scene['A'], scene.world().rng).x;
  });
  EXPECT_THAT(guesses, testing::ElementsAre(testing::Key(1), testing::Key(2)));
}

TEST(Guessing, AMonsterAttacksItsGuessAndSoMayHitOnlyAir) {
  const Scene scene = with_hero(Trait::invisible, toe_to_toe);
  // Of the eight squares that the monster may guess, five are beside it, and one of those is right.
  EXPECT_THAT(odds_that(scene, attacks), roughly(1.0 / 3 + 2.0 / 3 / 8, 1));
  EXPECT_THAT(odds_that(scene, does(Fact::struck_air)), roughly(2.0 / 3 * 4 / 8, 1));
}

bool is_fooled(Scene& scene) { return !attacks(scene); }

TEST(Guessing, NothingFoolsOneThatSeesTheHeroHoldsThemOrGuessedRightBefore) {
  EXPECT_TRUE(never(Scene(toe_to_toe), is_fooled));
  EXPECT_TRUE(never(
      with_hero(Trait::invisible, toe_to_toe, "monster.a.traits = ['sees_invisible']"), is_fooled));

  Scene holding = with_hero(Trait::displaced, toe_to_toe);
  Scene sure = holding;
  EXPECT_FALSE(never(holding, is_fooled));
  holding['a'].as_monster().grip = Grip{.hero = holding.id('A')};
  sure['a'].as_monster().guess = sure['A'].position;
  EXPECT_TRUE(never(holding, is_fooled));
  EXPECT_TRUE(never(sure, is_fooled));
}

TEST(Guessing, ACloakOfDisplacementDrawsBlowsAside) {
  Scene scene(toe_to_toe, "hero.A = { hp = 99, pack = ['cloak_of_displacement'] }");
  scene.play("A equip c");
  EXPECT_TRUE(replay(
                  scene,
                  [](Scene& trial) {
                    trial['a'].as_monster().guess.reset();
                    return watch(trial);
                  },
                  100)
                  .contains("The creature swings at the air near you."));
}

TEST(Guessing, AMonsterWalksTowardsItsGuess) {
  const auto steps_aside = [](Scene& scene) {
    act(scene);
    return scene['a'].position.y != 2;
  };
  EXPECT_TRUE(never(Scene(hall), steps_aside));
  EXPECT_THAT(odds_that(with_hero(Trait::invisible, hall), steps_aside), roughly(2 * 6, 3 * 9));
}

TEST(Track, WorkedValue7OfFiveSquaresTheLastLeftCountsOneTimeIn20AndTheFourthOneIn8) {
  Scene scene(R"(
    A#...
    ##.a.)");
  ASSERT_EQ(legal_steps(scene.level(), scene['a']).size(), 5);
  const Point nearest{2, 0};
  const auto odds_of_taking = [&](std::vector<Point> track) {
    scene['a'].as_monster().track = std::move(track);
    const Level& level = scene.level();
    const Creature& monster = scene['a'];
    return odds_of([&](Rng& rng) {
      return step_towards(level, monster, {0, 0}, rng) == nearest;
    })[true];
  };
  EXPECT_THAT(odds_of_taking({nearest}), about(1, 20));
  EXPECT_THAT(odds_of_taking({{9, 9}, {9, 8}, {9, 7}, nearest}), about(1, 8));
}

TEST(Track, ItTakesAMonsterOnPastASquareWhereItWouldOtherwiseDither) {
  // Each step east is away from the hero, and only the monster's track keeps it from stepping back.
  const auto goes_on = [](Scene& scene) {
    act(scene, 'a', 2);
    return scene['a'].position.x == 5;
  };
  EXPECT_THAT(odds_that(Scene("#A#a...#"), goes_on), roughly(7, 8));
}

TEST(Track, TheOnlyWayOutIsNeverShunned) {
  Scene scene("#A#a.#");
  act(scene, 'a', 6);
  EXPECT_TRUE(never(scene, [](Scene& trial) { return !moves(trial); }));
}

TEST(Track, ItHoldsFourSquaresAndAFrightWipesIt) {
  Scene scene("#A......a#", "hero.A.pack = ['war_horn']");
  scene.play("A wait", 5);
  EXPECT_EQ(scene['a'].as_monster().track, (std::vector<Point>{{4, 0}, {5, 0}, {6, 0}, {7, 0}}));
  scene.play("A use c");
  EXPECT_EQ(scene['a'].as_monster().track, (std::vector<Point>{{3, 0}}));
}

TEST(Trail, OutOfSightAMonsterWithEyesFollowsWhereTheHeroWalked) {
  const auto first_step = [](const std::string& traits) {
    Scene scene(R"(
      ########
      #.aA...#
      ######.#
      #......#
      ########)",
                "monster.a.traits = [" + traits + "]");
    scene['a'].conditions.helpless_turns = 99;
    for (const char* way : {"e", "e", "se", "sw", "w", "w", "w", "w"}) {
      scene.play(std::string("A move ") + way);
    }
    scene['a'].conditions.helpless_turns = 0;
    displace(scene.context(), scene['a'], {3, 1});
    act(scene);
    return scene['a'].position.x - 3;
  };
  EXPECT_EQ(first_step(""), 1);
  EXPECT_EQ(first_step("'eyeless'"), -1);
}

TEST(TrapMemory, AMonsterThatHasSprungATrapKeepsOffAllOfItsKind) {
  Scene scene("#A.^.^a#", "trap = 'rust_trap'");
  EXPECT_THAT(scene.tell("A wait"), HasSubstr("Brine gushes down over the creature!"));
  EXPECT_THAT(scene.tell("A wait", 20), Not(HasSubstr("Brine")));
  EXPECT_EQ(scene.map(), "#A.^a^.#\n");
}

TEST(TrapMemory, KnowingOneKindIsNoHelpWithAnother) {
  Scene scene("#A.^.^a#", "trap = 'rust_trap'");
  scene.level().traps.at({3, 0}).kind = &scene.world().content->traps.at("trap_door");
  EXPECT_THAT(scene.tell("A wait", 3), HasSubstr("drops through a trap door"));
}

TEST(TrapMemory, SomeKnowEveryKindFromBirthAndFearNoneThatCannotHarmThem) {
  EXPECT_TRUE(never(Scene("#A.^a#", "monster.a.traits = ['knows_traps']"), moves));
  Scene flier("#A.^a#", "monster.a.traits = ['knows_traps', 'flies']");
  EXPECT_TRUE(moves(flier));
}

TEST(TrapMemory, OneThatBlundersOntoAKnownTrapAvoidsItThreeTimesInFour) {
  const Scene scene("#A#^a#",
                    "monster.a = { traits = ['knows_traps'], conditions = ['confused'] }");
  // The monster may come to its senses first, one time in 50.
  EXPECT_THAT(odds_that(scene, does(Fact::avoided_trap)), roughly(3 * 49, 4 * 50));
}

TEST(Guessing, DisplacementDoesNotFoolAnAngryShopkeeper) {
  Scene scene("#..Aa+#", "monster.a.species = 'shopkeeper'");
  give_trait(scene['A'], Trait::displaced);
  scene['A'].stats.hp = scene['A'].stats.max_hp = 999;
  scene['a'].as_monster().attitude.grudges = {scene.id('A')};
  EXPECT_EQ(odds_that(scene, attacks), 1);
  scene['a'].as_monster().office.reset();
  EXPECT_LT(odds_that(scene, attacks), 0.9);
}

TEST(Guessing, HalfOfAllBlowsMissADisplacedMonster) {
  const Scene scene("#Aa#", "monster.a = { traits = ['displaced'], armour_class = 99, hp = 99 }");
  EXPECT_THAT(odds_that(scene, [](Scene& it) { return melee(it.context(), it['A'], it['a']); }),
              roughly(1, 2));
}

}  // namespace
}  // namespace warren::game
