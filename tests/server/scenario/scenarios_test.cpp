// Runs the files in tests/scenarios, and checks the output that `warren-server scenario` prints.
#include <set>
#include <sstream>

#include <boost/property_tree/json_parser.hpp>
#include <gmock/gmock.h>

#include "content/loader.hpp"
#include "scenario/scenario.hpp"

namespace warren::game {
namespace {

using testing::HasSubstr;
using testing::MatchesRegex;
using testing::Not;
using testing::StartsWith;

class Output {
 public:
  explicit Output(const std::string& name)
      : scenario(scenario::read_scenario(
            toml::read_source_file(WARREN_SOURCE_DIR "/tests/scenarios/" + name),
            content::built_in_content())) {
    std::stringstream text;
    scenario::run_scenario(scenario, text);
    for (std::string line; std::getline(text, line);) {
      std::istringstream json(line);
      boost::property_tree::read_json(json, lines_.emplace_back());
    }
  }

  // Returns the events of one step, in the form "a acts, a attacks, pass_stopped".
  [[nodiscard]] std::string step(int number) const {
    std::string told;
    for (const auto& line : lines_) {
      const auto event = line.get<std::string>("event");
      if (line.get<int>("step") != number || event == "end") continue;
      if (!told.empty()) told += ", ";
      if (const auto who = line.get_optional<std::string>("who")) told += *who + ' ';
      told += event;
    }
    return told;
  }

  [[nodiscard]] std::set<std::string> living() const {
    std::set<std::string> letters;
    for (const auto& [letter, keys] : lines_.back().get_child("creatures")) letters.insert(letter);
    return letters;
  }

  template <class Value = int>
  [[nodiscard]] Value end(const std::string& letter, const std::string& key) const {
    return lines_.back().get<Value>("creatures." + letter + '.' + key);
  }

  scenario::Scenario scenario;

 private:
  std::vector<boost::property_tree::ptree> lines_;
};

TEST(Scenarios, FastAndSlowMonsters) {
  const Output run("fast_and_slow.toml");
  const std::string without_c = "a acts, b acts, a acts";
  const std::string with_c = "a acts, b acts, c acts, a acts";
  std::set<std::string> turns;
  for (int step = 1; step <= 8; ++step) turns.insert(run.step(step));
  EXPECT_EQ(turns, (std::set{without_c, with_c}));
  EXPECT_EQ(run.end("A", "turn"), 9);
}

TEST(Scenarios, AWandIsFoundHandedOverAndLearntByUse) {
  const Output run("handing_over.toml");
  EXPECT_EQ(run.step(4), "a dies");
  EXPECT_EQ(run.end<std::string>("B", "pack.c"), "a wand of striking named \"Old Reliable\"");
}

TEST(Scenarios, AFastHeroActsBetweenPasses) {
  const Output run("fast_hero.toml");
  EXPECT_EQ(run.step(1), "a acts, b acts");
  EXPECT_EQ(run.step(2), "a acts");
  EXPECT_EQ(run.end("A", "turn"), 2);
}

TEST(Scenarios, AMonsterKilledBeforeItsTurn) {
  const Output run("killed_before_its_turn.toml");
  EXPECT_EQ(run.step(1), "A attacks, a dies, b acts");
  EXPECT_EQ(run.step(2), "b acts");
  EXPECT_EQ(run.end("A", "x"), 2);
  EXPECT_FALSE(run.living().contains("a"));
}

TEST(Scenarios, AMonsterBornMidPass) {
  const Output run("born_mid_pass.toml");
  EXPECT_THAT(run.step(1), MatchesRegex("a acts, a attacks, #[0-9]+ born, b acts"));
  EXPECT_THAT(run.step(2), MatchesRegex("#[0-9]+ acts, a acts, a attacks, b acts"));
}

TEST(Scenarios, AMonsterThatLeavesMidPass) {
  const Output run("leaves_mid_pass.toml");
  EXPECT_EQ(run.step(1), "a acts, a leaves, b acts");
  EXPECT_EQ(run.step(2), "b acts");
  EXPECT_EQ(run.end("a", "depth"), 2);
}

TEST(Scenarios, TheEarlyExitAlone) {
  const Output run("early_exit_alone.toml");
  EXPECT_EQ(run.step(1), "a acts, a attacks, pass_stopped, A leaves");
  EXPECT_EQ(run.end("a", "points"), 0);
  EXPECT_EQ(run.end("b", "points"), 12);
  EXPECT_EQ(run.end("c", "points"), 12);
  EXPECT_EQ(run.end("A", "depth"), 2);
  EXPECT_EQ(run.end("A", "hp"), 11);
  EXPECT_EQ(run.end("A", "turn"), 2);
}

TEST(Scenarios, TheEarlyExitInAParty) {
  const Output run("early_exit_in_a_party.toml");
  EXPECT_EQ(run.step(1), "");
  EXPECT_EQ(run.step(2),
            "a acts, a attacks, pass_stopped, A leaves, "
            "b acts, b attacks, c acts, c attacks, b acts, b attacks");
  EXPECT_EQ(run.end("A", "depth"), 2);
  EXPECT_EQ(run.end("B", "hp"), 497);
  EXPECT_EQ(run.end("B", "turn"), 2);
}

TEST(Scenarios, DeathStopsThePass) {
  const Output run("death_stops_the_pass.toml");
  EXPECT_EQ(run.step(1), "a acts, a attacks, A dies, pass_stopped, A leaves");
  EXPECT_EQ(run.step(2), "A refused");
  EXPECT_FALSE(run.living().contains("A"));
}

TEST(Scenarios, EightHeroesWithFollowersOnOneStaircase) {
  const Output run("eight_on_one_staircase.toml");
  EXPECT_THAT(run.step(1), StartsWith("A leaves, a follows, b follows, c follows, d follows"));
  for (int step = 1; step <= 36; ++step) EXPECT_THAT(run.step(step), Not(HasSubstr("refused")));

  EXPECT_EQ(run.scenario.world.levels.size(), 2U);
  std::set<std::tuple<int, int, int>> squares;
  for (const std::string& letter : run.living()) {
    squares.emplace(run.end(letter, "depth"), run.end(letter, "x"), run.end(letter, "y"));
    EXPECT_EQ(run.end(letter, "depth"), 2) << letter;
  }
  EXPECT_EQ(squares.size(), 15U);
}

TEST(Scenarios, AFriendPaysTheBill) {
  const Output run("a_friend_pays_the_bill.toml");
  EXPECT_EQ(run.step(2), "A refused");
  EXPECT_EQ(run.end<std::string>("A", "pack.c"), "a lantern");
  EXPECT_EQ(run.end("A", "x"), 5);
}

TEST(Scenarios, AGrudgeIsAgainstOneHero) {
  const Output run("a_grudge_against_one.toml");
  EXPECT_EQ(run.step(1), "A attacks, a acts, a attacks, b acts, b attacks");
  EXPECT_LT(run.end("A", "hp"), 500);
  EXPECT_EQ(run.end("B", "hp"), 500);
}

TEST(Scenarios, LedOutOfTheVault) {
  const Output run("led_out_of_the_vault.toml");
  EXPECT_EQ(run.end("A", "x"), 7);
  const Level& level = run.scenario.world.levels.at({1});
  EXPECT_TRUE(is_solid(level.terrain({3, 1})));
  EXPECT_TRUE(level.chain.empty());
}

}  // namespace
}  // namespace warren::game
