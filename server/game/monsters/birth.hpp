// Creates monsters: chooses their species, rolls their stats and puts them on a level.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

inline constexpr int max_monster_level = 49;

// What a new monster is wanted for, which rules out some species.
enum class SpawnKind : std::uint8_t {
  any,
  resident,
  wanderer,
  swimmer,
  buried,
  mimic,
  borrowed_shape,  // A form for a shapeshifter or a double. It has no disguise or tail of its own.
};

// Picks a random species for a depth, give or take five ranks. Null if none suits `spawn_kind`.
[[nodiscard]] const Species* choose_species(const Content& content, int depth, SpawnKind spawn_kind,
                                            Rng& rng);
// Like choose_species() for a level's danger, but half of the time a native of its region.
[[nodiscard]] const Species* choose_local_species(const World& world, const Level& level,
                                                  SpawnKind spawn_kind, Rng& rng);

// Returns the species with a trait whose rank is nearest to a depth. Null if none has the trait.
[[nodiscard]] const Species* species_with(const Content& content, Trait trait, int depth);

// Returns the level of a monster that is born at a depth. It gains a level for every five by which
// the depth exceeds its species' level, up to half as much again. It loses one at a depth less than
// its species' level. A species that adapts has its level in proportion to the depth instead.
[[nodiscard]] int level_at_birth(const Species& species, int depth);

[[nodiscard]] Stats roll_stats(const Species& species, int level, Rng& rng);
// Returns a monster that is on no level yet. It is awake, hostile and empty-handed, and has no
// movement points until the next turn starts.
[[nodiscard]] Creature make_monster(CreatureId id, const Species& species, int level, Rng& rng);

// Scales a new monster's hit points, blows and experience. A species that adapts is as described
// at its own rank, and weaker or stronger elsewhere.
void fit_to_level(Creature& monster, int danger, const RuleChanges& rules);

// Whether a species is not extinct, and the level has room for one more of it.
[[nodiscard]] bool can_spawn(const World& world, const Level& level, const Species& species);

// Puts a new monster on a free square, with its gear, its attitude and any disguise.
Creature& spawn_monster(World& world, Level& level, const Species& species, Point square, Rng& rng);
// Spawns the rest of a leader's group on the squares around it. They are asleep if the leader is.
void spawn_group(World& world, Level& level, const Creature& leader, Rng& rng);

// Sometimes spawns a wandering monster out of sight. Each of a level's clocks calls this once a
// turn, so the chance is divided by their number. It is doubled while a hero rests.
void try_random_spawn(const RuleContext& context, int clocks_on_level);

// Calls a hostile wanderer to a free square beside the summoner, if there is one.
void summon(const RuleContext& context, const Creature& summoner);

}  // namespace warren::game
