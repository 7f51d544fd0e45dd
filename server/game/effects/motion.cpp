// Effects that move a creature, on its level or off it.
#include "game/creatures/stepping.hpp"
#include "game/effects/handlers.hpp"
#include "game/items/pack.hpp"
#include "game/primitives/placement.hpp"
#include "game/society/vaults.hpp"

namespace warren::game::effects {
namespace {

void blink(const EffectContext& cast, std::optional<Point> near) {
  cast.context.emit_fact(Fact::teleported, cast.target);
  displace_near(cast.context, cast.target, near);
}

void send_to(const EffectContext& cast, Exit exit, int depth) {
  const Level& level = cast.context.level;
  // There is no short cut home for the relic, and no monster takes it off its level. Nor does a
  // guard leave his corridor open.
  const Creature& traveller = cast.target;
  const bool is_pinned =
      (has_relic(cast.context.world, traveller) && (depth < level.depth || !traveller.is_hero())) ||
      traveller.office<VaultGuard>() != nullptr;
  if (depth < 1 || (level.is_bottom && depth > level.depth) || is_pinned) {
    return cast.context.emit_fact(Fact::shuddered, cast.target);
  }
  cast.context.level.flag_to_leave({cast.target.id, exit, depth});
}

}  // namespace

void teleport(const EffectContext& cast) { blink(cast, std::nullopt); }

void enter_vault(const EffectContext& cast) {
  blink(cast, free_square_in_vault(cast.context.level));
}

// A hero is never pushed into anything, and nobody onto a trap.
void shove(const EffectContext& cast) {
  const Level& level = cast.context.level;
  Creature& victim = cast.target;
  const auto way =
      cast.user != nullptr ? direction_to(cast.user->position, victim.position) : std::nullopt;
  if (!way || victim.has(Trait::big) || victim.has(Trait::stationary)) return;
  const Point square = victim.position + *way;
  const bool is_plunge =
      !victim.is_hero() && is_liquid(level.terrain(square)) && level.creature_at(square) == nullptr;
  if (!is_plunge && !is_free(level, square)) return;
  cast.context.emit_fact(Fact::shoved, victim);
  displace(cast.context, victim, square);
}

void pull(const EffectContext& cast) {
  if (cast.user == nullptr || cast.user == &cast.target) return;
  blink(cast, cast.user->position);
}

// To the farthest hero on the level, or for somebody alone to the way up.
void seek_friend(const EffectContext& cast) {
  const Level& level = cast.context.level;
  const Creature& farthest = level.creature(std::ranges::max(level.heroes, {}, [&](CreatureId id) {
    return step_distance(level.creature(id).position, cast.target.position);
  }));
  const auto goal =
      farthest.id != cast.target.id ? farthest.position : find_terrain(level, Terrain::stairs_up);
  if (goal) blink(cast, goal);
}

// To any other level within three.
void level_teleport(const EffectContext& cast) {
  const int here = cast.context.level.depth;
  const int deepest = std::max(here, std::min(here + 3, deepest_level));
  const int depth = cast.context.rng().between(std::max(1, here - 3), deepest - 1);
  send_to(cast, Exit::warped, depth < here ? depth : depth + 1);
}

void rise(const EffectContext& cast) { send_to(cast, Exit::warped, cast.context.level.depth - 1); }
void fall(const EffectContext& cast) {
  send_to(cast, Exit::trap_door, cast.context.level.depth + 1);
}
void banish(const EffectContext& cast) {
  send_to(cast, Exit::banished, cast.context.level.depth + 1);
}

}  // namespace warren::game::effects
