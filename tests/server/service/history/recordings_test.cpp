// What is recorded, how long it is kept, and the disk space that it takes.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "recording/recording_file.hpp"
#include "recording/segments.hpp"
#include "support/game/random_games.hpp"
#include "support/server/test_games.hpp"
#include "wire/diff.hpp"

namespace warren::service {
namespace {

using testing::HasSubstr;
using Views = std::map<std::uint64_t, std::string>;

void add_view(Views& views, View& view, const v1::Update& update) {
  view = wire::patch(update.keyframe() ? View{} : std::move(view), update.diff());
  views[update.number()] = wire::diff({}, view).SerializeAsString();
}

void add_views_seen(Views& views, const FakeClient& player) {
  View view;
  for (const v1::ServerMessage& message : player.heard) {
    if (message.has_update()) add_view(views, view, message.update());
  }
}

Views views_in(const std::string& bytes) {
  Views views;
  View view;
  for (const v1::Segment& segment : recording::read_recording(bytes).segments) {
    for (const recording::TimedUpdate& take : recording::decode_segment(segment))
      add_view(views, view, take.update);
  }
  return views;
}

RC_GTEST_PROP(Recording, HoldsEveryViewThatThePlayerSawWhateverCrashes, ()) {
  TestServer server(any(0, 1'000));
  serve_world(server, world_of_an_immortal(server.content(), std::to_string(any(0, 1'000))));
  Views seen;
  std::string recording;
  for (int life = any(1, 3); life > 0; --life) {
    FakeClient& ada = server.player("Ada");
    recording = ada.recording;
    bot::Bot bot;
    for (int move = any(0, 3) == 0 ? 300 : any(0, 20); move > 0; --move)
      make_move(server, ada, bot);
    server.wait(any(0, 1) * 301);
    ada.act("search {}");
    server.run_without_storing();
    add_views_seen(seen, ada);
    server.crash(any(0, 2));
  }
  const Views recorded = views_in(download(server, server.watcher("Ada"), recording));
  RC_ASSERT(std::ranges::includes(recorded, seen));
  RC_ASSERT(recorded.rbegin()->first == recorded.size());
}

class Recordings : public testing::Test {
 protected:
  // Returns the id of the game's recording.
  std::string play_and_give_up(const std::string& name) {
    FakeClient& player = server.player(name, name);
    play_until(server, player, [&] { return player.view.status.turn > 20; });
    ask(server, player, "command { abandon {} }");
    server.wait(1);
    return player.recording;
  }
  bool is_kept(const std::string& recording) {
    return ask(server, guest, "get_index { recording: '" + recording + "' }").has_index();
  }
  std::int64_t bytes_recorded() {
    const std::int64_t bytes =
        server.store.database.query_number("SELECT sum(length(bytes)) FROM segments");
    EXPECT_EQ(server.store.database.query_number("SELECT recorded_bytes FROM server"), bytes);
    return bytes;
  }
  void leave_free(std::int64_t bytes) {
    server.store.disk_budget().free_bytes = [this, bytes] {
      store::Database& database = server.store.database;
      return bytes - database.query_number("PRAGMA freelist_count") *
                         database.query_number("PRAGMA page_size");
    };
  }

  TestServer server;
  FakeClient& guest = server.connect();
};

TEST_F(Recordings, EachHeroOfAPartyHasOneWhichIsWholeOnceTheyAreScored) {
  FakeClient& ada = server.player("Ada");
  FakeClient& bo = server.player("Bo");
  act(server, bo, Search{});
  const std::string first = bo.recording;
  ask(server, bo, "command { abandon {} }");
  Views seen;
  add_views_seen(seen, bo);
  const v1::ScoreList::Entry score =
      ask(server, guest, "list_scores { table: RECENT }").score_list().entries(0);
  EXPECT_EQ(score.recording(), first);
  EXPECT_TRUE(score.is_recorded());
  EXPECT_EQ(views_in(download(server, guest, first)), seen);

  const FakeClient& again = server.player("Bo");
  EXPECT_NE(again.recording, first);
  EXPECT_NE(again.recording, ada.recording);
  EXPECT_THAT(again.ticket, testing::Not(HasSubstr(again.recording)));
  EXPECT_EQ(views_in(download(server, ada, again.recording)).begin()->first,
            seen.rbegin()->first + 1);
}

TEST_F(Recordings, ADownloadLeavesNoGapBetweenManyShortSegmentsAndTheTail) {
  FakeClient& ada = server.player("Ada");
  for (int i = 0; i < 40; ++i) {
    act(server, ada, Call{'a', std::to_string(i)});
    server.wait(301);
  }
  act(server, ada, Search{});
  Views seen;
  add_views_seen(seen, ada);
  EXPECT_EQ(views_in(download(server, guest, ada.recording)), seen);
}

TEST_F(Recordings, AWorldThatIsSetBackIsRecordedOverFromThere) {
  FakeClient& ada = server.player("Ada");
  for (int i = 0; i < 5; ++i) act(server, ada, Search{});
  server.stop();
  server.store.database.execute(
      "UPDATE snapshots SET bytes = 'x' WHERE number = (SELECT max(number) FROM snapshots)");
  server.start();
  FakeClient& again = server.player("Ada");
  act(server, again, Search{});
  const auto last_turn_recorded = [&] {
    return recording::read_recording(download(server, server.connect(), again.recording))
        .index.last_turn();
  };
  EXPECT_EQ(last_turn_recorded(), 2) << "while the store still has the lost moves";
  ask(server, again, "command { abandon {} }");
  EXPECT_EQ(last_turn_recorded(), 2);
  EXPECT_GT(bytes_recorded(), 0);
}

TEST_F(Recordings, AtTheCapTheOldestGoFirstAndWinsLast) {
  const std::string won = play_and_give_up("Ann");
  server.store.database.execute("UPDATE recordings SET won = 1");
  const std::string old = play_and_give_up("Bea");
  const std::string newer = play_and_give_up("Cat");
  server.store.disk_budget().max_recording_bytes = bytes_recorded() + 100;
  const std::string newest = play_and_give_up("Dot");
  EXPECT_THAT((std::vector{is_kept(won), is_kept(old), is_kept(newer), is_kept(newest)}),
              testing::ElementsAre(true, false, true, true));
  EXPECT_LE(bytes_recorded(), server.store.disk_budget().max_recording_bytes);
  EXPECT_TRUE(ask(server, guest, "get_summary { recording: '" + old + "' }").has_summary());
  EXPECT_FALSE(
      ask(server, guest, "list_scores { table: RECENT }").score_list().entries(2).is_recorded());
}

TEST_F(Recordings, ADiskThatFillsPausesRecordingAndRemovesNone) {
  const std::string old = play_and_give_up("Ann");
  play_and_give_up("Bea");
  server.store.disk_budget().min_free_bytes = 1'000'000;
  leave_free(1'000'000);
  EXPECT_FALSE(is_kept(play_and_give_up("Cat")));
  EXPECT_TRUE(server.store.disk_budget().is_full);
  EXPECT_EQ(ask(server, guest, "list_scores { table: RECENT }").score_list().entries_size(), 3);

  leave_free(1'100'000);
  EXPECT_TRUE(is_kept(play_and_give_up("Dot")));
  EXPECT_TRUE(is_kept(old));
  EXPECT_FALSE(server.store.disk_budget().is_full);
}

TEST_F(Recordings, ADamagedSegmentIsRefusedAndHarmsNothingElse) {
  const std::string recording = play_and_give_up("Ann");
  server.store.database.execute("UPDATE segments SET bytes = x'ff'");
  EXPECT_THAT(ask(server, guest, "get_index { recording: '" + recording + "' }").refusal().text(),
              HasSubstr("damaged"));
  EXPECT_EQ(ask(server, guest, "get_footage { recording: 'x' }").refusal().reason(),
            v1::Refusal::NOT_FOUND);
  EXPECT_EQ(ask(server, guest, "get_summary {}").refusal().reason(), v1::Refusal::NOT_FOUND);
}

}  // namespace
}  // namespace warren::service
