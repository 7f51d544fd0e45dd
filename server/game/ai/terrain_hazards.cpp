#include "game/ai/terrain_hazards.hpp"

#include "game/combat/damage.hpp"
#include "game/creatures/conditions.hpp"
#include "game/creatures/stepping.hpp"
#include "game/effects/handlers.hpp"
#include "game/items/pack.hpp"
#include "game/primitives/openings.hpp"
#include "game/primitives/quests.hpp"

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

// One that must stay on its level climbs out. With no level below to land on, the fall kills.
void fall_or_climb_out(const RuleContext& context, Creature& monster) {
  if (monster.has(Trait::boss) || monster.as_monster().office ||
      has_relic(context.world, monster)) {
    context.emit_fact(Fact::caught_ledge, monster);
    return displace_near(context, monster, monster.position);
  }
  const std::optional<LevelId> below =
      level_towards(context.world, context.level, context.level.id.depth + 1);
  const DamageSource shover{credited_for(context.level, monster, Trait::reeling)};
  if (below) {
    monster.stats.hp -= monster.stats.hp / 2;
    return context.level.flag_to_leave({monster.id, Exit::chasm, *below});
  }
  kill_outright(context, shover, monster);
  if (!context.is_gone(monster)) displace_near(context, monster, monster.position);
}

}  // namespace

bool apply_terrain_hazard(const RuleContext& context, Creature& monster) {
  const Terrain terrain = context.level.terrain(monster.position);
  if (terrain != Terrain::water && monster.has(Trait::aquatic)) suffocate(context, monster);
  if (!has_no_footing(terrain) || can_stand_on(context.level, monster, monster.position))
    return false;

  if (monster.can_use(Trait::teleports)) {
    effects::teleport({.context = context, .target = monster});
    return true;
  }
  if (terrain == Terrain::chasm || monster.has(Trait::boss)) {
    fall_or_climb_out(context, monster);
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
