// A TLS connection to loopback that costs as little as possible: one system call to send a message,
// and one to receive.
#pragma once

#include <functional>
#include <string>

#include "transport/tls_session.hpp"
#include "wire/frames.hpp"

namespace warren::load {

class TlsClient {
 public:
  // Throws if nothing listens on the port.
  TlsClient(std::uint16_t port, const transport::TlsContext& tls);
  TlsClient(const TlsClient&) = delete;
  TlsClient& operator=(const TlsClient&) = delete;
  ~TlsClient();

  [[nodiscard]] int descriptor() const { return socket_; }

  // Frames that are sent before the handshake has finished are held until it has.
  void send(std::string_view frames);
  // Call this when the socket is readable. It passes each frame's payload to `on_frame`, and
  // returns false if the connection has closed.
  [[nodiscard]] bool read(const std::function<void(std::string_view)>& on_frame);

 private:
  void flush();

  int socket_;
  std::string before_handshake_;
  std::string unsent_;
  transport::TlsSession tls_;
  wire::FrameSplitter splitter_{wire::max_server_frame_bytes};
};

}  // namespace warren::load
