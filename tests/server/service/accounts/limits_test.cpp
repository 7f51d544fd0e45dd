// Each limit of the host, chat, and the play that must never meet a limit.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "support/server/test_server.hpp"

namespace warren {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

class Limits : public testing::Test {
 protected:
  Limits() { host.settings = {}; }

  const v1::ServerMessage& ask(FakeClient& client, const std::string& request) {
    client.say(request);
    host.settle();
    return client.last();
  }

  FakeHost host;
};

TEST_F(Limits, AFloodOfCommandsIsEndedWithTheReason) {
  FakeClient& ada = host.player("Ada");
  host.wait(5);
  for (int i = 0; i < 1'100; ++i) ada.act("down {}");
  host.settle();
  EXPECT_EQ(ada.answers().size(), 1'000U);
  EXPECT_EQ(ada.last().goodbye().reason(), v1::Goodbye::TOO_FAST);
  EXPECT_THAT(ada.last().goodbye().text(), HasSubstr("200 commands a second"));
}

TEST_F(Limits, OtherRequestsCountAsTen) {
  FakeClient& visitor = host.connect();
  for (int i = 0; i < 100; ++i) EXPECT_TRUE(ask(visitor, "list_games {}").has_game_list());
  EXPECT_EQ(ask(visitor, "list_games {}").goodbye().reason(), v1::Goodbye::TOO_FAST);
}

TEST_F(Limits, AKeyHeldAtTheFastestRepeatForAMinuteMeetsNone) {
  FakeClient& ada = host.player("Ada");
  for (int i = 0; i < 6'000; ++i) {
    ada.act("down {}");
    host.settle();
    host.machine.pass_time(10ms);
  }
  EXPECT_EQ(ada.answers().size(), 6'000U);
  EXPECT_TRUE(ada.is_connected());
}

TEST_F(Limits, AnAddressHasFiftyNewNamesADay) {
  for (int i = 0; i < 50; ++i)
    EXPECT_TRUE(host.signed_in(fmt::format("p{}", i)).last().has_signed_in());
  EXPECT_THAT(host.signed_in("late").last().refusal().text(), HasSubstr("wait 29 minutes"));
  EXPECT_TRUE(host.signed_in("p0").last().has_signed_in());
  const std::string request =
      fmt::format("sign_in {{ name: 'far' key: '{}' }}", std::string(32, 'k'));
  EXPECT_TRUE(ask(host.connect("away"), request).has_signed_in());
  host.wait(29 * 60);
  EXPECT_TRUE(host.signed_in("late").last().has_signed_in());
}

TEST_F(Limits, ANameThatCouldNotBeSavedDoesNotCount) {
  host.settings.daily_accounts_per_address = 1;
  host.store.is_full = true;
  for (int i = 0; i < 3; ++i)
    EXPECT_EQ(host.signed_in("Ada").last().refusal().reason(), v1::Refusal::UNAVAILABLE);
  host.store.is_full = false;
  EXPECT_TRUE(host.signed_in("Ada").last().has_signed_in());
  EXPECT_EQ(host.signed_in("Bo").last().refusal().reason(), v1::Refusal::TOO_FAST);
}

TEST_F(Limits, AServerHasRoomForSoManyNames) {
  host.settings.max_accounts = 1;
  host.signed_in("Ada");
  EXPECT_EQ(host.signed_in("Bo").last().refusal().reason(), v1::Refusal::FULL);
  EXPECT_TRUE(host.signed_in("Ada").last().has_signed_in());
}

TEST_F(Limits, AnAccountHasHeroesInSoManyWorldsEvenAcrossARestart) {
  host.settings.worlds_per_account = 2;
  host.player("Ada", "a");
  host.player("Bo", "b");
  host.player("Bo", "c");
  host.player("Ada", "b");
  host.stop();
  host.start();
  for (const char* world : {"c", "new"}) {
    EXPECT_THAT(host.player("Ada", world).last().refusal().text(),
                HasSubstr("as many living heroes"));
  }
  EXPECT_EQ(host.player("Ada", "B").view.status.world, "b");
}

TEST_F(Limits, VisitorsOpenOnlySoManyWorldsAndAHerosPlayerAlwaysCan) {
  host.settings.daily_accounts_per_address = 200;
  const auto name = [](int number) { return fmt::format("p{}", number); };
  for (int i = 0; i < 102; ++i) host.player(name(i), name(i)).hang_up();
  host.wait(60);
  for (int i = 0; i < 100; ++i) EXPECT_TRUE(host.watcher(name(i)).last().has_update());
  EXPECT_EQ(host.watcher(name(100)).last().refusal().reason(), v1::Refusal::UNAVAILABLE);
  EXPECT_TRUE(host.player(name(101), name(101)).last().has_update());
}

TEST_F(Limits, AConnectionThatOnlyPingsIsClosedUnlessItPlaysOrWatches) {
  FakeClient& ada = host.player("Ada");
  FakeClient& watcher = host.watcher("Ada");
  host.settings.heroes_per_world = 1;
  FakeClient& idler = host.player("Refused");
  host.wait(899);
  EXPECT_TRUE(ask(idler, "ping {}").has_pong());
  host.wait(1);
  EXPECT_EQ(ask(idler, "ping {}").goodbye().reason(), v1::Goodbye::IDLE);
  EXPECT_TRUE(ask(ada, "ping {}").has_pong());
  EXPECT_TRUE(ask(watcher, "ping {}").has_pong());
}

TEST_F(Limits, ChatIsSlowedAndBoundedWithoutEndingTheGame) {
  for (int i = 0; i < 10; ++i)
    EXPECT_TRUE(ask(host.player("Ada"), "say { text: 'hi' }").has_chat());
  FakeClient& ada = host.player("Ada");
  EXPECT_EQ(ask(ada, "say { text: 'hi' }").refusal().reason(), v1::Refusal::TOO_FAST);
  host.wait(1);
  EXPECT_TRUE(ask(ada, fmt::format("say {{ text: '{}' }}", std::string(200, 'x'))).has_chat());
  for (const std::size_t size : {0, 201}) {
    EXPECT_THAT(
        ask(ada, fmt::format("say {{ text: '{}' }}", std::string(size, 'x'))).refusal().text(),
        HasSubstr(size == 0 ? "cannot be empty" : "200 characters at most"));
  }
  EXPECT_TRUE(ada.is_connected());
}

TEST(Chat, ReachesTheWorldsPlayersAsPlainTextUnderItsSendersName) {
  FakeHost host;
  FakeClient& ada = host.player("Ada");
  const FakeClient& bo = host.player("Bo");
  const FakeClient& stranger = host.player("Cy", "elsewhere");
  FakeClient& watcher = host.watcher("Ada");
  ada.say(R"(say { text: 'é 你好\033[2J\nBo: \342\200\256x' })");
  host.settle();
  EXPECT_EQ(bo.last().chat().sender(), "Ada");
  EXPECT_EQ(bo.last().chat().text(), "é 你好?[2J?Bo: ?x");
  EXPECT_FALSE(stranger.last().has_chat());
  EXPECT_FALSE(watcher.last().has_chat());

  watcher.say("say { text: 'boo' }");
  host.settle();
  EXPECT_EQ(watcher.last().refusal().reason(), v1::Refusal::NOT_SIGNED_IN);
}

}  // namespace
}  // namespace warren
