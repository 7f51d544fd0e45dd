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
  // The file must exist, though it may be empty. The name ":memory:" opens an in-memory database.
  explicit SqliteDatabase(const std::filesystem::path& file);

  [[nodiscard]] bool is_shared() const override { return false; }
  void set_waits_for_locks(bool waits) override;
  std::int64_t run(std::string_view sql, std::span<const Value> values,
                   const RowCallback& on_row) override;
  void run_script(const std::string& statements) override;

  // Turns off automatic checkpoints. Each commit then stores the length of the write-ahead log in
  // `*pages`, unless `pages` is null.
  void report_wal_pages_to(int* pages);
  // Copies as much of the write-ahead log as possible to the database file. Whatever cannot be
  // copied, as on a full disk, stays in the log.
  void checkpoint_wal();
  // Syncs the database file to disk ahead of need. Nothing relies on this, so failure is ignored.
  void flush_file();

  [[nodiscard]] std::int64_t total_changes() const;

 private:
  struct Deleter {
    void operator()(sqlite3* connection) const;
    void operator()(sqlite3_stmt* statement) const;
  };

  // Statements seldom have the same length, so most comparisons need not read their text.
  struct ShorterFirst {
    using is_transparent = void;
    bool operator()(std::string_view one, std::string_view other) const {
      return one.size() != other.size() ? one.size() < other.size() : one < other;
    }
  };

  void roll_back() noexcept override;
  sqlite3_stmt& prepared(std::string_view sql);
  void expect(bool succeeded) const;

  std::unique_ptr<sqlite3, Deleter> connection_;
  std::map<std::string, std::unique_ptr<sqlite3_stmt, Deleter>, ShorterFirst> statements_;
};

}  // namespace warren::store
