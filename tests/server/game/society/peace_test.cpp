#include <fmt/core.h>
#include <gmock/gmock.h>

#include "game/monsters/alignment.hpp"
#include "support/game/odds.hpp"
#include "support/game/scene.hpp"

namespace warren::game {
namespace {

using testing::HasSubstr;
using testing::Not;

double share_born_peaceful(Temperament nature, std::optional<int> alignment, int virtue = 10) {
  Scene scene("#Aa#", fmt::format("hero.A = {{ alignment = 'lawful', virtue = {} }}", virtue));
  const Species species{.nature = nature, .alignment = alignment};
  Creature& monster = scene['a'];
  const Creature& hero = scene['A'];
  monster.as_monster().species = &species;
  return odds_of([&](Rng& rng) {
    set_initial_attitude(monster, hero, rng);
    return monster.is_hostile_to(hero);
  })[false];
}

bool is_shown_at_peace(Scene& scene, char monster, char hero) {
  return scene.view(hero).has_at(scene[monster].position, MapObjectKind::peaceful);
}

TEST(Peace, OneOfTheHerosSideIsBornPeacefulByItsZealAndTheHerosVirtue) {
  EXPECT_THAT(share_born_peaceful(Temperament::aligned, 4, 10), about(25 * 5, 26 * 6));
  EXPECT_THAT(share_born_peaceful(Temperament::aligned, 1, -14), about(1 * 2, 2 * 3));
  EXPECT_EQ(share_born_peaceful(Temperament::aligned, 4, -50), 0);
}

TEST(Peace, OneNotOfTheHerosSideGoesByItsTemperament) {
  EXPECT_EQ(share_born_peaceful(Temperament::aligned, -4), 0);
  EXPECT_EQ(share_born_peaceful(Temperament::aligned, std::nullopt), 0);
  EXPECT_EQ(share_born_peaceful(Temperament::hostile, 4), 0);
  EXPECT_NEAR(share_born_peaceful(Temperament::peaceful, -4, -50), 1, 1e-6);
}

TEST(Peace, APeacefulMonsterWandersAndHarmsNobody) {
  Scene scene("#Aa....#", "monster.a = { peaceful = true, level = 30 }");
  EXPECT_TRUE(is_shown_at_peace(scene, 'a', 'A'));
  int farthest = 0;
  for (int turn = 0; turn < 60; ++turn) {
    EXPECT_EQ(scene.tell("A wait"), "");
    farthest = std::max(farthest, scene['a'].position.x);
  }
  EXPECT_EQ(farthest, 6);
}

TEST(Peace, WalkingIntoOneTradesPlaces) {
  Scene scene("#Aa#", "monster.a.peaceful = true");
  EXPECT_THAT(scene.tell("A move e"), HasSubstr("You trade places"));
  EXPECT_EQ(scene.map(), "#aA#\n");
}

TEST(Peace, OneThatSleepsOrIsRootedOrTrappedDoesNotMakeWay) {
  for (const auto& [state, refusal] : {std::pair{"asleep = true", Refusal::in_the_way},
                                       {"traits = ['stationary']", Refusal::in_the_way},
                                       {"conditions = ['trapped']", Refusal::cannot_swap}}) {
    Scene scene("#Aa#", fmt::format("monster.a = {{ peaceful = true, {} }}", state));
    EXPECT_EQ(scene.refusal("A move e"), refusal) << state;
  }
}

TEST(Peace, NoneIsTradedIntoWater) {
  Scene scene("#Aa#", R"(
    hero.A.under = "}"
    monster.a.peaceful = true)");
  EXPECT_EQ(scene.refusal("A move e"), Refusal::cannot_swap);
}

TEST(Peace, OneThatIsAttackedTurnsOnTheOffenderAlone) {
  Scene scene("#AaB#", "hero.A.hp = 99\nmonster.a = { peaceful = true, level = 30, hp = 99 }");
  EXPECT_THAT(scene.tell("A fight e"), HasSubstr("turns on you!"));
  scene.play("A wait", 3);
  scene.play("B wait", 3);
  EXPECT_EQ(scene['A'].stats.hp, 95);
  EXPECT_EQ(scene['B'].stats.hp, scene['B'].stats.max_hp);
  EXPECT_FALSE(is_shown_at_peace(scene, 'a', 'A'));
  EXPECT_TRUE(is_shown_at_peace(scene, 'a', 'B'));

  scene.play("A step-out");
  EXPECT_THAT(scene.tell("B wait", 5), Not(HasSubstr("hits")));
}

TEST(Peace, AMissileOrAWandProvokesToo) {
  for (const auto* attack : {"A throw c e", "A aim d e"}) {
    Scene scene("#A..a#", R"(
      hero.A.pack = ["dagger", "wand_of_slow_monster"]
      monster.a = { peaceful = true, hp = 99 })");
    EXPECT_THAT(scene.tell(attack), HasSubstr("turns on you!")) << attack;
  }
}

TEST(Peace, TheHumanoidsWhoSeeItTurnOnTheOffenderToo) {
  Scene scene(R"(
    ##########
    #Aa.b.B#g#
    #c.def.###
    ##########)",
              R"(
    monster.a = { peaceful = true, speed = 0, hp = 99 }
    monster.b = { peaceful = true, speed = 0, traits = ["humanoid"] }
    monster.c = { peaceful = true, speed = 0 }
    monster.d = { peaceful = true, speed = 0, traits = ["humanoid"], asleep = true }
    monster.e = { peaceful = true, speed = 0, traits = ["humanoid"], conditions = ["blind"] }
    monster.f = { owner = "B", speed = 0, traits = ["humanoid"] }
    monster.g = { peaceful = true, speed = 0, traits = ["humanoid"] })");
  scene.play("A fight e");
  std::string turned;
  for (const char letter : std::string_view("abcdefg")) {
    if (scene[letter].is_hostile_to(scene['A'])) turned += letter;
    EXPECT_FALSE(scene[letter].is_hostile_to(scene['B']));
  }
  EXPECT_EQ(turned, "ab");
}

TEST(Peace, AKeeperOrAPriestIsNoWitness) {
  for (const auto* official : {"shopkeeper", "temple_priest"}) {
    Scene scene("#Aa.b#", fmt::format(R"(
      monster.a = {{ peaceful = true, hp = 99 }}
      monster.b.species = "{}")",
                                      official));
    scene.play("A fight e");
    EXPECT_TRUE(is_shown_at_peace(scene, 'b', 'A')) << official;
  }
}

TEST(Peace, APetLeavesThePeacefulAloneUntilTheyTurnOnItsOwner) {
  Scene scene("#Aab#", R"(
    hero.A.hp = 99
    monster.a = { peaceful = true, hp = 99 }
    monster.b = { owner = "A", level = 30, hp = 99 })");
  EXPECT_EQ(scene.tell("A wait", 5), "");
  scene.play("A fight e");
  const int hp = scene['a'].stats.hp;
  scene.play("A wait", 3);
  EXPECT_LT(scene['a'].stats.hp, hp);
}

TEST(Peace, OnlyThePeacefulAnswerWhenSpokenTo) {
  EXPECT_THAT(Scene("#A.a#", "monster.a.peaceful = true").tell("A talk"),
              HasSubstr("has nothing to say to you."));
  EXPECT_THAT(Scene("#A.a#").tell("A talk"), HasSubstr("Nobody answers."));
}

}  // namespace
}  // namespace warren::game
