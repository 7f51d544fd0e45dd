// The browser's side of a WebSocket, as bytes. It shares no code with the server's side.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/errors.hpp"

namespace warren {

// Each of `headers` must end with "\r\n".
inline std::string websocket_request(const std::string& headers) {
  return "GET /ws HTTP/1.1\r\nUpgrade: websocket\r\nConnection: upgrade\r\n"
         "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n" +
         headers + "\r\n";
}

// By default, the frame is a whole binary message.
inline std::string websocket_frame(std::string_view payload, char first_byte = '\x82') {
  constexpr std::string_view mask = "\x17\x5A\xC3\x81";
  ensure(payload.size() <= UINT16_MAX, "a test's WebSocket message is too long");
  std::string frame(1, first_byte);
  if (payload.size() < 126) {
    frame += static_cast<char>(0x80U | payload.size());
  } else {
    frame += {'\xFE', static_cast<char>(payload.size() >> 8U), static_cast<char>(payload.size())};
  }
  frame += mask;
  for (std::size_t i = 0; i < payload.size(); ++i)
    frame += static_cast<char>(payload[i] ^ mask[i % mask.size()]);
  return frame;
}

class WebSocketReader {
 public:
  // Takes bytes from the server, and returns the content of the binary messages that they complete.
  std::string feed(std::string_view bytes) {
    unread_ += bytes;
    std::string content;
    while (unread_.size() >= 2) {
      std::size_t size = byte(1);
      std::size_t header = 2;
      if (size >= 126) header += size == 126 ? 2 : 8;
      if (unread_.size() < header) break;
      if (header > 2) size = 0;
      for (std::size_t i = 2; i < header; ++i) size = size << 8U | byte(i);
      if (unread_.size() < header + size) break;
      if (byte(0) == 0x82) content.append(unread_, header, size);
      unread_.erase(0, header + size);
    }
    return content;
  }

 private:
  [[nodiscard]] std::size_t byte(std::size_t at) const {
    return static_cast<unsigned char>(unread_[at]);
  }

  std::string unread_;
};

}  // namespace warren
