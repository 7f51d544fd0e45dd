// The requests that the lobby passes to a world.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "service/clients/connected_client.hpp"

namespace warren::service {

struct PlayRequest {
  Caller caller;
  ConnectedClient* client = nullptr;  // Valid while the caller's guard is held.
  Identity who;
  std::string address;  // What the player's limits are counted against.
  v1::Play play;
  // The seed of the daily dungeon, once the store has said that the player may try it.
  std::optional<game::RandomKey> daily_dungeon;
};

struct WatchRequest {
  Caller caller;
  ConnectedClient* client = nullptr;  // Valid while the caller's guard is held.
  Viewer viewer;
  v1::Watch watch;
};

// The outcome of an admin command for one world.
struct AdminResult {
  bool is_done = false;
  std::string text;  // Empty if there was nothing to do.
};

// An admin command that is under way. `report` is called once its change is stored, and never if
// the change cannot be stored. The guard is released after that.
struct AdminTask {
  RequestGuard guard;
  std::function<void(AdminResult)> report;
};

}  // namespace warren::service
