// A connection to loopback that does only what it is told: no hello, no heartbeat, no thread.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>

#include "support/programs/websocket_frames.hpp"
#include "transport/tls.hpp"
#include "warren/v1/wire.pb.h"
#include "wire/frames.hpp"

namespace warren {

class RawClient {
 public:
  // Connects without TLS if `tls` is null. If the connection fails, is_closed() is true at once.
  RawClient(const std::string& port, const transport::TlsContext& tls);
  RawClient(const RawClient&) = delete;
  RawClient& operator=(const RawClient&) = delete;
  ~RawClient();

  // Asks for a WebSocket with those headers, and returns the response. Messages then go through it.
  std::string open_websocket(const std::string& headers = "Host: 127.0.0.1\r\n");

  void send_bytes(std::string_view bytes);
  void send(const v1::ClientMessage& message);
  // Sends a ClientMessage that is written in protobuf's text form.
  void say(const std::string& text);
  // Each ends the connection in this direction only: the first with TCP, and the second with TLS.
  void stop_sending() const;
  void send_close_notify() const;
  // Says hello, signs in and asks to play, and reads up to the keyframe.
  void enter(const std::string& name, const std::string& world);

  // Returns the next message, or nothing if none comes in time or the connection has closed.
  std::optional<v1::ServerMessage> receive(
      std::chrono::milliseconds timeout = std::chrono::minutes(1));
  // Skips messages until one of this kind comes, and returns it. Throws if none comes.
  v1::ServerMessage await(v1::ServerMessage::KindCase kind);

  // read_some() and read_to_end() return raw bytes, for ports that do not use frames. Each gives up
  // after a minute of silence.
  std::string read_some();
  std::string read_to_end();

  // True once a connect, read or write has found the connection closed.
  [[nodiscard]] bool is_closed() const { return is_closed_; }

 private:
  std::optional<std::string> read_more(std::chrono::milliseconds timeout);

  int socket_;
  std::shared_ptr<SSL> tls_;
  std::optional<WebSocketReader> websocket_;
  wire::FrameSplitter splitter_{wire::max_server_frame_bytes};
  bool is_closed_ = false;
};

}  // namespace warren
