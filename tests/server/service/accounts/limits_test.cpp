// Each of the server's limits, chat, and the ordinary play that must never meet a limit.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "support/server/test_server.hpp"

namespace warren::service {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

class Limits : public testing::Test {
 protected:
  Limits() { server.settings = {}; }

  const v1::ServerMessage& ask(FakeClient& client, const std::string& request) {
    client.say(request);
    server.settle();
    return client.last();
  }

  TestServer server;
};

TEST_F(Limits, AFloodOfCommandsIsEndedWithTheReason) {
  FakeClient& ada = server.player("Ada");
  server.wait(5);
  for (int i = 0; i < 1'100; ++i) ada.act("down {}");
  server.settle();
  EXPECT_EQ(ada.answers().size(), 1'000U);
  EXPECT_EQ(ada.last().goodbye().reason(), v1::Goodbye::TOO_FAST);
  EXPECT_THAT(ada.last().goodbye().text(), HasSubstr("200 commands a second"));
}

TEST_F(Limits, OtherRequestsCountAsTen) {
  FakeClient& guest = server.connect();
  for (int i = 0; i < 100; ++i) EXPECT_TRUE(ask(guest, "list_games {}").has_game_list());
  EXPECT_EQ(ask(guest, "list_games {}").goodbye().reason(), v1::Goodbye::TOO_FAST);
}

TEST_F(Limits, AKeyHeldAtTheFastestRepeatForAMinuteMeetsNoLimit) {
  FakeClient& ada = server.player("Ada");
  for (int i = 0; i < 6'000; ++i) {
    ada.act("down {}");
    server.settle();
    server.runtime.pass_time(10ms);
  }
  EXPECT_EQ(ada.answers().size(), 6'000U);
  EXPECT_TRUE(ada.is_connected());
}

TEST_F(Limits, AnAddressHasFiftyNewNamesADay) {
  for (int i = 0; i < 50; ++i)
    EXPECT_TRUE(server.signed_in(fmt::format("p{}", i)).last().has_signed_in());
  EXPECT_THAT(server.signed_in("late").last().refusal().text(), HasSubstr("wait 29 minutes"));
  EXPECT_TRUE(server.signed_in("p0").last().has_signed_in());
  const std::string request =
      fmt::format("sign_in {{ name: 'far' key: '{}' }}", std::string(32, 'k'));
  EXPECT_TRUE(ask(server.connect("away"), request).has_signed_in());
  server.wait(29 * 60);
  EXPECT_TRUE(server.signed_in("late").last().has_signed_in());
}

TEST_F(Limits, ANameThatCouldNotBeSavedDoesNotCount) {
  server.settings.daily_accounts_per_address = 1;
  server.store.is_full = true;
  for (int i = 0; i < 3; ++i)
    EXPECT_EQ(server.signed_in("Ada").last().refusal().reason(), v1::Refusal::UNAVAILABLE);
  server.store.is_full = false;
  EXPECT_TRUE(server.signed_in("Ada").last().has_signed_in());
  EXPECT_EQ(server.signed_in("Bo").last().refusal().reason(), v1::Refusal::TOO_FAST);
}

TEST_F(Limits, AServerHasRoomForSoManyNames) {
  server.settings.max_accounts = 1;
  server.signed_in("Ada");
  EXPECT_EQ(server.signed_in("Bo").last().refusal().reason(), v1::Refusal::FULL);
  EXPECT_TRUE(server.signed_in("Ada").last().has_signed_in());
}

TEST_F(Limits, AnAccountHasHeroesInSoManyWorldsEvenAcrossARestart) {
  server.settings.worlds_per_account = 2;
  server.player("Ada", "a");
  server.player("Bo", "b");
  server.player("Bo", "c");
  server.player("Ada", "b");
  server.stop();
  server.start();
  for (const char* world : {"c", "new"}) {
    EXPECT_THAT(server.player("Ada", world).last().refusal().text(),
                HasSubstr("as many living heroes"));
  }
  EXPECT_EQ(server.player("Ada", "B").view.status.world, "b");
}

TEST_F(Limits, GuestsOpenOnlySoManyWorldsAndAHerosPlayerAlwaysCan) {
  server.settings.daily_accounts_per_address = 200;
  const auto name = [](int number) { return fmt::format("p{}", number); };
  for (int i = 0; i < 102; ++i) server.player(name(i), name(i)).hang_up();
  server.wait(60);
  for (int i = 0; i < 100; ++i) EXPECT_TRUE(server.watcher(name(i)).last().has_update());
  EXPECT_EQ(server.watcher(name(100)).last().refusal().reason(), v1::Refusal::UNAVAILABLE);
  EXPECT_TRUE(server.player(name(101), name(101)).last().has_update());
}

TEST_F(Limits, AConnectionThatOnlyPingsIsClosedUnlessItPlaysOrWatches) {
  FakeClient& ada = server.player("Ada");
  FakeClient& watcher = server.watcher("Ada");
  server.settings.heroes_per_world = 1;
  FakeClient& idler = server.player("Refused");
  server.wait(899);
  EXPECT_TRUE(ask(idler, "ping {}").has_pong());
  server.wait(1);
  EXPECT_EQ(ask(idler, "ping {}").goodbye().reason(), v1::Goodbye::IDLE);
  EXPECT_TRUE(ask(ada, "ping {}").has_pong());
  EXPECT_TRUE(ask(watcher, "ping {}").has_pong());
}

TEST_F(Limits, ChatIsSlowedAndBoundedWithoutEndingTheGame) {
  for (int i = 0; i < 10; ++i)
    EXPECT_TRUE(ask(server.player("Ada"), "say { text: 'hi' }").has_chat());
  FakeClient& ada = server.player("Ada");
  EXPECT_EQ(ask(ada, "say { text: 'hi' }").refusal().reason(), v1::Refusal::TOO_FAST);
  server.wait(1);
  EXPECT_TRUE(ask(ada, fmt::format("say {{ text: '{}' }}", std::string(200, 'x'))).has_chat());
  for (const std::size_t size : {0, 201}) {
    EXPECT_THAT(
        ask(ada, fmt::format("say {{ text: '{}' }}", std::string(size, 'x'))).refusal().text(),
        HasSubstr(size == 0 ? "cannot be empty" : "200 characters at most"));
  }
  EXPECT_TRUE(ada.is_connected());
}

TEST(Chat, ReachesTheWorldsPlayersAsPlainTextUnderItsSendersName) {
  TestServer server;
  FakeClient& ada = server.player("Ada");
  const FakeClient& bo = server.player("Bo");
  const FakeClient& stranger = server.player("Cy", "elsewhere");
  FakeClient& watcher = server.watcher("Ada");
  ada.say(R"(say { text: 'é 你好\033[2J\nBo: \342\200\256x' })");
  server.settle();
  EXPECT_EQ(bo.last().chat().sender(), "Ada");
  EXPECT_EQ(bo.last().chat().text(), "é 你好?[2J?Bo: ?x");
  EXPECT_FALSE(stranger.last().has_chat());
  EXPECT_FALSE(watcher.last().has_chat());

  watcher.say("say { text: 'boo' }");
  server.settle();
  EXPECT_EQ(watcher.last().refusal().reason(), v1::Refusal::NOT_SIGNED_IN);
}

}  // namespace
}  // namespace warren::service
