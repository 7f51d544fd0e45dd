#include "web/in_process_client.hpp"

#include "service/lobby/lobby.hpp"
#include "service/base/replies.hpp"
#include "wire/send_rate.hpp"

namespace warren {
namespace {

constexpr std::size_t max_waiting_requests = 64;

}  // namespace

std::shared_ptr<Insider> Insider::connect(Lobby& lobby, Accounts& accounts,
                                          const std::string& address, Hear hear) {
  auto insider = std::make_shared<Insider>(lobby.host(), std::move(hear));
  insider->session_.emplace(lobby, accounts, insider, address);
  v1::ClientMessage hello;
  hello.mutable_hello()->set_protocol_version(protocol_version);
  insider->say(std::move(hello));
  return insider;
}

void Insider::say(v1::ClientMessage message) {
  strand_->post([self = shared_from_this(), message = std::move(message)] {
    if (self->has_hung_up_) return;
    if (self->waiting_.size() == max_waiting_requests)
      return see_off(*self, v1::Goodbye::TOO_FAST, "That was too much to ask at once.");
    self->waiting_.push_back(message);
    self->hand_over_next();
  });
}

void Insider::hang_up() {
  strand_->post([self = shared_from_this()] {
    self->has_hung_up_ = true;
    self->hand_over_next();
  });
}

void Insider::hand_over_next() {
  if (is_busy_ || !session_) return;
  if (has_hung_up_) {
    strand_->wake_at(std::nullopt, {});
    session_->close();
    return session_.reset();
  }
  if (waiting_.empty()) return;
  const auto self = shared_from_this();
  const Instant now = host_.machine.now();
  const Duration wait =
      pace_.spend(command_rate(host_.settings.commands_per_second, client_burst_seconds), now,
                  cost_of(waiting_.front()));
  if (wait > Duration::zero())
    return strand_->wake_at(now + wait, [self] { self->hand_over_next(); });
  is_busy_ = true;
  session_->receive(waiting_.front(), make_receipt([self] {
                      self->strand_->post([self] {
                        self->is_busy_ = false;
                        self->waiting_.pop_front();
                        self->hand_over_next();
                      });
                    }));
}

}  // namespace warren
