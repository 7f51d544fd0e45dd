// One connection to SQLite or PostgreSQL, for one thread at a time. Values are always bound, never
// spliced into SQL.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace warren::store {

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

  // One column of a result row. An integer is in `number`, and text or a blob in `bytes`. NULL
  // leaves both at their defaults.
  struct Field {
    std::int64_t number = 0;
    std::string bytes;
  };
  using Row = std::vector<Field>;

  using RowCallback = std::function<void(Row)>;

  virtual ~Database() = default;

  // True for PostgreSQL, which other servers may be using at the same time. False for SQLite.
  [[nodiscard]] virtual bool is_shared() const = 0;

  // True if a commit waits for neither a disk nor a network, and so takes some microseconds.
  [[nodiscard]] virtual bool commits_quickly() const { return false; }
  // While this is off, a statement fails at once if another program has locked the database.
  virtual void set_waits_for_locks(bool /*waits*/) {}

  // Runs one statement, which is prepared once and cached. Its placeholders are ? or ?1, ?2 and so
  // on. Returns the number of rows changed. Like every method that runs SQL, it throws
  // DatabaseError on failure.
  virtual std::int64_t run(std::string_view sql, std::span<const Value> values,
                           const RowCallback& on_row) = 0;
  virtual void run_script(const std::string& statements) = 0;

  std::vector<Row> query(std::string_view sql, Values values = {});
  // Returns the first field of the first row, or 0 if there is no row.
  std::int64_t query_number(std::string_view sql, Values values = {});
  // Returns true if the statement changed any row.
  bool execute(std::string_view sql, Values values = {});

  // Runs `work` in a transaction, which is rolled back if `work` throws or the commit fails.
  void transact(const std::function<void()>& work);
  // Housekeeping between transactions. It runs after the last transaction's callbacks.
  virtual void run_maintenance() {}
  // Does the housekeeping that takes no time. Returns false if run_maintenance() has more to do.
  [[nodiscard]] virtual bool try_quick_maintenance() { return true; }

 protected:
  virtual void begin() { query("BEGIN"); }
  virtual void roll_back() noexcept = 0;
};

}  // namespace warren::store
