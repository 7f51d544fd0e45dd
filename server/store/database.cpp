#include "store/database.hpp"

namespace warren::store {

std::vector<Database::Row> Database::query(std::string_view sql, Values values) {
  std::vector<Row> rows;
  run(sql, values, [&](Row row) { rows.push_back(std::move(row)); });
  return rows;
}

std::int64_t Database::query_number(std::string_view sql, Values values) {
  const std::vector<Row> rows = query(sql, values);
  return rows.empty() ? 0 : rows.front().at(0).number;
}

bool Database::execute(std::string_view sql, Values values) {
  return run(sql, values, [](const Row& /*returned*/) {}) > 0;
}

void Database::transact(const std::function<void()>& work) {
  begin();
  try {
    work();
    query("COMMIT");
  } catch (...) {
    roll_back();
    throw;
  }
}

}  // namespace warren::store
