#include "game/primitives/openings.hpp"

#include "game/primitives/clocks.hpp"
#include "game/primitives/ground.hpp"

namespace warren::game {

bool is_in_condition(const Level& level, const Creature& creature, Trait condition) {
  if (creature.has(condition)) return true;
  if (condition != Trait::wet) return false;
  const TerrainKind* ground = special_kind_at(level, creature.position);
  return (ground != nullptr ? ground->is_wet
                            : level.terrain(creature.position) == Terrain::water) &&
         !is_airborne(creature);
}

const Creature* giver_of(const Level& level, const Creature& monster, Trait condition) {
  const auto found = monster.conditions.given_by.find(condition);
  if (found == monster.conditions.given_by.end() || !level.has_creature(found->second))
    return nullptr;
  return &level.creature(found->second);
}

const Creature* credited_for(const Level& level, const Creature& monster, Trait condition) {
  const Creature* giver = giver_of(level, monster, condition);
  return giver != nullptr && !giver->is_dead() && !is_awaited(*giver) ? giver : nullptr;
}

bool is_open_to(const Level& level, const Creature& target, const Creature& hero,
                const Combination& combination) {
  if (!hero.is_hero() || !target.is_hostile_to(hero) ||
      !is_in_condition(level, target, combination.condition))
    return false;
  const Creature* giver = giver_of(level, target, combination.condition);
  return !combination.needs_two || (giver != nullptr && giver != &hero);
}

std::optional<Trait> resistance_to(Impact impact) {
  switch (impact) {
    case Impact::fire: return Trait::resists_fire;
    case Impact::cold: return Trait::resists_cold;
    case Impact::shock: return Trait::resists_shock;
    case Impact::acid: return Trait::resists_acid;
    default: return std::nullopt;
  }
}

bool resists(const Creature& creature, Impact impact) {
  const std::optional<Trait> resistance = resistance_to(impact);
  return resistance && creature.has(*resistance);
}

}  // namespace warren::game
