#include "connection/remote_server.hpp"

#include <algorithm>
#include <iterator>
#include <thread>
#include <utility>

#include <fmt/core.h>
#include <poll.h>

#include "connection/local_server.hpp"
#include "connection/login.hpp"
#include "connection/own_server.hpp"
#include "connection/recovery_code.hpp"
#include "core/text.hpp"
#include "wire/frames.hpp"
#include "wire/send_rate.hpp"

namespace warren::client {
namespace {

using namespace std::chrono_literals;

constexpr auto max_reconnecting_time = 10min;
constexpr int max_invalid_messages = 5;
constexpr std::uint32_t max_commands_per_second = 10'000'000;

class ConnectCancelled : public std::runtime_error {
 public:
  ConnectCancelled() : std::runtime_error("you stopped waiting for the server.") {}
};

// The wait needs no timeout of its own, since SocketConnection closes if the server is silent.
SocketConnection::Received await_welcome(SocketConnection& connection,
                                         const std::function<bool()>& is_cancelled = {}) {
  SocketConnection::Received received;
  while (received.messages.empty() && !received.end) {
    if (is_cancelled && is_cancelled()) throw ConnectCancelled();
    pollfd ready{.fd = connection.descriptor(), .events = POLLIN};
    ::poll(&ready, 1, 50);
    received = connection.take_received();
  }
  if (!received.messages.empty() && received.messages.front().has_welcome()) return received;
  throw std::runtime_error(received.messages.empty()
                               ? received.end.value_or(SocketConnection::CloseInfo{}).reason
                               : printable(received.messages.front().goodbye().text()));
}

}  // namespace

RemoteServer::RemoteServer(const Destination& destination, IfLost if_lost, Hooks hooks)
    : destination_(destination), if_lost_(if_lost), hooks_(std::move(hooks)) {
  try {
    connect();
  } catch (const ConnectCancelled&) {
    throw;
  } catch (const std::runtime_error& error) {
    const bool may_have_moved = !destination.fingerprint.empty() && !destination.credentials;
    const auto last = may_have_moved ? last_address_of(destination.fingerprint) : std::nullopt;
    if (may_have_moved && !last && is_loopback(destination.address)) {
      throw std::runtime_error(fmt::format(
          "{} An invite with that address works in a terminal only on its host's own machine. If "
          "you were sent a link, try it in a browser.",
          error.what()));
    }
    if (!last || *last == destination.address) throw;
    destination_.address = *last;
    try {
      connect();
    } catch (const std::runtime_error&) {
      throw std::runtime_error(error.what());  // The player knows only the invite's address.
    }
  }
  is_own_server_ = !destination_.credentials && is_own_server(server_.fingerprint);
  if (is_own_server_) lan_access_ = local_lan_access();
}

void RemoteServer::connect() {
  open_connection();
  SocketConnection::Received received = await_welcome(*connection_, hooks_.is_cancelled);
  on_welcome(received.messages.front().welcome());
  early_messages_ = std::move(received.messages);
  if (received.end) on_connection_lost(*received.end);
}

void RemoteServer::on_welcome(const v1::Welcome& welcome) {
  welcome_ = welcome;
  server_ = connecting_to_;
  destination_.fingerprint = short_fingerprint(server_.fingerprint);
  if (is_own_server_) lan_access_ = local_lan_access();
  connected_ = true;
}

std::vector<v1::ServerMessage> RemoteServer::receive() {
  if (!early_messages_.empty()) return std::exchange(early_messages_, {});
  if (!failure_.empty()) throw std::runtime_error(failure_);
  if (!connection_ && Clock::now() >= next_try_) {
    if (hooks_.relocate) destination_ = hooks_.relocate(destination_, lan_access_);
    open_connection();
  }
  if (!connection_) return {};

  SocketConnection::Received received = connection_->take_received();
  if (!received.messages.empty() && received.messages.front().has_welcome())
    on_welcome(received.messages.front().welcome());
  for (const v1::ServerMessage& message : received.messages) {
    if (message.has_signed_in()) keep_key_after_rename(message.signed_in());
  }
  if (received.end) on_connection_lost(*received.end);
  return std::move(received.messages);
}

void RemoteServer::deliver(const std::function<bool(const v1::ServerMessage&)>& handler) {
  try {
    for (const v1::ServerMessage& message : receive()) {
      if (!handler(message)) return;
    }
  } catch (const wire::WireError& error) {
    on_connection_lost({fmt::format("{} keeps sending what makes no sense: {}",
                                    to_string(destination_.address), error.what()),
                        ++invalid_messages_ < max_invalid_messages});
  }
}

// The wait needs no timeout of its own, since SocketConnection closes if the server is silent.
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
  // A tenth of the allowed rate is left for heartbeats.
  const auto allowed =
      static_cast<int>(std::min(welcome_.commands_per_second(), max_commands_per_second)) / 10 * 9;
  if (allowed > 0) {
    const Rate rate = wire::command_rate(allowed, wire::client_burst_seconds);
    while (true) {
      const Duration wait =
          rate_limiter_.try_acquire(rate, Instant::clock::now(), wire::cost_of(message));
      if (wait == Duration::zero()) break;
      std::this_thread::sleep_for(wait);
    }
  }
  if (!message.has_sign_in()) return connection_->send(message);
  last_name_sent_ = message.sign_in().name();
  was_own_key_sent_ = false;
  v1::ClientMessage marked = message;
  if (is_bot_) marked.mutable_sign_in()->set_is_bot(true);
  connection_->send(marked);
}

void RemoteServer::sign_in(const std::string& name) {
  if (!connected_) return;
  sign_in(name, choose_key(name));
  was_own_key_sent_ = true;
}

// A SignIn with no proof would register a name that is free. So this one carries a code that cannot
// be right, which the server ignores if it knows the key.
v1::ServerMessage RemoteServer::try_key(const std::string& name, const std::string& key) {
  v1::SignIn request;
  request.set_name(name);
  request.set_key(key);
  request.set_code(to_hex(random_key()));
  ask(&v1::ClientMessage::mutable_sign_in, request);
  return await_reply();
}

// After the host has renamed a name, the server answers a sign-in under the old name with the new
// one. A separate connection confirms that, since the reply may be to an earlier sign-in.
void RemoteServer::keep_key_after_rename(const v1::SignedIn& signed_in) {
  const std::string& name = signed_in.name();
  if (!was_own_key_sent_ || name_problem(name) || fold_name(name) == fold_name(last_name_sent_))
    return;
  try {
    const std::string key = choose_key(last_name_sent_);
    RemoteServer other(destination_, IfLost::give_up);
    if (other.try_key(last_name_sent_, key).signed_in().name() != name) return;
    if (!destination_.credentials) return keyring().add_key(name, key);
    // A gateway derives each key from its name, so the server has to learn the new name's.
    other.ask(&v1::ClientMessage::mutable_make_code);
    log_in({.name = name, .proof = other.await_reply().code().code()});
  } catch (const std::runtime_error&) {
    return;  // The old name still signs in, and that tries again.
  }
}

void RemoteServer::sign_in(const std::string& name, const std::string& key) {
  v1::ClientMessage message;
  message.mutable_sign_in()->set_name(name);
  message.mutable_sign_in()->set_key(key);
  send(message);
}

// If there are several keys, they are tried on a separate connection. That way a sign-in on this
// connection gets exactly one reply, and the caller can send requests without waiting for it.
std::string RemoteServer::choose_key(const std::string& name) const {
  const std::vector<std::string> keys = keyring().keys_for(name);
  if (keys.size() == 1) return keys.front();
  try {
    RemoteServer trial(destination_, IfLost::give_up);
    trial.is_bot_ = is_bot_;
    for (const std::string& key : keys) {
      trial.sign_in(name, key);
      const v1::ServerMessage reply = trial.await_reply();
      // This key may be the right one, so a later key's success must not rule it out.
      if (reply.refusal().reason() == v1::Refusal::UNAVAILABLE) return key;
      if (!reply.has_signed_in()) continue;
      keyring().mark_accepted(name, key);
      return key;
    }
  } catch (const std::runtime_error&) {
    return keys.front();  // The next sign-in tries them all again.
  }
  return keys.front();
}

// No code is offered on the player's own server, where a name is lost only with the server itself,
// or to a guest of an ssh gateway, who already has a resume code.
bool RemoteServer::offers_recovery_code() const {
  return destination_.credentials ? destination_.credentials->reconnect_command.empty()
                                  : !is_own_server_;
}

RecoveryCode RemoteServer::make_recovery_code(const std::string& name) {
  RemoteServer other(destination_, IfLost::give_up);
  return register_recovery_code(other, name);
}

void RemoteServer::log_in(const Login& login) {
  RemoteServer other(destination_, IfLost::give_up);
  Login labelled = login;
  if (destination_.credentials) labelled.label = "ssh";
  const v1::ServerMessage reply = log_in_with(other, labelled);
  if (reply.has_refusal()) throw std::runtime_error(printable(reply.refusal().text()));
}

// The connection stays open until the server ends it, so that the hero does not step out. It is
// closed then, since a server that is stopping waits for its connections.
void RemoteServer::set_lan_access(LanAccess access) {
  if (!is_own_server_) return ServerLink::set_lan_access(access);
  destination_ = restart_local_server(access, [this] {
    if (!connection_) return;
    SocketConnection::Received received = connection_->take_received();
    std::ranges::move(received.messages, std::back_inserter(early_messages_));
    if (received.end) on_connection_lost(*received.end);
  });
}

void RemoteServer::open_connection() {
  connection_.reset();
  connection_ = std::make_unique<SocketConnection>(
      destination_, [this, destination = destination_](const transport::PeerCertificate& peer) {
        connecting_to_ = verify_server(destination, peer);
      });
}

// The longer contact has been lost, the longer the pause before the next attempt.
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
