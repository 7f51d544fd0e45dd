// Tells the kind of an encoded ServerMessage without decoding it.
#pragma once

#include <string_view>

#include <google/protobuf/io/coded_stream.h>

#include "warren/v1/wire.pb.h"

namespace warren::net {

// A ServerMessage has exactly one field set, so its first tag gives the kind.
[[nodiscard]] inline v1::ServerMessage::KindCase message_kind(std::string_view frame) {
  google::protobuf::io::CodedInputStream bytes(reinterpret_cast<const std::uint8_t*>(frame.data()),
                                               static_cast<int>(frame.size()));
  std::uint32_t length = 0;
  const std::uint32_t field = bytes.ReadVarint32(&length) ? bytes.ReadTag() >> 3U : 0;
  return static_cast<v1::ServerMessage::KindCase>(field <= v1::ServerMessage::kSummary ? field : 0);
}

}  // namespace warren::net
