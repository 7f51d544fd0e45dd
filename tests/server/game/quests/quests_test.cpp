// Quests and their regions: what each level holds, how a quest is won, and the warning before
// death.
#include "game/primitives/quests.hpp"

#include <set>

#include <gmock/gmock.h>

#include "game/generation/levels.hpp"
#include "game/items/pack.hpp"
#include "game/monsters/birth.hpp"
#include "support/game/ground_scene.hpp"
#include "support/game/quest_worlds.hpp"

namespace warren::game {
namespace {

int count_bosses(const Quest& quest) {
  World world = quest_world(quest);
  return static_cast<int>(std::ranges::count_if(
      levels_of(quest), [&](LevelId id) { return boss_of(level_at(world, id)) != nullptr; }));
}

TEST(Quest, TheShortOneHasThreeBossesAndNoWalkBack) {
  const Quest& quest = content::built_in_content().quests.at("short");
  EXPECT_THAT(quest.bottom_depth(), testing::AllOf(testing::Ge(8), testing::Le(10)));
  EXPECT_EQ(count_bosses(quest), 3);
  EXPECT_EQ(quest.goal, Goal::take_relic);
  World world = quest_world(quest);
  EXPECT_TRUE(has_relic(world, *boss_of(level_at(world, {quest.bottom_depth()}))));
}

TEST(Quest, TheClassicOneHas26LevelsAndIsTheDefault) {
  World world = create_world(content::built_in_content(), "w", seeds_from("1"));
  EXPECT_EQ(world.quest->key, "classic");
  EXPECT_EQ(world.quest->bottom_depth(), 26);
  EXPECT_EQ(count_bosses(*world.quest), 5);
  EXPECT_EQ(world.quest->goal, Goal::escape_with_relic);
}

TEST(Quest, EachStageKeepsToOneRegionAndEndsInItsBoss) {
  for (const auto& [key, quest] : content::built_in_content().quests) {
    World world = quest_world(quest);
    int depth = 0;
    for (const Stage& stage : quest.stages) {
      const Region* region = level_at(world, {depth + 1}).region;
      EXPECT_THAT(stage.regions, testing::Contains(region));
      for (const int& danger : stage.dangers) {
        const Level& level = level_at(world, {++depth});
        SCOPED_TRACE(fmt::format("{}, level {}", key, depth));
        EXPECT_EQ(level.region, region);
        EXPECT_EQ(level.danger(), danger);
        EXPECT_EQ(level.is_bottom, depth == quest.bottom_depth());
        const Creature* boss = boss_of(level);
        EXPECT_EQ(boss != nullptr ? &boss->species() : nullptr,
                  &danger == &stage.dangers.back() ? region->boss : nullptr);
      }
    }
  }
}

TEST(Quest, TheSeedChoosesAmongAStagesRegions) {
  const Region one;
  const Region other;
  const Quest quest{.stages = {{{&one, &other}, {1}}}};
  std::set<const Region*> chosen;
  for (int seed = 1; seed <= 20; ++seed)
    chosen.insert(plan_of(quest_world(quest, seed), {}).region);
  EXPECT_EQ(chosen.size(), 2U);
}

TEST(Quest, NoFallPassesALivingBoss) {
  const Quest& quest = content::built_in_content().quests.at("classic");
  const int boss_depth = static_cast<int>(quest.stages.front().dangers.size());
  World world = quest_world(quest);
  const Level& first = level_at(world, {1});
  EXPECT_EQ(level_towards(world, first, boss_depth + 1), LevelId{boss_depth});

  Level& lair = level_at(world, {boss_depth});
  EXPECT_EQ(level_towards(world, first, boss_depth + 1), LevelId{boss_depth});
  lair.remove(boss_of(lair)->id);
  EXPECT_EQ(level_towards(world, first, boss_depth + 1), LevelId{boss_depth + 1});
}

TEST(Quest, IsWonForTheWholePartyByTakingTheRelicIfThatIsItsGoal) {
  for (const Goal goal : {Goal::take_relic, Goal::escape_with_relic}) {
    const Quest quest{.goal = goal};
    Scene scene("#A#B#", "hero.A.floor = ['amulet_of_yendor']");
    scene.world().quest = &quest;
    scene.play("A pick-up");
    EXPECT_EQ(scene.world().won, goal == Goal::take_relic);
    EXPECT_EQ(scene.view('B').ending.kind == EndingKind::won, goal == Goal::take_relic);
  }
}

TEST(Quest, MultipliesExperience) {
  const Quest quest{.changes = {.experience_percent = 300}};
  Scene scene("#Aa#", "monster.a = { hp = 1, speed = 0, experience = 2 }");
  scene.world().quest = &quest;
  while (scene.is_alive('a')) scene.play("A fight e");
  EXPECT_EQ(scene['A'].stats.experience, 6);
}

// Each of the monster's three actions in a turn would kill the hero.
Scene deadly_scene(const Quest& quest, int hp) {
  Scene scene("#Aa#", R"(
    hero.A = { hp = 20, pack = ['potion_of_extra_healing'], level = 9 }
    monster.a = { level = 99, speed = 36, attacks = ['99d1'] })");
  scene.world().quest = &quest;
  scene['A'].stats.hp = hp;
  return scene;
}

TEST(Warning, NothingKillsAHeroWhoMovedWithOverHalfOfTheirHitPoints) {
  const Quest quest;
  Scene scene = deadly_scene(quest, 11);
  EXPECT_TRUE(has_fact(scene.play("A wait"), Fact::clung_to_life));
  EXPECT_TRUE(scene.is_alive('A'));
  scene.play("A wait");
  EXPECT_FALSE(scene.is_alive('A'));
}

TEST(Warning, CoversAHeroWhoseMoveHealedThem) {
  const Quest quest;
  Scene scene = deadly_scene(quest, 10);
  scene.play("A use c");
  EXPECT_TRUE(scene.is_alive('A'));
}

TEST(Warning, IsNotGivenAtHalfHealthOrUnderSuddenDeath) {
  const Quest usual;
  const Quest sudden{.changes = {.has_sudden_death = true}};
  for (Scene scene : {deadly_scene(usual, 10), deadly_scene(sudden, 20)}) {
    scene.play("A wait");
    EXPECT_FALSE(scene.is_alive('A'));
  }
}

TEST(Region, IsNamedWithItsRuleToAHeroWhoEntersIt) {
  const Region region{.name = "the Test", .rule = "It is small."};
  Scene scene("#A#", "hero.A.under = '>'");
  level_at(scene.world(), {2}).region = &region;
  EXPECT_THAT(scene.tell("A down"), testing::HasSubstr("You enter the Test. It is small."));
  EXPECT_EQ(scene.view().status.region.rule, "It is small.");
}

TEST(Region, GivesItsTraitsToNewMonstersAndToHeroesWhileTheyStay) {
  const Quest quest;
  Region region;
  region.changes.hero_traits.insert(Trait::stealthy);
  region.changes.monster_traits.insert(Trait::swims);
  Scene scene("#A#.#", "hero.A.under = '>'");
  World& world = scene.world();
  world.quest = &quest;
  scene.level().region = &region;
  EXPECT_TRUE(
      spawn_monster(world, scene.level(), world.content->species.at("kobold"), {3, 0}, world.rng)
          .has(Trait::swims));
  scene.play("A wait", 3);
  EXPECT_TRUE(scene['A'].has(Trait::stealthy));
  scene.play("A down");
  scene.play("A wait", 2);
  EXPECT_FALSE(scene['A'].has(Trait::stealthy));
}

TEST(Region, ChangesTheRateOfHealing) {
  const Quest quest;
  const auto healed_at = [&](int percent) {
    const Region region{.changes = {.healing_percent = percent}};
    Scene scene("#A#", "hero.A.hp = 90");
    scene.world().quest = &quest;
    scene.level().region = &region;
    scene['A'].stats.hp = 1;
    scene.play("A wait", 60);
    return scene['A'].stats.hp - 1;
  };
  EXPECT_EQ(healed_at(0), 0);
  EXPECT_EQ(healed_at(100), 3);
  EXPECT_EQ(healed_at(200), 6);
}

TEST(Region, AnnouncesItsEventOnlyToAHeroWhoStandsStill) {
  const Region region{.event = &content::built_in_content().hazards.at("rockfall"),
                      .turns_per_event = 1};
  Scene scene("#A......#", "hero.A.hp = 90");
  scene.level().region = &region;
  scene.play("A move e", 3);
  EXPECT_TRUE(scene.level().hazards.empty());
  scene.play("A wait");
  EXPECT_EQ(hazard_key(scene, scene['A'].position), "rockfall");
  EXPECT_TRUE(is_unhurt(scene['A']));
  scene.play("A wait");
  EXPECT_FALSE(is_unhurt(scene['A']));
}

TEST(Region, EachHasItsOwnGroundAndNatives) {
  const Quest& quest = content::built_in_content().quests.at("classic");
  std::map<const Region*, std::set<const TerrainKind*>> grounds;
  std::map<const Region*, int> natives;
  for (int seed = 1; seed <= 4; ++seed) {
    World world = quest_world(quest, seed);
    for (const LevelId id : levels_of(quest)) {
      const Level& level = level_at(world, id);
      for (const Square& square : level.squares.values()) grounds[level.region].insert(square.kind);
      for (const auto& [who, monster] : level.creatures)
        natives[level.region] +=
            static_cast<int>(std::ranges::count(level.region->natives, &monster.species()));
    }
  }
  for (const auto& [region, kinds] : grounds) {
    EXPECT_EQ(natives[region] > 0, !region->natives.empty()) << region->key;
    for (const Patches& patches : region->patches) {
      EXPECT_TRUE(patches.ground->is_plain || kinds.contains(patches.ground))
          << region->key << " has no " << patches.ground->key;
    }
  }
}

}  // namespace
}  // namespace warren::game
