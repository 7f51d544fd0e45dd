// One client's conversation with the server. A session checks each message, and hands it on to the
// account service, the lobby or the client's world. Those reply to the client themselves.
#pragma once

#include <memory>
#include <string>

#include "core/rate_limiter.hpp"
#include "service/clients/connected_client.hpp"
#include "service/sessions/command_pipeline.hpp"
#include "service/sessions/welcome.hpp"

namespace warren::service {

class Lobby;

// It needs no strand or lock. Each call must wait until the last call's guard has been released,
// and the session must outlive that guard. Only a message that may be pipelined is an exception.
class Session {
 public:
  // The address is what the client's limits are counted against.
  Session(Lobby& lobby, AccountService& accounts, std::shared_ptr<Outbox> outbox,
          std::string address, ProxyInfo proxy = {}, ConnectionInfo connection = {});

  void receive(const v1::ClientMessage& message, const RequestGuard& guard);
  // Call this when the connection has gone.
  void close();

  // If this is true, give receive() a guard from the pipeline, and go on to the next message at
  // once. Any other message, and close(), must wait until the pipeline is empty.
  [[nodiscard]] bool may_pipeline(const v1::ClientMessage& message) const;
  [[nodiscard]] CommandPipeline& pipeline() { return pipeline_; }

 private:
  void greet(const v1::ClientMessage& message);
  // Disconnects a client that sends too fast, or has been idle for too long, and returns false.
  [[nodiscard]] bool enforce_limits(const v1::ClientMessage& message);

  void route(const v1::ClientMessage& message, const Caller& caller);
  void route_command(const v1::Command& command, const Caller& caller);
  void route_account_request(const v1::ClientMessage& message, const Caller& caller);
  void route_party_request(const v1::ClientMessage& message, const Caller& caller);
  void route_play(v1::Play request, const Caller& caller);

  void reply(wire::Frame frame);
  void refuse(v1::Refusal::Reason reason, const std::string& text);
  void end(v1::Goodbye::Reason reason, const std::string& text);

  Lobby& lobby_;
  AccountService& accounts_;
  const ServerContext& context_;
  ConnectedClient client_;
  ConnectionInfo connection_;
  CommandPipeline pipeline_;
  bool has_greeted_ = false;
  bool has_ended_ = false;
  RateLimiter command_rate_;
  Instant last_request_;
};

}  // namespace warren::service
