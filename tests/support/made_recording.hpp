// Makes a small recording file for tests, in which nothing changes but the turn.
#pragma once

#include <string>

#include "recording/recording_file.hpp"
#include "recording/segments.hpp"

namespace warren {

// Returns the file's bytes. Each update is one turn and one second after the previous one.
[[nodiscard]] inline std::string made_recording(int segments, int updates_each) {
  std::string parts;
  int turn = 0;
  for (int segment = 0; segment < segments; ++segment) {
    recording::SegmentBuilder builder;
    for (int update = 0; update < updates_each; ++update) {
      v1::ServerMessage message;
      message.mutable_update()->set_number(++turn);
      message.mutable_update()->set_keyframe(update == 0);
      message.mutable_update()->mutable_diff()->mutable_status()->set_turn(turn);
      builder.add(wire::encode_frame(message), turn, turn, std::int64_t{1'000} * turn);
    }
    parts += recording::encode_file_segment(builder.segment());
  }
  v1::Index index;
  index.set_player("Ada");
  index.set_last(turn);
  index.set_last_turn(turn);
  return recording::encode_file_header(index) + parts;
}

}  // namespace warren
