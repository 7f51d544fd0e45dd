// Doors, secrets, water, fountains and writing in the dust.
#include <set>

#include <gmock/gmock.h>

#include "content/loader.hpp"
#include "support/game/odds.hpp"
#include "support/game/scene.hpp"

namespace warren::game {
namespace {

using testing::HasSubstr;

TEST(Doors, ALockIsFoundOutByTryingAndForcedNoisily) {
  Scene scene("#A=.#a#", "monster.a.asleep = true");
  EXPECT_EQ(scene.view().terrain({2, 0}), Terrain::closed_door);
  scene.play("A move e");
  EXPECT_EQ(scene.view().terrain({2, 0}), Terrain::locked_door);
  EXPECT_TRUE(scene['a'].conditions.asleep);
  while (scene.level().terrain({2, 0}) == Terrain::locked_door) scene.play("A move e");
  EXPECT_EQ(scene.level().terrain({2, 0}), Terrain::doorway);
  EXPECT_FALSE(scene['a'].conditions.asleep);
}

TEST(Doors, ALockKeepsOutEvenAMonsterThatOpensDoors) {
  Scene scene("#A=a#", "monster.a.species = 'orc'");
  scene.play("A wait", 5);
  EXPECT_EQ(scene.map(), "#A+a#\n");
}

TEST(Doors, OneIsClosedUnlessSomethingIsInIt) {
  Scene scene("#A'#", "hero.A.pack = ['dagger']");
  EXPECT_EQ(scene.refusal("A close w"), Refusal::no_open_door);
  scene.play("A close e");
  EXPECT_EQ(scene.map(), "#A+#\n");
  scene.play("A move e");
  scene.play("A throw c e");
  EXPECT_THAT(scene.tell("A close e"), HasSubstr("in the way"));
}

TEST(Searching, ItFindsEachSecretBesideTheHeroOneTimeInThree) {
  Scene scene("%A^^");
  EXPECT_EQ(scene.refusal("A move w"), Refusal::blocked);
  const auto odds = odds_of([&](Rng&) {
    scene.level().squares.set({0, 0}, {.terrain = Terrain::vertical_wall, .hides_door = true});
    scene.play("A search");
    return scene.level().terrain({0, 0}) == Terrain::closed_door;
  });
  EXPECT_THAT(odds.at(true), about(1, 3));
  EXPECT_TRUE(scene.level().traps.at({2, 0}).known);
  EXPECT_FALSE(scene.level().traps.at({3, 0}).known);
}

TEST(Water, ItStopsWalkersButNotSwimmers) {
  Scene scene("#a}}A}}b#", "hero.A.hp = 99\nmonster.b.species = 'snake'");
  EXPECT_EQ(scene.refusal("A move e"), Refusal::deep_water);
  scene.play("A wait", 3);
  EXPECT_EQ(scene.map(), "#a}}Ab}.#\n");
}

TEST(Water, NobodyIsSwappedIntoItOrLeftOverIt) {
  Scene scene("#A}B#", "hero.A.pack = ['potion_of_levitation']");
  scene.play("A use c");
  scene.play("A move e");
  EXPECT_EQ(scene.refusal("A move e"), Refusal::cannot_swap);
  EXPECT_THAT(scene.tell("A wait", 50), HasSubstr("scramble ashore"));
  EXPECT_EQ(scene.map(), "#A}B#\n");
}

TEST(Fountains, EveryDraughtTurnsUpAndOneDrinkInThreeIsTheLast) {
  std::set<std::string> tastes;
  int dried = 0;
  for (int seed = 0; seed < 300; ++seed) {
    Scene scene("#A.#", "hero.A = { under = '{', hp = 999 }", seed);
    tastes.insert(events_of<PhraseOccurred>(scene.play("A drink")).at(0).phrase);
    dried += scene.refusal("A drink") == Refusal::no_fountain ? 1 : 0;
  }
  EXPECT_EQ(tastes.size(), content::built_in_content().fountain_effects.size());
  EXPECT_NEAR(dried, 100, 30);
}

TEST(Elbereth, ItIsSmudgedOneTimeInFour) {
  Scene scene("#A#");
  const auto odds = odds_of([&](Rng&) {
    scene.play("A engrave Elbereth");
    return scene.level().engravings.at({1, 0}) == "Elbereth";
  });
  EXPECT_THAT(odds.at(false), about(1, 4));
}

Scene warded_against(const std::string& species) {
  Scene scene("#Aa#",
              "hero.A.hp = 99\nmonster.a = { hp = 99, level = 30, attacks = ['1d1'], species = '" +
                  species + "' }");
  scene.level().engravings[{1, 0}] = "elbereth";
  return scene;
}

TEST(Elbereth, ItScaresAllButTheFearlessAndTheBlind) {
  Scene heeded = warded_against("orc");
  heeded.play("A wait");
  EXPECT_TRUE(heeded['a'].has(Trait::fleeing));
  EXPECT_EQ(heeded['A'].stats.hp, 99);

  Scene fearless = warded_against("bailiff");
  Scene blind = warded_against("orc");
  blind['a'].conditions.turns_left[Trait::blind] = permanent;
  for (Scene* scene : {&fearless, &blind}) {
    scene->play("A wait", 20);
    EXPECT_LT((*scene)['A'].stats.hp, 90);
  }
}

TEST(Elbereth, AttackingFromItWipesItOut) {
  Scene scene = warded_against("orc");
  EXPECT_THAT(scene.tell("A move e"), HasSubstr("scuffed away"));
  EXPECT_EQ(scene['A'].stats.hp, 98);
}

}  // namespace
}  // namespace warren::game
