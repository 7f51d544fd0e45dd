#include "support/load/tls_client.hpp"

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

TlsClient::TlsClient(std::uint16_t port, const transport::TlsContext& tls)
    : socket_(connect_to(port)), tls_(tls, transport::TlsRole::client, unsent_) {
  flush();
}

TlsClient::~TlsClient() { close(socket_); }

void TlsClient::send(std::string_view frames) {
  if (!tls_.is_established()) return void(before_handshake_ += frames);
  tls_.encrypt(frames);
  flush();
}

bool TlsClient::read(const std::function<void(std::string_view)>& on_frame) {
  std::array<char, 16'384> chunk;
  const ssize_t size = recv(socket_, chunk.data(), chunk.size(), MSG_DONTWAIT);
  if (size <= 0) return size < 0 && errno == EAGAIN;
  splitter_.feed(tls_.decrypt({chunk.data(), static_cast<std::size_t>(size)}));
  if (tls_.is_established() && !before_handshake_.empty())
    tls_.encrypt(std::exchange(before_handshake_, {}));
  flush();
  while (const std::optional<std::string> payload = splitter_.next()) on_frame(*payload);
  return true;
}

// The result of send() is ignored: a client never sends enough to fill the kernel's buffer, and a
// failure shows at the next read.
void TlsClient::flush() {
  if (!unsent_.empty()) ::send(socket_, unsent_.data(), unsent_.size(), MSG_NOSIGNAL);
  unsent_.clear();
}

}  // namespace warren::load
