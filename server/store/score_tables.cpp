// Scores, and who has tried which day's dungeon.
#include "store/tables.hpp"

namespace warren::tables {
namespace {

// The row is all of the table's columns, in order.
Score score_in(const Database::Row& row) {
  return {.ticket = row[0].bytes,
          .account = row[1].bytes,
          .name = row[2].bytes,
          .world = row[3].bytes,
          .role = row[4].bytes,
          .cause = row[5].bytes,
          .points = row[6].number,
          .depth = row[7].number,
          .turns = row[8].number,
          .heroes = row[9].number,
          .fallen = row[10].number,
          .won = row[11].number != 0,
          .ranked = row[12].number != 0,
          .ended = row[13].number,
          .day = row[14].bytes};
}

}  // namespace

void add_score(Database& database, const Score& score) {
  database.change(
      "INSERT OR IGNORE INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      {score.ticket, score.account, score.name, score.world, score.role, score.cause, score.points,
       score.depth, score.turns, score.heroes, score.fallen, score.won, score.ranked, score.ended,
       score.day});
}

std::optional<Score> find_score(Database& database, const std::string& ticket) {
  const auto rows = database.query("SELECT * FROM scores WHERE ticket = ?", {ticket});
  return rows.empty() ? std::nullopt : std::optional(score_in(rows.front()));
}

std::vector<Score> list_scores(Database& database, const ScoreTable& table, int most) {
  std::vector<Score> scores;
  for (const Database::Row& row : database.query(R"sql(
           SELECT * FROM scores WHERE ranked AND day = ? AND (heroes > 1) = ?
           ORDER BY points DESC, ended LIMIT ?)sql",
                                                 {table.day, table.of_parties, most})) {
    scores.push_back(score_in(row));
  }
  return scores;
}

Daily load_daily(Database& database, const Try& attempt) {
  return {database.query("SELECT secret FROM server").at(0).at(0).bytes,
          database.number("SELECT count(*) FROM tries WHERE day = ? AND account = ?",
                          {attempt.day, attempt.account}) > 0};
}

void use_up(Database& database, const Try& attempt) {
  database.change("INSERT OR IGNORE INTO tries VALUES (?, ?)", {attempt.day, attempt.account});
}

}  // namespace warren::tables
