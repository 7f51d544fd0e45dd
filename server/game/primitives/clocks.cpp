#include "game/primitives/clocks.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <stdexcept>

#include "game/primitives/holders.hpp"
#include "game/primitives/line_of_sight.hpp"
#include "game/primitives/movement_points.hpp"
#include "game/primitives/shopkeepers.hpp"
#include "game/primitives/sight.hpp"

namespace warren::game {
namespace {

bool threatens(const Level& level, const Creature& monster, const Creature& hero) {
  const bool able_to_move =
      !monster.is_helpless() && !monster.has(Trait::held) && monster.stats.speed > 0;
  const bool is_alert = !monster.conditions.asleep && !monster.is_concealed() &&
                        monster.as_monster().strategy.vigil == WakeCondition::none;
  return is_alert && able_to_move &&
         step_distance(monster.position, hero.position) <= engagement_range &&
         has_clear_line(level, monster.position, hero.position);
}

bool fought_recently(const Creature& monster, const Creature& hero) {
  const auto& histories = monster.as_monster().feuds;
  const auto history = histories.find(hero.id);
  return history != histories.end() &&
         hero.as_hero().turn - history->second.last_turn < engagement_turns;
}

// A monster that nobody has noticed joins no clocks, since having to wait would give it away. The
// monster must be engaged with the hero.
bool is_known_fight(const Level& level, const Creature& monster, const Creature& hero) {
  return fought_recently(monster, hero) || is_holding(monster, hero) ||
         party_perceives(level, monster);
}

// Maps each hero to their leader: the hero with the lowest id on the same clock.
using Leaders = std::map<CreatureId, CreatureId>;

void merge_clocks(Leaders& leaders, CreatureId a, CreatureId b) {
  const CreatureId kept = std::min(leaders.at(a), leaders.at(b));
  const CreatureId merged = std::max(leaders.at(a), leaders.at(b));
  for (auto& [hero, leader] : leaders) {
    if (leader == merged) leader = kept;
  }
}

// Returns a vault guard's visitor or a shopkeeper's debtor, if one is on the level. The monster
// moves on that hero's clock, and not on a bystander's.
std::optional<CreatureId> visitor_or_debtor_of(const Level& level, const Creature& monster) {
  const auto* guard = monster.office<VaultGuard>();
  std::optional<CreatureId> debtor;
  for (const CreatureId id : level.heroes) {
    const Creature& hero = level.creature(id);
    if (guard != nullptr && guard->visitor == id) return id;
    if (owed_to(monster, hero) <= 0) continue;
    // A thief comes first, or a debtor who idles in the shop would keep the keeper from noticing.
    if (!is_in_shop(level, monster, hero.position) && !monster.is_hostile_to(hero)) return id;
    if (!debtor) debtor = id;
  }
  return debtor;
}

// Puts all heroes who are in a known fight with a monster on one clock. Returns a hero whose clock
// paces the monster.
CreatureId group_engaged_heroes(const Level& level, const Creature& monster, Leaders& leaders) {
  const std::optional<CreatureId> owner = monster.side();
  if (owner && level.has_creature(*owner)) return *owner;
  std::optional<CreatureId> first;
  std::optional<CreatureId> stalked;
  for (const CreatureId hero : level.heroes) {
    if (!is_engaged(level, monster, level.creature(hero))) continue;
    const auto steps_to = [&](CreatureId one) {
      return step_distance(monster.position, level.creature(one).position);
    };
    if (!stalked || steps_to(hero) < steps_to(*stalked)) stalked = hero;
    if (!is_known_fight(level, monster, level.creature(hero))) continue;
    if (!first) first = hero;
    merge_clocks(leaders, *first, hero);
  }
  if (stalked) return first.value_or(*stalked);
  return visitor_or_debtor_of(level, monster).value_or(nearest_hero(level, monster.position));
}

std::set<CreatureId> monsters_awaiting_a_return(const Level& level) {
  std::set<CreatureId> waiting;
  for (const auto& [id, creature] : level.creatures) {
    if (!creature.is_hero() && creature.as_monster().waits_for) waiting.insert(id);
  }
  return waiting;
}

}  // namespace

// Ties go to the lower id, which comes first in `level.heroes`.
CreatureId nearest_hero(const Level& level, Point point) {
  return *std::ranges::min_element(level.heroes, {}, [&](CreatureId hero) {
    return step_distance(point, level.creature(hero).position);
  });
}

bool is_beside_a_hero(const Level& level, const Creature& monster) {
  return std::ranges::any_of(level.heroes, [&](CreatureId hero) {
    return adjacent(monster.position, level.creature(hero).position);
  });
}

bool is_engaged(const Level& level, const Creature& monster, const Creature& hero) {
  return !monster.is_dead() && monster.is_hostile_to(hero) &&
         (fought_recently(monster, hero) || is_holding(monster, hero) ||
          threatens(level, monster, hero));
}

bool is_in_a_fight(const Level& level, const Creature& hero) {
  return std::ranges::any_of(
      level.chain, [&](CreatureId id) { return is_engaged(level, level.creature(id), hero); });
}

bool is_in_a_known_fight(const Level& level, const Creature& hero) {
  return std::ranges::any_of(level.chain, [&](CreatureId id) {
    const Creature& monster = level.creature(id);
    return is_engaged(level, monster, hero) && is_known_fight(level, monster, hero);
  });
}

std::vector<Clock> group_clocks(const Level& level) {
  if (level.heroes.empty()) return {};
  const std::set<CreatureId> waiting = monsters_awaiting_a_return(level);
  if (level.heroes.size() == 1) return {{level.id, level.heroes, waiting}};

  Leaders leaders;
  for (const CreatureId hero : level.heroes) leaders[hero] = hero;
  std::vector<std::pair<CreatureId, CreatureId>> paced_by;
  for (const CreatureId id : level.chain) {
    const Creature& monster = level.creature(id);
    if (!monster.is_dead())
      paced_by.emplace_back(id, group_engaged_heroes(level, monster, leaders));
  }

  std::map<CreatureId, Clock> by_leader;
  for (const auto& [hero, leader] : leaders) by_leader[leader].heroes.push_back(hero);

  std::vector<Clock> clocks;
  for (auto& [leader, clock] : by_leader) {
    clock.level_id = level.id;
    clock.paced_elsewhere = waiting;
    clock.clocks_on_level = static_cast<int>(by_leader.size());
    for (const auto& [monster, hero] : paced_by) {
      if (leaders.at(hero) != leader) clock.paced_elsewhere.insert(monster);
    }
    clocks.push_back(std::move(clock));
  }
  return clocks;
}

Clock clock_of(const Level& level, CreatureId hero) {
  for (Clock& clock : group_clocks(level)) {
    if (std::ranges::binary_search(clock.heroes, hero)) return std::move(clock);
  }
  throw std::logic_error("a hero on no clock");
}

const Creature* shared_foe_of(const Level& level, const Creature& hero) {
  const Creature* nearest = nullptr;
  for (const CreatureId id : level.chain) {
    const Creature& monster = level.creature(id);
    const auto is_fighting = [&](CreatureId other) {
      return is_engaged(level, monster, level.creature(other)) &&
             is_known_fight(level, monster, level.creature(other));
    };
    const bool is_nearer =
        nearest == nullptr || step_distance(monster.position, hero.position) <
                                  step_distance(nearest->position, hero.position);
    if (is_nearer && is_fighting(hero.id) && std::ranges::count_if(level.heroes, is_fighting) > 1)
      nearest = &monster;
  }
  return nearest;
}

bool is_awaited(const Creature& hero) {
  return can_pay_for_action(hero) && !hero.as_hero().has_acted && !hero.is_helpless();
}

bool awaits_a_hero(const Level& level, const Clock& clock) {
  return std::ranges::any_of(clock.heroes,
                             [&](CreatureId hero) { return is_awaited(level.creature(hero)); });
}

bool has_the_move(const World& world, CreatureId hero) {
  return !world.is_absent(hero) && is_awaited(world.hero(hero));
}

std::vector<CreatureId> heroes_awaited_by(const World& world, CreatureId hero) {
  if (world.is_absent(hero) || has_the_move(world, hero)) return {};
  const Level& level = world.level_of(world.hero(hero));
  std::vector<CreatureId> others = clock_of(level, hero).heroes;
  std::erase_if(others, [&](CreatureId other) { return !is_awaited(level.creature(other)); });
  return others;
}

}  // namespace warren::game
