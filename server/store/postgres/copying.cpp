#include "store/postgres/copying.hpp"

#include <fmt/ranges.h>

#include "store/postgres/postgres_schema.hpp"
#include "store/tables.hpp"

namespace warren::store::postgres {
namespace {

struct Table {
  std::string name_in_file;
  std::string shared_name;
  std::vector<std::string> columns;
  std::vector<std::string> types;
};

// Lists the tables to copy. SQLite's shared `journal` table is left out: its rows are copied by way
// of `leftovers`, which corresponds to PostgreSQL's `journal`.
std::vector<Table> tables_in(Database& file) {
  std::vector<Table> found;
  for (const Database::Row& row :
       file.query("SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> 'journal'")) {
    const std::string& name = row[0].bytes;
    Table& table = found.emplace_back(Table{name, name == "leftovers" ? "journal" : name});
    for (const Database::Row& column : file.query(
             "SELECT name, type FROM pragma_table_info(?) WHERE name <> 'journal_from'", {name})) {
      table.columns.push_back(column[0].bytes);
      table.types.push_back(column[1].bytes);
    }
  }
  return found;
}

Database::Value value_of(const Database::Field& field, const std::string& type) {
  if (type == "INTEGER") return field.number;
  if (type == "BLOB") return Database::Blob{field.bytes};
  return field.bytes;
}

void copy_rows(const Table& table, Database& from, Database& to) {
  const auto name_in = [&](const Database& database) -> const std::string& {
    return database.is_shared() ? table.shared_name : table.name_in_file;
  };
  const std::string columns = fmt::format("\"{}\"", fmt::join(table.columns, "\", \""));
  const std::string insert =
      fmt::format("INSERT INTO \"{}\" ({}) VALUES ({})", name_in(to), columns,
                  fmt::join(std::vector(table.columns.size(), '?'), ", "));
  const bool has_order = table.shared_name == "scores" || table.shared_name == "chronicle" ||
                         table.shared_name == "queued_games";
  to.run_script(fmt::format("DELETE FROM \"{}\"", name_in(to)));
  from.run(fmt::format("SELECT {} FROM \"{}\"{}", columns, name_in(from),
                       has_order ? " ORDER BY rowid" : ""),
           {}, [&](const Database::Row& row) {
             std::vector<Database::Value> values(row.size());
             for (std::size_t i = 0; i < row.size(); ++i)
               values[i] = value_of(row[i], table.types[i]);
             to.run(insert, values, {});
           });
}

}  // namespace

void copy_tables(Database& store, Database& file, const std::set<std::string>& names) {
  for (const Table& table : tables_in(file)) {
    if (names.contains(table.name_in_file)) copy_rows(table, store, file);
  }
}

std::string copy_out(Database& shared, Database& file) {
  std::string certificate;
  shared.transact([&] {
    shared.run_script("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ");
    const SchemaVersions stored = versions_of(shared);
    if (stored.schema == 0) throw DatabaseError("it holds no data of Warren's");
    stored.expect_no_later_than({std::ssize(migrations()), stored.rules});
    store::migrate(file, stored.rules, migrations().first(stored.schema));
    file.transact([&] {
      for (const Table& table : tables_in(file)) copy_rows(table, shared, file);
    });
    certificate = shared.query("SELECT certificate FROM server").at(0).at(0).bytes;
  });
  return certificate;
}

void copy_in(Database& file, Database& shared, const std::string& certificate) {
  file.transact([&] { tables::move_shared_journal_rows(file); });
  shared.transact([&] {
    lock_schema(shared);
    if (has_running_server(shared)) throw DatabaseError("a server has started on the database");
    if (versions_of(shared).schema > 0) shared.run_script("DROP SCHEMA warren CASCADE");
    postgres::migrate(shared, 0);
    for (const Table& table : tables_in(file)) copy_rows(table, file, shared);
    shared.execute("UPDATE server SET schema_version = ?, certificate = ?",
                   {std::ssize(migrations()), certificate});
    // A world with a journal gets an owner that does not exist, so that a server adopts it at once.
    // Tokens jump past any that were issued after the backup, which a frozen server may still hold.
    shared.run_script(R"sql(
        UPDATE worlds SET token = token + extract(epoch FROM clock_timestamp()) * 1000;
        SELECT setval('recordings_number_seq', max(number)) FROM recordings;
        UPDATE worlds SET owner = -1 WHERE id IN (SELECT world FROM journal);
        INSERT INTO changes SELECT id, name FROM worlds)sql");
  });
}

}  // namespace warren::store::postgres
