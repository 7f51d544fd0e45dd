#include "wire/channel.hpp"

#include <array>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/ssl/error.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/write.hpp>
#include <netinet/tcp.h>

namespace warren {
namespace {

using boost::system::error_code;

constexpr int max_unsent_bytes_in_kernel = 32'768;
constexpr std::chrono::seconds max_flush_time{2};

auto reporting(error_code& error) { return asio::redirect_error(asio::use_awaitable, error); }

// Asio's context takes over one reference to OpenSSL's.
asio::ssl::context borrow(const TlsContext& context) {
  SSL_CTX_up_ref(context.get());
  return asio::ssl::context(context.get());
}

}  // namespace

struct Channel::Tls {
  Tls(asio::ip::tcp::socket& socket, const TlsContext& shared)
      : context(borrow(shared)), stream(socket, context) {}

  asio::ssl::context context;
  asio::ssl::stream<asio::ip::tcp::socket&> stream;
};

Channel::Channel(asio::ip::tcp::socket socket, Side side, const TlsContext& tls,
                 const Limits& limits)
    : socket_(std::move(socket)),
      side_(side),
      tls_(tls ? std::make_unique<Tls>(socket_, tls) : nullptr),
      deadline_(socket_.get_executor()),
      splitter_(limits.frame_bytes),
      max_queued_bytes_(limits.queued_bytes) {
  error_code ignored;  // A dead socket shows itself at the first read.
  socket_.set_option(asio::ip::tcp::no_delay(true), ignored);
  // Otherwise the kernel would queue megabytes of its own for a peer that never reads.
  ::setsockopt(socket_.native_handle(), IPPROTO_TCP, TCP_NOTSENT_LOWAT, &max_unsent_bytes_in_kernel,
               sizeof max_unsent_bytes_in_kernel);
}

Channel::~Channel() = default;

asio::awaitable<void> Channel::handshake(Duration limit) {
  if (!tls_) co_return;
  throw_if_over({});
  abort_after(limit, "no TLS handshake in time");
  using Stream = asio::ssl::stream_base;
  const auto role = side_ == Side::server ? Stream::server : Stream::client;
  error_code error;
  co_await tls_->stream.async_handshake(role, reporting(error));
  throw_if_over(error);
}

asio::awaitable<std::string> Channel::read(Duration limit) {
  throw_if_over({});
  abort_after(limit, "silent for too long");
  std::array<char, 1024> chunk{};
  while (true) {
    if (auto payload = splitter_.next()) {
      deadline_.expires_at(asio::steady_timer::time_point::max());
      co_return std::move(*payload);
    }
    error_code error;
    std::size_t size = 0;
    if (tls_) {
      size = co_await tls_->stream.async_read_some(asio::buffer(chunk), reporting(error));
    } else {
      size = co_await socket_.async_read_some(asio::buffer(chunk), reporting(error));
    }
    throw_if_over(error);
    splitter_.feed({chunk.data(), size});
  }
}

Peer Channel::peer() const { return peer_of(*tls_->stream.native_handle()); }

void Channel::send(const Frame& frame) {
  if (!closing_reason_.empty()) return;
  if (bytes_in_writing_ + queued_.size() + frame->size() > max_queued_bytes_) {
    abort("too slow to take what it was sent");
    return;
  }
  queued_ += *frame;
  if (!std::exchange(writing_, true)) {
    asio::co_spawn(socket_.get_executor(), write_queued(shared_from_this()), asio::detached);
  }
}

void Channel::finish(const std::string& reason) {
  if (!closing_reason_.empty()) return;
  closing_reason_ = reason;
  if (writing_) {
    abort_after(max_flush_time, "");
  } else {
    abort(reason);
  }
}

void Channel::abort(const std::string& reason) {
  if (closing_reason_.empty()) closing_reason_ = reason;
  queued_.clear();
  deadline_.cancel();
  error_code ignored;
  socket_.close(ignored);
}

// `self` keeps the channel alive until the last write is over.
asio::awaitable<void> Channel::write_queued([[maybe_unused]] std::shared_ptr<Channel> self) {
  error_code error;
  while (!queued_.empty() && !error) {
    const std::string bytes = std::exchange(queued_, {});
    bytes_in_writing_ = bytes.size();
    if (tls_) {
      co_await asio::async_write(tls_->stream, asio::buffer(bytes), reporting(error));
    } else {
      co_await asio::async_write(socket_, asio::buffer(bytes), reporting(error));
    }
  }
  writing_ = false;
  bytes_in_writing_ = 0;
  if (error || !closing_reason_.empty()) abort(error.message());
}

void Channel::abort_after(Duration limit, const char* reason) {
  deadline_.expires_after(limit);
  deadline_.async_wait([weak = weak_from_this(), reason](const error_code& error) {
    const auto self = weak.lock();
    // The deadline may have been moved after this handler was already on its way.
    if (!error && self && self->deadline_.expiry() <= std::chrono::steady_clock::now()) {
      self->abort(reason);
    }
  });
}

void Channel::throw_if_over(const error_code& error) {
  const bool hung_up = error == asio::error::eof || error == asio::ssl::error::stream_truncated;
  if (error) abort(hung_up ? "closed by the other end" : error.message());
  if (!closing_reason_.empty()) throw ChannelClosed(closing_reason_);
}

}  // namespace warren
