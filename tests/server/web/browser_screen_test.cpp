#include "web/browser_screen.hpp"

#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "support/server/test_games.hpp"

namespace warren::web {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::SizeIs;

class BrowserPage : public testing::Test {
 protected:
  BrowserPage() { screen->start(); }
  ~BrowserPage() override {
    screen->close();
    server.settle();
  }

  // Gives the screen a message from the page. Returns all that the page was sent since the last
  // call.
  std::string send_input(const std::string& json) {
    screen->on_input(json);
    for (int round = 0; round < 4; ++round) {
      server.settle();
      screen->on_sent();
      server.runtime.pass_time(std::chrono::milliseconds(50));
    }
    server.settle();
    return fmt::format("{}", fmt::join(std::exchange(sent, {}), ""));
  }

  service::TestServer server;
  service::FakeClient& ada = server.player("Ada");
  std::vector<std::string> sent;
  bool has_ended = false;
  std::shared_ptr<BrowserScreen> screen = std::make_shared<BrowserScreen>(
      server.lobby(), server.accounts(), "home", [this](std::string json, bool is_last) {
        sent.push_back(std::move(json));
        has_ended = is_last;
      });
};

TEST_F(BrowserPage, GetsOnlyTheRowsThatChangeAtItsOwnSize) {
  EXPECT_THAT(send_input(R"({"open": {}, "size": {"x": 110, "y": 30}})"),
              testing::AllOf(HasSubstr(R"("height":30)"), HasSubstr("Best game: Ada"),
                             HasSubstr("Party"), HasSubstr(ada.recording)));
  service::act(server, ada, Search{});
  EXPECT_THAT(send_input("{}"), testing::AllOf(HasSubstr("T:2"), Not(HasSubstr("Best game"))));
  EXPECT_THAT(send_input(R"({"key": "ArrowLeft"})"), HasSubstr("T:1"));
  EXPECT_THAT(send_input(R"({"size": {"x": -1, "y": 2000000000}, "click": {"x": 9999, "y": -1}})"),
              HasSubstr(R"("height":60)"));
}

TEST_F(BrowserPage, OneThatStopsReadingIsSentNothingMoreAndThenCatchesUp) {
  send_input("{}");
  for (int move = 0; move < 5; ++move) {
    service::act(server, ada, Search{});
    server.wait(1);
  }
  EXPECT_THAT(sent, SizeIs(1));
  EXPECT_THAT(send_input("{}"), HasSubstr("T:6"));
}

TEST_F(BrowserPage, IsAGuestToWhomAPrivateGameIsClosed) {
  service::ask(server, ada, "usher { wishes { visibility: NAMES } }");
  EXPECT_THAT(send_input(R"({"open": {"recording": ")" + ada.recording + R"("}})"),
              testing::AllOf(HasSubstr("have a name"), Not(HasSubstr("Dlvl"))));
  EXPECT_TRUE(has_ended);
}

TEST_F(BrowserPage, CannotChat) {
  send_input("{}");
  EXPECT_THAT(send_input(R"({"key": "\""})"), HasSubstr("terminal client"));
}

TEST_F(BrowserPage, IsDisconnectedForNonsense) {
  EXPECT_THAT(send_input("[1"), HasSubstr("Reload"));
  EXPECT_TRUE(has_ended);
}

TEST_F(BrowserPage, IsDisconnectedForAFlood) {
  server.settings.commands_per_second = 20;
  for (int key = 0; key < 101; ++key) screen->on_input(R"({"key": "x"})");
  EXPECT_THAT(send_input("{}"), HasSubstr("faster than"));
  EXPECT_TRUE(has_ended);
}

TEST_F(BrowserPage, IsDisconnectedForSayingNothing) {
  server.wait(10);
  EXPECT_TRUE(has_ended);
}

}  // namespace
}  // namespace warren::web
