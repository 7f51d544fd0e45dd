#include "store/backup_file.hpp"

#include <array>
#include <bit>

#include <sodium.h>
#include <spdlog/spdlog.h>

#include "core/files.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "core/time.hpp"
#include "store/atomic_file.hpp"
#include "store/data_folder.hpp"
#include "store/postgres/copying.hpp"
#include "store/sqlite/schema.hpp"
#include "store/sqlite/sqlite_database.hpp"

namespace warren::store {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t first_schema_with_checksums = 5;

std::uint64_t checksum_of(const std::string& table, const Database::Row& row) {
  static constexpr std::array<unsigned char, crypto_shorthash_siphash24_KEYBYTES> no_key{};
  std::string text = table;
  for (const Database::Field& field : row)
    text += fmt::format(" {} {} ", field.number, field.bytes.size()) + field.bytes;
  std::array<unsigned char, crypto_shorthash_siphash24_BYTES> hash{};
  crypto_shorthash_siphash24(hash.data(), reinterpret_cast<const unsigned char*>(text.data()),
                             text.size(), no_key.data());
  std::uint64_t number = 0;
  for (const unsigned char byte : hash) number = number << 8 | byte;
  return number;
}

// The sum of a SipHash of each row, so it does not matter in what order SQLite gives them.
std::int64_t checksum_of(Database& backup) {
  std::uint64_t sum = 0;
  const auto add = [&](const std::string& table, const std::string& sql) {
    backup.run(sql, {}, [&](const Database::Row& row) { sum += checksum_of(table, row); });
  };
  add("", "PRAGMA user_version");
  add("", "SELECT name, sql FROM sqlite_schema");
  for (
      const Database::Row& table : backup.query(
          R"sql(SELECT name, replace(name, '"', '""') FROM sqlite_schema WHERE type = 'table')sql")) {
    add(table[0].bytes, fmt::format(R"(SELECT * FROM "{}")", table[1].bytes));
  }
  return std::bit_cast<std::int64_t>(sum);
}

}  // namespace

BackupMetadata copy_store(Database& store, const fs::path& data_folder, const fs::path& file) {
  BackupMetadata metadata{.made = to_unix_seconds(Instant::clock::now())};
  if (store.is_shared()) {
    SqliteDatabase copy(file);
    metadata.certificate = postgres::copy_out(store, copy);
  } else {
    if (store.query_number("SELECT count(*) FROM sqlite_schema") == 0)
      throw DatabaseError("it holds no data of Warren's");
    store.query("VACUUM INTO ?", {file.string()});
    metadata.certificate = read_file(certificate_in(data_folder)).value_or("");
  }
  return metadata;
}

void finish_backup(Database& copy, const BackupMetadata& metadata) {
  copy.run_script(R"sql(
      CREATE TABLE backup (
        certificate TEXT NOT NULL, own_certificate TEXT NOT NULL, gateway_secret TEXT NOT NULL,
        made INTEGER NOT NULL, checksum INTEGER NOT NULL))sql");
  copy.execute(
      "INSERT INTO backup VALUES (?, ?, ?, ?, 0)",
      {metadata.certificate, metadata.own_certificate, metadata.gateway_secret, metadata.made});
  copy.execute("UPDATE backup SET checksum = ?", {checksum_of(copy)});
}

OpenedBackup open_backup(Database& backup, std::int64_t rules) {
  using Checksum = OpenedBackup::Checksum;
  const SchemaVersions versions = check_schema(backup, rules);
  if (backup.query_number("SELECT count(*) FROM sqlite_schema WHERE name = 'backup'") == 0)
    throw DatabaseError("it was not made by `warren-server backup`");
  const std::vector<Database::Row> rows = backup.query("SELECT * FROM backup");
  if (rows.size() != 1 || backup.query("PRAGMA integrity_check(1)").at(0).at(0).bytes != "ok")
    throw DatabaseError("it is damaged");

  const Database::Row& row = rows.front();
  OpenedBackup opened{{row.at(0).bytes}};
  if (row.size() == 5) {
    opened.metadata = {row[0].bytes, row[1].bytes, row[2].bytes, row[3].number};
    backup.execute("UPDATE backup SET checksum = 0");
    opened.checksum = checksum_of(backup) == row[4].number ? Checksum::right : Checksum::wrong;
  } else if (versions.schema >= first_schema_with_checksums) {
    opened.checksum = Checksum::wrong;
  }
  backup.run_script("DROP TABLE backup");
  return opened;
}

void write_exact_backup(Database& store, const fs::path& data_folder, const fs::path& file) {
  const AtomicFile temporary(file);
  const BackupMetadata metadata = copy_store(store, data_folder, temporary.path());
  SqliteDatabase copy(temporary.path());
  finish_backup(copy, metadata);
  temporary.commit();
}

void back_up_before_upgrade(Database& store, const fs::path& data_folder) {
  const fs::path file = next_numbered(data_folder, "before-upgrade", ".db");
  try {
    write_exact_backup(store, data_folder, file);
  } catch (const std::exception& error) {
    throw DatabaseError(fmt::format("it must be backed up to {} before it is upgraded: {}",
                                    file.string(), error.what()));
  }
  spdlog::info("the data is from an older release, and is backed up to {} before its upgrade",
               file.string());
}

std::string describe_contents(Database& database) {
  const auto count = [&](std::string_view thing) {
    return count_with_noun(database.query_number(fmt::format("SELECT count(*) FROM {}s", thing)),
                           thing);
  };
  return fmt::format("{}, {} and {}", count("account"), count("world"), count("score"));
}

bool are_from_same_server(Database& one, Database& other) {
  const auto secret_of = [](Database& database) {
    return database.query("SELECT secret FROM server").at(0).at(0).bytes;
  };
  return secret_of(one) == secret_of(other);
}

fs::path next_numbered(const fs::path& folder, std::string_view stem, std::string_view ending) {
  const std::string start = fmt::format("{}-", stem);
  std::int64_t highest = 0;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    const std::string name = entry.path().stem();
    if (name.starts_with(start))
      highest =
          std::max<std::int64_t>(highest, parse_integer(name.substr(start.size())).value_or(0));
  }
  return folder / fmt::format("{}{}{}", start, highest + 1, ending);
}

}  // namespace warren::store
