// A short game of two, as the host stores it.
#pragma once

#include "store/store.hpp"

namespace warren::fuzz {

// Its one snapshot is from before the second hero joined, or with `has_stopped` from after the last
// move.
[[nodiscard]] store::StoredWorld stored_game(bool has_stopped);

// Recovers one that has a good snapshot. What comes back must save and open again as itself.
void recover_and_save(const store::StoredWorld& stored);

}  // namespace warren::fuzz
