// The segments of a recording: making them, choosing among them, and reading them back.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/spillable_bytes.hpp"
#include "warren/v1/wire.pb.h"
#include "wire/frames.hpp"

namespace warren::recording {

// These limits bound the work of a seek, and the size of a message.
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
  [[nodiscard]] bool is_empty() const { return gaps_.empty(); }
  [[nodiscard]] bool is_full() const;
  // Appends an update. The first must be a keyframe, and the rest must follow consecutively.
  void add(const wire::Frame& update, std::uint64_t number, int turn, std::int64_t time);
  [[nodiscard]] v1::Segment segment() const;
  // Moves the updates so far out of memory, if there are enough to be worth a write.
  void spill_to(const std::shared_ptr<SpillArea>& area);

 private:
  v1::Segment bounds_;  // Every field of the segment but its reel.
  std::vector<std::uint32_t> gaps_;
  std::vector<SpillableBytes> earlier_frames_;
  std::string latest_frames_;
  std::size_t frame_bytes_ = 0;
};

// Returns a segment's updates. Throws WireError unless the segment is whole, agrees with its own
// bounds, and has diffs that all apply.
[[nodiscard]] std::vector<TimedUpdate> decode_segment(const v1::Segment& segment);

// Returns the segment without the updates after `time`, or nullopt if none would be left.
[[nodiscard]] std::optional<v1::Segment> cut_at(const v1::Segment& segment, std::int64_t time);

// Builds the reply to a GetFootage request. The segments must be in order.
[[nodiscard]] v1::Footage select_segments(std::span<const v1::Segment> segments,
                                          const v1::GetFootage& request);

// Makes the index end with the segment `last`, and removes any later milestones.
void end_index_at(v1::Index& index, const v1::Segment& last);

}  // namespace warren::recording
