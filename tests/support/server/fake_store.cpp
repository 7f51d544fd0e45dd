#include "support/server/fake_store.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "save/snapshot.hpp"
#include "store/sqlite/schema.hpp"
#include "store/tables.hpp"

namespace warren::service {

FakeStore::FakeStore()
    : store::SqlStore([this](store::DatabaseJob job) { jobs_.push_back(std::move(job)); }) {
  store::migrate(database, save::rules_version);
}

void FakeStore::use_file(const std::filesystem::path& file) {
  database = store::SqliteDatabase(file);
  store::migrate(database, save::rules_version);
}

bool FakeStore::acknowledge_one() { return acknowledge_one(Failure::none); }

bool FakeStore::acknowledge_one(Failure failure) {
  if (jobs_.empty()) return false;
  const store::DatabaseJob job = std::move(jobs_.front());
  jobs_.pop_front();
  std::optional<std::string> error;
  if (failure != Failure::fails) {
    if (is_full) database.run_script("PRAGMA query_only = ON");
    error = store::run_in_one_transaction(database, {&job, 1}).front();
    if (is_full) database.run_script("PRAGMA query_only = OFF");
  }
  job.done(failure == Failure::none ? error : "a mishap");
  return true;
}

void FakeStore::do_unreported(std::size_t count) {
  const std::vector<store::DatabaseJob> jobs(jobs_.begin(), jobs_.end());
  static_cast<void>(
      store::run_in_one_transaction(database, std::span(jobs).first(std::min(count, jobs.size()))));
}

store::StoredWorld FakeStore::stored(const std::string& name) {
  return peek_at_world(database, name).value();
}

std::optional<store::StoredWorld> peek_at_world(store::Database& database,
                                                const std::string& name) {
  return store::tables::read_world(
      database, store::WorldId{database.query_number("SELECT id FROM worlds WHERE folded_name = ?",
                                                     {fold_name(name)})});
}

}  // namespace warren::service
