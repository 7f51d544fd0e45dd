#include "net/relay.hpp"

#include <atomic>
#include <deque>
#include <utility>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/connect.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <spdlog/spdlog.h>

#include "core/address.hpp"
#include "net/message_kind.hpp"
#include "service/base/log_scope.hpp"
#include "service/base/replies.hpp"
#include "transport/channel.hpp"
#include "transport/shared_secret.hpp"

namespace warren::net {

namespace asio = boost::asio;

using asio::ip::tcp;
using Kind = v1::ServerMessage;

// One client's connection to the other server. A ping follows each forwarded message. The other
// server handles messages in order, so the pong shows that the message has been handled, and its
// RequestGuard can be released.
class ClusterRelays::Relay : public service::WorldHandle,
                             public std::enable_shared_from_this<Relay> {
 public:
  Relay(const ClusterRelays& connector, EventLoop& loop, std::shared_ptr<service::Outbox> outbox)
      : connector_(connector), outbox_(std::move(outbox)), socket_(loop.io()), timer_(loop.io()) {}

  void command(const service::Caller& caller, v1::Command command) override {
    v1::ClientMessage message;
    *message.mutable_command() = std::move(command);
    send_request(caller, std::move(message));
  }

  void send_request(const service::Caller& caller, v1::ClientMessage request) override {
    asio::post(timer_.get_executor(),
               [self = shared_from_this(), caller, frame = wire::encode_frame(request)] {
                 self->forward(*frame, caller.guard);
               });
  }

  void read_recording(const service::Caller& caller, service::Viewer /*viewer*/,
                      v1::ClientMessage request) override {
    send_request(caller, std::move(request));
  }

  void leave(const service::Caller& caller, game::StepOutReason why) override {
    asio::post(timer_.get_executor(), [self = shared_from_this(), caller, why] {
      v1::ClientMessage message;
      message.mutable_leave();
      self->is_leaving_ = true;
      self->forward(why == game::StepOutReason::chosen ? *wire::encode_frame(message) : "",
                    caller.guard);
    });
  }

  [[nodiscard]] bool is_remote() const override { return true; }
  [[nodiscard]] bool has_failed() const override { return has_failed_; }

  static asio::awaitable<void> run(std::shared_ptr<Relay> self, std::string address,
                                   v1::Vouch vouch) {
    try {
      co_await self->connect(parse_address(address));
      co_await self->authenticate(std::move(vouch));
      self->schedule_ping();
      while (self->deliver_to_client(
          wire::frame_from_payload(co_await self->channel_->read(self->connector_.lease_)))) {
      }
    } catch (const std::exception& error) {
      self->report_loss(address, error.what());
    }
    self->is_over_ = true;
    self->timer_.cancel();
    if (self->channel_) self->channel_->abort("finished");
    self->pending_guards_.clear();
  }

 private:
  asio::awaitable<void> connect(Address address) {
    timer_.expires_after(connector_.lease_ / 2);
    timer_.async_wait([self = shared_from_this()](const boost::system::error_code& cancelled) {
      if (!cancelled) self->socket_.close();
    });
    tcp::resolver resolver(timer_.get_executor());
    const std::string port = std::to_string(address.port);
    const auto endpoints = co_await resolver.async_resolve(address.host, port, asio::use_awaitable);
    co_await asio::async_connect(socket_, endpoints, asio::use_awaitable);
    channel_ = std::make_shared<transport::Channel>(std::move(socket_), transport::TlsRole::client,
                                                    connector_.tls_, transport::Channel::Limits{});
  }

  // None of the client's requests is sent until the other server has proved that it has the secret.
  asio::awaitable<void> authenticate(v1::Vouch vouch) {
    co_await channel_->handshake(connector_.lease_ / 2);
    const std::string fingerprint = channel_->peer().fingerprint;
    vouch.set_proof(
        transport::make_proof(connector_.secret_, transport::TlsRole::client, fingerprint));
    v1::ClientMessage hello;
    hello.mutable_hello()->set_protocol_version(wire::protocol_version);
    *hello.mutable_hello()->mutable_vouch() = std::move(vouch);
    channel_->send(*wire::encode_frame(hello));
    v1::ServerMessage reply;
    wire::decode_payload(co_await channel_->read(connector_.lease_ / 2), reply);
    if (!transport::verify_proof(reply.welcome().proof(), connector_.secret_,
                                 transport::TlsRole::server, fingerprint))
      throw wire::WireError("it is stopping, or is not of this cluster");
    is_open_ = true;
    flush();
  }

  void schedule_ping() {
    timer_.expires_after(
        std::min<std::chrono::milliseconds>(connector_.lease_ / 4, std::chrono::seconds(1)));
    timer_.async_wait([self = shared_from_this()](const boost::system::error_code& cancelled) {
      if (cancelled || self->is_over_ || self->is_leaving_) return;
      self->forward("", nullptr);
      self->schedule_ping();
    });
  }

  void forward(const std::string& frame, service::RequestGuard guard) {
    if (is_over_) return;
    v1::ClientMessage ping;
    ping.mutable_ping();
    // Commands that were typed ahead leave in one write.
    const bool is_flush_due = unsent_.empty();
    unsent_ += frame + *wire::encode_frame(ping);
    pending_guards_.push_back(std::move(guard));
    if (is_flush_due && !EventLoop::try_defer([self = shared_from_this()] { self->flush(); }))
      flush();
  }

  void flush() {
    if (is_open_) channel_->send(std::exchange(unsent_, {}));
  }

  // Handles one frame from the other server. Returns false once no more are expected.
  bool deliver_to_client(const wire::Frame& frame) {
    const Kind::KindCase kind = message_kind(*frame);
    if (kind == Kind::kPong) {
      if (!pending_guards_.empty()) pending_guards_.pop_front();
      return !is_leaving_ || !pending_guards_.empty();
    }
    if (kind == Kind::kLeft && is_leaving_) return true;  // The session sends its own Left.
    if (!std::exchange(has_replied_, true) && kind == Kind::kRefusal) has_failed_ = true;
    outbox_->send(frame);
    if (kind == Kind::kGoodbye) outbox_->close("seen off by its world's server");
    return kind != Kind::kGoodbye;
  }

  void report_loss(const std::string& address, const char* cause) {
    const service::LogScope scope(outbox_.get());
    spdlog::warn("lost contact with the server at {}: {}", address, cause);
    if (!has_replied_) {
      has_failed_ = true;
      outbox_->send(service::refusal_reply(v1::Refusal::UNAVAILABLE, service::moving_notice));
    } else if (!is_leaving_ && !has_failed_) {
      service::disconnect(*outbox_, v1::Goodbye::WORLD_MOVED, service::moving_notice);
    }
  }

  const ClusterRelays& connector_;
  std::shared_ptr<service::Outbox> outbox_;
  tcp::socket socket_;  // Moved into `channel_` once it is connected.
  asio::steady_timer timer_;
  std::shared_ptr<transport::Channel> channel_;
  std::string unsent_;
  std::deque<service::RequestGuard> pending_guards_;  // One for each pong that is to come.
  bool is_open_ = false;
  bool has_replied_ = false;
  bool is_leaving_ = false;
  bool is_over_ = false;
  std::atomic<bool> has_failed_ = false;
};

ClusterRelays::ClusterRelays(AsioRuntime& runtime, std::string secret, std::chrono::seconds lease)
    : runtime_(runtime),
      secret_(std::move(secret)),
      lease_(lease),
      tls_(secret_.empty() ? nullptr : transport::client_tls("warren")) {}

std::shared_ptr<service::WorldHandle> ClusterRelays::connect(
    const std::string& address, std::shared_ptr<service::Outbox> outbox, v1::Vouch vouch) {
  EventLoop& loop = runtime_.loop_near(*outbox);
  auto relay = std::make_shared<Relay>(*this, loop, std::move(outbox));
  asio::co_spawn(loop.io(), Relay::run(relay, address, std::move(vouch)), asio::detached);
  return relay;
}

}  // namespace warren::net
