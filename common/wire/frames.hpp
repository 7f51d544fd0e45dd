// A frame is a varint length and then that many bytes of one protobuf message.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace google::protobuf {
class MessageLite;
}

namespace warren::wire {

inline constexpr std::uint32_t protocol_version = 1;
inline constexpr std::size_t max_server_frame_bytes = std::size_t{1} << 20;
inline constexpr std::size_t name_key_bytes = 32;
// A client keeps no more commands unanswered than this, and a server remembers as many answers.
inline constexpr std::size_t max_unanswered_commands = 256;
// A connection is closed after this many heartbeat intervals of silence.
inline constexpr int max_missed_heartbeats = 4;

// An encoded frame. It is shared, so that an update is encoded once however many clients get it.
using Frame = std::shared_ptr<const std::string>;

// The other end has sent something that makes no sense.
class WireError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

[[nodiscard]] Frame encode_frame(const google::protobuf::MessageLite& message);
[[nodiscard]] Frame frame_from_payload(std::string_view payload);
// decode_payload() and decode_frame() throw WireError if the bytes do not parse.
void decode_payload(std::string_view payload, google::protobuf::MessageLite& message);
void decode_frame(const Frame& frame, google::protobuf::MessageLite& message);

// Cuts a stream of bytes into the payloads of its frames.
class FrameSplitter {
 public:
  explicit FrameSplitter(std::size_t max_frame_bytes) : max_frame_bytes_(max_frame_bytes) {}

  void feed(std::string_view bytes);
  // Returns the next payload, or nullopt until a whole frame has arrived. Throws WireError as soon
  // as a frame's length is over the limit.
  [[nodiscard]] std::optional<std::string> next();

 private:
  std::size_t max_frame_bytes_;
  std::string buffer_;
  std::size_t consumed_ = 0;
};

}  // namespace warren::wire
