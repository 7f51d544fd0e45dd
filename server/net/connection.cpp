#include "net/connection.hpp"

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <spdlog/spdlog.h>

#include "core/invite.hpp"
#include "net/addresses.hpp"
#include "net/message_kind.hpp"
#include "net/websocket.hpp"
#include "service/base/log_scope.hpp"
#include "service/base/replies.hpp"
#include "service/lobby/lobby.hpp"
#include "transport/shared_secret.hpp"

namespace warren::net {

namespace asio = boost::asio;

namespace {

constexpr std::chrono::seconds refused_hello_timeout{2};

asio::awaitable<void> until_empty(service::CommandPipeline& pipeline) {
  return until_handled([&](const auto& guard) { pipeline.hold(guard); });
}

}  // namespace

std::shared_ptr<transport::Channel> make_channel(asio::ip::tcp::socket socket,
                                                 const transport::TlsContext& tls,
                                                 const settings::Settings& settings) {
  const transport::Channel::Limits limits{static_cast<std::size_t>(settings.frame_bytes),
                                          static_cast<std::size_t>(settings.queued_bytes)};
  return std::make_shared<transport::Channel>(std::move(socket), transport::TlsRole::server, tls,
                                              limits, EventLoop::yield_to_high_priority);
}

web::PageCertificate page_certificate(const ops::Credentials& credentials) {
  return {[&credentials](const std::string& host) { return ops::covers(credentials, host); },
          credentials.is_trusted};
}

Connection::Connection(EventLoop& loop, asio::ip::tcp::socket socket,
                       const ListenerContext& listener_context, std::uint64_t id)
    : BufferedOutbox(loop),
      listener_context_(listener_context),
      id_(id),
      peer_(peer_of(socket)),
      reached_(local_address_of(socket)),
      credentials_(listener_context.credentials),
      channel_(make_channel(std::move(socket), credentials_->tls, listener_context.site.settings)) {
  channel_->allow_half_close();  // Pipelined commands may have yet to be answered.
  if (is_from_server() ||
      !is_in_any_network(peer_, listener_context.lobby.context().settings.proxy_protocol_from))
    register_address(peer_);
}

Connection::Connection(EventLoop& loop, Browser browser, const ListenerContext& listener_context,
                       std::uint64_t id)
    : BufferedOutbox(loop),
      listener_context_(listener_context),
      id_(id),
      credentials_(listener_context.credentials),
      channel_(std::move(browser.channel)),
      websocket_(std::move(browser.websocket)),
      info_(std::move(browser.info)),
      admission_(std::move(browser.admission)) {
  info_.identity = credentials_->tls ? short_fingerprint(credentials_->identity) : "plain";
}

void Connection::send(wire::Frame frame) {
  if (!is_from_server()) count(frame);
  BufferedOutbox::send(std::move(frame));
}

void Connection::count(const wire::Frame& frame) const {
  const v1::ServerMessage::KindCase kind = message_kind(*frame);
  if (kind != v1::ServerMessage::kRefusal && kind != v1::ServerMessage::kGoodbye) return;
  v1::ServerMessage message;
  wire::decode_frame(frame, message);
  message.has_refusal() ? listener_context_.metrics.count_refusal(
                              v1::Refusal::Reason_Name(message.refusal().reason()))
                        : listener_context_.metrics.count_goodbye(
                              v1::Goodbye::Reason_Name(message.goodbye().reason()));
}

void Connection::write(const std::string& frames) {
  websocket_ ? websocket_->send(frames) : channel_->send(frames);
}

void Connection::finish(const std::string& reason) {
  websocket_ ? websocket_->finish(reason) : channel_->finish(reason);
}

asio::awaitable<std::string> Connection::read(transport::Channel::Duration limit) {
  return websocket_ ? websocket_->read(limit) : channel_->read(limit);
}

asio::awaitable<void> Connection::serve(std::shared_ptr<Connection> self) {
  std::optional<service::Session> session;
  std::optional<std::string> bad_frame;
  try {
    co_await self->run_session(session);
  } catch (const wire::WireError& error) {
    self->log_end(spdlog::level::warn, error.what());
    bad_frame = error.what();
  } catch (const std::exception& error) {
    self->log_end(spdlog::level::info, error.what());
  }
  if (session && !session->pipeline().is_empty()) co_await until_empty(session->pipeline());
  if (bad_frame) service::disconnect(*self, v1::Goodbye::BAD_FRAME, *bad_frame);
  self->close("finished");
  if (session) session->close();
  self->unregister_address();
}

// The Hello is read even from a client that will be refused, since closing with it unread could
// reset the connection, and the client would never see the reason.
asio::awaitable<void> Connection::run_session(std::optional<service::Session>& session) {
  const settings::Settings& settings = listener_context_.lobby.context().settings;
  bool lacks_proxy_header = false;
  if (!admission_) {
    const auto header = co_await channel_->read_proxy_header(settings.hello_wait);
    lacks_proxy_header = !header;
    register_address(header ? header->client_address.value_or(peer_) : peer_);
  }
  if (admission_->verdict == ConnectionLimiter::Verdict::ignored) co_return;
  const auto wait = admission_->reason.empty() ? settings.hello_wait : refused_hello_timeout;
  if (!websocket_) co_await channel_->handshake(wait);
  v1::ClientMessage message;
  wire::decode_payload(co_await read(wait), message);
  // A gateway may run on the proxy's machine. It needs no PROXY header, since its Hello gives the
  // client's address.
  if (lacks_proxy_header && !message.hello().has_vouch())
    throw wire::WireError("This address is in proxy_protocol_from, but sent no PROXY header.");
  service::ProxyInfo proxy_info = check_vouch(message.hello());
  if (!admission_->reason.empty()) {
    log_end(spdlog::level::warn, "turned away: " + admission_->reason);
    co_return service::disconnect(*this, v1::Goodbye::FULL, admission_->reason);
  }

  if (!websocket_ && !is_from_server()) {
    info_ = web::game_port_info(listener_context_.site, page_certificate(*credentials_), client_,
                                reached_);
  }
  session.emplace(listener_context_.lobby, listener_context_.accounts, shared_from_this(),
                  admission_->address, std::move(proxy_info), std::move(info_));
  co_await until_handled([&](const auto& guard) { session->receive(message, guard); });
  co_await serve_requests(*session);
  // A coroutine stays on the loop where it began, so each move needs a new one. This one and its
  // callers must not touch the channel again.
  while (true) co_await asio::co_spawn(loop().io(), serve_requests(*session), asio::use_awaitable);
}

asio::awaitable<void> Connection::serve_requests(service::Session& session) {
  const settings::Settings& settings = listener_context_.lobby.context().settings;
  v1::ClientMessage message;
  do {
    // A close that has been posted goes first, and reading then throws.
    if (is_closing()) co_await asio::post(loop().io(), asio::use_awaitable);
    wire::decode_payload(co_await read(wire::max_missed_heartbeats * settings.heartbeat), message);
    const auto start = EventLoop::Clock::now();
    loop().note_request(id_);
    if (session.may_pipeline(message)) {
      session.receive(message, session.pipeline().add(move_timer(message, start)));
      continue;
    }
    if (!session.pipeline().is_empty()) co_await until_empty(session.pipeline());
    co_await until_handled([&](const auto& guard) { session.receive(message, guard); });
    if (message.has_command()) time_move(start);
  } while (!try_move());
}

void Connection::time_move(EventLoop::Clock::time_point start) const {
  if (!is_from_server()) listener_context_.metrics.time_move(EventLoop::Clock::now() - start);
}

service::RequestGuard Connection::move_timer(const v1::ClientMessage& message,
                                             EventLoop::Clock::time_point start) {
  if (!message.has_command()) return nullptr;
  return service::make_request_guard(
      [this, self = shared_from_this(), start] { time_move(start); });
}

bool Connection::try_move() {
  EventLoop& wanted = *wanted_loop_;
  if (&wanted == &loop() || !channel_->try_move_to(wanted.io().get_executor())) return false;
  set_loop(wanted);
  return true;
}

// Counts the connection against `address`, in place of any address that it had before.
void Connection::register_address(const IpAddress& address) {
  unregister_address();
  client_ = address;
  admission_ = is_from_server()
                   ? ConnectionLimiter::Admission{address_key_of(address)}
                   : listener_context_.limiter->acquire(
                         address_key_of(address), listener_context_.lobby.context().runtime.now());
}

void Connection::unregister_address() {
  if (admission_ && !is_from_server()) listener_context_.limiter->release(*admission_);
}

service::ProxyInfo Connection::check_vouch(const v1::Hello& hello) {
  if (!hello.has_vouch() && !is_from_server()) return {};
  if (websocket_) throw wire::WireError("A gateway must connect to the game's own port.");
  const v1::Vouch& vouch = hello.vouch();
  const std::string& fingerprint = credentials_->fingerprint;
  const std::string& secret = credentials_->secret;
  if (!transport::verify_proof(vouch.proof(), secret, transport::TlsRole::client, fingerprint)) {
    throw wire::WireError(is_from_server()
                              ? "This port is only for the other servers of a cluster."
                              : "The gateway does not have this server's gateway_secret.");
  }
  const std::optional<IpAddress> client_address = parse_ip_address(vouch.address());
  if (!client_address) throw wire::WireError("A visitor's address must be an IP address.");
  register_address(*client_address);
  return {transport::make_proof(secret, transport::TlsRole::server, fingerprint), is_from_server(),
          is_from_server() ? vouch.name() : "", is_from_server() ? vouch.account() : ""};
}

void Connection::log_end(spdlog::level::level_enum level, std::string_view reason) const {
  const service::LogScope scope(this);
  spdlog::log(level, "a connection from {} closed: {}",
              admission_ ? admission_->address : address_key_of(peer_), reason);
}

}  // namespace warren::net
