// The segments of a recording: making them, choosing among them, and reading them back.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "warren/v1/wire.pb.h"
#include "wire/frames.hpp"

namespace warren::recording {

// They bound the work of a seek, and the size of a message.
inline constexpr int max_segment_updates = 250;
inline constexpr std::size_t full_segment_bytes = 65'536;
inline constexpr std::size_t full_footage_bytes = 49'152;

inline constexpr std::size_t recording_id_letters = 20;
[[nodiscard]] bool could_be_recording_id(std::string_view text);

// One update, and when it happened.
struct TimedUpdate {
  v1::Update update;
  int turn = 0;
  std::int64_t time = 0;  // In Unix milliseconds.
};

class SegmentBuilder {
 public:
  [[nodiscard]] bool is_empty() const { return reel_.gaps().empty(); }
  [[nodiscard]] bool is_full() const;
  // The first must be a keyframe, and each of the rest the update after the last.
  void add(const wire::Frame& update, std::uint64_t number, int turn, std::int64_t time);
  [[nodiscard]] v1::Segment segment() const;

 private:
  v1::Segment bounds_;
  v1::Reel reel_;
};

// It throws WireError unless the segment is whole, is what it says, and can be patched through.
[[nodiscard]] std::vector<TimedUpdate> decode_segment(const v1::Segment& segment);

// Without what happened after a time. Nothing if nothing is left.
[[nodiscard]] std::optional<v1::Segment> cut_at(const v1::Segment& segment, std::int64_t time);

// The reply to a request, from segments that are in order.
[[nodiscard]] v1::Footage select_segments(std::span<const v1::Segment> segments,
                                          const v1::GetFootage& request);

// Takes out whatever comes after a segment.
void end_index_at(v1::Index& index, const v1::Segment& last);

}  // namespace warren::recording
