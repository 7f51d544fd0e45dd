#include "store/sqlite/wal_checkpointer.hpp"

#include <utility>

namespace warren::store {
namespace {

constexpr std::chrono::milliseconds checkpoint_interval{100};

}  // namespace

WalCheckpointer::WalCheckpointer(SqliteDatabase& writer, const std::filesystem::path& file)
    : writer_(writer), background_connection_(file), background_task_(checkpoint_interval, [this] {
        background_connection_.checkpoint_wal();
        // Without this, whoever copies the last page would wait for all pages to reach the disk.
        background_connection_.flush_file();
        return true;
      }) {
  // Until it has read something, a connection does not know that there is a log.
  background_connection_.run_script("PRAGMA schema_version");
  writer_.report_wal_pages_to(&pages_);
}

WalCheckpointer::~WalCheckpointer() { writer_.report_wal_pages_to(nullptr); }

bool WalCheckpointer::keep_up() {
  if (pages_ >= max_pages) return false;
  if (std::exchange(pages_, 0) >= pages_per_checkpoint) background_task_.mark_dirty();
  return true;
}

void WalCheckpointer::finish_checkpoint() {
  pages_ = 0;
  writer_.checkpoint_wal();
}

}  // namespace warren::store
