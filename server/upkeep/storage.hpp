// The store that the settings name, opened, with its thread and the server's folder.
#pragma once

#include <memory>

#include "store/data_folder.hpp"
#include "store/database_thread.hpp"
#include "upkeep/credentials.hpp"
#include "upkeep/meters.hpp"

namespace warren {

class Storage {
 public:
  // It throws, with the reason, if the folder or the database cannot be used.
  Storage(const Settings& settings, Meters& meters);

  [[nodiscard]] Store& store() { return store_; }
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_.path(); }
  // What the servers that share it show each other. It is empty with SQLite.
  [[nodiscard]] const Credentials& cluster_credentials() const { return cluster_; }

  // These two wait for the store, and so are for before the server runs.
  [[nodiscard]] std::vector<WorldListing> stored_worlds();
  [[nodiscard]] std::vector<Sanction> stored_sanctions(std::int64_t now);

  // Gives recordings the room that the settings now say.
  void review_shelf();
  void finish() { thread_.finish(); }

 private:
  std::unique_ptr<Database> open_database();

  const Settings& settings_;
  DataFolder folder_;
  Credentials cluster_;
  DatabaseThread thread_;
  SqlStore store_;
};

}  // namespace warren
