// The talent menu and the character sheet.
#include "support/client/arena.hpp"
#include "support/client/screen_fixture.hpp"

namespace warren::client {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

View owed_a_talent(Standing standing = Standing::to_move) {
  View view = arena({"@"}, {recovering(spark(), 3), mend(), challenge()});
  view.status.standing = standing;
  view.character = {.about = "Zaps things.",
                    .talents = {{"keen", "Keen Eye", "Sees far.", 2}},
                    .offers = {{"arc", "Arc", "Spark leaps to a second foe.", 4},
                               {"ward", "Ward", "Blocks a blow.", 4}},
                    .choices = 1,
                    .next_choice_level = 6,
                    .blow_damage = 4};
  return view;
}

TEST_F(Screens, ATalentIsOfferedByAReminderAndCanBePutOff) {
  start_playing_in(owed_a_talent());
  EXPECT_THAT(shown(), AllOf(HasSubstr("+ picks a talent"), Not(HasSubstr("Arc"))));
  click("picks a talent");
  EXPECT_THAT(shown(), HasSubstr(" a - Arc\n     Spark leaps to a second foe."));
  type("\n\033");
  EXPECT_THAT(take_sent(), IsEmpty());
}

TEST_F(Screens, ATalentIsPickedWithoutComingBack) {
  start_playing_in(owed_a_talent(Standing::stepped_out));
  type("+b");
  EXPECT_THAT(take_sent(), ElementsAre(HasSubstr(R"(learn: "ward")")));
}

TEST_F(Screens, ATalentPassesTheKeysThatWaitForAFriend) {
  start_playing_in(owed_a_talent(Standing::waiting));
  type("........");
  take_sent();
  type("%a");
  EXPECT_THAT(take_sent(), ElementsAre(HasSubstr(R"(learn: "arc")")));
}

TEST_F(Screens, TheTalentMenuAndTheSheetOutlastSteppingOut) {
  for (const auto& [before, after] : {std::pair{"+", "a"}, {"++", "+a"}}) {
    start_playing_in(owed_a_talent());
    type(before);
    change_to(owed_a_talent(Standing::stepped_out));
    type(after);
    EXPECT_THAT(take_sent(), ElementsAre(HasSubstr(R"(learn: "arc")")));
  }
}

TEST_F(Screens, RepeatingSkipsThePickingOfATalent) {
  start_playing_in(owed_a_talent());
  type("s+a\x01");
  EXPECT_THAT(take_sent(),
              ElementsAre(HasSubstr("search"), HasSubstr("learn"), HasSubstr("search")));
}

TEST_F(Screens, TheSheetHasEverythingOnTheSmallestScreen) {
  View view = owed_a_talent();
  view.character.offers.clear();
  view.character.choices = 0;
  view.abilities.insert(view.abilities.end(), 4, blink());
  start_playing_in(view);
  type("+");
  std::string seen = shown();
  type(" ");
  seen += shown();
  for (const char* text : {"Zaps things.", "Hit points 30 of 30", "A blow does about 4",
                           "3 turns left. It is not ready.", "Shocks a foe.",
                           "At a foe: a bolt, range 4. Cooldown 8 turns. About 5 damage.",
                           "Heals about 7.", "Takes no time.", "g - Blink", "Keen Eye (level 2)",
                           "Sees far.", "The next choice comes at level 6."})
    EXPECT_THAT(seen, HasSubstr(text));
}

TEST_F(Screens, AWatcherSeesTheSheetAndKeepsTheirOwnKeys) {
  show(ToWatch{"Ada"});
  hear("update { number: 1 keyframe: true diff { " + one_line(wire::diff({}, owed_a_talent())) +
       " } }");
  type("+");
  EXPECT_THAT(shown(), AllOf(HasSubstr("b:Mend"), Not(HasSubstr("talent"))));
  type("%");
  EXPECT_THAT(shown(), AllOf(HasSubstr("Zaps things."), Not(HasSubstr("Arc"))));
}

}  // namespace
}  // namespace warren::client
