// Passes a request that is not a command, such as chat or a note, to whatever handles it.
#pragma once

#include "service/worlds/loaded_world.hpp"

namespace warren::service {

// Chat and pings always work. The other requests need the world to be running.
enum class PlayState : std::uint8_t { running, paused, ended };

// The request is a Say, Beckon, Survey, Note, Inspect, Usher or Govern.
void dispatch_request(LoadedWorld& world, PlayState play_state, const Caller& caller,
                      const v1::ClientMessage& request);

}  // namespace warren::service
