#include "support/game/invariants.hpp"

#include <functional>
#include <set>

#include <fmt/core.h>

#include "game/creatures/tails.hpp"
#include "game/items/pack.hpp"

namespace warren::game {
namespace {

std::string fault_in_lists(const Level& level) {
  std::set<CreatureId> listed(level.chain.begin(), level.chain.end());
  listed.insert(level.heroes.begin(), level.heroes.end());
  const auto is_listed = [&](const auto& entry) {
    return listed.contains(entry.first) && entry.second.level_id == level.id;
  };
  if (level.creatures.size() != level.heroes.size() + level.chain.size() ||
      listed.size() != level.creatures.size() || !std::ranges::all_of(level.creatures, is_listed)) {
    return "the chain and the map disagree";
  }
  if (!level.departures.empty()) return "a departure was not carried out";
  if (level.dormant_since.has_value() != level.heroes.empty())
    return "it is dormant with a hero, or active with none";
  return level.sight_is_stale ? "sight is stale" : "";
}

std::vector<Point> squares_of(const Creature& creature) {
  std::vector<Point> squares{creature.position};
  if (!creature.is_hero() && creature.as_monster().tail) {
    const std::vector<Point>& tail = creature.as_monster().tail->squares;
    squares.insert(squares.end(), tail.begin(), tail.end());
  }
  return squares;
}

std::string fault_in_bodies(const Level& level) {
  std::set<Point> taken;
  int worms = 0;
  for (const auto& [id, creature] : level.creatures) {
    if (creature.is_dead()) continue;
    const std::vector<Point> squares = squares_of(creature);
    for (const Point square : squares) {
      if (!taken.insert(square).second) return "two creatures share a square";
      if (level.creature_at(square) != &creature) return creature.name() + " is not in the index";
      if (is_solid(level.terrain(square))) return creature.name() + " is in the rock";
    }
    if (std::ranges::adjacent_find(squares, std::not_fn(adjacent)) != squares.end())
      return "a tail has a gap";
    if (creature.stats.hp > creature.stats.max_hp)
      return creature.name() + " has too many hit points";
    if (!creature.is_hero() && creature.as_monster().tail) ++worms;
  }
  return worms > max_worms_on_level ? "there are too many worms" : "";
}

std::string fault_in_facades(const Level& level) {
  const auto facades = std::ranges::count_if(
      level.squares.values(), [](const Square& square) { return square.facade.has_value(); });
  const auto posers = std::ranges::count_if(level.creatures, [&](const auto& entry) {
    const auto* pose = entry.second.template disguise<Terrain>();
    return pose != nullptr && level.squares[entry.second.position].facade == *pose;
  });
  return facades == posers ? "" : "false furniture has no mimic behind it";
}

bool has_equal_stacks(const std::vector<Item>& items) {
  return std::ranges::any_of(items, [&](const Item& one) {
    return std::ranges::any_of(items, [&](const Item& other) {
      return &one != &other && can_stack(one, other) && !(one.in_use && other.in_use);
    });
  });
}

std::string fault_in_stacks(const Level& level) {
  for (const auto& [square, pile] : level.piles) {
    if (has_equal_stacks(pile)) return "equal stacks lie apart in a pile";
  }
  for (const auto& [id, creature] : level.creatures) {
    if (has_equal_stacks(creature.pack)) return creature.name() + " has equal stacks apart";
  }
  return "";
}

// True if the monster left its level, in which case the pass in which it acted may have been on
// another level.
bool has_changed_level(const Events& events, CreatureId id) {
  const auto followed = [&](const FactOccurred& occurred) {
    return occurred.fact == Fact::followed && occurred.who.id == id;
  };
  const auto left = [&](const Left& one) { return one.who.id == id; };
  return std::ranges::any_of(events_of<FactOccurred>(events), followed) ||
         std::ranges::any_of(events_of<Left>(events), left);
}

// A dead monster must be purged by the end of a pass. One that is killed outside a pass stays in
// the chain until the next pass.
std::string fault_in_the_dead(const Level& level, const Events& events) {
  std::set<CreatureId> unpurged;
  for (const auto& [id, creature] : level.creatures) {
    if (creature.is_dead() && creature.office<VaultGuard>() == nullptr) unpurged.insert(id);
  }
  for (auto event = events.rbegin(); event != events.rend() && !unpurged.empty(); ++event) {
    if (const auto* died = std::get_if<Died>(&*event)) unpurged.erase(died->who.id);
    const auto* acted = std::get_if<MonsterActed>(&*event);
    if (acted != nullptr && level.has_creature(acted->who) &&
        !has_changed_level(events, acted->who)) {
      return "a dead monster outlasted a pass";
    }
  }
  return "";
}

}  // namespace

std::string broken_invariant(const World& world, const Events& events) {
  for (const auto& [id, level] : world.levels.unpack_all()) {
    for (const std::string& fault :
         {fault_in_lists(level), fault_in_bodies(level), fault_in_the_dead(level, events),
          level.heroes.empty() ? "" : fault_in_facades(level),
          level.heroes.empty() ? "" : fault_in_stacks(level)}) {
      if (!fault.empty()) return fmt::format("on level {}, {}", id.depth, fault);
    }
  }
  return "";
}

}  // namespace warren::game
