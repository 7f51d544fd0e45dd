// What each call of a Store does to the database. Call each inside a transaction. Their SQL
// is what SQLite and PostgreSQL both take, unless it asks which it has.
#pragma once

#include "store/database.hpp"
#include "store/disk_budget.hpp"
#include "store/store.hpp"

namespace warren::tables {

// account_tables.cpp
[[nodiscard]] std::optional<Account> load_account(Database& database,
                                                  const std::string& folded_name);
[[nodiscard]] Written save_account(Database& database, const Account& account, int max_accounts);
void delete_account(Database& database, const std::string& id);
[[nodiscard]] bool is_deleted_account(Database& database, const std::string& id);
[[nodiscard]] std::vector<Sanction> impose(Database& database,
                                           const std::vector<Sanction>& sanctions,
                                           std::int64_t now);

// score_tables.cpp
void add_score(Database& database, WorldId world, const Score& score);
[[nodiscard]] std::optional<Score> find_score(Database& database, const std::string& ticket);
[[nodiscard]] std::optional<ListedScore> find_game(Database& database,
                                                   const std::string& recording);
[[nodiscard]] std::vector<ListedScore> list_scores(Database& database, const ScoreTable& table,
                                                   int most);
[[nodiscard]] Daily load_daily(Database& database, const Try& attempt);
void use_up(Database& database, const Try& attempt);

// disk_space.cpp
// With the unused pages of SQLite's file. Of PostgreSQL's disk nothing is known.
[[nodiscard]] std::int64_t usable_bytes(Database& database, const Shelf& shelf);
// Throws DatabaseError if all that is left of the disk is kept for the host.
void expect_room_for_play(Database& database, const Shelf& shelf);

// recording_tables.cpp
void add_reels(Database& database, Shelf& shelf, WorldId world, const Reels& reels);
[[nodiscard]] std::optional<StoredRecording> load_recording(Database& database, const Cue& cue);
void drop_recording(Database& database, std::int64_t number);

// chronicle_tables.cpp
void add_tidings(Database& database, WorldId world, const Tidings& tidings);
[[nodiscard]] Chronicle load_chronicle(Database& database, std::int64_t now, int most);
void settle_chronicle(Database& database, const std::vector<Settlement>& settlements);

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
                                                    Claim claim = Claim::if_free);
[[nodiscard]] Written change_world(Database& database, Shelf& shelf, const WorldChange& change,
                                   ServerId server = {});
void delete_world(Database& database, WorldId id);

// journal_tables.cpp
[[nodiscard]] std::vector<Database::Row> journal_of(Database& database, std::int64_t world);
// Its token, or 0 if there is no such world. No other server can change that until the commit.
struct Hold {
  std::int64_t token = 0;
  bool has_no_log = false;  // SQLite's common log has nothing of its.
};
[[nodiscard]] Hold hold_world(Database& database, std::int64_t world);
void append(Database& database, std::int64_t world, const Record& record, const Hold& hold);
void drop_journal(Database& database, std::int64_t world);
// An SQL condition on a row of worlds.
[[nodiscard]] std::string_view has_journal(const Database& database);
// In SQLite, once at the start, so that opening each world of a crashed server need not search the
// whole log.
void sort_leftovers(Database& database);

// cluster_tables.cpp. On a database that is not shared, the first two have nothing to do.
// False if another server holds it.
bool claim_world(Database& database, std::int64_t world, ServerId server, Claim claim);
// So that the other servers hear of it.
void note_change(Database& database, std::int64_t world);
[[nodiscard]] Circular check_in(Database& database, ServerId id, const CheckIn& report);

}  // namespace warren::tables
