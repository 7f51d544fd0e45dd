// The real client on every kind of terminal, and through all that can happen to one.
#include <csignal>
#include <thread>

#include <gmock/gmock.h>
#include <sys/resource.h>

#include "support/programs/terminal_client.hpp"

namespace warren {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::Not;

class Terminals : public testing::Test {
 protected:
  Terminals() { home.configure("hints = false"); }

  [[nodiscard]] Arguments play(const std::string& name = "Ada") const {
    return {"play", server.address, "--name",  name,     "--world",
            world,  "--role",       "fighter", "--seed", "1"};
  }

  // Starts the client, and returns once it shows the first turn.
  TerminalClient& start(const std::string& name = "Ada") {
    console.emplace(home, play(name));
    EXPECT_TRUE(console->shows(" T:1 "));
    return *console;
  }

  // Spends one turn on purpose, which shows that all earlier keys have been read.
  void expect_no_turn_spent() {
    console->type("#wai");
    EXPECT_TRUE(console->shows("# wai_"));
    console->type("\r");
    EXPECT_TRUE(console->shows(" T:2 "));
    console->type("S");
    EXPECT_EQ(console->exit_code(), 0);
    EXPECT_TRUE(TerminalClient(home, play()).shows(" T:2 "));
  }

  // The hero is the first @ on the map.
  Point hero() { return console->find("@"); }

  TempHome home;
  Server server{home};
  std::string world = "w";
  std::optional<TerminalClient> console;
};

class EachTerminal : public Terminals,
                     public testing::WithParamInterface<std::tuple<std::string, std::string>> {
 protected:
  EachTerminal() {
    home.variables = {{"TERM", std::get<0>(GetParam())}, {"LANG", std::get<1>(GetParam())}};
  }
};

TEST_P(EachTerminal, ShowsTheGameTakesArrowsAndIsRestored) {
  start("Zoë勇");
  const bool is_unicode = home.variables["LANG"] != "C";
  EXPECT_TRUE(console->shows(is_unicode ? "Zoë勇  Dlvl:1 HP:12(12)" : "Zo???  Dlvl:1 HP:12(12)"));
  EXPECT_TRUE(console->shows(is_unicode ? "───" : "---"));
  EXPECT_TRUE(is_unicode ||
              std::ranges::all_of(console->bytes(), [](unsigned char byte) { return byte < 128; }));
  EXPECT_FALSE(console->is_restored());

  const Point before = hero();
  console->type("\033[C");
  ASSERT_TRUE(console->shows(" T:2 "));
  EXPECT_EQ(hero(), before + Direction::e);
  console->type("\033OD");
  ASSERT_TRUE(console->shows(" T:3 "));
  EXPECT_EQ(hero(), before);

  console->type("S");
  EXPECT_EQ(console->exit_code(), 0);
  EXPECT_TRUE(console->is_restored());
}

INSTANTIATE_TEST_SUITE_P(, EachTerminal,
                         testing::Combine(testing::Values("xterm-256color", "tmux-256color",
                                                          "screen", "linux", "vt100"),
                                          testing::Values("C.UTF-8", "C")));

TEST_F(Terminals, TheNumberPadMovesInBothModesAndWithoutNumLock) {
  start();
  const Point before = hero();
  int turn = 1;
  for (const auto& [there, back] :
       {std::pair{"6", "4"}, {"\033Ov", "\033Ot"}, {"\033[C", "\033[D"}}) {
    console->type(there);
    ASSERT_TRUE(console->shows(" T:" + std::to_string(++turn) + " "));
    EXPECT_EQ(hero(), before + Direction::e);
    console->type(back);
    ASSERT_TRUE(console->shows(" T:" + std::to_string(++turn) + " "));
    EXPECT_EQ(hero(), before);
  }
}

TEST_F(Terminals, ALoneEscapeNeedsNoFurtherKey) {
  start().type("i");
  ASSERT_TRUE(console->shows("Pack:"));
  console->type("\033");
  EXPECT_TRUE(console->ceases_to_show("Pack:"));
}

TEST_F(Terminals, AnArrowThatArrivesInTwoPartsIsOneKey) {
  for (const auto& parts : {std::pair{"\033", "[C"}, {"\033O", "C"}}) {
    Point before;
    // A busy machine can stretch the pause until Escape is rightly read as a key. The test then
    // tries again.
    ASSERT_TRUE(eventually([&] {
      world += 'w';
      start(world);
      before = hero();
      const auto began = std::chrono::steady_clock::now();
      console->type(parts.first);
      std::this_thread::sleep_for(20ms);
      console->type(parts.second);
      return std::chrono::steady_clock::now() - began < 40ms;
    }));
    ASSERT_TRUE(console->shows(" T:2 "));
    EXPECT_EQ(hero(), before + Direction::e);
  }
}

TEST_F(Terminals, UnknownSequencesAndPastedTextSpendNoTurn) {
  start().type(
      "\033[1;9h\033[?62;4c\033[27;5;106~\033]52;c;hjkl\a\033j\033[200~hjkl s.\r\033[A\033[201~");
  EXPECT_TRUE(console->shows("Pasted text is not taken for keys."));
  expect_no_turn_spent();
}

TEST_F(Terminals, APasteThatTheTerminalDoesNotMarkSpendsNoTurn) {
  home.variables["TERM"] = "vt100";
  for (const char* text : {"some text that was just lying about.\r", "yes"}) {
    world += 'w';
    start().type(text);
    ASSERT_TRUE(console->shows("Pasted text is not taken for keys."));
    console->type("s");
    ASSERT_TRUE(console->shows(" T:2 "));
    console->type("S");
    EXPECT_EQ(console->exit_code(), 0);
    EXPECT_TRUE(TerminalClient(home, play()).shows(" T:2 "));
  }
}

TEST_F(Terminals, WideCharactersShiftNothing) {
  start();
  const Point before = hero();
  console->type("E勇者の墓\r:");
  ASSERT_TRUE(console->shows(" T:2 "));
  console->type("\"" + std::string(74, 'x') + "勇者勇者\r");
  ASSERT_TRUE(console->shows("x勇者\n 勇者"));
  EXPECT_EQ(hero(), before);
  EXPECT_EQ(console->find("Dlvl:1"), (Point{5, 22}));
}

TEST_F(Terminals, AClickIsOnWhateverIsDrawnThere) {
  start();
  const Point goal = hero() + Direction::e;
  console->type("\033[<0;" + std::to_string(goal.x + 1) + ";" + std::to_string(goal.y + 1) + "M");
  ASSERT_TRUE(console->shows(" T:2 "));
  EXPECT_EQ(hero(), goal);
  EXPECT_THAT(console->bytes(), HasSubstr("\033[?1006h"));
}

TEST_F(Terminals, EveryScreenOutlastsBeingResized) {
  start();
  const std::vector<std::pair<std::string, std::string>> screens{
      {"", "Dlvl:1"},   {"?", "Help"},          {"i", "Pack:"},       {";", "Move the cursor"},
      {"f", "Fire"},    {"\"hi", "Say: hi"},    {"\x10", "Messages"}, {"\x0F", "Level 1"},
      {"&", "founder"}, {"m", "Which ability"}, {"+", "Hit points"},  {"#lobby\r", "New game"},
      {"s", "Scores"}};
  for (const auto& [keys, text] : screens) {
    console->type("\033\x0C" + keys);
    ASSERT_TRUE(console->shows(text));
    for (const draw::Size size : {draw::Size{140, 45}, draw::Size{2, 2}, draw::Size{79, 24}})
      console->resize(size);
    ASSERT_TRUE(console->shows("needs 80x24, and it is 79x24"));
    console->resize({140, 45});
    ASSERT_TRUE(console->shows(text));
    console->resize({80, 24});
  }
}

TEST_F(Terminals, EachThemeHasItsOwnColoursAndNoColorHasNone) {
  home.variables["TERM"] = "xterm-256color";
  std::set<std::optional<int>> colours;
  for (const std::string theme : {"dark", "light", "colour-blind", ""}) {
    home.configure("theme = '" + (theme.empty() ? "dark" : theme) + "'");
    if (theme.empty()) home.variables["NO_COLOR"] = "1";
    start().type("d");
    const std::optional<int> colour = console->look_at(console->find("a +1 mace")).colour;
    EXPECT_EQ(colour.has_value(), !theme.empty());
    colours.insert(colour);
  }
  EXPECT_EQ(colours.size(), 4U);
  EXPECT_THAT(console->bytes(), Not(testing::ContainsRegex("\033\\[[0-9;]*(38;5|3[0-7]m)")));
}

TEST_F(Terminals, ItIsRestoredAfterASignalOrACrash) {
  const rlimit no_core{};
  setrlimit(RLIMIT_CORE, &no_core);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGSEGV, SIGABRT}) {
    start().process().signal(signal);
    EXPECT_EQ(console->exit_code() == 0, signal == SIGINT || signal == SIGTERM || signal == SIGHUP);
    EXPECT_TRUE(console->is_restored()) << signal;
  }
}

TEST_F(Terminals, ItIsRestoredWhileSuspendedAndTakenAgainAfterwards) {
  // The shell leaves the terminal's modes as it finds them, unless it is interactive.
  std::string command = "set -m; " WARREN_CLIENT;
  for (const std::string& word : play()) command += ' ' + word;
  console.emplace(
      home, Arguments{"/bin/bash", "-c", "exec 2>&1; " + command + "; echo Resting; read -r; fg"});
  ASSERT_TRUE(console->shows(" T:1 "));
  console->type("\x1A");
  ASSERT_TRUE(console->shows("Resting"));
  EXPECT_TRUE(console->is_restored());
  console->type("\r");
  ASSERT_TRUE(console->shows(" T:1 "));
  console->type("\x13.");
  EXPECT_TRUE(console->shows(" T:2 "));
  const std::string since = console->bytes().substr(console->bytes().find("Resting"));
  EXPECT_THAT(since, HasSubstr("\033[?2004h"));
  EXPECT_THAT(since, HasSubstr("\033=")) << "the number pad's application mode";
}

TEST_F(Terminals, AMissingOrUnknownTerminalGetsAClearError) {
  Arguments arguments = play();
  arguments.insert(arguments.begin(), WARREN_CLIENT);
  Process piped(home, arguments);
  EXPECT_EQ(piped.exit_code(), 1);
  EXPECT_THAT(piped.errors(), HasSubstr("needs a terminal"));
  for (const char* type : {"no-such-type", "dumb", ""}) {
    home.variables["TERM"] = type;
    console.emplace(home, play());
    EXPECT_EQ(console->exit_code(), 1);
    EXPECT_THAT(console->process().errors(), HasSubstr("Try again with TERM=xterm"));
  }
}

TEST_F(Terminals, AMistakeInTheSettingsStopsItBeforeItStarts) {
  home.configure(
      "\xEF\xBB\xBF"
      "bell = false\r\nhint = false\r\n");
  console.emplace(home, play());
  EXPECT_EQ(console->exit_code(), 2);
  EXPECT_THAT(console->process().errors(),
              HasSubstr(R"(config.toml:2: unknown key "hint"; did you mean "hints"?)"));
}

TEST_F(Terminals, AConnectionThatStallsShowsItsDelayAndTheKeysThatWait) {
  start();
  server.freeze();
  console->type("..........");
  EXPECT_TRUE(console->shows(" ms  10 queued, Esc clears"));
  console->type("\033");
  EXPECT_TRUE(console->shows(" 4 queued"));
  server.thaw();
  ASSERT_TRUE(console->ceases_to_show("queued"));
  EXPECT_THAT(console->screen(), testing::ContainsRegex(" T:[1-5] "));
}

}  // namespace
}  // namespace warren
