// Opens the store that the settings name, and owns it together with its database thread and the
// server's data folder.
#pragma once

#include <memory>

#include "ops/credentials.hpp"
#include "store/data_folder.hpp"
#include "store/database_thread.hpp"
#include "store/disk_reserve.hpp"
#include "store/spill_file.hpp"

namespace warren::ops {

// Opens and migrates the store that the settings name. Throws, with the reason, if it cannot be
// used.
[[nodiscard]] std::unique_ptr<store::Database> open_store(const settings::Settings& settings,
                                                          const store::LockedDataFolder& folder);
// Connects to the store without migrating it or locking the folder, so a server may be running.
[[nodiscard]] std::unique_ptr<store::Database> connect_to_store(const settings::Settings& settings);
// Returns the store's name for messages: the data folder, or "PostgreSQL".
[[nodiscard]] std::string store_name(const settings::Settings& settings);
// Returns the limits that the settings give. `free_bytes` keeps its default, an unlimited disk.
[[nodiscard]] store::DiskBudget disk_budget_for(const settings::Settings& settings);

class ServerStorage {
 public:
  // Has the calling thread run a task once it has done all the work that is ready. Returns false if
  // that thread has no event loop.
  using Defer = std::function<bool(std::function<void()>)>;

  // Throws, with the reason, if the folder or the database cannot be used.
  ServerStorage(const settings::Settings& settings, Defer defer,
                store::DatabaseThread::CommitObserver on_commit);

  [[nodiscard]] store::Store& store() { return store_; }
  [[nodiscard]] const std::shared_ptr<SpillArea>& spill_area() const { return spill_area_; }
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_.path(); }
  // The credentials with which the servers of a cluster authenticate each other. Empty with SQLite.
  [[nodiscard]] const Credentials& cluster_credentials() const { return cluster_; }

  // The stored_* methods block until the store answers, so call them only before the server runs.
  [[nodiscard]] std::vector<store::WorldListing> stored_worlds();
  [[nodiscard]] std::optional<store::StoredWorld> stored_world(store::WorldId id);
  [[nodiscard]] std::vector<store::Sanction> stored_sanctions(std::int64_t now);

  // Applies the current settings' disk limits to the store.
  void update_disk_budget();
  // Call this before an admin request, in case something has filled the disk.
  void release_disk_reserve() { reserve_.release_if_needed(); }
  void finish() { thread_.finish(); }

 private:
  std::unique_ptr<store::Database> open_database();
  void submit(store::DatabaseJob job);

  const settings::Settings& settings_;
  store::LockedDataFolder folder_;
  store::DiskReserve reserve_{folder_.path()};
  // It stops growing well before play must stop, and so never takes what the reserve frees.
  std::shared_ptr<SpillArea> spill_area_ =
      std::make_shared<store::SpillFile>(folder_.path(), 8 * store::DiskReserve::size);
  Credentials cluster_;
  Defer defer_;
  store::DatabaseThread thread_;
  store::SqlStore store_;
};

}  // namespace warren::ops
