// Choosing, aiming and repeating abilities. The first row of an arena starts at square 161.
#include "support/client/arena.hpp"
#include "support/client/screen_fixture.hpp"

namespace warren::client {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

TEST_F(Screens, EachWayOfUsingAnAbilityMakesOneCommand) {
  const AbilityEntry hide{.key = "hide", .name = "Hide"};
  const std::vector<std::pair<std::string, std::string>> orders{
      {"ma\n", R"("spark" square: 162)"},
      {"mam", R"("spark" square: 162)"},
      {"maa", R"("spark" square: 162)"},
      {"malj.", R"("spark" square: 243)"},
      {"mb\n", R"("bash" square: 162)"},
      {"mbj", R"("bash" direction: S)"},
      {"mc\n", R"("mend" square: 241)"},
      {"mc\t\n", R"("mend")"},
      {"mdd", R"("challenge")"},
      {"md\n", R"("challenge")"},
      {"men\n", R"("blink" square: 242)"},
      {"meL\nHn\n", R"("blink" square: 242)"},
      {"mf", R"("hide")"},
  };
  for (const auto& [keys, order] : orders) {
    start_playing_in(arena({"@o.", "B.."}, {spark(), bash(), mend(), challenge(), blink(), hide}));
    type(keys);
    EXPECT_THAT(take_sent(), ElementsAre(HasSubstr("ability { key: " + order + " }"))) << keys;
  }
}

TEST_F(Screens, AnAbilityIsNotWastedOnNothing) {
  for (const char* keys : {"ma\n", "mb\n", "mcl", "md\n"}) {
    start_playing_in(arena({"@.....o"}, {spark(), bash(), challenge(), blink()}));
    type(keys);
    EXPECT_THAT(take_sent(), IsEmpty()) << keys;
  }
}

TEST_F(Screens, TheAbilityMenuSaysWhatEachDoesAndWhyItCannotBeUsed) {
  start_playing_in(arena({"@o"}, {spark(), recovering(bash(), 3)}));
  type("m");
  EXPECT_THAT(shown(), HasSubstr(" a - Spark           Ready\n     Shocks a foe.\n"
                                 " b - Shield Bash     3 turns left. It is not ready.\n"));
  type("b");
  EXPECT_THAT(shown(), HasSubstr("Shield Bash: 3 turns left. It is not ready."));
  EXPECT_THAT(take_sent(), IsEmpty());
}

TEST_F(Screens, AimingAnAbilityShowsItsChanceItsDamageAndTheOpeningThatItTakes) {
  View view = arena({"@.on"}, {spark()});
  view.things.at({4, 2}).openings = {{"Conduction", Impact::shock, 200}};
  start_playing_in(view);
  type("ma");
  EXPECT_THAT(shown(),
              HasSubstr("80% to hit, about 10 damage, takes Conduction! Also reaches orc."));
  type("\t");
  EXPECT_THAT(shown(), HasSubstr("Spark at: orc\n80% to hit, about 5 damage.\n"));
}

TEST_F(Screens, HealingStartsOnWhoeverIsMostHurtWithinReach) {
  View view = arena({"@.B"}, {mend()});
  start_playing_in(view);
  type("ma");
  EXPECT_THAT(shown(), HasSubstr("Mend at: Bo\nHeals about 7."));
  view.status.hp = 14;
  change_to(view);
  EXPECT_THAT(shown(), HasSubstr("Mend at: yourself"));
  change_to(arena({"@.....B"}, {mend()}));
  EXPECT_THAT(shown(), HasSubstr("Mend at: yourself"));
}

TEST_F(Screens, ABurstShowsItsAreaAndWhoIsInIt) {
  start_playing_in(arena({"..@po.n"}, {challenge()}));
  type("ma");
  EXPECT_THAT(shown(), AllOf(HasSubstr("**@po.n"), HasSubstr("Reaches orc.\n")));
  EXPECT_THAT(take_sent(), IsEmpty());
}

TEST_F(Screens, AnAbilityThatWouldCostVirtueAsksFirst) {
  View view = arena({"@o"}, {bash()});
  view.things.at({2, 2}).virtue_cost = 1;
  start_playing_in(view);
  type("mal");
  EXPECT_THAT(shown(), HasSubstr("would cost 1 virtue"));
  EXPECT_THAT(take_sent(), IsEmpty());
}

TEST_F(Screens, AnAbilityIsRepeatedOnlyOnceItIsReady) {
  for (const char* again : {"X", "\x01"}) {
    start_playing_in(arena({"@..o"}, {spark()}));
    type("ma\n");
    change_to(arena({"@.o"}, {recovering(spark(), 8)}), 1);
    type(again);
    EXPECT_THAT(shown(), HasSubstr("Spark: 8 turns left."));
    change_to(arena({"@o"}, {spark()}));
    type(again);
    EXPECT_THAT(take_sent(), ElementsAre(HasSubstr("square: 164"), HasSubstr("square: 162")));
  }
}

TEST_F(Screens, AClickOnTheBarStartsAnAbilityForAPlayerAndNotForAWatcher) {
  const View view = arena({"@.o"}, {bash(), spark()});
  start_playing_in(view);
  click("b:Spark");
  EXPECT_THAT(shown(), HasSubstr("Spark at: orc"));
  click("b:Spark");
  EXPECT_THAT(take_sent(), ElementsAre(HasSubstr("spark")));

  show(ToWatch{"Ada"});
  hear("update { number: 1 keyframe: true diff { " + one_line(wire::diff({}, view)) + " } }");
  click("b:Spark");
  EXPECT_THAT(shown(), Not(HasSubstr("Spark at")));
}

TEST_F(Screens, ASquaresMenuOffersTheReadyAbilitiesThatReachIt) {
  AbilityEntry zap = recovering(spark(), 2);
  zap.key = zap.name = "Zap";
  start_playing_in(arena({"@.o"}, {bash(), mend(), zap, spark(), challenge()}));
  type("\n");
  EXPECT_THAT(shown(), HasSubstr(" 1 - Mend\n 2 - Challenge\n m - "));
  type("\033;\t\n");
  EXPECT_THAT(shown(), HasSubstr("Go there\n 1 - Spark\n f - "));
  type("1");
  EXPECT_THAT(take_sent(), ElementsAre(HasSubstr(R"("spark" square: 163)")));
}

TEST_F(Screens, LookingGivesAVerdictTheChanceToHitAndEveryOpening) {
  View view = arena({"@.o"}, {spark()});
  view.things.at({3, 2}).openings = {{"Conduction", Impact::shock}, {"Topple", Impact::shove}};
  start_playing_in(view);
  type(";\t");
  for (const char* text : {"orc (beatable:", "70% to hit", "Topple: needs a shove."})
    EXPECT_THAT(shown(), HasSubstr(text));
  type("\033/");
  EXPECT_THAT(shown(), AllOf(HasSubstr("Conduction: Spark"), Not(HasSubstr("Topple"))));
}

}  // namespace
}  // namespace warren::client
