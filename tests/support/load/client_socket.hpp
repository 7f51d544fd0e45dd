// A connection to loopback that costs as little as possible: one system call to send a message,
// and one to receive.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "support/programs/websocket_frames.hpp"
#include "transport/tls_session.hpp"
#include "wire/frames.hpp"

namespace warren::load {

enum class Transport : std::uint8_t { game_port, secure_websocket, plain_websocket };

class ClientSocket {
 public:
  // Throws if nothing listens on the port.
  ClientSocket(std::uint16_t port, const transport::TlsContext& tls, Transport kind);
  ClientSocket(const ClientSocket&) = delete;
  ClientSocket& operator=(const ClientSocket&) = delete;
  ~ClientSocket();

  [[nodiscard]] int descriptor() const { return socket_; }

  // Frames that are sent before the handshakes have finished are held until they have.
  void send(std::string_view frames);
  // Call this when the socket is readable. It passes each frame's payload to `on_frame`, and
  // returns false if the connection has closed.
  [[nodiscard]] bool read(const std::function<void(std::string_view)>& on_frame);

 private:
  // Takes the next step of connecting, and removes from `received` what belongs to that.
  void continue_handshakes(std::string& received);
  void write(std::string_view bytes);
  void flush();

  int socket_;
  std::string before_handshake_;
  std::string unsent_;
  std::optional<transport::TlsSession> tls_;
  std::optional<WebSocketReader> websocket_;
  bool has_asked_to_upgrade_ = false;
  bool is_open_ = false;
  wire::FrameSplitter splitter_{wire::max_server_frame_bytes};
};

}  // namespace warren::load
