// Effects that move a creature, on its level or off it.
#include "game/dungeon/placement.hpp"
#include "game/dungeon/stepping.hpp"
#include "game/effects/rules.hpp"
#include "game/items/pack.hpp"

namespace warren::effects {
namespace {

void blink(const Cast& cast, std::optional<Point> near) {
  cast.stage.note(Fact::teleported, cast.target);
  displace_near(cast.stage, cast.target, near);
}

void send_to(const Cast& cast, Exit exit, int depth) {
  const Level& level = cast.stage.level;
  // There is no short cut home for the relic.
  const bool is_pinned = depth < level.depth && has_relic(cast.stage.world, cast.target);
  if (depth < 1 || (level.is_bottom && depth > level.depth) || is_pinned) {
    return cast.stage.note(Fact::shuddered, cast.target);
  }
  cast.stage.level.flag_to_leave({cast.target.id, exit, depth});
}

}  // namespace

void teleport(const Cast& cast) { blink(cast, std::nullopt); }

void pull(const Cast& cast) {
  if (cast.user == nullptr || cast.user == &cast.target) return;
  blink(cast, cast.user->position);
}

// To the farthest hero on the level, or for somebody alone to the way up.
void seek_friend(const Cast& cast) {
  const Level& level = cast.stage.level;
  const Creature& farthest = level.creature(std::ranges::max(level.heroes, {}, [&](CreatureId id) {
    return kings_moves(level.creature(id).position, cast.target.position);
  }));
  const auto goal =
      farthest.id != cast.target.id ? farthest.position : find_terrain(level, Terrain::stairs_up);
  if (goal) blink(cast, goal);
}

// To any other level within three.
void level_teleport(const Cast& cast) {
  const int here = cast.stage.level.depth;
  const int deepest = std::max(here, std::min(here + 3, deepest_level));
  const int depth = cast.stage.rng().between(std::max(1, here - 3), deepest - 1);
  send_to(cast, Exit::warped, depth < here ? depth : depth + 1);
}

void rise(const Cast& cast) { send_to(cast, Exit::warped, cast.stage.level.depth - 1); }
void fall(const Cast& cast) { send_to(cast, Exit::trap_door, cast.stage.level.depth + 1); }
void banish(const Cast& cast) { send_to(cast, Exit::banished, cast.stage.level.depth + 1); }

}  // namespace warren::effects
