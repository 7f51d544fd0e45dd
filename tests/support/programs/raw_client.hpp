// A connection to loopback that does only what it is told: no hello, no heartbeat, no thread.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>

#include "transport/tls.hpp"
#include "warren/v1/wire.pb.h"
#include "wire/frames.hpp"

namespace warren {

class RawClient {
 public:
  // Without TLS if the context is null. If it cannot connect, it is closed from the start.
  RawClient(const std::string& port, const transport::TlsContext& tls);
  RawClient(const RawClient&) = delete;
  RawClient& operator=(const RawClient&) = delete;
  ~RawClient();

  void send_bytes(std::string_view bytes);
  void send(const v1::ClientMessage& message) { send_bytes(*wire::encode_frame(message)); }
  // A ClientMessage in protobuf's text form.
  void say(const std::string& text);
  // Says hello, signs in and asks to play, and reads up to the keyframe.
  void enter(const std::string& name, const std::string& world);

  // Nothing if no message comes in time, or the connection has closed.
  std::optional<v1::ServerMessage> receive(
      std::chrono::milliseconds patience = std::chrono::minutes(1));
  // It throws if none comes.
  v1::ServerMessage await(v1::ServerMessage::KindCase kind);

  // For a port that has no frames. Each waits for a minute at most.
  std::string read_some();
  std::string read_to_end();

  // As far as reading or writing has shown.
  [[nodiscard]] bool is_closed() const { return is_closed_; }

 private:
  std::optional<std::string> read_more(std::chrono::milliseconds patience);

  int socket_;
  std::shared_ptr<SSL> tls_;
  wire::FrameSplitter splitter_{wire::max_server_frame_bytes};
  bool is_closed_ = false;
};

}  // namespace warren
