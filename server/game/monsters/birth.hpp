// Where monsters come from.
#pragma once

#include "game/stage.hpp"

namespace warren {

enum class Origin : std::uint8_t { resident, wanderer };

// One that suits a depth, give or take five ranks. Null if none can have that origin.
[[nodiscard]] const Species* choose_species(const Content& content, int depth, Origin origin,
                                            Rng& rng);

// A monster is a level stronger for every five levels that it is born deeper than its own, up to
// half as strong again.
[[nodiscard]] int level_at_birth(const Species& species, int depth);

// Awake, and with no movement points until its first new turn.
[[nodiscard]] Creature make_monster(CreatureId id, const Species& species, int level, Rng& rng);

// Makes one on a free square, with whatever it carries.
Creature& give_birth(World& world, Level& level, const Species& species, Point square, Rng& rng);

// Each of a level's clocks tries once a turn, so the chance is shared out among them.
void try_random_birth(const Stage& stage, int clocks_on_level);

// Calls a wanderer to a free square beside the summoner, if there is one.
void summon(const Stage& stage, const Creature& summoner);

}  // namespace warren
