// Counts, repeating, clicking, picking up, and keys typed ahead.
#include "support/client/screen_fixture.hpp"

namespace warren::client {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

// A room of five rows, with the hero at (1, 1).
constexpr const char* room = R"(
  status { hp: 9 max_hp: 9 depth: 1 capacity: 100 burden: 50 }
  squares { first: 81 count: 9 terrain: FLOOR } squares { first: 161 count: 9 terrain: FLOOR }
  squares { first: 241 count: 9 terrain: FLOOR } squares { first: 321 count: 9 terrain: FLOOR }
  things { square: 81 kind: SELF glyph: "@" }
  pack { entries { letter: "b" name: "dart" description: "9 darts" properties: "quivered"
                   throwing { shape: BOLT range: 8 } } })";

TEST_F(Screens, DigitsCountIfThatIsSetAndTheNumberPadStillMoves) {
  profile.preferences.digits_count = true;
  start_playing(room);
  type("12");
  EXPECT_THAT(shown(), HasSubstr("Count: 12"));
  type(".");
  screen->press({"2", Direction::s});
  EXPECT_THAT(take_sent(), ElementsAre(HasSubstr("wait { } } times: 12"), HasSubstr("move: S")));
}

TEST_F(Screens, AReboundKeyWorksAndIsInTheHelp) {
  profile.preferences.bindings.bind(Verb::explore, {"s"});
  start_playing(room);
  type("o?explore");
  EXPECT_THAT(shown(), HasSubstr("s #explore"));
  EXPECT_THAT(shown(), Not(HasSubstr("#rest")));
  type("\033s");
  EXPECT_THAT(take_sent(), ElementsAre(HasSubstr("explore")));
}

TEST_F(Screens, RepeatingUsesTheSameItemOrNone) {
  start_playing(room);
  type("tbl\x01");
  update(R"(pack { entries { letter: "b" name: "potion of healing" } })");
  type("\x01");
  EXPECT_THAT(take_sent(), ElementsAre(HasSubstr("hurl"), HasSubstr("hurl")));
  EXPECT_THAT(shown(), HasSubstr("That item is gone"));
}

TEST_F(Screens, APeacefulInTheLineOfFireIsAskedAboutEachTime) {
  start_playing(room);
  update(
      R"(things { square: 85 glyph: "o" name: "orc" } things { square: 83 kind: PEACEFUL name: "gnome" })");
  type("f\n");
  EXPECT_THAT(shown(), HasSubstr("The peaceful gnome is in the line of fire."));
  type("y\x01n");
  EXPECT_THAT(take_sent(), ElementsAre(HasSubstr("fire_at: 85")));
}

TEST_F(Screens, AStepOntoAKnownTrapIsAskedAboutAndAHeldKeyIsNoAnswer) {
  start_playing("things { square: 81 kind: SELF } things { square: 0 kind: TRAP name: 'pit' }");
  type("yyyy");
  EXPECT_THAT(shown(), HasSubstr("Really step onto the pit?"));
  EXPECT_THAT(take_sent(), IsEmpty());
  type("Y");
  EXPECT_THAT(take_sent(), ElementsAre("command { number: 1 seen: 5 action { move: NW } }"));
}

TEST_F(Screens, LookingDescribesWhatTheLoreKnows) {
  start_playing(room);
  update(R"(things { square: 83 glyph: "o" name: "orc" state: "asleep" danger: 30 }
            things { square: 85 kind: ITEM glyph: "!" name: "2 potions of extra healing named x" }
            things { square: 86 kind: ITEM glyph: "!" name: "a pink potion called potion of healing" })");
  type(";\t");
  hear(R"(lore { entries { name: "orc" about: "Greedy." }
    entries { kind: ITEM glyph: "!" name: "potion of healing" plural: "x" about: "Heals." }
    entries { kind: ITEM glyph: "!" name: "y" plural: "potions of extra healing" about: "Heals more." } })");
  EXPECT_THAT(shown(), HasSubstr("orc, asleep (deadly: a fight would cost about 30 HP). Greedy."));
  type("\t");
  EXPECT_THAT(shown(), HasSubstr("Heals more."));
  type("\t");
  EXPECT_THAT(shown(), HasSubstr("Nobody knows yet"));
}

TEST_F(Screens, AClickWalksTravelsOrOffersAMenu) {
  start_playing(room);
  update(
      R"(things { square: 82 glyph: "Z" name: "zombie" } things { square: 325 kind: ITEM glyph: "%" })");
  click("%");
  hear("answer { command: 1 }");
  click("Z");
  click("Z", Click::Button::right);
  click("Attack");
  EXPECT_THAT(take_sent(),
              ElementsAre(HasSubstr("travel: 325"), HasSubstr("move: E"), HasSubstr("fight: E")));
}

TEST_F(Screens, APasteIsTextInChatAndNoKeyElsewhere) {
  start_playing(room);
  screen->press({.pasted = "hjkl"});
  type("\"");
  screen->press({.pasted = "one\ntwo\n"});
  EXPECT_THAT(take_sent(), IsEmpty());
  type("\n");
  EXPECT_THAT(take_sent(), ElementsAre(R"(say { text: "one two" })"));
}

class PickingUp : public Screens {
 protected:
  // Returns what the client sends after the hero steps onto a pile that has this entry.
  std::string after_step(const std::string& entry, const std::string& pile = "unvisited: true",
                         const std::string& more = "") {
    start_playing(room);
    update("things { square: 82 kind: ITEM " + pile + " }");
    type("l");
    take_sent();
    update("cleared: 81 things { square: 82 kind: SELF } floor { entries { letter: 'a' count: 1 " +
           entry + " } }" + more);
    hear("answer { command: 1 }");
    return testing::PrintToString(take_sent());
  }
};

TEST_F(PickingUp, FollowsTheRules) {
  EXPECT_THAT(after_step("family: POTION"), HasSubstr("pick_up"));
  EXPECT_EQ(after_step("family: WEAPON description: 'a dagger'"), "{}");
  EXPECT_EQ(after_step("family: FOOD description: 'a newt corpse'"), "{}");
  profile.preferences.pickup.always = {"DAGGER"};
  EXPECT_THAT(after_step("family: WEAPON description: 'a dagger'"), HasSubstr("pick_up"));
  type("@");
  EXPECT_EQ(after_step("family: POTION"), "{}");
}

TEST_F(PickingUp, LeavesWhatWasDroppedIsForSaleOrTooHeavyAndWaitsOutAFight) {
  EXPECT_EQ(after_step("family: POTION", ""), "{}");
  EXPECT_EQ(after_step("family: POTION price: 80"), "{}");
  EXPECT_EQ(after_step("family: POTION weight: 51"), "{}");
  EXPECT_EQ(after_step("family: POTION", "unvisited: true", "things { square: 88 menacing: true }"),
            "{}");
}

TEST_F(Screens, OnASlowConnectionKeysQueueInOrderAndEscapeTakesThemBack) {
  start_playing(room);
  lag = std::chrono::milliseconds(1'500);
  type("....s..");
  EXPECT_EQ(take_sent().size(), 4U);
  EXPECT_THAT(shown(), HasSubstr("1500 ms  7 queued, Esc clears"));
  update("status { turn: 2 }");
  hear("answer { command: 1 }");
  EXPECT_THAT(take_sent(), ElementsAre("command { number: 5 seen: 5 action { search { } } }"));
  type("\033");
  hear("answer { command: 2 }");
  EXPECT_THAT(take_sent(), ElementsAre(HasSubstr("withdraw")));
}

TEST_F(Screens, KeysHeldBackAreDroppedWithThoseThatAnAlarmOvertook) {
  start_playing(room);
  type("........");
  take_sent();
  update("things { square: 88 menacing: true }");
  type("s");
  hear("answer { command: 1 outcome: DROPPED text: 'A foe came.' }");
  EXPECT_THAT(take_sent(), ElementsAre(HasSubstr("search")));
  type("s");
  EXPECT_THAT(shown(), HasSubstr("A foe came."));
}

TEST_F(Screens, NoMoreThanEightKeysWaitForAFriendAndGoingOnPassesThem) {
  start_playing("status { standing: WAITING }");
  type(std::string(20, '.') + "\x07");
  EXPECT_THAT(shown(), HasSubstr("8 queued"));
  EXPECT_THAT(take_sent().back(), HasSubstr("go_on"));
}

TEST_F(Screens, AMessageBeingTypedOutlastsSteppingOut) {
  start_playing(room);
  type("\"back s");
  update("status { standing: STEPPED_OUT }");
  type("oon\n");
  EXPECT_THAT(take_sent(), ElementsAre(R"(say { text: "back soon" })"));
  EXPECT_THAT(shown(), HasSubstr("Nothing can hurt them there."));
}

TEST_F(Screens, AMissileIsSeenToFlyAndAKeyDoesNotWaitForIt) {
  start_playing(room);
  update("status { turn: 2 }", "flights { squares: [82, 83, 84] }");
  EXPECT_THAT(shown(), HasSubstr("@-..."));
  screen->on_frame();
  EXPECT_THAT(shown(), HasSubstr("@.-.."));
  type("s");
  EXPECT_EQ(take_sent().size(), 1U);
  EXPECT_FALSE(screen->is_animated());

  update("status { turn: 3 }", "flights { squares: [82, 83] is_ray: true }");
  screen->on_frame();
  EXPECT_THAT(shown(), HasSubstr("@--.."));
  screen->on_frame();
  EXPECT_THAT(shown(), HasSubstr("@...."));
}

TEST_F(Screens, KeysThatAreTakenBackWhileDisconnectedAreNotPlayedAfterwards) {
  start_playing(room);
  type("hhhhhh");
  connected = false;
  type("\033");
  EXPECT_THAT(shown(), Not(HasSubstr("queued")));
  take_sent();
  connected = true;
  hear("playing { ticket: 't' next_command: 2 }");
  EXPECT_THAT(take_sent(), ElementsAre(HasSubstr("number: 1 ")))
      << "the server has that one's answer";
}

TEST_F(Screens, ChatFromAHeroWhoHasSteppedOutIsStillChat) {
  start_playing("status { standing: STEPPED_OUT }");
  type("\"eh\n");
  EXPECT_THAT(take_sent(), ElementsAre(HasSubstr("come_back"), R"(say { text: "eh" })"));
}

TEST_F(Screens, NothingIsAskedOfAWorldUntilTheSeatIsRegained) {
  start_playing(room);
  screen->on_connected();
  type("!\n");
  EXPECT_THAT(shown(), HasSubstr("That was not sent"));
  type("\x0F\033\"hi\n");
  hear("playing { ticket: 't' }");
  type("\n");
  EXPECT_THAT(take_sent(), ElementsAre("sign in Ada", "survey { }", R"(say { text: "hi" })"));
}

TEST_F(Screens, NetHacksWayOfEngravingWorks) {
  start_playing(room);
  type("E-Elbereth\n");
  EXPECT_THAT(take_sent(), ElementsAre(HasSubstr(R"(engrave: "Elbereth")")));
}

}  // namespace
}  // namespace warren::client
