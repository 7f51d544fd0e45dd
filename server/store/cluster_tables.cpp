// The servers that share a PostgreSQL store: their leases, and what they tell each other.
#include <sstream>

#include <fmt/core.h>

#include "store/sql_arrays.hpp"
#include "store/tables.hpp"

namespace warren::store::tables {
namespace {

using Blob = Database::Blob;

// How many lease periods pass before a dead server's worlds are adopted. Until then, each goes to
// whichever server its players reconnect through.
constexpr int leases_before_adoption = 4;

constexpr std::int64_t notice_lock = 0x4E4F5445;  // "NOTE"

// A txid_snapshot from before any row was written.
constexpr const char* first_transactions = "3:3:";

// How far a server has read the notices and the world changes.
struct Cursor {
  std::int64_t last_notice = 0;
  std::int64_t next_transaction = 0;
  std::string transactions;  // The transactions that had ended, as a txid_snapshot.

  [[nodiscard]] std::string text() const {
    return fmt::format("{} {} {}", last_notice, next_transaction, transactions);
  }
};

Cursor parse_cursor(const std::string& text) {
  Cursor cursor;
  std::istringstream(text) >> cursor.last_notice >> cursor.next_transaction >> cursor.transactions;
  return cursor;
}

Cursor current_cursor(Database& database) {
  const Database::Row row = database
                                .query(R"sql(
      SELECT (SELECT coalesce(max(rowid), 0) FROM notices),
        txid_snapshot_xmax(txid_current_snapshot()), txid_current_snapshot()::text)sql")
                                .at(0);
  return {row[0].number, row[1].number, row[2].bytes};
}

// Transaction ids start again when a dump is loaded into another PostgreSQL. A stamp from before
// the dump may then lie in the future, and its row would count as changed at every heartbeat of
// every server.
void reset_future_stamps(Database& database) {
  database.execute(R"sql(
      UPDATE changes SET stamp = DEFAULT WHERE world IN (
        SELECT world FROM changes WHERE stamp >= txid_snapshot_xmax(txid_current_snapshot())
        FOR UPDATE SKIP LOCKED))sql");
}

void renew_lease(Database& database, std::int64_t server, const ClusterHeartbeat& heartbeat) {
  database.execute(R"sql(
      INSERT INTO servers VALUES (?, ?, clock_timestamp() + ? * interval '1 ms')
      ON CONFLICT (id) DO UPDATE SET expires = excluded.expires)sql",
                   {server, heartbeat.address, heartbeat.lease.count()});
}

// A world that has no status has left the server's memory, and so loses its owner.
void publish_statuses(Database& database, std::int64_t server, const ClusterHeartbeat& heartbeat) {
  if (heartbeat.world_statuses.empty()) return;
  NumberArray worlds;
  NumberArray have_left;
  BlobArray statuses;
  for (const auto& [id, status] : heartbeat.world_statuses) {
    worlds.add(static_cast<std::int64_t>(id));
    have_left.add(status ? 0 : 1);
    statuses.add(status.value_or(""));
  }
  database.execute(R"sql(
      WITH owned AS (
        SELECT given.*
        FROM unnest(?1::bigint[], ?2::integer[], ?3::integer[], ?4::integer[])
               AS given (world, has_left, start, size),
             LATERAL (SELECT FROM worlds WHERE id = given.world AND owner = ?6 FOR UPDATE) AS locked),
      released AS (
        UPDATE worlds SET owner = 0 WHERE id = ANY (ARRAY (SELECT world FROM owned WHERE has_left = 1)))
      UPDATE changes SET scene = substring(?5 FROM start FOR size), stamp = DEFAULT
      FROM owned WHERE changes.world = owned.world)sql",
                   {worlds.text(), have_left.text(), statuses.starts.text(), statuses.sizes.text(),
                    Blob{statuses.bytes}, server});
}

void publish(Database& database, std::int64_t server, const ClusterHeartbeat& heartbeat) {
  publish_statuses(database, server, heartbeat);
  for (const std::string& notice : heartbeat.notices) {
    // The lock makes notices commit in the order of their numbers.
    database.query("SELECT pg_advisory_xact_lock(?)", {notice_lock});
    database.execute("DELETE FROM notices WHERE sent < now() - interval '1 day'");
    database.execute("INSERT INTO notices VALUES (?, ?)", {server, Blob{notice}});
  }
}

// Claims worlds whose server is long gone, a few at a time so that every server gets a share. Rows
// that a frozen server has locked are skipped.
std::vector<WorldId> adopt_orphans(Database& database, std::int64_t server,
                                   const ClusterHeartbeat& heartbeat) {
  database.execute(R"sql(
      DELETE FROM servers WHERE id IN (
        SELECT id FROM servers WHERE expires < now() - ? * interval '1 ms' FOR UPDATE SKIP LOCKED))sql",
                   {leases_before_adoption * heartbeat.lease.count()});
  std::vector<WorldId> adopted;
  for (const Database::Row& row : database.query(R"sql(
           SELECT id FROM worlds WHERE owner <> 0 AND owner NOT IN (SELECT id FROM servers)
           LIMIT 20 FOR UPDATE SKIP LOCKED)sql")) {
    if (claim_world(database, row[0].number, ServerId{server}, ClaimMode::if_free))
      adopted.push_back(WorldId{row[0].number});
  }
  return adopted;
}

// Returns the worlds changed since the txid_snapshot `snapshot`. If that is empty, returns every
// existing world. If it is `first_transactions`, also returns the worlds that have ended.
std::vector<WorldPlacement> changes_since(Database& database, const std::string& snapshot) {
  static const std::string select = fmt::format(R"sql(
      SELECT {}, changes.world, changes.name, token, owner, scene
      FROM changes LEFT JOIN worlds ON id = changes.world LEFT JOIN members ON members.world = id
      WHERE )sql",
                                                listing_columns);
  constexpr const char* order = " ORDER BY changes.world, account";
  std::vector<WorldPlacement> worlds;
  for (const Database::Row& row : snapshot.empty()
                                      ? database.query(select + "id IS NOT NULL" + order)
                                      : database.query(select + R"sql(
               stamp >= txid_snapshot_xmin(?1::txid_snapshot)
               AND NOT txid_visible_in_snapshot(stamp, ?1::txid_snapshot))sql" +
                                                           order,
                                                       {snapshot})) {
    const WorldId id{row[6].number};
    if (worlds.empty() || worlds.back().listing.id != id) {
      worlds.push_back({{id, row[7].bytes},
                        row[8].number == 0,
                        ServerId{row[9].number},
                        row[8].number,
                        row[10].bytes});
    }
    add_row_to_listing(worlds.back().listing, row);
  }
  return worlds;
}

std::vector<std::string> notices_between(Database& database, std::int64_t server,
                                         const Cursor& from, const Cursor& to) {
  std::vector<std::string> notices;
  for (Database::Row& row : database.query("SELECT bytes FROM notices WHERE sender <> ? AND rowid "
                                           "> ? AND rowid <= ? ORDER BY rowid",
                                           {server, from.last_notice, to.last_notice})) {
    notices.push_back(std::move(row[0].bytes));
  }
  return notices;
}

}  // namespace

bool claim_world(Database& database, std::int64_t world, ServerId server, ClaimMode claim) {
  if (!database.is_shared()) return true;
  if (!database.execute(R"sql(
          UPDATE worlds SET owner = ?2
          WHERE id = ?1 AND (?3 <> 0 OR owner = ?2 OR
            owner NOT IN (SELECT id FROM servers WHERE expires > clock_timestamp())))sql",
                        {world, static_cast<std::int64_t>(server), claim == ClaimMode::by_force})) {
    return database.query_number("SELECT count(*) FROM worlds WHERE id = ?", {world}) == 0;
  }
  mark_world_changed(database, world);
  database.execute("UPDATE changes SET scene = '' WHERE world = ?", {world});
  return true;
}

void mark_world_changed(Database& database, std::int64_t world) {
  if (!database.is_shared()) return;
  database.execute(R"sql(
      INSERT INTO changes SELECT id, name FROM worlds WHERE id = ?
      ON CONFLICT (world) DO UPDATE SET stamp = DEFAULT)sql",
                   {world});
}

// The new cursor is taken before the worlds are read, so a change that falls in between is reported
// twice and never missed.
ClusterUpdate apply_heartbeat(Database& database, ServerId id, const ClusterHeartbeat& heartbeat) {
  const auto server = static_cast<std::int64_t>(id);
  ClusterUpdate update;
  publish(database, server, heartbeat);
  if (heartbeat.lease.count() == 0) {
    database.execute("DELETE FROM servers WHERE id = ?", {server});
    return update;
  }
  renew_lease(database, server, heartbeat);
  update.adopted = adopt_orphans(database, server, heartbeat);
  const Cursor last = parse_cursor(heartbeat.last_cursor);
  const Cursor cursor = current_cursor(database);
  const bool was_reloaded = cursor.next_transaction < last.next_transaction;
  if (heartbeat.last_cursor.empty() || was_reloaded) reset_future_stamps(database);
  update.cursor = cursor.text();
  update.worlds = changes_since(database, was_reloaded ? first_transactions : last.transactions);
  if (!heartbeat.last_cursor.empty())
    update.notices = notices_between(database, server, last, cursor);
  for (const Database::Row& row : database.query(
           "SELECT id, address FROM servers WHERE id <> ? AND expires > clock_timestamp()",
           {server})) {
    update.peers[ServerId{row[0].number}] = row[1].bytes;
  }
  return update;
}

}  // namespace warren::store::tables
