#include "net/metrics_server.hpp"

#include <boost/asio/post.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http.hpp>

#include "service/accounts/connection_registry.hpp"
#include "service/lobby/lobby.hpp"
#include "transport/channel.hpp"

namespace warren::net {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;

constexpr std::chrono::seconds probe_timeout{5};
constexpr std::size_t max_probes = 64;
constexpr std::size_t max_request_bytes = 8'192;

}  // namespace

struct MetricsServer::Request : boost::beast::tcp_stream {
  using boost::beast::tcp_stream::tcp_stream;
};

void MetricsServer::accept_on(Acceptor acceptor) {
  listener_.accept_on(std::move(acceptor),
                      [this](EventLoop& loop, Listener::Socket socket, std::uint64_t /*id*/) {
                        const auto probe = std::make_shared<Request>(std::move(socket));
                        return Listener::Handler{
                            answer(probe, listener_.connection_count() < max_probes),
                            [&loop, probe] { asio::post(loop.io(), [probe] { probe->close(); }); }};
                      });
}

void MetricsServer::close() {
  listener_.close();
  listener_.disconnect_all();
}

asio::awaitable<void> MetricsServer::answer(std::shared_ptr<Request> probe, bool has_room) {
  if (!has_room) co_return;
  boost::beast::flat_buffer buffer(max_request_bytes);
  http::request<http::empty_body> request;
  probe->expires_after(probe_timeout);
  co_await http::async_read(*probe, buffer, request, asio::use_awaitable);

  http::response<http::string_body> response(http::status::ok, 11, "ok\n");
  const std::string path(request.target().substr(0, request.target().find('?')));
  if (path == "/metrics") {
    response.body() = co_await report();
  } else if (const char* const why = reason_not_ready(); path == "/readyz" && why != nullptr) {
    // HAProxy takes a 404 to mean that it should send nobody new, and yet cut nobody off.
    const bool wants_404 = is_draining_ && request.target() == "/readyz?draining=404";
    response = {wants_404 ? http::status::not_found : http::status::service_unavailable, 11, why};
  } else if (path != "/readyz" && path != "/healthz") {
    response = {http::status::not_found, 11, "This port has /healthz, /readyz and /metrics.\n"};
  }
  response.set(http::field::content_type, "text/plain; version=0.0.4; charset=utf-8");
  response.keep_alive(false);
  response.prepare_payload();
  if (request.method() == http::verb::head) response.body().clear();
  co_await http::async_write(*probe, response, asio::use_awaitable);
}

asio::awaitable<std::string> MetricsServer::report() {
  using Activity = service::ConnectionRegistry::Activity;
  const service::ConnectionRegistry& connections = lobby_.context().connections;
  ops::Metrics::Gauges gauges{connections.count(Activity::lobby),
                              connections.count(Activity::playing),
                              connections.count(Activity::watching)};
  gauges.worlds_paused = lobby_.paused_worlds();
  gauges.is_ready = reason_not_ready() == nullptr;
  gauges.is_overloaded = lobby_.context().runtime.is_overloaded();
  const auto count_worlds = [&](const service::RequestGuard& guard) {
    lobby_.count_worlds([&gauges, guard](const service::WorldCounts& counts) {
      gauges.worlds_in_memory = counts.in_memory;
      gauges.worlds = counts.total;
      gauges.worlds_held = counts.held;
    });
  };
  co_await until_handled(count_worlds);
  co_return metrics_.report(gauges);
}

const char* MetricsServer::reason_not_ready() const {
  if (is_draining_) return "draining\n";
  if (!lobby_.has_cluster_lease()) return "out of touch with the store\n";
  return lobby_.paused_worlds() > 0 ? "worlds are paused, since they cannot be saved\n" : nullptr;
}

}  // namespace warren::net
