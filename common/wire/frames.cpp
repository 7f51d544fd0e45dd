#include "wire/frames.hpp"

#include <mutex>
#include <tuple>
#include <utility>

#include <fmt/core.h>
#include <google/protobuf/io/coded_stream.h>
#include <google/protobuf/message_lite.h>
#include <google/protobuf/stubs/common.h>

#if GOOGLE_PROTOBUF_VERSION >= 4022000
#include <absl/log/globals.h>
#else
#include <google/protobuf/stubs/logging.h>
#endif

namespace warren::wire {

Frame encode_frame(const google::protobuf::MessageLite& message) {
  using Coder = google::protobuf::io::CodedOutputStream;
  const std::size_t size = message.ByteSizeLong();
  auto frame = std::make_shared<std::string>(Coder::VarintSize64(size) + size, '\0');
  std::ignore = message.SerializeWithCachedSizesToArray(
      Coder::WriteVarint64ToArray(size, reinterpret_cast<std::uint8_t*>(frame->data())));
  return frame;
}

Frame frame_from_payload(std::string_view payload) {
  std::string frame;
  std::size_t length = payload.size();
  for (; length >= 0x80; length >>= 7) frame += static_cast<char>(length | 0x80U);
  frame += static_cast<char>(length);
  return std::make_shared<std::string>(frame.append(payload));
}

void decode_payload(std::string_view payload, google::protobuf::MessageLite& message) {
  // Protobuf would print its own complaint about broken UTF-8, into a log or across a game.
#if GOOGLE_PROTOBUF_VERSION >= 4022000
  static std::once_flag silenced;
  std::call_once(silenced, absl::SetMinLogLevel, absl::LogSeverityAtLeast::kFatal);
#else
  static const google::protobuf::LogSilencer silencer;
#endif
  if (!message.ParseFromArray(payload.data(), static_cast<int>(payload.size()))) {
    throw WireError("garbled frame");
  }
}

void decode_frame(const Frame& frame, google::protobuf::MessageLite& message) {
  FrameSplitter splitter(frame->size());
  splitter.feed(*frame);
  decode_payload(splitter.next().value_or(""), message);
}

void FrameSplitter::feed(std::string_view bytes) {
  buffer_.erase(0, std::exchange(consumed_, 0));
  buffer_ += bytes;
}

std::optional<std::string> FrameSplitter::next() {
  constexpr std::size_t max_length_bytes = 5;
  std::size_t length = 0;
  const std::string_view rest = std::string_view(buffer_).substr(consumed_);
  for (std::size_t i = 0; i < rest.size(); ++i) {
    const auto byte = static_cast<std::uint8_t>(rest[i]);
    length |= std::size_t{byte & 0x7FU} << (7 * i);
    if (length > max_frame_bytes_) {
      throw WireError(fmt::format("oversized frame: the limit is {} bytes", max_frame_bytes_));
    }
    if (byte >= 0x80) {
      if (i + 1 == max_length_bytes) throw WireError("garbled frame length");
      continue;
    }
    if (rest.size() < i + 1 + length) break;
    consumed_ += i + 1 + length;
    return std::string(rest.substr(i + 1, length));
  }
  return std::nullopt;
}

}  // namespace warren::wire
