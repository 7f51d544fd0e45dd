#include "game/society/vaults.hpp"

#include <utility>

#include "core/text.hpp"
#include "game/creatures/stepping.hpp"
#include "game/items/pack.hpp"
#include "game/items/piles.hpp"
#include "game/monsters/birth.hpp"
#include "game/primitives/ground.hpp"
#include "game/primitives/map_memory.hpp"
#include "game/primitives/placement.hpp"
#include "game/primitives/sides.hpp"
#include "game/primitives/sight.hpp"
#include "game/society/attitudes.hpp"
#include "game/society/offices.hpp"

namespace warren::game {
namespace {

constexpr int turns_between_guard_visits = 30;
constexpr int demands_before_warning = 3;
constexpr int demands_before_anger = 7;
constexpr std::string_view vault_owner_name = "croesus";

bool is_in_corridor(const VaultGuard& guard, Point square) {
  return std::ranges::find(guard.corridor, square, &DugSquare::square) != guard.corridor.end();
}

std::vector<Point> trace_path_back(const Level& level, const std::map<Point, Point>& came_from,
                                   Point end) {
  std::vector<Point> way;
  for (Point square = end; level.place_at(square) != SpecialRoom::vault;
       square = came_from.at(square)) {
    way.insert(way.begin(), square);
  }
  return way;
}

// Returns the shortest path through solid ground from the vault's wall to open ground, or an empty
// path if there is none.
std::vector<Point> plan_way_out(const Level& level, Point start) {
  std::map<Point, Point> came_from{{start, start}};
  std::vector<Point> frontier{start};
  for (std::size_t next = 0; next < frontier.size(); ++next) {
    const Point from = frontier[next];
    const bool is_inside = level.place_at(from) == SpecialRoom::vault;
    for (const Direction way : straight_directions) {
      const Point square = from + way;
      if (!on_map(square) || square.y == 0 || came_from.contains(square)) continue;
      const bool is_secluded = level.squares[square].secluded;
      const Terrain terrain = level.terrain(square);
      if (is_inside ? is_solid(terrain) || level.place_at(square) == SpecialRoom::vault
                    : is_solid(terrain) && terrain != Terrain::obstacle && !is_secluded) {
        came_from[square] = from;
        frontier.push_back(square);
      } else if (!is_inside && !is_secluded && is_dependable(level, square)) {
        return trace_path_back(level, came_from, from);
      }
    }
  }
  return {};
}

Point dig_next_square(Level& level, VaultGuard& guard) {
  const Point square = guard.way_ahead.front();
  guard.way_ahead.erase(guard.way_ahead.begin());
  guard.corridor.push_back({square, level.squares[square]});
  level.set_square(square, {.terrain = Terrain::corridor, .lit = true, .secluded = true});
  return square;
}

void call_guard(const RuleContext& context, const Creature& hero) {
  const Species* species =
      species_with(*context.world.content, Trait::guards_vault, context.level.danger());
  VaultGuard office{.visitor = hero.id, .way_ahead = plan_way_out(context.level, hero.position)};
  if (species == nullptr || office.way_ahead.empty()) return;
  const Point gap = dig_next_square(context.level, office);
  Creature& guard = spawn_monster(context.world, context.level, *species, gap, context.rng());
  assign_office(guard, std::move(office));
  refresh_sight(context.level);
  context.emit_fact(Fact::guard_came, guard, hero);
  context.emit_alarm(hero, Alarm::ailing);
}

// True if closing any of the corridor now would leave a hero with no way out.
bool is_corridor_needed(const Level& level, const VaultGuard& guard) {
  const bool is_complete = guard.way_ahead.empty();
  // One that has begun to close is of no use to a hero who is back in the vault.
  const auto touches_vault = [&](Direction way) {
    return level.place_at(guard.corridor.front().square + way) == SpecialRoom::vault;
  };
  if (is_complete &&
      (guard.corridor.empty() || std::ranges::none_of(straight_directions, touches_vault)))
    return false;
  return std::ranges::any_of(level.heroes, [&](CreatureId id) {
    const Point square = level.creature(id).position;
    return is_complete ? id == guard.visitor && level.place_at(square) == SpecialRoom::vault
                       : is_in_corridor(guard, square);
  });
}

// Restores one square of the corridor, moving monsters and items out of the way. Returns false if
// the square is still occupied, as it is when a hero stands there.
bool fill_dug_square(const RuleContext& context, const DugSquare& dug) {
  Level& level = context.level;
  if (Creature* met = level.creature_at(dug.square); met != nullptr && !met->is_hero()) {
    const Creature* owner = responsible_hero(level, met);
    displace_near(context, *met, owner != nullptr ? std::optional(owner->position) : std::nullopt);
  }
  if (level.creature_at(dug.square) != nullptr) return false;
  level.set_square(dug.square, dug.was);
  level.traps.erase(dug.square);
  level.engravings.erase(dug.square);
  level.glimpses.erase(dug.square);
  if (auto pile = level.piles.extract(dug.square)) {
    for (Item& item : pile.mapped())
      put_down(level, nearest_free_square(level, dug.square), std::move(item));
  }
  remember(level, dug.square);
  level.sight_is_stale = true;
  return true;
}

}  // namespace

std::optional<Point> free_square_in_vault(const Level& level) {
  for (const Point square : all_points) {
    if (level.place_at(square) == SpecialRoom::vault && is_free(level, square)) return square;
  }
  return std::nullopt;
}

void tick_vault(const RuleContext& context, Creature& hero) {
  const Level& level = context.level;
  int& turns = hero.as_hero().turns_in_vault;
  turns = level.place_at(hero.position) == SpecialRoom::vault ? turns + 1 : 0;
  if (turns == 0 || turns % turns_between_guard_visits != 0) return;
  const auto is_a_guard = [&](CreatureId id) {
    return level.creature(id).office<VaultGuard>() != nullptr;
  };
  if (std::ranges::none_of(level.chain, is_a_guard)) call_guard(context, hero);
}

const Creature* guard_of(const Level& level, const Creature& hero) {
  const Creature* guard = holder_of_office<VaultGuard>(level);
  return guard != nullptr && guard->office<VaultGuard>()->visitor == hero.id ? guard : nullptr;
}

const Creature* visitor_of(const Level& level, const Creature& guard) {
  const VaultGuard& office = *guard.office<VaultGuard>();
  const auto priority = [&](const Creature& hero) {
    return std::pair{hero.gold > 0, hero.id == office.visitor};
  };
  const Creature* visitor = nullptr;
  for (const CreatureId id : level.heroes) {
    const Creature& hero = level.creature(id);
    if (level.place_at(hero.position) != SpecialRoom::vault &&
        !is_in_corridor(office, hero.position))
      continue;
    if (visitor == nullptr || priority(hero) > priority(*visitor)) visitor = &hero;
  }
  return visitor;
}

void demand_gold(const RuleContext& context, Creature& guard, const Creature& visitor) {
  VaultGuard& office = *guard.office<VaultGuard>();
  if (std::exchange(office.visitor, visitor.id) != visitor.id) office.demands = 0;
  const int demands = ++office.demands;
  if (demands == 1)
    context.emit_fact(visitor.gold > 0 ? Fact::guard_asked : Fact::guard_beckoned, guard, visitor);
  if (demands == demands_before_warning) {
    context.emit_fact(Fact::guard_warned, guard, visitor);
    context.emit_alarm(visitor, Alarm::ailing);
  }
  if (demands >= demands_before_anger) anger(context, guard, visitor);
}

void lead_visitor_out(const RuleContext& context, Creature& guard) {
  VaultGuard& office = *guard.office<VaultGuard>();
  if (context.level.creature_at(office.way_ahead.front()) == nullptr)
    displace(context, guard, dig_next_square(context.level, office));
}

// With 0 hit points the guard is taken off the map like a dead monster, but it is not a kill.
void withdraw(const RuleContext& context, Creature& guard) {
  context.emit_fact(Fact::guard_left, guard);
  for (const Item& item : std::exchange(guard.pack, {})) use_up(context, item);
  guard.stats.hp = 0;
}

void hand_over_gold(const RuleContext& context, Creature& guard, Creature& visitor) {
  context.emit_fact(Fact::paid, visitor, guard, visitor.gold);
  guard.gold += std::min(std::exchange(visitor.gold, 0), max_gold - guard.gold);
  guard.office<VaultGuard>()->demands = 1;
  appease(context, guard, visitor);
  context.emit_fact(Fact::guard_beckoned, guard, visitor);
}

void give_name(const RuleContext& context, Creature& guard, Creature& visitor,
               const std::string& name) {
  if (name.empty()) return context.emit_fact(Fact::guard_impatient, guard, visitor);
  const bool is_a_lie = fold_name(name) != fold_name(visitor.name());
  if (is_a_lie && visitor.as_hero().role->alignment == Alignment::lawful)
    change_virtue(context, visitor, -1);
  if (fold_name(name) != vault_owner_name || guard.is_hostile_to(visitor)) {
    return context.emit_fact(Fact::guard_doubted, guard, visitor);
  }
  context.emit_fact(Fact::guard_fooled, guard, visitor);
  // A finished corridor would stay open until the hero left the vault, so mark it as unfinished.
  guard.office<VaultGuard>()->way_ahead.assign(1, guard.position);
  withdraw(context, guard);
}

void close_corridor(const RuleContext& context, Creature& monster) {
  auto* guard = monster.office<VaultGuard>();
  if (guard == nullptr || is_corridor_needed(context.level, *guard)) return;
  while (!guard->corridor.empty() && fill_dug_square(context, guard->corridor.front())) {
    guard->corridor.erase(guard->corridor.begin());
  }
}

}  // namespace warren::game
