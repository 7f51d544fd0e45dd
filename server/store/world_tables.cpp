// Worlds and their snapshots.
#include <algorithm>

#include <fmt/core.h>

#include "core/text.hpp"
#include "store/tables.hpp"

namespace warren::store::tables {
namespace {

using Blob = Database::Blob;

std::int64_t number_of(const StoredRecord& record) {
  return static_cast<std::int64_t>(record.number);
}

std::vector<StoredRecord> records_in(std::vector<Database::Row> rows) {
  std::vector<StoredRecord> records;
  records.reserve(rows.size());
  for (Database::Row& row : rows) {
    records.push_back({static_cast<std::uint64_t>(row[0].number), std::move(row[1].bytes)});
  }
  return records;
}

std::vector<StoredRecord> snapshots_of(Database& database, std::int64_t world) {
  return records_in(database.query(
      "SELECT number, bytes FROM snapshots WHERE world = ? ORDER BY number DESC", {world}));
}

void copy_to_damaged(Database& database, std::int64_t world, const std::string& cause) {
  const auto keep = [&](std::string_view kind, const std::vector<StoredRecord>& records) {
    for (const StoredRecord& record : records) {
      database.execute(
          "INSERT INTO damaged (world, cause, kind, number, bytes) "
          "SELECT name, ?, ?, ?, ? FROM worlds WHERE id = ?",
          {cause, kind, number_of(record), Blob{record.bytes}, world});
    }
  };
  keep("snapshot", snapshots_of(database, world));
  keep("journal", records_in(read_journal(database, world)));
}

void save_content(Database& database, const StoredContent& content) {
  if (database.query_number("SELECT count(*) FROM contents WHERE hash = ?", {content.hash}) > 0)
    return;
  database.execute("INSERT INTO contents VALUES (?, ?) ON CONFLICT DO NOTHING",
                   {content.hash, Blob{content.bytes}});
}

void save_snapshot(Database& database, std::int64_t world, const StoredRecord& snapshot,
                   const StoredContent* content) {
  if (content != nullptr) save_content(database, *content);
  database.execute(R"sql(
      DELETE FROM snapshots WHERE world = ?1 AND number <>
        (SELECT coalesce(max(number), -1) FROM snapshots WHERE world = ?1 AND number < ?2))sql",
                   {world, number_of(snapshot)});
  database.execute("INSERT INTO snapshots VALUES (?, ?, ?, ?)",
                   {world, number_of(snapshot), Blob{snapshot.bytes},
                    content != nullptr ? content->hash : std::string()});
  drop_journal(database, world);
}

void save_members(Database& database, std::int64_t world, const std::vector<PartyMember>& members) {
  database.execute("DELETE FROM members WHERE world = ?", {world});
  for (const PartyMember& member : members) {
    database.execute(R"sql(
        INSERT INTO members
        VALUES (?1, ?2, coalesce((SELECT name FROM accounts WHERE uid = ?2), ?3), ?4))sql",
                     {world, member.account, member.name, member.depth});
  }
}

void save_access(Database& database, std::int64_t world, const WorldAccess& access) {
  database.execute("UPDATE worlds SET kind = ?, locked = ? WHERE id = ?",
                   {static_cast<int>(access.kind), access.is_locked, world});
  if (database.execute(R"sql(
          INSERT INTO audiences VALUES (?1, ?2)
          ON CONFLICT (world) DO UPDATE SET bytes = ?2 WHERE audiences.bytes <> ?2)sql",
                       {world, Blob{access.audience}})) {
    queue_games_of_world(database, world);
  }
}

// For a world that no longer exists, returns true if a write under this lease ended it. Only a
// shared store has other writers that could have ended it.
bool was_ended_by(Database& database, const Lease& lease) {
  return !database.is_shared() ||
         database.query_number("SELECT ended_by FROM changes WHERE world = ?",
                               {static_cast<std::int64_t>(lease.world)}) == lease.token;
}

// `token` is that of the write that ends the world, or 0 if the host deletes the world.
void erase_world(Database& database, std::int64_t world, std::int64_t token) {
  mark_world_changed(database, world);
  if (database.is_shared())
    database.execute("UPDATE changes SET ended_by = ? WHERE world = ?", {token, world});
  drop_journal(database, world);
  save_members(database, world, {});
  database.execute("DELETE FROM snapshots WHERE world = ?", {world});
  database.execute("DELETE FROM worlds WHERE id = ?", {world});
}

}  // namespace

void add_row_to_listing(WorldListing& world, const Database::Row& row) {
  world.access = {static_cast<WorldKind>(row[0].number), row[1].number != 0, row[2].bytes};
  if (!row[3].bytes.empty())
    world.members.push_back({row[3].bytes, row[4].bytes, static_cast<int>(row[5].number)});
}

std::vector<WorldListing> list_worlds(Database& database) {
  std::vector<WorldListing> worlds;
  const std::string sql = fmt::format(R"sql(
      SELECT {}, id, worlds.name, {} FROM worlds LEFT JOIN members ON world = id
      ORDER BY folded_name, account)sql",
                                      listing_columns, has_journal(database));
  database.run(sql, {}, [&](const Database::Row& row) {
    const WorldId id{row[6].number};
    if (worlds.empty() || worlds.back().id != id)
      worlds.push_back({.id = id, .name = row[7].bytes, .has_journal = row[8].number != 0});
    add_row_to_listing(worlds.back(), row);
  });
  return worlds;
}

std::optional<StoredWorld> read_world(Database& database, WorldId id) {
  const auto world = static_cast<std::int64_t>(id);
  const std::int64_t token =
      database.query_number("SELECT token FROM worlds WHERE id = ?", {world});
  if (token == 0) return std::nullopt;
  StoredWorld stored{
      {id, token}, snapshots_of(database, world), records_in(read_journal(database, world))};
  for (Database::Row& row : database.query(R"sql(
           SELECT hash, bytes FROM contents
           WHERE hash IN (SELECT content FROM snapshots WHERE world = ?))sql",
                                           {world})) {
    stored.contents[row[0].bytes] = std::move(row[1].bytes);
  }
  return stored;
}

std::optional<StoredWorld> open_world(Database& database, WorldId id, ServerId server,
                                      ClaimMode claim) {
  const auto world = static_cast<std::int64_t>(id);
  if (!claim_world(database, world, server, claim)) return StoredWorld{.is_held_elsewhere = true};
  database.execute("UPDATE worlds SET token = token + 1 WHERE id = ?", {world});
  return read_world(database, id);
}

WriteResult change_world(Database& database, DiskBudget& budget, const WorldChange& change,
                         ServerId server) {
  const auto world = static_cast<std::int64_t>(change.lease.world);
  const auto can_use = [&](const UsedTry& used) { return can_use_try(database, used); };
  if (!std::ranges::all_of(change.tries, can_use)) return WriteResult::stale;
  if (change.new_name && database.execute("INSERT INTO worlds (id, folded_name, name, token) "
                                          "VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
                                          {world, fold_name(*change.new_name), *change.new_name,
                                           change.lease.token})) {
    claim_world(database, world, server, ClaimMode::by_force);
  }
  const WorldLock lock = lock_world(database, world);
  if (lock.token == 0 && change.ends && was_ended_by(database, change.lease))
    return WriteResult::done;  // An earlier attempt at this change ended the world.
  if (lock.token != change.lease.token) return WriteResult::stale;
  // Space is checked after the token, or a world that is paused by a full disk would never learn
  // that it has been deleted.
  if (!change.may_use_reserve) expect_space_for_play(database, budget);

  if (change.damage) copy_to_damaged(database, world, *change.damage);
  if (change.record) append_record(database, world, *change.record, lock);
  if (change.snapshot) save_snapshot(database, world, *change.snapshot, change.content.get());
  if (change.members) save_members(database, world, *change.members);
  if (change.access) save_access(database, world, *change.access);
  if (change.members || change.access) mark_world_changed(database, world);
  for (const DailyAttempt& attempt : change.daily_attempts) save_daily_attempt(database, attempt);
  for (const UsedTry& used : change.tries) use_try(database, used);
  for (const Score& score : change.scores) add_score(database, change.lease.world, score);
  for (const LogLine& log_line : change.log_lines)
    add_log_line(database, change.lease.world, log_line);
  for (const RecordingSegments& segments : change.recordings)
    add_segments(database, budget, change.lease.world, segments);
  if (change.ends) erase_world(database, world, lock.token);
  return WriteResult::done;
}

void edit_audiences_with(Database& database, const std::string& folded_name,
                         const AudienceEdit& edit) {
  if (!edit) return;
  for (const Database::Row& row : database.query(
           database.is_shared()
               ? "SELECT world, bytes FROM audiences WHERE position(? IN bytes) > 0 FOR UPDATE"
               : "SELECT world, bytes FROM audiences WHERE instr(bytes, ?) > 0",
           {Blob{folded_name}})) {
    const std::string edited = edit(row[1].bytes);
    if (edited == row[1].bytes) continue;
    database.execute("UPDATE audiences SET bytes = ? WHERE world = ?",
                     {Blob{edited}, row[0].number});
    queue_games_of_world(database, row[0].number);
    mark_world_changed(database, row[0].number);
  }
}

void delete_world(Database& database, WorldId id) {
  const auto world = static_cast<std::int64_t>(id);
  if (lock_world(database, world).token != 0) erase_world(database, world, 0);
}

}  // namespace warren::store::tables
