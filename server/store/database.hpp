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

  // A value, read either way. NULL is 0 and empty.
  struct Field {
    std::int64_t number = 0;
    std::string bytes;
  };
  using Row = std::vector<Field>;

  using RowCallback = std::function<void(Row)>;

  virtual ~Database() = default;

  // Other servers may be using it at the same time, as they may PostgreSQL.
  [[nodiscard]] virtual bool is_shared() const = 0;

  // The SQL is one statement, which is prepared once and kept. Its values are ? or ?1, ?2 and so
  // on. It returns how many rows that changed. Every method throws DatabaseError.
  virtual std::int64_t run(std::string_view sql, std::span<const Value> values,
                           const RowCallback& take) = 0;
  virtual void run_script(const std::string& statements) = 0;

  std::vector<Row> query(std::string_view sql, Values values = {});
  // The first field of the first row, or 0 if there is none.
  std::int64_t query_number(std::string_view sql, Values values = {});
  // Whether it changed any row.
  bool execute(std::string_view sql, Values values = {});

  // If the work throws or cannot be committed, nothing of it is left.
  void transact(const std::function<void()>& work);
  // Upkeep between transactions, once those who waited for the last have been told.
  virtual void run_maintenance() {}

 protected:
  virtual void begin() { query("BEGIN"); }
  virtual void roll_back() noexcept = 0;
};

}  // namespace warren::store
