// What the server knows of one connected client: its account, and the world that it is in.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "service/accounts/account_service.hpp"
#include "service/accounts/connection_registry.hpp"
#include "service/base/world_handle.hpp"

namespace warren::service {

// What an ssh gateway, or another server of the cluster, has proved about a connection.
struct ProxyInfo {
  std::string proof;        // This server's own proof of the shared secret, for the Welcome.
  bool is_relayed = false;  // True if another server relays it, and so checks its limits and bans.
  std::string name;         // The name that a relayed client has signed in with on that server.
  std::string account;
};

// It needs no strand or lock. A connection has one request under way at a time, so although the
// handling passes from strand to strand, only one strand uses this at once. Use it only while you
// hold that request's guard.
class ConnectedClient {
 public:
  using Activity = ConnectionRegistry::Activity;

  // The address is what the client's limits are counted against.
  ConnectedClient(const ServerContext& context, AccountService& accounts,
                  std::shared_ptr<Outbox> outbox, std::string address, ProxyInfo proxy);

  [[nodiscard]] const std::shared_ptr<Outbox>& outbox() const { return outbox_; }
  [[nodiscard]] const std::string& address() const { return address_; }
  [[nodiscard]] const ProxyInfo& proxy() const { return proxy_; }
  // Empty until the client has signed in.
  [[nodiscard]] const std::optional<Identity>& identity() const { return identity_; }
  // Null unless the client plays in a world or watches one.
  [[nodiscard]] WorldHandle* world() const { return world_.get(); }

  void sign_in(const Caller& caller, const v1::SignIn& request);
  // Finds out which games the client may see, which can take a read of the store.
  void with_viewer(const Caller& caller, const std::function<void(const Viewer&)>& then);

  // A world on this server calls this once it has admitted the client.
  void enter_world(std::shared_ptr<WorldHandle> world, const std::string& name, Activity activity);
  // Passes a request on to the cluster server that has its world. The client stays connected to
  // that world unless the activity is `lobby`.
  void relay(const Caller& caller, const std::string& server, const std::string& world,
             const v1::ClientMessage& request, Activity activity);
  // `next` runs once the world has sent its last frame, so that two worlds' frames never mix. It
  // runs at once if the client is in no world.
  void leave_world(
      game::StepOutReason why, Task next = [] {});
  void on_disconnected();

 private:
  void set_world(std::shared_ptr<WorldHandle> world, const std::string& name, Activity activity);

  const ServerContext& context_;
  AccountService& accounts_;
  std::shared_ptr<Outbox> outbox_;
  std::string address_;
  ProxyInfo proxy_;
  std::optional<Identity> identity_;
  std::shared_ptr<WorldHandle> world_;
  Viewer viewer_;  // As it was when the store was last asked.
  std::optional<Instant> viewer_checked_at_;
};

}  // namespace warren::service
