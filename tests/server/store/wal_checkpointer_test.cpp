// The write-ahead log of a busy database.
#include "store/sqlite/wal_checkpointer.hpp"

#include <gtest/gtest.h>

#include "store/sqlite/sqlite_database.hpp"
#include "support/programs/process.hpp"

namespace warren::store {
namespace {

constexpr std::uintmax_t page_bytes = 4'096;

struct WriteAheadLog : testing::Test {
  WriteAheadLog() {
    writer.run_script("PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF; CREATE TABLE t (x)");
    keeper.emplace(writer, file);
  }

  void write(int pages) {
    writer.execute("INSERT INTO t VALUES (zeroblob(? * 4096))", {pages});
    if (!keeper->keep_up()) keeper->finish_checkpoint();
  }

  TempHome home;
  std::filesystem::path file = home.file();
  SqliteDatabase writer{file};
  std::optional<WalCheckpointer> keeper;
};

TEST_F(WriteAheadLog, IsCopiedWithNoFurtherCommit) {
  write(WalCheckpointer::pages_per_checkpoint);
  EXPECT_TRUE(eventually(
      [&] { return file_size(file) >= WalCheckpointer::pages_per_checkpoint * page_bytes; }));
}

TEST_F(WriteAheadLog, StaysShortThoughTheWriterNeverPauses) {
  for (int pages = 0; pages < 4 * WalCheckpointer::max_pages; pages += 20) write(20);
  EXPECT_LT(std::filesystem::file_size(file.string() + "-wal"),
            3 * page_bytes * WalCheckpointer::max_pages);
  EXPECT_EQ(writer.query_number("SELECT count(*) FROM t"), 4 * WalCheckpointer::max_pages / 20);
}

}  // namespace
}  // namespace warren::store
