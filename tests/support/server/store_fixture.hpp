// Wraps the real store and its thread, on SQLite or PostgreSQL, in calls that wait for their
// results.
#pragma once

#include <future>

#include <gmock/gmock.h>

#include "save/snapshot.hpp"
#include "store/database_thread.hpp"
#include "store/postgres/postgres_schema.hpp"
#include "store/sqlite/folder_database.hpp"
#include "support/programs/daemons.hpp"

namespace warren::store {

// One server's connection to a store. With no URL, the store is SQLite in a temporary folder.
class StoreUser {
 public:
  explicit StoreUser(std::string url = "", std::int64_t server = 1)
      : url_(std::move(url)),
        store_([this](DatabaseJob job) { thread_->submit(std::move(job)); }, ServerId{server}) {
    reopen();
  }

  void reopen() {
    thread_.reset();
    if (url_.empty()) {
      thread_.emplace(
          std::make_unique<FolderDatabase>(folder_, save::rules_version, Sync::within_a_second));
    } else {
      thread_.emplace(postgres::open(url_, {}, save::rules_version, folder_.path()));
    }
  }

  // Replaces an SQLite store with a copy of another's file.
  void reopen_with(const std::filesystem::path& file) {
    thread_.reset();
    std::filesystem::copy_file(file, database_in(folder()),
                               std::filesystem::copy_options::overwrite_existing);
    reopen();
  }

  [[nodiscard]] std::filesystem::path folder() const { return folder_.path(); }

  template <class Value, class... Parameters, class... Given>
  Value call(void (Store::*method)(Parameters...), const Given&... given) {
    const auto promise = std::make_shared<std::promise<StoreResult<Value>>>();
    auto future = promise->get_future();
    (store_.*method)(given..., [promise](auto result) { promise->set_value(std::move(result)); });
    auto [value, error] = future.get();
    EXPECT_EQ(error, std::nullopt);
    return value;
  }

  WriteResult save(const Account& account, int room = 10) {
    return call<WriteResult>(&Store::save_account, account, room);
  }
  auto load(const std::string& id) {
    return call<std::optional<Account>>(&Store::load_account, id);
  }
  WriteResult change(const WorldChange& it) { return call<WriteResult>(&Store::change_world, it); }
  auto open(const Lease& it, ClaimMode claim = ClaimMode::if_free) {
    return call<std::optional<StoredWorld>>(&Store::open_world, it.world, claim);
  }
  auto list() { return call<std::vector<WorldListing>>(&Store::list_worlds); }

  Lease create_world(std::int64_t id, const std::string& name) {
    const Lease lease{WorldId{id}, 1};
    EXPECT_EQ(change({.lease = lease, .new_name = name, .snapshot = StoredRecord{1, "first"}}),
              WriteResult::done);
    return lease;
  }

 private:
  std::string url_;
  TempHome home_;
  LockedDataFolder folder_{home_.path() / "data"};
  SqlStore store_;
  std::optional<DatabaseThread> thread_;
};

// It is a base class so that PostgreSQL starts before the StoreUser that connects to it.
struct Backend {
  explicit Backend(bool is_postgres)
      : server(is_postgres ? std::make_unique<Postgres>() : nullptr) {}

  std::unique_ptr<Postgres> server;
};

// A fixture whose tests run once on each kind of store. Instantiate it with the two functions
// below.
class OnEachStore : public testing::TestWithParam<std::string>, Backend, public StoreUser {
 protected:
  OnEachStore() : Backend(GetParam() == "PostgreSQL"), StoreUser(server ? server->url() : "") {}
};

inline auto each_store() { return testing::Values("SQLite", "PostgreSQL"); }
inline std::string name_of_store(const testing::TestParamInfo<std::string>& store) {
  return store.param;
}

}  // namespace warren::store
