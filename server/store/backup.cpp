#include "store/backup.hpp"

#include <system_error>

#include <spdlog/spdlog.h>
#include <unistd.h>

#include "core/errors.hpp"
#include "core/text.hpp"
#include "store/data_folder.hpp"
#include "store/postgres/copying.hpp"
#include "store/postgres/postgres_schema.hpp"
#include "store/sqlite/schema.hpp"
#include "store/sqlite/sqlite_database.hpp"

namespace warren {
namespace {

namespace fs = std::filesystem;

// A new private file beside its destination, which is gone again unless it is put in place.
class Draft {
 public:
  explicit Draft(fs::path destination)
      : destination_(std::move(destination)),
        path_(fmt::format("{}.{}.partial", destination_.string(), ::getpid())) {
    write_private_file(path_, "", IfPresent::replace);
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() { ::unlink(path_.c_str()); }

  [[nodiscard]] const fs::path& path() const { return path_; }

  void put_in_place() const {
    sync_to_disk(path_);
    fs::rename(path_, destination_);
    sync_to_disk(destination_.parent_path());
  }

 private:
  fs::path destination_;
  fs::path path_;
};

std::string contents_of(Database& database) {
  const auto count = [&](std::string_view thing) {
    return counted(database.number(fmt::format("SELECT count(*) FROM {}s", thing)), thing);
  };
  return fmt::format("{}, {} and {}", count("account"), count("world"), count("score"));
}

fs::path first_unused(const fs::path& folder, std::string_view stem, std::string_view ending) {
  for (int number = 1;; ++number) {
    fs::path path = folder / fmt::format("{}-{}{}", stem, number, ending);
    if (!fs::exists(path)) return path;
  }
}

// It returns what the backup holds.
std::string write_backup(Database& database, const fs::path& folder, const fs::path& file,
                         const std::string& own_certificate = "") {
  const Draft draft(fs::absolute(file));
  if (!database.is_shared()) database.query("VACUUM INTO ?", {draft.path().string()});
  SqliteDatabase backup(draft.path());
  const std::string certificate = database.is_shared()
                                      ? postgres::copy_out(database, backup)
                                      : read_file(certificate_in(folder)).value_or("");
  backup.run_script("CREATE TABLE backup (certificate TEXT NOT NULL)");
  backup.change("INSERT INTO backup VALUES (?)",
                {own_certificate.empty() ? certificate : own_certificate});
  std::string contents = contents_of(backup);
  draft.put_in_place();
  return contents;
}

std::string name_of(const DataPlace& place) {
  return place.url.empty() ? place.folder.string() : "PostgreSQL";
}

// Takes the backup's certificate out of it. It is empty if the server never had TLS.
std::string unpack(Database& backup, std::int64_t rules) {
  check_schema(backup, rules);
  if (backup.number("SELECT count(*) FROM sqlite_schema WHERE name = 'backup'") == 0) {
    throw DatabaseError("it was not made by `warren-server backup`");
  }
  if (backup.query("PRAGMA integrity_check(1)").at(0).at(0).bytes != "ok")
    throw DatabaseError("it is damaged");
  std::string certificate = backup.query("SELECT max(certificate) FROM backup").at(0).at(0).bytes;
  // A code may have been used since.
  backup.run_script("DROP TABLE backup; UPDATE accounts SET code_hash = x''");
  return certificate;
}

// All are linked before any is removed, so that a database and its log are never only apart.
std::optional<fs::path> set_aside(const fs::path& folder) {
  const std::string database = database_in(folder);
  std::vector<fs::path> files{database, database + "-wal", database + "-shm",
                              certificate_in(folder)};
  std::erase_if(files, [](const fs::path& file) { return !fs::exists(file); });
  if (files.empty()) return std::nullopt;

  fs::path aside = first_unused(folder, "before-restore", "");
  make_private_folder(aside);
  for (const fs::path& file : files) fs::create_hard_link(file, aside / file.filename());
  sync_to_disk(aside);
  for (const fs::path& file : files) {
    if (file != certificate_in(folder)) fs::remove(file);
  }
  return aside;
}

// It returns where what was there has gone, if there was anything.
std::optional<fs::path> restore_shared(Database& backup, const std::string& certificate,
                                       const DataPlace& place, std::int64_t rules) {
  PostgresDatabase shared(place.url);
  if (postgres::has_running_server(shared))
    throw DatabaseError("a running warren-server is using that database. Stop them all first");
  std::optional<fs::path> aside;
  if (postgres::versions_of(shared).schema > 0) {
    aside = first_unused(place.folder, "before-restore", ".db");
    write_backup(shared, place.folder, *aside);
  }
  migrate(backup, rules);
  postgres::copy_in(backup, shared, certificate);
  return aside;
}

}  // namespace

std::string back_up(const DataPlace& place, const fs::path& file, IfPresent if_present,
                    const std::string& own_certificate) {
  const fs::path& folder = place.folder;
  if (place.url.empty() && !fs::exists(database_in(folder))) {
    throw UsageError(
        fmt::format("{} holds no data of Warren's. Name the server's folder with --data DIR.",
                    folder.string()));
  }
  if (fs::is_directory(file) || !file.has_filename()) {
    throw UsageError(fmt::format("{} is a folder. Name a file for the backup.", file.string()));
  }
  if (fs::weakly_canonical(fs::absolute(file)).parent_path() ==
      fs::weakly_canonical(fs::absolute(folder / "file")).parent_path()) {
    throw UsageError(
        "a backup does not belong among the server's own files. Name one in another folder.");
  }
  if (if_present == IfPresent::keep && fs::exists(file)) {
    throw UsageError(
        fmt::format("{} exists. Name a new file, or replace it with --force.", file.string()));
  }
  try {
    std::unique_ptr<Database> database;
    if (place.url.empty()) {
      database = std::make_unique<SqliteDatabase>(fs::absolute(database_in(folder)));
    } else {
      database = std::make_unique<PostgresDatabase>(place.url);
    }
    return fmt::format("Backed up {} to {}.",
                       write_backup(*database, folder, file, own_certificate), file.string());
  } catch (const DatabaseError& error) {
    throw DatabaseError(
        fmt::format("cannot back up {} to {}: {}", name_of(place), file.string(), error.what()));
  }
}

void back_up_before_upgrade(Database& database, const fs::path& folder) {
  const fs::path file = first_unused(folder, "before-upgrade", ".db");
  try {
    write_backup(database, folder, file);
  } catch (const std::exception& error) {
    throw DatabaseError(fmt::format("it must be backed up to {} before it is upgraded: {}",
                                    file.string(), error.what()));
  }
  spdlog::info("the data is from an older release, and is backed up to {} before its upgrade",
               file.string());
}

std::string restore(const fs::path& file, const DataPlace& place, std::int64_t rules) {
  if (!fs::is_regular_file(file))
    throw UsageError(fmt::format("there is no file {}", file.string()));
  const DataFolder held(place.folder);
  const Draft draft(database_in(held.path()));
  fs::copy_file(file, draft.path(), fs::copy_options::overwrite_existing);
  fs::permissions(draft.path(), fs::perms::owner_read | fs::perms::owner_write);

  std::string certificate;
  std::string contents;
  std::optional<fs::path> aside;
  try {
    SqliteDatabase backup(draft.path());
    certificate = unpack(backup, rules);
    contents = contents_of(backup);
    if (!place.url.empty()) aside = restore_shared(backup, certificate, place, rules);
  } catch (const DatabaseError& error) {
    throw DatabaseError(
        fmt::format("cannot restore {}, so nothing was changed: {}", file.string(), error.what()));
  }

  if (place.url.empty()) {
    aside = set_aside(held.path());
    if (!certificate.empty())
      write_private_file(certificate_in(held.path()), certificate, IfPresent::replace);
    draft.put_in_place();
  }
  return fmt::format(
      "Restored {} into {}.{}\nKeys and passwords are as they were, so tell players who have "
      "revoked or changed one since.",
      contents, name_of(place),
      aside ? fmt::format(" What was there is now in {}.", aside->string()) : "");
}

}  // namespace warren
