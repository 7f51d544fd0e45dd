// What heroes have offered each other. An offer lapses when its item leaves the pack or is put to
// use.
#pragma once

#include <optional>
#include <vector>

#include "core/action.hpp"
#include "game/state/world.hpp"

namespace warren::game {

// An offer as it can be taken now.
struct OpenOffer {
  char letter = gold_letter;
  Item item;  // A copy, with the count that is on offer.
};

// Returns what `giver` offers to `taker`, wherever the two are.
[[nodiscard]] std::vector<OpenOffer> open_offers(const World& world, const Creature& giver,
                                                 CreatureId taker);

// Forgets the offers of items that the hero no longer has, or now uses.
void drop_lapsed_offers(Creature& hero);

}  // namespace warren::game
