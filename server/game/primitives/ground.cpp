#include "game/primitives/ground.hpp"

#include "game/primitives/openings.hpp"

namespace warren::game {
namespace {

// The first effect is the main one. Whoever resists it has nothing to fear from the rest.
bool gets_through(const Effects& effects, const Creature& creature) {
  if (!does_harm(effects)) return false;
  const std::optional<Impact> impact = effects.front().rule->impact;
  return !impact || !resists(creature, *impact);
}

}  // namespace

bool is_dependable(const Level& level, Point square) {
  const TerrainKind* kind = special_kind_at(level, square);
  return kind != nullptr ? kind->is_dependable : is_ground(level.terrain(square));
}

bool is_ordinary_floor(const Level& level, Point square) {
  if (level.terrain(square) != Terrain::floor) return false;
  const TerrainKind* kind = special_kind_at(level, square);
  return kind == nullptr || (kind->is_ordinary && kind->is_dependable);
}

bool affects(const TerrainKind& ground, const Creature& creature) {
  return !ground.effects.empty() && is_clear(ground.acts_as) && !is_airborne(creature) &&
         !creature.has_any(ground.spares);
}

bool is_spared_by_origin(const Hazard& hazard, const Creature& creature) {
  if (!hazard.origin.started_by) return false;
  if (creature.is_party_member()) return creature.id != *hazard.origin.started_by;
  const Attitude& attitude = creature.as_monster().attitude;
  return attitude.is_peaceful && attitude.grudges.empty();
}

bool affects(const Hazard& hazard, const Creature& creature) {
  return !hazard.kind->effects.empty() && !is_spared_by_origin(hazard, creature) &&
         !creature.has_any(hazard.kind->spares) && !creature.is_hiding(HidingPlace::buried);
}

bool would_harm(const TerrainKind& ground, const Creature& creature) {
  return affects(ground, creature) && gets_through(ground.effects, creature);
}

bool would_harm(const Hazard& hazard, const Creature& creature) {
  return affects(hazard, creature) && gets_through(hazard.kind->effects, creature);
}

bool has_harmful_hazard(const Level& level, const Creature& creature, Point square) {
  const Hazard* hazard = level.hazard_at(square);
  return hazard != nullptr && would_harm(*hazard, creature);
}

bool is_harmful(const Level& level, const Creature& creature, Point square) {
  const TerrainKind* ground = special_kind_at(level, square);
  return has_harmful_hazard(level, creature, square) ||
         (ground != nullptr && would_harm(*ground, creature));
}

EnumSet<Impact> impacts_in(const Effects& effects) {
  EnumSet<Impact> impacts;
  for (const Effect& effect : effects) {
    if (effect.rule->impact) impacts.insert(*effect.rule->impact);
  }
  return impacts;
}

}  // namespace warren::game
