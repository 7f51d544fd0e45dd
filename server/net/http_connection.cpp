#include "net/http_connection.hpp"

#include <boost/asio/redirect_error.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "net/addresses.hpp"
#include "recording/download.hpp"
#include "service/lobby/lobby.hpp"
#include "transport/channel.hpp"
#include "web/in_process_client.hpp"

namespace warren::net {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using boost::system::error_code;

// Generous, since a browser sends every cookie that it has for the domain, whichever site set it.
constexpr std::uint32_t max_header_bytes = 16'384;

void set_headers(http::response_header<>& header, const std::string& type) {
  header.set(http::field::content_type, type);
  header.set(http::field::connection, "close");
  header.set(http::field::cache_control, "no-store");
  header.set("Content-Security-Policy", "default-src 'self'; img-src data:; base-uri 'none'");
  header.set("X-Content-Type-Options", "nosniff");
  header.set("Referrer-Policy", "no-referrer");
}

// Wraps an InProcessClient so that a coroutine can await the reply to each request.
class AwaitableClient {
 public:
  AwaitableClient(const asio::any_io_executor& strand, service::Lobby& lobby,
                  service::AccountService& accounts, const std::string& address)
      : inbox_(std::make_shared<Inbox>(strand)),
        timeout_(wire::max_missed_heartbeats * lobby.context().settings.heartbeat),
        client_(web::InProcessClient::connect(
            lobby, accounts, address, [strand, inbox = inbox_](const wire::Frame& frame) {
              asio::post(strand, [inbox, frame] { inbox->add(frame); });
            })) {}
  AwaitableClient(const AwaitableClient&) = delete;
  AwaitableClient& operator=(const AwaitableClient&) = delete;
  ~AwaitableClient() { client_->disconnect(); }

  asio::awaitable<v1::ServerMessage> send_request(v1::ClientMessage request) {
    client_->submit(std::move(request));
    inbox_->timer.expires_after(timeout_);
    error_code cancelled;
    if (!inbox_->reply)
      co_await inbox_->timer.async_wait(asio::redirect_error(asio::use_awaitable, cancelled));
    if (!inbox_->reply) throw std::runtime_error("the server gave no reply in time");
    co_return *std::exchange(inbox_->reply, std::nullopt);
  }

 private:
  struct Inbox {
    explicit Inbox(const asio::any_io_executor& strand) : timer(strand) {}

    void add(const wire::Frame& frame) {
      wire::decode_frame(frame, reply.emplace());
      if (reply->has_welcome()) return reply.reset();
      timer.cancel();
    }

    asio::steady_timer timer;
    std::optional<v1::ServerMessage> reply;
  };

  std::shared_ptr<Inbox> inbox_;
  std::chrono::seconds timeout_;
  std::shared_ptr<web::InProcessClient> client_;
};

}  // namespace

HttpConnection::HttpConnection(asio::ip::tcp::socket socket, service::Lobby& lobby,
                               service::AccountService& accounts, ConnectionLimiter& limiter)
    : stream_(std::move(socket)),
      lobby_(lobby),
      accounts_(accounts),
      settings_(lobby.context().settings),
      limiter_(limiter) {}

asio::awaitable<void> HttpConnection::serve(std::shared_ptr<HttpConnection> self) {
  try {
    co_await self->read_request();
  } catch (const std::exception& error) {
    spdlog::debug("a browser's connection closed: {}", error.what());
  }
  self->stream_.close();
  if (self->admission_) self->limiter_.release(*self->admission_);
}

void HttpConnection::close() {
  asio::post(stream_.get_executor(), [self = shared_from_this()] { self->stream_.close(); });
}

// The connection counts against the limits as soon as the client's address is known: at once, or
// after the headers if it comes through a trusted proxy.
asio::awaitable<void> HttpConnection::read_request() {
  if (const IpAddress peer = peer_of(stream_.socket());
      !is_in_any_network(peer, settings_.trusted_proxies))
    register_address(peer);
  if (admission_ && admission_->verdict == ConnectionLimiter::Verdict::ignored) co_return;
  boost::beast::flat_buffer buffer(max_header_bytes);
  http::request_parser<http::empty_body> parser;
  parser.header_limit(max_header_bytes);
  stream_.expires_after(settings_.hello_wait);
  error_code error;
  co_await http::async_read_header(stream_, buffer, parser,
                                   asio::redirect_error(asio::use_awaitable, error));
  request_ = parser.release();
  if (!admission_) {
    std::string forwarded;
    for (const auto& field : request_) {
      if (boost::beast::iequals(field.name_string(), "X-Forwarded-For"))
        forwarded = web::last_forwarded(field.value());
    }
    register_address(parse_ip_address(forwarded).value_or(peer_of(stream_.socket())));
  }

  web::WebResponse refusal{.status = 0};
  if (request_.method() != http::verb::get && request_.method() != http::verb::head)
    refusal = {405, "This server takes only GET and HEAD.\n"};
  if (error) refusal = {400, "That is no HTTP request, or is too long.\n"};
  if (admission_->verdict != ConnectionLimiter::Verdict::admitted)
    refusal = {429, admission_->reason + '\n'};
  if (refusal.status == 0) co_return co_await answer();
  co_await respond(std::move(refusal));
}

void HttpConnection::register_address(const IpAddress& address) {
  admission_ = limiter_.acquire(address_key_of(address), lobby_.context().runtime.now());
}

asio::awaitable<void> HttpConnection::answer() {
  const web::WebRoute route = web::match_route(request_.target());
  if (const auto* response = std::get_if<web::WebResponse>(&route))
    co_return co_await respond(*response);
  if (const auto* wanted = std::get_if<web::RecordingRoute>(&route))
    co_return co_await send_recording(wanted->id);
  if (std::holds_alternative<web::WebSocketRoute>(route)) co_return co_await serve_websocket();
  AwaitableClient client(stream_.get_executor(), lobby_, accounts_, admission_->address);
  const v1::ServerMessage reply = co_await client.send_request(std::get<v1::ClientMessage>(route));
  co_await respond(web::response_from(reply));
}

asio::awaitable<void> HttpConnection::respond(web::WebResponse response) {
  http::response<http::string_body> message;
  message.result(response.status);
  set_headers(message, response.type);
  message.content_length(response.body.size());
  if (request_.method() != http::verb::head) message.body() = std::move(response.body);
  stream_.expires_after(wire::max_missed_heartbeats * settings_.heartbeat);
  co_await http::async_write(stream_, message, asio::use_awaitable);
}

// Streams a recording, holding only one reply in memory at a time. Chunked encoding lets the
// browser tell a failed download from a complete one.
asio::awaitable<void> HttpConnection::send_recording(std::string id) {
  AwaitableClient client(stream_.get_executor(), lobby_, accounts_, admission_->address);
  recording::RecordingDownload download(id);
  v1::ServerMessage reply = co_await client.send_request(*download.request());
  if (!reply.has_index()) co_return co_await respond(web::response_from(reply));

  http::response<http::empty_body> head;
  set_headers(head, "application/octet-stream");
  head.set(http::field::content_disposition, fmt::format("attachment; filename=\"{}.warren\"", id));
  const bool is_chunked = request_.version() >= 11;
  head.chunked(is_chunked);
  http::response_serializer<http::empty_body> serializer(head);
  const auto timeout = wire::max_missed_heartbeats * settings_.heartbeat;
  stream_.expires_after(timeout);
  co_await http::async_write_header(stream_, serializer, asio::use_awaitable);
  for (bool has_more = request_.method() == http::verb::get; has_more;) {
    std::string bytes = download.on_reply(reply);
    const std::optional<v1::ClientMessage> next = download.request();
    has_more = next.has_value();
    if (is_chunked)
      bytes = fmt::format("{:x}\r\n{}\r\n{}", bytes.size(), bytes, has_more ? "" : "0\r\n\r\n");
    stream_.expires_after(timeout);
    co_await asio::async_write(stream_, asio::buffer(bytes), asio::use_awaitable);
    if (next) reply = co_await client.send_request(*next);
  }
}

}  // namespace warren::net
