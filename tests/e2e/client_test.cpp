#include <gmock/gmock.h>

#include "support/programs/terminal_client.hpp"

namespace warren {
namespace {

using testing::HasSubstr;

class Client : public testing::Test {
 protected:
  [[nodiscard]] Arguments play() const {
    return {"play", server.address, "--name",  "Zoë",    "--world",
            "w",    "--role",       "fighter", "--seed", "1"};
  }

  TempHome home;
  Server server{home, {"--config", home.file("waits.heartbeat_seconds = 1")}};
};

TEST_F(Client, SavesAndResumesTheSameHero) {
  TerminalClient first(home, play());
  ASSERT_TRUE(first.shows("T:1"));
  first.type("..");
  ASSERT_TRUE(first.shows("T:3"));
  first.type("S");
  EXPECT_EQ(first.exit_code(), 0);
  EXPECT_TRUE(first.shows("Saved. Zoë waits on level 1"));

  EXPECT_TRUE(TerminalClient(home, play()).shows("T:3"));
}

TEST_F(Client, ShowsNamesInOtherScriptsAndChatWithoutItsEscapes) {
  TerminalClient console(home, play());
  ASSERT_TRUE(console.shows("T:1"));
  for (const std::string name : {"हिन्दी", "한글", "Ελένη"}) {
    Process other(home, {WARREN_CLIENT, "pipe", server.address, "--name", name},
                  std::string(R"({"play": {"world": "w"}}
      {"say": {"text": "\u001b[2Jhi\u202e"}})"));
    EXPECT_EQ(other.exit_code(), 0) << other.errors();
    EXPECT_TRUE(console.shows(name + ": ?[2Jhi?"));
  }
}

TEST_F(Client, ReconnectsByItselfAndRunsATypedKeyOnce) {
  TerminalClient console(home, play());
  ASSERT_TRUE(console.shows("T:1"));
  server.freeze();
  console.type(".");
  ASSERT_TRUE(console.shows("Reconnecting"));
  server.thaw();
  ASSERT_TRUE(eventually([&] { return console.screen().find("Reconn") == std::string::npos; }));
  // The key is either run, or dropped because the hero had stepped out. It is never run twice.
  console.type("S");
  EXPECT_EQ(console.exit_code(), 0);
  TerminalClient again(home, play());
  ASSERT_TRUE(again.shows("T:"));
  EXPECT_THAT(again.screen(), testing::ContainsRegex("T:[12] "));
}

TEST_F(Client, FlagsChooseAQuestAndChallengesAndTheScoresShowThem) {
  Process bot(home, {WARREN_CLIENT, "bot", "--name", "Ada", "--moves", "0", "--quest", "short",
                     "--challenge", "horde,darkness", "--challenge", "famine", server.address});
  ASSERT_EQ(bot.exit_code(), 0) << bot.errors();
  Process pipe(home, {WARREN_CLIENT, "pipe", server.address, "--name", "Ada"},
               std::string(R"({"play": {"world": "Ada"}}
                              {"command": {"abandon": {}}})"));
  ASSERT_EQ(pipe.exit_code(), 0) << pipe.errors();

  const auto solo_scores_of = [&](const std::string& quest) {
    Process scores(home, {WARREN_CLIENT, "scores", server.address, "--table", "solo", "--bots",
                          "--quest", quest});
    EXPECT_EQ(scores.exit_code(), 0) << scores.errors();
    return scores.out();
  };
  EXPECT_THAT(solo_scores_of("short"), HasSubstr("(short quest: darkness, famine, horde)"));
  EXPECT_THAT(solo_scores_of("classic"), HasSubstr("No such game"));
}

TEST_F(Client, AnUnknownQuestIsAMistakeThatListsTheChoices) {
  Process bot(home, {WARREN_CLIENT, "bot", server.address, "--name", "Ada", "--quest", "long"});
  EXPECT_EQ(bot.exit_code(), 2);
  EXPECT_THAT(bot.errors(), HasSubstr("short, classic"));
}

TEST_F(Client, PipeSpeaksJsonLines) {
  Process pipe(home, {WARREN_CLIENT, "pipe", server.address, "--name", "Ada"},
               std::string(R"({"play": {"world": "w"}}
                              {"command": {"action": {"wait": {}}}})"));
  EXPECT_EQ(pipe.exit_code(), 0) << pipe.errors();
  EXPECT_THAT(pipe.out(), HasSubstr(R"("hp":12)"));
  EXPECT_THAT(pipe.out(), HasSubstr(R"({"answer":{"command":"1","outcome":"DONE")"));
}

TEST_F(Client, PipeNamesALineThatItCannotRead) {
  Process pipe(home, {WARREN_CLIENT, "pipe", server.address}, std::string("{oops\n{\"ping\":{}}"));
  EXPECT_EQ(pipe.exit_code(), 2);
  EXPECT_THAT(pipe.errors(), HasSubstr("line 1"));
  EXPECT_THAT(pipe.out(), HasSubstr("pong"));
}

}  // namespace
}  // namespace warren
