#include "net/connection.hpp"

#include <boost/asio/post.hpp>
#include <spdlog/spdlog.h>

#include "service/lobby/lobby.hpp"
#include "service/base/log_scope.hpp"
#include "service/base/replies.hpp"
#include "net/addresses.hpp"
#include "net/message_kind.hpp"
#include "transport/shared_secret.hpp"

namespace warren {
namespace {

constexpr std::chrono::seconds patience_with_the_unwanted{2};
// Or a long backlog could make a prompt reader seem too slow.
constexpr std::size_t most_bytes_left_to_leisure = 16'384;

Channel::Limits limits_in(const Settings& settings) {
  return {static_cast<std::size_t>(settings.frame_bytes),
          static_cast<std::size_t>(settings.queued_bytes)};
}

}  // namespace

Connection::Connection(Lane& lane, asio::ip::tcp::socket socket, const Door& door, std::uint64_t id)
    : lane_(lane),
      door_(door),
      id_(id),
      peer_(peer_of(socket)),
      credentials_(door.credentials),
      channel_(std::make_shared<Channel>(std::move(socket), Side::server, credentials_->tls,
                                         limits_in(door.lobby.host().settings),
                                         [&lane] { return lane.await_leisure(); })) {
  if (is_from_server() || !is_among(peer_, door.lobby.host().settings.proxy_protocol_from))
    arrive(peer_);
}

void Connection::send(Frame frame) {
  if (!is_from_server()) count(frame);
  gather(*frame, true);
}

void Connection::relay(const Frame& frame) { gather(*frame, false); }

void Connection::count(const Frame& frame) const {
  const v1::ServerMessage::KindCase kind = kind_in(*frame);
  if (kind != v1::ServerMessage::kRefusal && kind != v1::ServerMessage::kGoodbye) return;
  v1::ServerMessage message;
  decode_frame(frame, message);
  message.has_refusal()
      ? door_.meters.count_refusal(v1::Refusal::Reason_Name(message.refusal().reason()))
      : door_.meters.count_goodbye(v1::Goodbye::Reason_Name(message.goodbye().reason()));
}

void Connection::gather(std::string_view frame, bool is_urgent) {
  const std::lock_guard lock(mutex_);
  if (is_closing_) return;
  gathered_ += frame;
  if (is_urgent || gathered_.size() > most_bytes_left_to_leisure) {
    if (!std::exchange(is_due_soon_, true))
      asio::post(lane_.io(), [self = shared_from_this()] { self->flush(); });
  } else if (!std::exchange(is_due_at_leisure_, true)) {
    lane_.post_at_leisure([self = shared_from_this()] { self->flush(); });
  }
}

void Connection::hurry() {
  if (lane_.io().get_executor().running_in_this_thread()) flush();
}

void Connection::close(std::string reason) {
  const std::lock_guard lock(mutex_);
  if (std::exchange(is_closing_, true)) return;
  asio::post(lane_.io(), [self = shared_from_this(), reason = std::move(reason)] {
    self->flush();
    self->channel_->finish(reason);
  });
}

void Connection::flush() {
  std::unique_lock lock(mutex_);
  const std::string frames = std::exchange(gathered_, {});
  is_due_soon_ = is_due_at_leisure_ = false;
  lock.unlock();
  channel_->send(frames);
}

asio::awaitable<void> Connection::serve(std::shared_ptr<Connection> self) {
  std::optional<Session> session;
  try {
    co_await self->converse(session);
  } catch (const WireError& error) {
    self->log_end(spdlog::level::warn, error.what());
    see_off(*self, v1::Goodbye::BAD_FRAME, error.what());
  } catch (const std::exception& error) {
    self->log_end(spdlog::level::info, error.what());
  }
  self->close("finished");
  if (session) session->close();
  self->depart();
}

// Even one who is turned away is heard first, since closing with their hello unread could reset the
// connection and lose the reason.
asio::awaitable<void> Connection::converse(std::optional<Session>& session) {
  const Settings& settings = door_.lobby.host().settings;
  bool lacks_proxy_header = false;
  if (!visit_) {
    const auto header = co_await channel_->read_proxy_header(settings.hello_wait);
    lacks_proxy_header = !header;
    arrive(header ? header->visitor.value_or(peer_) : peer_);
  }
  if (visit_->verdict == Doorkeeper::Verdict::ignored) co_return;
  const auto wait = visit_->reason.empty() ? settings.hello_wait : patience_with_the_unwanted;
  co_await channel_->handshake(wait);
  v1::ClientMessage message;
  decode_payload(co_await channel_->read(wait), message);
  // A gateway may share a proxy's machine. It names its visitor in its hello.
  if (lacks_proxy_header && !message.hello().has_vouch())
    throw WireError("This address is in proxy_protocol_from, but sent no PROXY header.");
  Vouched vouched = check_vouch(message.hello());
  if (!visit_->reason.empty()) {
    log_end(spdlog::level::warn, "turned away: " + visit_->reason);
    co_return see_off(*this, v1::Goodbye::FULL, visit_->reason);
  }

  session.emplace(door_.lobby, door_.accounts, shared_from_this(), visit_->address,
                  std::move(vouched));
  const auto hand_over = [&](const Receipt& receipt) { session->receive(message, receipt); };
  while (true) {
    const auto start = std::chrono::steady_clock::now();
    co_await until_handled(hand_over);
    if (message.has_command() && !is_from_server())
      door_.meters.time_move(std::chrono::steady_clock::now() - start);
    decode_payload(co_await channel_->read(max_missed_heartbeats * settings.heartbeat), message);
  }
}

// In place of any address that it was taken for before.
void Connection::arrive(const IpAddress& address) {
  depart();
  visit_ = is_from_server()
               ? Doorkeeper::Visit{household_of(address)}
               : door_.doorkeeper->arrive(household_of(address), door_.lobby.host().machine.now());
}

void Connection::depart() {
  if (visit_ && !is_from_server()) door_.doorkeeper->depart(*visit_);
}

Vouched Connection::check_vouch(const v1::Hello& hello) {
  if (!hello.has_vouch() && !is_from_server()) return {};
  const v1::Vouch& vouch = hello.vouch();
  const auto& [tls, fingerprint, secret, identity] = *credentials_;
  if (!is_proof(vouch.proof(), secret, Side::client, fingerprint)) {
    throw WireError(is_from_server() ? "This port is only for the other servers of a cluster."
                                     : "The gateway does not have this server's gateway_secret.");
  }
  const std::optional<IpAddress> visitor = parse_ip_address(vouch.address());
  if (!visitor) throw WireError("A visitor's address must be an IP address.");
  arrive(*visitor);
  return {proof_of(secret, Side::server, fingerprint), is_from_server(),
          is_from_server() ? vouch.name() : "", is_from_server() ? vouch.account() : ""};
}

void Connection::log_end(spdlog::level::level_enum level, std::string_view reason) const {
  const LogScope scope(this);
  spdlog::log(level, "a connection from {} closed: {}",
              visit_ ? visit_->address : household_of(peer_), reason);
}

}  // namespace warren
