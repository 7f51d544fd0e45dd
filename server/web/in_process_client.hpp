// A guest connection with no socket. Requests for JSON and recordings go through one, so they meet
// the same checks and limits as any client's. All methods are thread-safe.
#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>

#include "service/accounts/account_service.hpp"
#include "service/lobby/lobby.hpp"
#include "service/sessions/session.hpp"

namespace warren::web {

class InProcessClient : public service::Outbox,
                        public std::enable_shared_from_this<InProcessClient> {
 public:
  // Called on any thread with each frame from the server. The first is a Welcome, and none follows
  // a Goodbye.
  using FrameCallback = std::function<void(const wire::Frame&)>;

  // The client keeps itself alive until it is disconnected.
  [[nodiscard]] static std::shared_ptr<InProcessClient> connect(service::Lobby& lobby,
                                                                service::AccountService& accounts,
                                                                const std::string& address,
                                                                FrameCallback on_frame);
  InProcessClient(const service::ServerContext& context, FrameCallback on_frame)
      : context_(context), strand_(context.runtime.make_strand()), on_frame_(std::move(on_frame)) {}

  // Queues a request. Requests are passed on one at a time, at the rate that the server allows.
  void submit(v1::ClientMessage message);
  void disconnect();

  void send(wire::Frame frame) override { on_frame_(frame); }
  void close(std::string /*reason*/) override { disconnect(); }

 private:
  void submit_next();

  const service::ServerContext& context_;
  std::shared_ptr<service::Strand> strand_;
  FrameCallback on_frame_;
  std::optional<service::Session> session_;
  std::deque<v1::ClientMessage> pending_;
  RateLimiter rate_limiter_;
  bool is_busy_ = false;
  bool is_disconnected_ = false;
};

}  // namespace warren::web
