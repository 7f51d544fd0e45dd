// The watcher's screen against a TestServer, and against a file.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/client/screen_fixture.hpp"
#include "support/made_recording.hpp"
#include "support/server/test_games.hpp"
#include "watching/recording_source.hpp"
#include "watching/watch_screen.hpp"

namespace warren::client {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Watching : public Screens {
 protected:
  Watching() {
    service::serve_world(server, service::world_of_an_immortal(server.content(), "1"));
    ada = &server.player("Ada");
  }

  void send(const v1::ClientMessage& message) override {
    source ? source->send(message) : line->say(message);
  }
  void sign_in(const std::string& name) override {
    line->say(fmt::format("sign_in {{ name: '{}' key: '{}' }}", name, std::string(32, 'k')));
  }

  void start(const ToWatch& to) {
    line = &server.connect();
    show(to);
    screen->on_connected();
    settle();
  }
  void start_file(const std::string& bytes) {
    source.emplace(recording::read_recording(bytes));
    show(source->start_screen());
    settle();
  }
  void settle() {
    const auto take = [&](const v1::ServerMessage& message) {
      if (!message.has_welcome()) screen->receive(message);
      if (message.has_welcome() && source) screen->on_connected();
      return true;
    };
    if (source) return source->deliver(take);
    for (server.settle(); !line->heard.empty(); server.settle()) {
      for (const v1::ServerMessage& message : std::exchange(line->heard, {})) take(message);
    }
  }
  void press(const std::string& keys) {
    for (const char key : keys) {
      type({key});
      settle();
    }
  }
  void pass_frames(int frames) {
    for (; frames > 0; --frames) {
      screen->on_frame();
      settle();
    }
  }
  void wait(int seconds) {
    for (; seconds > 0; --seconds) {
      server.wait(1);
      screen->on_second();
      settle();
    }
  }
  // Plays up to a turn, and keeps the last view of each turn in `views`.
  void play_to(int turn) {
    service::play_until(server, *ada, [&] {
      views[ada->view.status.turn] = ada->view;
      return ada->view.status.turn >= turn;
    });
  }
  [[nodiscard]] const View& view() const {
    return dynamic_cast<WatchScreen&>(*screen).shown().view();
  }

  service::TestServer server;
  service::FakeClient* ada = nullptr;
  service::FakeClient* line = nullptr;
  std::optional<RecordingSource> source;
  std::map<int, View> views;
};

TEST_F(Watching, SeekingToAnyTurnGivesTheViewThatThePlayerHadLiveAndFromAFile) {
  play_to(400);
  server.wait(301);
  play_to(700);
  const auto expect_every_turn = [&] {
    for (int step = 0; step < 700; ++step) {
      const int turn = 1 + step * 337 % 700;
      press(fmt::format("t{}\n", turn));
      ASSERT_EQ(view(), std::prev(views.upper_bound(turn))->second) << turn;
    }
  };
  start({"Ada"});
  expect_every_turn();
  start_file(service::download(server, *ada, ada->recording));
  expect_every_turn();
}

TEST_F(Watching, PausedItStaysWhileTheGameGoesOnAndThenPlaysUpToNow) {
  play_to(10);
  start({"Ada"});
  press(" ");
  const View paused = view();
  play_to(40);
  settle();
  EXPECT_EQ(view(), paused);
  EXPECT_THAT(shown(), HasSubstr("Paused [###---------] of 40 turns"));
  press(" ");
  pass_frames(5);
  EXPECT_THAT(view().status.turn, testing::AllOf(testing::Gt(10), testing::Lt(20)));
  press("++++");
  EXPECT_THAT(shown(), HasSubstr("Playing 16x"));
  pass_frames(5);
  EXPECT_THAT(shown(), HasSubstr("Watching Ada in w."));
  play_to(45);
  settle();
  EXPECT_EQ(view(), ada->view);
}

TEST_F(Watching, KeysThatOutrunTheServerAskLittleAndEndWhereTheyShould) {
  play_to(300);
  start({"Ada"});
  type("0nh");
  settle();
  EXPECT_GT(view().status.turn, 290);
  type("<<<<<<");
  server.settle();
  EXPECT_EQ(line->heard.size(), 1);
}

TEST_F(Watching, APausedReplayKeepsItsConnection) {
  start({.recording = ada->recording, .is_replay = true});
  wait(1'000);
  line->say("ping {}");
  settle();
  EXPECT_TRUE(line->is_connected());
}

TEST_F(Watching, StepsGoEitherWayAcrossSegmentsAndTheLogGoesWithThem) {
  play_to(300);
  start({"Ada"});
  std::vector<View> passed;
  for (int step = 0; step < 120; ++step) {
    passed.push_back(view());
    press("h");
    ASSERT_NE(view(), passed.back());
  }
  for (; !passed.empty(); passed.pop_back()) {
    press("l");
    ASSERT_EQ(view(), passed.back());
  }
  EXPECT_THAT(shown(), HasSubstr("Watching Ada"));
  press("0\x10");
  EXPECT_THAT(shown(), Not(HasSubstr(ada->view.log.back().text)));
}

TEST_F(Watching, LevelsAndMilestonesAreAKeyAway) {
  service::play_until(server, *ada, [&] { return ada->view.status.depth == 3; });
  service::act(server, *ada, Search{});
  start({"Ada"});
  press("<<");
  EXPECT_EQ(view().status.depth, 2);
  press("ma");
  EXPECT_EQ(view().status.turn, 1);
  press(">>");
  EXPECT_EQ(view().status.depth, 3);
  press(">");
  EXPECT_THAT(shown(), HasSubstr("no deeper"));
  press("[n");
  EXPECT_EQ(view(), ada->view);
}

TEST_F(Watching, HeroesOfAPartyAreAKeyApartAndANewHeroHasANewPast) {
  service::FakeClient& bo = server.player("Bo");
  server.player("Abe", "elsewhere");
  start({"Ada"});
  press("c");
  EXPECT_EQ(view(), bo.view);
  service::ask(server, bo, "command { abandon {} }");
  settle();
  EXPECT_THAT(shown(), HasSubstr("Here lies Bo"));
  const service::FakeClient& again = server.player("Bo");
  settle();
  EXPECT_EQ(view(), again.view);
  press("0");
  EXPECT_EQ(view(), again.view);
  press("c");
  EXPECT_EQ(view(), ada->view);
}

TEST_F(Watching, TheBestGameChannelGoesToDangerButNotWhileRewound) {
  service::FakeClient& bo = server.player("Bo", "other");
  server.wait(40);
  service::act(server, *ada, Search{});
  server.wait(1);
  start({});
  EXPECT_THAT(shown(), HasSubstr("Best game: Ada"));
  service::play_until(server, bo, [&] {
    return bo.view.status.hp < bo.view.status.max_hp &&
           std::ranges::any_of(bo.view.things, [](const auto& it) { return it.second.menacing; });
  });
  press("h");
  wait(12);
  EXPECT_EQ(view().status.name, "Ada");
  press("n");
  wait(2);
  EXPECT_THAT(shown(), HasSubstr("Best game: Bo"));

  service::ask(server, bo, "command { abandon {} }");
  wait(3);
  EXPECT_THAT(shown(), HasSubstr("Here lies Bo"));
  wait(4);
  EXPECT_EQ(view().status.name, "Ada");
}

TEST_F(Watching, AGuestTakesANameToChatAndIsToldOnBeingRemoved) {
  service::ask(server, *ada, "usher { wishes { chats: true } }");
  start({"Ada"});
  press("\"Cy\n\"hello\n");
  EXPECT_THAT(ada->chat(), ElementsAre("Cy: hello"));
  EXPECT_THAT(shown(), HasSubstr("Cy (watching): hello"));
  server.player("Bo", "other");
  service::ask(server, *ada, "usher { wishes { barred: 'Cy' } }");
  wait(2);
  EXPECT_THAT(shown(), testing::AllOf(HasSubstr("That game is private."), Not(HasSubstr("Dlvl"))));
  press("\t");
  EXPECT_EQ(view().status.name, "Bo");
}

TEST_F(Watching, ALinkIsLiveWhileTheGameIsAndThenAReplay) {
  play_to(5);
  server.wait(1);
  start({.recording = ada->recording});
  EXPECT_THAT(shown(), HasSubstr("Watching Ada"));
  service::ask(server, *ada, "command { abandon {} }");
  start({.recording = ada->recording});
  EXPECT_THAT(shown(), HasSubstr("Playing 1x"));
  pass_frames(100);
  EXPECT_EQ(view(), ada->view);
  EXPECT_FALSE(screen->is_animated());
  press("s");
  EXPECT_THAT(shown(), HasSubstr("Gave up on level 1"));
  press("\033 ");
  EXPECT_EQ(view().status.turn, 1);
  EXPECT_THROW(start({.recording = "0123456789abcdef0123"}), std::runtime_error);
}

TEST_F(Watching, AFileThatIsCutOrHasAHoleSaysSo) {
  const std::string whole = made_recording(3, 4);
  start_file(whole.substr(0, whole.size() - 1));
  pass_frames(400);
  EXPECT_THAT(shown(), testing::AllOf(HasSubstr("it ends on turn 8 of 12"), HasSubstr("T:8"),
                                      HasSubstr("The recording ends here.")));

  std::string holed = whole;
  holed.erase(
      whole.find(recording::encode_file_segment(recording::read_recording(whole).segments[1])),
      recording::encode_file_segment(recording::read_recording(whole).segments[1]).size());
  start_file(holed);
  press("llll");
  EXPECT_THAT(shown(), testing::AllOf(HasSubstr("not to be had"), HasSubstr("T:9")));
  press("h");
  EXPECT_EQ(view().status.turn, 4);
}

TEST_F(Screens, APlayerSeesWhoWatchesAndDecidesWhoMay) {
  start_playing(adventurer);
  hear("spectators { count: 3 names: 'Cy' own { visibility: ANYBODY barred: 'Di' } }");
  EXPECT_THAT(shown(), HasSubstr("3 watching (V)"));
  type("V");
  EXPECT_THAT(shown(), testing::AllOf(HasSubstr("a - Cy"), HasSubstr("b - Di, barred")));
  type("ambBPpD30\nC");
  EXPECT_THAT(
      take_sent(),
      ElementsAre(R"(usher { wishes { visibility: ANYBODY barred: "Di" muted: "Cy" } })",
                  R"(usher { wishes { visibility: ANYBODY } })",
                  R"(usher { wishes { visibility: PARTY barred: "Di" } })",
                  R"(usher { wishes { visibility: ANYBODY delay_seconds: 30 barred: "Di" } })",
                  R"(usher { wishes { visibility: ANYBODY chats: true barred: "Di" } })"));
}

}  // namespace
}  // namespace warren::client
