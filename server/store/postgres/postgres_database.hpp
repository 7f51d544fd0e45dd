// A connection to PostgreSQL. If it is lost, the next transaction reconnects.
#pragma once

#include <chrono>
#include <map>
#include <memory>

#include "store/database.hpp"

struct pg_conn;
struct pg_result;

namespace warren::store {

class PostgresDatabase : public Database {
 public:
  // PostgreSQL aborts a transaction that is left idle for longer than `idle_timeout`, as by a
  // server that has frozen, and so frees its locks. Zero means no limit.
  explicit PostgresDatabase(std::string url, std::chrono::milliseconds idle_timeout = {});

  [[nodiscard]] bool is_shared() const override { return true; }
  std::int64_t run(std::string_view sql, std::span<const Value> values,
                   const RowCallback& on_row) override;
  void run_script(const std::string& statements) override;

 private:
  struct Deleter {
    void operator()(pg_conn* connection) const;
    void operator()(pg_result* result) const;
  };
  using Result = std::unique_ptr<pg_result, Deleter>;

  void begin() override;
  void roll_back() noexcept override;
  void connect();
  const std::string& prepared(std::string_view sql, std::span<const Value> values);
  void expect(bool succeeded) const;

  std::string url_;
  std::chrono::milliseconds idle_timeout_;
  std::unique_ptr<pg_conn, Deleter> connection_;
  std::chrono::steady_clock::time_point next_try_;
  // True once PostgreSQL has refused a write as read-only: another machine may now be the primary.
  bool is_read_only_ = false;
  // The names of the prepared statements, keyed by their SQL.
  std::map<std::string, std::string, std::less<>> statements_;
};

}  // namespace warren::store
