// Recordings, and the accounting of the disk space that they take.
#include <algorithm>

#include <spdlog/spdlog.h>

#include "store/tables.hpp"

namespace warren::store::tables {
namespace {

using Blob = Database::Blob;

std::int64_t recorded_bytes(Database& database) {
  return database.query_number("SELECT recorded_bytes FROM server");
}

void add_recorded_bytes(Database& database, std::int64_t recording, std::int64_t bytes) {
  if (bytes == 0) return;
  database.execute("UPDATE server SET recorded_bytes = recorded_bytes + ?", {bytes});
  database.execute(R"sql(
      INSERT INTO recorded_by_origin SELECT origin, ?2 FROM recordings WHERE number = ?1
      ON CONFLICT (origin) DO UPDATE SET bytes = recorded_by_origin.bytes + ?2)sql",
                   {recording, bytes});
}

void drop_segments(Database& database, std::int64_t recording, std::int64_t from) {
  add_recorded_bytes(
      database, recording,
      -database.query_number(
          "SELECT sum(length(bytes)) FROM segments WHERE recording = ? AND last >= ?",
          {recording, from}));
  database.execute("DELETE FROM segments WHERE recording = ? AND last >= ?", {recording, from});
}

// Picks the recording to remove next: the one written longest ago, with wins after all others. But
// if the accounts from one address hold more than a tenth of the budget, their recordings go first,
// so that one player cannot push out everybody else's.
std::vector<Database::Row> next_to_remove(Database& database, const DiskBudget& budget) {
  constexpr int shares = 10;
  const auto largest = database.query(
      "SELECT origin FROM recorded_by_origin WHERE bytes > ? ORDER BY bytes DESC LIMIT 1",
      {budget.max_recording_bytes / shares});
  if (largest.empty())
    return database.query("SELECT number, id FROM recordings ORDER BY won, written LIMIT 1");
  return database.query(
      "SELECT number, id FROM recordings WHERE origin = ? ORDER BY won, written LIMIT 1",
      {largest[0][0].bytes});
}

// Returns true if `needed` more bytes fit. Old recordings are removed only to stay within
// max_recording_bytes, never because the disk is full: whatever filled it may soon be gone again.
bool make_room(Database& database, const DiskBudget& budget, std::int64_t needed) {
  if (needed > budget.max_recording_bytes ||
      usable_bytes(database, budget) - needed < budget.min_free_bytes)
    return false;
  while (recorded_bytes(database) + needed > budget.max_recording_bytes) {
    const std::vector<Database::Row> next = next_to_remove(database, budget);
    if (next.empty()) return false;
    drop_recording(database, next[0][0].number);
    spdlog::info("recording {} is removed, to keep all within limits.recording_megabytes",
                 next[0][1].bytes);
  }
  return true;
}

void update_is_full(DiskBudget& budget, bool has_room) {
  if (std::exchange(budget.is_full, !has_room) != has_room) return;
  if (has_room) return spdlog::info("there is room again, and games are being recorded");
  spdlog::warn(
      "games are no longer being recorded, since that would leave under {} MB of the disk free, or "
      "take over {} MB. Play goes on, and no recording is removed.",
      budget.min_free_bytes / 1'000'000, budget.max_recording_bytes / 1'000'000);
}

std::vector<Database::Row> select_segments(Database& database, std::int64_t recording,
                                           const SegmentQuery& query) {
  const auto select = [&](const char* rest, std::int64_t number) {
    return database.query(
        std::string(
            "SELECT bytes FROM segments WHERE recording = ? AND began <= ? AND last < ? AND ") +
            rest,
        {recording, query.begun_by, query.before_update, number, query.limit});
  };
  constexpr const char* onwards = "last >= ? ORDER BY last LIMIT ?";
  if (query.kind == SegmentQuery::Kind::from_update) return select(onwards, query.number);
  const auto rows = select(query.kind == SegmentQuery::Kind::up_to_turn
                               ? "first_turn <= ? ORDER BY first_turn DESC, first DESC LIMIT ?"
                               : "first <= ? ORDER BY first DESC LIMIT ?",
                           query.number);
  return rows.empty() ? select(onwards, 0) : std::vector(rows.rbegin(), rows.rend());
}

}  // namespace

void add_segments(Database& database, DiskBudget& budget, WorldId world,
                  const RecordingSegments& segments) {
  // A deleted player's seat still gets the last updates of its world, which must not be recorded.
  if (budget.max_recording_bytes == 0 || is_deleted_account(database, segments.account)) return;
  drop_segments(
      database,
      database.query_number("SELECT number FROM recordings WHERE id = ?", {segments.recording}),
      segments.segments.at(0).first);
  std::int64_t bytes = 0;
  for (const StoredSegment& segment : segments.segments) bytes += std::ssize(segment.bytes);
  update_is_full(budget, make_room(database, budget, bytes));
  if (budget.is_full) return;

  const std::int64_t recording = database.query_number(
      R"sql(
      INSERT INTO recordings (id, world, won, written, contents, account, origin)
      VALUES (?1, ?2, ?3, ?4, ?5, ?6, coalesce((SELECT origin FROM accounts WHERE uid = ?6), ''))
      ON CONFLICT (id) DO UPDATE SET won = ?3, written = ?4, contents = ?5 RETURNING number)sql",
      {segments.recording, static_cast<std::int64_t>(world), segments.won, segments.time,
       Blob{segments.index}, segments.account});
  for (const StoredSegment& segment : segments.segments) {
    database.execute("INSERT INTO segments VALUES (?, ?, ?, ?, ?, ?)",
                     {recording, segment.first, segment.last, segment.first_turn, segment.began,
                      Blob{segment.bytes}});
  }
  add_recorded_bytes(database, recording, bytes);
}

std::optional<StoredRecording> load_recording(Database& database, const SegmentQuery& query) {
  const auto rows = database.query(R"sql(
      SELECT number, bytes, contents FROM recordings JOIN audiences USING (world) WHERE id = ?)sql",
                                   {query.recording});
  if (rows.empty()) return std::nullopt;
  StoredRecording recording{rows[0][1].bytes, rows[0][2].bytes};
  for (Database::Row& row : select_segments(database, rows[0][0].number, query))
    recording.segments.push_back(std::move(row[0].bytes));
  return recording;
}

void drop_recording(Database& database, std::int64_t number) {
  drop_segments(database, number, 0);
  database.execute("DELETE FROM recordings WHERE number = ?", {number});
}

}  // namespace warren::store::tables
