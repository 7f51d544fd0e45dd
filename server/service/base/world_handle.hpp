// How a connection reaches its world, whether the world is on this server or another.
#pragma once

#include <memory>
#include <string>

#include "game/state/creature.hpp"
#include "service/base/caller.hpp"
#include "service/base/runtime.hpp"
#include "service/base/watch_permission.hpp"
#include "warren/v1/wire.pb.h"

namespace warren::service {

inline constexpr const char* moving_notice =
    "That world is moving to another server. Try again soon.";

// The methods may be called from any thread.
class WorldHandle {
 public:
  virtual ~WorldHandle() = default;

  virtual void command(const Caller& caller, v1::Command message) = 0;
  // The request is a Say, Beckon, Survey, Note, Inspect, Govern, Usher or GetLore. A world on
  // another server also takes a Play or a Watch.
  virtual void send_request(const Caller& caller, v1::ClientMessage request) = 0;
  // The request is a GetIndex or a GetFootage, for any recording.
  virtual void read_recording(const Caller& caller, Viewer viewer, v1::ClientMessage request) = 0;
  virtual void leave(const Caller& caller, game::StepOutReason why) = 0;
  // Called when a relayed connection has closed. The relaying server may have stopped while the
  // player is still there, so the hero need not step out at once.
  virtual void leave_with_grace(const Caller& caller) {
    leave(caller, game::StepOutReason::lost_contact);
  }

  [[nodiscard]] virtual bool is_remote() const { return false; }
  // True if the world's server could not be reached. The client has been told so already.
  [[nodiscard]] virtual bool has_failed() const { return false; }
};

// The other servers of a cluster.
class ClusterPeers {
 public:
  virtual ~ClusterPeers() = default;
  // Opens a relay to another server for one of this server's clients, whose outbox gets all that
  // the other server sends. It adds this server's proof to `vouch`.
  virtual std::shared_ptr<WorldHandle> connect(const std::string& address,
                                               std::shared_ptr<Outbox> outbox, v1::Vouch vouch) = 0;
};

}  // namespace warren::service
