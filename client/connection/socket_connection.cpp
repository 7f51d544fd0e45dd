#include "connection/socket_connection.hpp"

#include <deque>
#include <mutex>
#include <thread>
#include <utility>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/connect.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <fmt/core.h>
#include <poll.h>
#include <sys/eventfd.h>

#include "core/text.hpp"
#include "transport/channel.hpp"
#include "transport/shared_secret.hpp"

namespace warren::client {

namespace asio = boost::asio;

namespace {

using asio::ip::tcp;
using namespace std::chrono_literals;

constexpr auto max_greeting_time = 10s;
// Pings are frequent enough for a bad connection to be noticed soon.
constexpr std::chrono::milliseconds max_ping_interval = 2s;
constexpr std::size_t max_unread_messages = 1'024;

bool is_temporary(v1::Goodbye::Reason reason) {
  return reason == v1::Goodbye::SERVER_STOPPING || reason == v1::Goodbye::WORLD_MOVED ||
         reason == v1::Goodbye::FULL || reason == v1::Goodbye::TOO_FAST;
}

// Carries messages, and the reason for closing, from the connection's thread to the thread that
// polls.
class Inbox {
 public:
  Inbox() : event_fd_(eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC)) {
    if (event_fd_ < 0) throw std::system_error(errno, std::generic_category(), "eventfd");
  }
  Inbox(const Inbox&) = delete;
  Inbox& operator=(const Inbox&) = delete;
  ~Inbox() { ::close(event_fd_); }

  [[nodiscard]] int descriptor() const { return event_fd_; }

  void add(v1::ServerMessage message) {
    const std::lock_guard lock(mutex_);
    received_.messages.push_back(std::move(message));
    eventfd_write(event_fd_, 1);
  }

  void add(SocketConnection::CloseInfo end) {
    const std::lock_guard lock(mutex_);
    received_.end = std::move(end);
    eventfd_write(event_fd_, 1);
  }

  bool is_full() {
    const std::lock_guard lock(mutex_);
    return received_.messages.size() >= max_unread_messages;
  }

  SocketConnection::Received take() {
    const std::lock_guard lock(mutex_);
    eventfd_t count = 0;
    eventfd_read(event_fd_, &count);
    return std::exchange(received_, {});
  }

 private:
  int event_fd_;
  std::mutex mutex_;
  SocketConnection::Received received_;
};

// Measures the round trips of the connection's own pings.
class PingTimer {
 public:
  void start() {
    const std::lock_guard lock(mutex_);
    started_.push_back(Clock::now());
  }

  // Records a pong. Returns false if none of the connection's own pings was outstanding.
  bool stop() {
    const std::lock_guard lock(mutex_);
    if (started_.empty()) return false;
    last_ = Clock::now() - started_.front();
    started_.pop_front();
    return true;
  }

  Duration read() {
    const std::lock_guard lock(mutex_);
    return started_.empty() ? last_ : std::max<Duration>(last_, Clock::now() - started_.front());
  }

 private:
  using Clock = std::chrono::steady_clock;

  std::mutex mutex_;
  std::deque<Clock::time_point> started_;
  Duration last_{};
};

}  // namespace

class SocketConnection::Worker {
 public:
  Worker(Destination destination, CertificateCheck check_certificate)
      : destination_(std::move(destination)), check_certificate_(std::move(check_certificate)) {
    asio::co_spawn(io_, run_session(), asio::detached);
    thread_ = std::jthread([this] { io_.run(); });
  }
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker() { io_.stop(); }

  Inbox& inbox() { return inbox_; }
  PingTimer& ping_timer() { return ping_timer_; }

  void send(wire::Frame frame) {
    asio::post(io_, [this, frame = std::move(frame)] {
      if (stage_ == Stage::open) channel_->send(*frame);
    });
  }

 private:
  enum class Stage : std::uint8_t { connecting, greeting, open };

  asio::awaitable<void> run_session() {
    CloseInfo end;
    try {
      co_await connect();
      stage_ = Stage::greeting;
      co_await channel_->handshake(max_greeting_time);
      if (!destination_.plain) check_certificate_(channel_->peer());
      channel_->send(*wire::encode_frame(hello()));
      end = co_await read_until_goodbye();
    } catch (const boost::system::system_error& error) {
      end = {explain(error.code() == asio::error::operation_aborted ? "no answer in time"
                                                                    : error.code().message())};
    } catch (const transport::ChannelClosed& error) {
      end = {explain(error.what())};
    } catch (const wire::WireError& error) {
      end = {explain(error.what())};
    } catch (const std::exception& error) {
      end = {.reason = error.what(), .worth_retrying = false};
    }
    inbox_.add(std::move(end));
    io_.stop();
  }

  asio::awaitable<void> connect() {
    const Address& address = destination_.address;
    const transport::TlsContext tls =
        destination_.plain ? nullptr : transport::client_tls(address.host);
    timer_.expires_after(max_greeting_time);
    timer_.async_wait([this](const boost::system::error_code& cancelled) {
      if (!cancelled && stage_ == Stage::connecting) socket_.close();
    });
    tcp::resolver resolver(io_);
    const std::string port = std::to_string(address.port);
    const auto endpoints = co_await resolver.async_resolve(address.host, port, asio::use_awaitable);
    co_await asio::async_connect(socket_, endpoints, asio::use_awaitable);
    channel_ = std::make_shared<transport::Channel>(std::move(socket_), transport::TlsRole::client,
                                                    tls, transport::Channel::Limits{});
  }

  [[nodiscard]] std::string fingerprint() const {
    return destination_.plain ? "" : channel_->peer().fingerprint;
  }

  [[nodiscard]] v1::ClientMessage hello() const {
    v1::ClientMessage message;
    message.mutable_hello()->set_protocol_version(wire::protocol_version);
    if (const auto& credentials = destination_.credentials) {
      v1::Vouch& vouch = *message.mutable_hello()->mutable_vouch();
      vouch.set_proof(
          transport::make_proof(credentials->secret, transport::TlsRole::client, fingerprint()));
      vouch.set_address(credentials->address);
    }
    return message;
  }

  asio::awaitable<CloseInfo> read_until_goodbye() {
    transport::Channel::Duration timeout = max_greeting_time;
    asio::steady_timer pause(io_);
    while (true) {
      const std::string payload = co_await channel_->read(timeout);
      v1::ServerMessage message;
      wire::decode_payload(payload, message);
      if (message.has_goodbye()) {
        CloseInfo end{printable(message.goodbye().text()),
                      is_temporary(message.goodbye().reason())};
        inbox_.add(std::move(message));
        co_return end;
      }
      if (std::exchange(stage_, Stage::open) == Stage::greeting) {
        timeout = wire::max_missed_heartbeats * start_heartbeats(message);
      }
      if (!message.has_pong() || !ping_timer_.stop()) inbox_.add(std::move(message));
      while (inbox_.is_full()) {
        pause.expires_after(20ms);
        co_await pause.async_wait(asio::use_awaitable);
      }
    }
  }

  std::chrono::milliseconds start_heartbeats(const v1::ServerMessage& first) {
    if (!first.has_welcome()) {
      stage_ = Stage::greeting;
      throw wire::WireError("no welcome");
    }
    if (const auto& credentials = destination_.credentials;
        credentials && !transport::verify_proof(first.welcome().proof(), credentials->secret,
                                                transport::TlsRole::server, fingerprint())) {
      throw std::runtime_error("the server does not have this gateway's secret. Tell its host.");
    }
    const auto interval =
        std::max(std::chrono::milliseconds(first.welcome().heartbeat_ms()), 100ms);
    asio::co_spawn(io_, send_pings(std::min(interval, max_ping_interval)), asio::detached);
    return interval;
  }

  asio::awaitable<void> send_pings(std::chrono::milliseconds interval) {
    v1::ClientMessage ping;
    ping.mutable_ping();
    while (true) {
      timer_.expires_after(interval);
      co_await timer_.async_wait(asio::use_awaitable);
      ping_timer_.start();
      channel_->send(*wire::encode_frame(ping));
    }
  }

  [[nodiscard]] std::string explain(const std::string& cause) const {
    const std::string address = to_string(destination_.address);
    if (stage_ == Stage::open) return fmt::format("lost contact with {}: {}", address, cause);
    if (stage_ == Stage::connecting) {
      return fmt::format(
          "cannot reach {}: {}. Check the address, and that `warren-server serve` is running "
          "there.",
          address, cause);
    }
    return fmt::format(
        "{} did not greet us as a Warren server would: {}. Check the address and port. If the "
        "server runs {} --plain, so must you. It may also be full.",
        address, cause, destination_.plain ? "without" : "with");
  }

  Destination destination_;
  CertificateCheck check_certificate_;
  Inbox inbox_;
  asio::io_context io_{1};
  tcp::socket socket_{io_};
  asio::steady_timer timer_{io_};
  std::shared_ptr<transport::Channel> channel_;
  Stage stage_ = Stage::connecting;
  PingTimer ping_timer_;
  std::jthread thread_;  // Last, so that it is joined before the rest is destroyed.
};

SocketConnection::SocketConnection(const Destination& destination,
                                   CertificateCheck check_certificate)
    : worker_(std::make_unique<Worker>(destination, std::move(check_certificate))) {}

SocketConnection::~SocketConnection() = default;

int SocketConnection::descriptor() const { return worker_->inbox().descriptor(); }
SocketConnection::Received SocketConnection::take_received() { return worker_->inbox().take(); }
Duration SocketConnection::round_trip() const { return worker_->ping_timer().read(); }
void SocketConnection::send(const v1::ClientMessage& message) {
  worker_->send(wire::encode_frame(message));
}

// The wait needs no timeout of its own, since SocketConnection closes if the server is silent.
transport::PeerCertificate probe(const Address& address) {
  std::optional<transport::PeerCertificate> found;
  SocketConnection connection({address}, [&found](const transport::PeerCertificate& peer) {
    found = peer;
    throw std::runtime_error("it was only a probe");
  });
  while (true) {
    pollfd ready{.fd = connection.descriptor(), .events = POLLIN};
    ::poll(&ready, 1, -1);
    const std::optional<SocketConnection::CloseInfo> end = connection.take_received().end;
    if (!end) continue;
    if (!found) throw std::runtime_error(end->reason);
    return *found;
  }
}

}  // namespace warren::client
