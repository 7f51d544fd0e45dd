#include "support/server/fake_store.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "save/snapshot.hpp"
#include "store/sqlite/schema.hpp"
#include "store/tables.hpp"

namespace warren {

FakeStore::FakeStore() : SqlStore([this](DatabaseJob job) { jobs_.push_back(std::move(job)); }) {
  migrate(database, rules_version);
}

void FakeStore::use_file(const std::filesystem::path& file) {
  database = SqliteDatabase(file);
  migrate(database, rules_version);
}

bool FakeStore::acknowledge_one() { return acknowledge_one(Mishap::none); }

bool FakeStore::acknowledge_one(Mishap mishap) {
  if (jobs_.empty()) return false;
  const DatabaseJob job = std::move(jobs_.front());
  jobs_.pop_front();
  std::optional<std::string> trouble;
  if (mishap != Mishap::fails) {
    if (is_full) database.run_script("PRAGMA query_only = ON");
    trouble = run_in_one_transaction(database, {&job, 1}).front();
    if (is_full) database.run_script("PRAGMA query_only = OFF");
  }
  job.done(mishap == Mishap::none ? trouble : "a mishap");
  return true;
}

void FakeStore::do_unreported(std::size_t count) {
  const std::vector<DatabaseJob> jobs(jobs_.begin(), jobs_.end());
  static_cast<void>(
      run_in_one_transaction(database, std::span(jobs).first(std::min(count, jobs.size()))));
}

StoredWorld FakeStore::stored(const std::string& name) {
  return peek_at_world(database, name).value();
}

std::optional<StoredWorld> peek_at_world(Database& database, const std::string& name) {
  return tables::read_world(
      database, WorldId{database.query_number("SELECT id FROM worlds WHERE folded_name = ?",
                                              {fold_name(name)})});
}

}  // namespace warren
