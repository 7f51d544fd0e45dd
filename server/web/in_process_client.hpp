// A guest's connection with no socket, through which the web page asks what any client could. So
// it meets the same checks and limits. Its methods may be called from anywhere.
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
  // It is called from anywhere, with a Welcome first. After a Goodbye there is no more to come.
  using FrameCallback = std::function<void(const wire::Frame&)>;

  // It lasts until it has hung up.
  [[nodiscard]] static std::shared_ptr<InProcessClient> connect(service::Lobby& lobby,
                                                                service::AccountService& accounts,
                                                                const std::string& address,
                                                                FrameCallback hear);
  InProcessClient(const service::ServerContext& context, FrameCallback hear)
      : context_(context), strand_(context.runtime.make_strand()), on_frame_(std::move(hear)) {}

  // It keeps to the pace that the server allows.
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
  std::deque<v1::ClientMessage> waiting_;
  RateLimiter pace_;
  bool is_busy_ = false;
  bool is_disconnected_ = false;
};

}  // namespace warren::web
