// Puts games in the queue of those that profiles and boards have yet to count. A world's write only
// adds rows to that queue, so it never has to wait for the lock on results.
#include "store/tables.hpp"

namespace warren::store::tables {

void lock_results(Database& database) {
  if (database.is_shared()) database.query("SELECT pg_advisory_xact_lock(2, 0)");
}

void queue_new_game(Database& database, const Score& score) {
  database.execute("INSERT INTO queued_games VALUES (?, ?, 0, 0) ON CONFLICT DO NOTHING",
                   {score.ticket, score.account});
}

// A game that is already queued may be waiting for a delay that no longer holds.
void queue_games_of_world(Database& database, std::int64_t world) {
  database.execute(R"sql(
      INSERT INTO queued_games SELECT ticket, account, 1, 0 FROM scores WHERE world_id = ?
      ON CONFLICT (ticket) DO UPDATE SET due = 0)sql",
                   {world});
}

void queue_games_of_shared_seed(Database& database, const std::string& event) {
  database.execute(R"sql(
      INSERT INTO queued_games SELECT ticket, account, 1, 0 FROM scores
      WHERE event = ? AND event <> '' AND shared_seed <> 0
      ON CONFLICT (ticket) DO UPDATE SET due = 0)sql",
                   {event});
}

void forget_results(Database& database, const std::string& account) {
  for (const Database::Row& career :
       database.query("DELETE FROM careers WHERE account = ? RETURNING games, event", {account})) {
    database.execute("UPDATE events SET games = games - ? WHERE id = ?",
                     {career[0].number, career[1].bytes});
  }
  database.execute("DELETE FROM board_entries WHERE account = ?", {account});
  database.execute("DELETE FROM pairings WHERE account = ?", {account});
  database.execute("DELETE FROM public_games WHERE account = ?", {account});
  database.execute("DELETE FROM queued_games WHERE account = ?", {account});
}

void recount_results(Database& database, const std::string& account) {
  forget_results(database, account);
  database.execute(R"sql(
      INSERT INTO queued_games SELECT ticket, account, 0, 0 FROM scores WHERE account = ?
      ORDER BY rowid ON CONFLICT (ticket) DO UPDATE SET counted = 0, due = 0)sql",
                   {account});
}

}  // namespace warren::store::tables
