#include "game/monsters/birth.hpp"

#include <climits>

#include "game/creatures/disguises.hpp"
#include "game/creatures/tails.hpp"
#include "game/items/pack.hpp"
#include "game/monsters/alignment.hpp"
#include "game/monsters/gear.hpp"
#include "game/monsters/shapes.hpp"
#include "game/primitives/clocks.hpp"
#include "game/primitives/naming.hpp"
#include "game/primitives/odds.hpp"
#include "game/primitives/placement.hpp"
#include "game/primitives/quests.hpp"
#include "game/primitives/sight.hpp"

namespace warren::game {
namespace {

constexpr int turns_per_spawn = 70;
constexpr int turns_per_spawn_while_harassed = 25;

int choose_rank(int depth, Rng& rng) {
  const int rank = depth + rng.below(10) - 5;
  if (rank < 1) return rng.between(1, 5);
  if (rank > max_rank) return rng.between(max_rank - 4, max_rank);
  return rank;
}

bool suits_spawn_kind(const Species& species, SpawnKind spawn_kind) {
  const auto is = [&](Trait trait) { return species.traits.contains(trait); };
  switch (spawn_kind) {
    case SpawnKind::any: return true;
    case SpawnKind::resident: return !is(Trait::aquatic);
    case SpawnKind::wanderer: return !is(Trait::aquatic) && !is(Trait::never_wanders);
    case SpawnKind::swimmer: return is(Trait::aquatic);
    case SpawnKind::buried: return is(Trait::undead) && !is_shapeshifter(species);
    case SpawnKind::mimic: return is(Trait::mimics);
    case SpawnKind::borrowed_shape: break;
  }
  return !is(Trait::aquatic) && !is(Trait::long_tailed) && !is(Trait::invisible) &&
         !is(Trait::mimics) && !is(Trait::lurks) && !is_shapeshifter(species);
}

// While a hero on the level carries the relic, monsters spawn as they would on the deepest level.
int spawn_depth(const World& world, const Level& level) {
  const bool is_relic_here = std::ranges::any_of(
      level.heroes, [&](CreatureId hero) { return has_relic(world, level.creature(hero)); });
  return is_relic_here ? max_rank : level.danger();
}

bool is_a_hero_resting(const Level& level) {
  return std::ranges::any_of(level.heroes, [&](CreatureId id) {
    const Creature& hero = level.creature(id);
    const std::vector<Point>& trail = hero.as_hero().trail;
    constexpr std::size_t turns_of_rest = 8;
    return trail.size() > turns_of_rest && trail[turns_of_rest] == hero.position &&
           hero.as_hero().foes_in_sight.empty();
  });
}

WakeCondition wake_condition_of(const Species& species) {
  if (species.traits.contains(Trait::waits_for_approach)) return WakeCondition::until_approached;
  return species.traits.contains(Trait::waits_to_see) ? WakeCondition::until_seen
                                                      : WakeCondition::none;
}

// Spawns a wandering monster on one of `squares`. Returns null if none could be spawned.
Creature* add_wanderer(const RuleContext& context, const std::vector<Point>& squares) {
  World& world = context.world;
  if (squares.empty()) return nullptr;
  const Point square = world.rng.pick(squares);
  const Species* species =
      choose_local_species(world, context.level, SpawnKind::wanderer, world.rng);
  if (species == nullptr || !can_spawn(world, context.level, *species)) return nullptr;
  return &spawn_monster(world, context.level, *species, square, world.rng);
}

}  // namespace

const Species* choose_species(const Content& content, int depth, SpawnKind spawn_kind, Rng& rng) {
  const int rank = choose_rank(depth, rng);
  int min_gap = INT_MAX;
  for (const auto& [key, species] : content.species) {
    if (species.share > 0 && suits_spawn_kind(species, spawn_kind))
      min_gap = std::min(min_gap, std::abs(species.rank - rank));
  }
  const auto* chosen = rng.pick_by_share(content.species, [&](const Species& species) {
    return std::abs(species.rank - rank) == min_gap && suits_spawn_kind(species, spawn_kind)
               ? species.share
               : 0;
  });
  return chosen != nullptr ? &chosen->second : nullptr;
}

const Species* choose_local_species(const World& world, const Level& level, SpawnKind spawn_kind,
                                    Rng& rng) {
  const int danger = spawn_depth(world, level);
  const bool is_local =
      level.region != nullptr && !level.region->natives.empty() && danger == level.danger();
  if (is_local && rng.one_in(2)) {
    const Species* native = rng.pick(level.region->natives);
    if (suits_spawn_kind(*native, spawn_kind)) return native;
  }
  return choose_species(*world.content, danger, spawn_kind, rng);
}

const Species* species_with(const Content& content, Trait trait, int depth) {
  const Species* best = nullptr;
  for (const auto& [key, species] : content.species) {
    if (!species.traits.contains(trait)) continue;
    if (best == nullptr || std::abs(species.rank - depth) < std::abs(best->rank - depth))
      best = &species;
  }
  return best;
}

int level_at_birth(const Species& species, int depth) {
  if (species.traits.contains(Trait::adapts))
    return std::clamp((species.level * depth + species.rank / 2) / species.rank, 1,
                      max_monster_level);
  if (depth < species.level) return species.level - 1;
  return std::min(species.level + (depth - species.level) / 5, 3 * species.level / 2);
}

Stats roll_stats(const Species& species, int level, Rng& rng) {
  const int hp = species.hit_points ? *species.hit_points : roll({level, 8}, rng);
  return {.level = level,
          .experience = species.experience,
          .armour_class = species.armour_class,
          .hp = hp,
          .max_hp = hp,
          .speed = species.speed,
          .attacks = species.attacks};
}

Creature make_monster(CreatureId id, const Species& species, int level, Rng& rng) {
  MonsterPart part{.species = &species,
                   .true_form = is_shapeshifter(species) ? &species : nullptr,
                   .sex = species.sex ? *species.sex : rng.pick<Sex>({Sex::male, Sex::female})};
  part.tail = first_tail(species, rng);
  part.strategy.vigil = wake_condition_of(species);
  return {.id = id, .stats = roll_stats(species, level, rng), .part = std::move(part)};
}

void fit_to_level(Creature& monster, int danger, const RuleChanges& rules) {
  const Species& species = monster.species();
  Stats& stats = monster.stats;
  int damage_percent = rules.monster_damage_percent;
  if (species.traits.contains(Trait::adapts)) {
    const int percent = 100 * danger / species.rank;
    if (species.hit_points) stats.max_hp = scaled(stats.max_hp, percent);
    stats.experience = std::max(1, scaled(scaled(stats.experience, percent), percent));
    damage_percent = scaled(damage_percent, 100 * (danger + 2) / (species.rank + 2));
  }
  stats.hp = stats.max_hp = std::max(1, scaled(stats.max_hp, rules.monster_hp_percent));
  for (Attack& attack : stats.attacks)
    attack.damage.bonus += static_cast<int>(std::int64_t{attack.damage.twice_the_mean()} *
                                            (damage_percent - 100) / 200);
}

bool can_spawn(const World& world, const Level& level, const Species& species) {
  return !world.extinct.contains(species.key) && has_room_for(level, species);
}

Creature& spawn_monster(World& world, Level& level, const Species& species, Point square,
                        Rng& rng) {
  const int monster_level = level_at_birth(species, spawn_depth(world, level));
  Creature& monster =
      level.add(make_monster(world.new_creature_id(), species, monster_level, rng), square);
  const RuleChanges rules = rules_on(world, level);
  fit_to_level(monster, spawn_depth(world, level), rules);
  for (const Trait trait : rules.monster_traits.list())
    monster.conditions.turns_left[trait] = permanent;
  give_starting_gear(world, monster, rng);
  if (species.traits.contains(Trait::minion) && rng.one_in(3)) assign_god(monster, rng);
  if (!level.heroes.empty())
    set_initial_attitude(monster, level.creature(nearest_hero(level, square)), rng);
  if (species.traits.contains(Trait::shifts_shape)) assume_first_shape(world, level, monster, rng);
  if (!party_sees(level, square)) hide(world, level, monster, rng);
  level.sight_is_stale |= glows(monster);
  return monster;
}

void spawn_group(World& world, Level& level, const Creature& leader, Rng& rng) {
  const Species& species = true_species(leader);
  int left = roll(species.group, rng);
  for (const Point square : free_neighbours(level, leader.position)) {
    if (left <= 0 || !has_room_for(level, species)) return;
    if (party_sees(level, square)) continue;
    spawn_monster(world, level, species, square, rng).conditions.asleep = leader.conditions.asleep;
    --left;
  }
}

void try_random_spawn(const RuleContext& context, int clocks_on_level) {
  if (context.world.dungeon == DungeonKind::bare) return;
  const int turns = context.world.hounding ? turns_per_spawn_while_harassed : turns_per_spawn;
  const int percent = rules_on(context.world, context.level).wanderers_percent *
                      (is_a_hero_resting(context.level) ? 2 : 1);
  if (!context.rng().chance(percent, 100 * turns * clocks_on_level)) return;
  refresh_sight(context.level);
  std::vector<Point> squares = free_floor(context.level);
  std::erase_if(squares, [&](Point square) { return party_sees(context.level, square); });
  if (const Creature* spawned = add_wanderer(context, squares)) {
    spawn_group(context.world, context.level, *spawned, context.rng());
  }
}

void summon(const RuleContext& context, const Creature& summoner) {
  Creature* helper = add_wanderer(context, free_neighbours(context.level, summoner.position));
  if (helper == nullptr) return;
  helper->as_monster().attitude = {};
  helper->as_monster().service.reset();
  context.emit_fact(
      Fact::summoned, summoner, *helper,
      party_perceives(context.level, *helper) ? with_article(helper->name()) : "something");
}

}  // namespace warren::game
