// Helpers for the targets that fuzz recovery from stored data.
#pragma once

#include "store/store.hpp"

namespace warren::fuzz {

// Returns a short game of two heroes, as the server stores it. The game's one snapshot is from
// before the second hero joined or, if `has_stopped`, from after the last move.
[[nodiscard]] store::StoredWorld stored_game(bool has_stopped);

// Recovers a stored world, which must have a good snapshot. Throws unless the recovered world can
// be saved and opened again unchanged.
void recover_and_save(const store::StoredWorld& stored);

}  // namespace warren::fuzz
