// Lets players and bots into a world.
#pragma once

#include "service/worlds/loaded_world.hpp"
#include "service/worlds/world_requests.hpp"

namespace warren::service {

// Seats the player, with a new hero if they have none alive. If they may not come in, it sends a
// refusal and returns false.
[[nodiscard]] bool admit_player(LoadedWorld& world, const PlayRequest& request);

// Returns a refusal, or null if the world has room for a living hero of this account.
[[nodiscard]] wire::Frame check_room(const LoadedWorld& world, const std::string& account);

// Returns a refusal, or null if a new world can start with the bots that the request asks for.
[[nodiscard]] wire::Frame check_companions(const ServerContext& context, const v1::Play& play);
// Adds a bot to the party and returns null, or else returns a refusal.
[[nodiscard]] wire::Frame add_companion(LoadedWorld& world, const std::string& role);

}  // namespace warren::service
