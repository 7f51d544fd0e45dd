// What every property test needs: RapidCheck, and a generator of whole numbers.
#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/gtest.h>

namespace warren {

// Draws uniformly from `least` to `most`. RapidCheck by itself would narrow the range early in a
// run.
inline int any(int least, int most) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

}  // namespace warren
