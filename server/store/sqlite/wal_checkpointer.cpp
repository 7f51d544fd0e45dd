#include "store/sqlite/wal_checkpointer.hpp"

#include <utility>

namespace warren {
namespace {

constexpr std::chrono::milliseconds copy_interval{100};

}  // namespace

LogKeeper::LogKeeper(SqliteDatabase& writer, const std::filesystem::path& file)
    : writer_(writer), copier_(file), copying_(copy_interval, [this] {
        copier_.copy_log();
        copier_.flush_file();  // Or whoever copies the last page would wait for all of them.
        return true;
      }) {
  // Until it has read something, a connection does not know that there is a log.
  copier_.run_script("PRAGMA schema_version");
  writer_.count_log_pages_in(&pages_);
}

LogKeeper::~LogKeeper() { writer_.count_log_pages_in(nullptr); }

void LogKeeper::tend() {
  const int pages = std::exchange(pages_, 0);
  if (pages >= most_pages) {
    writer_.copy_log();
  } else if (pages >= pages_worth_copying) {
    copying_.note_write();
  }
}

}  // namespace warren
