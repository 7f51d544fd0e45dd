#include "store/sqlite/sqlite_database.hpp"

#include <sqlite3.h>

#include "core/overloaded.hpp"

namespace warren::store {
namespace {

constexpr int max_lock_wait_ms = 2'000;

// SQLite binds a null pointer as NULL even if the length is 0, so empty values need a real one.
const char* start_of(std::string_view bytes) { return bytes.empty() ? "" : bytes.data(); }

int bind_value(sqlite3_stmt* statement, int position, const Database::Value& value) {
  return std::visit(
      Overloaded{
          [&](std::int64_t number) { return sqlite3_bind_int64(statement, position, number); },
          [&](std::string_view text) {
            return sqlite3_bind_text64(statement, position, start_of(text), text.size(),
                                       SQLITE_STATIC, SQLITE_UTF8);
          },
          [&](const Database::Blob& blob) {
            return sqlite3_bind_blob64(statement, position, start_of(blob.bytes), blob.bytes.size(),
                                       SQLITE_STATIC);
          },
      },
      value);
}

Database::Row read_row(sqlite3_stmt* statement) {
  Database::Row row(sqlite3_column_count(statement));
  for (int column = 0; column < std::ssize(row); ++column) {
    if (sqlite3_column_type(statement, column) == SQLITE_INTEGER) {
      row[column].number = sqlite3_column_int64(statement, column);
    } else if (const void* const bytes = sqlite3_column_blob(statement, column)) {
      row[column].bytes.assign(static_cast<const char*>(bytes),
                               sqlite3_column_bytes(statement, column));
    }
  }
  return row;
}

}  // namespace

void SqliteDatabase::Deleter::operator()(sqlite3* connection) const {
  sqlite3_close_v2(connection);
}
void SqliteDatabase::Deleter::operator()(sqlite3_stmt* statement) const {
  sqlite3_finalize(statement);
}

SqliteDatabase::SqliteDatabase(const std::filesystem::path& file) {
  sqlite3* opened = nullptr;
  const int status =
      sqlite3_open_v2(file.c_str(), &opened, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr);
  connection_.reset(opened);
  expect(status == SQLITE_OK);
  sqlite3_busy_timeout(opened, max_lock_wait_ms);
}

void SqliteDatabase::set_waits_for_locks(bool waits) {
  sqlite3_busy_timeout(connection_.get(), waits ? max_lock_wait_ms : 0);
}

std::int64_t SqliteDatabase::run(std::string_view sql, std::span<const Value> values,
                                 const RowCallback& on_row) {
  const std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_reset)> statement(&prepared(sql),
                                                                          sqlite3_reset);
  int position = 0;
  for (const Value& value : values)
    expect(bind_value(statement.get(), ++position, value) == SQLITE_OK);

  int status = sqlite3_step(statement.get());
  for (; status == SQLITE_ROW; status = sqlite3_step(statement.get())) {
    on_row(read_row(statement.get()));
  }
  expect(status == SQLITE_DONE);
  return sqlite3_changes(connection_.get());
}

void SqliteDatabase::run_script(const std::string& statements) {
  expect(sqlite3_exec(connection_.get(), statements.c_str(), nullptr, nullptr, nullptr) ==
         SQLITE_OK);
}

// After some errors SQLite has already rolled back, and this ROLLBACK then fails harmlessly.
void SqliteDatabase::roll_back() noexcept {
  sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

void SqliteDatabase::report_wal_pages_to(int* pages) {
  const auto count = [](void* target, sqlite3* /*connection*/, const char* /*name*/, int length) {
    if (target != nullptr) *static_cast<int*>(target) = length;
    return SQLITE_OK;
  };
  sqlite3_wal_hook(connection_.get(), count, pages);
}

void SqliteDatabase::checkpoint_wal() { sqlite3_wal_checkpoint(connection_.get(), nullptr); }

void SqliteDatabase::flush_file() {
  sqlite3_file* file = nullptr;
  if (sqlite3_file_control(connection_.get(), nullptr, SQLITE_FCNTL_FILE_POINTER,
                           static_cast<void*>(&file)) == SQLITE_OK)
    file->pMethods->xSync(file, SQLITE_SYNC_NORMAL);
}

std::int64_t SqliteDatabase::total_changes() const {
  return sqlite3_total_changes64(connection_.get());
}

sqlite3_stmt& SqliteDatabase::prepared(std::string_view sql) {
  if (const auto found = statements_.find(sql); found != statements_.end()) return *found->second;
  sqlite3_stmt* statement = nullptr;
  expect(sqlite3_prepare_v3(connection_.get(), sql.data(), static_cast<int>(sql.size()),
                            SQLITE_PREPARE_PERSISTENT, &statement, nullptr) == SQLITE_OK);
  return *statements_.emplace(sql, statement).first->second;
}

void SqliteDatabase::expect(bool succeeded) const {
  if (!succeeded) throw DatabaseError(sqlite3_errmsg(connection_.get()));
}

}  // namespace warren::store
