// The store that the settings name, opened, with its thread and the server's folder.
#pragma once

#include <memory>

#include "ops/credentials.hpp"
#include "ops/metrics.hpp"
#include "store/data_folder.hpp"
#include "store/database_thread.hpp"
#include "store/disk_reserve.hpp"

namespace warren {

// The store that the settings name, brought up to date. It throws, with the reason, if it cannot be
// used.
[[nodiscard]] std::unique_ptr<Database> open_store(const Settings& settings,
                                                   const DataFolder& folder);
// The same store just as it is, even while a server runs.
[[nodiscard]] std::unique_ptr<Database> connect_to_store(const Settings& settings);
// Its folder, or "PostgreSQL".
[[nodiscard]] std::string store_name(const Settings& settings);
// It knows nothing of the disk.
[[nodiscard]] DiskBudget disk_budget_for(const Settings& settings);

class ServerStorage {
 public:
  // It throws, with the reason, if the folder or the database cannot be used.
  ServerStorage(const Settings& settings, Metrics& metrics);

  [[nodiscard]] Store& store() { return store_; }
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_.path(); }
  // What the servers that share it show each other. It is empty with SQLite.
  [[nodiscard]] const Credentials& cluster_credentials() const { return cluster_; }

  // These three wait for the store, and so are for before the server runs.
  [[nodiscard]] std::vector<WorldListing> stored_worlds();
  [[nodiscard]] std::optional<StoredWorld> stored_world(WorldId id);
  [[nodiscard]] std::vector<Sanction> stored_sanctions(std::int64_t now);

  // Gives recordings the room that the settings now say.
  void update_disk_budget();
  // Before an order, in case something has filled the disk.
  void release_disk_reserve() { reserve_.release_if_needed(); }
  void finish() { thread_.finish(); }

 private:
  std::unique_ptr<Database> open_database();

  const Settings& settings_;
  DataFolder folder_;
  DiskReserve reserve_{folder_.path()};
  Credentials cluster_;
  DatabaseThread thread_;
  SqlStore store_;
};

}  // namespace warren
