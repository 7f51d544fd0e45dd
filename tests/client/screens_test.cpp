#include <gmock/gmock.h>
#include <google/protobuf/text_format.h>

#include "draw/view_drawing.hpp"
#include "screens/lobby_screen.hpp"
#include "screens/play_screen.hpp"
#include "screens/watch_screen.hpp"

namespace warren {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

// Messages are in protobuf's text form, both ways.
class Screens : public testing::Test, public Sender {
 protected:
  [[nodiscard]] bool is_connected() const override { return connected; }
  void send(const v1::ClientMessage& message) override {
    sent_.push_back(message.ShortDebugString());
  }
  void sign_in(const std::string& name) override { sent_.push_back("sign in " + name); }

  std::vector<std::string> take_sent() { return std::exchange(sent_, {}); }

  void hear(const std::string& text) {
    v1::ServerMessage message;
    ASSERT_TRUE(google::protobuf::TextFormat::ParseFromString(text, &message));
    screen->receive(message);
  }

  void type(const std::string& keys) {
    for (const char key : keys) screen->press({{key}});
  }

  [[nodiscard]] std::string shown() const {
    Canvas canvas(least_screen);
    screen->draw(canvas);
    return canvas.to_text();
  }

  void start_playing(const std::string& diff = "") {
    screen = std::make_unique<PlayScreen>(*this, ToPlay{{"Ada", "w", "fighter"}});
    hear("playing { ticket: 't' next_command: 1 }");
    hear("update { number: 5 keyframe: true diff { " + diff + " } }");
  }

  bool connected = true;
  std::unique_ptr<Screen> screen;

 private:
  std::vector<std::string> sent_;
};

TEST_F(Screens, ViKeysNumberPadAndArrowsAllMoveAndNameTheUpdateOnShow) {
  start_playing();
  type("y7");
  screen->press({.pointer = Direction::nw});
  EXPECT_THAT(take_sent(), ElementsAre("command { number: 1 seen: 5 action { move: NW } }",
                                       "command { number: 2 seen: 5 action { move: NW } }",
                                       "command { number: 3 seen: 5 action { move: NW } }"));
}

TEST_F(Screens, HelpAndTheKeyThatClosesItSpendNoTurn) {
  start_playing();
  type("?");
  EXPECT_THAT(shown(), HasSubstr("take the stairs"));
  type("j");
  EXPECT_THAT(take_sent(), IsEmpty());
}

TEST_F(Screens, TheLastLineNamesWhoIsWaitedForAndWhomGoingOnAffects) {
  start_playing("status { standing: WAITING } party { companions { name: 'Bo' holds_you_up: 1 } }");
  EXPECT_THAT(shown(), HasSubstr("Waiting for Bo."));
  hear("go_on_offer { open: true }");
  EXPECT_THAT(shown(), HasSubstr("Ctrl-G goes on without Bo."));
}

TEST_F(Screens, TheKeyThatBringsAHeroBackIsNotAMove) {
  start_playing("status { standing: STEPPED_OUT }");
  type("jj");
  EXPECT_THAT(take_sent(), ElementsAre("command { number: 1 seen: 5 come_back { } }"));
}

TEST_F(Screens, AfterAReconnectionOnlyUnansweredCommandsAreSentAgain) {
  start_playing();
  type(".>");
  hear("answer { command: 1 }");
  connected = false;
  type("j");
  EXPECT_THAT(shown(), HasSubstr("Reconnecting"));
  take_sent();

  connected = true;
  screen->connected();
  hear("signed_in {}");
  hear("playing { ticket: 't' next_command: 2 }");
  EXPECT_THAT(take_sent(),
              ElementsAre("sign in Ada", R"(play { world: "w" role: "fighter" ticket: "t" })",
                          "command { number: 2 seen: 5 action { down { } } }"));
}

TEST_F(Screens, SavingWaitsForTheServersWord) {
  start_playing();
  type("S");
  EXPECT_FALSE(screen->next());
  hear("left {}");
  EXPECT_THAT(std::get<Quit>(screen->next().value()).farewell, HasSubstr("Saved."));
}

TEST_F(Screens, TheLobbyExplainsABadNameAndOffersTheWorldsThatExist) {
  screen = std::make_unique<LobbyScreen>(*this, ToLobby{});
  hear("game_list { games { world: 'caves' players { name: 'Bo' depth: 3 connected: true } } }");
  type("\n");
  EXPECT_THAT(shown(), HasSubstr("A name cannot be empty."));
  EXPECT_THAT(shown(), HasSubstr("Bo (level 3)"));

  type("Adx\177a");
  screen->press({.pointer = Direction::s});
  type("\n");
  const Choice choice = std::get<ToPlay>(screen->next().value()).choice;
  EXPECT_EQ(choice.name, "Ada");
  EXPECT_EQ(choice.world, "caves");
}

TEST_F(Screens, AWatcherFindsSomebodyAndTabGoesToTheNext) {
  screen = std::make_unique<WatchScreen>(*this, ToWatch{});
  const std::string games =
      "game_list { games { players { name: 'Ada' connected: true } players { name: 'Away' } "
      "players { name: 'Bo' connected: true } } }";
  hear(games);
  type("\t");
  hear(games);
  EXPECT_THAT(take_sent(), ElementsAre(R"(watch { player: "Ada" })", "list_games { }",
                                       R"(watch { player: "Bo" })"));
}

}  // namespace
}  // namespace warren
