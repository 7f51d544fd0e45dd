// What one client can make the server store is bounded, and disk space is kept for admin requests.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "service/seats/charter.hpp"
#include "support/server/test_games.hpp"

namespace warren::service {
namespace {

using testing::HasSubstr;

class DiskSpace : public testing::Test {
 protected:
  FakeClient& user(const std::string& name, const std::string& address) {
    FakeClient& client = server.connect(address);
    ask(server, client,
        fmt::format("sign_in {{ name: '{}' key: '{}' }}", name, std::string(32, 'k')));
    return client;
  }
  // Returns false if the request to play is refused.
  bool plays_and_gives_up(FakeClient& client, const std::string& world) {
    client.heard.clear();
    if (ask(server, client, "play { world: '" + world + "' }").has_refusal()) return false;
    ask(server, client, "command { abandon {} }");
    return true;
  }
  int games_allowed(FakeClient& client, const std::string& world) {
    int games = 0;
    while (games < 20 && plays_and_gives_up(client, world)) ++games;
    return games;
  }
  std::int64_t count(const std::string& sql) { return server.store.database.query_number(sql); }
  std::size_t snapshot_bytes() { return server.store.stored("w").snapshots.at(0).bytes.size(); }

  TestServer server;
};

TEST_F(DiskSpace, GamesAreCountedForEachAccountAndEachAddressWhetherFoundedOrJoined) {
  server.settings.daily_games_per_account = 3;
  server.settings.daily_games_per_address = 5;
  server.player("Host");
  FakeClient& ada = user("Ada", "cafe");
  EXPECT_EQ(games_allowed(ada, "new"), 3);
  EXPECT_THAT(ada.last().refusal().text(), HasSubstr("Wait 8 hours"));
  EXPECT_EQ(games_allowed(user("Ada", "elsewhere"), "w"), 0);
  EXPECT_EQ(games_allowed(user("Bo", "cafe"), "w"), 2);
  EXPECT_EQ(games_allowed(user("Bo", "elsewhere"), "w"), 1);
  EXPECT_EQ(count("SELECT count(*) FROM scores"), 6);
  EXPECT_EQ(count("SELECT count(*) FROM audiences"), 4) << "a refusal stores nothing";
  server.wait(8 * 3'600);
  EXPECT_EQ(games_allowed(user("Ada", "cafe"), "new"), 1);
}

TEST_F(DiskSpace, AWishStoresOnlyItselfAndChangesAreCountedOverAllConnections) {
  const auto long_wish = [](int player) {
    std::string text = "usher { wishes {";
    for (int i = 0; i < 100; ++i) text += fmt::format(" muted: 'somebody-{}-{}'", player, i);
    return text + " } }";
  };
  for (int player = 0; player < 8; ++player)
    ask(server, server.player(fmt::format("p{}", player)), long_wish(player));
  ask(server, server.player("p0"), "govern { lock: true }");
  EXPECT_LT(count("SELECT max(length(bytes)) FROM journal"), 2'000);

  int stored = 0;
  for (int connection = 0; connection < 10; ++connection) {
    FakeClient& client = server.player("p7");
    for (int i = 0; i < 10; ++i) stored += ask(server, client, long_wish(i)).has_done() ? 1 : 0;
  }
  EXPECT_EQ(stored, 59);
  server.crash();
  FakeClient& muted = user("somebody-3-99", "cafe");
  ask(server, muted, "watch { player: 'p0' }");
  EXPECT_THAT(ask(server, muted, "say { text: 'hi' }").refusal().text(), HasSubstr("muted you"));
}

TEST_F(DiskSpace, AWorldTakesHeroesWithoutEndAndDoesNotGrowWithThem) {
  server.settings.daily_games_per_account = server.settings.daily_games_per_address = 10'000;
  server.player("Ada");
  FakeClient& bo = server.signed_in("Bo");
  std::size_t early_bytes = 0;
  for (int life = 1; life <= 1'100; ++life) {
    ASSERT_TRUE(plays_and_gives_up(bo, "w")) << life;
    if (life == 300) early_bytes = snapshot_bytes();
  }
  EXPECT_EQ(count("SELECT count(*) FROM scores"), 1'100);
  EXPECT_LT(snapshot_bytes(), early_bytes * 5 / 4);
}

TEST_F(DiskSpace, TheSeatsOfThoseLongGonePassToNewcomersButNotTheirRightsOrWishes) {
  FakeClient& founder = server.player("Ada");
  ask(server, founder, "usher { wishes { visibility: NAMES } }");
  for (std::size_t number = 0; number < max_seats + 10; ++number) {
    FakeClient& client = user(fmt::format("p{}", number), std::to_string(number));
    ASSERT_TRUE(plays_and_gives_up(client, "w")) << number;
    if (number == 1) ask(server, client, "usher { wishes { delay_seconds: 1 } }");
    client.hang_up();
    server.wait(2);
  }
  ask(server, founder, "usher { wishes { visibility: PARTY } }");
  server.crash();

  const v1::Playing playing = server.player("Ada").heard.at(2).playing();
  EXPECT_EQ(playing.charter().players_size(), max_seats);
  EXPECT_EQ(playing.charter().players(1), "p1");
  EXPECT_EQ(playing.spectators().delay_seconds(), 1U);
  EXPECT_FALSE(ask(server, user("p0", "0"), "watch { player: 'Ada' }").has_refusal());
}

TEST_F(DiskSpace, AFloodOfGamesFromOneAddressPushesOutOnlyItsOwnRecordings) {
  FakeClient& ada = user("Ada", "village");
  plays_and_gives_up(ada, "w");
  server.wait(1);
  server.store.disk_budget().max_recording_bytes = 12 * count("SELECT recorded_bytes FROM server");
  for (int number = 0; number < 30; ++number)
    plays_and_gives_up(user(fmt::format("p{}", number), "cafe"), "w");
  EXPECT_LT(count("SELECT count(*) FROM recordings"), 20);
  EXPECT_TRUE(ask(server, ada, "get_index { recording: '" + ada.recording + "' }").has_index());
  EXPECT_EQ(count("SELECT sum(bytes) FROM recorded_by_origin"),
            count("SELECT sum(length(bytes)) FROM segments"));
}

TEST_F(DiskSpace, PlayPausesBeforeTheDiskIsFullAndAdminRequestsStillWork) {
  FakeClient& ada = server.player("Ada");
  server.player("Bo", "other");
  server.player("Cy", "third");
  std::int64_t free = 1'000'000;
  server.store.disk_budget().admin_reserve_bytes = 32'000'000;
  server.store.disk_budget().free_bytes = [&] { return free; };
  act(server, ada, Search{});
  EXPECT_THAT(ada.last().pause().text(), HasSubstr("cannot save"));
  EXPECT_TRUE(server.signed_in("New").last().has_refusal());

  EXPECT_THAT(server.admin_request("impose { name: 'Bo' }"), HasSubstr("is banned"));
  EXPECT_THAT(server.admin_request("delete_world: 'other'"), HasSubstr("is deleted"));
  EXPECT_THAT(server.admin_request("delete_account: 'Cy'"), HasSubstr("is deleted"));
  free = 32'000'000;
  server.wait(1);
  EXPECT_EQ(ada.view.status.turn, 2);
  EXPECT_EQ(server.lobby().paused_worlds(), 0);
  server.stop();
}

TEST_F(DiskSpace, AdminRequestsWorkOnPausedOrClosedWorldsAndAStopLeavesNoJournal) {
  server.player("Di", "closed");
  server.stop();
  server.start();
  FakeClient& ada = server.player("Ada");
  server.player("Eve");
  FakeClient& bo = server.player("Bo", "other");
  server.store.disk_budget().admin_reserve_bytes = 32'000'000;
  server.store.disk_budget().free_bytes = [] { return 1'000'000; };
  for (FakeClient* player : {&ada, &bo}) act(server, *player, Search{});
  ASSERT_EQ(server.lobby().paused_worlds(), 2);

  EXPECT_THAT(server.admin_request("delete_account: 'Di'"), HasSubstr("is deleted"));
  EXPECT_THAT(server.admin_request("delete_account: 'Eve'"), HasSubstr("is deleted"));
  EXPECT_THAT(server.admin_request("delete_world: 'other'"), HasSubstr("is deleted"));
  server.wait(1);
  EXPECT_FALSE(bo.is_connected());
  server.stop();
  EXPECT_TRUE(server.store.stored("w").journal.empty());
}

TEST_F(DiskSpace, PuttingTheClockBackCutsNobodyOffAndLengthensNoWait) {
  server.settings.commands_per_second = 200;
  FakeClient& ada = server.player("Ada");
  const FakeClient& bo = server.player("Bo");
  server.runtime.pass_time(-std::chrono::hours(1));
  EXPECT_TRUE(ask(server, ada, "say { text: 'hi' }").has_chat());
  server.wait(59);
  EXPECT_TRUE(ask(server, ada, "say { text: 'hi' }").has_chat());
  EXPECT_NE(bo.view.status.standing, Standing::stepped_out);
  server.wait(1);
  EXPECT_EQ(bo.view.status.standing, Standing::stepped_out);
}

}  // namespace
}  // namespace warren::service
