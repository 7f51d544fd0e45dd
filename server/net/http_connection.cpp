#include "net/http_connection.hpp"

#include <sstream>

#include <boost/asio/redirect_error.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "core/text.hpp"
#include "net/addresses.hpp"
#include "recording/download.hpp"
#include "service/base/replies.hpp"
#include "service/lobby/lobby.hpp"
#include "web/file_response.hpp"
#include "web/in_process_client.hpp"

namespace warren::net {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using boost::system::error_code;

// Generous, since a browser sends every cookie that it has for the domain, whichever site set it.
constexpr std::uint32_t max_header_bytes = 16'384;

// Returns every line of a header as one list.
std::string header_of(const HttpRequest& request, const char* name) {
  std::string list;
  for (auto [field, end] = request.equal_range(name); field != end; ++field)
    list += (list.empty() ? "" : ", ") + std::string(field->value());
  return list;
}

void read_source(const HttpRequest& request, web::RequestSource& source) {
  source.host = header_of(request, "Host");
  source.origin = header_of(request, "Origin");
  source.forwarded_for = header_of(request, "X-Forwarded-For");
  source.forwarded_proto = header_of(request, "X-Forwarded-Proto");
  source.fetch_site = header_of(request, "Sec-Fetch-Site");
  source.cookies = header_of(request, "Cookie");
  for (const char* name : {"Forwarded", "Via", "X-Forwarded-Host", "X-Real-IP"})
    source.has_other_proxy_header = source.has_other_proxy_header || request.count(name) > 0;
}

std::string to_bytes(const http::response_header<>& head) {
  std::ostringstream bytes;
  bytes << head;
  return bytes.str();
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

HttpConnection::HttpConnection(EventLoop& loop, asio::ip::tcp::socket socket,
                               const ListenerContext& listener_context, std::uint64_t id,
                               service::Task on_websocket)
    : loop_(loop),
      listener_context_(listener_context),
      site_(listener_context.site),
      id_(id),
      on_websocket_(std::move(on_websocket)),
      credentials_(listener_context.credentials),
      source_{.peer = peer_of(socket)},
      channel_(make_channel(std::move(socket), nullptr, site_.settings)) {}

asio::awaitable<void> HttpConnection::serve(std::shared_ptr<HttpConnection> self) {
  try {
    co_await self->answer();
  } catch (const std::exception& error) {
    spdlog::debug("a browser's connection closed: {}", error.what());
  }
  if (!self->client_) self->channel_->finish("finished");
  if (self->admission_) self->listener_context_.limiter->release(*self->admission_);
}

void HttpConnection::stop() {
  asio::post(loop_.io(), [self = shared_from_this()] {
    if (!self->client_) return self->channel_->abort("the server is stopping");
    service::disconnect(*self->client_, v1::Goodbye::SERVER_STOPPING, service::stopping_notice);
  });
}

// The connection counts against the limits as soon as the client's address is known: at once, or
// after the headers if it comes through a trusted proxy.
asio::awaitable<void> HttpConnection::answer() {
  if (!is_in_any_network(source_.peer, site_.settings.trusted_proxies))
    register_address(source_.peer);
  if (admission_ && admission_->verdict == ConnectionLimiter::Verdict::ignored) co_return;
  const bool is_request = co_await read_request();
  if (!admission_) register_address(web::client_address(site_, source_));

  const web::WebRoute route = web::match_route(request_.target());
  const bool is_websocket = std::holds_alternative<web::WebSocketRoute>(route);
  std::optional<web::WebResponse> refusal = find_refusal(is_websocket);
  if (!is_request) refusal = web::WebResponse{400, "That is no HTTP request, or is too long.\n"};
  if (refusal) co_return co_await respond(std::move(*refusal));
  if (is_websocket) co_return co_await serve_websocket();

  const std::string secure = web::https_origin(site_, page_certificate(*credentials_), source_);
  if (!secure.empty() && request_.target().starts_with('/')) {
    Head head = make_head(307, "text/plain");
    head.set(http::field::location, secure + std::string(request_.target()));
    co_return co_await send(std::move(head), {});
  }
  if (const auto* file = std::get_if<web::PageFile>(&route)) co_return co_await send_file(*file);
  if (const auto* response = std::get_if<web::WebResponse>(&route))
    co_return co_await respond(*response);
  if (const auto* wanted = std::get_if<web::RecordingRoute>(&route))
    co_return co_await send_recording(wanted->id);
  AwaitableClient client(channel_->executor(), listener_context_.lobby, listener_context_.accounts,
                         admission_->address);
  const v1::ServerMessage reply = co_await client.send_request(std::get<v1::ClientMessage>(route));
  co_await respond(web::response_from(reply));
}

// One port serves both HTTP and HTTPS, so that a proxy that speaks HTTP to it still works once the
// server has a certificate.
asio::awaitable<bool> HttpConnection::read_request() {
  const std::chrono::seconds wait = site_.settings.hello_wait;
  if (credentials_->has_own_certificate)
    source_.has_tls = co_await channel_->handshake_if_offered(credentials_->tls, wait);
  ChannelStream stream(channel_);
  boost::beast::flat_buffer buffer(max_header_bytes);
  http::request_parser<http::empty_body> parser;
  parser.header_limit(max_header_bytes);
  channel_->abort_after(wait, "no request in time");
  error_code error;
  co_await http::async_read_header(stream, buffer, parser,
                                   asio::redirect_error(asio::use_awaitable, error));
  channel_->throw_if_closed();
  channel_->cancel_deadline();
  request_ = parser.release();
  read_source(request_, source_);
  co_return !error;
}

void HttpConnection::register_address(const IpAddress& address) {
  admission_ = listener_context_.limiter->acquire(address_key_of(address),
                                                  listener_context_.lobby.context().runtime.now());
}

std::optional<web::WebResponse> HttpConnection::find_refusal(bool is_websocket) const {
  using Verdict = ConnectionLimiter::Verdict;
  // A script cannot read why its WebSocket was refused, so it gets the reason in a Goodbye.
  if (admission_->verdict == Verdict::ignored ||
      (admission_->verdict == Verdict::refused && !is_websocket))
    return web::WebResponse{429, admission_->reason + '\n'};
  if (request_.method() != http::verb::get && request_.method() != http::verb::head)
    return web::WebResponse{405, "This server takes only GET and HEAD.\n"};
  if (!web::is_own_host(site_, page_certificate(*credentials_), source_)) {
    return web::WebResponse{403,
                            "This server does not know itself by that name. If you are its host, "
                            "set public_url to this page's address.\n"};
  }
  if (!is_websocket || web::is_own_origin(site_, source_)) return std::nullopt;
  constexpr std::size_t max_logged_bytes = 100;
  spdlog::warn(
      "refused a WebSocket from {} for a page at {}. If that page is this server's, set public_url",
      admission_->address, printable(source_.origin.substr(0, max_logged_bytes)));
  return web::WebResponse{403, "Only this server's own page may open its WebSocket.\n"};
}

asio::awaitable<void> HttpConnection::serve_websocket() {
  auto websocket = std::make_shared<WebSocket>(channel_, site_.settings);
  if (!websocket->accept(request_)) co_return;
  request_ = {};
  on_websocket_();
  Connection::Browser browser{channel_, std::move(websocket), *std::exchange(admission_, {}),
                              web::browser_info(site_, page_certificate(*credentials_), source_)};
  client_ = std::make_shared<Connection>(loop_, std::move(browser), listener_context_, id_);
  co_await Connection::serve(client_);
}

HttpConnection::Head HttpConnection::make_head(unsigned status, std::string_view type) const {
  Head head;
  head.result(status);
  head.set(http::field::content_type, type);
  head.set(http::field::connection, "close");
  head.set(http::field::cache_control, "no-store");
  head.set("Content-Security-Policy", web::content_security_policy(site_, source_));
  head.set("X-Content-Type-Options", "nosniff");
  head.set("Referrer-Policy", "no-referrer");
  return head;
}

asio::awaitable<void> HttpConnection::send(Head head, std::string_view body) {
  head.set(http::field::content_length, std::to_string(body.size()));
  const std::string bytes = to_bytes(head);
  co_await channel_->write(bytes, write_timeout());
  if (request_.method() != http::verb::head && head.result() != http::status::not_modified)
    co_await channel_->write(body, write_timeout());
}

asio::awaitable<void> HttpConnection::respond(web::WebResponse response) {
  co_await send(make_head(response.status, response.type), response.body);
}

// A browser keeps the file, but asks each time whether it has changed, so that it never runs the
// page of an earlier release.
asio::awaitable<void> HttpConnection::send_file(const web::PageFile& file) {
  const web::FileResponse response = web::file_response(
      file, header_of(request_, "Accept-Encoding"), header_of(request_, "If-None-Match"));
  Head head = make_head(response.is_cached ? 304 : 200, response.type);
  head.set(http::field::cache_control, "no-cache");
  head.set(http::field::etag, response.etag);
  head.set(http::field::vary, "Accept-Encoding");
  if (response.is_gzipped && !response.is_cached) head.set(http::field::content_encoding, "gzip");
  co_await send(std::move(head), response.body);
}

// Streams a recording, holding only one reply in memory at a time. Chunked encoding lets the
// browser tell a failed download from a complete one.
asio::awaitable<void> HttpConnection::send_recording(std::string id) {
  AwaitableClient client(channel_->executor(), listener_context_.lobby, listener_context_.accounts,
                         admission_->address);
  recording::RecordingDownload download(id);
  v1::ServerMessage reply = co_await client.send_request(*download.request());
  if (!reply.has_index()) co_return co_await respond(web::response_from(reply));

  Head head = make_head(200, "application/octet-stream");
  head.set(http::field::content_disposition, fmt::format("attachment; filename=\"{}.warren\"", id));
  const bool is_chunked = request_.version() >= 11;
  if (is_chunked) head.set(http::field::transfer_encoding, "chunked");
  std::string bytes = to_bytes(head);
  co_await channel_->write(bytes, write_timeout());
  for (bool has_more = request_.method() == http::verb::get; has_more;) {
    bytes = download.on_reply(reply);
    const std::optional<v1::ClientMessage> next = download.request();
    has_more = next.has_value();
    if (is_chunked)
      bytes = fmt::format("{:x}\r\n{}\r\n{}", bytes.size(), bytes, has_more ? "" : "0\r\n\r\n");
    co_await channel_->write(bytes, write_timeout());
    if (next) reply = co_await client.send_request(*next);
  }
}

std::chrono::seconds HttpConnection::write_timeout() const {
  return wire::max_missed_heartbeats * site_.settings.heartbeat;
}

}  // namespace warren::net
