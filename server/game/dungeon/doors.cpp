#include "game/dungeon/doors.hpp"

#include "game/dungeon/noise.hpp"
#include "game/primitives/equipment.hpp"

namespace warren::game {
namespace {

void force_door(const RuleContext& context, const Creature& creature, Point square) {
  constexpr int noise_radius = 10;
  const bool breaks = context.rng().chance(strength_of(creature).whole, 40);
  context.emit_fact(breaks ? Fact::forced_door : Fact::door_held, creature);
  if (breaks) context.level.set_terrain(square, Terrain::doorway);
  make_noise(context, square, noise_radius);
}

}  // namespace

bool is_locked(const Level& level, Point square) {
  return level.terrain(square) == Terrain::locked_door || level.squares[square].hides_lock;
}

void try_door(const RuleContext& context, Creature& creature, Point square) {
  Level& level = context.level;
  if (!is_locked(level, square)) {
    level.set_terrain(square, Terrain::open_door);
  } else if (creature.has(Trait::picks_locks)) {
    context.emit_fact(Fact::picked_lock, creature);
    level.set_terrain(square, Terrain::open_door);
  } else if (level.squares[square].hides_lock) {
    context.emit_fact(Fact::found_lock, creature);
    level.set_terrain(square, Terrain::locked_door);
  } else {
    force_door(context, creature, square);
  }
}

void close_door(const RuleContext& context, const Creature& creature, Point square) {
  if (context.level.creature_at(square) != nullptr || context.level.piles.contains(square)) {
    return context.emit_fact(Fact::door_jammed, creature);
  }
  context.level.set_terrain(square, Terrain::closed_door);
}

}  // namespace warren::game
