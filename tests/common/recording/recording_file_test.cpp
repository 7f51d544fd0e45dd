#include <utility>

#include <gmock/gmock.h>

#include "core/files.hpp"
#include "support/made_recording.hpp"

namespace warren::recording {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

// Returns nothing if no part of the file can be played.
std::optional<RecordingFile> try_reading(const std::string& bytes) {
  try {
    return read_recording(bytes);
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

TEST(RecordingFile, CutAnywhereItPlaysItsWholeSegmentsAndSaysSo) {
  const std::string whole = made_recording(3, 10);
  EXPECT_EQ(read_recording(whole).warning, "");
  std::set<int> last_turns;
  for (std::size_t size = 0; size < whole.size(); ++size) {
    const std::optional<RecordingFile> file = try_reading(whole.substr(0, size));
    last_turns.insert(file ? file->index.last_turn() : 0);
    if (file) {
      EXPECT_THAT(file->warning,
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
    EXPECT_TRUE(file->segments.size() == 3 || !file->warning.empty()) << at;
    skipped += file->segments.size() == 2 && file->index.last() == 30 ? 1 : 0;
    for (const v1::Segment& segment : file->segments) {
      for (const TimedUpdate& take : decode_segment(segment))
        EXPECT_EQ(take.turn, take.update.number()) << at;
    }
  }
  EXPECT_GT(skipped, 0) << "it goes on past a bad segment";
}

std::string first_releases_file() {
  return read_file(WARREN_SOURCE_DIR "/tests/fixtures/0.1.0/recording.warren").value();
}

// Returns the first update number of each segment of an intact file that has no byte between
// `begin` and `end`.
std::vector<std::uint64_t> segments_outside(const RecordingFile& file, std::size_t file_size,
                                            std::size_t begin, std::size_t end) {
  std::size_t at = file_size;
  for (const v1::Segment& segment : file.segments) at -= encode_file_segment(segment).size();
  std::vector<std::uint64_t> firsts;
  for (const v1::Segment& segment : file.segments) {
    const std::size_t start = std::exchange(at, at + encode_file_segment(segment).size());
    if (at <= begin || start >= end) firsts.push_back(segment.first());
  }
  return firsts;
}

void expect_only_touched_segments_lost(const std::string& whole, std::size_t step) {
  constexpr std::size_t block_bytes = 4'096;
  const RecordingFile intact = read_recording(whole);
  for (std::size_t at = 0; at < whole.size(); at += step) {
    std::string bytes = whole;
    const std::size_t size = std::min(block_bytes, whole.size() - at);
    bytes.replace(at, size, size, '\0');
    const RecordingFile file = read_recording(bytes);
    std::vector<std::uint64_t> firsts;
    firsts.reserve(file.segments.size());
    for (const v1::Segment& segment : file.segments) firsts.push_back(segment.first());
    ASSERT_EQ(firsts, segments_outside(intact, whole.size(), at, at + size)) << at;
    ASSERT_THAT(file.warning, HasSubstr("damaged")) << at;
    ASSERT_EQ(file.index.last(), file.segments.back().last()) << at;
  }
}

TEST(RecordingFile, AZeroedBlockLosesOnlyTheSegmentsThatItTouches) {
  expect_only_touched_segments_lost(made_recording(100, 3), 7);
}

TEST(RecordingFile, AZeroedBlockInAFileOfTheFirstReleaseLosesOnlyItsSegments) {
  expect_only_touched_segments_lost(first_releases_file(), 4'096);
}

TEST(RecordingFile, WithoutItsFirstBlockItStillNamesItsHero) {
  std::string bytes = first_releases_file();
  const v1::Index intact = read_recording(bytes).index;
  const v1::Index index = read_recording(bytes.replace(0, 4'096, 4'096, '\0')).index;
  EXPECT_EQ(index.player(), intact.player());
  EXPECT_EQ(index.role(), intact.role());
  EXPECT_EQ(index.last_turn(), intact.last_turn());
}

TEST(RecordingFile, AFileThatIsNotARecordingIsRefusedAsSuch) {
  EXPECT_THAT([] { return read_recording("hello"); },
              ThrowsMessage<std::runtime_error>(HasSubstr("not a recording")));
  EXPECT_THAT([] { return read_recording("Warren recording 2\n..."); },
              ThrowsMessage<std::runtime_error>(HasSubstr("newer release")));
}

}  // namespace
}  // namespace warren::recording
