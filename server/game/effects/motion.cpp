// Effects that move a creature, on its level or off it.
#include "game/creatures/stepping.hpp"
#include "game/effects/handlers.hpp"
#include "game/items/pack.hpp"
#include "game/primitives/placement.hpp"
#include "game/primitives/quests.hpp"
#include "game/society/vaults.hpp"

namespace warren::game::effects {
namespace {

void teleport_near(const EffectContext& effect, std::optional<Point> near) {
  if (effect.target.has(Trait::boss))
    return effect.context.emit_fact(Fact::shuddered, effect.target);
  effect.context.emit_fact(Fact::teleported, effect.target);
  displace_near(effect.context, effect.target, near);
}

void send_to_level(const EffectContext& effect, Exit exit, int depth) {
  const Level& level = effect.context.level;
  const std::optional<LevelId> destination = level_towards(effect.context.world, level, depth);
  // The relic cannot be carried upwards this way, and no monster takes it off its level. A vault
  // guard cannot leave either, since his corridor would stay open.
  const Creature& traveller = effect.target;
  const bool cannot_leave = (has_relic(effect.context.world, traveller) &&
                             (depth < level.id.depth || !traveller.is_hero())) ||
                            traveller.office<VaultGuard>() != nullptr || traveller.has(Trait::boss);
  if (!destination || cannot_leave) return effect.context.emit_fact(Fact::shuddered, effect.target);
  effect.context.level.flag_to_leave({effect.target.id, exit, *destination});
}

}  // namespace

void teleport(const EffectContext& effect) { teleport_near(effect, std::nullopt); }

void enter_vault(const EffectContext& effect) {
  teleport_near(effect, free_square_in_vault(effect.context.level));
}

void pull(const EffectContext& effect) {
  if (effect.user == nullptr || effect.user == &effect.target) return;
  if (!effect.user->has(Trait::boss)) return teleport_near(effect, effect.user->position);
  effect.context.emit_fact(Fact::hauled, *effect.user, effect.target);
  displace_near(effect.context, effect.target, effect.user->position);
}

// Teleports the target to the farthest hero on the level, or to the stairs up if there is no other.
void seek_friend(const EffectContext& effect) {
  const Level& level = effect.context.level;
  const Creature& farthest = level.creature(std::ranges::max(level.heroes, {}, [&](CreatureId id) {
    return step_distance(level.creature(id).position, effect.target.position);
  }));
  const auto goal =
      farthest.id != effect.target.id ? farthest.position : find_terrain(level, Terrain::stairs_up);
  if (goal) teleport_near(effect, goal);
}

// Sends the target to a random other level, at most three levels away.
void level_teleport(const EffectContext& effect) {
  const int here = effect.context.level.id.depth;
  const int deepest = std::max(here, std::min(here + 3, max_rank));
  const int depth = effect.context.rng().between(std::max(1, here - 3), deepest - 1);
  send_to_level(effect, Exit::warped, depth < here ? depth : depth + 1);
}

void rise(const EffectContext& effect) {
  send_to_level(effect, Exit::warped, effect.context.level.id.depth - 1);
}
void fall(const EffectContext& effect) {
  send_to_level(effect, Exit::trap_door, effect.context.level.id.depth + 1);
}
void banish(const EffectContext& effect) {
  send_to_level(effect, Exit::banished, effect.context.level.id.depth + 1);
}

}  // namespace warren::game::effects
