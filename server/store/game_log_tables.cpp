// Lines that wait to be written to the xlogfile and livelog.
#include "store/tables.hpp"

namespace warren::store::tables {
namespace {

// So that one server writes it. Should that fail to, the line comes due again.
bool claim_line(Database& database, const std::string& line, std::int64_t now) {
  constexpr std::int64_t seconds_to_write_it = 60;
  return database.execute("UPDATE chronicle SET due = ? WHERE line = ? AND due <= ?",
                          {now + seconds_to_write_it, line, now});
}

}  // namespace

void add_log_line(Database& database, WorldId world, const LogLine& log_lines) {
  database.execute("INSERT INTO chronicle VALUES (?1, ?2, ?3, ?4, ?4) ON CONFLICT DO NOTHING",
                   {log_lines.line, static_cast<int>(log_lines.log),
                    static_cast<std::int64_t>(world), log_lines.time});
}

PendingLogLines load_log_lines(Database& database, std::int64_t now, int most) {
  PendingLogLines chronicle;
  for (const Database::Row& row : database.query(R"sql(
           SELECT due, log, line, time, (SELECT bytes FROM audiences WHERE world = chronicle.world)
           FROM chronicle ORDER BY due, rowid LIMIT ?)sql",
                                                 {most + 1})) {
    if (row[0].number > now || std::ssize(chronicle.due) == most) {
      chronicle.next_due = row[0].number;
      break;
    }
    if (database.is_shared() && !claim_line(database, row[2].bytes, now)) continue;
    chronicle.due.push_back(
        {static_cast<GameLog>(row[1].number), row[2].bytes, row[3].number, row[4].bytes});
  }
  return chronicle;
}

void update_log_lines(Database& database, const std::vector<LogLineUpdate>& settlements) {
  for (const auto& [line, due] : settlements) {
    due ? database.execute("UPDATE chronicle SET due = ? WHERE line = ?", {*due, line})
        : database.execute("DELETE FROM chronicle WHERE line = ?", {line});
  }
}

}  // namespace warren::store::tables
