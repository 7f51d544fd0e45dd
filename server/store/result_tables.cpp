#include "store/result_tables.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "store/tables.hpp"

namespace warren::store {
namespace {

std::optional<ListedScore> first_of(std::vector<ListedScore> games) {
  return games.empty() ? std::nullopt : std::optional(std::move(games.front()));
}

std::optional<Player> player_in(const std::vector<Database::Row>& rows) {
  if (rows.empty()) return std::nullopt;
  return Player{rows[0][0].bytes, rows[0][1].bytes, rows[0][2].number != 0};
}

// `rest` is the part of a query that follows FROM, and has a LIMIT.
std::int64_t count_rows(Database& database, std::string_view rest, Database::Values values) {
  return database.query_number(
      fmt::format("SELECT count(*) FROM (SELECT 1 FROM {}) AS found", rest), values);
}

}  // namespace

// Selects the scores of some rows of the queue. The rows are chosen first, since a planner that
// started from the scores would go through them all.
std::vector<ListedScore> ResultTables::queued_scores(std::string_view choice,
                                                     Database::Values values) {
  // A writer locks the rows before it reads their audiences. Otherwise it could take a game off the
  // queue on the strength of an audience that another server had changed meanwhile.
  const bool must_lock = access_ == Access::write && database_.is_shared();
  std::set<std::string> locked;
  if (must_lock) {
    for (const Database::Row& row : database_.query(
             fmt::format("SELECT ticket FROM queued_games WHERE {} FOR UPDATE", choice), values))
      locked.insert(row[0].bytes);
    if (locked.empty()) return {};
  }
  const std::string rest = fmt::format(R"sql(
      FROM (SELECT ticket, rowid AS place FROM queued_games WHERE {}) AS queued
      JOIN scores ON scores.ticket = queued.ticket ORDER BY place)sql",
                                       choice);
  std::vector<ListedScore> games = tables::query_scores(database_, rest, values);
  std::erase_if(games, [&](const ListedScore& game) {
    return must_lock && !locked.contains(game.score.ticket);
  });
  return games;
}

void ResultTables::begin() {
  if (access_ == Access::write) return tables::lock_results(database_);
  if (database_.is_shared())
    database_.run_script("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ");
}

std::optional<Player> ResultTables::player_named(const std::string& folded_name) {
  return player_in(
      database_.query("SELECT uid, name, bot FROM accounts WHERE id = ?", {folded_name}));
}

std::optional<Player> ResultTables::player(const std::string& account) {
  return player_in(database_.query("SELECT uid, name, bot FROM accounts WHERE uid = ?", {account}));
}

std::optional<ListedScore> ResultTables::game(const std::string& ticket) {
  return first_of(tables::query_scores(database_, "FROM scores WHERE ticket = ?", {ticket}));
}

std::optional<ListedScore> ResultTables::game_of_recording(const std::string& recording) {
  return first_of(
      tables::query_scores(database_, "FROM scores WHERE recording = ? LIMIT 1", {recording}));
}

std::vector<ListedScore> ResultTables::games(const GamesQuery& query) {
  return tables::list_games(database_, query);
}

std::string ResultTables::summary(const std::string& ticket) {
  return tables::find_score(database_, ticket).value_or(Score{}).summary;
}

void ResultTables::save_details(const std::string& ticket, const std::string& details) {
  database_.execute("UPDATE scores SET details = ? WHERE ticket = ?",
                    {Database::Blob{details}, ticket});
}

// A score from before worlds had ids has the id 0.
std::vector<std::string> ResultTables::others_in_world(const Score& score, int limit) {
  std::vector<std::string> accounts;
  for (const Database::Row& row : database_.query(R"sql(
           SELECT DISTINCT account FROM scores WHERE world_id <> 0 AND account <> ?
             AND world_id = (SELECT world_id FROM scores WHERE ticket = ?)
           ORDER BY account LIMIT ?)sql",
                                                  {score.account, score.ticket, limit})) {
    accounts.push_back(row[0].bytes);
  }
  return accounts;
}

// Each query names the index's order, so that PostgreSQL does not choose to scan the table.
TableCounts ResultTables::count_table_of(const Score& score, int limit) {
  TableCounts counts;
  for (const bool for_parties : {false, true}) {
    if (score.day.empty() && for_parties != (score.heroes > 1)) continue;
    const auto count = [&](std::string_view condition, std::int64_t points, std::int64_t ended) {
      return count_rows(database_,
                        fmt::format("scores WHERE {} AND quest = ?4 AND {} AND ended < ?6 "
                                    "ORDER BY points DESC, ended LIMIT ?7",
                                    tables::is_in_table, condition),
                        {score.day, for_parties, score.is_bot, score.quest, points, ended, limit});
    };
    counts.ahead += count("points > ?5", score.points, INT64_MAX) +
                    count("points = ?5", score.points, score.ended);
    counts.all += count("points > ?5", INT64_MIN, INT64_MAX);
  }
  return {std::min<std::int64_t>(counts.ahead, limit), std::min<std::int64_t>(counts.all, limit)};
}

std::optional<StoredEvent> ResultTables::event(const std::string& key) {
  return tables::load_event(database_, key);
}

std::vector<ListedScore> ResultTables::latest_games(const StoredEvent& event, int limit) {
  return tables::query_scores(database_, R"sql(
      FROM scores WHERE event = ? AND event <> '' AND ended >= ? AND ended < ?
      ORDER BY ended DESC, rowid DESC LIMIT ?)sql",
                              {event.key, event.starts, event.ends, limit});
}

std::int64_t ResultTables::game_count(const std::string& event) {
  return database_.query_number("SELECT games FROM events WHERE id = ?", {event});
}

std::optional<std::string> ResultTables::account_with_game_due(std::int64_t now) {
  const auto rows = database_.query(
      "SELECT account FROM queued_games WHERE due <= ? ORDER BY due LIMIT 1", {now});
  return rows.empty() ? std::nullopt : std::optional(rows[0][0].bytes);
}

std::vector<ListedScore> ResultTables::uncounted_games(const std::string& account, int limit) {
  return queued_scores("account = ? AND counted = 0 ORDER BY rowid LIMIT ?", {account, limit});
}

std::vector<ListedScore> ResultTables::uncounted_games(int limit) {
  return queued_scores("counted = 0 ORDER BY due DESC LIMIT ?", {limit});
}

std::vector<ListedScore> ResultTables::games_to_recheck(const std::string& account,
                                                        std::int64_t now, int limit) {
  return queued_scores("account = ? AND counted = 1 AND due <= ? ORDER BY rowid LIMIT ?",
                       {account, now, limit});
}

void ResultTables::finish_game(const std::string& ticket, std::optional<std::int64_t> recheck_at) {
  if (recheck_at) {
    database_.execute("UPDATE queued_games SET counted = 1, due = ? WHERE ticket = ?",
                      {*recheck_at, ticket});
  } else {
    database_.execute("DELETE FROM queued_games WHERE ticket = ?", {ticket});
  }
}

void ResultTables::postpone(const std::string& account, std::int64_t until) {
  database_.execute("UPDATE queued_games SET due = ? WHERE account = ? AND counted = 0",
                    {until, account});
}

void ResultTables::drop_deleted_games(const std::string& account) {
  database_.execute(R"sql(
      DELETE FROM queued_games
      WHERE account = ? AND NOT EXISTS (SELECT * FROM scores WHERE ticket = queued_games.ticket))sql",
                    {account});
}

std::string ResultTables::career(const CareerId& id) {
  auto rows =
      database_.query("SELECT bytes FROM careers WHERE account = ? AND event = ? AND bot = ?",
                      {id.account, id.event, id.is_bot});
  return rows.empty() ? "" : std::move(rows[0][0].bytes);
}

void ResultTables::save_career(const CareerId& id, std::int64_t games, const std::string& bytes) {
  if (!id.event.empty()) {
    database_.execute(R"sql(
        UPDATE events SET games = games + ?4 - coalesce(
          (SELECT games FROM careers WHERE account = ?1 AND event = ?2 AND bot = ?3), 0)
        WHERE id = ?2)sql",
                      {id.account, id.event, id.is_bot, games});
  }
  database_.execute(R"sql(
      INSERT INTO careers VALUES (?1, ?2, ?3, ?4, ?5)
      ON CONFLICT (account, event, bot) DO UPDATE SET games = ?4, bytes = ?5)sql",
                    {id.account, id.event, id.is_bot, games, Database::Blob{bytes}});
}

std::vector<MemberCareer> ResultTables::careers_in_teams(const std::string& event) {
  std::vector<MemberCareer> careers;
  for (Database::Row& row : database_.query(R"sql(
           SELECT team, uid, bytes FROM team_members CROSS JOIN accounts CROSS JOIN careers
           WHERE team_members.event = ?1 AND accounts.id = folded_name
             AND careers.account = uid AND careers.event = ?1 AND careers.bot = 0
           ORDER BY place)sql",
                                            {event})) {
    careers.push_back({row[0].bytes, row[1].bytes, std::move(row[2].bytes)});
  }
  return careers;
}

bool ResultTables::set_public(const Score& score, bool is_public) {
  return database_.execute(is_public
                               ? "INSERT INTO public_games VALUES (?, ?) ON CONFLICT DO NOTHING"
                               : "DELETE FROM public_games WHERE account = ? AND ticket = ?",
                           {score.account, score.ticket});
}

void ResultTables::add_to_pairing(const PairingList& list, const Pairing& more) {
  database_.execute(
      R"sql(
      INSERT INTO pairings VALUES (?1, ?2, ?3, ?4, ?5, ?6)
      ON CONFLICT (account, kind, public, partner)
      DO UPDATE SET games = pairings.games + ?5, wins = pairings.wins + ?6)sql",
      {list.account, static_cast<int>(list.kind), list.is_public, more.partner, more.games,
       more.wins});
}

std::vector<Pairing> ResultTables::pairings(const PairingList& list, int limit) {
  std::vector<Pairing> found;
  for (const Database::Row& row :
       database_.query(R"sql(
           SELECT partner, games, wins FROM pairings
           WHERE account = ? AND kind = ? AND public = ? AND games > 0
           ORDER BY games DESC, partner LIMIT ?)sql",
                       {list.account, static_cast<int>(list.kind), list.is_public, limit})) {
    found.push_back({row[0].bytes, row[1].number, row[2].number});
  }
  return found;
}

Pairing ResultTables::pairing(const PairingList& list, const std::string& partner) {
  const auto rows =
      database_.query(R"sql(
      SELECT games, wins FROM pairings
      WHERE account = ? AND kind = ? AND public = ? AND partner = ?)sql",
                      {list.account, static_cast<int>(list.kind), list.is_public, partner});
  return rows.empty() ? Pairing{partner} : Pairing{partner, rows[0][0].number, rows[0][1].number};
}

void ResultTables::save_entry(const BoardId& board, const BoardEntry& entry) {
  database_.execute(R"sql(
      INSERT INTO board_entries
      SELECT ?1, ?2, ?3, ?4, ?5, ?6, ticket, name, recording, world_id FROM scores WHERE ticket = ?7
      ON CONFLICT (account, event, bot, board) DO UPDATE SET sort_key = ?5, reached = ?6,
        ticket = ?7, recording = excluded.recording, world = excluded.world
      WHERE board_entries.ticket <> ?7 OR board_entries.sort_key <> ?5)sql",
                    {entry.account, board.event, board.of_bots, board.board, entry.sort_key,
                     entry.reached, entry.ticket});
}

std::vector<BoardRow> ResultTables::top_rows(const BoardId& board, int limit) {
  std::vector<BoardRow> rows;
  for (const Database::Row& row :
       database_.query(R"sql(
           SELECT sort_key, reached, account, ticket, name, recording,
             (SELECT bytes FROM audiences WHERE audiences.world = board_entries.world)
           FROM board_entries WHERE event = ? AND bot = ? AND board = ?
           ORDER BY sort_key, reached, account LIMIT ?)sql",
                       {board.event, board.of_bots, board.board, limit})) {
    rows.push_back({{row[0].number, row[1].number, row[2].bytes, row[3].bytes},
                    row[4].bytes,
                    row[5].bytes,
                    row[6].bytes});
  }
  return rows;
}

std::int64_t ResultTables::count_ahead_of(const BoardId& board, const BoardEntry& entry,
                                          int limit) {
  return count_rows(database_, R"sql(
      board_entries WHERE event = ?1 AND bot = ?2 AND board = ?3
        AND (sort_key, reached, account) < (?4, ?5, ?6)
      ORDER BY sort_key, reached, account LIMIT ?7)sql",
                    {board.event, board.of_bots, board.board, entry.sort_key, entry.reached,
                     entry.account, limit});
}

std::int64_t ResultTables::count_others(const BoardId& board, const std::string& account,
                                        int limit) {
  return count_rows(database_, R"sql(
      board_entries WHERE event = ? AND bot = ? AND board = ? AND account <> ?
      ORDER BY sort_key, reached, account LIMIT ?)sql",
                    {board.event, board.of_bots, board.board, account, limit});
}

}  // namespace warren::store
