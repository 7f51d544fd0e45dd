// One client's conversation: its hello, its name, and the world that it plays in or watches.
#pragma once

#include <memory>
#include <optional>

#include "core/rate_limiter.hpp"
#include "service/accounts/connection_registry.hpp"
#include "service/base/runtime.hpp"
#include "service/worlds/running_world.hpp"
#include "warren/v1/wire.pb.h"

namespace warren::service {

class AccountService;
class Lobby;

// What is known of a connection that a gateway or another server has vouched for.
struct ProxyInfo {
  std::string proof;        // Ours, in return.
  bool is_relayed = false;  // By another server, which sees to its limits, bans and name.
  std::string name;         // That it has signed in with there.
  std::string account;
};

// It needs no strand or lock. Each call must wait until the last one's receipt has been released,
// so although a message's handling passes from strand to strand, only one is ever under way. For
// the same reason the session must outlive that receipt.
class Session {
 public:
  // The address is whatever limits are to be counted against.
  Session(Lobby& lobby, AccountService& accounts, std::shared_ptr<Outbox> outbox,
          std::string address, ProxyInfo vouched = {});

  [[nodiscard]] bool is_greeted() const { return greeted_; }

  void receive(const v1::ClientMessage& message, const RequestGuard& guard);
  // The connection is gone.
  void close();

 private:
  void greet(const v1::ClientMessage& message);
  [[nodiscard]] bool keeps_to_limits(const v1::ClientMessage& message);
  void route(const v1::ClientMessage& message, const Caller& caller);
  void sign_in(const v1::SignIn& request, const Caller& caller);
  void manage_account(const v1::ClientMessage& message, const Caller& caller);
  void play(v1::Play request, const Caller& caller);
  void watch(const v1::Watch& request, const Caller& caller);
  void report(const v1::ClientMessage& request, const Caller& caller, const Viewer& viewer);
  void as_viewer(const Caller& caller, const std::function<void(const Viewer&)>& then);
  void speak(const v1::ClientMessage& message, const Caller& caller);
  [[nodiscard]] Admitted note_world(ConnectionRegistry::Activity activity);
  // A pursuit other than the lobby's stays with that server.
  [[nodiscard]] Refer refer(const Caller& caller, ConnectionRegistry::Activity activity);
  void leave_then(game::StepOutReason why, Task next);
  void refuse(v1::Refusal::Reason reason, const std::string& text);
  void dismiss(v1::Goodbye::Reason reason, const std::string& text);

  Lobby& lobby_;
  AccountService& accounts_;
  const ServerContext& context_;
  std::shared_ptr<Outbox> outbox_;
  std::string address_;
  ProxyInfo vouched_;
  bool greeted_ = false;
  bool dismissed_ = false;
  std::optional<Identity> identity_;
  std::string finished_day_;
  std::optional<Instant> try_checked_at_;
  std::shared_ptr<WorldHandle> world_;
  RateLimiter commands_;
  Instant last_request_;
};

}  // namespace warren::service
