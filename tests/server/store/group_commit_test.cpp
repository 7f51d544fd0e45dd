// The moves of many worlds share a commit, and each keeps its own outcome.
#include <deque>

#include "store/postgres/postgres_database.hpp"
#include "store/sqlite/sqlite_database.hpp"
#include "support/server/store_fixture.hpp"

namespace warren::store {
namespace {

// Turns changes into jobs without running them, and keeps their results in order.
struct GatheredJobs {
  void add(const Lease& lease, const StoredRecord& record) {
    std::promise<StoreResult<WriteResult>>& promise = promises.emplace_back();
    store.change_world({.lease = lease, .record = record},
                       [&promise](auto result) { promise.set_value(std::move(result)); });
  }

  std::deque<std::promise<StoreResult<WriteResult>>> promises;
  std::vector<DatabaseJob> jobs;
  SqlStore store{[this](DatabaseJob job) { jobs.push_back(std::move(job)); }};
};

class GroupCommit : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(Stores, GroupCommit, each_store(), name_of_store);

TEST_P(GroupCommit, StoresEachRecordWhoseLeaseHoldsAndNoOther) {
  const Backend backend(GetParam() == "PostgreSQL");
  const std::string url = backend.server ? backend.server->url() : "";
  StoreUser user(url);
  const Lease first = user.create_world(INT64_MIN, "first");
  const Lease old = user.create_world(2, "second");
  const Lease second = user.open(old).value().lease;
  const StoredRecord odd{2, std::string("\0{,}\\\xff", 6)};

  GatheredJobs gathered;
  gathered.add(old, {2, "fenced"});
  gathered.add(first, odd);
  gathered.add({WorldId{3}, 1}, {2, "of no world"});
  gathered.add(second, {2, "kept"});
  gathered.add(first, odd);
  std::unique_ptr<Database> database;
  if (url.empty()) {
    database = std::make_unique<SqliteDatabase>(database_in(user.folder()));
  } else {
    database = std::make_unique<PostgresDatabase>(url);
  }
  ASSERT_EQ(try_transaction(*database, gathered.jobs), std::nullopt);

  std::vector<WriteResult> results;
  for (std::size_t index = 0; index < gathered.jobs.size(); ++index) {
    gathered.jobs[index].done(std::nullopt);
    results.push_back(gathered.promises[index].get_future().get().value);
  }
  using enum WriteResult;
  EXPECT_THAT(results, testing::ElementsAre(stale, done, stale, done, done));
  EXPECT_THAT(user.open(first).value().journal, testing::ElementsAre(odd));
  EXPECT_THAT(user.open(second).value().journal, testing::ElementsAre(StoredRecord{2, "kept"}));
}

TEST(QuickCommits, AreMadeByTheCallerAndAFailureIsStillReported) {
  StoreUser user;
  const Lease lease = user.create_world(1, "w");
  SqliteDatabase other_program(database_in(user.folder()));
  GatheredJobs gathered;
  DatabaseThread thread(std::make_unique<SqliteDatabase>(database_in(user.folder())));
  const auto commit = [&](std::uint64_t number) {
    gathered.add(lease, {number, "record"});
    thread.commit_here_or_submit(std::exchange(gathered.jobs, {}));
    return gathered.promises.back().get_future();
  };
  constexpr std::chrono::seconds no_time{0};
  EXPECT_EQ(commit(2).wait_for(no_time), std::future_status::ready);

  other_program.run_script("BEGIN IMMEDIATE");
  EXPECT_NE(commit(3).get().error, std::nullopt);
  other_program.run_script("COMMIT");
  EXPECT_EQ(commit(3).get().error, std::nullopt);
  EXPECT_EQ(user.open(lease).value().journal.size(), 2U);
}

// Commits while another caller's commit is under way, and returns true if this thread did the work.
bool commits_behind_another(std::chrono::milliseconds max_wait,
                            std::chrono::milliseconds longest_other_commit) {
  StoreUser user;
  DatabaseThread thread(std::make_unique<SqliteDatabase>(database_in(user.folder())), {}, max_wait);
  std::promise<void> has_begun;
  std::promise<void> has_returned;
  const DatabaseJob slow{[&](Database& /*database*/) {
                           has_begun.set_value();
                           has_returned.get_future().wait_for(longest_other_commit);
                         },
                         [](const auto& /*error*/) {}};
  const std::jthread other_caller([&] { thread.commit_here_or_submit({slow}); });
  has_begun.get_future().wait();

  const auto committer = std::make_shared<std::promise<std::thread::id>>();
  thread.commit_here_or_submit(
      {{[](Database& /*database*/) {},
        [committer](const auto& /*error*/) { committer->set_value(std::this_thread::get_id()); }}});
  has_returned.set_value();
  return committer->get_future().get() == std::this_thread::get_id();
}

TEST(QuickCommits, OneWaitsALittleForAnotherAndThenGoesToTheThread) {
  using namespace std::chrono_literals;
  EXPECT_TRUE(commits_behind_another(1min, 50ms));
  EXPECT_FALSE(commits_behind_another(1ms, 1min));
}

}  // namespace
}  // namespace warren::store
