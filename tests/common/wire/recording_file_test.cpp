#include <gmock/gmock.h>

#include "fakes/made_recording.hpp"

namespace warren {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

// Nothing if none of it plays.
std::optional<RecordingFile> try_reading(const std::string& bytes) {
  try {
    return read_recording(bytes);
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

TEST(RecordingFile, CutAnywhereItPlaysItsWholeSegmentsAndSaysSo) {
  const std::string whole = made_recording(3, 10);
  EXPECT_EQ(read_recording(whole).trouble, "");
  std::set<int> last_turns;
  for (std::size_t size = 0; size < whole.size(); ++size) {
    const std::optional<RecordingFile> file = try_reading(whole.substr(0, size));
    last_turns.insert(file ? file->index.last_turn() : 0);
    if (file) {
      EXPECT_THAT(file->trouble,
                  HasSubstr("ends on turn " + std::to_string(file->index.last_turn()) + " of 30"));
    }
  }
  EXPECT_THAT(last_turns, testing::ElementsAre(0, 10, 20));
}

TEST(RecordingFile, WithAnyByteChangedItPlaysNothingFalseAndSaysWhatIsLost) {
  const std::string whole = made_recording(3, 10);
  int skipped = 0;
  for (std::size_t at = 0; at < whole.size(); ++at) {
    std::string bytes = whole;
    bytes[at] ^= 0x01;
    const std::optional<RecordingFile> file = try_reading(bytes);
    if (!file) continue;
    EXPECT_TRUE(file->segments.size() == 3 || !file->trouble.empty()) << at;
    skipped += file->segments.size() == 2 && file->index.last() == 30 ? 1 : 0;
    for (const v1::Segment& segment : file->segments) {
      for (const Take& take : takes_in(segment)) EXPECT_EQ(take.turn, take.update.number()) << at;
    }
  }
  EXPECT_GT(skipped, 0) << "it goes on past a bad segment";
}

TEST(RecordingFile, WhatIsNoneIsCalledSo) {
  EXPECT_THAT([] { return read_recording("hello"); },
              ThrowsMessage<std::runtime_error>(HasSubstr("not a recording")));
  EXPECT_THAT([] { return read_recording("Warren recording 2\n..."); },
              ThrowsMessage<std::runtime_error>(HasSubstr("newer release")));
}

}  // namespace
}  // namespace warren
