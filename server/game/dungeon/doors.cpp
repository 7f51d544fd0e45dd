#include "game/dungeon/doors.hpp"

#include "game/primitives/equipment.hpp"
#include "game/dungeon/noise.hpp"

namespace warren {
namespace {

void set_door(Level& level, Point square, Terrain terrain) {
  level.squares[square].terrain = terrain;
  level.squares[square].hides_lock = false;
  level.sight_is_stale = true;
}

void force(const Stage& stage, const Creature& creature, Point square) {
  constexpr int earshot = 10;
  const bool gives = stage.rng().chance(strength_of(creature).whole, 40);
  stage.note(gives ? Fact::forced_door : Fact::door_held, creature);
  if (gives) set_door(stage.level, square, Terrain::doorway);
  make_noise(stage, square, earshot);
}

}  // namespace

bool is_locked(const Level& level, Point square) {
  return level.terrain(square) == Terrain::locked_door || level.squares[square].hides_lock;
}

void try_door(const Stage& stage, Creature& creature, Point square) {
  Level& level = stage.level;
  if (!is_locked(level, square)) {
    set_door(level, square, Terrain::open_door);
  } else if (creature.has(Trait::picks_locks)) {
    stage.note(Fact::picked_lock, creature);
    set_door(level, square, Terrain::open_door);
  } else if (level.squares[square].hides_lock) {
    stage.note(Fact::found_lock, creature);
    set_door(level, square, Terrain::locked_door);
  } else {
    force(stage, creature, square);
  }
}

void close_door(const Stage& stage, const Creature& creature, Point square) {
  if (stage.level.creature_at(square) != nullptr || stage.level.piles.contains(square)) {
    return stage.note(Fact::door_jammed, creature);
  }
  set_door(stage.level, square, Terrain::closed_door);
}

}  // namespace warren
