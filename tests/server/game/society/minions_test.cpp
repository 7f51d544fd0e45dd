#include <fmt/core.h>
#include <gmock/gmock.h>

#include "content/loader.hpp"
#include "game/monsters/alignment.hpp"
#include "game/monsters/birth.hpp"
#include "support/game/odds.hpp"
#include "support/game/scene.hpp"

namespace warren::game {
namespace {

using testing::HasSubstr;
using testing::Not;

Creature& newest(Scene& scene) { return scene.level().creature(scene.level().chain.at(0)); }

Scene at_an_altar(std::string_view god, int virtue) {
  Scene scene("#A.#", fmt::format(R"(
    god = "{}"
    hero.A = {{ alignment = "lawful", under = "_", virtue = {} }})",
                                  god, virtue));
  scene['A'].as_hero().prayer_timeout = 0;
  return scene;
}

TEST(Minions, ThePrayerOfTheDamnedBringsAnAvengerWhoGoesForThemAlone) {
  Scene scene("#A.B#", "hero.A = { virtue = -10, hp = 999 }");
  EXPECT_THAT(scene.tell("A pray"), HasSubstr("The air splits"));
  EXPECT_EQ(scene.map(), "#A?B#\n");
  scene.play("A wait", 20);
  EXPECT_LT(scene['A'].stats.hp, 999);
  scene.play("A step-out");
  scene.play("B wait", 20);
  EXPECT_EQ(scene['B'].stats.hp, 12);
}

TEST(Minions, LesserSinnersAreOnlyIgnored) {
  EXPECT_THAT(Scene("#A.#", "hero.A.virtue = -9").tell("A pray"), Not(HasSubstr("splits")));
}

TEST(Minions, TheDevoutAtTheirOwnAltarSpendTheirVirtueOnAGuardian) {
  Scene scene = at_an_altar("lawful", 14);
  EXPECT_THAT(scene.tell("A pray"), HasSubstr("takes a liking to you"));
  EXPECT_TRUE(scene.view().has_at({2, 0}, MapObjectKind::pet));
  EXPECT_EQ(scene.view().status.virtue, 0);

  EXPECT_THAT(at_an_altar("lawful", 13).tell("A pray"), HasSubstr("no real need"));
  EXPECT_THAT(at_an_altar("chaotic", 14).tell("A pray"), HasSubstr("no real need"));
}

TEST(Minions, ATameOneNeverStarves) {
  Scene scene("#Aa#", "monster.a.owner = 'A'");
  scene['a'].as_monster().service = DivineService{};
  scene['a'].as_monster().pet->food = -745;
  EXPECT_EQ(scene.tell("A wait", 20), "");
  EXPECT_TRUE(scene.is_alive('a'));
}

TEST(Minions, OneIsAtPeaceWithItsGodsFollowersAndARenegadeWithEverybodyElse) {
  Scene scene("#Aa#", "hero.A.alignment = 'lawful'");
  for (const Alignment god : {Alignment::lawful, Alignment::neutral, Alignment::chaotic}) {
    for (const bool is_renegade : {false, true}) {
      scene['a'].as_monster().service = {.god = god, .is_renegade = is_renegade};
      set_initial_attitude(scene['a'], scene['A'], scene.world().rng);
      EXPECT_EQ(scene.view().has_at({2, 0}, MapObjectKind::peaceful),
                (god == Alignment::lawful) != is_renegade);
    }
  }
}

TEST(Minions, AThirdOfTheirKindAreBornToServeAndAThirdOfThoseAreRenegades) {
  Scene scene("#A.#");
  const Species& species = *species_with(content::built_in_content(), Trait::minion, 1);
  auto odds = odds_of([&](Rng& rng) -> std::string {
    spawn_monster(scene.world(), scene.level(), species, {2, 0}, rng);
    const auto service = scene.level().remove(newest(scene).id).as_monster().service;
    if (!service) return "free";
    return service->is_renegade ? "renegade" : "loyal";
  });
  EXPECT_THAT(odds["loyal"], about(2, 9));
  EXPECT_THAT(odds["renegade"], about(1, 9));
}

}  // namespace
}  // namespace warren::game
