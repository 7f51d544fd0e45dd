// A connection's way to its world, whether that is on this server or another.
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

// Its methods may be called from anywhere.
class WorldHandle {
 public:
  virtual ~WorldHandle() = default;

  virtual void command(const Caller& caller, v1::Command message) = 0;
  // A Say, Beckon, Survey, Note, Govern, Usher or GetLore. To another server, a Play or Watch too.
  virtual void send_request(const Caller& caller, v1::ClientMessage request) = 0;
  // A GetIndex or GetFootage, of any recording.
  virtual void read_recording(const Caller& caller, Viewer viewer, v1::ClientMessage request) = 0;
  virtual void leave(const Caller& caller, game::StepOutReason why) = 0;
  // For a relay that has closed. That may be for its own server's end, and not for its player's.
  virtual void leave_with_grace(const Caller& caller) {
    leave(caller, game::StepOutReason::lost_contact);
  }

  // The other server could not be reached, and the caller has been told so.
  [[nodiscard]] virtual bool has_failed() const { return false; }
};

// The other servers of a cluster.
class ClusterPeers {
 public:
  virtual ~ClusterPeers() = default;
  // For a visitor of ours, whose outbox gets all that the other server sends. It adds the proof.
  virtual std::shared_ptr<WorldHandle> connect(const std::string& address,
                                               std::shared_ptr<Outbox> outbox, v1::Vouch vouch) = 0;
};

}  // namespace warren::service
