// The store that the settings name, opened, with its thread and the server's folder.
#pragma once

#include <memory>

#include "ops/credentials.hpp"
#include "ops/metrics.hpp"
#include "store/data_folder.hpp"
#include "store/database_thread.hpp"
#include "store/disk_reserve.hpp"

namespace warren::ops {

// The store that the settings name, brought up to date. It throws, with the reason, if it cannot be
// used.
[[nodiscard]] std::unique_ptr<store::Database> open_store(const settings::Settings& settings,
                                                          const store::DataFolder& folder);
// The same store just as it is, even while a server runs.
[[nodiscard]] std::unique_ptr<store::Database> connect_to_store(const settings::Settings& settings);
// Its folder, or "PostgreSQL".
[[nodiscard]] std::string store_name(const settings::Settings& settings);
// It knows nothing of the disk.
[[nodiscard]] store::DiskBudget disk_budget_for(const settings::Settings& settings);

class ServerStorage {
 public:
  // It throws, with the reason, if the folder or the database cannot be used.
  ServerStorage(const settings::Settings& settings, Metrics& metrics);

  [[nodiscard]] store::Store& store() { return store_; }
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_.path(); }
  // What the servers that share it show each other. It is empty with SQLite.
  [[nodiscard]] const Credentials& cluster_credentials() const { return cluster_; }

  // These three wait for the store, and so are for before the server runs.
  [[nodiscard]] std::vector<store::WorldListing> stored_worlds();
  [[nodiscard]] std::optional<store::StoredWorld> stored_world(store::WorldId id);
  [[nodiscard]] std::vector<store::Sanction> stored_sanctions(std::int64_t now);

  // Gives recordings the room that the settings now say.
  void update_disk_budget();
  // Before an order, in case something has filled the disk.
  void release_disk_reserve() { reserve_.release_if_needed(); }
  void finish() { thread_.finish(); }

 private:
  std::unique_ptr<store::Database> open_database();

  const settings::Settings& settings_;
  store::DataFolder folder_;
  store::DiskReserve reserve_{folder_.path()};
  Credentials cluster_;
  store::DatabaseThread thread_;
  store::SqlStore store_;
};

}  // namespace warren::ops
