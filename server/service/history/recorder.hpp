// The part of a hero's recording that is not in the store yet. It goes there with each checkpoint,
// so after a crash the journal's replay makes just what is missing.
#pragma once

#include <string>
#include <vector>

#include "core/time.hpp"
#include "recording/segments.hpp"
#include "service/history/view_stream.hpp"
#include "store/store.hpp"

namespace warren::service {

// It is as hard to guess as the ticket, and does not betray it.
[[nodiscard]] std::string recording_id(const std::string& ticket);

class Recorder {
 public:
  // The stream's latest.
  void add(const wire::Frame& update, const ViewStream& stream, Instant now);
  [[nodiscard]] std::vector<store::StoredSegment> segments() const;

 private:
  std::vector<store::StoredSegment> full_;
  recording::SegmentBuilder open_;
};

}  // namespace warren::service
