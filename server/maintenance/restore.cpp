// Restores a backup in place of a server's store.
#include <set>
#include <utility>

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/text.hpp"
#include "maintenance/backup.hpp"
#include "maintenance/backup_damage.hpp"
#include "ops/server_storage.hpp"
#include "save/journal.hpp"
#include "save/snapshot.hpp"
#include "service/base/watch_permission.hpp"
#include "service/seats/seat.hpp"
#include "store/account_merging.hpp"
#include "store/atomic_file.hpp"
#include "store/postgres/copying.hpp"
#include "store/postgres/postgres_schema.hpp"
#include "store/tables.hpp"

namespace warren::maintenance {
namespace {

namespace fs = std::filesystem;

// Reads the accounts of the store that is about to be replaced. Returns nothing if there is no
// store, or it cannot be read, or it belongs to a different server from the backup.
std::optional<store::SqliteDatabase> current_accounts(const settings::Settings& settings,
                                                      store::Database& backup) {
  try {
    store::SqliteDatabase accounts =
        store::read_accounts(*ops::connect_to_store(settings), save::rules_version);
    if (store::are_from_same_server(accounts, backup)) return accounts;
    return std::nullopt;
  } catch (const store::DatabaseError&) {
    return std::nullopt;
  }
}

// Players invite, bar and mute watchers by name. A deleted name stays barred and muted.
void follow_name_change(v1::Wishes& wishes, const store::NameChange& change) {
  service::follow_in_list(*wishes.mutable_guests(), change.old_name, change.name);
  if (change.name.empty()) return;
  service::follow_in_list(*wishes.mutable_barred(), change.old_name, change.name);
  service::follow_in_list(*wishes.mutable_muted(), change.old_name, change.name);
}

void follow_name_change_in_audiences(store::Database& backup, const store::NameChange& change) {
  store::tables::edit_audiences_with(
      backup, fold_name(change.old_name), [&](const std::string& bytes) {
        return service::audience_after(bytes, {.old_name = change.old_name, .name = change.name});
      });
}

// Adds the notice to each seat of a world in the backup, and removes deleted accounts from the
// world. The world is not opened, so this works whatever rules and content it needs.
void prepare_world(store::Database& backup, const store::WorldListing& world,
                   const std::string& notice, const store::MergedAccounts& merged) {
  const std::set<std::string>& deleted = merged.deleted;
  const auto id = static_cast<std::int64_t>(world.id);
  const auto is_deleted = [&](const store::PartyMember& member) {
    return deleted.contains(member.account);
  };
  if (!world.members.empty() && std::ranges::all_of(world.members, is_deleted))
    return store::tables::delete_world(backup, world.id);
  for (const store::PartyMember& member : world.members) {
    if (is_deleted(member))
      backup.execute("DELETE FROM members WHERE world = ? AND account = ?", {id, member.account});
  }
  for (const store::Database::Row& row :
       backup.query("SELECT number, bytes FROM snapshots WHERE world = ?", {id})) {
    std::optional<v1::Checkpoint> checkpoint = save::parse_checkpoint(row[1].bytes);
    if (!checkpoint) continue;
    for (v1::Checkpoint::Seat& seat : *checkpoint->mutable_seats()) {
      service::add_notice(*seat.mutable_notice(), notice);
      if (deleted.contains(seat.account())) seat.set_is_deleted(true);
    }
    for (v1::WorldOptions::Wisher& wisher : *checkpoint->mutable_customs()->mutable_wishers()) {
      for (const store::NameChange& change : merged.name_changes)
        follow_name_change(*wisher.mutable_wishes(), change);
    }
    backup.execute(
        "UPDATE snapshots SET bytes = ? WHERE world = ? AND number = ?",
        {store::Database::Blob{save::serialize_with_checksum(*checkpoint)}, id, row[0].number});
  }
}

// A backup by Warren 0.1.0 holds the host's own certificate, if they set one, instead of the
// server's identity. Players' keys are filed under that identity, so the current one must be kept.
void keep_identity(store::BackupMetadata& metadata, const settings::Settings& settings) {
  const std::string identity = settings.store.empty()
                                   ? read_file(store::certificate_in(settings.data)).value_or("")
                                   : ops::connect_to_store(settings)
                                         ->query("SELECT certificate FROM server")
                                         .at(0)
                                         .at(0)
                                         .bytes;
  if (!identity.empty() && identity != metadata.certificate)
    metadata.own_certificate = std::exchange(metadata.certificate, identity);
}

// Merges the current accounts and bans into the backup, and leaves players a notice of the restore.
// Returns a line that tells the host what became of names and bans.
std::string prepare_backup(store::Database& backup, store::BackupMetadata& metadata,
                           const settings::Settings& settings) {
  std::optional<store::SqliteDatabase> current = current_accounts(settings, backup);
  if (current && metadata.made == 0) keep_identity(metadata, settings);
  const std::string notice = fmt::format(
      "The host has restored this server from a backup{}. Any play since then is undone.",
      metadata.made == 0 ? "" : " of " + date_text(metadata.made));
  backup.transact([&] {
    // Cancel players' sign-in codes, which may have been used since the backup. An account with no
    // key keeps its code: the host issued that, and it is the only way to claim the name.
    backup.execute("UPDATE accounts SET code_hash = x'' WHERE id IN (SELECT account FROM keys)");
    const store::MergedAccounts merged =
        current ? store::merge_accounts(*current, backup) : store::MergedAccounts();
    for (const store::NameChange& change : merged.name_changes)
      follow_name_change_in_audiences(backup, change);
    for (const store::WorldListing& world : store::tables::list_worlds(backup))
      prepare_world(backup, world, notice, merged);
    // This reaches players whose hero was made after the backup, and who so have no seat in it.
    backup.execute("UPDATE accounts SET notice = ? WHERE id IN (SELECT account FROM keys)",
                   {notice});
  });
  return current ? "Names, keys, passwords and bans stay as they were just before this restore."
                 : "Names, keys, passwords and bans are the backup's, since no later store of this "
                   "server could be read. Repeat any ban, reset or deletion that came after it.";
}

// Moves the SQLite store into a new subfolder, and returns that folder if there was anything to
// move. All files are linked there before any is removed, so that at every moment one folder has
// the database together with its write-ahead log.
std::optional<fs::path> move_store_aside(const fs::path& folder) {
  const std::string database = store::database_in(folder);
  std::vector<fs::path> files{database, database + "-wal", database + "-shm",
                              store::certificate_in(folder)};
  std::erase_if(files, [](const fs::path& file) { return !fs::exists(file); });
  if (files.empty()) return std::nullopt;

  fs::path old_data = store::next_numbered(folder, "before-restore", "");
  make_private_folder(old_data);
  for (const fs::path& file : files) fs::create_hard_link(file, old_data / file.filename());
  sync_to_disk(old_data);
  for (const fs::path& file : files) {
    if (file != store::certificate_in(folder)) fs::remove(file);
  }
  return old_data;
}

// Restores into PostgreSQL. Returns the path of a backup of the old data, if there was any.
std::optional<fs::path> restore_shared(store::Database& backup, const std::string& certificate,
                                       const settings::Settings& settings) {
  store::PostgresDatabase shared(settings.store);
  if (store::postgres::has_running_server(shared))
    throw store::DatabaseError(
        "a running warren-server is using that database. Stop them all first");
  std::optional<fs::path> old_data;
  if (store::postgres::versions_of(shared).schema > 0) {
    old_data = store::next_numbered(settings.data, "before-restore", ".db");
    store::write_exact_backup(shared, settings.data, *old_data);
  }
  store::postgres::copy_in(backup, shared, certificate);
  return old_data;
}

// Writes a secret from the backup to a file in the data folder, unless the server already uses it.
// The file that the settings name is not overwritten, since it is the host's and may belong to
// root. Returns a line of advice for the host, or an empty string if nothing was written.
std::string write_if_not_in_use(const std::string& text,
                                std::string (*in_use)(const settings::Settings&),
                                const settings::Settings& settings, const char* name,
                                std::string_view advice) {
  bool is_in_use = text.empty();
  try {
    is_in_use = is_in_use || in_use(settings) == text;
  } catch (const std::exception&) {
    is_in_use = text.empty();  // The file that the settings name is missing or broken.
  }
  if (is_in_use) return "";
  const fs::path file = fs::absolute(settings.data) / name;
  write_private_file(file, text, IfPresent::replace);
  return '\n' + fmt::format(fmt::runtime(advice), file.string());
}

std::string write_restored_secrets(const store::BackupMetadata& metadata,
                                   const settings::Settings& settings) {
  return write_if_not_in_use(
             metadata.gateway_secret, ops::gateway_secret, settings, "restored-gateway.secret",
             "Visitors by ssh need the backup's gateway secret to have their names again. "
             "After `warren-setup ssh`, run: sudo cp {} /etc/warren/gateway.secret") +
         write_if_not_in_use(
             metadata.own_certificate, ops::own_certificate, settings, "restored-certificate.pem",
             "The backup has a certificate of your own that the settings do not name. To "
             "use it, set `certificate` to {}");
}

}  // namespace

std::string restore(const fs::path& file, const settings::Settings& settings,
                    IfDamaged if_damaged) {
  if (!fs::is_regular_file(file))
    throw UsageError(fmt::format("there is no file {}", file.string()));
  const store::LockedDataFolder data_folder(settings.data);
  const store::AtomicFile temporary(store::database_in(data_folder.path()));
  fs::copy_file(file, temporary.path(), fs::copy_options::overwrite_existing);
  fs::permissions(temporary.path(), fs::perms::owner_read | fs::perms::owner_write);

  store::BackupMetadata metadata;
  std::string report;
  std::optional<fs::path> old_data;
  try {
    store::SqliteDatabase backup(temporary.path());
    const store::OpenedBackup opened = store::open_backup(backup, save::rules_version);
    metadata = opened.metadata;
    store::migrate(backup, save::rules_version);
    const std::optional<std::string> damage = find_damage(backup, opened);
    if (damage && if_damaged == IfDamaged::refuse) {
      throw store::DatabaseError(fmt::format(
          "it is damaged: {}. Use another backup or, if there is none, --force", *damage));
    }
    const std::string accounts_line = prepare_backup(backup, metadata, settings);
    report =
        fmt::format("Restored {} into {}. Players will be told.\n{}",
                    store::describe_contents(backup), ops::store_name(settings), accounts_line);
    if (!settings.store.empty()) old_data = restore_shared(backup, metadata.certificate, settings);
  } catch (const store::DatabaseError& error) {
    throw store::DatabaseError(
        fmt::format("cannot restore {}, so nothing was changed: {}", file.string(), error.what()));
  }

  if (settings.store.empty()) {
    old_data = move_store_aside(data_folder.path());
    if (!metadata.certificate.empty())
      write_private_file(store::certificate_in(data_folder.path()), metadata.certificate,
                         IfPresent::replace);
    temporary.commit();
  }
  store::mark_folder_used(data_folder.path());
  if (old_data) report += fmt::format("\nWhat was there is now in {}.", old_data->string());
  return report + write_restored_secrets(metadata, settings);
}

}  // namespace warren::maintenance
