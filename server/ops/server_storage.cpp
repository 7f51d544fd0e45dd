#include "ops/server_storage.hpp"

#include <future>

#include <sodium.h>
#include <spdlog/spdlog.h>

#include "save/snapshot.hpp"
#include "store/postgres/postgres_schema.hpp"
#include "store/sqlite/folder_database.hpp"
#include "store/tables.hpp"
#include "transport/shared_secret.hpp"

namespace warren {
namespace {

ServerId random_server_id() {
  std::int64_t bits = 0;
  randombytes_buf(&bits, sizeof bits);
  return ServerId{bits | 1};  // 0 is nobody.
}

template <class Value>
Value wait_for(const char* what, const std::function<void(Store::Callback<Value>)>& ask) {
  const auto promise = std::make_shared<std::promise<StoreResult<Value>>>();
  auto future = promise->get_future();
  ask([promise](StoreResult<Value> result) { promise->set_value(std::move(result)); });
  StoreResult<Value> result = future.get();
  if (result.error) {
    throw std::runtime_error(
        fmt::format("cannot read the stored {}: {}. Restore a backup.", what, *result.error));
  }
  return std::move(result.value);
}

}  // namespace

std::unique_ptr<Database> open_store(const Settings& settings, const DataFolder& folder) {
  if (settings.store.empty()) {
    return std::make_unique<FolderDatabase>(
        folder, rules_version,
        settings.sync_every_move ? Sync::before_reporting : Sync::within_a_second);
  }
  // A server that freezes must lose its locks before it loses its worlds.
  const auto patience = std::chrono::milliseconds(settings.lease) / 2;
  return postgres::open(settings.store, patience, rules_version, folder.path());
}

std::unique_ptr<Database> connect_to_store(const Settings& settings) {
  if (!settings.store.empty()) return std::make_unique<PostgresDatabase>(settings.store);
  if (!has_database(settings.data)) throw DatabaseError("it is missing or empty");
  return std::make_unique<SqliteDatabase>(std::filesystem::absolute(database_in(settings.data)));
}

std::string store_name(const Settings& settings) {
  return settings.store.empty() ? settings.data : "PostgreSQL";
}

// What is kept for the host is more than the reserve, so that play does not take the room which
// releasing that makes.
DiskBudget disk_budget_for(const Settings& settings) {
  constexpr std::int64_t megabyte = 1'000'000;
  const std::int64_t left_free = settings.free_megabytes * megabyte;
  return {.max_recording_bytes = settings.recording_megabytes * megabyte,
          .min_free_bytes = left_free,
          .admin_reserve_bytes = std::min(left_free, 2 * DiskReserve::size)};
}

ServerStorage::ServerStorage(const Settings& settings, Metrics& metrics)
    : settings_(settings),
      folder_(settings.data),
      thread_(open_database(), [&metrics](Metrics::Seconds time) { metrics.time_commit(time); }),
      store_([this](DatabaseJob job) { thread_.submit(std::move(job)); }, random_server_id()) {
  update_disk_budget();
  spdlog::info("keeping data in {}", settings.store.empty() ? folder().string() : "PostgreSQL");
}

std::unique_ptr<Database> ServerStorage::open_database() {
  std::unique_ptr<Database> database = open_store(settings_, folder_);
  if (!database->is_shared()) return database;
  cluster_.tls =
      server_tls(postgres::shared_certificate(*database, make_key_and_certificate()), "PostgreSQL");
  cluster_.fingerprint = fingerprint_of(cluster_.tls);
  cluster_.secret = hmac(tables::load_daily(*database, {}).secret, "the servers of a cluster");
  return database;
}

std::vector<WorldListing> ServerStorage::stored_worlds() {
  return wait_for<std::vector<WorldListing>>(
      "worlds", [this](auto done) { store_.list_worlds(std::move(done)); });
}

std::optional<StoredWorld> ServerStorage::stored_world(WorldId id) {
  return wait_for<std::optional<StoredWorld>>("worlds", [this, id](const auto& done) {
    const auto world = std::make_shared<std::optional<StoredWorld>>();
    thread_.submit({[world, id](Database& database) { *world = tables::read_world(database, id); },
                    [world, done](const auto& error) {
                      done({*world, error});
                    }});
  });
}

std::vector<Sanction> ServerStorage::stored_sanctions(std::int64_t now) {
  return wait_for<std::vector<Sanction>>(
      "bans", [&](auto done) { store_.save_sanctions({}, now, std::move(done)); });
}

// How full PostgreSQL's disk is cannot be seen from here.
void ServerStorage::update_disk_budget() {
  DiskBudget budget = disk_budget_for(settings_);
  if (settings_.store.empty()) budget.free_bytes = [this] { return reserve_.free_bytes(); };
  store_.set_disk_budget(std::move(budget));
}

}  // namespace warren
