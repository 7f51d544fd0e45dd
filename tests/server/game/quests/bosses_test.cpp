// Announced blows, phases, and the ways in which a boss differs from other monsters.
#include <deque>

#include <gmock/gmock.h>

#include "content/ability_reading.hpp"
#include "game/effects/apply.hpp"
#include "game/generation/levels.hpp"
#include "game/primitives/quests.hpp"
#include "game/view/view_builder.hpp"
#include "support/game/ground_scene.hpp"
#include "support/game/quest_worlds.hpp"

namespace warren::game {
namespace {

constexpr std::string_view boss_slam = R"(
  [ability.slam]
  name = 'Slam'
  reach = 'square'
  radius = 1
  leaves = 'heavy_blow'
  cooldown = 9)";

constexpr std::string_view boss_call = R"(
  [ability.call]
  name = 'Call'
  when = 'phase'
  below = 50
  calls = '2 root_grub')";

constexpr std::string_view boss_arena = R"(
  ###########
  #.........#
  #.A.....a.#
  #.........#
  ###########)";

constexpr std::string_view boss_arena_for_two = R"(
  #############
  #...........#
  #.A...a...B.#
  #...........#
  #############)";

// The monster `a` is a boss that never moves, with the abilities of some [ability] tables.
Scene boss_scene(std::string_view map, std::string_view abilities, std::string_view tables = "",
                 int seed = 1) {
  static std::deque<Species> all_species;
  Scene scene = ground_scene(
      map,
      fmt::format(
          "monster.a = {{ hp = 100, attacks = ['0d0'], traits = ['boss', 'stationary'] }}\n{}",
          tables),
      seed);
  Species& species = all_species.emplace_back(scene['a'].species());
  const toml::Table root(toml::SourceFile{"boss", std::string(abilities)});
  for (const toml::Table& table : root.tables("ability"))
    species.powers.push_back(content::read_ability(table, content::built_in_content()));
  scene['a'].as_monster().species = &species;
  return scene;
}

// Returns the steps that a hero's own view shows to be open and harmless.
std::vector<Direction> escapes_of(const World& world, CreatureId hero) {
  const View view = view_of(world, hero);
  std::vector<Direction> ways;
  for (const Direction way : all_directions) {
    const Point square = view.self().value() + way;
    const bool is_vacant =
        view.thing_at(square) == nullptr || view.has_at(square, MapObjectKind::item);
    if (is_ground(view.terrain(square)) && is_vacant && !view.is_harmful(square) &&
        !check(world, Act{hero, Move{way}}))
      ways.push_back(way);
  }
  return ways;
}

TEST(AnnouncedBlow, LeavesOneStepToSafetyAndFallsAfterOneMove) {
  for (int seed = 1; seed <= 8; ++seed) {
    Scene scene = boss_scene(boss_arena, boss_slam, "", seed);
    EXPECT_FALSE(events_of<Alarmed>(scene.play("A wait")).empty());
    EXPECT_EQ(scene.level().hazards.size(), 8U);
    EXPECT_TRUE(is_unhurt(scene['A']));
    const std::vector<Direction> escapes = escapes_of(scene.world(), scene.id('A'));
    ASSERT_EQ(escapes.size(), 1U);

    Scene lingering = scene;
    execute(scene.world(), Act{scene.id('A'), Move{escapes.front()}});
    lingering.play("A wait");
    EXPECT_TRUE(is_unhurt(scene['A']));
    EXPECT_FALSE(is_unhurt(lingering['A']));
    EXPECT_TRUE(scene.level().hazards.empty());
  }
}

TEST(AnnouncedBlow, DoesNotMarkAHeroWhoCannotStep) {
  Scene cornered = boss_scene("#Aa#", boss_slam);
  cornered.play("A wait");
  EXPECT_EQ(ground_of(cornered), picture("#.x#"));

  Scene trapped = boss_scene(boss_arena, boss_slam);
  trapped['A'].conditions.turns_left[Trait::trapped] = 9;
  trapped.play("A wait");
  EXPECT_EQ(trapped.level().hazards.size(), 8U);
  EXPECT_EQ(hazard_key(trapped, {2, 2}), "");
}

TEST(AnnouncedBlow, SparesAHeroWhoseEscapeIsTakenAway) {
  Scene scene = boss_scene(boss_arena, boss_slam);
  scene.play("A wait");
  scene.level().set_terrain(Point{2, 2} + escapes_of(scene.world(), scene.id('A')).at(0),
                            Terrain::lava);
  scene.play("A wait");
  EXPECT_TRUE(scene.level().hazards.empty());
  EXPECT_TRUE(is_unhurt(scene['A']));
}

// Their view shows the mark under them as harmful, so they cannot know that standing still is safe.
TEST(AnnouncedBlow, SparesAStunnedHeroWhoTriesToStepOutOfIt) {
  for (int seed = 1; seed <= 4; ++seed) {
    Scene scene = boss_scene(boss_arena, boss_slam, "", seed);
    scene.play("A wait");
    scene['A'].conditions.turns_left[Trait::stunned] = 9;
    const Direction way = escapes_of(scene.world(), scene.id('A')).at(0);
    execute(scene.world(), Act{scene.id('A'), Move{way}});
    EXPECT_TRUE(is_unhurt(scene['A'])) << "seed " << seed;
  }
}

TEST(AnnouncedBlow, WaitsForEveryHeroInTheFight) {
  Scene scene = boss_scene(boss_arena_for_two, boss_slam);
  scene.play("A wait");
  scene.play("B wait");
  const std::string marked = ground_of(scene);
  scene.play("A wait");
  EXPECT_EQ(ground_of(scene), marked);
  EXPECT_TRUE(is_unhurt(scene['A']));
  scene.play("B wait");
  EXPECT_FALSE(is_unhurt(scene['A']));
  EXPECT_FALSE(is_unhurt(scene['B']));
}

TEST(AnnouncedBlow, CanFallOnOneKindOfGround) {
  Scene scene = boss_scene("#A-.--a-#", R"(
    [ability.surge]
    name = 'Surge'
    reach = 'burst'
    radius = 3
    leaves = 'heavy_blow'
    at = 'shallows')");
  scene.play("A wait");
  EXPECT_EQ(ground_of(scene), picture("#.-.xx.x#"));
}

TEST(Boss, MarksEveryHeroOfAPartyInOneAction) {
  Scene scene = boss_scene(boss_arena_for_two, boss_slam);
  EXPECT_EQ(scene.actions(scene.play("A wait")), "");
  EXPECT_EQ(scene.actions(scene.play("B wait")), "a||");
  for (const char hero : {'A', 'B'}) {
    EXPECT_EQ(hazard_key(scene, scene[hero].position), "heavy_blow");
    EXPECT_EQ(escapes_of(scene.world(), scene.id(hero)).size(), 1U);
  }
}

TEST(Boss, OpensAPhaseOnceWhenItIsHurtEnough) {
  Scene scene = boss_scene(boss_arena, boss_call, "hero.A.hp = 900");
  scene['a'].stats.hp = 51;
  scene.play("A wait");
  EXPECT_EQ(scene.level().chain.size(), 1U);
  EXPECT_EQ(scene.view().status.boss, (BossInfo{"creature", 51, 1, 2}));

  scene['a'].stats.hp = 40;
  scene.play("A wait", 8);
  EXPECT_EQ(scene.level().chain.size(), 3U);
  EXPECT_EQ(scene.view().status.boss.phase, 2);
  EXPECT_EQ(scene.level().creature(scene.level().chain.front()).stats.experience, 0);
}

TEST(Boss, CallsOneMoreHelperForEachFurtherHero) {
  Scene scene = boss_scene(boss_arena_for_two, boss_call);
  scene['a'].stats.hp = 40;
  scene.play("A wait");
  EXPECT_EQ(scene.actions(scene.play("B wait")), "a||");
  EXPECT_EQ(scene.level().chain.size(), 4U);
}

TEST(Boss, SealsEveryWayDownUntilItDies) {
  Scene scene = boss_scene("#`A^.a#", "", "hero.A = { under = '>', pack = ['wand_of_digging'] }");
  EXPECT_TRUE(scene.view().status.is_sealed);
  EXPECT_EQ(scene.refusal("A down"), Refusal::sealed);
  EXPECT_EQ(scene.refusal("A move w"), Refusal::sealed);
  scene.play("A move e", 2);
  scene.play("A aim c 4,0");
  EXPECT_EQ(scene['A'].level_id, LevelId{1});

  scene['a'].stats.hp = 1;
  Events events;
  while (scene.is_alive('a')) events = scene.play("A fight e");
  EXPECT_TRUE(has_fact(events, Fact::unsealed));
  EXPECT_FALSE(scene.view().status.is_sealed);
  scene.play("A move w");
  EXPECT_EQ(scene['A'].level_id, LevelId{2});
}

TEST(Boss, CannotBeTakenOutOfItsFight) {
  for (const EffectType& rule : effect_catalogue()) {
    constexpr std::array removals{"banish",   "cancel", "confuse",        "fall",      "freeze",
                                  "frighten", "hold",   "level_teleport", "polymorph", "sleep",
                                  "slow",     "snare",  "tame",           "teleport",  "blind"};
    if (std::ranges::count(removals, rule.key) == 0) continue;
    Scene scene = boss_scene(boss_arena, "");
    const RuleContext context = scene.context();
    apply_effects({{.rule = &rule, .amount = {.bonus = 50}}},
                  {.context = context, .user = &scene['A'], .target = scene['a']});
    scene.play("A wait", 3);
    ASSERT_EQ(boss_of(scene.level()), &scene['a']) << rule.key;
    EXPECT_EQ(scene['a'].position, (Point{8, 2})) << rule.key;
    EXPECT_TRUE(scene['a'].is_hostile_to(scene['A'])) << rule.key;
    EXPECT_FALSE(scene['a'].is_helpless()) << rule.key;
    for (const Trait ailment : {Trait::blind, Trait::cancelled, Trait::confused, Trait::fleeing,
                                Trait::held, Trait::slowed, Trait::trapped})
      EXPECT_FALSE(scene['a'].has(ailment)) << rule.key;
  }
}

TEST(Boss, ClimbsOutOfAChasm) {
  Scene scene = ground_scene("#A..a#", "monster.a = { traits = ['boss'], under = '`' }");
  scene.play("A wait");
  ASSERT_NE(boss_of(scene.level()), nullptr);
  EXPECT_EQ(scene['a'].position, (Point{3, 0}));
}

TEST(Boss, RecoversQuicklyOnlyWhenItIsLeftAlone) {
  for (const bool is_alone : {true, false}) {
    Scene scene = boss_scene(is_alone ? "#A#.a#" : "#A..a#", "");
    scene['a'].stats.hp = 10;
    scene.play("A wait", 50);
    EXPECT_EQ(is_unhurt(scene['a']), is_alone);
  }
}

TEST(Boss, HasMoreHitPointsForAPartyButLessThanInProportion) {
  const Quest& quest = content::built_in_content().quests.at("short");
  World alone = quest_world(quest);
  World together = quest_world(quest);
  const Stats& less = boss_of(level_at(alone, {quest.bottom_depth()}, 1))->stats;
  const Stats& more = boss_of(level_at(together, {quest.bottom_depth()}, 4))->stats;
  EXPECT_GT(more.max_hp, less.max_hp);
  EXPECT_LT(more.max_hp, 4 * less.max_hp);
  EXPECT_EQ(more.speed, less.speed);
}

// Plays a boss's last phase in its arena, with a hero who only ever steps off marks. Returns how
// many marks they were on.
int dodge_boss(World& world, LevelId id) {
  const CreatureId hero = join_sturdy_hero(world);
  Level& level = level_at(world, id);
  Creature& boss = level.creature(boss_of(level)->id);
  for (const CreatureId other : std::vector(level.chain)) {
    if (other != boss.id && !level.creature(other).is_concealed()) level.remove(other);
  }
  warp(world, hero, id, boss.position + Direction::w + Direction::w);
  int marks = 0;
  for (int move = 0; move < 50; ++move) {
    boss.stats.hp = boss.stats.max_hp / 5;
    Action action = Wait{};
    if (const Hazard* hazard = level.hazard_at(world.hero(hero).position)) {
      marks += hazard->kind->is_announced ? 1 : 0;
      const std::vector<Direction> escapes = escapes_of(world, hero);
      if (!escapes.empty()) action = Move{escapes.at(move % escapes.size())};
    }
    for (const FactOccurred& event : events_of<FactOccurred>(execute(world, Act{hero, action})))
      EXPECT_FALSE(event.fact == Fact::crushed && event.who.id == hero) << boss.name();
  }
  EXPECT_TRUE(level.squares[boss.position].secluded) << boss.name() << " has left its arena";
  return marks;
}

TEST(Boss, OfEachRegionCanAlwaysBeAnsweredByACarefulHero) {
  const Quest& quest = content::built_in_content().quests.at("classic");
  for (const LevelId id : levels_of(quest)) {
    for (int seed = 1; seed <= 3; ++seed) {
      World world = quest_world(quest, seed);
      const LevelPlan plan = plan_of(world, id);
      if (!plan.ends_region || plan.region->boss == nullptr) continue;
      EXPECT_GT(dodge_boss(world, id), 0) << plan.region->key << ", seed " << seed;
    }
  }
}

}  // namespace
}  // namespace warren::game
