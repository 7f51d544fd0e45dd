#include "store/backup.hpp"

#include <system_error>

#include <fmt/core.h>
#include <unistd.h>

#include "core/errors.hpp"
#include "core/text.hpp"
#include "store/data_folder.hpp"
#include "store/database.hpp"
#include "store/schema.hpp"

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

  fs::path aside;
  for (int number = 1; aside.empty() || fs::exists(aside); ++number) {
    aside = folder / fmt::format("before-restore-{}", number);
  }
  make_private_folder(aside);
  for (const fs::path& file : files) fs::create_hard_link(file, aside / file.filename());
  sync_to_disk(aside);
  for (const fs::path& file : files) {
    if (file != certificate_in(folder)) fs::remove(file);
  }
  return aside;
}

}  // namespace

std::string back_up(const fs::path& folder, const fs::path& file, IfPresent if_present) {
  if (!fs::exists(database_in(folder))) {
    throw UsageError(
        fmt::format("{} holds no data of Warren's. Name the server's folder with --data DIR.",
                    folder.string()));
  }
  if (fs::is_directory(file) || !file.has_filename()) {
    throw UsageError(fmt::format("{} is a folder. Name a file for the backup.", file.string()));
  }
  if (fs::weakly_canonical(fs::absolute(file)).parent_path() == fs::canonical(folder)) {
    throw UsageError(
        "a backup does not belong among the server's own files. Name one in another folder.");
  }
  if (if_present == IfPresent::keep && fs::exists(file)) {
    throw UsageError(
        fmt::format("{} exists. Name a new file, or replace it with --force.", file.string()));
  }
  try {
    const Draft draft(fs::absolute(file));
    Database(fs::absolute(database_in(folder))).query("VACUUM INTO ?", {draft.path().string()});
    Database backup(draft.path());
    backup.run_script("CREATE TABLE backup (certificate TEXT NOT NULL)");
    backup.change("INSERT INTO backup VALUES (?)",
                  {read_file(certificate_in(folder)).value_or("")});
    const std::string contents = contents_of(backup);
    draft.put_in_place();
    return fmt::format("Backed up {} to {}.", contents, file.string());
  } catch (const DatabaseError& error) {
    throw DatabaseError(
        fmt::format("cannot back up {} to {}: {}", folder.string(), file.string(), error.what()));
  }
}

std::string restore(const fs::path& file, const fs::path& folder, std::int64_t rules) {
  if (!fs::is_regular_file(file))
    throw UsageError(fmt::format("there is no file {}", file.string()));
  const DataFolder held(folder);
  const Draft draft(database_in(held.path()));
  fs::copy_file(file, draft.path(), fs::copy_options::overwrite_existing);
  fs::permissions(draft.path(), fs::perms::owner_read | fs::perms::owner_write);

  std::string certificate;
  std::string contents;
  try {
    Database backup(draft.path());
    certificate = unpack(backup, rules);
    contents = contents_of(backup);
  } catch (const DatabaseError& error) {
    throw DatabaseError(
        fmt::format("cannot restore {}, so nothing was changed: {}", file.string(), error.what()));
  }

  const std::optional<fs::path> aside = set_aside(held.path());
  if (!certificate.empty())
    write_private_file(certificate_in(held.path()), certificate, IfPresent::replace);
  draft.put_in_place();
  return fmt::format(
      "Restored {} into {}.{}\nKeys and passwords are as they were, so tell players who have "
      "revoked or changed one since.",
      contents, folder.string(),
      aside ? fmt::format(" What was there is now in {}.", aside->string()) : "");
}

}  // namespace warren
