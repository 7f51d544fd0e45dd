#include "game/primitives/clocks.hpp"

#include <algorithm>
#include <numeric>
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

// A hero's place in Level::heroes.
using HeroPlace = std::size_t;

// The heroes of a level, and each one's leader: the first hero on the same clock.
class Grouping {
 public:
  explicit Grouping(const Level& level) : level_(level), leaders_(level.heroes.size()) {
    std::iota(leaders_.begin(), leaders_.end(), 0);
    heroes_.reserve(level.heroes.size());
    for (const CreatureId id : level.heroes) heroes_.push_back(&level.creature(id));
  }

  [[nodiscard]] HeroPlace leader_of(HeroPlace hero) const { return leaders_[hero]; }
  // Puts all heroes who are in a known fight with a monster on one clock. Returns a hero whose
  // clock paces the monster.
  HeroPlace group_by(const Creature& monster);

 private:
  void merge_clocks(HeroPlace one, HeroPlace other) {
    const auto [kept, merged] = std::minmax({leaders_[one], leaders_[other]});
    if (kept != merged) std::ranges::replace(leaders_, merged, kept);
  }
  [[nodiscard]] HeroPlace place_of(CreatureId hero) const {
    return std::ranges::lower_bound(level_.heroes, hero) - level_.heroes.begin();
  }

  const Level& level_;
  std::vector<const Creature*> heroes_;
  std::vector<HeroPlace> leaders_;
};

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

HeroPlace Grouping::group_by(const Creature& monster) {
  const std::optional<CreatureId> owner = monster.side();
  if (owner && level_.has_creature(*owner)) return place_of(*owner);
  const auto steps_to = [&](HeroPlace hero) {
    return step_distance(monster.position, heroes_[hero]->position);
  };
  std::optional<HeroPlace> first;
  std::optional<HeroPlace> stalked;
  HeroPlace nearest = 0;
  for (HeroPlace hero = 0; hero < heroes_.size(); ++hero) {
    if (steps_to(hero) < steps_to(nearest)) nearest = hero;
    if (!is_engaged(level_, monster, *heroes_[hero])) continue;
    if (!stalked || steps_to(hero) < steps_to(*stalked)) stalked = hero;
    if (!is_known_fight(level_, monster, *heroes_[hero])) continue;
    if (!first) first = hero;
    merge_clocks(*first, hero);
  }
  if (stalked) return first.value_or(*stalked);
  const std::optional<CreatureId> customer =
      monster.as_monster().office ? visitor_or_debtor_of(level_, monster) : std::nullopt;
  return customer ? place_of(*customer) : nearest;
}

// Lowest id first.
std::vector<CreatureId> monsters_awaiting_a_return(const Level& level) {
  std::vector<CreatureId> waiting;
  for (const auto& [id, creature] : level.creatures) {
    if (!creature.is_hero() && creature.as_monster().waits_for) waiting.push_back(id);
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
  std::vector<Clock> clocks;
  if (level.heroes.size() == 1) {
    clocks.push_back({level.id, level.heroes, monsters_awaiting_a_return(level)});
    return clocks;
  }

  // Each living monster is listed with a hero who paces it. One that awaits a return has none.
  Grouping grouping(level);
  std::vector<std::pair<CreatureId, std::optional<HeroPlace>>> paced_by;
  paced_by.reserve(level.chain.size());
  for (const auto& [id, monster] : level.creatures) {
    if (monster.is_hero()) continue;
    const std::optional<HeroPlace> hero =
        monster.is_dead() ? std::nullopt : std::optional(grouping.group_by(monster));
    if (monster.as_monster().waits_for) {
      paced_by.emplace_back(id, std::nullopt);
    } else if (hero) {
      paced_by.emplace_back(id, hero);
    }
  }

  clocks.reserve(level.heroes.size());
  for (HeroPlace leader = 0; leader < level.heroes.size(); ++leader) {
    if (grouping.leader_of(leader) != leader) continue;
    Clock& clock = clocks.emplace_back(Clock{level.id});
    for (HeroPlace hero = leader; hero < level.heroes.size(); ++hero) {
      if (grouping.leader_of(hero) == leader) clock.heroes.push_back(level.heroes[hero]);
    }
    clock.paced_elsewhere.reserve(paced_by.size());
    for (const auto& [monster, hero] : paced_by) {
      if (!hero || grouping.leader_of(*hero) != leader) clock.paced_elsewhere.push_back(monster);
    }
  }
  for (Clock& clock : clocks) clock.clocks_on_level = static_cast<int>(clocks.size());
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
