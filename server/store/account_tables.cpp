// Accounts, their keys, and bans.
#include "core/text.hpp"
#include "store/tables.hpp"

namespace warren::store::tables {

namespace {

using Blob = Database::Blob;

// The first field of each row is a folded name.
std::vector<Account> accounts_named_in(Database& database, const std::vector<Database::Row>& rows) {
  std::vector<Account> accounts;
  for (const Database::Row& row : rows) {
    if (auto account = load_account(database, row[0].bytes))
      accounts.push_back(std::move(*account));
  }
  return accounts;
}

// Moves all that goes by name rather than by id. The new name keeps what it already has, such as a
// ban, or the tries of a deleted account.
void move_name(Database& database, const std::string& from, const std::string& to) {
  database.execute("UPDATE keys SET account = ?2 WHERE account = ?1", {from, to});
  database.execute("UPDATE contest_tries SET name = ?2 WHERE name = ?1", {from, to});
  database.execute(R"sql(
      INSERT INTO tries SELECT day, ?2, finished FROM tries WHERE account = ?1
      ON CONFLICT DO NOTHING)sql",
                   {from, to});
  database.execute("DELETE FROM tries WHERE account = ?", {from});

  constexpr int address_ban = static_cast<int>(Sanction::Kind::address_ban);
  database.execute(R"sql(
      INSERT INTO sanctions SELECT kind, ?2, reason, expires FROM sanctions
      WHERE target = ?1 AND kind <> ?3
      ON CONFLICT (kind, target) DO UPDATE SET reason = excluded.reason, expires = excluded.expires
      WHERE excluded.expires > sanctions.expires)sql",
                   {from, to, address_ban});
  if (database.execute("DELETE FROM sanctions WHERE target = ? AND kind <> ?", {from, address_ban}))
    database.execute("UPDATE server SET sanction_changes = sanction_changes + 1");

  // A name is in one team of an event at most, and the account's own team comes first.
  database.execute(R"sql(
      DELETE FROM team_members
      WHERE folded_name = ?2 AND event IN (SELECT event FROM team_members WHERE folded_name = ?1))sql",
                   {from, to});
  database.execute(R"sql(
      UPDATE events SET version = version + 1
      WHERE id IN (SELECT event FROM team_members WHERE folded_name = ?))sql",
                   {from});
  database.execute("UPDATE team_members SET folded_name = ?2 WHERE folded_name = ?1", {from, to});
}

}  // namespace

// The column `id` is the folded name, and `uid` the account's id.
std::optional<Account> load_account(Database& database, const std::string& folded_name) {
  const auto rows = database.query(R"sql(
      SELECT uid, name, origin, version, password_hash, code_hash, code_expires, notice, bot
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
                  .notice = row[7].bytes,
                  .is_bot = row[8].number != 0};
  for (const Database::Row& key : database.query(
           "SELECT hash, label, added, last_used FROM keys WHERE account = ? ORDER BY place",
           {folded_name})) {
    account.keys.push_back({key[0].bytes, key[1].bytes, key[2].number, key[3].number});
  }
  return account;
}

std::optional<Account> find_account(Database& database, const std::string& id) {
  const auto rows = database.query("SELECT id FROM accounts WHERE uid = ?", {id});
  return rows.empty() ? std::nullopt : load_account(database, rows[0][0].bytes);
}

std::vector<Account> list_accounts(Database& database, const std::string& after, int limit) {
  return accounts_named_in(
      database,
      database.query("SELECT id FROM accounts WHERE id > ? ORDER BY id LIMIT ?", {after, limit}));
}

std::vector<Account> load_renamed_accounts(Database& database, const std::string& folded_name) {
  return accounts_named_in(database, database.query(R"sql(
      SELECT id FROM former_names JOIN accounts USING (uid) WHERE folded_name = ? ORDER BY id)sql",
                                                    {folded_name}));
}

WriteResult rename_account(Database& database, const std::string& id, const std::string& name,
                           const AudienceEdit& edit) {
  lock_results(database);
  const auto rows = database.query("SELECT id FROM accounts WHERE uid = ?", {id});
  if (rows.empty()) return WriteResult::stale;
  const std::string& from = rows[0][0].bytes;
  const std::string to = fold_name(name);
  if (to != from && load_account(database, to)) return WriteResult::stale;

  database.execute("UPDATE accounts SET id = ?, name = ?, version = version + 1 WHERE uid = ?",
                   {to, name, id});
  if (to != from) {
    move_name(database, from, to);
    edit_audiences_with(database, from, edit);
    database.execute("INSERT INTO former_names VALUES (?, ?) ON CONFLICT DO NOTHING", {from, id});
    database.execute("DELETE FROM former_names WHERE folded_name = ? AND uid = ?", {to, id});
  }
  database.execute("UPDATE team_members SET name = ? WHERE folded_name = ?", {name, to});
  database.execute("UPDATE scores SET name = ? WHERE account = ?", {name, id});
  database.execute("UPDATE board_entries SET name = ? WHERE account = ?", {name, id});
  for (const Database::Row& world :
       database.query("UPDATE members SET name = ? WHERE account = ? RETURNING world", {name, id}))
    mark_world_changed(database, world[0].number);
  return WriteResult::done;
}

WriteResult mark_bot(Database& database, const std::string& id, bool is_bot) {
  lock_results(database);
  if (!database.execute("UPDATE accounts SET bot = ?, version = version + 1 WHERE uid = ?",
                        {is_bot, id}))
    return WriteResult::stale;
  if (database.execute("UPDATE scores SET bot = ?1 WHERE account = ?2 AND bot <> ?1", {is_bot, id}))
    recount_results(database, id);
  return WriteResult::done;
}

// The version and the account limit are checked by the writes themselves, so that if two servers
// save at once, one of them gets `stale`.
WriteResult save_account(Database& database, const Account& account, int max_accounts) {
  const std::string folded_name = fold_name(account.name);
  if (!database.execute(account.version == 0 ? R"sql(
              INSERT INTO accounts VALUES (?1, ?2, ?3 + 1, ?4, ?5, ?6, ?7, ?8, ?9, ?10)
              ON CONFLICT DO NOTHING)sql"
                                             : R"sql(
              UPDATE accounts SET name = ?2, version = ?3 + 1, password_hash = ?4, code_hash = ?5,
                code_expires = ?6, origin = ?8, notice = ?9, bot = ?10
              WHERE id = ?1 AND version = ?3 AND uid = ?7)sql",
                        {folded_name, account.name, account.version, account.password_hash,
                         Blob{account.code_hash}, account.code_expires, account.id, account.origin,
                         account.notice, account.is_bot})) {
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
void delete_account(Database& database, const std::string& id, const AudienceEdit& edit) {
  lock_results(database);
  for (const Database::Row& name :
       database.query("DELETE FROM accounts WHERE uid = ? RETURNING id", {id})) {
    database.execute("UPDATE server SET accounts = accounts - 1");
    database.execute("DELETE FROM keys WHERE account = ?", {name[0].bytes});
    edit_audiences_with(database, name[0].bytes, edit);
  }
  database.execute("DELETE FROM former_names WHERE uid = ?", {id});
  database.execute("INSERT INTO deleted_accounts VALUES (?) ON CONFLICT DO NOTHING", {id});
  for (const Database::Row& row :
       database.query("SELECT number FROM recordings WHERE account = ?", {id})) {
    drop_recording(database, row[0].number);
  }
  database.execute("DELETE FROM scores WHERE account = ?", {id});
  forget_results(database, id);
  database.execute("DELETE FROM pairings WHERE partner = ?", {id});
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
