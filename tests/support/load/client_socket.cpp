#include "support/load/client_socket.hpp"

#include <array>
#include <system_error>
#include <utility>

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <unistd.h>

namespace warren::load {
namespace {

int connect_to(std::uint16_t port) {
  const int socket = ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  const sockaddr_in address{
      .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
  if (socket < 0 ||
      connect(socket, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0)
    throw std::system_error(errno, std::generic_category(), "cannot connect");
  const int yes = 1;
  setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
  return socket;
}

}  // namespace

ClientSocket::ClientSocket(std::uint16_t port, const transport::TlsContext& tls, Transport kind)
    : socket_(connect_to(port)) {
  if (kind != Transport::plain_websocket) tls_.emplace(tls, transport::TlsRole::client, unsent_);
  if (kind != Transport::game_port) websocket_.emplace();
  std::string nothing;
  continue_handshakes(nothing);
}

ClientSocket::~ClientSocket() { close(socket_); }

void ClientSocket::send(std::string_view frames) {
  if (!is_open_) return void(before_handshake_ += frames);
  websocket_ ? write(websocket_frame(frames)) : write(frames);
}

bool ClientSocket::read(const std::function<void(std::string_view)>& on_frame) {
  std::array<char, 16'384> chunk;
  const ssize_t size = recv(socket_, chunk.data(), chunk.size(), MSG_DONTWAIT);
  if (size <= 0) return size < 0 && errno == EAGAIN;
  const std::string_view bytes(chunk.data(), size);
  std::string received = tls_ ? tls_->decrypt(bytes) : std::string(bytes);
  if (!is_open_) continue_handshakes(received);
  splitter_.feed(websocket_ ? websocket_->feed(received) : received);
  while (const std::optional<std::string> payload = splitter_.next()) on_frame(*payload);
  return true;
}

void ClientSocket::continue_handshakes(std::string& received) {
  flush();
  if (tls_ && !tls_->is_established()) return;
  if (websocket_) {
    if (!std::exchange(has_asked_to_upgrade_, true))
      write(websocket_request("Host: 127.0.0.1\r\nOrigin: http://127.0.0.1\r\n"));
    if (received.empty()) return;
    ensure(received.starts_with("HTTP/1.1 101") && received.ends_with("\r\n\r\n"),
           "the server did not open a WebSocket");
    received.clear();
  }
  is_open_ = true;
  if (!before_handshake_.empty()) send(std::exchange(before_handshake_, {}));
}

void ClientSocket::write(std::string_view bytes) {
  tls_ ? tls_->encrypt(bytes) : void(unsent_ += bytes);
  flush();
}

// The result of send() is ignored: a client never sends enough to fill the kernel's buffer, and a
// failure shows at the next read.
void ClientSocket::flush() {
  if (!unsent_.empty()) ::send(socket_, unsent_.data(), unsent_.size(), MSG_NOSIGNAL);
  unsent_.clear();
}

}  // namespace warren::load
