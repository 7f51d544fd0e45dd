#include "recording/segments.hpp"

#include <algorithm>
#include <utility>

#include "wire/compression.hpp"
#include "wire/diff.hpp"

namespace warren::recording {
namespace {

// The size of a full segment plus one more update.
constexpr std::size_t max_reel_bytes = full_segment_bytes + wire::max_server_frame_bytes;
constexpr std::size_t least_bytes_to_spill = 3000;
// Small enough that adding gaps to a time cannot overflow.
constexpr std::int64_t latest_time = std::int64_t{1} << 53;

void expect(bool condition) {
  if (!condition) throw wire::WireError("a part of the recording is damaged");
}

}  // namespace

bool could_be_recording_id(std::string_view text) {
  return text.size() == recording_id_letters &&
         text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

bool SegmentBuilder::is_full() const {
  return std::ssize(gaps_) >= max_segment_updates || frame_bytes_ >= full_segment_bytes;
}

void SegmentBuilder::add(const wire::Frame& update, std::uint64_t number, int turn,
                         std::int64_t time) {
  if (is_empty()) {
    bounds_.set_first(number);
    bounds_.set_first_turn(turn);
    bounds_.set_began(time);
    bounds_.set_ended(time);
  }
  // The clock may have been put back.
  const std::int64_t gap = std::clamp<std::int64_t>(time - bounds_.ended(), 0, UINT32_MAX);
  gaps_.push_back(static_cast<std::uint32_t>(gap));
  latest_frames_ += *update;
  frame_bytes_ += update->size();
  bounds_.set_last(number);
  bounds_.set_last_turn(turn);
  bounds_.set_ended(bounds_.ended() + gap);
}

v1::Segment SegmentBuilder::segment() const {
  v1::Reel reel;
  reel.mutable_gaps()->Add(gaps_.begin(), gaps_.end());
  std::string& frames = *reel.mutable_frames();
  frames.reserve(frame_bytes_);
  for (const SpillableBytes& earlier : earlier_frames_) earlier.append_to(frames);
  frames += latest_frames_;
  v1::Segment made = bounds_;
  made.set_reel(wire::compress(reel.SerializeAsString()));
  return made;
}

void SegmentBuilder::spill_to(const std::shared_ptr<SpillArea>& area) {
  if (latest_frames_.size() >= least_bytes_to_spill)
    earlier_frames_.emplace_back(std::exchange(latest_frames_, {})).spill_to(area);
}

std::vector<TimedUpdate> decode_segment(const v1::Segment& segment) {
  const std::optional<std::string> bytes = wire::decompress(segment.reel(), max_reel_bytes);
  expect(bytes && segment.first() > 0 && segment.first() <= segment.last() &&
         segment.last() < UINT64_MAX && segment.began() >= 0 && segment.began() < latest_time);
  v1::Reel reel;
  wire::decode_payload(*bytes, reel);
  expect(!reel.gaps().empty() && reel.gaps_size() <= max_segment_updates);
  wire::FrameSplitter splitter(wire::max_server_frame_bytes);
  splitter.feed(reel.frames());

  std::vector<TimedUpdate> updates;
  View view;
  std::int64_t time = segment.began();
  for (const std::uint32_t gap : reel.gaps()) {
    v1::ServerMessage message;
    wire::decode_payload(splitter.next().value_or(""), message);
    v1::Update& update = *message.mutable_update();
    expect(update.keyframe() == updates.empty() &&
           update.number() == segment.first() + updates.size());
    view = wire::patch(std::move(view), update.diff());
    updates.push_back({std::move(update), view.status.turn, time += gap});
  }
  expect(updates.back().update.number() == segment.last() && time == segment.ended() &&
         updates.front().turn == segment.first_turn() &&
         updates.back().turn == segment.last_turn());
  return updates;
}

std::optional<v1::Segment> cut_at(const v1::Segment& segment, std::int64_t time) {
  if (segment.ended() <= time) return segment;
  if (segment.began() > time) return std::nullopt;
  SegmentBuilder builder;
  for (TimedUpdate& timed : decode_segment(segment)) {
    if (timed.time > time) break;
    v1::ServerMessage message;
    *message.mutable_update() = std::move(timed.update);
    builder.add(wire::encode_frame(message), message.update().number(), timed.turn, timed.time);
  }
  return builder.is_empty() ? std::nullopt : std::optional(builder.segment());
}

v1::Footage select_segments(std::span<const v1::Segment> segments, const v1::GetFootage& request) {
  v1::Footage footage;
  *footage.mutable_request() = request;
  if (request.has_up_to_update() || request.has_up_to_turn()) {
    const auto later = std::ranges::find_if(segments, [&](const v1::Segment& segment) {
      return request.has_up_to_turn() ? segment.first_turn() > request.up_to_turn()
                                      : segment.first() > request.up_to_update();
    });
    if (!segments.empty()) *footage.add_segments() = later == segments.begin() ? *later : later[-1];
    return footage;
  }
  std::size_t bytes = 0;
  for (const v1::Segment& segment : segments) {
    if (segment.last() < request.from_update()) continue;
    bytes += segment.ByteSizeLong();
    if (!footage.segments().empty() && (!request.and_more() || bytes > full_footage_bytes)) break;
    *footage.add_segments() = segment;
  }
  return footage;
}

void end_index_at(v1::Index& index, const v1::Segment& last) {
  index.set_last(last.last());
  index.set_last_turn(last.last_turn());
  auto& milestones = *index.mutable_milestones();
  while (!milestones.empty() && milestones.rbegin()->update() > last.last())
    milestones.RemoveLast();
}

}  // namespace warren::recording
