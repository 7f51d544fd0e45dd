// A lobby's directory with many made-up games in play.
#pragma once

#include "game/random/rng.hpp"
#include "service/lobby/world_directory.hpp"

namespace warren::service {

// Game N is in the world "wN", and is played by "heroN" with the account "idN". The games differ in
// interest and in who may see them. Some bar the name "bo", and some have it as a guest.
[[nodiscard]] WorldDirectory crowded_directory(int games, game::Rng& rng, Instant now);

}  // namespace warren::service
