// An effect as content names it, and an attack that carries effects. effects/apply.hpp applies
// them.
#pragma once

#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

#include "core/view.hpp"
#include "game/random/dice.hpp"

namespace warren::game {

struct EffectContext;
struct Item;

// Whether an effect is good or bad for whoever it lands on.
enum class Disposition : std::uint8_t { helps, harms, neither };

// A row of the table in effects/catalogue.cpp. Content files name an effect by its key.
struct EffectType {
  std::string_view key;
  void (*apply)(const EffectContext&) = nullptr;
  Disposition disposition = Disposition::neither;
  Dice default_amount;
  UseArgument needs = UseArgument::nothing;
  // Whether an item may be chosen as the effect's argument. Null if any item may.
  bool (*accepts)(const Item&) = nullptr;
  Purpose purpose = Purpose::other;
  std::optional<Impact> impact;
};

struct Effect {
  const EffectType* rule = nullptr;
  Dice amount;
  int percent = 100;
  friend bool operator==(const Effect&, const Effect&) = default;
};
using Effects = std::vector<Effect>;

[[nodiscard]] inline bool has_effect(const Effects& effects, std::string_view key) {
  return std::ranges::any_of(effects, [&](const Effect& one) { return one.rule->key == key; });
}

[[nodiscard]] inline bool does_harm(const Effects& effects) {
  return std::ranges::any_of(
      effects, [](const Effect& one) { return one.rule->disposition == Disposition::harms; });
}

struct Attack {
  Dice damage;
  Effects effects;  // Applied to the target when the attack hits.
  friend bool operator==(const Attack&, const Attack&) = default;
};

}  // namespace warren::game
