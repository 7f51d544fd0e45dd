// Playing among obstacles, hazards and branches. The first row of an arena starts at square 161.
#include <climits>

#include "support/client/arena.hpp"
#include "support/client/screen_fixture.hpp"

namespace warren::client {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

View terrain_arena(const std::vector<std::string>& rows, char underfoot = '.') {
  View view = with_terrain(arena(rows, {spark()}), rows, {1, 2});
  put_terrain(view, view.self().value(), underfoot);
  return view;
}

TEST_F(Screens, ObstaclesAreUsedPushedAndBrokenByKeyOrFromTheirMenu) {
  const std::vector<std::array<std::string, 3>> orders{
      {"@L", "l", "move: E"},
      {"@L", ";l\nu", "move: E"},
      {"@0", "l", "move: E"},
      {"@0", ";l\np", "move: E"},
      {"@8", "Fl", "fight: E"},
      {"@8", ";l\nF", "fight: E"},
      {"@..8", "f\t\n", "fire_at: 164"},
      {"@..8", "f*lll\n", "fire_at: 164"},
      {"@..8", ";\t\nf", "fire_at: 164"},
      {"@..8", "ma\t\n", R"(ability { key: "spark" square: 164 })"}};
  for (const auto& [row, keys, order] : orders) {
    start_playing_in(terrain_arena({row}));
    type(keys);
    EXPECT_THAT(take_sent(), ElementsAre(HasSubstr("action { " + order + " }"))) << row << keys;
  }
}

TEST_F(Screens, ABarrelIsInReachButIsNeverAimedAtUnasked) {
  start_playing_in(terrain_arena({"@..8"}));
  type("f\t");
  EXPECT_THAT(shown(), HasSubstr("Fire at: a barrel\n"));
  type("\033ff");
  EXPECT_THAT(take_sent(), IsEmpty());
}

TEST_F(Screens, AStepIntoFireOrAChasmAndTheStairsOfABranchAreAskedAbout) {
  for (const auto& [key, question, order] : {std::array{"l", "fire would harm you", "move: E"},
                                             std::array{"h", "You would fall", "move: W"},
                                             std::array{">", "Dark, and rich.", "down { }"}}) {
    start_playing_in(terrain_arena({"`@F"}, 'M'));
    type(key);
    EXPECT_THAT(shown(), HasSubstr(question));
    EXPECT_THAT(take_sent(), IsEmpty());
    type("y");
    EXPECT_THAT(take_sent(), ElementsAre(HasSubstr(order)));
  }
}

TEST_F(Screens, TheKeyForDownHeadsForTheMainStairsAndTheCursorFindsBoth) {
  for (const auto& [keys, order] :
       {std::pair{">", "travel: 164"}, {"_>\n", "travel: 164"}, {"_>>\n", "travel: 162"}}) {
    start_playing_in(terrain_arena({"@M.>"}));
    type(keys);
    EXPECT_THAT(take_sent(), ElementsAre(HasSubstr(order))) << keys;
  }
}

TEST_F(Screens, LookingExplainsAThingItsHazardAndItsGround) {
  start_playing_in(with_terrain(with_terrain(arena({"@o"}), {".,"}, {1, 2}), {".f"}, {1, 2}));
  type(";l");
  EXPECT_THAT(shown(), AllOf(HasSubstr("orc"), HasSubstr("It spares you. Grass. It burns.")));
}

TEST_F(Screens, ThePagesGiveTheQuestTheRegionAndTheSymbolsOfThisMap) {
  View view = terrain_arena({"@L"});
  view.status.quest = {"the short quest", "Slay the king on level 9.", 9, {"Darkness", "Famine"}};
  view.status.region = {"the Fens", "Fire dies quickly here."};
  for (const auto& [keys, text] : {std::pair{"+", "Challenges: Darkness and Famine."},
                                   {"+", "You are in the Fens. Fire dies quickly here."},
                                   {"\x0F", "Slay the king on level 9."},
                                   {"?final", "Slay the king on level 9. Alone, death is final."},
                                   {"?lever", "\\ a lever: It works a gate."},
                                   {"/", "a lever, 1 east"}}) {
    start_playing_in(view);
    type(keys);
    EXPECT_THAT(shown(), HasSubstr(text));
  }
}

TEST_F(Screens, EachKindOfDangerAndObstacleHasAHint) {
  profile.preferences.hints = true;
  profile.state.mark_hint_shown("start");
  for (const auto& [row, text] : {std::pair{"@*", "will be struck"},
                                  {"@F", "fire or gas"},
                                  {"@L", "such as levers"},
                                  {"@0", "Walk into a boulder"},
                                  {"@M", "side branch"},
                                  {"@>", "Win."}}) {
    View view = terrain_arena({row});
    view.status.quest.goal = "Win.";
    start_playing_in(view);
    EXPECT_THAT(shown(), HasSubstr(text));
  }
}

TEST_F(Screens, ALevelOfABranchIsNotTheMainLevelOfTheSameDepth) {
  start_playing_in(arena({"@..."}));
  hear("beacon { sender: 'Bo' depth: 2 branch: 1 square: 163 }");
  EXPECT_THAT(shown(), AllOf(HasSubstr("something on branch level 2"), HasSubstr("@...")));
  type("\x0F");
  hear(R"(overview { levels { depth: 2 }
                     levels { depth: 2 branch: 1 region: "the Mines"
                              items { square: 163 glyph: "!" description: "a potion" } } })");
  EXPECT_THAT(shown(), AllOf(HasSubstr("Level 2   [you]"), HasSubstr("Branch 2  The Mines: 1")));
  type("bnHm\nbt");
  EXPECT_THAT(take_sent(), ElementsAre("survey { }", R"(note { depth: 2 text: "Hm" branch: 1 })",
                                       "survey { }", HasSubstr("trek { depth: 2 branch: 1 }")));
  hear("answer { command: 1 }");
  type("\x06");
  EXPECT_THAT(shown(), HasSubstr("a potion (branch level 2)"));
}

TEST_F(Screens, LegendsAndBossesAreDrawnCleanWhateverTheyHold) {
  const std::string bad = "<\x1b\xC2\x9B\u202E>";
  View view = terrain_arena({"@L"}, 'F');
  for (Legend* legend : {&view.ground_legend, &view.hazard_legend}) {
    for (LegendEntry& entry : *legend) entry.glyph = entry.name = entry.about = bad;
  }
  view.status.quest = {bad, bad, INT_MIN, {bad}};
  view.status.region = {bad, bad};
  view.status.boss = {bad, INT_MAX, INT_MIN, INT_MAX};
  for (const char* keys : {"", ";l", ":", "/", "+", "\x0F", "?map"}) {
    start_playing_in(view);
    type(keys);
    EXPECT_EQ(shown().find_first_of("\x1b\x9B\xAE"), std::string::npos) << shown();
  }
}

}  // namespace
}  // namespace warren::client
