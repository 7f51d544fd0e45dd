// What each call of a Store does to the database. Call each inside a transaction. Their SQL
// is what SQLite and PostgreSQL both take, unless it asks which it has.
#pragma once

#include "store/database.hpp"
#include "store/disk_budget.hpp"
#include "store/store.hpp"

namespace warren::store::tables {

// account_tables.cpp
[[nodiscard]] std::optional<Account> load_account(Database& database,
                                                  const std::string& folded_name);
[[nodiscard]] WriteResult save_account(Database& database, const Account& account,
                                       int max_accounts);
void delete_account(Database& database, const std::string& id);
[[nodiscard]] bool is_deleted_account(Database& database, const std::string& id);
[[nodiscard]] std::vector<Sanction> save_sanctions(Database& database,
                                                   const std::vector<Sanction>& sanctions,
                                                   std::int64_t now);

// score_tables.cpp
void add_score(Database& database, WorldId world, const Score& score);
[[nodiscard]] std::optional<Score> find_score(Database& database, const std::string& ticket);
[[nodiscard]] std::optional<ListedScore> find_game(Database& database,
                                                   const std::string& recording);
[[nodiscard]] std::vector<ListedScore> list_scores(Database& database, const ScoreTable& table,
                                                   int most);
[[nodiscard]] DailyStatus load_daily(Database& database, const DailyAttempt& attempt);
void save_daily_attempt(Database& database, const DailyAttempt& attempt);

// disk_space.cpp
// With the unused pages of SQLite's file. Of PostgreSQL's disk nothing is known.
[[nodiscard]] std::int64_t usable_bytes(Database& database, const DiskBudget& budget);
// Throws DatabaseError if all that is left of the disk is kept for the host.
void expect_space_for_play(Database& database, const DiskBudget& budget);

// recording_tables.cpp
void add_segments(Database& database, DiskBudget& budget, WorldId world,
                  const RecordingSegments& segments);
[[nodiscard]] std::optional<StoredRecording> load_recording(Database& database,
                                                            const SegmentQuery& cue);
void drop_recording(Database& database, std::int64_t number);

// chronicle_tables.cpp
void add_log_line(Database& database, WorldId world, const LogLine& log_lines);
[[nodiscard]] PendingLogLines load_log_lines(Database& database, std::int64_t now, int most);
void update_log_lines(Database& database, const std::vector<LogLineUpdate>& settlements);

// world_tables.cpp
[[nodiscard]] std::vector<WorldListing> list_worlds(Database& database);
// Adds a row that starts with listing_columns. A world has one for each member, and they come
// together.
void add_to_listing(WorldListing& world, const Database::Row& row);
inline constexpr std::string_view listing_columns =
    "kind, locked, (SELECT bytes FROM audiences WHERE world = id), account, members.name, depth";
// What opening it would give, but with its present token. It changes nothing.
[[nodiscard]] std::optional<StoredWorld> read_world(Database& database, WorldId id);
[[nodiscard]] std::optional<StoredWorld> open_world(Database& database, WorldId id,
                                                    ServerId server = {},
                                                    ClaimMode claim = ClaimMode::if_free);
[[nodiscard]] WriteResult change_world(Database& database, DiskBudget& budget,
                                       const WorldChange& change, ServerId server = {});
void delete_world(Database& database, WorldId id);

// journal_tables.cpp
[[nodiscard]] std::vector<Database::Row> journal_of(Database& database, std::int64_t world);
// Its token, or 0 if there is no such world. No other server can change that until the commit.
struct WorldLock {
  std::int64_t token = 0;
  bool has_no_shared_rows = false;  // SQLite's common log has nothing of its.
};
[[nodiscard]] WorldLock lock_world(Database& database, std::int64_t world);
void append_record(Database& database, std::int64_t world, const StoredRecord& record,
                   const WorldLock& hold);
void drop_journal(Database& database, std::int64_t world);
// An SQL condition on a row of worlds.
[[nodiscard]] std::string_view has_journal(const Database& database);
// In SQLite, once at the start, so that opening each world of a crashed server need not search the
// whole log.
void move_shared_journal_rows(Database& database);

// cluster_tables.cpp. On a database that is not shared, the first two have nothing to do.
// False if another server holds it.
bool claim_world(Database& database, std::int64_t world, ServerId server, ClaimMode claim);
// So that the other servers hear of it.
void mark_world_changed(Database& database, std::int64_t world);
[[nodiscard]] ClusterUpdate apply_heartbeat(Database& database, ServerId id,
                                            const ClusterHeartbeat& report);

}  // namespace warren::store::tables
