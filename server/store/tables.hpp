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
[[nodiscard]] WriteResult save_account(Database& database, const Account& account,
                                       int max_accounts);
void delete_account(Database& database, const std::string& id);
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
[[nodiscard]] DailyStatus load_daily(Database& database, const DailyQuery& query);
void save_daily_attempt(Database& database, const DailyAttempt& attempt);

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

// Journals (journal_tables.cpp).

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
