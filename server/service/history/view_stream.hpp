// One hero's view as a stream of numbered updates. The stream depends on the game alone, never on
// who is connected.
#pragma once

#include <string>
#include <vector>

#include "core/view_changes.hpp"
#include "warren/v1/view.pb.h"
#include "wire/frames.hpp"

namespace warren::service {

class ViewStream {
 public:
  [[nodiscard]] const View& view() const { return view_; }
  [[nodiscard]] std::uint64_t number() const { return number_; }

  // Changes the view, and adds the messages to its log. Returns the update, or null if nothing
  // changed: an empty update would reveal that something had happened unseen.
  wire::Frame advance(ViewChanges&& changes, const std::vector<std::string>& messages,
                      const std::vector<Flight>& flights = {});

  // Returns the whole view as one update. The frame is cached until the view changes.
  [[nodiscard]] wire::Frame keyframe() const;
  // Applies a frame from another stream, so that this one mirrors it.
  void follow(const wire::Frame& update);

  // A stream is saved as a keyframe. restore() throws WireError if the update is invalid.
  [[nodiscard]] v1::Update saved() const;
  void restore(const v1::Update& saved);

  // The next view starts with an empty log.
  void clear_log_on_next_update() { keeps_log_ = false; }

 private:
  void add_to_log(const std::vector<std::string>& messages, v1::ViewDiff& change);

  View view_;
  std::uint64_t number_ = 0;
  bool keeps_log_ = true;
  mutable wire::Frame keyframe_;
};

}  // namespace warren::service
