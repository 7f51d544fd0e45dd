// One SQLite connection, for one thread at a time. Values are always bound, never spliced into SQL.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace warren {

class DatabaseError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class Database {
 public:
  struct Blob {
    std::string_view bytes;
  };
  using Value = std::variant<std::int64_t, std::string_view, Blob>;
  using Values = std::initializer_list<Value>;

  // A value, read either way. NULL is 0 and empty.
  struct Field {
    std::int64_t number = 0;
    std::string bytes;
  };
  using Row = std::vector<Field>;

  // The file must exist, if only empty. ":memory:" is none. Every method throws DatabaseError.
  explicit Database(const std::filesystem::path& file);

  // The SQL is one statement, which is prepared once and kept.
  std::vector<Row> query(std::string_view sql, Values values = {});
  // The first field of the first row, or 0 if there is none.
  std::int64_t number(std::string_view sql, Values values = {});
  // Whether it changed any row.
  bool change(std::string_view sql, Values values = {});
  void run_script(const std::string& statements);

  // If the work throws or cannot be committed, nothing of it is left.
  void transact(const std::function<void()>& work);

  // From now on each commit leaves the length of the write-ahead log there, and copies none of it.
  void count_log_pages_in(int* pages);
  // As much as it can to the database file. What it cannot, as on a full disk, stays in the log.
  void copy_log();
  // Writes the database file out early. Nothing depends on it, so it reports no failure.
  void flush_file();

  [[nodiscard]] std::int64_t last_row_id() const;
  [[nodiscard]] std::int64_t total_changes() const;

 private:
  struct Release {
    void operator()(sqlite3* connection) const;
    void operator()(sqlite3_stmt* statement) const;
  };

  sqlite3_stmt& prepared(std::string_view sql);
  void expect(bool succeeded) const;

  std::unique_ptr<sqlite3, Release> connection_;
  std::map<std::string, std::unique_ptr<sqlite3_stmt, Release>, std::less<>> statements_;
};

}  // namespace warren
