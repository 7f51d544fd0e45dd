// Accounts, their keys, and bans.
#include "store/tables.hpp"

namespace warren::store::tables {

using Blob = Database::Blob;

// The column `id` is the folded name, and `uid` the account's id.
std::optional<Account> load_account(Database& database, const std::string& folded_name) {
  const auto rows = database.query(R"sql(
      SELECT uid, name, origin, version, password_hash, code_hash, code_expires, notice
      FROM accounts WHERE id = ?)sql",
                                   {folded_name});
  if (rows.empty()) return std::nullopt;
  const Database::Row& row = rows.front();
  Account account{.id = row[0].bytes,
                  .name = row[1].bytes,
                  .origin = row[2].bytes,
                  .version = row[3].number,
                  .password_hash = row[4].bytes,
                  .code_hash = row[5].bytes,
                  .code_expires = row[6].number,
                  .notice = row[7].bytes};
  for (const Database::Row& key : database.query(
           "SELECT hash, label, added, last_used FROM keys WHERE account = ? ORDER BY place",
           {folded_name})) {
    account.keys.push_back({key[0].bytes, key[1].bytes, key[2].number, key[3].number});
  }
  return account;
}

// The version and the account limit are checked by the writes themselves, so that if two servers
// save at once, one of them gets `stale`.
WriteResult save_account(Database& database, const Account& account, int max_accounts) {
  const std::string folded_name = folded_name_in(account.id);
  if (!database.execute(account.version == 0 ? R"sql(
              INSERT INTO accounts VALUES (?1, ?2, ?3 + 1, ?4, ?5, ?6, ?7, ?8, ?9)
              ON CONFLICT DO NOTHING)sql"
                                             : R"sql(
              UPDATE accounts SET name = ?2, version = ?3 + 1, password_hash = ?4, code_hash = ?5,
                code_expires = ?6, origin = ?8, notice = ?9
              WHERE id = ?1 AND version = ?3 AND uid = ?7)sql",
                        {folded_name, account.name, account.version, account.password_hash,
                         Blob{account.code_hash}, account.code_expires, account.id, account.origin,
                         account.notice})) {
    return WriteResult::stale;
  }
  if (account.version == 0 &&
      !database.execute("UPDATE server SET accounts = accounts + 1 WHERE accounts < ?",
                        {max_accounts})) {
    database.execute("DELETE FROM accounts WHERE id = ?", {folded_name});
    return WriteResult::full;
  }
  database.execute("DELETE FROM keys WHERE account = ?", {folded_name});
  int position = 0;
  for (const AccountKey& key : account.keys) {
    database.execute(
        "INSERT INTO keys VALUES (?, ?, ?, ?, ?, ?)",
        {folded_name, ++position, Blob{key.hash}, key.label, key.added, key.last_used});
  }
  return WriteResult::done;
}

// The id is added to `deleted_accounts`, so that restoring a backup does not bring the account
// back.
void delete_account(Database& database, const std::string& id) {
  const std::string folded_name = folded_name_in(id);
  if (database.execute("DELETE FROM accounts WHERE id = ? AND uid = ?", {folded_name, id})) {
    database.execute("UPDATE server SET accounts = accounts - 1");
    database.execute("DELETE FROM keys WHERE account = ?", {folded_name});
  }
  database.execute("INSERT INTO deleted_accounts VALUES (?) ON CONFLICT DO NOTHING", {id});
  for (const Database::Row& row :
       database.query("SELECT number FROM recordings WHERE account = ?", {id})) {
    drop_recording(database, row[0].number);
  }
  database.execute("DELETE FROM scores WHERE account = ?", {id});
}

bool is_deleted_account(Database& database, const std::string& id) {
  return database.query_number("SELECT count(*) FROM deleted_accounts WHERE uid = ?", {id}) > 0;
}

std::vector<Sanction> save_sanctions(Database& database, const std::vector<Sanction>& sanctions,
                                     std::int64_t now) {
  for (const auto& [kind, target, reason, expires] : sanctions) {
    database.execute(R"sql(
        INSERT INTO sanctions VALUES (?1, ?2, ?3, ?4)
        ON CONFLICT (kind, target) DO UPDATE SET reason = ?3, expires = ?4)sql",
                     {static_cast<int>(kind), target, reason, expires});
    database.execute("DELETE FROM sanctions WHERE expires <= ?", {now});
    database.execute("UPDATE server SET sanction_changes = sanction_changes + 1");
  }
  std::vector<Sanction> in_force;
  for (const Database::Row& row :
       database.query("SELECT * FROM sanctions WHERE expires > ? ORDER BY kind, target", {now})) {
    in_force.push_back(
        {static_cast<Sanction::Kind>(row[0].number), row[1].bytes, row[2].bytes, row[3].number});
  }
  return in_force;
}

}  // namespace warren::store::tables
