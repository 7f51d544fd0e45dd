// Each kind of trap, sprung by a hero and by a monster.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "content/loader.hpp"
#include "game/creatures/stepping.hpp"
#include "game/primitives/equipment.hpp"
#include "support/game/scene.hpp"

namespace warren::game {
namespace {

using Claim = std::function<bool(Scene&, const Creature& victim)>;

bool is_hurt(Scene& /*scene*/, const Creature& victim) { return victim.stats.hp < 500; }
bool is_leaving(Scene& scene, const Creature& victim) {
  return scene.level().is_leaving(victim.id);
}
bool is_caught(Scene& /*scene*/, const Creature& victim) { return victim.has(Trait::trapped); }
bool is_hurt_and_caught(Scene& scene, const Creature& victim) {
  return is_hurt(scene, victim) && is_caught(scene, victim);
}

const std::map<std::string, Claim> claims{
    {"trap_door", is_leaving},
    {"level_teleporter", is_leaving},
    {"bear_trap", is_hurt_and_caught},
    {"pit", is_hurt_and_caught},
    {"spiked_pit", is_hurt_and_caught},
    {"web", is_caught},
    {"arrow_trap", is_hurt},
    {"fire_trap", is_hurt},
    {"dart_trap",
     [](auto&, auto& it) { return it.stats.strength.whole == 15 || it.stats.hp < 496; }},
    {"sleeping_gas_trap", [](auto&, auto& it) { return it.is_helpless(); }},
    {"teleport_trap",
     [](auto&, auto& it) {
       return it.position != Point{2, 0};
     }},
    {"vault_teleporter",
     [](auto&, auto& it) {
       return it.position == Point{5, 1};
     }},
    {"rust_trap", [](auto&, auto& it) { return armour_class(it) == 7; }},
    {"alarm_trap", [](Scene& scene, auto&) { return !scene['b'].conditions.asleep; }},
    {"rockfall_trap",
     [](auto& scene, auto& it) { return is_hurt(scene, it) && it.has(Trait::stunned); }},
    {"summoning_circle", [](Scene& scene, auto&) { return scene.level().chain.size() == 4; }},
};

bool comes_true(const std::string& trap, char victim, char symbol) {
  for (int seed = 0; seed < 10; ++seed) {
    Scene scene(fmt::format("#A{}a#b#\n#...#$#", symbol),
                fmt::format(R"(
      trap = "{}"
      hero.A.hp = 500
      monster.a = {{ hp = 500, pack = ["+1 ring_mail"] }}
      monster.b.asleep = true)",
                            trap),
                seed);
    scene['a'].pack[0].in_use = true;
    step_to(scene.context(), scene[victim], {2, 0});
    if (claims.at(trap)(scene, scene[victim])) return true;
  }
  return false;
}

TEST(Traps, EveryKindWorksOnHeroesAndMonstersAlike) {
  EXPECT_GE(content::built_in_content().traps.size(), 12U);
  for (const auto& [key, kind] : content::built_in_content().traps) {
    for (const char victim : {'A', 'a'}) {
      EXPECT_TRUE(comes_true(key, victim, '^')) << key << " on " << victim;
      EXPECT_FALSE(comes_true(key, victim, '.')) << key << " on " << victim;
    }
  }
}

TEST(Traps, ACaughtHeroLosesThreeStepsButCanStillFight) {
  Scene scene("#A^..#\n#.a###",
              "trap = 'bear_trap'\nmonster.a = { speed = 0, hp = 99, armour_class = 99 }");
  scene.play("A move e");
  EXPECT_THAT(scene.tell("A move s"), testing::StartsWith("You hit"));
  scene.play("A move e", 2);
  EXPECT_EQ(scene['A'].position.x, 2);
  scene.play("A move e");
  EXPECT_EQ(scene['A'].position.x, 3);
}

TEST(Traps, ALevelTeleporterNeverLiftsTheRelic) {
  for (int seed = 0; seed < 20; ++seed) {
    Scene scene(
        "#A#",
        "hero.A = { under = '>', pack = ['amulet_of_yendor', 'cursed scroll_of_teleportation'] }",
        seed);
    scene.play("A down");
    scene.play("A use d");
    EXPECT_THAT(scene['A'].level_id.depth, testing::AllOf(testing::Ge(2), testing::Le(5)));
  }
}

TEST(Traps, ATrapBesideAHoleIsNoWayPastIt) {
  Scene scene("#.A..#", "hero.A.pack = ['trappers_kit', 'wand_of_digging']");
  for (const char* line : {"A use c", "A move e", "A use d"}) scene.play(line);
  EXPECT_FALSE(scene.level().traps.contains({3, 0}));
}

TEST(Traps, OneThatIsSpentUnseenStaysOnTheMapUntilItIsSeen) {
  Scene scene("#A+^a#", "trap = 'web'");
  scene.level().traps.at({3, 0}).known = true;
  scene.play("A wait");
  EXPECT_EQ(scene.view().things.at({3, 0}).name, "web");
  scene.play("A move e");
  EXPECT_FALSE(scene.view().things.at({3, 0}).on_trap);
}

TEST(Traps, AHoleThatIsDugStaysOnlyWhereItCutsNothingOff) {
  for (const bool is_a_room : {true, false}) {
    Scene scene(is_a_room ? ".A.\n..." : ".A.", "hero.A.pack = ['wand_of_digging']");
    scene.play("A use c");
    EXPECT_EQ(scene['A'].level_id.depth, 2);
    EXPECT_EQ(scene.level().traps.contains({1, 0}), is_a_room);
  }
}

}  // namespace
}  // namespace warren::game
