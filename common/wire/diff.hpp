// The difference between two views, and its undoing: patch(before, diff(before, after)) == after.
#pragma once

#include "core/view.hpp"
#include "warren/v1/view.pb.h"

namespace warren {

// From the empty view, this is a keyframe.
[[nodiscard]] v1::ViewDiff diff(const View& before, const View& after);

// Throws WireError if the diff does not fit the view.
[[nodiscard]] View patch(View view, const v1::ViewDiff& diff);

}  // namespace warren
