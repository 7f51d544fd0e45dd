// One hero's numbered updates. It depends on the game alone, never on who is connected.
#pragma once

#include <string>
#include <vector>

#include "core/view.hpp"
#include "warren/v1/view.pb.h"
#include "wire/frames.hpp"

namespace warren::service {

class ViewStream {
 public:
  // One that is as before is left empty in the new view.
  enum class Pack : std::uint8_t { as_given, as_before };

  [[nodiscard]] const View& view() const { return view_; }
  [[nodiscard]] std::uint64_t number() const { return number_; }

  // The update to a new view with these messages added to the log, or null if nothing changed: an
  // empty update would betray that something had happened unseen.
  wire::Frame advance(View&& next, const std::vector<std::string>& messages,
                      const std::vector<Flight>& flights = {}, Pack pack = Pack::as_given);

  // It is encoded once, however many ask.
  [[nodiscard]] wire::Frame keyframe() const;
  // Follows another stream, by one of its frames.
  void follow(const wire::Frame& update);

  // As a keyframe. Restoring throws WireError if it makes no sense.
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
