// How a backup takes the place of a store.
#include <set>
#include <utility>

#include <fmt/format.h>

#include "core/errors.hpp"
#include "maintenance/backup.hpp"
#include "maintenance/backup_damage.hpp"
#include "ops/server_storage.hpp"
#include "save/journal.hpp"
#include "save/snapshot.hpp"
#include "service/seats/seat.hpp"
#include "store/account_merging.hpp"
#include "store/atomic_file.hpp"
#include "store/postgres/copying.hpp"
#include "store/postgres/postgres_schema.hpp"
#include "store/tables.hpp"

namespace warren::maintenance {
namespace {

namespace fs = std::filesystem;

// Nothing if there is no store, or it cannot be read, or it is another server's.
std::optional<store::SqliteDatabase> present_accounts(const settings::Settings& settings,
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

// The world itself is not opened, so this works whatever rules and content it needs.
void amend_world(store::Database& backup, const store::WorldListing& world,
                 const std::string& notice, const std::set<std::string>& deleted) {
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
    backup.execute(
        "UPDATE snapshots SET bytes = ? WHERE world = ? AND number = ?",
        {store::Database::Blob{save::serialize_with_checksum(*checkpoint)}, id, row[0].number});
  }
}

// Warren 0.1.0 backed up the host's own certificate in place of the one that is now the server's
// identity. Players' keys are filed under that identity, so it must stay.
void keep_identity(store::BackupMetadata& label, const settings::Settings& settings) {
  const std::string identity = settings.store.empty()
                                   ? read_file(store::certificate_in(settings.data)).value_or("")
                                   : ops::connect_to_store(settings)
                                         ->query("SELECT certificate FROM server")
                                         .at(0)
                                         .at(0)
                                         .bytes;
  if (!identity.empty() && identity != label.certificate)
    label.own_certificate = std::exchange(label.certificate, identity);
}

// It returns a line for the host on what became of names and bans.
std::string amend(store::Database& backup, store::BackupMetadata& label,
                  const settings::Settings& settings) {
  std::optional<store::SqliteDatabase> present = present_accounts(settings, backup);
  if (present && label.made == 0) keep_identity(label, settings);
  const std::string notice = fmt::format(
      "The host has restored this server from a backup{}. Any play since then is undone.",
      label.made == 0 ? "" : " of " + date_text(label.made));
  backup.transact([&] {
    // A player's code may have been used since. The host's code is all that claims a name with no
    // key.
    backup.execute("UPDATE accounts SET code_hash = x'' WHERE id IN (SELECT account FROM keys)");
    const std::set<std::string> deleted =
        present ? store::merge_accounts(*present, backup) : std::set<std::string>();
    for (const store::WorldListing& world : store::tables::list_worlds(backup))
      amend_world(backup, world, notice, deleted);
    // For those whose hero came after the backup, and so has no seat to be told at.
    backup.execute("UPDATE accounts SET notice = ? WHERE id IN (SELECT account FROM keys)",
                   {notice});
  });
  return present ? "Names, keys, passwords and bans stay as they were just before this restore."
                 : "Names, keys, passwords and bans are the backup's, since no later store of this "
                   "server could be read. Repeat any ban, reset or deletion that came after it.";
}

// All are linked before any is removed, so that a database and its log are never only apart.
std::optional<fs::path> set_aside(const fs::path& folder) {
  const std::string database = store::database_in(folder);
  std::vector<fs::path> files{database, database + "-wal", database + "-shm",
                              store::certificate_in(folder)};
  std::erase_if(files, [](const fs::path& file) { return !fs::exists(file); });
  if (files.empty()) return std::nullopt;

  fs::path aside = store::next_numbered(folder, "before-restore", "");
  make_private_folder(aside);
  for (const fs::path& file : files) fs::create_hard_link(file, aside / file.filename());
  sync_to_disk(aside);
  for (const fs::path& file : files) {
    if (file != store::certificate_in(folder)) fs::remove(file);
  }
  return aside;
}

// It returns where what was there has gone, if there was anything.
std::optional<fs::path> restore_shared(store::Database& backup, const std::string& certificate,
                                       const settings::Settings& settings) {
  store::PostgresDatabase shared(settings.store);
  if (store::postgres::has_running_server(shared))
    throw store::DatabaseError(
        "a running warren-server is using that database. Stop them all first");
  std::optional<fs::path> aside;
  if (store::postgres::versions_of(shared).schema > 0) {
    aside = store::next_numbered(settings.data, "before-restore", ".db");
    store::write_exact_backup(shared, settings.data, *aside);
  }
  store::postgres::copy_in(backup, shared, certificate);
  return aside;
}

// The files that settings name belong to the host, and may be root's. So where the server does not
// have what the backup has, that goes to a file in the data folder. It returns a line that says so.
std::string offer_file(const std::string& text, std::string (*in_use)(const settings::Settings&),
                       const settings::Settings& settings, const char* name,
                       std::string_view advice) {
  bool is_in_use = text.empty();
  try {
    is_in_use = is_in_use || in_use(settings) == text;
  } catch (const std::exception&) {
    is_in_use = text.empty();  // Its file is missing or broken.
  }
  if (is_in_use) return "";
  const fs::path file = fs::absolute(settings.data) / name;
  write_private_file(file, text, IfPresent::replace);
  return '\n' + fmt::format(fmt::runtime(advice), file.string());
}

std::string offer_files(const store::BackupMetadata& label, const settings::Settings& settings) {
  return offer_file(label.gateway_secret, ops::gateway_secret, settings, "restored-gateway.secret",
                    "Visitors by ssh need the backup's gateway secret to have their names again. "
                    "After `warren-setup ssh`, run: sudo cp {} /etc/warren/gateway.secret") +
         offer_file(label.own_certificate, ops::own_certificate, settings,
                    "restored-certificate.pem",
                    "The backup has a certificate of your own that the settings do not name. To "
                    "use it, set `certificate` to {}");
}

}  // namespace

std::string restore(const fs::path& file, const settings::Settings& settings,
                    IfDamaged if_damaged) {
  if (!fs::is_regular_file(file))
    throw UsageError(fmt::format("there is no file {}", file.string()));
  const store::DataFolder held(settings.data);
  const store::AtomicFile draft(store::database_in(held.path()));
  fs::copy_file(file, draft.path(), fs::copy_options::overwrite_existing);
  fs::permissions(draft.path(), fs::perms::owner_read | fs::perms::owner_write);

  store::BackupMetadata label;
  std::string report;
  std::optional<fs::path> aside;
  try {
    store::SqliteDatabase backup(draft.path());
    const store::OpenedBackup unsealed = store::open_backup(backup, save::rules_version);
    label = unsealed.metadata;
    store::migrate(backup, save::rules_version);
    const std::optional<std::string> damage = find_damage(backup, unsealed);
    if (damage && if_damaged == IfDamaged::refuse) {
      throw store::DatabaseError(fmt::format(
          "it is damaged: {}. Use another backup or, if there is none, --force", *damage));
    }
    const std::string names = amend(backup, label, settings);
    report = fmt::format("Restored {} into {}. Players will be told.\n{}",
                         store::describe_contents(backup), ops::store_name(settings), names);
    if (!settings.store.empty()) aside = restore_shared(backup, label.certificate, settings);
  } catch (const store::DatabaseError& error) {
    throw store::DatabaseError(
        fmt::format("cannot restore {}, so nothing was changed: {}", file.string(), error.what()));
  }

  if (settings.store.empty()) {
    aside = set_aside(held.path());
    if (!label.certificate.empty())
      write_private_file(store::certificate_in(held.path()), label.certificate, IfPresent::replace);
    draft.commit();
  }
  store::mark_folder_used(held.path());
  if (aside) report += fmt::format("\nWhat was there is now in {}.", aside->string());
  return report + offer_files(label, settings);
}

}  // namespace warren::maintenance
