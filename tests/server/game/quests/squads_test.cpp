// Groups of monsters with roles, and species that adapt to a level's danger.
#include <gmock/gmock.h>

#include "game/combat/damage.hpp"
#include "game/generation/levels.hpp"
#include "game/items/creation.hpp"
#include "game/items/piles.hpp"
#include "game/monsters/birth.hpp"
#include "game/monsters/revival.hpp"
#include "support/game/ground_scene.hpp"
#include "support/game/quest_worlds.hpp"

namespace warren::game {
namespace {

TEST(Squad, AShieldHalvesTheDamageToThoseBesideItWhileItIsAlert) {
  Scene scene("#Aabc.d#", R"(
    monster.b.traits = ['shields']
    monster.c.traits = ['shields'])");
  const auto damage_to = [&](char letter) {
    scene[letter].stats.hp = 10;
    deal_damage(scene.context(), {&scene['A']}, scene[letter], 8);
    return 10 - scene[letter].stats.hp;
  };
  EXPECT_EQ(damage_to('a'), 4);
  EXPECT_EQ(damage_to('b'), 8) << "shields do not cover each other";
  EXPECT_EQ(damage_to('d'), 8);
  scene['b'].conditions.helpless_turns = 3;
  EXPECT_EQ(damage_to('a'), 8);
}

TEST(Squad, AnArcherHangsBackOnlyWhileAnotherMonsterFights) {
  Scene scene("#aA...b#", "hero.A.hp = 900\nmonster.b.traits = ['keeps_distance']");
  scene.play("A wait", 6);
  EXPECT_EQ(scene['b'].position, (Point{6, 0}));
  scene.level().remove(scene.id('a'));
  scene.play("A wait", 6);
  EXPECT_EQ(scene['b'].position, (Point{3, 0}));
}

TEST(Squad, AHealerTendsTheMostHurtOfItsFriends) {
  Scene scene("#Aabc#", R"(
    hero.A.hp = 900
    monster.a.hp = 90
    monster.b.hp = 90
    monster.c = { traits = ['keeps_distance'], abilities = ['patch_up'] })");
  scene['a'].stats.hp = 10;
  scene['b'].stats.hp = 20;
  scene.play("A wait");
  EXPECT_GT(scene['a'].stats.hp, 10);
  EXPECT_EQ(scene['b'].stats.hp, 20);
}

TEST(Squad, WaitsOnEveryLevelAfterTheFirst) {
  const Species guard{.key = "guard", .name = "guard", .level = 1};
  const Species archer{.key = "archer", .name = "archer", .level = 1};
  const Region region{.layouts = {Layout::rooms}, .squads = {{&guard, &archer}}};
  const Quest quest{.stages = {{{&region}, {1, 2, 3, 4}}}};
  World world = quest_world(quest);
  for (const LevelId id : levels_of(quest)) {
    int waiting = 0;
    for (const auto& [who, monster] : level_at(world, id).creatures) {
      const bool is_member = &monster.species() == &guard || &monster.species() == &archer;
      if (is_member && !monster.conditions.asleep &&
          !level_at(world, id).squares[monster.position].secluded &&
          monster.as_monster().strategy.vigil == WakeCondition::until_seen)
        ++waiting;
    }
    EXPECT_EQ(waiting, id.depth == 1 ? 0 : 2) << "level " << id.depth;
  }
}

Species adapting_species() {
  Species species{.key = "native", .name = "native"};
  species.rank = 10;
  species.level = 6;
  species.hit_points = 40;
  species.experience = 100;
  species.attacks = {{Dice{2, 7}}};
  species.traits.insert(Trait::adapts);
  return species;
}

TEST(Native, IsAsDescribedAtItsRankAndInProportionElsewhere) {
  const Species species = adapting_species();
  const auto stats_at = [&](int danger) {
    Scene scene("#A#.#");
    scene.level().extra_danger = danger - 1;
    return spawn_monster(scene.world(), scene.level(), species, {3, 0}, scene.world().rng).stats;
  };
  const auto summary = [](const Stats& stats) {
    return std::tuple{stats.level, stats.max_hp, stats.experience};
  };
  EXPECT_EQ(summary(stats_at(10)), std::tuple(6, 40, 100));
  EXPECT_EQ(summary(stats_at(5)), std::tuple(3, 20, 25));
  EXPECT_EQ(summary(stats_at(20)), std::tuple(12, 80, 400));
  EXPECT_EQ(stats_at(10).attacks, species.attacks);
  EXPECT_LT(stats_at(5).attacks.at(0).damage.bonus, 0);
  EXPECT_GT(stats_at(20).attacks.at(0).damage.bonus, 0);
}

TEST(Native, RisesFromTheDeadNoStrongerThanItsLevelMakesIt) {
  const Species species = adapting_species();
  Scene scene("#A#.#");
  scene.level().extra_danger = 4;
  put_down(scene.level(), {3, 0}, make_corpse(scene.world(), species));
  revive_corpse(scene.context(), {3, 0});
  ASSERT_NE(scene.level().creature_at({3, 0}), nullptr);
  EXPECT_EQ(scene.level().creature_at({3, 0})->stats.max_hp, 20);
}

}  // namespace
}  // namespace warren::game
