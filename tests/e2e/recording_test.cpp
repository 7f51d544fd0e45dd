// A real game is listed, downloaded, replayed and exported, and is fetched over HTTP.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/files.hpp"
#include "support/programs/raw_client.hpp"
#include "support/programs/terminal_client.hpp"

namespace warren {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class ARecording : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_EQ(run({"bot", server.address, "--name", "Zoë", "--world", "w", "--seed", "1", "--moves",
                   "600"}),
              0);
    TerminalClient zoe(
        home, {"play", server.address, "--name", "Zoë", "--world", "w", "--role", "fighter"});
    ASSERT_TRUE(zoe.shows("Dlvl:"));
    zoe.type("#quit\ryes\r");
    ASSERT_TRUE(zoe.shows("You have given up."));
    ASSERT_EQ(run({"scores", server.address}), 0);
    id = out.substr(out.find('\n') + 1, 20);
    ASSERT_EQ(run({"download", server.address, id, "-o", file}), 0) << errors;
  }

  int run(Arguments arguments) {
    arguments.insert(arguments.begin(), WARREN_CLIENT);
    Process process(home, arguments);
    const int code = process.exit_code();
    out = process.out();
    errors = process.errors();
    return code;
  }

  void expect_exports_to_end_as_a_replay_does(const std::string& path, const std::string& ending) {
    TerminalClient replay(home, {"replay", path});
    EXPECT_TRUE(replay.shows("Playing 1x"));
    replay.type("++++++");
    EXPECT_TRUE(replay.shows(ending));
    for (const auto& [format, player] :
         {std::pair{"ttyrec", "ttyplay -n"}, {"asciicast", "asciinema play -s 1000"}}) {
      ASSERT_EQ(run({"export", path, "--format", format}), 0) << errors;
      TerminalClient console(
          home, {"/bin/sh", "-c", fmt::format("exec {} {}", player, home.file(out).string())});
      EXPECT_EQ(console.exit_code(), 0) << format;
      EXPECT_TRUE(replay.shows(console.screen())) << format;
      EXPECT_THAT(console.bytes(), HasSubstr("Dlvl:1")) << "the game came first";
    }
    replay.type("q");
    EXPECT_EQ(replay.exit_code(), 0);
  }

  TempHome home;
  Server server{
      home, {"--http", "127.0.0.1:0", "--config", home.file("limits.free_megabytes = 0").string()}};
  std::string id;
  std::string file = (home.path() / "game.warren").string();
  std::string out;
  std::string errors;
};

TEST_F(ARecording, ATtyrecStatesItsSizeAtTheStartOfItsFirstFrame) {
  constexpr std::size_t header_bytes = 12;
  ASSERT_EQ(run({"export", file, "--format", "ttyrec", "--columns", "132", "--rows", "40"}), 0);
  EXPECT_EQ(out.find("\033[8;40;132t"), header_bytes);
  EXPECT_EQ(out.rfind("\033[8;40;132t"), header_bytes);
}

TEST_F(ARecording, ExportsPlayInTtyplayAndAsciinemaAndEndOnTheScreenThatAReplayDoes) {
  expect_exports_to_end_as_a_replay_does(file,
                                         "Space: again, Left: step back, s: summary, q: quit.");
}

TEST_F(ARecording, CutShortItPlaysAsFarAsItCanAndSaysSo) {
  const std::string bytes = read_file(file).value();
  const std::string cut = home.file(bytes.substr(0, bytes.size() * 2 / 3)).string();
  expect_exports_to_end_as_a_replay_does(cut,
                                         "This recording is cut short or damaged: it ends on turn");
  EXPECT_THAT(errors, HasSubstr("warning: This recording is cut short"));
}

TEST_F(ARecording, MistakesAreExplainedAndNothingIsOverwritten) {
  EXPECT_EQ(run({"download", server.address, id, "-o", file}), 2);
  EXPECT_THAT(errors, HasSubstr("--force"));
  EXPECT_EQ(run({"download", server.address, std::string(20, 'a'), "-o", file, "--force"}), 1);
  EXPECT_THAT(errors, HasSubstr("no such recording"));
  EXPECT_THAT(read_file(file).value(), StartsWith("Warren recording 1\n"));
  EXPECT_EQ(run({"summary", server.address, "nonsense"}), 2);
  EXPECT_THAT(errors, HasSubstr("20 letters"));
  EXPECT_EQ(run({"scores", server.address, "--name", "Typo"}), 2);
  EXPECT_EQ(run({"export", file, "--format", "gif"}), 2);
  EXPECT_EQ(run({"replay", file + ".missing"}), 2);
  EXPECT_EQ(run({"replay", home.file("hello").string()}), 1);
  EXPECT_THAT(errors, HasSubstr("not a recording"));
}

TEST_F(ARecording, IsTheSameOverHttpAndIsInTheXlogfile) {
  const auto body_of = [&](const std::string& path) {
    RawClient browser(server.web_port, nullptr);
    browser.send_bytes("GET " + path + " HTTP/1.0\r\n\r\n");
    const std::string response = browser.read_to_end();
    EXPECT_THAT(response, StartsWith("HTTP/1.1 200"));
    return response.substr(response.find("\r\n\r\n") + 4);
  };
  EXPECT_EQ(body_of("/games/" + id + ".warren"), read_file(file));
  ASSERT_EQ(run({"summary", server.address, id}), 0);
  EXPECT_EQ(body_of("/games/" + id + ".txt"), out);
  EXPECT_THAT(body_of("/scores/latest.json?x=1"), HasSubstr(id));
  EXPECT_THAT(body_of("/scores/latest/classic.json"), HasSubstr(id));
  EXPECT_THAT(body_of("/scores/latest/short.json"), testing::Not(HasSubstr(id)));

  server.signal(SIGTERM);
  EXPECT_EQ(server.exit_code(), 0);
  EXPECT_THAT(read_file(home.path() / ".local/share/warren/xlogfile").value_or(""),
              testing::AllOf(HasSubstr("\tname=Zoë\t"),
                             HasSubstr("recording=" + id +
                                       "\tquest=classic\tchallenges=\tevent=\tteam=\tbot=1\t")));
}

}  // namespace
}  // namespace warren
