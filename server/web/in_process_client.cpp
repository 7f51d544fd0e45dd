#include "web/in_process_client.hpp"

#include "service/base/replies.hpp"
#include "service/lobby/lobby.hpp"
#include "wire/send_rate.hpp"

namespace warren::web {
namespace {

constexpr std::size_t max_pending_requests = 64;

}  // namespace

std::shared_ptr<InProcessClient> InProcessClient::connect(service::Lobby& lobby,
                                                          service::AccountService& accounts,
                                                          const std::string& address,
                                                          FrameCallback on_frame) {
  auto client = std::make_shared<InProcessClient>(lobby.context(), std::move(on_frame));
  client->session_.emplace(lobby, accounts, client, address);
  v1::ClientMessage hello;
  hello.mutable_hello()->set_protocol_version(wire::protocol_version);
  client->submit(std::move(hello));
  return client;
}

void InProcessClient::submit(v1::ClientMessage message) {
  strand_->post([self = shared_from_this(), message = std::move(message)] {
    if (self->is_disconnected_) return;
    if (self->pending_.size() == max_pending_requests)
      return service::disconnect(*self, v1::Goodbye::TOO_FAST, "That was too much to ask at once.");
    self->pending_.push_back(message);
    self->submit_next();
  });
}

void InProcessClient::disconnect() {
  strand_->post([self = shared_from_this()] {
    self->is_disconnected_ = true;
    self->submit_next();
  });
}

void InProcessClient::submit_next() {
  if (is_busy_ || !session_) return;
  if (is_disconnected_) {
    strand_->set_timer(std::nullopt, {});
    session_->close();
    return session_.reset();
  }
  if (pending_.empty()) return;
  const auto self = shared_from_this();
  const Instant now = context_.runtime.now();
  const Duration wait = rate_limiter_.try_acquire(
      wire::command_rate(context_.settings.commands_per_second, wire::client_burst_seconds), now,
      wire::cost_of(pending_.front()));
  if (wait > Duration::zero())
    return strand_->set_timer(now + wait, [self] { self->submit_next(); });
  is_busy_ = true;
  session_->receive(pending_.front(), service::make_request_guard([self] {
                      self->strand_->post([self] {
                        self->is_busy_ = false;
                        self->pending_.pop_front();
                        self->submit_next();
                      });
                    }));
}

}  // namespace warren::web
