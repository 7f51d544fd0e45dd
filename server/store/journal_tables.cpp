// World journals. PostgreSQL indexes journal rows by world. In SQLite such an index costs ten times
// as much as a plain append, so all worlds share one unindexed table there.
#include <utility>

#include "store/sql_arrays.hpp"
#include "store/tables.hpp"

namespace warren::store::tables {
namespace {

// Each world's row is locked, as in lock_world(), so that no other server can open the world
// between the check of its token and the commit.
void append_in_one_statement(Database& database, std::span<JournalAppend* const> appends) {
  NumberArray worlds;
  NumberArray tokens;
  NumberArray numbers;
  BlobArray records;
  for (JournalAppend* append : appends) {
    worlds.add(static_cast<std::int64_t>(append->lease.world));
    tokens.add(append->lease.token);
    numbers.add(static_cast<std::int64_t>(append->record.number));
    records.add(append->record.bytes);
    append->result = WriteResult::stale;
  }
  for (const Database::Row& row : database.query(
           R"sql(
      WITH held AS (
        SELECT given.*
        FROM unnest(?1::bigint[], ?2::bigint[], ?3::bigint[], ?4::integer[], ?5::integer[])
               WITH ORDINALITY AS given (world, token, number, start, size, place),
             LATERAL (SELECT FROM worlds WHERE id = given.world AND token = given.token
                      FOR UPDATE) AS locked),
      added AS (
        INSERT INTO journal (world, number, bytes)
        SELECT world, number, substring(?6 FROM start FOR size) FROM held ON CONFLICT DO NOTHING)
      SELECT place FROM held)sql",
           {worlds.text(), tokens.text(), numbers.text(), records.starts.text(),
            records.sizes.text(), Database::Blob{records.bytes}})) {
    appends[row[0].number - 1]->result = WriteResult::done;
  }
}

// Nearly every append to SQLite is by the lease's holder, to a journal that has rows already. That
// case takes one statement. Returns false, having changed nothing, in any other.
bool try_append_to_begun_journal(Database& database, const JournalAppend& append) {
  // Without OR FAIL, SQLite would first copy each page, so that it could undo half a statement.
  return database.execute(
      R"sql(
      INSERT OR FAIL INTO journal (world, number, bytes)
      SELECT id, ?, ? FROM worlds WHERE id = ? AND token = ? AND journal_from IS NOT NULL)sql",
      {static_cast<std::int64_t>(append.record.number), Database::Blob{append.record.bytes},
       static_cast<std::int64_t>(append.lease.world), append.lease.token});
}

WriteResult append_to_sqlite(Database& database, const JournalAppend& append) {
  if (try_append_to_begun_journal(database, append)) return WriteResult::done;
  const auto world = static_cast<std::int64_t>(append.lease.world);
  const WorldLock lock = lock_world(database, world);
  if (lock.token != append.lease.token) return WriteResult::stale;
  append_record(database, world, append.record, lock);
  return WriteResult::done;
}

}  // namespace

void append_records(Database& database, const DiskBudget& budget,
                    std::span<JournalAppend* const> appends) {
  if (database.is_shared()) return append_in_one_statement(database, appends);
  bool has_written = false;
  for (JournalAppend* append : appends) {
    append->result = append_to_sqlite(database, *append);
    has_written |= append->result == WriteResult::done;
  }
  if (has_written) expect_space_for_play(database, budget);
}

// A record that was stored twice is read once.
std::vector<Database::Row> read_journal(Database& database, std::int64_t world) {
  if (database.is_shared())
    return database.query("SELECT number, bytes FROM journal WHERE world = ? ORDER BY number",
                          {world});
  return database.query(R"sql(
      SELECT number, bytes FROM leftovers WHERE world = ?1
      UNION
      SELECT number, bytes FROM journal
      WHERE world = ?1 AND id >= (SELECT journal_from FROM worlds WHERE id = ?1)
      ORDER BY number)sql",
                        {world});
}

WorldLock lock_world(Database& database, std::int64_t world) {
  if (database.is_shared())
    return {database.query_number("SELECT token FROM worlds WHERE id = ? FOR UPDATE", {world})};
  const auto rows =
      database.query("SELECT token, journal_from IS NULL FROM worlds WHERE id = ?", {world});
  return rows.empty() ? WorldLock{} : WorldLock{rows[0][0].number, rows[0][1].number != 0};
}

void append_record(Database& database, std::int64_t world, const StoredRecord& record,
                   const WorldLock& lock) {
  database.execute(
      "INSERT INTO journal (world, number, bytes) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
      {world, static_cast<std::int64_t>(record.number), Database::Blob{record.bytes}});
  if (lock.has_no_shared_rows)
    database.execute("UPDATE worlds SET journal_from = last_insert_rowid() WHERE id = ?", {world});
}

// In SQLite, rows are deleted only from the start of the shared table, up to the first row that any
// world still needs. The world that lags furthest may free millions of rows at once, so while any
// world has a journal, one call deletes only as many as it can do quickly. That is still more rows
// than the journal being dropped had, so deletion keeps up.
void drop_journal(Database& database, std::int64_t world) {
  constexpr std::int64_t max_rows_deleted = 4'000;
  if (database.is_shared())
    return void(database.execute("DELETE FROM journal WHERE world = ?", {world}));
  database.execute("DELETE FROM leftovers WHERE world = ?", {world});
  database.execute("UPDATE worlds SET journal_from = NULL WHERE id = ?", {world});
  database.execute(R"sql(
      DELETE FROM journal WHERE id < coalesce(
        min((SELECT min(journal_from) FROM worlds WHERE journal_from IS NOT NULL),
            (SELECT min(id) + ? FROM journal)),
        (SELECT max(id) + 1 FROM journal)))sql",
                   {max_rows_deleted});
}

std::string_view has_journal(const Database& database) {
  return database.is_shared()
             ? "EXISTS (SELECT * FROM journal WHERE world = id)"
             : "journal_from IS NOT NULL OR EXISTS (SELECT * FROM leftovers WHERE world = id)";
}

void move_shared_journal_rows(Database& database) {
  database.run_script(R"sql(
      INSERT OR IGNORE INTO leftovers
        SELECT world, number, bytes FROM journal JOIN worlds ON worlds.id = world
        WHERE journal.id >= journal_from ORDER BY world, number;
      UPDATE worlds SET journal_from = NULL WHERE journal_from IS NOT NULL;
      DELETE FROM journal WHERE id > 0;)sql");
}

}  // namespace warren::store::tables
