#include "upkeep/storage.hpp"

#include <future>

#include <sodium.h>
#include <spdlog/spdlog.h>

#include "save/snapshot.hpp"
#include "store/postgres/postgres_schema.hpp"
#include "store/sqlite/folder_database.hpp"
#include "store/tables.hpp"
#include "wire/vouching.hpp"

namespace warren {
namespace {

ServerId random_server_id() {
  std::int64_t bits = 0;
  randombytes_buf(&bits, sizeof bits);
  return ServerId{bits | 1};  // 0 is nobody.
}

template <class Value>
Value wait_for(const char* what, const std::function<void(Store::Done<Value>)>& ask) {
  const auto promise = std::make_shared<std::promise<StoreResult<Value>>>();
  auto future = promise->get_future();
  ask([promise](StoreResult<Value> result) { promise->set_value(std::move(result)); });
  StoreResult<Value> result = future.get();
  if (result.trouble) {
    throw std::runtime_error(
        fmt::format("cannot read the stored {}: {}. Restore a backup.", what, *result.trouble));
  }
  return std::move(result.value);
}

}  // namespace

Storage::Storage(const Settings& settings, Meters& meters)
    : settings_(settings),
      folder_(settings.data),
      thread_(open_database(), [&meters](Meters::Seconds time) { meters.time_commit(time); }),
      store_([this](DatabaseJob job) { thread_.submit(std::move(job)); }, random_server_id()) {
  review_shelf();
  spdlog::info("keeping data in {}", settings.store.empty() ? folder().string() : "PostgreSQL");
}

std::unique_ptr<Database> Storage::open_database() {
  if (settings_.store.empty()) {
    return std::make_unique<FolderDatabase>(
        folder_, rules_version,
        settings_.sync_every_move ? Sync::before_reporting : Sync::within_a_second);
  }
  // A server that freezes must lose its locks before it loses its worlds.
  const auto patience = std::chrono::milliseconds(settings_.lease) / 2;
  auto database = postgres::open(settings_.store, patience, rules_version, folder());
  cluster_.tls =
      server_tls(postgres::shared_certificate(*database, make_key_and_certificate()), "PostgreSQL");
  cluster_.fingerprint = fingerprint_of(cluster_.tls);
  cluster_.secret =
      keyed_hash(tables::load_daily(*database, {}).secret, "the servers of a cluster");
  return database;
}

std::vector<WorldListing> Storage::stored_worlds() {
  return wait_for<std::vector<WorldListing>>(
      "worlds", [this](auto done) { store_.list_worlds(std::move(done)); });
}

std::vector<Sanction> Storage::stored_sanctions(std::int64_t now) {
  return wait_for<std::vector<Sanction>>(
      "bans", [&](auto done) { store_.impose({}, now, std::move(done)); });
}

// How full PostgreSQL's disk is cannot be seen from here.
void Storage::review_shelf() {
  constexpr std::int64_t megabyte = 1'000'000;
  Shelf shelf{settings_.recording_megabytes * megabyte, settings_.free_megabytes * megabyte};
  if (settings_.store.empty()) {
    shelf.free_bytes = [path = folder()] {
      std::error_code unknown;
      const std::uintmax_t free = std::filesystem::space(path, unknown).available;
      return static_cast<std::int64_t>(std::min<std::uintmax_t>(free, INT64_MAX / 2));
    };
  }
  store_.replace_shelf(std::move(shelf));
}

}  // namespace warren
