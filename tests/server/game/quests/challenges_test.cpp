// The gentle setting and the challenges: how they combine, and what each kind of change does.
#include <gmock/gmock.h>

#include "game/generation/levels.hpp"
#include "game/monsters/birth.hpp"
#include "game/primitives/quests.hpp"
#include "game/view/ending.hpp"
#include "support/game/ground_scene.hpp"
#include "support/game/quest_worlds.hpp"

namespace warren::game {
namespace {

Scene scene_under(const Challenge& challenge, std::string_view map, std::string_view tables = "") {
  static const Quest plain_quest;
  Scene scene(map, tables);
  scene.world().quest = &plain_quest;
  scene.world().challenges = {&challenge};
  return scene;
}

// Adds up something over the first levels of the classic quest.
int total_under(const RuleChanges& changes, auto count) {
  const Challenge challenge{.changes = changes};
  World world = quest_world(content::built_in_content().quests.at("classic"), 1, {&challenge});
  int total = 0;
  for (int depth = 1; depth <= 10; ++depth)
    total += static_cast<int>(count(level_at(world, {depth})));
  return total;
}

TEST(Challenge, OneIsGentlerAndAtLeastSixAreHarder) {
  const ByKey<Challenge>& all = content::built_in_content().challenges;
  EXPECT_LT(all.at("gentle").score_percent, 100);
  EXPECT_GE(
      std::ranges::count_if(all, [](const auto& one) { return one.second.score_percent > 100; }),
      6);
}

TEST(Challenge, AllOfThemCanBePlayedAtOnce) {
  std::vector<const Challenge*> all;
  for (const auto& [key, challenge] : content::built_in_content().challenges)
    all.push_back(&challenge);
  for (const auto& [key, quest] : content::built_in_content().quests) {
    World world = quest_world(quest, 1, all);
    const CreatureId hero = join_sturdy_hero(world);
    warp(world, hero, {quest.bottom_depth()});
    for (int move = 0; move < 30; ++move) execute(world, Act{hero, Wait{}});
    EXPECT_GT(world.hero(hero).as_hero().turn, 20) << key;
  }
}

TEST(Challenge, PercentagesMultiplyWithTheQuestsAndTheRegionsAndTheRestAdd) {
  const Quest quest{.changes = {.healing_percent = 200, .extra_hp = 5}};
  const Challenge one{.changes = {.healing_percent = 50, .extra_hp = -2, .forbids_prayer = true}};
  const Challenge other{.changes = {.healing_percent = 300}};
  const Region region{.changes = {.healing_percent = 200}};
  const RuleChanges all = rules_on(quest_world(quest, 1, {&one, &other}), {.region = &region});
  EXPECT_EQ(all.healing_percent, 600);
  EXPECT_EQ(all.extra_hp, 3);
  EXPECT_TRUE(all.forbids_prayer);
  EXPECT_FALSE(all.forbids_pets);
}

TEST(Challenge, EachMultipliesTheScore) {
  const Challenge hard{.score_percent = 300};
  const Challenge easy{.score_percent = 50};
  const auto score_with = [](std::vector<const Challenge*> challenges) {
    Scene scene("#A#");
    scene.world().challenges = std::move(challenges);
    execute(scene.world(), Retire{scene.id('A')});
    return ending_of(scene.world(), scene['A']).score;
  };
  EXPECT_EQ(score_with({}), 100);
  EXPECT_EQ(score_with({&hard}), 300);
  EXPECT_EQ(score_with({&hard, &easy}), 150);
}

TEST(Challenge, CanForbidPrayerAndIsNamedInTheView) {
  const Challenge challenge{.name = "Godless", .changes = {.forbids_prayer = true}};
  Scene scene = scene_under(challenge, "#A#");
  scene['A'].as_hero().prayer_timeout = 0;
  EXPECT_EQ(scene.refusal("A pray"), Refusal::no_gods);
  EXPECT_FALSE(scene.view().status.may_pray);
  EXPECT_THAT(scene.view().status.quest.challenges, testing::ElementsAre("Godless"));
}

TEST(Challenge, CanChangeWhatAHeroStartsWith) {
  const auto start_with = [](const RuleChanges& changes) {
    const Challenge challenge{.changes = changes};
    Scene scene = scene_under(challenge, "#A...#");
    execute(scene.world(), Join{"Ada", "fighter"});
    return std::pair{scene.world().living_heroes().back()->stats.max_hp,
                     static_cast<int>(scene.level().chain.size())};
  };
  const int hp = start_with({}).first;
  EXPECT_EQ(start_with({.extra_hp = 7}), std::pair(hp + 7, 1));
  EXPECT_EQ(start_with({.extra_hp = -999, .forbids_pets = true}), std::pair(1, 0));
}

TEST(Challenge, CanChangeTheRateOfHunger) {
  const Challenge challenge{.changes = {.hunger_percent = 300}};
  Scene scene = scene_under(challenge, "#A#", "hero.A.food = 900");
  scene.play("A wait", 10);
  EXPECT_EQ(scene['A'].as_hero().food, 870);
}

TEST(Challenge, CanChangeTheStrengthOfMonsters) {
  const Challenge challenge{.changes = {.monster_hp_percent = 150, .monster_damage_percent = 200}};
  Species species;
  species.hit_points = 20;
  species.attacks = {{Dice{2, 5}}};
  Scene scene = scene_under(challenge, "#A#.#");
  const Stats& stats =
      spawn_monster(scene.world(), scene.level(), species, {3, 0}, scene.world().rng).stats;
  EXPECT_EQ(stats.max_hp, 30);
  EXPECT_EQ(stats.attacks.at(0).damage, (Dice{2, 5, 6}));
}

TEST(Challenge, CanChangeTheNumberOfMonstersButKeepsTheBosses) {
  const auto monsters = [](const Level& level) { return level.chain.size(); };
  const auto bosses = [](const Level& level) { return boss_of(level) != nullptr; };
  EXPECT_GT(total_under({.monsters_percent = 200}, monsters), total_under({}, monsters) + 20);
  EXPECT_LT(total_under({.monsters_percent = 50}, monsters), total_under({}, monsters) - 10);
  EXPECT_EQ(total_under({.monsters_percent = 0}, bosses), total_under({}, bosses));
}

TEST(Challenge, CanAddLoot) {
  const auto piles = [](const Level& level) { return level.piles.size(); };
  EXPECT_GT(total_under({.loot_percent = 300}, piles), total_under({}, piles) + 20);
}

TEST(Challenge, CanDarkenAllButSetPieces) {
  const auto lit_floor = [](const Level& level) {
    return std::ranges::count_if(level.squares.values(), [](const Square& square) {
      return square.terrain == Terrain::floor && square.lit && !square.secluded;
    });
  };
  EXPECT_GT(total_under({}, lit_floor), 0);
  EXPECT_EQ(total_under({.dark_percent = 100}, lit_floor), 0);
}

}  // namespace
}  // namespace warren::game
