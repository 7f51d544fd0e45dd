// Events, their teams, and the tries that players have in them.
#include <algorithm>

#include "core/text.hpp"
#include "store/tables.hpp"

namespace warren::store::tables {
namespace {

StoredEvent event_in(const Database::Row& row) {
  return {row[0].bytes, row[1].number, row[2].number, row[3].number, row[4].bytes};
}

void save_teams(Database& database, const StoredEvent& event) {
  database.execute("DELETE FROM team_members WHERE event = ?", {event.key});
  int place = 0;
  const auto add = [&](const Team& team, const std::string& name) {
    database.execute("INSERT INTO team_members VALUES (?, ?, ?, ?, ?)",
                     {event.key, ++place, team.name, fold_name(name), name});
  };
  for (const Team& team : event.teams) {
    if (team.members.empty()) add(team, "");
    for (const std::string& name : team.members) add(team, name);
  }
}

// Recounts each account that has a game which is within only one of the two spans of dates.
void recount_for_new_dates(Database& database, const StoredEvent& old, const StoredEvent& event) {
  if (old.starts == event.starts && old.ends == event.ends) return;
  for (const Database::Row& row :
       database.query(R"sql(
           SELECT DISTINCT account FROM scores WHERE event = ? AND event <> ''
             AND (ended >= ? AND ended < ?) <> (ended >= ? AND ended < ?))sql",
                      {event.key, old.starts, old.ends, event.starts, event.ends})) {
    recount_results(database, row[0].bytes);
  }
}

}  // namespace

WriteResult save_event(Database& database, const StoredEvent& event) {
  lock_results(database);
  const StoredEvent old = load_event(database, event.key).value_or(StoredEvent{});
  if (old.version != event.version) return WriteResult::stale;
  database.execute(
      R"sql(
      INSERT INTO events VALUES (?1, ?2, ?3, ?4, ?5, 0)
      ON CONFLICT (id) DO UPDATE SET starts = ?2, ends = ?3, version = ?4, bytes = ?5)sql",
      {event.key, event.starts, event.ends, event.version + 1, Database::Blob{event.bytes}});
  save_teams(database, event);
  if (old.ends != event.ends) queue_games_of_shared_seed(database, event.key);
  recount_for_new_dates(database, old, event);
  return WriteResult::done;
}

std::optional<StoredEvent> load_event(Database& database, const std::string& key) {
  const auto rows =
      database.query("SELECT id, starts, ends, version, bytes FROM events WHERE id = ?", {key});
  if (rows.empty()) return std::nullopt;
  StoredEvent event = event_in(rows.front());
  event.has_tries =
      database.query_number("SELECT EXISTS (SELECT * FROM contest_tries WHERE contest = ?)",
                            {key}) != 0;
  for (const Database::Row& row : database.query(
           "SELECT team, name FROM team_members WHERE event = ? ORDER BY place", {key})) {
    if (event.teams.empty() || event.teams.back().name != row[0].bytes)
      event.teams.push_back({row[0].bytes});
    if (!row[1].bytes.empty()) event.teams.back().members.push_back(row[1].bytes);
  }
  return event;
}

std::vector<StoredEvent> list_events(Database& database, const EventsQuery& query) {
  const std::string sql =
      std::string("SELECT id, starts, ends, version, bytes FROM events WHERE (ends, id) ") +
      (query.side == EventsQuery::Side::later ? "> (?, ?) ORDER BY ends, id LIMIT ?"
                                              : "< (?, ?) ORDER BY ends DESC, id DESC LIMIT ?");
  const auto rows = database.query(sql, {query.time, query.key, query.limit});
  std::vector<StoredEvent> events(rows.size());
  std::ranges::transform(rows, events.begin(), event_in);
  return events;
}

WriteResult delete_event(Database& database, const std::string& key) {
  if (!database.execute(R"sql(
          DELETE FROM events WHERE id = ?1 AND games = 0
            AND NOT EXISTS (SELECT * FROM contest_tries WHERE contest = ?1))sql",
                        {key}))
    return WriteResult::stale;
  database.execute("DELETE FROM team_members WHERE event = ?", {key});
  return WriteResult::done;
}

WriteResult take_try(Database& database, const Try& wanted, int limit, std::int64_t now) {
  const std::string& name = wanted.folded_name;
  // Without the lock, two servers could each count the tries before the other had added its own.
  if (database.is_shared()) database.query("SELECT pg_advisory_xact_lock(1, hashtext(?))", {name});
  if (can_use_try(database, {wanted.ticket})) return WriteResult::done;  // This is a retry.
  database.execute(R"sql(
      DELETE FROM contest_tries
      WHERE name = ? AND contest = ? AND held_until <> 0 AND held_until <= ?)sql",
                   {name, wanted.contest, now});
  if (limit > 0) {
    const std::int64_t tries =
        database.query_number("SELECT count(*) FROM contest_tries WHERE name = ? AND contest = ?",
                              {name, wanted.contest});
    const std::int64_t daily_attempts = database.query_number(
        "SELECT count(*) FROM tries WHERE account = ? AND day = ?", {name, wanted.contest});
    if (std::max(tries, daily_attempts) >= limit) return WriteResult::full;
  }
  database.execute("INSERT INTO contest_tries VALUES (?, ?, ?, ?, ?, 0)",
                   {wanted.ticket, wanted.contest, name, wanted.world, wanted.held_until});
  return WriteResult::done;
}

void release_try(Database& database, const std::string& ticket) {
  database.execute("DELETE FROM contest_tries WHERE ticket = ? AND held_until <> 0", {ticket});
}

std::vector<Try> load_tries(Database& database, const std::string& folded_name,
                            const std::vector<std::string>& contests) {
  std::vector<Try> tries;
  for (const std::string& contest : contests) {
    for (const Database::Row& row : database.query(R"sql(
             SELECT ticket, world, held_until, gone_far,
               EXISTS (SELECT * FROM scores WHERE scores.ticket = contest_tries.ticket)
             FROM contest_tries WHERE name = ? AND contest = ? ORDER BY ticket)sql",
                                                   {folded_name, contest})) {
      tries.push_back({row[0].bytes, contest, folded_name, row[1].bytes, row[2].number,
                       row[3].number != 0, row[4].number != 0});
    }
  }
  return tries;
}

bool can_use_try(Database& database, const UsedTry& used) {
  return used.has_gone_far ||
         database.query_number("SELECT count(*) FROM contest_tries WHERE ticket = ?",
                               {used.ticket}) > 0;
}

void use_try(Database& database, const UsedTry& used) {
  const bool is_found = database.execute(
      "UPDATE contest_tries SET held_until = 0, gone_far = gone_far | ? WHERE ticket = ?",
      {used.has_gone_far, used.ticket});
  if (!is_found && !used.has_gone_far) throw DatabaseError("the hold on a try has just run out");
}

}  // namespace warren::store::tables
