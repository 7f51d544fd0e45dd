// The powers of Rogue's 26 monsters. Each monster is given a level at which it never misses.
#include <gmock/gmock.h>

#include "content/loader.hpp"
#include "game/combat/damage.hpp"
#include "game/creatures/conditions.hpp"
#include "game/items/creation.hpp"
#include "game/items/piles.hpp"
#include "support/game/monster_trials.hpp"

namespace warren::game {
namespace {

using testing::HasSubstr;

Scene meeting(const std::string& species, std::string_view map = "#Aa#",
              const std::string& hero = "") {
  return Scene(
      map, "[monster.a]\nlevel = 30\nspecies = '" + species + "'\n[hero.A]\nhp = 9999\n" + hero);
}

TEST(Classics, AllAreThereUnderTheirLettersAndTheMeanOnesAreMean) {
  const std::vector<std::string> keys{"giant_ant",   "bat",          "centaur",
                                      "dragon",      "floating_eye", "violet_fungi",
                                      "gnome",       "hobgoblin",    "invisible_stalker",
                                      "jackal",      "kobold",       "leprechaun",
                                      "mimic",       "nymph",        "orc",
                                      "purple_worm", "quasit",       "rust_monster",
                                      "snake",       "troll",        "umber_hulk",
                                      "vampire",     "wraith",       "xorn",
                                      "yeti",        "zombie"};
  std::map<std::string, std::string> letters;
  for (const std::string& key : keys) {
    const Species& species = content::built_in_content().species.at(key);
    letters["all"] += species.glyph;
    if (species.traits.contains(Trait::mean)) letters["mean"] += species.glyph;
    if (species.traits.contains(Trait::never_wanders)) letters["resident"] += species.glyph;
  }
  EXPECT_EQ(letters["all"], "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
  EXPECT_EQ(letters["mean"], "AFHJKQRSTUVXZ");
  EXPECT_EQ(letters["resident"], "DEFLMNPT");
}

TEST(Classics, EachMakesAllOfItsAttacksInOneAction) {
  const std::map<std::string, int> counts{{"centaur", 2}, {"dragon", 3},       {"purple_worm", 2},
                                          {"quasit", 3},  {"rust_monster", 2}, {"troll", 3},
                                          {"xorn", 4},    {"yeti", 2},         {"zombie", 1}};
  for (const auto& [species, count] : counts) {
    Scene scene = meeting(species);
    EXPECT_EQ(events_of<Attacked>(act(scene)).size(), count) << species;
  }
}

TEST(Classics, AGiantAntTakesAPointOfStrengthUnlessTheHeroSaves) {
  EXPECT_THAT(odds_that(meeting("giant_ant"),
                        [](Scene& scene) {
                          act(scene);
                          return scene['A'].stats.strength.whole == 15;
                        }),
              roughly(13, 20));
}

TEST(Classics, HalfOfABatsStepsAreRandomAndAFifthOfAStalkers) {
  const auto backs_off = [](Scene& scene) {
    act(scene);
    return scene['a'].position.x == 5;
  };
  // Half of the random steps lead away.
  EXPECT_THAT(odds_that(meeting("bat", "#A..a.#"), backs_off), roughly(1, 4));
  EXPECT_THAT(odds_that(meeting("invisible_stalker", "#A..a.#"), backs_off), roughly(1, 10));
  EXPECT_TRUE(never(meeting("jackal", "#A..a.#"), backs_off));
}

TEST(Classics, AStalkerIsKnownOnlyByItsBlows) {
  Scene scene = meeting("invisible_stalker");
  EXPECT_EQ(shown_at(scene, {2, 0}).name, "");
  EXPECT_EQ(watch(scene), "Something hits you.");
  EXPECT_EQ(shown_at(scene, {2, 0}).name, "unseen foe");
}

TEST(Classics, ADragonTurnsAsideForGoldAndHasNoBreath) {
  Scene scene = meeting("dragon", "#A.....a.#");
  put_down(scene.level(), {8, 0}, make_gold(scene.world(), 50));
  EXPECT_THAT(scene.told('A', act(scene, 'a', 2)), HasSubstr("The dragon picks up"));
  EXPECT_TRUE(never(meeting("dragon", "#A.....a#"), does(Fact::breathed)));
}

TEST(Classics, AFloatingEyeFreezesASightedHeroForTwoOrThreeTurns) {
  const auto frozen_turns = [](Scene& scene) {
    act(scene);
    return scene['A'].conditions.helpless_turns;
  };
  Scene scene = meeting("floating_eye");
  EXPECT_THAT(replay(scene, frozen_turns, 50),
              testing::ElementsAre(testing::Key(2), testing::Key(3)));
  start_condition(scene.context(), scene['A'], Trait::blind, 99);
  EXPECT_EQ(frozen_turns(scene), 0);
}

TEST(Classics, VioletFungiNeverMoveAndEachMissCostsAsMuchAsTheyHaveHit) {
  EXPECT_TRUE(never(meeting("violet_fungi", "#A.a#"), moves));
  Scene scene = meeting("violet_fungi");
  act(scene, 'a', 3);
  EXPECT_EQ(scene.view().status.condition, "Held");
  EXPECT_EQ(scene['A'].stats.hp, 9999);
  scene['A'].as_hero().protection = 99;
  EXPECT_THAT(watch(scene), HasSubstr("tightens its grip"));
  EXPECT_EQ(scene['A'].stats.hp, 9999 - 3);
}

TEST(Classics, ALeprechaunTakesGoldVanishesAndDropsItAtDeath) {
  Scene scene = meeting("leprechaun", "#Aa#.#", "gold = 1000");
  EXPECT_THAT(watch(scene), HasSubstr("gold from you!"));
  EXPECT_EQ(scene.map(), "#A.#a#\n");
  EXPECT_LT(scene['A'].gold, 1000);
  kill_outright(scene.context(), {}, scene['a']);
  EXPECT_EQ(scene.level().piles.at({4, 0}).back().count, 1000 - scene['A'].gold);
}

TEST(Classics, AMimicPosesAsSomethingElse) {
  Scene scene("#A.a#", "monster.a = { species = 'mimic', hidden = true }");
  EXPECT_NE(shown_at(scene, {3, 0}).name, "mimic");
}

TEST(Classics, ANymphTakesOneMagicItemThatIsNotInUseAndVanishes) {
  Scene scene = meeting("nymph", "#Aa#.#", "pack = ['plum', 'potion_of_healing']");
  EXPECT_THAT(watch(scene), HasSubstr("The nymph snatches"));
  EXPECT_EQ(scene.pack(), "c a plum");
  EXPECT_EQ(scene.map(), "#A.#a#\n");
  EXPECT_TRUE(never(meeting("nymph", "#Aa#.#", "pack = ['plum']"), does(Fact::stole)));
}

TEST(Classics, ARustMonsterWorsensArmourByOneARoundAsFarAsClassNine) {
  Scene scene = meeting("rust_monster");
  act(scene);
  EXPECT_EQ(scene.view().status.armour_class, 7);
  act(scene, 'a', 10);
  EXPECT_EQ(scene.view().status.armour_class, 9);
  EXPECT_EQ(scene['A'].stats.hp, 9999);
}

TEST(Classics, TrollsAndVampiresRegenerate) {
  for (const char* species : {"troll", "vampire", "yeti"}) {
    Scene scene = meeting(species, "#A#a#");
    scene['a'].stats.hp = 1;
    scene.play("A wait", 5);
    EXPECT_EQ(scene['a'].stats.hp, species == std::string("yeti") ? 1 : 6) << species;
  }
}

TEST(Classics, TheFirstSightOfAnUmberHulkConfusesFor20To39TurnsUnlessTheHeroSaves) {
  auto turns = replay(meeting("umber_hulk", "#A..a#"), [](Scene& scene) {
    act(scene);
    return scene['A'].conditions.turns_left[Trait::confused];
  });
  EXPECT_THAT(turns[0], roughly(4, 20));
  EXPECT_EQ(turns.upper_bound(0)->first, 20);
  EXPECT_EQ(turns.rbegin()->first, 39);
}

TEST(Classics, AWraithDrainsALevel15HitsIn100AndKillsAHeroWithNoExperience) {
  EXPECT_THAT(odds_that(meeting("wraith", "#Aa#", "level = 5"),
                        [](Scene& scene) {
                          act(scene);
                          return scene['A'].stats.level == 4 && scene['A'].stats.max_hp < 9999;
                        }),
              roughly(15, 100));
  EXPECT_FALSE(never(meeting("wraith"), [](Scene& scene) {
    act(scene);
    return scene['A'].is_dead();
  }));
}

}  // namespace
}  // namespace warren::game
