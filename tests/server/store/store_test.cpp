// What any Store must do, shown on each of the real ones.
#include "support/server/store_fixture.hpp"

namespace warren::store {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class AnyStore : public OnEachStore {
 protected:
  std::vector<std::string> names_in(const ScoreTable& table) {
    std::vector<std::string> names;
    for (const ListedScore& listed : call<std::vector<ListedScore>>(&Store::list_scores, table, 3))
      names.push_back(listed.score.name);
    return names;
  }

  auto load_recording(const SegmentQuery& query) {
    return call<std::optional<StoredRecording>>(&Store::load_recording, query);
  }
};

INSTANTIATE_TEST_SUITE_P(In, AnyStore, each_store(), name_of_store);

Score score_of(const std::string& name, std::int64_t points, std::int64_t heroes = 1,
               const std::string& day = "") {
  return {.ticket = name,
          .account = name,
          .name = name,
          .points = points,
          .heroes = heroes,
          .ranked = true,
          .day = day,
          .recording = "of " + name};
}

TEST_P(AnyStore, AnAccountComesBackWholeWhateverItsText) {
  const std::string sly = "x'); DROP TABLE accounts; --";
  Account account{sly,
                  "Zoë",
                  "origin",
                  0,
                  {{std::string("\0\xFF", 2), sly, 1, 2}, {"b", "", 3, 4}},
                  "",
                  std::string(1, '\0'),
                  5};
  EXPECT_EQ(load("zoë"), std::nullopt);
  EXPECT_EQ(save(account), WriteResult::done);
  reopen();
  account.version = 1;
  EXPECT_EQ(load("zoë"), account);
}

TEST_P(AnyStore, AnAccountIsSavedOnlyOverTheVersionThatWasRead) {
  EXPECT_EQ(save({"a", "A"}), WriteResult::done);
  EXPECT_EQ(save({"a#2", "a"}), WriteResult::stale);
  EXPECT_EQ(save({"b", "B"}, 1), WriteResult::full);
  EXPECT_EQ(save({"a", "A", "", 1, {}, "hash"}, 1), WriteResult::done);
  EXPECT_EQ(save({"a", "A", "", 1}), WriteResult::stale);
  EXPECT_EQ(load("a")->password_hash, "hash");
}

TEST_P(AnyStore, OpeningAWorldFencesOffItsLastWriter) {
  const Lease old = create_world(-7, "w");
  const Lease current = open(old)->lease;
  EXPECT_EQ(change({.lease = old, .record = StoredRecord{2, "late"}}), WriteResult::stale);
  EXPECT_EQ(change({.lease = old, .ends = true}), WriteResult::stale);
  EXPECT_EQ(change({.lease = current, .record = StoredRecord{2, "right"}}), WriteResult::done);
  EXPECT_THAT(open(current)->journal, ElementsAre(StoredRecord{2, "right"}));
}

TEST_P(AnyStore, ANameIsOneWorldsUntilItEnds) {
  const Lease first = create_world(1, "Caves");
  EXPECT_EQ(change({.lease = {WorldId{2}, 1}, .new_name = "CAVES"}), WriteResult::stale);
  EXPECT_EQ(change({.lease = first, .ends = true}), WriteResult::done);
  EXPECT_EQ(open(first), std::nullopt);
  create_world(2, "CAVES");
}

TEST_P(AnyStore, ASnapshotReplacesItsOwnJournalAndKeepsOneBeforeIt) {
  const Lease one = create_world(1, "one");
  const Lease other = create_world(2, "other");
  for (const std::uint64_t number : {2, 3}) {
    change({.lease = one, .record = StoredRecord{number, "one"}});
    change({.lease = other, .record = StoredRecord{number, "other"}});
    change({.lease = one, .snapshot = StoredRecord{number, "later"}});
  }
  change({.lease = one, .record = StoredRecord{4, "one"}});
  for (int openings = 0; openings < 2; ++openings) {
    EXPECT_THAT(open(one)->snapshots,
                ElementsAre(StoredRecord{3, "later"}, StoredRecord{2, "later"}));
    EXPECT_THAT(open(one)->journal, ElementsAre(StoredRecord{4, "one"}));
    EXPECT_THAT(open(other)->journal,
                ElementsAre(StoredRecord{2, "other"}, StoredRecord{3, "other"}));
    reopen();
  }
}

TEST_P(AnyStore, AChangeThatIsRepeatedCountsOnce) {
  const Score score{"t", "ada", "Ada", "w", "rogue", "Killed", 1, 2, 3, 4, 5, false, true, 6};
  const WorldChange it{
      .lease = create_world(1, "w"), .record = StoredRecord{2, "r"}, .scores = {score}};
  EXPECT_EQ(change(it), WriteResult::done);
  EXPECT_EQ(change(it), WriteResult::done);
  EXPECT_THAT(open(it.lease)->journal, ElementsAre(StoredRecord{2, "r"}));
  EXPECT_EQ(call<std::optional<Score>>(&Store::find_score, "t"), score);
}

TEST_P(AnyStore, TheListHasMembersAndSaysWhichNeedRecovery) {
  EXPECT_THAT(list(), IsEmpty());
  change({.lease = create_world(1, "A"), .members = {{{"ada", "Ada", 3}}}});
  change({.lease = create_world(2, "b"), .record = StoredRecord{2, "r"}});
  reopen();
  const std::vector<WorldListing> worlds = list();
  ASSERT_EQ(worlds.size(), 2U);
  EXPECT_THAT(worlds[0].members, ElementsAre(PartyMember{"ada", "Ada", 3}));
  EXPECT_FALSE(worlds[0].has_journal);
  EXPECT_TRUE(worlds[1].has_journal);
}

TEST_P(AnyStore, EachTableHasItsOwnScoresWithTheBestFirst) {
  const Lease lease = create_world(1, "w");
  change({.lease = lease,
          .scores = {score_of("a", 5), score_of("b", 5'000'000'000), score_of("c", 5),
                     score_of("d", 1, 2), score_of("e", 1, 1, "2027-01-31"),
                     score_of("f", 1, 1, "2027-01-31/party"),
                     score_of("g", 2, 3, "2027-01-31/party")}});
  EXPECT_THAT(names_in({}), ElementsAre("b", "a", "c"));
  EXPECT_THAT(names_in({.for_parties = true}), ElementsAre("d"));
  EXPECT_THAT(names_in({.day = "2027-01-31"}), ElementsAre("e"));
  EXPECT_THAT(names_in({.latest_first = true}), ElementsAre("g", "f", "e"));
  EXPECT_THAT(names_in({.day = "2027-01-31/party"}), ElementsAre("g", "f"));
}

TEST_P(AnyStore, ANameHasAnAttemptAtEachOfADaysDungeons) {
  const Lease lease = create_world(1, "w");
  change({.lease = lease,
          .daily_attempts = {{"2027-01-31", "e"},
                             {"2027-01-31/party", "e", true},
                             {"2027-01-31/party", "e"},
                             {"2027-01-30", "e"},
                             {"2027-01-31", "f", true}}});
  const auto daily = call<DailyStatus>(&Store::load_daily, DailyQuery{"2027-01-31", "e"});
  EXPECT_THAT(daily.attempts,
              testing::UnorderedElementsAre(testing::FieldsAre("2027-01-31", "e", false),
                                            testing::FieldsAre("2027-01-31/party", "e", true)));
  EXPECT_EQ(daily.secret.size(), 32U);
}

TEST_P(AnyStore, AScoreKeepsItsQuestAndChallengesAndIsListedByItsQuest) {
  std::vector scores{score_of("a", 1), score_of("b", 2), score_of("c", 3)};
  scores[0].quest = scores[2].quest = "short";
  scores[1].quest = "classic";
  scores[2].challenges = {"darkness", "sudden_death"};
  change({.lease = create_world(1, "w"), .scores = scores});
  EXPECT_THAT(names_in({.quest = "short"}), ElementsAre("c", "a"));
  EXPECT_THAT(names_in({.latest_first = true, .quest = "classic"}), ElementsAre("b"));
  EXPECT_THAT(names_in({}), ElementsAre("c", "b", "a"));
  EXPECT_EQ(call<std::optional<Score>>(&Store::find_score, "c"), scores[2]);
}

TEST_P(AnyStore, ARecordingIsFoundByUpdateOrTurnAndOutlastsItsWorld) {
  const Lease lease = create_world(1, "w");
  change({.lease = lease,
          .access = WorldAccess{.audience = "few"},
          .recordings = {{"r", "old", {{1, 9, 1, 100, "one"}, {10, 12, 7, 200, "short"}}}}});
  change({.lease = lease,
          .recordings = {{"r", "new", {{10, 19, 7, 200, "two"}, {20, 29, 15, 300, "three"}}}},
          .ends = true});
  const StoredRecording whole =
      load_recording({"r", SegmentQuery::Kind::from_update, 1, 9}).value();
  EXPECT_THAT(whole, testing::FieldsAre("few", "new", ElementsAre("one", "two", "three")));
  EXPECT_THAT(load_recording({"r", SegmentQuery::Kind::up_to_update, 15})->segments,
              ElementsAre("two"));
  EXPECT_THAT(load_recording({"r", SegmentQuery::Kind::up_to_turn, 3})->segments,
              ElementsAre("one"));
  EXPECT_THAT(load_recording({"r", SegmentQuery::Kind::from_update, 1, 9, 250})->segments,
              ElementsAre("one", "two"));
  EXPECT_FALSE(load_recording({std::string("r\0", 2)}));
}

TEST_P(AnyStore, LogLinesAreDueInOrderUntilTheyAreWritten) {
  change({.lease = create_world(1, "w"),
          .log_lines = {{GameLog::livelog, "one", 10}, {GameLog::xlogfile, "two", 10}}});
  const auto due_at = [&](std::int64_t now) {
    return call<PendingLogLines>(&Store::load_log_lines, now, 9);
  };
  EXPECT_THAT(due_at(10).due, ElementsAre(testing::Field(&LogLine::line, "one"),
                                          testing::Field(&LogLine::line, "two")));
  call<WriteResult>(&Store::update_log_lines,
                    std::vector<LogLineUpdate>{{"one", std::nullopt}, {"two", 500}});
  EXPECT_THAT(due_at(499), testing::FieldsAre(IsEmpty(), 500));
  EXPECT_THAT(due_at(500).due, testing::SizeIs(1));
}

TEST_P(AnyStore, ASanctionLastsUntilItExpiresOrIsReplaced) {
  using List = std::vector<Sanction>;
  const Sanction ban{Sanction::Kind::name_ban, "ada", "spam", 100};
  const Sanction mute{Sanction::Kind::mute, "ada"};
  EXPECT_THAT(call<List>(&Store::save_sanctions, List{mute, ban}, 99), ElementsAre(ban, mute));
  reopen();
  EXPECT_THAT(call<List>(&Store::save_sanctions, List{}, 100), ElementsAre(mute));
  EXPECT_THAT(call<List>(&Store::save_sanctions, List{{mute.kind, "ada", "", 0}}, 100), IsEmpty());
}

TEST_P(AnyStore, ADeletedAccountTakesItsOwnScoresAndRecordingsAndFreesItsPlace) {
  save({"a", "A", "", 0, {{"hash"}}}, 1);
  change({.lease = create_world(1, "w"),
          .scores = {score_of("a", 1), score_of("b", 1)},
          .recordings = {{"of a", "i", {{1, 1, 1, 1, "x"}}, 0, false, "a"},
                         {"of b", "i", {{1, 1, 1, 1, "x"}}, 0, false, "b"}}});
  call<WriteResult>(&Store::delete_account, "a", AudienceEdit());
  EXPECT_EQ(load("a"), std::nullopt);
  EXPECT_THAT(names_in({}), ElementsAre("b"));
  EXPECT_FALSE(load_recording({"of a"}));
  EXPECT_TRUE(call<std::optional<ListedScore>>(&Store::find_game, "of b")->is_recorded);
  EXPECT_EQ(save({"a#2", "A"}, 1), WriteResult::done);
  EXPECT_THAT(load("a")->keys, IsEmpty());
}

TEST_P(AnyStore, ADeletedWorldFencesOffItsWriter) {
  const Lease lease = create_world(1, "w");
  change({.lease = lease, .damage = "a test", .record = StoredRecord{2, "r"}});
  call<WriteResult>(&Store::delete_world, lease.world);
  EXPECT_EQ(change({.lease = lease, .record = StoredRecord{3, "r"}}), WriteResult::stale);
  EXPECT_THAT(list(), IsEmpty());
}

}  // namespace
}  // namespace warren::store
