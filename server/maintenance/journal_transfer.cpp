// Exports journals for the release that wrote them, and imports the snapshots that it makes.
#include <fmt/core.h>

#include "core/files.hpp"
#include "core/text.hpp"
#include "maintenance/folding.hpp"
#include "ops/server_storage.hpp"
#include "save/journal.hpp"
#include "service/persistence/recovery.hpp"
#include "store/data_folder.hpp"
#include "store/sqlite/schema.hpp"
#include "store/sqlite/sqlite_database.hpp"
#include "store/tables.hpp"

namespace warren::maintenance {
namespace {

using Blob = store::Database::Blob;

// A release upgrades any older schema by itself, so an export uses the oldest schema that can hold
// its data.
constexpr std::size_t schema_without_contents = 4;
constexpr std::size_t schema_with_contents = 5;

std::optional<v1::Checkpoint> newest_checkpoint(const store::StoredWorld& stored) {
  return stored.snapshots.empty() ? std::nullopt
                                  : save::parse_checkpoint(stored.snapshots.front().bytes);
}

void export_world(const store::WorldListing& world, const store::StoredWorld& stored,
                  const v1::Checkpoint& checkpoint, store::Database& file) {
  const auto id = static_cast<std::int64_t>(world.id);
  file.execute("INSERT INTO worlds (id, folded_name, name, token) VALUES (?, ?, ?, 1)",
               {id, fold_name(world.name), world.name});
  const auto insert = [&](std::string_view table, const store::StoredRecord& record) {
    file.execute(
        fmt::format("INSERT OR IGNORE INTO {} (world, number, bytes) VALUES (?, ?, ?)", table),
        {id, static_cast<std::int64_t>(record.number), Blob{record.bytes}});
  };
  insert("snapshots", stored.snapshots.front());
  for (const store::StoredRecord& record : stored.journal) insert("leftovers", record);
  if (checkpoint.content().empty()) return;
  file.execute("UPDATE snapshots SET content = ? WHERE world = ?", {checkpoint.content(), id});
  for (const auto& [hash, bytes] : stored.contents)
    file.execute("INSERT OR IGNORE INTO contents VALUES (?, ?)", {hash, Blob{bytes}});
}

std::vector<store::RecordingSegments> recordings_of(store::Database& file, store::WorldId world,
                                                    const v1::Checkpoint& checkpoint) {
  std::vector<store::RecordingSegments> all;
  for (const store::Database::Row& row :
       file.query("SELECT number, id, contents, written, won FROM recordings WHERE world = ?",
                  {static_cast<std::int64_t>(world)})) {
    store::RecordingSegments segments{
        row[1].bytes, row[2].bytes, {}, row[3].number, row[4].number != 0};
    for (const v1::Checkpoint::Seat& seat : checkpoint.seats()) {
      if (service::recording_id(seat.ticket()) == segments.recording)
        segments.account = seat.account();
    }
    for (const store::Database::Row& segment : file.query(
             "SELECT first, last, first_turn, began, bytes FROM segments WHERE recording = ? "
             "ORDER BY first",
             {row[0].number})) {
      segments.segments.push_back({segment[0].number, segment[1].number, segment[2].number,
                                   segment[3].number, segment[4].bytes});
    }
    if (!segments.segments.empty()) all.push_back(std::move(segments));
  }
  return all;
}

// Returns why the world could not be imported, or nothing on success.
std::optional<std::string> import_world(const store::WorldListing& world, store::Database& file,
                                        store::Database& store, store::DiskBudget& budget) {
  const auto damage = file.query("SELECT cause FROM damaged WHERE world = ?", {world.name});
  if (!damage.empty()) return damage[0][0].bytes;
  const store::StoredWorld result = store::tables::read_world(file, world.id).value();
  std::optional<v1::Checkpoint> checkpoint = newest_checkpoint(result);
  if (!checkpoint || !result.journal.empty()) return "the old program did not open it";

  const std::optional<store::StoredWorld> current = store::tables::open_world(store, world.id);
  if (!current || current->journal.empty() || current->journal.back().number > checkpoint->number())
    return "it has changed meanwhile, or a server has it open";
  // The old release drops the marks that a restore puts on the seats of deleted accounts.
  for (v1::Checkpoint::Seat& seat : *checkpoint->mutable_seats())
    seat.set_is_deleted(store::tables::is_deleted_account(store, seat.account()));
  store::WorldChange change{
      .lease = current->lease,
      .snapshot =
          store::StoredRecord{checkpoint->number(), save::serialize_with_checksum(*checkpoint)},
      .recordings = recordings_of(file, world.id, *checkpoint),
      .may_use_reserve = true};
  if (const auto content = result.contents.find(checkpoint->content());
      content != result.contents.end())
    change.content = std::make_shared<store::StoredContent>(
        store::StoredContent{content->first, content->second});
  if (store::tables::change_world(store, budget, change) != store::WriteResult::done)
    return "a server has opened it";
  return std::nullopt;
}

}  // namespace

int export_journals(store::Database& store, const std::string& release,
                    const std::filesystem::path& folder) {
  write_private_file(store::database_in(folder), "", IfPresent::replace);
  store::SqliteDatabase file(store::database_in(folder));
  file.run_script("PRAGMA synchronous = OFF");
  int count = 0;
  for (const store::WorldListing& world : store::tables::list_worlds(store)) {
    const auto stored =
        world.has_journal ? store::tables::read_world(store, world.id) : std::nullopt;
    const auto checkpoint = stored ? newest_checkpoint(*stored) : std::nullopt;
    if (!checkpoint || service::writer_of(*checkpoint).name != release) continue;
    if (count++ == 0) {
      store::migrate(
          file, service::writer_of(*checkpoint).rules,
          store::migrations().first(checkpoint->content().empty() ? schema_without_contents
                                                                  : schema_with_contents));
    }
    file.transact([&] { export_world(world, *stored, *checkpoint, file); });
  }
  return count;
}

FoldedWorlds import_folded(const std::filesystem::path& folder, store::Database& store,
                           const settings::Settings& settings) {
  store::SqliteDatabase file(store::database_in(folder));
  store::migrate(file, save::rules_version);
  store::DiskBudget budget = ops::disk_budget_for(settings);
  FoldedWorlds imported;
  for (const store::WorldListing& world : store::tables::list_worlds(file)) {
    std::optional<std::string> problem;
    store.transact([&] { problem = import_world(world, file, store, budget); });
    if (problem) {
      imported.problems.push_back(
          fmt::format("The world {} is left as it was: {}.", world.name, *problem));
    } else {
      ++imported.count;
    }
  }
  return imported;
}

}  // namespace warren::maintenance
