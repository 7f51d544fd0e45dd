#include <sstream>

#include <gmock/gmock.h>

#include "content/loader.hpp"
#include "scenario/scenario.hpp"
#include "support/usage_errors.hpp"

namespace warren::game {
namespace {

using testing::StartsWith;

std::string output_of(const std::string& text) {
  scenario::Scenario scenario =
      scenario::read_scenario({"s.toml", text}, content::built_in_content());
  std::ostringstream out;
  scenario::run_scenario(scenario, out);
  return out.str();
}

std::string mistake(const std::string& text) {
  return mistake_in([&] { return output_of(text); });
}

TEST(ScenarioFormat, TheOutputIsOneJsonObjectALine) {
  EXPECT_EQ(output_of("script = ['A down', 'A wait']\nmap = '#Aa#'\nmonster.a.level = 30"),
            R"({"step":1,"event":"refused","who":"A","why":"No stairs lead down from this square."}
{"step":2,"event":"acts","who":"a"}
{"step":2,"event":"attacks","who":"a","target":"A","hit":true,"damage":1}
{"step":2,"event":"end","creatures":{"A":{"hp":11,"x":1,"y":0,"depth":1,"points":12,"turn":2,)"
            R"("pack":{"a":"a +1 mace","b":"a +1 ring mail"}},)"
            R"("a":{"hp":10,"x":2,"y":0,"depth":1,"points":12}}}
)");
}

TEST(ScenarioFormat, AClockThatAwaitsNobodyRunsAsStep0) {
  EXPECT_THAT(output_of("map = '#A#a#'\nhero.A.speed = 6"),
              StartsWith(R"({"step":0,"event":"acts","who":"a"})"));
}

TEST(ScenarioFormat, AFileSavedOnWindowsReadsTheSame) {
  EXPECT_EQ(output_of("\xEF\xBB\xBFscript = ['A move E']\r\nmap = '''\r\n####\r\n#A.#'''\r\n"),
            output_of("script = ['A move e']\nmap = '''\n####\n#A.#'''\n"));
}

TEST(ScenarioFormat, AMistakeIsNamedWithFileLineAndCause) {
  EXPECT_EQ(mistake(""), "s.toml:1: the key \"map\" is missing");
  EXPECT_EQ(mistake("map = '#a#'"), "s.toml:1: the map has no hero; a capital letter is one");
  EXPECT_EQ(mistake("map = '''\nA.\n.A'''"), "s.toml:3: A is on the map twice");
  EXPECT_THAT(mistake("map = 'A&'"), StartsWith("s.toml:1: unknown symbol '&' in column 2"));
  EXPECT_EQ(mistake("map = 'A'\n[hero.B]"), "s.toml:2: B is not on the map");
  EXPECT_THAT(mistake("map = 'A'\nhero.A.speed = 0"), StartsWith("s.toml:2: speed must be"));
  EXPECT_EQ(mistake("map = 'Aa'\nscript = ['a wait']"), "s.toml:2: a is not a hero on the map");
  EXPECT_THAT(mistake("map = 'A'\nscript = ['A move up']"),
              StartsWith("s.toml:2: unknown direction"));
  EXPECT_EQ(mistake("map = 'Aa'\nmonster.a.species = 'jackel'"),
            R"(s.toml:2: unknown species "jackel"; did you mean "jackal"?)");
}

TEST(ScenarioFormat, AMistakeAboutAttitudesOrTradeIsNamedToo) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"monster.a.traits = ['cute']", R"(unknown trait "cute")"},
      {"monster.a.conditions = ['blnid']", R"(unknown trait "blnid")"},
      {"monster.a.powers = ['gaze']", "write a kind of power and an effect"},
      {"monster.a.peaceful = 1", "peaceful must be"},
      {"monster.a.hidden = true", "this monster has no way to hide on its square"},
      {"monster.a.owner = 'B'", "B is not a hero on the map"},
      {"monster.a.owner = 'a'", "a is not a hero on the map"},
      {"monster.a = { species = 'shopkeeper', owner = 'A' }", "this monster cannot be tamed"},
      {"hero.A.alignment = 'good'", R"(unknown alignment "good")"},
      {"hero.A.virtue = -101", "virtue must be"},
      {"hero.A.under = '#'", "under is one of the symbols"},
      {"god = 'odin'", R"(unknown alignment "odin")"},
      {"script = ['A fight']", "unknown direction"},
      {"script = ['A pay lots']", R"("lots" is no count)"},
      {"script = ['A pay 1 2']", R"("2" is too much for "pay")"},
      {"script = ['A sell']", R"("sell" needs an item's letter)"},
  };
  for (const auto& [line, cause] : mistakes)
    EXPECT_THAT(mistake("map = 'Aa'\n" + line), StartsWith("s.toml:2: " + cause));
}

TEST(ScenarioFormat, AMapWithNoRoomToComeBackToIsAMistake) {
  EXPECT_THAT(mistake("map = 'AB'\nscript = ['B step-out', 'B return']\nhero.B.under = '}'"),
              StartsWith("at step 2, the map has no square left"));
}

TEST(ScenarioFormat, AnAlignmentBesideARoleIsNotIgnored) {
  const std::string text = "map = 'A'\nhero.A = { role = 'fighter', alignment = 'chaotic' }";
  const scenario::Scenario scenario =
      scenario::read_scenario({"s.toml", text}, content::built_in_content());
  EXPECT_EQ(scenario.world.hero(scenario.creatures_by_letter.at('A')).as_hero().role->alignment,
            Alignment::chaotic);
}

}  // namespace
}  // namespace warren::game
