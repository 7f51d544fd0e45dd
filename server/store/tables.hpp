// What each call of a Store does to the database. Call each inside a transaction.
#pragma once

#include "store/database.hpp"
#include "store/shelf.hpp"
#include "store/store.hpp"

namespace warren::tables {

// account_tables.cpp
[[nodiscard]] std::optional<Account> load_account(Database& database, const std::string& id);
[[nodiscard]] Written save_account(Database& database, const Account& account, int max_accounts);

// score_tables.cpp
void add_score(Database& database, WorldId world, const Score& score);
[[nodiscard]] std::optional<Score> find_score(Database& database, const std::string& ticket);
[[nodiscard]] std::optional<ListedScore> find_game(Database& database,
                                                   const std::string& recording);
[[nodiscard]] std::vector<ListedScore> list_scores(Database& database, const ScoreTable& table,
                                                   int most);
[[nodiscard]] Daily load_daily(Database& database, const Try& attempt);
void use_up(Database& database, const Try& attempt);

// recording_tables.cpp
void add_reels(Database& database, Shelf& shelf, WorldId world, const Reels& reels);
[[nodiscard]] std::optional<StoredRecording> load_recording(Database& database, const Cue& cue);

// chronicle_tables.cpp
void add_tidings(Database& database, WorldId world, const Tidings& tidings);
[[nodiscard]] Chronicle load_chronicle(Database& database, std::int64_t now, int most);
void settle_chronicle(Database& database, const std::vector<Settlement>& settlements);

// world_tables.cpp
[[nodiscard]] std::vector<WorldListing> list_worlds(Database& database);
[[nodiscard]] std::optional<StoredWorld> open_world(Database& database, WorldId id);
[[nodiscard]] Written change_world(Database& database, Shelf& shelf, const WorldChange& change);

// Once at the start, so that opening each world of a crashed server need not search the whole log.
void sort_leftovers(Database& database);

}  // namespace warren::tables
