#include "ops/server_storage.hpp"

#include <future>

#include <sodium.h>
#include <spdlog/spdlog.h>

#include "save/snapshot.hpp"
#include "store/postgres/postgres_schema.hpp"
#include "store/sqlite/folder_database.hpp"
#include "store/tables.hpp"
#include "transport/shared_secret.hpp"

namespace warren::ops {
namespace {

store::ServerId random_server_id() {
  std::int64_t bits = 0;
  randombytes_buf(&bits, sizeof bits);
  return store::ServerId{bits | 1};  // Never 0, which means no server.
}

template <class Value>
Value wait_for(const char* what,
               const std::function<void(store::Store::Callback<Value>)>& start_call) {
  const auto promise = std::make_shared<std::promise<store::StoreResult<Value>>>();
  auto future = promise->get_future();
  start_call(
      [promise](store::StoreResult<Value> result) { promise->set_value(std::move(result)); });
  store::StoreResult<Value> result = future.get();
  if (result.error) {
    throw std::runtime_error(
        fmt::format("cannot read the stored {}: {}. Restore a backup.", what, *result.error));
  }
  return std::move(result.value);
}

}  // namespace

std::unique_ptr<store::Database> open_store(const settings::Settings& settings,
                                            const store::LockedDataFolder& folder) {
  if (settings.store.empty()) {
    return std::make_unique<store::FolderDatabase>(
        folder, save::rules_version,
        settings.sync_every_move ? store::Sync::before_reporting : store::Sync::within_a_second);
  }
  // A server that freezes must lose its locks before it loses its worlds.
  const auto idle_timeout = std::chrono::milliseconds(settings.lease) / 2;
  return store::postgres::open(settings.store, idle_timeout, save::rules_version, folder.path());
}

std::unique_ptr<store::Database> connect_to_store(const settings::Settings& settings) {
  if (!settings.store.empty()) return std::make_unique<store::PostgresDatabase>(settings.store);
  if (!store::has_database(settings.data)) throw store::DatabaseError("it is missing or empty");
  return std::make_unique<store::SqliteDatabase>(
      std::filesystem::absolute(store::database_in(settings.data)));
}

std::string store_name(const settings::Settings& settings) {
  return settings.store.empty() ? settings.data : "PostgreSQL";
}

// The admin reserve is larger than the DiskReserve file, so that play cannot take the space that
// deleting the file frees.
store::DiskBudget disk_budget_for(const settings::Settings& settings) {
  constexpr std::int64_t megabyte = 1'000'000;
  const std::int64_t left_free = settings.free_megabytes * megabyte;
  return {.max_recording_bytes = settings.recording_megabytes * megabyte,
          .min_free_bytes = left_free,
          .admin_reserve_bytes = std::min(left_free, 2 * store::DiskReserve::size)};
}

ServerStorage::ServerStorage(const settings::Settings& settings, Defer defer,
                             store::DatabaseThread::CommitObserver on_commit)
    : settings_(settings),
      folder_(settings.data),
      defer_(std::move(defer)),
      thread_(open_database(), std::move(on_commit)),
      store_([this](store::DatabaseJob job) { submit(std::move(job)); }, random_server_id()) {
  update_disk_budget();
  spdlog::info("keeping data in {}", settings.store.empty() ? folder().string() : "PostgreSQL");
}

std::unique_ptr<store::Database> ServerStorage::open_database() {
  std::unique_ptr<store::Database> database = open_store(settings_, folder_);
  if (!database->is_shared()) return database;
  cluster_.tls = transport::server_tls(
      store::postgres::shared_certificate(*database, transport::make_key_and_certificate()),
      "PostgreSQL");
  cluster_.fingerprint = transport::fingerprint_of(cluster_.tls);
  cluster_.secret =
      transport::hmac(store::tables::load_daily(*database, {}).secret, "the servers of a cluster");
  return database;
}

// The moves that an event loop plays in one go share a commit, which that loop makes itself.
void ServerStorage::submit(store::DatabaseJob job) {
  if (!job.is_append() || !thread_.commits_quickly()) return thread_.submit(std::move(job));
  thread_local std::vector<store::DatabaseJob> appends_of_this_loop;
  if (appends_of_this_loop.empty()) {
    const bool is_on_a_loop =
        defer_([this] { thread_.commit_here_or_submit(std::exchange(appends_of_this_loop, {})); });
    if (!is_on_a_loop) return thread_.submit(std::move(job));
  }
  appends_of_this_loop.push_back(std::move(job));
}

std::vector<store::WorldListing> ServerStorage::stored_worlds() {
  return wait_for<std::vector<store::WorldListing>>(
      "worlds", [this](auto done) { store_.list_worlds(std::move(done)); });
}

std::optional<store::StoredWorld> ServerStorage::stored_world(store::WorldId id) {
  return wait_for<std::optional<store::StoredWorld>>("worlds", [this, id](const auto& done) {
    const auto world = std::make_shared<std::optional<store::StoredWorld>>();
    thread_.submit({[world, id](store::Database& database) {
                      *world = store::tables::read_world(database, id);
                    },
                    [world, done](const auto& error) {
                      done({*world, error});
                    }});
  });
}

std::vector<store::Sanction> ServerStorage::stored_sanctions(std::int64_t now) {
  return wait_for<std::vector<store::Sanction>>(
      "bans", [&](auto done) { store_.save_sanctions({}, now, std::move(done)); });
}

// Free space is measured only for SQLite, since PostgreSQL's disk cannot be seen from here.
void ServerStorage::update_disk_budget() {
  store::DiskBudget budget = disk_budget_for(settings_);
  if (settings_.store.empty()) budget.free_bytes = [this] { return reserve_.free_bytes(); };
  store_.set_disk_budget(std::move(budget));
}

}  // namespace warren::ops
