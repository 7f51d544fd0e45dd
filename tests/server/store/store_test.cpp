// What any Store must do, shown on the real one with its thread and files.
#include <future>

#include <gmock/gmock.h>

#include "rig/home.hpp"
#include "store/database_thread.hpp"

namespace warren {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Stored : public testing::Test {
 protected:
  Stored() { reopen(); }

  void reopen() {
    thread_.reset();
    thread_.emplace(folder_, 1, Sync::within_a_second);
  }

  template <class Value, class... Parameters, class... Given>
  Value call(void (Store::*method)(Parameters...), Given... given) {
    const auto promise = std::make_shared<std::promise<StoreResult<Value>>>();
    auto future = promise->get_future();
    (store.*method)(given..., [promise](auto result) { promise->set_value(std::move(result)); });
    auto [value, trouble] = future.get();
    EXPECT_EQ(trouble, std::nullopt);
    return value;
  }

  Written save(const Account& account, int room = 10) {
    return call<Written>(&Store::save_account, account, room);
  }
  auto load(const std::string& id) {
    return call<std::optional<Account>>(&Store::load_account, id);
  }
  Written change(const WorldChange& it) { return call<Written>(&Store::change_world, it); }
  auto open(const Lease& it) {
    return call<std::optional<StoredWorld>>(&Store::open_world, it.world);
  }
  auto list() { return call<std::vector<WorldListing>>(&Store::list_worlds); }

  Lease found(std::int64_t id, const std::string& name) {
    const Lease lease{WorldId{id}, 1};
    EXPECT_EQ(change({.lease = lease, .founded_as = name, .snapshot = Record{1, "first"}}),
              Written::done);
    return lease;
  }

 private:
  Home home_;
  DataFolder folder_{home_.path() / "data"};
  std::optional<DatabaseThread> thread_;

 protected:
  SqliteStore store{[this](DatabaseJob job) { thread_->submit(std::move(job)); }};
};

TEST_F(Stored, AnAccountComesBackWholeWhateverItsText) {
  const std::string sly = "x'); DROP TABLE accounts; --";
  Account account{sly, "Zoë",
                  0,   {{std::string("\0\xFF", 2), sly, 1, 2}, {"b", "", 3, 4}},
                  "",  std::string(1, '\0'),
                  5};
  EXPECT_EQ(load(sly), std::nullopt);
  EXPECT_EQ(save(account), Written::done);
  reopen();
  account.version = 1;
  EXPECT_EQ(load(sly), account);
}

TEST_F(Stored, AnAccountIsSavedOnlyOverTheVersionThatWasRead) {
  EXPECT_EQ(save({"a", "A"}), Written::done);
  EXPECT_EQ(save({"a", "other"}), Written::stale);
  EXPECT_EQ(save({"b", "B"}, 1), Written::full);
  EXPECT_EQ(save({"a", "A", 1, {}, "hash"}, 1), Written::done);
  EXPECT_EQ(save({"a", "A", 1}), Written::stale);
  EXPECT_EQ(load("a")->password_hash, "hash");
}

TEST_F(Stored, OpeningAWorldFencesOffItsLastWriter) {
  const Lease old = found(-7, "w");
  const Lease current = open(old)->lease;
  EXPECT_EQ(change({.lease = old, .record = Record{2, "late"}}), Written::stale);
  EXPECT_EQ(change({.lease = old, .ends = true}), Written::stale);
  EXPECT_EQ(change({.lease = current, .record = Record{2, "right"}}), Written::done);
  EXPECT_THAT(open(current)->journal, ElementsAre(Record{2, "right"}));
}

TEST_F(Stored, ANameIsOneWorldsUntilItEnds) {
  const Lease first = found(1, "Caves");
  EXPECT_EQ(change({.lease = {WorldId{2}, 1}, .founded_as = "CAVES"}), Written::stale);
  EXPECT_EQ(change({.lease = first, .ends = true}), Written::done);
  EXPECT_EQ(open(first), std::nullopt);
  found(2, "CAVES");
}

TEST_F(Stored, ASnapshotReplacesItsOwnJournalAndKeepsOneBeforeIt) {
  const Lease one = found(1, "one");
  const Lease other = found(2, "other");
  for (const std::uint64_t number : {2, 3}) {
    change({.lease = one, .record = Record{number, "one"}});
    change({.lease = other, .record = Record{number, "other"}});
    change({.lease = one, .snapshot = Record{number, "later"}});
  }
  change({.lease = one, .record = Record{4, "one"}});
  for (int openings = 0; openings < 2; ++openings) {
    EXPECT_THAT(open(one)->snapshots, ElementsAre(Record{3, "later"}, Record{2, "later"}));
    EXPECT_THAT(open(one)->journal, ElementsAre(Record{4, "one"}));
    EXPECT_THAT(open(other)->journal, ElementsAre(Record{2, "other"}, Record{3, "other"}));
    reopen();
  }
}

TEST_F(Stored, AChangeThatIsRepeatedCountsOnce) {
  const Score score{"t", "ada", "Ada", "w", "rogue", "Killed", 1, 2, 3, 4, 5, false, true, 6};
  const WorldChange it{.lease = found(1, "w"), .record = Record{2, "r"}, .scores = {score}};
  EXPECT_EQ(change(it), Written::done);
  EXPECT_EQ(change(it), Written::done);
  EXPECT_THAT(open(it.lease)->journal, ElementsAre(Record{2, "r"}));
  EXPECT_EQ(call<std::optional<Score>>(&Store::find_score, "t"), score);
}

TEST_F(Stored, TheListHasMembersAndSaysWhichNeedRecovery) {
  EXPECT_THAT(list(), IsEmpty());
  change({.lease = found(1, "A"), .members = {{{"ada", "Ada", 3}}}});
  change({.lease = found(2, "b"), .record = Record{2, "r"}});
  reopen();
  const std::vector<WorldListing> worlds = list();
  ASSERT_EQ(worlds.size(), 2U);
  EXPECT_THAT(worlds[0].members, ElementsAre(Member{"ada", "Ada", 3}));
  EXPECT_FALSE(worlds[0].has_journal);
  EXPECT_TRUE(worlds[1].has_journal);
}

}  // namespace
}  // namespace warren
