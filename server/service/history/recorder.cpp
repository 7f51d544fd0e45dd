#include "service/history/recorder.hpp"

#include "core/text.hpp"
#include "game/random/rng.hpp"

namespace warren::service {
namespace {

store::StoredSegment to_store(const v1::Segment& segment) {
  return {static_cast<std::int64_t>(segment.first()), static_cast<std::int64_t>(segment.last()),
          segment.first_turn(), segment.began(), segment.SerializeAsString()};
}

}  // namespace

std::string recording_id(const std::string& ticket) {
  const game::RandomKey key = game::derive_key("recording", ticket);
  return to_hex(std::string(key.begin(), key.end())).substr(0, recording::recording_id_letters);
}

void Recorder::add(const wire::Frame& update, const ViewStream& stream, Instant now) {
  open_.add(open_.is_empty() ? stream.keyframe() : update, stream.number(),
            stream.view().status.turn, to_unix_ms(now));
  if (!open_.is_full()) return;
  store::StoredSegment stored = to_store(std::exchange(open_, {}).segment());
  SpillableBytes bytes(std::exchange(stored.bytes, {}));
  full_.push_back({std::move(stored), std::move(bytes)});
}

std::vector<store::StoredSegment> Recorder::segments() const {
  std::vector<store::StoredSegment> all;
  all.reserve(full_.size() + 1);
  for (const FullSegment& full : full_)
    all.emplace_back(full.without_bytes).bytes = full.bytes.read();
  if (!open_.is_empty()) all.push_back(to_store(open_.segment()));
  return all;
}

void Recorder::spill_to(const std::shared_ptr<SpillArea>& area) {
  for (; spilled_segments_ < full_.size(); ++spilled_segments_)
    full_[spilled_segments_].bytes.spill_to(area);
  open_.spill_to(area);
}

}  // namespace warren::service
