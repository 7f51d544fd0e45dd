#include "store/account_merging.hpp"

#include <climits>
#include <utility>

#include "store/postgres/copying.hpp"
#include "store/postgres/postgres_schema.hpp"
#include "store/tables.hpp"

namespace warren::store {
namespace {

void replace_account(Database& database, Account account) {
  const std::string folded_name = folded_name_in(account.id);
  const std::int64_t version = std::exchange(account.version, 0);
  database.execute("DELETE FROM accounts WHERE id = ?", {folded_name});
  static_cast<void>(tables::save_account(database, account, INT_MAX));
  database.execute("UPDATE accounts SET version = ? WHERE id = ?", {version, folded_name});
}

// The side that has counted more changes to its sanctions wins. On a tie the sanctions of both are
// kept, which covers data from Warren 0.1.0, since that did not count changes.
void merge_sanctions(Database& current, Database& backup) {
  constexpr std::string_view count_changes = "SELECT sanction_changes FROM server";
  const std::int64_t changes = current.query_number(count_changes);
  if (changes < backup.query_number(count_changes)) return;
  if (changes > backup.query_number(count_changes)) backup.execute("DELETE FROM sanctions");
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
  postgres::copy_tables(store, copy,
                        {"server", "accounts", "keys", "deleted_accounts", "sanctions"});
  migrate(copy, rules);
  return copy;
}

// The current store is not always the newer one: it may itself come from an older backup. So an
// account is deleted only on evidence of its deletion, and of two versions the higher wins.
std::set<std::string> merge_accounts(Database& current, Database& backup) {
  std::set<std::string> deleted;
  for (const Database::Row& row : current.query("SELECT uid FROM deleted_accounts"))
    deleted.insert(row[0].bytes);

  for (const Database::Row& row : current.query("SELECT id FROM accounts")) {
    const Account account = tables::load_account(current, row[0].bytes).value();
    if (tables::is_deleted_account(backup, account.id)) continue;
    const std::optional<Account> old = tables::load_account(backup, row[0].bytes);
    if (old && old->id == account.id && old->version > account.version) continue;
    if (old && old->id != account.id) deleted.insert(old->id);  // Its name now has a new owner.
    replace_account(backup, account);
  }
  for (const std::string& id : deleted) tables::delete_account(backup, id);
  backup.execute("UPDATE server SET accounts = (SELECT count(*) FROM accounts)");
  merge_sanctions(current, backup);
  return deleted;
}

}  // namespace warren::store
