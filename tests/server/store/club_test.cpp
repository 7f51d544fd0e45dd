// Events, tries and renamed accounts, on each of the real stores.
#include <algorithm>

#include "store/account_merging.hpp"
#include "store/tables.hpp"
#include "support/server/store_fixture.hpp"

namespace warren::store {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;

class ClubStore : public OnEachStore {
 protected:
  WriteResult take(const std::string& ticket, const std::string& name, int limit,
                   std::int64_t now = 0, const std::string& contest = "cup") {
    return call<WriteResult>(&Store::take_try, Try{ticket, contest, name, "w", now + 60}, limit,
                             now);
  }
  std::vector<Try> tries_of(const std::string& name) {
    return call<std::vector<Try>>(&Store::load_tries, name, std::vector<std::string>{"cup"});
  }
  WriteResult save_event(const StoredEvent& event) {
    return call<WriteResult>(&Store::save_event, event);
  }
  std::optional<StoredEvent> event(const std::string& key) {
    return call<std::optional<StoredEvent>>(&Store::load_event, key);
  }
  std::vector<std::string> keys_of(const EventsQuery& query) {
    std::vector<std::string> keys;
    for (const StoredEvent& one : call<std::vector<StoredEvent>>(&Store::list_events, query))
      keys.push_back(one.key);
    return keys;
  }
  WriteResult rename(const std::string& id, const std::string& name) {
    return call<WriteResult>(&Store::rename_account, id, name, AudienceEdit());
  }
  std::vector<Account> once_named(const std::string& name) {
    return call<std::vector<Account>>(&Store::load_renamed_accounts, name);
  }
};

INSTANTIATE_TEST_SUITE_P(In, ClubStore, each_store(), name_of_store);

TEST_P(ClubStore, EventsComeBackWholeAndAreListedFromAnyPoint) {
  StoredEvent cup{"cup", 10, 20, 0, std::string("\0\xFF", 2), {{"Red", {"Zoë", "Bo"}}, {"Empty"}}};
  EXPECT_EQ(save_event(cup), WriteResult::done);
  EXPECT_EQ(save_event(cup), WriteResult::stale);
  cup.version = 1;
  EXPECT_EQ(event("cup"), cup);
  save_event({"bowl", 5, 20});
  save_event({"plate", 0, 9});
  EXPECT_THAT(keys_of({.time = 20}), ElementsAre("bowl", "cup"));
  EXPECT_THAT(keys_of({EventsQuery::Side::earlier, 21, "", 1}), ElementsAre("cup"));
  EXPECT_THAT(keys_of({EventsQuery::Side::earlier, 20, "cup"}), ElementsAre("bowl", "plate"));

  take("t", "bo", 0);
  EXPECT_TRUE(event("cup")->has_tries);
  EXPECT_EQ(call<WriteResult>(&Store::delete_event, "cup"), WriteResult::stale);
  EXPECT_EQ(call<WriteResult>(&Store::delete_event, "bowl"), WriteResult::done);
  EXPECT_EQ(event("bowl"), std::nullopt);
}

TEST_P(ClubStore, ATryIsLostOnlyWithAStoredHero) {
  const Lease lease = create_world(1, "w");
  EXPECT_EQ(take("a", "ada", 2), WriteResult::done);
  EXPECT_EQ(take("b", "ada", 2), WriteResult::done);
  EXPECT_EQ(take("b", "ada", 2), WriteResult::done) << "a retry takes no second try";
  EXPECT_EQ(take("c", "ada", 2), WriteResult::full);
  EXPECT_EQ(change({.lease = lease, .tries = {{"a"}}}), WriteResult::done);
  call<WriteResult>(&Store::release_try, "a");

  // The server that held "b" has crashed, and its hold runs out.
  EXPECT_EQ(take("d", "ada", 2, 60), WriteResult::done);
  EXPECT_EQ(change({.lease = {WorldId{2}, 1}, .new_name = "late", .tries = {{"b"}}}),
            WriteResult::stale);
  EXPECT_EQ(list().size(), 1U);
  call<WriteResult>(&Store::release_try, "d");
  change({.lease = lease, .tries = {{"a", true}, {"a"}}, .scores = {{.ticket = "a"}}});
  EXPECT_THAT(tries_of("ada"), ElementsAre(Try{"a", "cup", "ada", "w", 0, true, true}));

  change({.lease = lease, .daily_attempts = {{"2027-01-01/party", "bo"}}});
  EXPECT_EQ(take("e", "bo", 1, 0, "2027-01-01/party"), WriteResult::full);
}

TEST(ClubCluster, OfServersThatRaceForTheLastTryOnlyOneGetsIt) {
  const Postgres postgres;
  StoreUser one(postgres.url(), 1);
  StoreUser two(postgres.url(), 2);
  for (int round = 0; round < 40; ++round) {
    const std::string name = "name" + std::to_string(round);
    const auto take = [&](StoreUser* server, const char* side) {
      return server->call<WriteResult>(&Store::take_try, Try{name + side, "cup", name, "w", 60}, 1,
                                       0);
    };
    auto first = std::async(std::launch::async, take, &one, "a");
    auto second = std::async(std::launch::async, take, &two, "b");
    EXPECT_THAT((std::vector{first.get(), second.get()}),
                testing::UnorderedElementsAre(WriteResult::done, WriteResult::full));
  }
}

TEST_P(ClubStore, ARenamedAccountTakesAllThatItOwnsAndFreesItsName) {
  save({"ada", "Ada", "", 0, {{"key"}}});
  save({"bo#1", "Bo"});
  save_event({"cup", 0, 9, 0, "", {{"Red", {"Ada"}}, {"Blue", {"Zoë", "Bo"}}}});
  take("t", "ada", 1);
  const Lease lease = create_world(1, "w");
  change({.lease = lease,
          .members = {{{"ada", "Ada", 1}}},
          .daily_attempts = {{"2027-01-01", "ada"}},
          .scores = {{.ticket = "before", .account = "ada", .name = "Ada"}}});
  const auto sanctions = [&](const std::vector<Sanction>& added) {
    return call<std::vector<Sanction>>(&Store::save_sanctions, added, 0);
  };
  sanctions({{Sanction::Kind::mute, "ada"}});

  EXPECT_EQ(rename("ada", "BO"), WriteResult::stale);
  EXPECT_EQ(rename("ada", "Zoë"), WriteResult::done);
  change({.lease = lease, .scores = {{.ticket = "after", .account = "ada", .name = "Ada"}}});
  EXPECT_EQ(load("zoë"), (Account{"ada", "Zoë", "", 2, {{"key"}}}));
  EXPECT_EQ(save(*load("zoë")), WriteResult::done);
  EXPECT_THAT(once_named("ada"), ElementsAre(Field(&Account::name, "Zoë")));
  EXPECT_EQ(list().at(0).members.at(0).name, "Zoë");
  EXPECT_THAT(call<std::vector<ListedScore>>(&Store::list_games, GamesQuery{"ada"}),
              testing::AllOf(testing::SizeIs(2), testing::Each(Field(&ListedScore::score,
                                                                     Field(&Score::name, "Zoë")))));
  EXPECT_EQ(take("u", "zoë", 1), WriteResult::full);
  EXPECT_EQ(call<DailyStatus>(&Store::load_daily, DailyQuery{"2027-01-01", "zoë"}).attempts.size(),
            1U);
  EXPECT_THAT(sanctions({}), ElementsAre(Field(&Sanction::target, "zoë")));
  EXPECT_THAT(event("cup")->teams, ElementsAre(Team{"Red", {"Zoë"}}, Team{"Blue", {"Bo"}}));

  EXPECT_EQ(save({"ada#2", "Ada"}), WriteResult::done);
  EXPECT_THAT(load("ada")->keys, IsEmpty());
  call<WriteResult>(&Store::delete_account, "ada", AudienceEdit());
  EXPECT_THAT(once_named("ada"), IsEmpty());
  EXPECT_THAT(call<std::vector<Account>>(&Store::list_accounts, "", 9),
              ElementsAre(Field(&Account::id, "ada#2"), Field(&Account::id, "bo#1")));
}

TEST_P(ClubStore, RenamingOrDeletingAnAccountEditsTheAudiencesThatHoldItsName) {
  save({"zoë#1", "Zoë"});
  const std::string with_name("\0\xFF zoë", 7);
  change({.lease = create_world(1, "a"), .access = WorldAccess{.audience = with_name}});
  change({.lease = create_world(2, "b"), .access = WorldAccess{.audience = "bo"}});
  const auto append = [](const char* text) -> AudienceEdit {
    return [text](const std::string& audience) { return audience + text; };
  };
  call<WriteResult>(&Store::rename_account, "zoë#1", "Ava", append(" ava"));
  call<WriteResult>(&Store::delete_account, "zoë#1", append(" gone"));
  EXPECT_EQ(list().at(0).access.audience, with_name + " ava gone");
  EXPECT_EQ(list().at(1).access.audience, "bo");
}

TEST(MergingAccounts, ABackupIsGivenTheRenamingsAndBotMarksThatCameAfterIt) {
  SqliteDatabase current(":memory:");
  SqliteDatabase backup(":memory:");
  for (Database* database : {&current, &backup}) {
    migrate(*database, save::rules_version);
    for (const Account& account :
         {Account{"ada#1", "Ada", "", 0, {{"a"}}}, Account{"bo#1", "Bo"}}) {
      ASSERT_EQ(tables::save_account(*database, account, 9), WriteResult::done);
      tables::add_score(*database, {}, {.ticket = account.id, .account = account.id});
    }
  }
  for (const auto& [id, name] : {std::pair{"ada#1", "Cy"}, {"bo#1", "Ada"}, {"ada#1", "Bo"}})
    ASSERT_EQ(tables::rename_account(current, id, name), WriteResult::done);
  ASSERT_EQ(tables::mark_bot(current, "bo#1", true), WriteResult::done);

  EXPECT_THAT(merge_accounts(current, backup).deleted, IsEmpty());
  EXPECT_EQ(tables::list_accounts(backup, "", 9), tables::list_accounts(current, "", 9));
  for (const std::string ticket : {"ada#1", "bo#1"})
    EXPECT_EQ(tables::find_score(backup, ticket), tables::find_score(current, ticket));
  EXPECT_EQ(backup.query_number("SELECT count(*) FROM former_names"), 3);
}

}  // namespace
}  // namespace warren::store
