#include "net/connection.hpp"

#include <boost/asio/post.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <spdlog/spdlog.h>

#include "host/lobby.hpp"
#include "host/replies.hpp"
#include "host/session.hpp"

namespace warren {
namespace {

constexpr std::chrono::seconds patience_with_the_unwanted{2};
// Or a long backlog could make a prompt reader seem too slow.
constexpr std::size_t most_bytes_left_to_leisure = 16'384;

// Resumes when the host has released the message's receipt, on whichever thread that happens.
asio::awaitable<void> hand_over(Session& session, const v1::ClientMessage& message) {
  return asio::async_initiate<const asio::use_awaitable_t<>, void()>(
      [&session, &message](auto handler) {
        auto resume = std::make_shared<decltype(handler)>(std::move(handler));
        session.receive(message, make_receipt([resume] { asio::post(std::move(*resume)); }));
      },
      asio::use_awaitable);
}

}  // namespace

Connection::Connection(Lane& lane, asio::ip::tcp::socket socket, const TlsContext& tls,
                       const Settings& settings, std::uint64_t id, std::string address)
    : lane_(lane),
      channel_(std::make_shared<Channel>(
          std::move(socket), Side::server, tls,
          Channel::Limits{static_cast<std::size_t>(settings.frame_bytes),
                          static_cast<std::size_t>(settings.queued_bytes)},
          [&lane] { return lane.await_leisure(); })),
      address_(std::move(address)),
      label_(fmt::format("connection {} from {}", id, address_)) {}

void Connection::send(Frame frame) { gather(*frame, true); }
void Connection::relay(const Frame& frame) { gather(*frame, false); }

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

asio::awaitable<void> Connection::serve(std::shared_ptr<Connection> self, Lobby& lobby,
                                        Accounts& accounts) {
  const Settings& settings = lobby.host().settings;
  Channel& channel = *self->channel_;
  Session session(lobby, accounts, self, self->address_);
  try {
    co_await channel.handshake(settings.hello_wait);
    while (true) {
      const auto patience =
          session.is_greeted() ? max_missed_heartbeats * settings.heartbeat : settings.hello_wait;
      const std::string payload = co_await channel.read(patience);
      v1::ClientMessage message;
      decode_payload(payload, message);
      co_await hand_over(session, message);
    }
  } catch (const WireError& error) {
    spdlog::warn("{} closed: {}", self->label_, error.what());
    see_off(*self, v1::Goodbye::BAD_FRAME, error.what());
  } catch (const std::exception& error) {
    spdlog::info("{} closed: {}", self->label_, error.what());
  }
  self->close("finished");
  session.close();
}

// It waits for the hello, since closing with that unread could reset the connection and lose the
// reason.
asio::awaitable<void> Connection::turn_away(std::shared_ptr<Connection> self, std::string reason) {
  spdlog::warn("{} turned away: {}", self->label_, reason);
  try {
    co_await self->channel_->handshake(patience_with_the_unwanted);
    co_await self->channel_->read(patience_with_the_unwanted);
    see_off(*self, v1::Goodbye::FULL, reason);
  } catch (const std::exception& error) {
    self->close(error.what());
  }
}

}  // namespace warren
