// The write-ahead log of a busy database.
#include "store/sqlite/wal_checkpointer.hpp"

#include <gtest/gtest.h>

#include "support/programs/process.hpp"
#include "store/sqlite/sqlite_database.hpp"

namespace warren {
namespace {

constexpr std::uintmax_t page_bytes = 4'096;

struct KeptLog : testing::Test {
  KeptLog() {
    writer.run_script("PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF; CREATE TABLE t (x)");
    keeper.emplace(writer, file);
  }

  void write(int pages) {
    writer.change("INSERT INTO t VALUES (zeroblob(? * 4096))", {pages});
    keeper->tend();
  }

  Home home;
  std::filesystem::path file = home.file();
  SqliteDatabase writer{file};
  std::optional<LogKeeper> keeper;
};

TEST_F(KeptLog, IsCopiedWithNoFurtherCommit) {
  write(LogKeeper::pages_worth_copying);
  EXPECT_TRUE(
      eventually([&] { return file_size(file) >= LogKeeper::pages_worth_copying * page_bytes; }));
}

TEST_F(KeptLog, StaysShortThoughTheWriterNeverPauses) {
  for (int pages = 0; pages < 4 * LogKeeper::most_pages; pages += 20) write(20);
  EXPECT_LT(std::filesystem::file_size(file.string() + "-wal"),
            3 * page_bytes * LogKeeper::most_pages);
  EXPECT_EQ(writer.number("SELECT count(*) FROM t"), 4 * LogKeeper::most_pages / 20);
}

}  // namespace
}  // namespace warren
