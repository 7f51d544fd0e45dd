#include "game/dungeon/traps.hpp"

#include "game/effects/apply.hpp"
#include "game/items/piles.hpp"
#include "game/primitives/ground.hpp"
#include "game/primitives/naming.hpp"
#include "game/primitives/odds.hpp"
#include "game/primitives/sight.hpp"

namespace warren::game {

namespace {

bool knows_trap(const Creature& monster, const TrapKind& kind) {
  const std::vector<const TrapKind*>& known = monster.as_monster().known_traps;
  return monster.has(Trait::knows_traps) || std::ranges::find(known, &kind) != known.end();
}

bool is_a_foe_of_some_hero(const Creature& creature) {
  if (creature.is_party_member()) return false;
  const Attitude& attitude = creature.as_monster().attitude;
  return !attitude.is_peaceful || !attitude.grudges.empty();
}

bool would_spring(const Creature& creature, const Trap& trap) {
  if (trap.spent || (trap.laid_by && !is_a_foe_of_some_hero(creature))) return false;
  return !(trap.kind->underfoot && creature.has(Trait::flies)) &&
         !creature.has_any(trap.kind->spares);
}

Creature* layer_of(const RuleContext& context, const Trap& trap) {
  return trap.laid_by && context.level.has_creature(*trap.laid_by)
             ? &context.level.creature(*trap.laid_by)
             : nullptr;
}

// Returns the hero who gets the credit for what a trap does to a foe: whoever shoved it there, or
// else whoever laid the trap, if their own time is being spent.
Creature* hero_behind(const RuleContext& context, const Trap& trap, const Creature& victim,
                      Creature* shover) {
  Creature* hero = shover != nullptr ? shover : layer_of(context, trap);
  const bool is_credited = hero != nullptr && hero->is_hero() && context.puts_at_risk(*hero) &&
                           !context.is_gone(*hero) && victim.is_hostile_to(*hero);
  return is_credited ? hero : nullptr;
}

void announce_shove(const RuleContext& context, const Trap& trap, const Creature& victim,
                    const Creature& shover) {
  Combined event{.finisher = snapshot_of(context.level, shover),
                 .target = snapshot_of(context.level, victim)};
  if (const Creature* layer = layer_of(context, trap); layer != nullptr && layer != &shover)
    event.preparer = snapshot_of(context.level, *layer);
  context.emit(std::move(event));
}

// Whether a monster that has stepped on a trap avoids springing it. Only one that knows the kind of
// trap can. Any other learns the kind now.
bool try_to_avoid_trap(const RuleContext& context, Creature& monster, const TrapKind& kind) {
  if (knows_trap(monster, kind)) return context.rng().chance(3, 4);
  monster.as_monster().known_traps.push_back(&kind);
  return false;
}

}  // namespace

bool is_wary_of(const Level& level, const Creature& monster, Point square) {
  const auto found = level.traps.find(square);
  if (found == level.traps.end()) return false;
  const TrapKind& kind = *found->second.kind;
  if (!would_spring(monster, found->second) || monster.has_any(kind.torn_by)) return false;
  return knows_trap(monster, kind) || (monster.is_pet() && found->second.known);
}

void set_trap(Level& level, Point square, Trap trap) {
  level.traps[square] = trap;
  if (auto pile = level.piles.extract(square)) {
    for (Item& item : pile.mapped()) put_down(level, square, std::move(item));
  }
}

// It is enough that the ground around the square is connected, and has no door or other trap.
bool can_be_bypassed(const Level& level, Point square) {
  std::vector<Point> around;
  for (const Direction direction : all_directions) {
    const Point neighbour = square + direction;
    const Terrain terrain = level.terrain(neighbour);
    if (is_door(terrain) || (is_wall(terrain) && level.squares[neighbour].hides_door)) return false;
    if (level.traps.contains(neighbour) || level.stairs.contains(neighbour)) return false;
    if (is_dependable(level, neighbour)) around.push_back(neighbour);
  }
  for (std::size_t joined = 1; joined < around.size(); ++joined) {
    const auto rest = around.begin() + static_cast<std::ptrdiff_t>(joined);
    const auto next = std::find_if(rest, around.end(), [&](Point candidate) {
      return std::any_of(around.begin(), rest, [&](Point in) { return adjacent(in, candidate); });
    });
    if (next == around.end()) return false;
    std::iter_swap(rest, next);
  }
  return !around.empty();
}

void spring_trap(const RuleContext& context, Creature& creature, Creature* shover) {
  Level& level = context.level;
  const auto found = level.traps.find(creature.position);
  if (found == level.traps.end() || !would_spring(creature, found->second)) return;
  const TrapKind& kind = *found->second.kind;
  Creature* hero = hero_behind(context, found->second, creature, shover);
  if (hero != nullptr && hero == shover) announce_shove(context, found->second, creature, *hero);

  const bool is_seen = party_sees(level, creature.position);
  found->second.known = found->second.known || is_seen;
  if (!creature.is_hero() && shover == nullptr && try_to_avoid_trap(context, creature, kind)) {
    return context.emit_fact(Fact::avoided_trap, creature, with_article(kind.name));
  }
  const bool is_torn = creature.has_any(kind.torn_by);
  found->second.spent = kind.once || is_torn;
  if (found->second.spent && (is_seen || !found->second.known)) level.traps.erase(found);
  if (is_torn) return context.emit_fact(Fact::tore_trap, creature, with_article(kind.name));

  context.emit_phrase(kind.says, creature);
  context.emit_alarm(creature, Alarm::ailing);
  if (kind.level && !swing_hits(*kind.level, 0, defence_of(level, creature), context.rng())) {
    return context.emit_fact(Fact::dodged, creature);
  }
  apply_effects(
      kind.effects,
      {.context = context, .user = hero, .target = creature, .cause = with_article(kind.name)});
}

}  // namespace warren::game
