// Compares each screen of the real client with its text in tests/screens. WARREN_REDRAW_SCREENS=1
// rewrites those files.
#include <fstream>
#include <regex>
#include <thread>

#include <gmock/gmock.h>

#include "core/files.hpp"
#include "support/programs/terminal_client.hpp"

namespace warren {
namespace {

// Returns the screen with whatever differs from run to run blanked out.
std::string steady(const std::string& screen) {
  static const std::regex invite(R"(:\d+/(\w+)/\w{24}(/\w{12})?)");
  static const std::regex idle(R"([ \d]{2}\ds(    \d  ))");
  std::string text = std::regex_replace(screen, invite, ":PORT/$1/FINGERPRINT/CODE");
  static const std::regex date(R"(\d{4}-\d\d-\d\d( \d\d:\d\d)?)");
  static const std::regex countdown(R"( +Ends in \d+ [a-z]+( \d+ [a-z]+)?)");
  text =
      std::regex_replace(std::regex_replace(text, date, "YYYY-MM-DD"), countdown, "  Ends in TIME");
  return std::regex_replace(text, idle, "    $1");
}

class EachScreen : public testing::Test {
 protected:
  EachScreen() { home.configure("hints = false"); }

  [[nodiscard]] Arguments play(const std::string& name, const std::string& role) const {
    return {"play",  server.address, "--name", name,     "--world",
            "caves", "--role",       role,     "--seed", "3"};
  }

  static void expect(TerminalClient& console, const std::string& keys, const std::string& name) {
    const std::string file = WARREN_SOURCE_DIR "/tests/screens/" + name + ".txt";
    console.type(keys);
    if (std::getenv("WARREN_REDRAW_SCREENS") != nullptr) {
      std::this_thread::sleep_for(std::chrono::milliseconds(500));
      std::ofstream(file) << steady(console.screen());
    }
    const std::string kept = read_file(file).value_or("");
    // After one screen has failed, there is no point in waiting for the later ones.
    eventually([&] { return HasFailure() || steady(console.screen()) == kept; });
    EXPECT_EQ(steady(console.screen()), kept) << file;
  }

  // Escape and then Ctrl+L. A key that follows Escape at once is read as Alt with that key, so the
  // Ctrl+L is there to be swallowed in place of the test's next key.
  static constexpr const char* back = "\033\x0C";

  TempHome home;
  // The weekly event differs from week to week.
  Server server{home, {"--config", home.file("weekly_event = false")}};
};

TEST_F(EachScreen, OfTheLobby) {
  TempHome other_home;
  TerminalClient bo(other_home, play("Bo", "wizard"));
  ASSERT_TRUE(bo.shows("Dlvl:1"));
  TerminalClient ada(home, {"play", server.address, "--seed", "3"});
  expect(ada, "", "lobby");
  expect(ada, "j", "lobby_join");
  expect(ada, back + std::string("w"), "lobby_watch");
  expect(ada, back + std::string("s"), "lobby_scores");
  expect(ada, back + std::string("o"), "options");
  expect(ada, back + std::string("d"), "lobby_devices");
  expect(ada, back + std::string("n"), "lobby_new_game");
  expect(ada, "p", "lobby_quests");
  expect(ada, "\r", "lobby_challenges");
  expect(ada, "\rAda", "lobby_name");
  expect(ada, "\r", "lobby_roles");
  expect(ada, "a", "invite");
  ada.type("\r#lobby\r");
  ASSERT_TRUE(ada.shows("Continue"));
  expect(ada, "", "lobby_continue");
  expect(ada, "c", "recap");
  ada.type("#lobby\r");
  ASSERT_TRUE(ada.shows("Continue"));
  ada.type("w");
  ASSERT_TRUE(ada.shows("a - Bo"));
  expect(ada, "a", "watching");
  expect(ada, "?", "watching_help");
  expect(ada, back + std::string("m"), "milestones");
  expect(ada, back + std::string(" "), "paused");
  expect(ada, "q", "lobby_continue");
}

TEST_F(EachScreen, OfAnEvent) {
  Process create(
      home, {WARREN_SERVER, "admin", "create-event", "Winter Cup", "--for", "60h", "--tries", "3",
             "--party-size", "2", "--about", "Pizza for the best team.", "--team", "Reds=Ada,Bo"});
  ASSERT_EQ(create.exit_code(), 0) << create.errors();
  TerminalClient ada(home, {"play", server.address, "--name", "Ada", "--role", "rogue"});
  expect(ada, "", "lobby_event");
  expect(ada, "1", "event");
  ada.type("a");
  ASSERT_TRUE(ada.shows("Dlvl:1"));
  ada.type("#quit\ryes\r");
  ASSERT_TRUE(ada.shows("You have given up."));
  ada.type(" ");
  ASSERT_TRUE(ada.shows("2 of 3 tries left"));
  ada.type("e");
  ASSERT_TRUE(ada.shows("1 game has ended"));
  expect(ada, "\t\t\t\t", "event_rules");
  expect(ada, back + std::string("e"), "events");
}

TEST_F(EachScreen, OfAGame) {
  TerminalClient ada(home, play("Ada", "ranger"));
  ASSERT_TRUE(ada.shows("Dlvl:1"));
  TerminalClient bo(home, play("Bo", "wizard"), {120, 36});
  ASSERT_TRUE(bo.shows("Dlvl:1"));
  expect(ada, "o", "playing");
  expect(bo, "", "playing_large");
  bo.resize({80, 36});
  expect(bo, "", "playing_tall");
  const std::vector<std::pair<std::string, std::string>> screens{
      {"f", "aiming"},      {";\t", "looking"},
      {"\r", "here"},       {"i", "pack"},
      {"ia", "item"},       {"/", "list"},
      {"?", "help"},        {"?wand", "help_search"},
      {"#", "commands"},    {"\x10", "messages"},
      {"\x0F", "overview"}, {"\x06", "find"},
      {"&", "party"},       {"\"Mind the door", "chat"},
      {"m", "abilities"},   {"+", "character"},
      {"V", "watchers"},    {"#quit\r", "abandon"}};
  for (const auto& [keys, name] : screens) expect(ada, back + keys, name);
  expect(bo, "\\", "discoveries");
  ada.type("yes\r");
  ASSERT_TRUE(ada.shows("You have given up."));
  expect(ada, " ", "ending");
  expect(ada, "n", "ending_roles");
  expect(ada, back + std::string("p"), "profile");
  expect(ada, "\t", "profile_achievements");
}

}  // namespace
}  // namespace warren
