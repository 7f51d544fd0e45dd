// Lets players into a world, and removes those whose accounts have been deleted.
#pragma once

#include "service/worlds/loaded_world.hpp"
#include "service/worlds/world_requests.hpp"

namespace warren::service {

// Seats the player, with a new hero if they have none alive. If they may not come in, it sends a
// refusal and returns false.
[[nodiscard]] bool admit_player(LoadedWorld& world, const PlayRequest& request);

// Ends the seat's hero, and keeps its account out of the world for good.
void remove_deleted_account(LoadedWorld& world, Seat& seat);

}  // namespace warren::service
