// The client's copy of a hero's view, kept current by updates.
#pragma once

#include <cstdint>

#include "core/view.hpp"
#include "warren/v1/view.pb.h"

namespace warren::client {

class ViewCopy {
 public:
  // Throws WireError if the update is neither a keyframe nor the next in sequence.
  void apply(const v1::Update& update);

  [[nodiscard]] bool is_ready() const { return number_ > 0; }
  [[nodiscard]] std::uint64_t number() const { return number_; }
  [[nodiscard]] const View& view() const { return view_; }
  [[nodiscard]] Standing standing() const { return view_.status.standing; }

 private:
  View view_;
  std::uint64_t number_ = 0;
};

}  // namespace warren::client
