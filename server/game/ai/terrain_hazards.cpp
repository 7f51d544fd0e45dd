#include "game/ai/terrain_hazards.hpp"

#include "game/combat/damage.hpp"
#include "game/creatures/conditions.hpp"
#include "game/creatures/stepping.hpp"
#include "game/effects/handlers.hpp"
#include "game/primitives/openings.hpp"

namespace warren::game {
namespace {

void suffocate(const RuleContext& context, Creature& eel) {
  Rng& rng = context.rng();
  if (eel.stats.hp > 1) {
    const int strength_left = rng.below(eel.stats.hp);
    if (strength_left > rng.below(8)) deal_damage(context, {}, eel, 1);
  }
  start_condition(context, eel, Trait::fleeing, 2);
}

}  // namespace

bool apply_terrain_hazard(const RuleContext& context, Creature& monster) {
  const Terrain terrain = context.level.terrain(monster.position);
  if (terrain != Terrain::water && monster.has(Trait::aquatic)) suffocate(context, monster);
  if (!is_liquid(terrain) || can_stand_on(context.level, monster, monster.position)) return false;

  if (monster.can_use(Trait::teleports)) {
    effects::teleport({.context = context, .target = monster});
    return true;
  }
  const bool is_lava = terrain == Terrain::lava;
  context.emit_fact(is_lava ? Fact::scorched : Fact::drowned, monster);
  deal_damage(context, {credited_for(context.level, monster, Trait::reeling)}, monster,
              is_lava && monster.has(Trait::resists_fire) ? 1 : monster.stats.hp);
  if (!context.is_gone(monster)) displace_near(context, monster, monster.position);
  return true;
}

}  // namespace warren::game
