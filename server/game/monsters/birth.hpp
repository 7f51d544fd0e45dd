// Where monsters come from.
#pragma once

#include <optional>

#include "game/events/rule_context.hpp"

namespace warren::game {

inline constexpr int highest_monster_level = 49;

// Where a monster is wanted, which rules some species out.
enum class SpawnKind : std::uint8_t {
  any,
  resident,
  wanderer,
  swimmer,
  buried,
  mimic,
  borrowed_shape,  // One with no deceit or tail of its own.
};

// One that suits a depth, give or take five ranks. Null if none can have that origin.
[[nodiscard]] const Species* choose_species(const Content& content, int depth, SpawnKind origin,
                                            Rng& rng);
// Of those with a trait, the one whose rank is nearest to a depth. Null if there is none.
[[nodiscard]] const Species* species_with(const Content& content, Trait trait, int depth);

// A monster is a level stronger for every five levels that it is born deeper than its own, up to
// half as strong again.
[[nodiscard]] int level_at_birth(const Species& species, int depth);

[[nodiscard]] Stats roll_stats(const Species& species, int level, Rng& rng);
// Awake, hostile, empty-handed, and with no movement points until its first new turn.
[[nodiscard]] Creature make_monster(CreatureId id, const Species& species, int level, Rng& rng);

// Whether its kind still exists, and the level has room for one more.
[[nodiscard]] bool can_spawn(const World& world, const Level& level, const Species& species);

// Makes one on a free square, with all that it carries and in whatever guise it takes.
Creature& spawn_monster(World& world, Level& level, const Species& species, Point square, Rng& rng);
// The others of its group, on the squares around it. They sleep if it does.
void spawn_group(World& world, Level& level, const Creature& leader, Rng& rng);

// Each of a level's clocks tries once a turn, so the chance is shared out among them.
void try_random_spawn(const RuleContext& context, int clocks_on_level);

// Calls a hostile wanderer to a free square beside the summoner, if there is one.
void summon(const RuleContext& context, const Creature& summoner);

}  // namespace warren::game
