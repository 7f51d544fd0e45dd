#include "net/overload_detector.hpp"

#include <string>

#include <gtest/gtest.h>

namespace warren::net {
namespace {

// Each letter is a quarter of a second: B for a sample that is behind, a dot for one that is not,
// and a space for none. The result has an O wherever there is an overload.
std::string overloads_in(std::string samples) {
  OverloadDetector detector;
  OverloadDetector::Time time = OverloadDetector::Time() + std::chrono::hours(1);
  for (char& sample : samples) {
    time += std::chrono::milliseconds(250);
    if (sample != ' ') detector.add_sample(sample == 'B', time);
    if (detector.is_overloaded(time)) sample = 'O';
  }
  return samples;
}

TEST(OverloadDetector, ASecondOfBeingBehindIsAnOverloadThatLingersForASecond) {
  EXPECT_EQ(overloads_in("..BBBBBB.B..."), "..BBBBOOOOO..");
}

TEST(OverloadDetector, BurstsAndStallsAreNone) {
  EXPECT_EQ(overloads_in("BBBB.BBBB.BBBB"), "BBBB.BBBB.BBBB");
  EXPECT_EQ(overloads_in("BB      BB"), "BB      BB");
}

}  // namespace
}  // namespace warren::net
