#include "maintenance/backup.hpp"

#include <fmt/ranges.h>

#include "core/errors.hpp"
#include "core/text.hpp"
#include "maintenance/folding.hpp"
#include "ops/server_storage.hpp"
#include "service/base/rulesets.hpp"
#include "store/atomic_file.hpp"
#include "store/backup_file.hpp"
#include "store/sqlite/schema.hpp"
#include "store/sqlite/sqlite_database.hpp"
#include "store/tables.hpp"

namespace warren::maintenance {
namespace {

namespace fs = std::filesystem;

void check_request(const settings::Settings& settings, const fs::path& file, IfPresent if_present) {
  const fs::path folder = settings.data;
  if (settings.store.empty() && !store::has_database(folder)) {
    throw UsageError(
        fmt::format("{} holds no data of Warren's. Name the server's folder with --data DIR.",
                    folder.string()));
  }
  if (fs::is_directory(file) || !file.has_filename()) {
    throw UsageError(fmt::format("{} is a folder. Name a file for the backup.", file.string()));
  }
  if (fs::weakly_canonical(fs::absolute(file)).parent_path() ==
      fs::weakly_canonical(fs::absolute(folder / "file")).parent_path()) {
    throw UsageError(
        "a backup does not belong among the server's own files. Name one in another folder.");
  }
  if (if_present == IfPresent::keep && fs::exists(file)) {
    throw UsageError(
        fmt::format("{} exists. Name a new file, or replace it with --force.", file.string()));
  }
}

// Guards against overwriting a good backup, as when a server has started with an empty store by
// mistake and its nightly backup still runs.
bool is_backup_of_another_server(const fs::path& file, store::Database& store) {
  try {
    store::SqliteDatabase old(file);
    return !store::are_from_same_server(old, store);
  } catch (const store::DatabaseError&) {
    return false;  // The file is missing, or is not a backup.
  }
}

// Returns the names of the worlds whose journals were not folded. If this release has yet to
// upgrade the data, no journal is folded.
std::vector<std::string> fold_journals(store::Database& copy, const settings::Settings& settings) {
  if (!store::check_schema(copy, save::rules_version).are_behind(save::rules_version)) {
    service::Rulesets rulesets(content::content_files_with(""));
    return fold_own_journals(copy, rulesets, settings);
  }
  std::vector<std::string> names;
  for (const store::WorldListing& world : store::tables::list_worlds(copy)) {
    if (world.has_journal) names.push_back(world.name);
  }
  return names;
}

std::string describe_unfolded(std::vector<std::string> worlds) {
  constexpr std::size_t max_named = 10;
  if (worlds.empty()) return "";
  const std::string count = count_with_noun(std::ssize(worlds), "world");
  worlds.resize(std::min(worlds.size(), max_named));
  return fmt::format(
      "\nIt keeps the journals of {} ({}), which this release cannot fold into snapshots. "
      "`warren-server admin held` says what to do.",
      count, fmt::join(worlds, ", "));
}

}  // namespace

std::string back_up(const settings::Settings& settings, const fs::path& file,
                    IfPresent if_present) {
  check_request(settings, file, if_present);
  const std::string own = ops::own_certificate(settings);
  const std::string secret = ops::gateway_secret(settings);
  try {
    const store::AtomicFile temporary(file);
    store::BackupMetadata metadata =
        store::copy_store(*ops::connect_to_store(settings), settings.data, temporary.path());
    metadata.own_certificate = own;
    metadata.gateway_secret = secret;
    store::SqliteDatabase copy(temporary.path());
    if (is_backup_of_another_server(file, copy)) {
      throw UsageError(fmt::format(
          "{} is a backup of another server, and even --force does not replace that. Name a new "
          "file, or delete it first.",
          file.string()));
    }
    const std::vector<std::string> unfolded = fold_journals(copy, settings);
    store::finish_backup(copy, metadata);
    temporary.commit();
    return fmt::format("Backed up {} to {}.{}", store::describe_contents(copy), file.string(),
                       describe_unfolded(unfolded));
  } catch (const store::DatabaseError& error) {
    throw store::DatabaseError(fmt::format("cannot back up {} to {}: {}", ops::store_name(settings),
                                           file.string(), error.what()));
  }
}

}  // namespace warren::maintenance
