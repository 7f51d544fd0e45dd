// Traits: what a creature is or can do. A trait may come from its species, its role, an item or a
// spell, and rules never ask which. docs/content.md says what each trait does.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <string_view>
#include <vector>

namespace warren::game {

enum class Trait : std::uint8_t {
  // Body.
  adapts,
  aquatic,
  big,
  clings,
  eats_metal,
  eyeless,
  fasts,
  flows,
  leaves_no_corpse,
  long_tailed,
  magical,
  poisonous,
  revives,
  small,
  squeezes,
  stationary,
  swims,
  tunnels,
  undead,
  // Mind.
  domestic,
  erratic,
  faithful,
  fearless,
  greedy,
  heavy_sleeper,
  humanoid,
  keeps_distance,
  knows_traps,
  light_sleeper,
  mean,
  never_wanders,
  opens_doors,
  stalks,
  steadfast,
  uses_magic,
  waits_for_approach,
  waits_to_see,
  wavers,
  wears,
  wields,
  // Hiding and changing shape.
  hides_under_items,
  lurks,
  mimics,
  shifts_shape,
  vampiric,
  were,
  // Jobs.
  boss,
  guards_vault,
  keeps_shop,
  minion,
  nemesis,
  shields,
  tends_temple,
  // Powers.
  aggravates,
  conflict,
  confusing_touch,
  cuts,
  displaced,
  fast,
  fixes_shapes,
  flies,
  focused,
  fortified,
  free_action,
  invisible,
  keen,
  leads,
  lights,
  nursed,
  outlined,
  picks_locks,
  reflects,
  regenerates,
  resists_acid,
  resists_cold,
  resists_disintegration,
  resists_fire,
  resists_poison,
  resists_shock,
  resists_sleep,
  resists_stoning,
  saves_life,
  searches,
  sees_invisible,
  senses_monsters,
  sheltered,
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
  // Conditions that abilities leave for a few turns.
  bleeding,
  brittle,
  burning,
  dazed,
  empowered,
  enfeebled,
  frozen,
  oiled,
  pinned,
  reeling,
  shielded,
  taunted,
  undying,
  wet,

  // The knacks of roles and talents.
  backstabs,
  chivalrous,
  guards,
  knows_potions,
  marks_prey,
  recharges,
  slams,
};

// The name of each trait, in the order of the enumerators of Trait.
// clang-format off
inline constexpr auto trait_names = std::to_array<std::string_view>({
    "adapts", "aquatic", "big", "clings", "eats_metal", "eyeless", "fasts", "flows", "leaves_no_corpse",
    "long_tailed", "magical", "poisonous", "revives", "small", "squeezes", "stationary", "swims",
    "tunnels", "undead",
    "domestic", "erratic", "faithful", "fearless", "greedy", "heavy_sleeper", "humanoid",
    "keeps_distance", "knows_traps", "light_sleeper", "mean", "never_wanders", "opens_doors", "stalks", "steadfast",
    "uses_magic", "waits_for_approach", "waits_to_see", "wavers", "wears", "wields",
    "hides_under_items", "lurks", "mimics", "shifts_shape", "vampiric", "were",
    "boss", "guards_vault", "keeps_shop", "minion", "nemesis", "shields", "tends_temple",
    "aggravates", "conflict", "confusing_touch", "cuts", "displaced", "fast", "fixes_shapes",
    "flies", "focused", "fortified", "free_action", "invisible", "keen", "leads", "lights",
    "nursed", "outlined", "picks_locks", "reflects", "regenerates", "resists_acid", "resists_cold",
    "resists_disintegration", "resists_fire", "resists_poison", "resists_shock", "resists_sleep",
    "resists_stoning", "saves_life", "searches", "sees_invisible", "senses_monsters", "sheltered",
    "stealthy", "sustains_strength", "teleports", "very_fast", "blind", "cancelled", "confused",
    "fleeing", "held", "marked", "slowed", "stunned", "trapped", "bleeding", "brittle", "burning",
    "dazed", "empowered", "enfeebled", "frozen", "oiled", "pinned", "reeling", "shielded",
    "taunted", "undying", "wet",

    "backstabs", "chivalrous", "guards", "knows_potions", "marks_prey", "recharges",
    "slams",
});
// clang-format on
static_assert(trait_names.size() == static_cast<std::size_t>(Trait::slams) + 1);

// The traits that do a hero harm, and that no hero may therefore pass on to another.
inline constexpr std::array harmful_traits{
    Trait::aggravates, Trait::bleeding,  Trait::blind,  Trait::brittle, Trait::burning,
    Trait::confused,   Trait::enfeebled, Trait::oiled,  Trait::reeling, Trait::slowed,
    Trait::stunned,    Trait::teleports, Trait::trapped};

class Traits {
 public:
  [[nodiscard]] bool contains(Trait trait) const { return bits_[static_cast<std::size_t>(trait)]; }
  [[nodiscard]] bool empty() const { return bits_.none(); }
  [[nodiscard]] std::vector<Trait> list() const {
    std::vector<Trait> traits;
    for (std::size_t index = bits_._Find_first(); index < bits_.size();
         index = bits_._Find_next(index))
      traits.push_back(static_cast<Trait>(index));
    return traits;
  }
  void insert(const Traits& others) { bits_ |= others.bits_; }
  void insert(Trait trait) { bits_.set(static_cast<std::size_t>(trait)); }

  friend bool operator==(const Traits&, const Traits&) = default;

 private:
  std::bitset<trait_names.size()> bits_;
};

}  // namespace warren::game
