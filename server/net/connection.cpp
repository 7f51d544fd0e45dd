#include "net/connection.hpp"

#include <boost/asio/post.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <spdlog/spdlog.h>

#include "host/lobby.hpp"
#include "host/replies.hpp"
#include "host/session.hpp"

namespace warren {
namespace {

std::string label_for(const asio::ip::tcp::socket& socket, std::uint64_t id) {
  boost::system::error_code gone;
  const auto peer = socket.remote_endpoint(gone);
  return fmt::format("connection {} from {}", id, gone ? "?" : peer.address().to_string());
}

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

Connection::Connection(asio::ip::tcp::socket socket, const TlsContext& tls, std::uint64_t id)
    : label_(label_for(socket, id)),
      strand_(socket.get_executor()),
      channel_(std::make_shared<Channel>(std::move(socket), Channel::Side::server, tls)) {}

void Connection::send(Frame frame) {
  asio::post(strand_, [channel = channel_, frame = std::move(frame)] { channel->send(frame); });
}

void Connection::close(std::string reason) {
  asio::post(strand_,
             [channel = channel_, reason = std::move(reason)] { channel->finish(reason); });
}

asio::awaitable<void> Connection::serve(std::shared_ptr<Connection> self, Lobby& lobby) {
  const Settings& settings = lobby.host().settings;
  Channel& channel = *self->channel_;
  Session session(lobby, self);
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
    self->send(goodbye(v1::Goodbye::BAD_FRAME, error.what()));
  } catch (const std::exception& error) {
    spdlog::info("{} closed: {}", self->label_, error.what());
  }
  self->close("finished");
  session.close();
}

}  // namespace warren
