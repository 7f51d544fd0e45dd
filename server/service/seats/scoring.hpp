// What is stored about a hero whose game has ended.
#pragma once

#include "service/seats/world_with_seats.hpp"

namespace warren::service {

// Records the hero's score and xlogfile line, and what they have earned in a shared dungeon.
void record_ending(const WorldWithSeats& state, const Seat& seat, Instant now,
                   CommitBuffer& output);

}  // namespace warren::service
