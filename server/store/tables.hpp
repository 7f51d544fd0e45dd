// The SQL behind each method of Store (see store.hpp for what the methods promise). Call these
// functions inside a transaction. Their SQL works on both SQLite and PostgreSQL, except where it
// branches on Database::is_shared().
#pragma once

#include "store/database.hpp"
#include "store/disk_budget.hpp"
#include "store/store.hpp"

namespace warren::store::tables {

// Accounts and sanctions (account_tables.cpp).

[[nodiscard]] std::optional<Account> load_account(Database& database,
                                                  const std::string& folded_name);
[[nodiscard]] std::optional<Account> find_account(Database& database, const std::string& id);
[[nodiscard]] std::vector<Account> list_accounts(Database& database, const std::string& after,
                                                 int limit);
[[nodiscard]] std::vector<Account> load_renamed_accounts(Database& database,
                                                         const std::string& folded_name);
[[nodiscard]] WriteResult rename_account(Database& database, const std::string& id,
                                         const std::string& name, const AudienceEdit& edit = {});
[[nodiscard]] WriteResult mark_bot(Database& database, const std::string& id, bool is_bot);
[[nodiscard]] WriteResult save_account(Database& database, const Account& account,
                                       int max_accounts);
void delete_account(Database& database, const std::string& id, const AudienceEdit& edit = {});
[[nodiscard]] bool is_deleted_account(Database& database, const std::string& id);
[[nodiscard]] std::vector<Sanction> save_sanctions(Database& database,
                                                   const std::vector<Sanction>& sanctions,
                                                   std::int64_t now);

// Scores and daily attempts (score_tables.cpp).

void add_score(Database& database, WorldId world, const Score& score);
[[nodiscard]] std::optional<Score> find_score(Database& database, const std::string& ticket);
[[nodiscard]] std::optional<ListedScore> find_game(Database& database,
                                                   const std::string& recording);
[[nodiscard]] std::vector<ListedScore> list_scores(Database& database, const ScoreTable& table,
                                                   int limit);
[[nodiscard]] std::vector<ListedScore> list_games(Database& database, const GamesQuery& query);
[[nodiscard]] WriteResult strike_score(Database& database, const std::string& ticket,
                                       bool is_struck);
// Returns the scores that `rest` selects, which is the part of a query from FROM onwards. They have
// no summary.
[[nodiscard]] std::vector<ListedScore> query_scores(Database& database, std::string_view rest,
                                                    Database::Values values);
// An SQL condition that is true of the scores in one table. Its placeholders ?1 to ?3 are the
// ScoreTable's `day`, `for_parties` and `of_bots`.
inline constexpr std::string_view is_in_table =
    "ranked <> 0 AND struck = 0 AND shared_seed = 0 AND day = ?1 AND (heroes > 1) = (?2 <> 0) "
    "AND bot = ?3";
[[nodiscard]] DailyStatus load_daily(Database& database, const DailyQuery& query);
void save_daily_attempt(Database& database, const DailyAttempt& attempt);

// Events and tries (event_tables.cpp).

[[nodiscard]] WriteResult save_event(Database& database, const StoredEvent& event);
[[nodiscard]] std::optional<StoredEvent> load_event(Database& database, const std::string& key);
[[nodiscard]] std::vector<StoredEvent> list_events(Database& database, const EventsQuery& query);
[[nodiscard]] WriteResult delete_event(Database& database, const std::string& key);
[[nodiscard]] WriteResult take_try(Database& database, const Try& wanted, int limit,
                                   std::int64_t now);
void release_try(Database& database, const std::string& ticket);
[[nodiscard]] std::vector<Try> load_tries(Database& database, const std::string& folded_name,
                                          const std::vector<std::string>& contests);
[[nodiscard]] bool can_use_try(Database& database, const UsedTry& used);
// Throws DatabaseError if another server has ended the hold since can_use_try().
void use_try(Database& database, const UsedTry& used);

// The queue of games that profiles and boards have yet to count (result_queue.cpp).

// Waits until no other server is changing results, and keeps them from it until the commit.
void lock_results(Database& database);
void queue_new_game(Database& database, const Score& score);
// Has the world's games looked at again, because who may watch them has changed.
void queue_games_of_world(Database& database, std::int64_t world);
// Does the same for the games of an event with a shared seed, which are hidden until its end.
void queue_games_of_shared_seed(Database& database, const std::string& event);
// Removes all that has been counted of an account's games, and those that wait.
void forget_results(Database& database, const std::string& account);
// Has all of an account's games counted afresh.
void recount_results(Database& database, const std::string& account);

// Disk space (disk_space.cpp).

// Returns how far the database can grow: the free disk space plus the unused pages of SQLite's
// file. PostgreSQL's disk cannot be measured, so there it returns a huge number.
[[nodiscard]] std::int64_t usable_bytes(Database& database, const DiskBudget& budget);
// Throws DatabaseError if the only disk space left is the reserve for the host's admin requests.
void expect_space_for_play(Database& database, const DiskBudget& budget);

// Recordings (recording_tables.cpp).

void add_segments(Database& database, DiskBudget& budget, WorldId world,
                  const RecordingSegments& segments);
[[nodiscard]] std::optional<StoredRecording> load_recording(Database& database,
                                                            const SegmentQuery& query);
void drop_recording(Database& database, std::int64_t number);

// Pending lines of the xlogfile and livelog (game_log_tables.cpp).

void add_log_line(Database& database, WorldId world, const LogLine& log_line);
[[nodiscard]] PendingLogLines load_log_lines(Database& database, std::int64_t now, int limit);
void update_log_lines(Database& database, const std::vector<LogLineUpdate>& updates);

// Worlds and snapshots (world_tables.cpp).

[[nodiscard]] std::vector<WorldListing> list_worlds(Database& database);
// Copies the access fields and one member into `world`, from a row that starts with
// listing_columns. A query returns one such row for each member, with a world's rows adjacent.
void add_row_to_listing(WorldListing& world, const Database::Row& row);
inline constexpr std::string_view listing_columns =
    "kind, locked, (SELECT bytes FROM audiences WHERE world = id), account, members.name, depth";
// Returns what open_world would, but with the current token, and without changing anything.
[[nodiscard]] std::optional<StoredWorld> read_world(Database& database, WorldId id);
[[nodiscard]] std::optional<StoredWorld> open_world(Database& database, WorldId id,
                                                    ServerId server = {},
                                                    ClaimMode claim = ClaimMode::if_free);
[[nodiscard]] WriteResult change_world(Database& database, DiskBudget& budget,
                                       const WorldChange& change, ServerId server = {});
void delete_world(Database& database, WorldId id);
void edit_audiences_with(Database& database, const std::string& folded_name,
                         const AudienceEdit& edit);

// Journals (journal_tables.cpp).

// A change to a world that is one journal record and nothing else.
struct JournalAppend {
  Lease lease;
  StoredRecord record;
  WriteResult result = WriteResult::stale;
};
// Does what change_world() would for each, and sets its result. In PostgreSQL they all take one
// statement.
void append_records(Database& database, const DiskBudget& budget,
                    std::span<JournalAppend* const> appends);

// Returns the world's journal in order, as rows of (number, bytes).
[[nodiscard]] std::vector<Database::Row> read_journal(Database& database, std::int64_t world);
// What lock_world found. No other server can change the world's token until the commit.
struct WorldLock {
  std::int64_t token = 0;  // 0 if there is no such world.
  // SQLite only: true if this world has no current rows in the shared journal table.
  bool has_no_shared_rows = false;
};
[[nodiscard]] WorldLock lock_world(Database& database, std::int64_t world);
void append_record(Database& database, std::int64_t world, const StoredRecord& record,
                   const WorldLock& lock);
void drop_journal(Database& database, std::int64_t world);
// Returns an SQL condition that is true for a row of `worlds` whose world has a journal.
[[nodiscard]] std::string_view has_journal(const Database& database);
// SQLite only: moves the rows of the shared journal table to `leftovers`, which is indexed by
// world. The server does this once at start-up, so that recovering each world after a crash need
// not scan the whole journal table.
void move_shared_journal_rows(Database& database);

// Clusters (cluster_tables.cpp). On SQLite, claim_world and mark_world_changed do nothing.

// Makes `server` the world's owner. Returns false if another server owns it and keeps it.
bool claim_world(Database& database, std::int64_t world, ServerId server, ClaimMode claim);
// Makes the world appear in each server's next ClusterUpdate.
void mark_world_changed(Database& database, std::int64_t world);
[[nodiscard]] ClusterUpdate apply_heartbeat(Database& database, ServerId id,
                                            const ClusterHeartbeat& heartbeat);

}  // namespace warren::store::tables
