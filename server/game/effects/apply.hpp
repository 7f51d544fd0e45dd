// Applies effects. An effect is one thing that magic, poison or machinery does to a creature.
// Abilities, items, traps, fountains and monsters' attacks all take theirs from the table in
// effects/catalogue.cpp.
//
// This is one of the two headers that lower folders may include (see tests/layers/layers.txt),
// because a trap, a fountain, a blow or a death can have any effect that content names.
#pragma once

#include <span>
#include <string>

#include "game/combat/damage.hpp"
#include "game/events/rule_context.hpp"

namespace warren::game {

// Everything that a handler needs to apply one effect to one target.
struct EffectContext {
  const RuleContext& context;
  Creature* user = nullptr;  // Null for a trap or a fountain.
  Creature& target;
  std::string cause;  // Such as "a dart trap". If empty, the user is named as the cause.
  const ItemKind* item = nullptr;
  const Ability* ability = nullptr;
  Blessing blessing = Blessing::plain;
  std::optional<Aim> aim;
  std::string choice;
  Effect definition;  // Set by apply_effects() for each effect in turn.

  // Rolls the effect's dice. A blessing adds half to the roll and a curse halves it, or the other
  // way round for a harmful effect on its own user.
  [[nodiscard]] int amount() const;

  // Returns the nearest of the eight directions to the aim, from the target's square.
  [[nodiscard]] std::optional<Direction> direction() const {
    if (!aim) return std::nullopt;
    return nearest_direction(target.position, aimed_square(target.position, *aim));
  }
  [[nodiscard]] const TrapKind* trap_to_lay() const {
    return ability != nullptr ? ability->lays : nullptr;
  }
  [[nodiscard]] DamageSource damage_source() const { return {user, cause}; }
};

// Applies the effects in order, each with its own percentage chance, until the target dies or
// leaves. An ally of the user gets only the helpful ones.
void apply_effects(const Effects& effects, EffectContext effect);

// Returns every effect that content may name.
[[nodiscard]] std::span<const EffectType> effect_catalogue();

}  // namespace warren::game
