// A connection to SQLite.
#pragma once

#include <filesystem>
#include <map>
#include <memory>

#include "store/database.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace warren::store {

class SqliteDatabase : public Database {
 public:
  // The file must exist, if only empty. ":memory:" is none.
  explicit SqliteDatabase(const std::filesystem::path& file);

  [[nodiscard]] bool is_shared() const override { return false; }
  std::int64_t run(std::string_view sql, std::span<const Value> values,
                   const RowCallback& take) override;
  void run_script(const std::string& statements) override;

  // From now on each commit leaves the length of the write-ahead log there, and copies none of it.
  void report_wal_pages_to(int* pages);
  // As much as it can to the database file. What it cannot, as on a full disk, stays in the log.
  void checkpoint_wal();
  // Writes the database file out early. Nothing depends on it, so it reports no failure.
  void flush_file();

  [[nodiscard]] std::int64_t total_changes() const;

 private:
  struct Deleter {
    void operator()(sqlite3* connection) const;
    void operator()(sqlite3_stmt* statement) const;
  };

  void roll_back() noexcept override;
  sqlite3_stmt& prepared(std::string_view sql);
  void expect(bool succeeded) const;

  std::unique_ptr<sqlite3, Deleter> connection_;
  std::map<std::string, std::unique_ptr<sqlite3_stmt, Deleter>, std::less<>> statements_;
};

}  // namespace warren::store
