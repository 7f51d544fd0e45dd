#include "store/sqlite/wal_checkpointer.hpp"

#include <utility>

namespace warren::store {
namespace {

constexpr std::chrono::milliseconds copy_interval{100};

}  // namespace

WalCheckpointer::WalCheckpointer(SqliteDatabase& writer, const std::filesystem::path& file)
    : writer_(writer), copier_(file), copying_(copy_interval, [this] {
        copier_.checkpoint_wal();
        copier_.flush_file();  // Or whoever copies the last page would wait for all of them.
        return true;
      }) {
  // Until it has read something, a connection does not know that there is a log.
  copier_.run_script("PRAGMA schema_version");
  writer_.report_wal_pages_to(&pages_);
}

WalCheckpointer::~WalCheckpointer() { writer_.report_wal_pages_to(nullptr); }

void WalCheckpointer::run_maintenance() {
  const int pages = std::exchange(pages_, 0);
  if (pages >= max_pages) {
    writer_.checkpoint_wal();
  } else if (pages >= pages_per_checkpoint) {
    copying_.note_write();
  }
}

}  // namespace warren::store
