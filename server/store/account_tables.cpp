// Accounts, their keys, and bans.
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

// Each check is part of a write, so that of two servers that save at once, one is stale.
Written save_account(Database& database, const Account& account, int max_accounts) {
  if (!database.change(
          account.version == 0
              ? "INSERT INTO accounts VALUES (?1, ?2, ?3 + 1, ?4, ?5, ?6) ON CONFLICT DO NOTHING"
              : R"sql(
                UPDATE accounts SET name = ?2, version = ?3 + 1, password_hash = ?4, code_hash = ?5,
                  code_expires = ?6
                WHERE id = ?1 AND version = ?3)sql",
          {account.id, account.name, account.version, account.password_hash,
           Blob{account.code_hash}, account.code_expires})) {
    return Written::stale;
  }
  if (account.version == 0 &&
      !database.change("UPDATE server SET accounts = accounts + 1 WHERE accounts < ?",
                       {max_accounts})) {
    database.change("DELETE FROM accounts WHERE id = ?", {account.id});
    return Written::full;
  }
  database.change("DELETE FROM keys WHERE account = ?", {account.id});
  int place = 0;
  for (const AccountKey& key : account.keys) {
    database.change("INSERT INTO keys VALUES (?, ?, ?, ?, ?, ?)",
                    {account.id, ++place, Blob{key.hash}, key.label, key.added, key.last_used});
  }
  return Written::done;
}

// Its tries stay, or deleting it would be a way to a second.
void delete_account(Database& database, const std::string& id) {
  if (database.change("DELETE FROM accounts WHERE id = ?", {id}))
    database.change("UPDATE server SET accounts = accounts - 1");
  database.change("DELETE FROM keys WHERE account = ?", {id});
  for (const Database::Row& row : database.query(
           "SELECT number FROM recordings JOIN scores ON id = recording WHERE account = ?", {id})) {
    drop_recording(database, row[0].number);
  }
  database.change("DELETE FROM scores WHERE account = ?", {id});
}

std::vector<Sanction> impose(Database& database, const std::vector<Sanction>& sanctions,
                             std::int64_t now) {
  for (const auto& [kind, target, reason, expires] : sanctions) {
    database.change(R"sql(
        INSERT INTO sanctions VALUES (?1, ?2, ?3, ?4)
        ON CONFLICT (kind, target) DO UPDATE SET reason = ?3, expires = ?4)sql",
                    {static_cast<int>(kind), target, reason, expires});
    database.change("DELETE FROM sanctions WHERE expires <= ?", {now});
  }
  std::vector<Sanction> in_force;
  for (const Database::Row& row :
       database.query("SELECT * FROM sanctions WHERE expires > ? ORDER BY kind, target", {now})) {
    in_force.push_back(
        {static_cast<Sanction::Kind>(row[0].number), row[1].bytes, row[2].bytes, row[3].number});
  }
  return in_force;
}

}  // namespace warren::tables
