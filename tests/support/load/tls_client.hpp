// A TLS connection to loopback that costs as little as one can: a system call each way for a
// message.
#pragma once

#include <functional>
#include <string>

#include "transport/tls_session.hpp"
#include "wire/frames.hpp"

namespace warren::load {

class TlsClient {
 public:
  // It throws if nothing listens there.
  TlsClient(std::uint16_t port, const transport::TlsContext& tls);
  TlsClient(const TlsClient&) = delete;
  TlsClient& operator=(const TlsClient&) = delete;
  ~TlsClient();

  [[nodiscard]] int descriptor() const { return socket_; }

  // Frames wait for the handshake.
  void send(std::string_view frames);
  // For when it is readable. It gives the payload of each frame, and then whether it is still open.
  [[nodiscard]] bool read(const std::function<void(std::string_view)>& hear);

 private:
  void flush();

  int socket_;
  std::string early_;
  std::string unsent_;
  transport::TlsSession tls_;
  wire::FrameSplitter splitter_{wire::max_server_frame_bytes};
};

}  // namespace warren::load
