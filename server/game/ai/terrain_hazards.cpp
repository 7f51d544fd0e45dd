#include "game/ai/terrain_hazards.hpp"

#include "game/combat/damage.hpp"
#include "game/creatures/conditions.hpp"
#include "game/creatures/stepping.hpp"
#include "game/effects/handlers.hpp"

namespace warren {
namespace {

void gasp(const Stage& stage, Creature& eel) {
  Rng& rng = stage.rng();
  if (eel.stats.hp > 1) {
    const int strength_left = rng.below(eel.stats.hp);
    if (strength_left > rng.below(8)) wound(stage, {}, eel, 1);
  }
  start_condition(stage, eel, Trait::fleeing, 2);
}

}  // namespace

bool suffer_the_ground(const Stage& stage, Creature& monster) {
  const Terrain terrain = stage.level.terrain(monster.position);
  if (terrain != Terrain::water && monster.has(Trait::aquatic)) gasp(stage, monster);
  if (!is_liquid(terrain) || can_stand_on(stage.level, monster, monster.position)) return false;

  if (monster.can_use(Trait::teleports)) {
    effects::teleport({.stage = stage, .target = monster});
    return true;
  }
  const bool is_lava = terrain == Terrain::lava;
  stage.note(is_lava ? Fact::scorched : Fact::drowned, monster);
  wound(stage, {}, monster, is_lava && monster.has(Trait::resists_fire) ? 1 : monster.stats.hp);
  if (!stage.is_gone(monster)) displace_near(stage, monster, monster.position);
  return true;
}

}  // namespace warren
