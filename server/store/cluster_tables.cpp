// The servers that share a PostgreSQL store: their leases, and what they tell each other.
#include <fmt/core.h>

#include "store/tables.hpp"

namespace warren::tables {
namespace {

using Blob = Database::Blob;

// Until then, a dead server's world goes to whichever server its players come back by.
constexpr int leases_before_adoption = 4;

void renew(Database& database, std::int64_t server, const CheckIn& report) {
  database.change(R"sql(
      INSERT INTO servers VALUES (?, ?, clock_timestamp() + ? * interval '1 ms')
      ON CONFLICT (id) DO UPDATE SET expires = excluded.expires)sql",
                  {server, report.address, report.lease.count()});
}

void publish(Database& database, std::int64_t server, const CheckIn& report) {
  for (const auto& [id, scene] : report.scenes) {
    const auto world = static_cast<std::int64_t>(id);
    if (!database.change(scene ? "SELECT FROM worlds WHERE id = ? AND owner = ? FOR UPDATE"
                               : "UPDATE worlds SET owner = 0 WHERE id = ? AND owner = ?",
                         {world, server})) {
      continue;
    }
    database.change("UPDATE changes SET scene = ?, stamp = DEFAULT WHERE world = ?",
                    {Blob{scene.value_or("")}, world});
  }
  for (const std::string& notice : report.notices) {
    database.change("DELETE FROM notices WHERE sent < now() - interval '1 day'");
    database.change("INSERT INTO notices VALUES (?, ?)", {server, Blob{notice}});
  }
}

// A few at a time, so that all servers get a share. What a frozen server has locked is passed over.
std::vector<WorldId> adopt_orphans(Database& database, std::int64_t server, const CheckIn& report) {
  database.change(R"sql(
      DELETE FROM servers WHERE id IN (
        SELECT id FROM servers WHERE expires < now() - ? * interval '1 ms' FOR UPDATE SKIP LOCKED))sql",
                  {leases_before_adoption * report.lease.count()});
  std::vector<WorldId> adopted;
  for (const Database::Row& row : database.query(R"sql(
           SELECT id FROM worlds WHERE owner <> 0 AND owner NOT IN (SELECT id FROM servers)
           LIMIT 20 FOR UPDATE SKIP LOCKED)sql")) {
    if (claim_world(database, row[0].number, ServerId{server}, Claim::if_free))
      adopted.push_back(WorldId{row[0].number});
  }
  return adopted;
}

std::vector<Placement> changes_since(Database& database, const std::string& mark) {
  static const std::string select = fmt::format(R"sql(
      SELECT {}, changes.world, changes.name, token, owner, scene
      FROM changes LEFT JOIN worlds ON id = changes.world LEFT JOIN members ON members.world = id
      WHERE )sql",
                                                listing_columns);
  constexpr const char* order = " ORDER BY changes.world, account";
  std::vector<Placement> worlds;
  for (const Database::Row& row : mark.empty() ? database.query(select + "id IS NOT NULL" + order)
                                               : database.query(select + R"sql(
               stamp >= txid_snapshot_xmin(?1::txid_snapshot)
               AND NOT txid_visible_in_snapshot(stamp, ?1::txid_snapshot))sql" +
                                                                    order,
                                                                {mark})) {
    const WorldId id{row[6].number};
    if (worlds.empty() || worlds.back().listing.id != id) {
      worlds.push_back({{id, row[7].bytes},
                        row[8].number == 0,
                        ServerId{row[9].number},
                        row[8].number,
                        row[10].bytes});
    }
    add_to_listing(worlds.back().listing, row);
  }
  return worlds;
}

std::vector<std::string> notices_between(Database& database, std::int64_t server,
                                         const std::string& from, const std::string& to) {
  std::vector<std::string> notices;
  for (Database::Row& row : database.query(R"sql(
           SELECT bytes FROM notices
           WHERE sender <> ? AND NOT txid_visible_in_snapshot(stamp, ?::txid_snapshot)
             AND txid_visible_in_snapshot(stamp, ?::txid_snapshot)
           ORDER BY rowid)sql",
                                           {server, from, to})) {
    notices.push_back(std::move(row[0].bytes));
  }
  return notices;
}

}  // namespace

bool claim_world(Database& database, std::int64_t world, ServerId server, Claim claim) {
  if (!database.is_shared()) return true;
  if (!database.change(R"sql(
          UPDATE worlds SET owner = ?2
          WHERE id = ?1 AND (?3 <> 0 OR owner = ?2 OR
            owner NOT IN (SELECT id FROM servers WHERE expires > clock_timestamp())))sql",
                       {world, static_cast<std::int64_t>(server), claim == Claim::by_force})) {
    return database.number("SELECT count(*) FROM worlds WHERE id = ?", {world}) == 0;
  }
  note_change(database, world);
  database.change("UPDATE changes SET scene = '' WHERE world = ?", {world});
  return true;
}

void note_change(Database& database, std::int64_t world) {
  if (!database.is_shared()) return;
  database.change(R"sql(
      INSERT INTO changes SELECT id, name FROM worlds WHERE id = ?
      ON CONFLICT (world) DO UPDATE SET stamp = DEFAULT)sql",
                  {world});
}

// A mark is the set of transactions that had ended when it was made. It is made before the worlds
// are read, so a change that falls in between is told twice and never missed.
Circular check_in(Database& database, ServerId id, const CheckIn& report) {
  const auto server = static_cast<std::int64_t>(id);
  Circular circular;
  publish(database, server, report);
  if (report.lease.count() == 0) {
    database.change("DELETE FROM servers WHERE id = ?", {server});
    return circular;
  }
  renew(database, server, report);
  circular.adopted = adopt_orphans(database, server, report);
  circular.mark = database.query("SELECT txid_current_snapshot()::text").at(0).at(0).bytes;
  circular.worlds = changes_since(database, report.mark);
  if (!report.mark.empty())
    circular.notices = notices_between(database, server, report.mark, circular.mark);
  for (const Database::Row& row : database.query(
           "SELECT id, address FROM servers WHERE id <> ? AND expires > clock_timestamp()",
           {server})) {
    circular.others[ServerId{row[0].number}] = row[1].bytes;
  }
  return circular;
}

}  // namespace warren::tables
