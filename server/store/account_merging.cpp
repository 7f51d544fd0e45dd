#include "store/account_merging.hpp"

#include <climits>
#include <utility>

#include "core/text.hpp"
#include "store/postgres/copying.hpp"
#include "store/postgres/postgres_schema.hpp"
#include "store/tables.hpp"

namespace warren::store {
namespace {

void replace_account(Database& database, Account account) {
  const std::string folded_name = fold_name(account.name);
  const std::int64_t version = std::exchange(account.version, 0);
  database.execute("DELETE FROM accounts WHERE id = ?", {folded_name});
  static_cast<void>(tables::save_account(database, account, INT_MAX));
  database.execute("UPDATE accounts SET version = ? WHERE id = ?", {version, folded_name});
}

// Returns the accounts of `current` that `backup` lacks, or has in no later version.
std::vector<Account> newer_accounts(Database& current, Database& backup) {
  std::vector<Account> accounts = tables::list_accounts(current, "", INT_MAX);
  std::erase_if(accounts, [&](const Account& account) {
    const std::optional<Account> old = tables::find_account(backup, account.id);
    return tables::is_deleted_account(backup, account.id) ||
           (old && old->version > account.version);
  });
  return accounts;
}

void repeat_renaming(Database& backup, const Account& old, const std::string& name,
                     MergedAccounts& merged) {
  if (tables::rename_account(backup, old.id, name) == WriteResult::done)
    merged.name_changes.push_back({old.name, name});
}

void repeat_deletion(Database& backup, const std::string& id, MergedAccounts& merged) {
  if (const std::optional<Account> old = tables::find_account(backup, id))
    merged.name_changes.push_back({old->name});
  merged.deleted.insert(id);
  tables::delete_account(backup, id);
}

// Two accounts may have swapped names, so each renamed one first gets a name that no player can
// have.
void vacate_old_names(Database& backup, const std::vector<Account>& accounts,
                      MergedAccounts& merged) {
  for (const Account& account : accounts) {
    const std::optional<Account> old = tables::find_account(backup, account.id);
    if (old && old->name != account.name) repeat_renaming(backup, *old, '#' + account.id, merged);
  }
}

// Repeats in `backup` what the host has done to an account since: renaming and marking it.
void update_account(Database& backup, const Account& account, MergedAccounts& merged) {
  if (const std::optional<Account> old = tables::find_account(backup, account.id)) {
    if (old->name != account.name) repeat_renaming(backup, *old, account.name, merged);
    if (old->is_bot != account.is_bot)
      static_cast<void>(tables::mark_bot(backup, account.id, account.is_bot));
  }
  replace_account(backup, account);
}

void merge_former_names(Database& current, Database& backup) {
  backup.execute("DELETE FROM former_names WHERE folded_name LIKE '#%'");
  for (const Database::Row& row : current.query("SELECT folded_name, uid FROM former_names")) {
    backup.execute("INSERT OR IGNORE INTO former_names SELECT ?, uid FROM accounts WHERE uid = ?",
                   {row[0].bytes, row[1].bytes});
  }
}

std::int64_t count_sanction_changes(Database& database) {
  return database.query_number("SELECT sanction_changes FROM server");
}

// The side that has counted more changes to its sanctions wins. On a tie the sanctions of both are
// kept, which covers data from Warren 0.1.0, since that did not count changes.
void merge_sanctions(Database& current, Database& backup, std::int64_t changes_in_backup) {
  const std::int64_t changes = count_sanction_changes(current);
  if (changes < changes_in_backup) return;
  if (changes > changes_in_backup) backup.execute("DELETE FROM sanctions");
  for (const Database::Row& row : current.query("SELECT * FROM sanctions")) {
    backup.execute("INSERT OR REPLACE INTO sanctions VALUES (?, ?, ?, ?)",
                   {row[0].number, row[1].bytes, row[2].bytes, row[3].number});
  }
  backup.execute("UPDATE server SET sanction_changes = ?", {changes});
}

}  // namespace

SqliteDatabase read_accounts(Database& store, std::int64_t rules) {
  const SchemaVersions versions =
      store.is_shared() ? postgres::versions_of(store) : check_schema(store, rules);
  versions.expect_no_later_than({std::ssize(migrations()), rules});
  if (versions.schema == 0) throw DatabaseError("it is empty");
  SqliteDatabase copy(":memory:");
  migrate(copy, versions.rules, migrations().first(versions.schema));
  postgres::copy_tables(
      store, copy, {"server", "accounts", "keys", "former_names", "deleted_accounts", "sanctions"});
  migrate(copy, rules);
  return copy;
}

// The current store is not always the newer one: it may itself come from an older backup. So an
// account is deleted only on evidence of its deletion, and of two versions the higher wins.
MergedAccounts merge_accounts(Database& current, Database& backup) {
  MergedAccounts merged;
  for (const Database::Row& row : current.query("SELECT uid FROM deleted_accounts"))
    repeat_deletion(backup, row[0].bytes, merged);

  const std::int64_t sanction_changes = count_sanction_changes(backup);  // A renaming raises it.
  const std::vector<Account> accounts = newer_accounts(current, backup);
  vacate_old_names(backup, accounts, merged);
  for (const Account& account : accounts) {
    const std::optional<Account> old = tables::load_account(backup, fold_name(account.name));
    // An account whose name has a new owner must have been deleted.
    if (old && old->id != account.id) repeat_deletion(backup, old->id, merged);
    update_account(backup, account, merged);
  }
  merge_former_names(current, backup);
  backup.execute("UPDATE server SET accounts = (SELECT count(*) FROM accounts)");
  merge_sanctions(current, backup, sanction_changes);
  return merged;
}

}  // namespace warren::store
