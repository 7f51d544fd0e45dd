// Scores, and who has tried which day's dungeon.
#include <algorithm>
#include <iterator>
#include <sstream>

#include <fmt/ranges.h>

#include "store/tables.hpp"

namespace warren::store::tables {
namespace {

// Returns the start of a query, followed by `rest`. It selects what a ListedScore has, except for
// the column `summary`, which `rest` may add.
std::string select_scores(std::string_view rest) {
  return R"sql(
      SELECT scores.ticket, scores.account, name, scores.world, role, cause, points, depth, turns, heroes, fallen,
        won, ranked, ended, day, recording, quest, challenges,
        (SELECT bytes FROM audiences WHERE world = world_id),
        EXISTS (SELECT * FROM recordings WHERE id = recording),
        scores.event, team, shared_seed, scores.bot, struck, details, scores.rowid)sql" +
         std::string(rest);
}

std::vector<std::string> split_at_commas(const std::string& text) {
  std::vector<std::string> parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, ',');) parts.push_back(part);
  return parts;
}

ListedScore score_in(const Database::Row& row) {
  const Score score{.ticket = row[0].bytes,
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
                    .day = row[14].bytes,
                    .recording = row[15].bytes,
                    .summary = row.size() > 27 ? row[27].bytes : "",
                    .quest = row[16].bytes,
                    .challenges = split_at_commas(row[17].bytes),
                    .event = row[20].bytes,
                    .team = row[21].bytes,
                    .has_shared_seed = row[22].number != 0,
                    .is_bot = row[23].number != 0,
                    .is_struck = row[24].number != 0,
                    .details = row[25].bytes};
  return {score, row[18].bytes, row[19].number != 0, row[26].number};
}

// A query for one quest has its own text, since an optional condition could not use an index.
std::vector<Database::Row> query_latest(Database& database, const ScoreTable& table, int limit) {
  if (table.quest.empty())
    return database.query(select_scores(" FROM scores ORDER BY rowid DESC LIMIT ?"), {limit});
  return database.query(select_scores(" FROM scores WHERE quest = ? ORDER BY rowid DESC LIMIT ?"),
                        {table.quest, limit});
}

std::vector<Database::Row> query_best(Database& database, const ScoreTable& table, int limit) {
  const std::string ranked = select_scores(fmt::format(" FROM scores WHERE {}", is_in_table));
  const std::string order = " ORDER BY points DESC, ended LIMIT ?4";
  if (table.quest.empty())
    return database.query(ranked + order, {table.day, table.for_parties, table.of_bots, limit});
  return database.query(ranked + " AND quest = ?5" + order,
                        {table.day, table.for_parties, table.of_bots, limit, table.quest});
}

std::vector<ListedScore> scores_in(const std::vector<Database::Row>& rows) {
  std::vector<ListedScore> scores(rows.size());
  std::ranges::transform(rows, scores.begin(), score_in);
  return scores;
}

// The index keeps lone heroes apart from parties, so a day's table merges the best of each.
std::vector<ListedScore> best_of_day(Database& database, ScoreTable table, int limit) {
  std::vector<ListedScore> scores;
  for (const bool for_parties : {false, true}) {
    table.for_parties = for_parties;
    std::ranges::move(scores_in(query_best(database, table, limit)), std::back_inserter(scores));
  }
  std::ranges::stable_sort(scores, {}, [](const ListedScore& listed) {
    return std::pair{-listed.score.points, listed.score.ended};
  });
  if (std::ssize(scores) > limit) scores.resize(limit);
  return scores;
}

}  // namespace

std::vector<ListedScore> query_scores(Database& database, std::string_view rest,
                                      Database::Values values) {
  return scores_in(database.query(select_scores(fmt::format(" {}", rest)), values));
}

// The host may have renamed the account, or marked it as a bot's, while the hero lived.
void add_score(Database& database, WorldId world, const Score& score) {
  if (is_deleted_account(database, score.account)) return;
  const std::string challenges = fmt::format("{}", fmt::join(score.challenges, ","));
  const auto accounts =
      database.query("SELECT name, bot FROM accounts WHERE uid = ?", {score.account});
  const std::string& name = accounts.empty() ? score.name : accounts[0][0].bytes;
  const bool is_bot = score.is_bot || (!accounts.empty() && accounts[0][1].number != 0);
  const bool is_new = database.execute(
      R"sql(
      INSERT INTO scores (ticket, account, name, world, role, cause, points, depth, turns, heroes,
        fallen, won, ranked, ended, day, world_id, recording, summary, quest, challenges, event,
        team, shared_seed, bot, struck, details)
      VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
      ON CONFLICT DO NOTHING)sql",
      {score.ticket,
       score.account,
       name,
       score.world,
       score.role,
       score.cause,
       score.points,
       score.depth,
       score.turns,
       score.heroes,
       score.fallen,
       score.won,
       score.ranked,
       score.ended,
       score.day,
       static_cast<std::int64_t>(world),
       score.recording,
       score.summary,
       score.quest,
       challenges,
       score.event,
       score.team,
       score.has_shared_seed,
       is_bot,
       score.is_struck,
       Database::Blob{score.details}});
  if (is_new) queue_new_game(database, score);
}

WriteResult strike_score(Database& database, const std::string& ticket, bool is_struck) {
  lock_results(database);
  const std::optional<Score> score = find_score(database, ticket);
  if (!score) return WriteResult::stale;
  if (score->is_struck == is_struck) return WriteResult::done;
  database.execute("UPDATE scores SET struck = ? WHERE ticket = ?", {is_struck, ticket});
  recount_results(database, score->account);
  return WriteResult::done;
}

std::vector<ListedScore> list_games(Database& database, const GamesQuery& query) {
  return query_scores(database,
                      "FROM scores WHERE account = ? AND rowid < ? ORDER BY rowid DESC LIMIT ?",
                      {query.account, query.before, query.limit});
}

std::optional<Score> find_score(Database& database, const std::string& ticket) {
  const auto rows =
      database.query(select_scores(", summary FROM scores WHERE ticket = ?"), {ticket});
  return rows.empty() ? std::nullopt : std::optional(score_in(rows.front()).score);
}

std::optional<ListedScore> find_game(Database& database, const std::string& recording) {
  const auto rows =
      database.query(select_scores(", summary FROM scores WHERE recording = ?"), {recording});
  return rows.empty() ? std::nullopt : std::optional(score_in(rows.front()));
}

std::vector<ListedScore> list_scores(Database& database, const ScoreTable& table, int limit) {
  if (table.latest_first) return scores_in(query_latest(database, table, limit));
  return table.day.empty() ? scores_in(query_best(database, table, limit))
                           : best_of_day(database, table, limit);
}

DailyStatus load_daily(Database& database, const DailyQuery& query) {
  const auto& [day, folded_name] = query;
  DailyStatus status{database.query("SELECT secret FROM server").at(0).at(0).bytes};
  for (const Database::Row& row :
       database.query("SELECT day, finished FROM tries WHERE day IN (?, ?) AND account = ?",
                      {daily_key(day, false), daily_key(day, true), folded_name})) {
    status.attempts.push_back({row[0].bytes, folded_name, row[1].number != 0});
  }
  return status;
}

void save_daily_attempt(Database& database, const DailyAttempt& attempt) {
  database.execute("INSERT INTO tries VALUES (?, ?, 0) ON CONFLICT DO NOTHING",
                   {attempt.day, attempt.folded_name});
  if (!attempt.has_gone_far) return;
  database.execute("UPDATE tries SET finished = 1 WHERE day = ? AND account = ?",
                   {attempt.day, attempt.folded_name});
}

}  // namespace warren::store::tables
