// Worlds, their snapshots and their journals.
#include "core/text.hpp"
#include "store/tables.hpp"

namespace warren::tables {
namespace {

using Blob = Database::Blob;

std::int64_t number_of(const Record& record) { return static_cast<std::int64_t>(record.number); }

std::vector<Record> records_in(std::vector<Database::Row> rows) {
  std::vector<Record> records;
  records.reserve(rows.size());
  for (Database::Row& row : rows) {
    records.push_back({static_cast<std::uint64_t>(row[0].number), std::move(row[1].bytes)});
  }
  return records;
}

std::vector<Record> snapshots_of(Database& database, std::int64_t world) {
  return records_in(database.query(
      "SELECT number, bytes FROM snapshots WHERE world = ? ORDER BY number DESC", {world}));
}

// A record that was stored twice is read once.
std::vector<Record> journal_of(Database& database, std::int64_t world) {
  return records_in(database.query(R"sql(
      SELECT number, bytes FROM leftovers WHERE world = ?1
      UNION
      SELECT number, bytes FROM journal
      WHERE world = ?1 AND id >= (SELECT journal_from FROM worlds WHERE id = ?1)
      ORDER BY number)sql",
                                   {world}));
}

void keep_copies(Database& database, std::int64_t world, const std::string& cause) {
  const auto keep = [&](std::string_view kind, const std::vector<Record>& records) {
    for (const Record& record : records) {
      database.change(
          "INSERT INTO damaged (world, cause, kind, number, bytes) "
          "SELECT name, ?, ?, ?, ? FROM worlds WHERE id = ?",
          {cause, kind, number_of(record), Blob{record.bytes}, world});
    }
  };
  keep("snapshot", snapshots_of(database, world));
  keep("journal", journal_of(database, world));
}

void append(Database& database, std::int64_t world, const Record& record, bool is_first) {
  database.change("INSERT INTO journal (world, number, bytes) VALUES (?, ?, ?)",
                  {world, number_of(record), Blob{record.bytes}});
  if (is_first) {
    database.change("UPDATE worlds SET journal_from = ? WHERE id = ?",
                    {database.last_row_id(), world});
  }
}

// The log is cut only at its start, up to the first row that any world still needs. The world that
// lags may free millions at once, so while any is in play the cut is of a size that takes no time.
// That is still more than the journal which it stands for.
void drop_journal(Database& database, std::int64_t world) {
  constexpr std::int64_t longest_cut = 4'000;
  database.change("DELETE FROM leftovers WHERE world = ?", {world});
  database.change("UPDATE worlds SET journal_from = NULL WHERE id = ?", {world});
  database.change(R"sql(
      DELETE FROM journal WHERE id < coalesce(
        min((SELECT min(journal_from) FROM worlds WHERE journal_from IS NOT NULL),
            (SELECT min(id) + ? FROM journal)),
        (SELECT max(id) + 1 FROM journal)))sql",
                  {longest_cut});
}

void save_snapshot(Database& database, std::int64_t world, const Record& snapshot) {
  database.change(R"sql(
      DELETE FROM snapshots WHERE world = ?1 AND number IS NOT
        (SELECT max(number) FROM snapshots WHERE world = ?1 AND number < ?2))sql",
                  {world, number_of(snapshot)});
  database.change("INSERT INTO snapshots VALUES (?, ?, ?)",
                  {world, number_of(snapshot), Blob{snapshot.bytes}});
  drop_journal(database, world);
}

void save_members(Database& database, std::int64_t world, const std::vector<Member>& members) {
  database.change("DELETE FROM members WHERE world = ?", {world});
  for (const Member& member : members) {
    database.change("INSERT INTO members VALUES (?, ?, ?, ?)",
                    {world, member.account, member.name, member.depth});
  }
}

void save_access(Database& database, std::int64_t world, const Access& access) {
  database.change("UPDATE worlds SET kind = ?, locked = ? WHERE id = ?",
                  {static_cast<int>(access.kind), access.is_locked, world});
  database.change("INSERT OR REPLACE INTO audiences VALUES (?, ?)", {world, Blob{access.audience}});
}

void forget(Database& database, std::int64_t world) {
  drop_journal(database, world);
  save_members(database, world, {});
  database.change("DELETE FROM snapshots WHERE world = ?", {world});
  database.change("DELETE FROM worlds WHERE id = ?", {world});
}

}  // namespace

std::vector<WorldListing> list_worlds(Database& database) {
  std::vector<WorldListing> worlds;
  for (const Database::Row& row : database.query(R"sql(
           SELECT id, name, journal_from IS NOT NULL OR EXISTS (SELECT * FROM leftovers WHERE world = id),
             kind, locked, (SELECT bytes FROM audiences WHERE world = id)
           FROM worlds ORDER BY folded_name)sql")) {
    WorldListing& world = worlds.emplace_back(WorldListing{
        .id = WorldId{row[0].number},
        .name = row[1].bytes,
        .has_journal = row[2].number != 0,
        .access = {static_cast<WorldKind>(row[3].number), row[4].number != 0, row[5].bytes}});
    for (const Database::Row& member :
         database.query("SELECT account, name, depth FROM members WHERE world = ? ORDER BY account",
                        {row[0].number})) {
      world.members.push_back(
          {member[0].bytes, member[1].bytes, static_cast<int>(member[2].number)});
    }
  }
  return worlds;
}

std::optional<StoredWorld> open_world(Database& database, WorldId id) {
  const auto world = static_cast<std::int64_t>(id);
  const std::int64_t token =
      database.number("UPDATE worlds SET token = token + 1 WHERE id = ? RETURNING token", {world});
  if (token == 0) return std::nullopt;
  return StoredWorld{{id, token}, snapshots_of(database, world), journal_of(database, world)};
}

Written change_world(Database& database, Shelf& shelf, const WorldChange& change) {
  const auto world = static_cast<std::int64_t>(change.lease.world);
  if (change.founded_as) {
    database.change(
        "INSERT OR IGNORE INTO worlds (id, folded_name, name, token) VALUES (?, ?, ?, ?)",
        {world, folded(*change.founded_as), *change.founded_as, change.lease.token});
  }
  const auto rows =
      database.query("SELECT token, journal_from IS NULL FROM worlds WHERE id = ?", {world});
  const std::int64_t token = rows.empty() ? 0 : rows[0][0].number;
  if (token == 0 && change.ends) return Written::done;  // By an earlier try.
  if (token != change.lease.token) return Written::stale;

  if (change.damage) keep_copies(database, world, *change.damage);
  if (change.record) append(database, world, *change.record, rows.at(0)[1].number != 0);
  if (change.snapshot) save_snapshot(database, world, *change.snapshot);
  if (change.members) save_members(database, world, *change.members);
  if (change.access) save_access(database, world, *change.access);
  if (change.uses_up) use_up(database, *change.uses_up);
  for (const Score& score : change.scores) add_score(database, change.lease.world, score);
  for (const Tidings& tidings : change.tidings) add_tidings(database, change.lease.world, tidings);
  for (const Reels& reels : change.reels) add_reels(database, shelf, change.lease.world, reels);
  if (change.ends) forget(database, world);
  return Written::done;
}

void sort_leftovers(Database& database) {
  database.run_script(R"sql(
      INSERT OR IGNORE INTO leftovers
        SELECT world, number, bytes FROM journal JOIN worlds ON worlds.id = world
        WHERE journal.id >= journal_from ORDER BY world, number;
      UPDATE worlds SET journal_from = NULL WHERE journal_from IS NOT NULL;
      DELETE FROM journal WHERE id > 0;)sql");
}

}  // namespace warren::tables
