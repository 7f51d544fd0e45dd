// The powers of a world's founder and deputies.
#pragma once

#include "service/worlds/loaded_world.hpp"

namespace warren::service {

// Carries out the request if the sender has the right, and replies.
void govern(LoadedWorld& world, Seat& sender, const v1::Govern& request);

// Ends the seat's hero, and keeps its account out of the world for good.
void remove_deleted_account(LoadedWorld& world, Seat& seat);

}  // namespace warren::service
