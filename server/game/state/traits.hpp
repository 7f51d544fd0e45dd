// What a creature is or can do. A trait may come from its species, its role, an item or a spell,
// and rules never ask which. docs/content.md says what each does.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <string_view>

namespace warren {

enum class Trait : std::uint8_t {
  // Of a species.
  erratic,
  fearless,
  heavy_sleeper,
  leaves_no_corpse,
  light_sleeper,
  mean,
  never_wanders,
  opens_doors,
  poisonous,
  stalks,
  stationary,
  swims,
  undead,
  // Powers.
  aggravates,
  confusing_touch,
  displaced,
  fast,
  flies,
  free_action,
  invisible,
  leads,
  lights,
  outlined,
  picks_locks,
  reflects,
  regenerates,
  resists_cold,
  resists_fire,
  resists_poison,
  resists_shock,
  saves_life,
  searches,
  sees_invisible,
  senses_monsters,
  stealthy,
  sustains_strength,
  teleports,
  very_fast,
  // Ailments.
  blind,
  cancelled,
  confused,
  fleeing,
  held,
  marked,
  slowed,
  stunned,
  trapped,
  // The knacks of roles.
  backstabs,
  guards,
  marks_prey,
  recharges,
};

// In the same order.
inline constexpr auto trait_names = std::to_array<std::string_view>({"erratic",
                                                                     "fearless",
                                                                     "heavy_sleeper",
                                                                     "leaves_no_corpse",
                                                                     "light_sleeper",
                                                                     "mean",
                                                                     "never_wanders",
                                                                     "opens_doors",
                                                                     "poisonous",
                                                                     "stalks",
                                                                     "stationary",
                                                                     "swims",
                                                                     "undead",
                                                                     "aggravates",
                                                                     "confusing_touch",
                                                                     "displaced",
                                                                     "fast",
                                                                     "flies",
                                                                     "free_action",
                                                                     "invisible",
                                                                     "leads",
                                                                     "lights",
                                                                     "outlined",
                                                                     "picks_locks",
                                                                     "reflects",
                                                                     "regenerates",
                                                                     "resists_cold",
                                                                     "resists_fire",
                                                                     "resists_poison",
                                                                     "resists_shock",
                                                                     "saves_life",
                                                                     "searches",
                                                                     "sees_invisible",
                                                                     "senses_monsters",
                                                                     "stealthy",
                                                                     "sustains_strength",
                                                                     "teleports",
                                                                     "very_fast",
                                                                     "blind",
                                                                     "cancelled",
                                                                     "confused",
                                                                     "fleeing",
                                                                     "held",
                                                                     "marked",
                                                                     "slowed",
                                                                     "stunned",
                                                                     "trapped",
                                                                     "backstabs",
                                                                     "guards",
                                                                     "marks_prey",
                                                                     "recharges"});
static_assert(trait_names.size() == static_cast<std::size_t>(Trait::recharges) + 1);

class Traits {
 public:
  [[nodiscard]] bool contains(Trait trait) const { return bits_[static_cast<std::size_t>(trait)]; }
  [[nodiscard]] bool empty() const { return bits_.none(); }
  void insert(Trait trait) { bits_.set(static_cast<std::size_t>(trait)); }

 private:
  std::bitset<trait_names.size()> bits_;
};

}  // namespace warren
