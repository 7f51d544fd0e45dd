#include "support/programs/raw_client.hpp"

#include <array>
#include <csignal>

#include <arpa/inet.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <google/protobuf/text_format.h>
#include <netinet/tcp.h>
#include <openssl/err.h>
#include <openssl/ssl.h>
#include <poll.h>
#include <unistd.h>

#include "core/errors.hpp"

namespace warren {

RawClient::RawClient(const std::string& port, const transport::TlsContext& tls)
    : socket_(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  std::signal(SIGPIPE, SIG_IGN);
  const int yes = 1;
  const int small_window = 4'096;  // So that the server soon notices a client that never reads.
  setsockopt(socket_, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
  setsockopt(socket_, SOL_SOCKET, SO_RCVBUF, &small_window, sizeof small_window);
  const sockaddr_in address{.sin_family = AF_INET,
                            .sin_port = htons(static_cast<std::uint16_t>(std::stoi(port))),
                            .sin_addr = {htonl(INADDR_LOOPBACK)}};
  is_closed_ = connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0;
  if (tls && !is_closed_) {
    tls_.reset(SSL_new(tls.get()), SSL_free);
    is_closed_ = SSL_set_fd(tls_.get(), socket_) != 1 || SSL_connect(tls_.get()) != 1;
  }
  fcntl(socket_, F_SETFL, O_NONBLOCK);
}

RawClient::~RawClient() { close(socket_); }

std::string RawClient::open_websocket(const std::string& headers) {
  send_bytes(websocket_request(headers));
  websocket_.emplace();
  std::string response;
  while (response.find("\r\n\r\n") == std::string::npos) {
    const std::optional<std::string> bytes = read_more(std::chrono::minutes(1));
    if (!bytes) break;
    response += *bytes;
  }
  return response;
}

void RawClient::send(const v1::ClientMessage& message) {
  const wire::Frame frame = wire::encode_frame(message);
  send_bytes(websocket_ ? websocket_frame(*frame) : *frame);
}

// A write that would block counts as a lost connection, since the server is then not reading.
void RawClient::send_bytes(std::string_view bytes) {
  if (is_closed_) return;
  const auto size = static_cast<int>(bytes.size());
  is_closed_ = (tls_ ? SSL_write(tls_.get(), bytes.data(), size)
                     : write(socket_, bytes.data(), size)) != size;
}

void RawClient::stop_sending() const { shutdown(socket_, SHUT_WR); }

void RawClient::send_close_notify() const { SSL_shutdown(tls_.get()); }

void RawClient::say(const std::string& text) {
  v1::ClientMessage message;
  ensure(google::protobuf::TextFormat::ParseFromString(text, &message), "no such message");
  send(message);
}

void RawClient::enter(const std::string& name, const std::string& world) {
  say(fmt::format("hello {{ protocol_version: {} }}", wire::protocol_version));
  say(fmt::format("sign_in {{ name: '{}' key: '{}' }}", name,
                  std::string(wire::name_key_bytes, 'k')));
  say(fmt::format("play {{ world: '{}' seed: '1' }}", world));
  await(v1::ServerMessage::kUpdate);
}

std::optional<v1::ServerMessage> RawClient::receive(std::chrono::milliseconds timeout) {
  while (true) {
    if (const auto payload = splitter_.next()) {
      v1::ServerMessage message;
      wire::decode_payload(*payload, message);
      return message;
    }
    const std::optional<std::string> bytes = read_more(timeout);
    if (!bytes) return std::nullopt;
    splitter_.feed(websocket_ ? websocket_->feed(*bytes) : *bytes);
  }
}

v1::ServerMessage RawClient::await(v1::ServerMessage::KindCase kind) {
  while (const auto message = receive()) {
    if (message->kind_case() == kind) return *message;
  }
  throw std::runtime_error("the awaited message never came");
}

std::string RawClient::read_some() { return read_more(std::chrono::minutes(1)).value_or(""); }

std::string RawClient::read_to_end() {
  std::string all;
  while (const std::optional<std::string> bytes = read_more(std::chrono::minutes(1))) all += *bytes;
  if (!is_closed_) throw std::runtime_error("the connection was never closed");
  return all;
}

std::optional<std::string> RawClient::read_more(std::chrono::milliseconds timeout) {
  pollfd ready{socket_, POLLIN};
  if (poll(&ready, 1, is_closed_ ? 0 : static_cast<int>(timeout.count())) <= 0) return std::nullopt;
  std::array<char, 16'384> chunk{};  // A whole TLS record, so that none is left half read.
  ERR_clear_error();
  const auto size = tls_ ? SSL_read(tls_.get(), chunk.data(), chunk.size())
                         : read(socket_, chunk.data(), chunk.size());
  if (size > 0) return std::string(chunk.data(), size);
  if (tls_ && SSL_get_error(tls_.get(), static_cast<int>(size)) == SSL_ERROR_WANT_READ) return "";
  is_closed_ = true;
  return std::nullopt;
}

}  // namespace warren
