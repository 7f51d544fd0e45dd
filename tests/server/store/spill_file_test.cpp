#include "store/spill_file.hpp"

#include <fstream>
#include <random>

#include <gmock/gmock.h>

#include "support/temp_home.hpp"

namespace warren::store {
namespace {

class ASpillFile : public testing::Test {
 protected:
  SpillableBytes spilled(const std::string& text) {
    SpillableBytes bytes(text);
    bytes.spill_to(area);
    return bytes;
  }

  // The file has no name, so it is found among the open files of this process.
  [[nodiscard]] std::filesystem::path file() const {
    for (const auto& open : std::filesystem::directory_iterator("/proc/self/fd")) {
      std::error_code closed;
      if (read_symlink(open, closed).parent_path() == folder) return open.path();
    }
    throw std::runtime_error("there is no spill file");
  }

  TempHome home;
  std::filesystem::path folder = canonical(home.path());
  std::shared_ptr<SpillArea> area = std::make_shared<SpillFile>(folder);
};

TEST_F(ASpillFile, GivesBackWhatWasWrittenAndDoesNotGrowWithTime) {
  std::mt19937 random(1);
  std::vector<std::pair<std::string, SpillableBytes>> kept(50);
  std::size_t written = 0;
  for (int step = 0; step < 5'000; ++step) {
    auto& [text, bytes] = kept[random() % kept.size()];
    ASSERT_EQ(bytes.read(), text);
    ASSERT_EQ(bytes.size(), text.size());
    text = std::string(random() % 9'000, static_cast<char>(step)) + std::to_string(step);
    bytes = spilled(text);
    written += text.size();
  }
  EXPECT_GT(file_size(file()), 0U);
  EXPECT_LT(file_size(file()), written / 20);
  kept.clear();
  EXPECT_EQ(file_size(file()), 0U);
}

TEST_F(ASpillFile, LeavesNothingInItsFolder) {
  const SpillableBytes bytes = spilled("a level");
  EXPECT_EQ(file_size(file()), 7U);
  for (const auto& entry : std::filesystem::directory_iterator(folder))
    EXPECT_THAT(entry.path().filename().string(), testing::Not(testing::HasSubstr("spill")));
}

TEST_F(ASpillFile, ACopyOfSpilledBytesOutlastsThem) {
  SpillableBytes first = spilled("a level");
  const SpillableBytes copy = first;
  first = {};
  const SpillableBytes in_its_place = spilled("another");
  EXPECT_EQ(copy.read(), "a level");
}

TEST_F(ASpillFile, NoticesBytesThatTheDiskHasChangedOrLost) {
  const SpillableBytes bytes = spilled("a level");
  std::fstream(file(), std::ios::in | std::ios::out) << "A";
  EXPECT_THROW(static_cast<void>(bytes.read()), std::runtime_error);
  resize_file(file(), 0);
  EXPECT_THROW(static_cast<void>(bytes.read()), std::runtime_error);
}

TEST_F(ASpillFile, LeavesTheLastOfTheDiskForOthers) {
  area = std::make_shared<SpillFile>(folder, space(folder).capacity + 1);
  const SpillableBytes bytes = spilled("a level");
  EXPECT_EQ(file_size(file()), 0U);
  EXPECT_EQ(bytes.read(), "a level");
}

TEST_F(ASpillFile, BytesStayInMemoryUntilItCanBeMade) {
  folder /= "later";
  area = std::make_shared<SpillFile>(folder);
  SpillableBytes bytes = spilled("a level");
  EXPECT_EQ(bytes.read(), "a level");
  create_directory(folder);
  bytes.spill_to(area);
  EXPECT_EQ(file_size(file()), 7U);
  EXPECT_EQ(bytes.read(), "a level");
}

}  // namespace
}  // namespace warren::store
