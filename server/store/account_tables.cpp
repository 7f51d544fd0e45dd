// Accounts and their keys.
#include "store/tables.hpp"

namespace warren::tables {

using Blob = Database::Blob;

std::optional<Account> load_account(Database& database, const std::string& id) {
  const auto rows = database.query(
      "SELECT name, version, password_hash, code_hash, code_expires FROM accounts WHERE id = ?",
      {id});
  if (rows.empty()) return std::nullopt;
  const Database::Row& row = rows.front();
  Account account{.id = id,
                  .name = row[0].bytes,
                  .version = row[1].number,
                  .password_hash = row[2].bytes,
                  .code_hash = row[3].bytes,
                  .code_expires = row[4].number};
  for (const Database::Row& key : database.query(
           "SELECT hash, label, added, last_used FROM keys WHERE account = ? ORDER BY place",
           {id})) {
    account.keys.push_back({key[0].bytes, key[1].bytes, key[2].number, key[3].number});
  }
  return account;
}

Written save_account(Database& database, const Account& account, int max_accounts) {
  if (database.number("SELECT version FROM accounts WHERE id = ?", {account.id}) !=
      account.version) {
    return Written::stale;
  }
  if (account.version == 0 &&
      !database.change("UPDATE server SET accounts = accounts + 1 WHERE accounts < ?",
                       {max_accounts})) {
    return Written::full;
  }
  database.change("REPLACE INTO accounts VALUES (?, ?, ?, ?, ?, ?)",
                  {account.id, account.name, account.version + 1, account.password_hash,
                   Blob{account.code_hash}, account.code_expires});
  database.change("DELETE FROM keys WHERE account = ?", {account.id});
  int place = 0;
  for (const AccountKey& key : account.keys) {
    database.change("INSERT INTO keys VALUES (?, ?, ?, ?, ?, ?)",
                    {account.id, ++place, Blob{key.hash}, key.label, key.added, key.last_used});
  }
  return Written::done;
}

}  // namespace warren::tables
