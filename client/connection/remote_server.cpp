#include "connection/remote_server.hpp"

#include <algorithm>
#include <thread>
#include <utility>

#include <fmt/core.h>
#include <poll.h>

#include "connection/own_server.hpp"
#include "connection/recovery_code.hpp"
#include "core/text.hpp"
#include "wire/frames.hpp"
#include "wire/send_rate.hpp"

namespace warren::client {
namespace {

using namespace std::chrono_literals;

constexpr auto max_reconnecting_time = 10min;
constexpr int max_senseless_messages = 5;
constexpr std::uint32_t max_pace = 10'000'000;

class GivenUp : public std::runtime_error {
 public:
  GivenUp() : std::runtime_error("you stopped waiting for the server.") {}
};

// The link bounds this wait.
SocketConnection::Received await_welcome(SocketConnection& link,
                                         const std::function<bool()>& is_given_up = {}) {
  SocketConnection::Received news;
  while (news.messages.empty() && !news.end) {
    if (is_given_up && is_given_up()) throw GivenUp();
    pollfd ready{.fd = link.descriptor(), .events = POLLIN};
    ::poll(&ready, 1, 50);
    news = link.take_received();
  }
  if (!news.messages.empty() && news.messages.front().has_welcome()) return news;
  throw std::runtime_error(news.messages.empty()
                               ? news.end.value_or(SocketConnection::CloseInfo{}).reason
                               : printable(news.messages.front().goodbye().text()));
}

}  // namespace

RemoteServer::RemoteServer(const Destination& destination, IfLost if_lost, Hooks hooks)
    : destination_(destination), if_lost_(if_lost), hooks_(std::move(hooks)) {
  try {
    connect();
  } catch (const GivenUp&) {
    throw;
  } catch (const std::runtime_error& error) {
    const bool may_have_moved = !destination.fingerprint.empty() && !destination.voucher;
    const auto last = may_have_moved ? last_address_of(destination.fingerprint) : std::nullopt;
    if (!last || *last == destination.address) throw;
    destination_.address = *last;
    try {
      connect();
    } catch (const std::runtime_error&) {
      throw std::runtime_error(error.what());  // The player knows only the invite's address.
    }
  }
  is_own_server_ = !destination_.voucher && is_own_server(server_.fingerprint);
}

void RemoteServer::connect() {
  open_connection();
  SocketConnection::Received news = await_welcome(*connection_, hooks_.is_given_up);
  on_welcome(news.messages.front().welcome());
  early_ = std::move(news.messages);
  if (news.end) on_connection_lost(*news.end);
}

void RemoteServer::on_welcome(const v1::Welcome& welcome) {
  welcome_ = welcome;
  server_ = connecting_to_;
  destination_.fingerprint = short_fingerprint(server_.fingerprint);
  connected_ = true;
}

std::vector<v1::ServerMessage> RemoteServer::receive() {
  if (!early_.empty()) return std::exchange(early_, {});
  if (!failure_.empty()) throw std::runtime_error(failure_);
  if (!connection_ && Clock::now() >= next_try_) {
    if (hooks_.relocate) destination_ = hooks_.relocate(destination_);
    open_connection();
  }
  if (!connection_) return {};

  SocketConnection::Received news = connection_->take_received();
  if (!news.messages.empty() && news.messages.front().has_welcome())
    on_welcome(news.messages.front().welcome());
  if (news.end) on_connection_lost(*news.end);
  return std::move(news.messages);
}

void RemoteServer::deliver(const std::function<bool(const v1::ServerMessage&)>& take) {
  try {
    for (const v1::ServerMessage& message : receive()) {
      if (!take(message)) return;
    }
  } catch (const wire::WireError& error) {
    on_connection_lost({fmt::format("{} keeps sending what makes no sense: {}",
                                    to_string(destination_.address), error.what()),
                        ++invalid_messages_ < max_senseless_messages});
  }
}

// The link bounds this wait.
v1::ServerMessage RemoteServer::await_reply() {
  while (true) {
    for (v1::ServerMessage& message : receive()) {
      if (!message.has_welcome() && !message.has_goodbye() && !message.has_chat())
        return std::move(message);
    }
    pollfd ready{.fd = descriptor(), .events = POLLIN};
    ::poll(&ready, 1, 200);
  }
}

void RemoteServer::send(const v1::ClientMessage& message) {
  if (!connected_) return;
  // A tenth is left for heartbeats.
  const auto allowed =
      static_cast<int>(std::min(welcome_.commands_per_second(), max_pace)) / 10 * 9;
  if (allowed > 0) {
    const Rate rate = wire::command_rate(allowed, wire::client_burst_seconds);
    while (true) {
      const Duration wait = pace_.try_acquire(rate, Instant::clock::now(), wire::cost_of(message));
      if (wait == Duration::zero()) break;
      std::this_thread::sleep_for(wait);
    }
  }
  connection_->send(message);
}

void RemoteServer::sign_in(const std::string& name) {
  if (connected_) sign_in(name, choose_key(name));
}

void RemoteServer::sign_in(const std::string& name, const std::string& key) {
  v1::ClientMessage message;
  message.mutable_sign_in()->set_name(name);
  message.mutable_sign_in()->set_key(key);
  send(message);
}

// Several keys are tried on a connection of their own, so that whoever signs in on this one gets
// one reply, and can send requests without waiting for it.
std::string RemoteServer::choose_key(const std::string& name) const {
  const std::vector<std::string> keys = keyring().keys_for(name);
  if (keys.size() == 1) return keys.front();
  try {
    RemoteServer trial(destination_, IfLost::give_up);
    for (const std::string& key : keys) {
      trial.sign_in(name, key);
      if (!trial.await_reply().has_signed_in()) continue;
      keyring().mark_accepted(name, key);
      return key;
    }
  } catch (const std::runtime_error&) {
    return keys.front();  // The next sign-in tries them all again.
  }
  return keys.front();
}

// A name on the player's own server is lost only with that server, and a guest of an ssh gateway
// has a code to come back with already.
bool RemoteServer::offers_recovery_code() const {
  return destination_.voucher ? destination_.voucher->reconnect_command.empty() : !is_own_server_;
}

std::string RemoteServer::make_recovery_code(const std::string& name) {
  RemoteServer other(destination_, IfLost::give_up);
  return register_recovery_code(other, name);
}

void RemoteServer::open_connection() {
  connection_.reset();
  connection_ = std::make_unique<SocketConnection>(
      destination_, [this, destination = destination_](const transport::PeerCertificate& peer) {
        connecting_to_ = verify_server(destination, peer);
      });
}

// The longer it has been, the longer the pause before the next try.
void RemoteServer::on_connection_lost(const SocketConnection::CloseInfo& end) {
  const Clock::time_point now = Clock::now();
  connection_.reset();
  if (std::exchange(connected_, false)) lost_at_ = now;
  next_try_ = now + std::clamp<Clock::duration>((now - lost_at_) / 2, 200ms, 3s);
  if (if_lost_ == IfLost::give_up || !end.worth_retrying ||
      now - lost_at_ > max_reconnecting_time) {
    failure_ = end.reason;
  }
}

}  // namespace warren::client
