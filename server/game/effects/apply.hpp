// An effect is one thing that magic, poison or machinery does to a creature. Potions, scrolls,
// wands, traps, fountains and monsters' blows all name theirs from the one catalogue.
#pragma once

#include <span>
#include <string>

#include "game/combat/damage.hpp"
#include "game/events/rule_context.hpp"

namespace warren::game {

// One effect, as it lands.
struct EffectContext {
  const RuleContext& context;
  Creature* user = nullptr;  // Null for a trap or a fountain.
  Creature& target;
  std::string cause;  // "a dart trap". If it is empty, the user is the cause.
  const ItemKind* item = nullptr;
  Blessing blessing = Blessing::plain;
  std::optional<Direction> direction;
  std::string choice;
  Effect effect;

  // The effect's dice: half as much again if a blessing favours the user, and half if a curse does.
  [[nodiscard]] int amount() const;
  [[nodiscard]] DamageSource damage_source() const { return {user, cause}; }
};

// Each in turn, by its chance, while the target is still there. None harms an ally of the user.
void apply_effects(const Effects& effects, EffectContext cast);

// Every effect that there is.
[[nodiscard]] std::span<const EffectType> effect_catalogue();

}  // namespace warren::game
