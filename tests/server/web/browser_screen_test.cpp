#include "web/browser_screen.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/server/test_games.hpp"

namespace warren::web {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::SizeIs;

class Page : public testing::Test {
 protected:
  Page() { viewer->start(); }
  ~Page() override {
    viewer->close();
    server.settle();
  }

  // It returns all that the page has been sent since the last.
  std::string take(const std::string& json) {
    viewer->on_input(json);
    for (int round = 0; round < 4; ++round) {
      server.settle();
      viewer->on_sent();
      server.runtime.pass_time(std::chrono::milliseconds(50));
    }
    server.settle();
    return fmt::format("{}", fmt::join(std::exchange(sent, {}), ""));
  }

  service::TestServer server;
  service::FakeClient& ada = server.player("Ada");
  std::vector<std::string> sent;
  bool has_ended = false;
  std::shared_ptr<BrowserScreen> viewer = std::make_shared<BrowserScreen>(
      server.lobby(), server.accounts(), "home", [this](std::string json, bool is_last) {
        sent.push_back(std::move(json));
        has_ended = is_last;
      });
};

TEST_F(Page, GetsOnlyTheRowsThatChangeAtItsOwnSize) {
  EXPECT_THAT(take(R"({"open": {}, "size": {"x": 110, "y": 30}})"),
              testing::AllOf(HasSubstr(R"("height":30)"), HasSubstr("Best game: Ada"),
                             HasSubstr("Party"), HasSubstr(ada.recording)));
  service::act(server, ada, Search{});
  EXPECT_THAT(take("{}"), testing::AllOf(HasSubstr("T:2"), Not(HasSubstr("Best game"))));
  EXPECT_THAT(take(R"({"key": "ArrowLeft"})"), HasSubstr("T:1"));
  EXPECT_THAT(take(R"({"size": {"x": -1, "y": 2000000000}, "click": {"x": 9999, "y": -1}})"),
              HasSubstr(R"("height":60)"));
}

TEST_F(Page, OneThatStopsReadingIsSentNothingMoreAndThenCatchesUp) {
  take("{}");
  for (int move = 0; move < 5; ++move) {
    service::act(server, ada, Search{});
    server.wait(1);
  }
  EXPECT_THAT(sent, SizeIs(1));
  EXPECT_THAT(take("{}"), HasSubstr("T:6"));
}

TEST_F(Page, IsAGuestToWhomAPrivateGameIsClosed) {
  service::ask(server, ada, "usher { wishes { visibility: NAMES } }");
  EXPECT_THAT(take(R"({"open": {"recording": ")" + ada.recording + R"("}})"),
              testing::AllOf(HasSubstr("have a name"), Not(HasSubstr("Dlvl"))));
  EXPECT_TRUE(has_ended);
}

TEST_F(Page, CannotChat) {
  take("{}");
  EXPECT_THAT(take(R"({"key": "\""})"), HasSubstr("terminal client"));
}

TEST_F(Page, IsSentAwayForNonsense) {
  EXPECT_THAT(take("[1"), HasSubstr("Reload"));
  EXPECT_TRUE(has_ended);
}

TEST_F(Page, IsSentAwayForAFlood) {
  server.settings.commands_per_second = 20;
  for (int key = 0; key < 101; ++key) viewer->on_input(R"({"key": "x"})");
  EXPECT_THAT(take("{}"), HasSubstr("faster than"));
  EXPECT_TRUE(has_ended);
}

TEST_F(Page, IsSentAwayForSayingNothing) {
  server.wait(10);
  EXPECT_TRUE(has_ended);
}

}  // namespace
}  // namespace warren::web
