// The requests that the lobby passes to a world.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "service/clients/connected_client.hpp"
#include "service/events/tries.hpp"

namespace warren::service {

struct PlayRequest {
  Caller caller;
  ConnectedClient* client = nullptr;  // Valid while the caller's guard is held.
  Identity who;
  std::string address;  // What the player's limits are counted against.
  v1::Play play;
  // Set before a world of a contest is founded, or a new hero joins one.
  std::shared_ptr<TryGrant> grant;
  std::string event_open_to_bots;  // The key of an event that has been found to let a bot play.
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
