#include "game/primitives/quests.hpp"

#include <algorithm>

#include "game/primitives/placement.hpp"
#include "game/primitives/plights.hpp"

namespace warren::game {
namespace {

// Each stage picks its region from a stream of the seed that no level uses.
const Region* region_of(const World& world, const Stage& stage, int first_depth, bool is_branch) {
  constexpr int first_stream = 1'000'000;
  if (stage.regions.size() == 1) return stage.regions.front();
  return Rng(world.dungeon_seed, first_stream + 2 * first_depth + (is_branch ? 1 : 0))
      .pick(stage.regions);
}

LevelPlan plan_in(const World& world, const Stage& stage, int first_depth, LevelId id) {
  const int last = static_cast<int>(stage.dangers.size()) - 1;
  const int place = std::clamp(id.depth - first_depth, 0, last);
  return {.region = region_of(world, stage, first_depth, id.branch != 0),
          .danger = stage.dangers.at(place),
          .ends_region = place == last};
}

void combine(RuleChanges& all, const RuleChanges& more) {
  constexpr int max_percent = 10'000;
  for (int RuleChanges::*percent :
       {&RuleChanges::monster_hp_percent, &RuleChanges::monster_damage_percent,
        &RuleChanges::monsters_percent, &RuleChanges::wanderers_percent,
        &RuleChanges::experience_percent, &RuleChanges::loot_percent, &RuleChanges::hunger_percent,
        &RuleChanges::healing_percent})
    all.*percent = std::min(max_percent, all.*percent * more.*percent / 100);
  all.dark_percent += more.dark_percent;
  all.extra_hp += more.extra_hp;
  all.hero_traits.insert(more.hero_traits);
  all.monster_traits.insert(more.monster_traits);
  all.has_sudden_death |= more.has_sudden_death;
  all.forbids_prayer |= more.forbids_prayer;
  all.forbids_pets |= more.forbids_pets;
}

bool stops_a_fall(const World& world, LevelId id) {
  if (world.levels.contains(id)) {
    const Level& made = world.levels.at(id);
    return made.is_bottom || boss_of(made) != nullptr;
  }
  if (world.quest == nullptr) return false;
  const LevelPlan plan = plan_of(world, id);
  return plan.is_bottom || (plan.ends_region && plan.region->boss != nullptr);
}

}  // namespace

std::vector<const Quest*> quests_in_order(const Content& content) {
  std::vector<const Quest*> quests;
  quests.reserve(content.quests.size());
  for (const auto& [key, quest] : content.quests) quests.push_back(&quest);
  std::ranges::stable_sort(quests, {}, &Quest::order);
  return quests;
}

LevelPlan plan_of(const World& world, LevelId id) {
  const Quest& quest = *world.quest;
  if (const auto branch = quest.branches.find(id.branch); branch != quest.branches.end()) {
    LevelPlan plan = plan_in(world, branch->second, id.branch + 1, id);
    plan.is_bottom = plan.ends_region;
    return plan;
  }

  int first_depth = 1;
  auto stage = quest.stages.begin();
  for (; stage + 1 != quest.stages.end() && id.depth >= first_depth + std::ssize(stage->dangers);
       ++stage)
    first_depth += static_cast<int>(stage->dangers.size());
  LevelPlan plan = plan_in(world, *stage, first_depth, id);
  plan.is_bottom = id.branch != 0 || id.depth >= quest.bottom_depth();
  if (const auto branch = quest.branches.find(id.depth);
      branch != quest.branches.end() && id.branch == 0)
    plan.branch = region_of(world, branch->second, id.depth + 1, true);
  return plan;
}

RuleChanges rules_on(const World& world, const Level& level) {
  if (world.quest == nullptr) return {.has_sudden_death = true};
  RuleChanges all = world.quest->changes;
  for (const Challenge* challenge : world.challenges) combine(all, challenge->changes);
  if (level.region != nullptr) combine(all, level.region->changes);
  if (const int toll = toll_percent_of(world); toll > 0 || level.extra_heroes > 0) {
    combine(all,
            {.monster_hp_percent = 100 + toll + level.extra_heroes * world.quest->party_hp_percent,
             .monster_damage_percent =
                 100 + toll + level.extra_heroes * world.quest->party_damage_percent});
  }
  return all;
}

bool is_won_by_taking_relic(const World& world) {
  return world.quest != nullptr && world.quest->goal == Goal::take_relic;
}

const Creature* boss_of(const Level& level) {
  for (const auto& [id, creature] : level.creatures) {
    if (!creature.is_hero() && creature.species().traits.contains(Trait::boss) &&
        !creature.is_dead())
      return &creature;
  }
  return nullptr;
}

std::optional<LevelId> destination_of_stairs(const Level& level, Point square) {
  if (const auto named = level.stairs.find(square); named != level.stairs.end())
    return named->second;
  const auto [depth, branch] = level.id;
  if (level.terrain(square) == Terrain::stairs_down) return LevelId{depth + 1, branch};
  if (level.terrain(square) == Terrain::stairs_up) return LevelId{depth - 1, branch};
  return std::nullopt;
}

std::optional<Point> stairs_to(const Level& level, LevelId other) {
  for (const auto& [square, destination] : level.stairs) {
    if (destination == other) return square;
  }
  return find_terrain(level,
                      other.depth > level.id.depth ? Terrain::stairs_down : Terrain::stairs_up);
}

std::optional<LevelId> level_towards(const World& world, const Level& level, int depth) {
  if (depth < 1) return std::nullopt;
  LevelId id = level.id;
  if (depth < id.depth) return LevelId{depth, depth > id.branch ? id.branch : 0};
  while (id.depth < depth && !stops_a_fall(world, id)) ++id.depth;
  return id == level.id ? std::nullopt : std::optional(id);
}

}  // namespace warren::game
