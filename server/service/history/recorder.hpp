// Holds the part of a hero's recording that is not in the store yet. That part is stored with each
// checkpoint, so after a crash, replaying the journal rebuilds exactly what is missing.
#pragma once

#include <string>
#include <vector>

#include "core/time.hpp"
#include "recording/segments.hpp"
#include "service/history/view_stream.hpp"
#include "store/store.hpp"

namespace warren::service {

// The id is as hard to guess as the ticket, and does not reveal the ticket.
[[nodiscard]] std::string recording_id(const std::string& ticket);

class Recorder {
 public:
  // `update` must be the stream's latest update.
  void add(const wire::Frame& update, const ViewStream& stream, Instant now);
  [[nodiscard]] std::vector<store::StoredSegment> segments() const;
  void spill_to(const std::shared_ptr<SpillArea>& area);

 private:
  struct FullSegment {
    store::StoredSegment without_bytes;
    SpillableBytes bytes;
  };

  std::vector<FullSegment> full_;
  std::size_t spilled_segments_ = 0;  // Each is tried once, so a full disk slows no later move.
  recording::SegmentBuilder open_;
};

}  // namespace warren::service
