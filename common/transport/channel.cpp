#include "transport/channel.hpp"

#include <boost/asio/redirect_error.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <netinet/tcp.h>

namespace warren::transport {
namespace {

using boost::system::error_code;

constexpr int max_unsent_bytes_in_kernel = 32'768;
constexpr std::chrono::seconds max_flush_time{2};
constexpr std::size_t write_slice_bytes = 32'768;  // Less than any limit on unsent output.
constexpr char tls_handshake_record = 0x16;
constexpr const char* closed_by_peer = "closed by the other end";

auto reporting(error_code& error) { return asio::redirect_error(asio::use_awaitable, error); }

}  // namespace

Channel::Channel(asio::ip::tcp::socket socket, TlsRole role, const TlsContext& tls,
                 const Limits& limits, Yield yield)
    : socket_(std::move(socket)),
      yield_(std::move(yield)),
      max_unsent_bytes_(limits.queued_bytes),
      chunk_(role == TlsRole::server ? 1'024 : 16'384),
      splitter_(limits.frame_bytes),
      timer_(socket_.get_executor()) {
  if (tls) tls_.emplace(tls, role, unsent_);
  error_code ignored;  // A dead socket shows itself at the first read.
  socket_.non_blocking(true, ignored);
  socket_.set_option(asio::ip::tcp::no_delay(true), ignored);
  // Otherwise the kernel would queue megabytes of its own for a peer that never reads.
  ::setsockopt(socket_.native_handle(), IPPROTO_TCP, TCP_NOTSENT_LOWAT, &max_unsent_bytes_in_kernel,
               sizeof max_unsent_bytes_in_kernel);
}

asio::awaitable<std::optional<wire::ProxyHeader>> Channel::read_proxy_header(Duration limit) {
  throw_if_closed();
  abort_after(limit, "no PROXY header in time");
  while (true) {
    error_code error;
    const std::size_t size =
        co_await socket_.async_read_some(asio::buffer(chunk_), reporting(error));
    throw_if_closed(error);
    early_bytes_.append(chunk_.data(), size);
    if (!wire::may_start_proxy_header(early_bytes_)) co_return std::nullopt;
    if (const std::optional<wire::ProxyHeader> header = wire::parse_proxy_header(early_bytes_)) {
      early_bytes_.erase(0, header->size);
      co_return header;
    }
  }
}

asio::awaitable<void> Channel::handshake(Duration limit) {
  if (!early_bytes_.empty()) {
    if (yield_) co_await yield_();
    on_bytes(std::exchange(early_bytes_, {}));
  }
  if (!tls_) co_return;
  flush();
  throw_if_closed();
  abort_after(limit, "no TLS handshake in time");
  while (!tls_->is_established()) {
    error_code error;
    const std::size_t size =
        co_await socket_.async_read_some(asio::buffer(chunk_), reporting(error));
    if (yield_) co_await yield_();
    throw_if_closed(error);
    on_bytes({chunk_.data(), size});
  }
}

asio::awaitable<bool> Channel::handshake_if_offered(TlsContext tls, Duration limit) {
  throw_if_closed();
  abort_after(limit, "silent for too long");
  error_code error;
  const std::size_t size = co_await socket_.async_read_some(asio::buffer(chunk_), reporting(error));
  throw_if_closed(error);
  early_bytes_.append(chunk_.data(), size);
  if (early_bytes_.starts_with(tls_handshake_record)) tls_.emplace(tls, TlsRole::server, unsent_);
  co_await handshake(limit);
  co_return tls_.has_value();
}

asio::awaitable<std::string> Channel::read(Duration limit) {
  throw_if_closed();
  abort_after(limit, "silent for too long");
  while (true) {
    if (!input_.empty()) splitter_.feed(std::exchange(input_, {}));
    if (auto payload = splitter_.next()) {
      cancel_deadline();
      co_return std::move(*payload);
    }
    if (tls_ && tls_->has_input_ended()) throw_if_half_close_is_allowed();
    error_code error;
    const std::size_t size =
        co_await socket_.async_read_some(asio::buffer(chunk_), reporting(error));
    if (error && yield_) co_await yield_();
    if (error == asio::error::eof) throw_if_half_close_is_allowed();
    throw_if_closed(error);
    on_bytes({chunk_.data(), size});
  }
}

asio::awaitable<void> Channel::write(std::string_view bytes, Duration limit) {
  for (std::size_t at = 0; at < bytes.size(); at += write_slice_bytes) {
    throw_if_closed();
    abort_after(limit, "too slow to take what it was sent");
    send(bytes.substr(at, write_slice_bytes));
    while (!unsent_.empty()) {
      error_code error;
      co_await socket_.async_wait(asio::socket_base::wait_write, reporting(error));
      throw_if_closed(error);
    }
  }
  cancel_deadline();
}

bool Channel::on_read(const error_code& error, std::size_t size) {
  try {
    throw_if_closed(error);
    on_bytes({chunk_.data(), size});
    return !input_.empty();
  } catch (const ChannelClosed&) {
    return true;
  }
}

void Channel::on_bytes(std::string_view bytes) {
  if (!tls_) return void(input_ += bytes);
  try {
    input_ += tls_->decrypt(bytes);
  } catch (const TlsError& error) {
    if (tls_->has_input_ended()) throw_if_half_close_is_allowed();
    closing_reason_ = error.what();
    flush();
    abort(error.what());
  }
  // A peer can ask TLS itself for replies, and never read them.
  if (unsent_.size() > 2 * max_unsent_bytes_) abort("too slow to take what it was sent");
  flush();
  throw_if_closed();
}

void Channel::send(std::string_view frames) {
  if (!closing_reason_.empty() || frames.empty()) return;
  if (unsent_.size() + frames.size() > max_unsent_bytes_)
    return abort("too slow to take what it was sent");
  try {
    tls_ ? tls_->encrypt(frames) : void(unsent_ += frames);
  } catch (const TlsError& error) {
    return abort(error.what());
  }
  flush();
}

void Channel::flush() {
  if (is_awaiting_writable_ || unsent_.empty()) return;
  error_code error;
  unsent_.erase(0, socket_.write_some(asio::buffer(unsent_), error));
  if (error && error != asio::error::would_block) return abort(error.message());
  if (unsent_.empty()) {
    unsent_.shrink_to_fit();
    if (!closing_reason_.empty()) abort(closing_reason_);
    return;
  }
  is_awaiting_writable_ = true;
  socket_.async_wait(asio::socket_base::wait_write, [self = shared_from_this()](const error_code&) {
    self->is_awaiting_writable_ = false;
    self->flush();
  });
}

void Channel::finish(const std::string& reason) {
  if (!closing_reason_.empty()) return;
  closing_reason_ = reason;
  is_awaiting_writable_ ? abort_after(max_flush_time, "") : abort(reason);
}

void Channel::abort(const std::string& reason) {
  if (closing_reason_.empty()) closing_reason_ = reason;
  unsent_.clear();
  timer_.cancel();
  error_code ignored;
  socket_.close(ignored);
}

bool Channel::try_move_to(const asio::any_io_executor& executor) {
  if (is_closed() || is_awaiting_writable_) return false;
  error_code error;
  const asio::ip::tcp protocol = socket_.local_endpoint(error).protocol();
  asio::ip::tcp::socket moved(executor);
  if (!error) moved.assign(protocol, socket_.native_handle(), error);
  if (error) return false;
  socket_.release();
  socket_ = std::move(moved);
  socket_.non_blocking(true, error);

  ++times_moved_;
  timer_ = asio::steady_timer(executor);
  timer_expiry_ = deadline_ = Time::max();
  return true;
}

void Channel::abort_after(Duration limit, const char* reason) {
  deadline_ = std::chrono::steady_clock::now() + limit;
  timeout_reason_ = reason;
  if (deadline_ < timer_expiry_) watch_deadline();
}

void Channel::watch_deadline() {
  timer_expiry_ = deadline_;
  if (deadline_ == Time::max()) return;
  timer_.expires_at(deadline_);
  timer_.async_wait(
      [weak = weak_from_this(), moves = times_moved_.load()](const error_code& cancelled) {
        const auto self = weak.lock();
        if (cancelled || !self || self->times_moved_ != moves || !self->socket_.is_open()) return;
        const bool is_late = self->deadline_ <= std::chrono::steady_clock::now();
        is_late ? self->abort(self->timeout_reason_) : self->watch_deadline();
      });
}

void Channel::throw_if_half_close_is_allowed() {
  if (!allows_half_close_ || is_closed()) return;
  cancel_deadline();
  throw ChannelClosed(closed_by_peer);
}

void Channel::throw_if_closed(const error_code& error) {
  if (error) abort(error == asio::error::eof ? closed_by_peer : error.message());
  if (!closing_reason_.empty()) throw ChannelClosed(closing_reason_);
}

}  // namespace warren::transport
