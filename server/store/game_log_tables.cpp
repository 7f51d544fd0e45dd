// Lines that wait to be written to the xlogfile and livelog.
#include "store/tables.hpp"

namespace warren::store::tables {
namespace {

// Postpones a due line, so that only this server writes it. Returns false if another server has
// claimed it first. If this server then fails to write the line, it falls due again.
bool claim_line(Database& database, const std::string& line, std::int64_t now) {
  constexpr std::int64_t claim_seconds = 60;
  return database.execute("UPDATE chronicle SET due = ? WHERE line = ? AND due <= ?",
                          {now + claim_seconds, line, now});
}

}  // namespace

void add_log_line(Database& database, WorldId world, const LogLine& log_line) {
  database.execute("INSERT INTO chronicle VALUES (?1, ?2, ?3, ?4, ?4) ON CONFLICT DO NOTHING",
                   {log_line.line, static_cast<int>(log_line.log), static_cast<std::int64_t>(world),
                    log_line.time});
}

PendingLogLines load_log_lines(Database& database, std::int64_t now, int limit) {
  PendingLogLines pending;
  for (const Database::Row& row : database.query(R"sql(
           SELECT due, log, line, time, (SELECT bytes FROM audiences WHERE world = chronicle.world)
           FROM chronicle ORDER BY due, rowid LIMIT ?)sql",
                                                 {limit + 1})) {
    if (row[0].number > now || std::ssize(pending.due) == limit) {
      pending.next_due = row[0].number;
      break;
    }
    if (database.is_shared() && !claim_line(database, row[2].bytes, now)) continue;
    pending.due.push_back(
        {static_cast<GameLog>(row[1].number), row[2].bytes, row[3].number, row[4].bytes});
  }
  return pending;
}

void update_log_lines(Database& database, const std::vector<LogLineUpdate>& updates) {
  for (const auto& [line, due] : updates) {
    due ? database.execute("UPDATE chronicle SET due = ? WHERE line = ?", {*due, line})
        : database.execute("DELETE FROM chronicle WHERE line = ?", {line});
  }
}

}  // namespace warren::store::tables
