// Chat, pings, the bell, hints, the recap, and the pages that a party shares.
#include "support/client/screen_fixture.hpp"

namespace warren::client {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr const char* led_by_ada =
    "charter { kind: PRIVATE invite: '0123456789ab' players: ['Ada', 'Bo'] leader: 'Ada' "
    "go_on_seconds: 5 }";

TEST_F(Screens, ChatOutlastsKeysForAWhileAndStaysInTheHistory) {
  start_playing(adventurer);
  hear("chat { sender: 'Bo' text: 'run!' }");
  type("ss");
  EXPECT_THAT(shown(), HasSubstr("Bo: run!"));
  pass_seconds(15);
  EXPECT_THAT(shown(), Not(HasSubstr("run!")));
  type("\x10");
  EXPECT_THAT(shown(), HasSubstr("Bo: run!"));
}

TEST_F(Screens, TheHistoryGoesFurtherBackThanTheLogAndRepeatsNothingAfterAKeyframe) {
  start_playing("messages { text: 'First.' }");
  for (int i = 0; i < 60; ++i)
    update("messages_dropped: 1 messages { text: 'Number " + std::to_string(i) + ".' }");
  hear(
      "update { number: 99 keyframe: true diff { messages { text: 'Number 59.' } messages { text: "
      "'Last.' } } }");
  type("\x10");
  EXPECT_THAT(shown(), HasSubstr("Number 58.\n      0  Number 59.\n      0  Last.\n"));
  type("first");
  EXPECT_THAT(shown(), HasSubstr("First."));
}

TEST_F(Screens, APingMarksItsSquareForAWhile) {
  start_playing(adventurer);
  type("!lll\n");
  EXPECT_THAT(take_sent(), ElementsAre("beckon { square: 84 }"));
  hear("beacon { sender: 'Bo' depth: 1 square: 85 }");
  EXPECT_THAT(shown(),
              testing::AllOf(HasSubstr("@@..X."), HasSubstr("Bo points at: floor, 4 east.")));
  pass_seconds(10);
  EXPECT_THAT(shown(), HasSubstr("@@...."));
}

TEST_F(Screens, AMutedFriendIsNeitherHeardNorSeenToPoint) {
  start_playing(adventurer, led_by_ada);
  type("&am");
  EXPECT_THAT(shown(), HasSubstr("rogue, 5/9 HP, 1 east, muted"));
  type("\033");
  hear("chat { sender: 'BO' text: 'run!' }");
  hear("beacon { sender: 'Bo' depth: 1 square: 85 }");
  EXPECT_THAT(shown(), testing::AllOf(Not(HasSubstr("run!")), HasSubstr("@@....")));
  type("\x10");
  EXPECT_THAT(shown(), Not(HasSubstr("run!")));
}

TEST_F(Screens, TheBellRingsOnceForAWaitThatLasts) {
  const auto rings_in = [this](int seconds) {
    pass_seconds(seconds);
    return screen->take_terminal_requests().ring_bell;
  };
  const std::string awaited = "party { companions { waits_for_you: true } }";
  start_playing(awaited);
  EXPECT_FALSE(rings_in(2));
  update("party { companions {} }");
  update(awaited);
  EXPECT_FALSE(rings_in(2));
  EXPECT_TRUE(rings_in(1));
  EXPECT_FALSE(rings_in(9));

  profile.preferences.bell = false;
  start_playing(awaited);
  EXPECT_FALSE(rings_in(9));
}

TEST_F(Screens, AHintIsGivenOnceAndNamesTheKeyAsItIsBound) {
  profile.preferences.hints = true;
  profile.preferences.bindings.bind(Verb::eat, {"F5"});
  start_playing();
  EXPECT_THAT(shown(), HasSubstr("You are the @."));
  const std::string hungry = "conditions: " + std::to_string(1 << v1::Status::HUNGRY);
  update("status { turn: 900 " + hungry + " }");
  pass_seconds(60);
  EXPECT_THAT(shown(), HasSubstr("You are the @.")) << "it stays until there has been a key";
  type("s");
  pass_seconds(1);
  EXPECT_THAT(shown(), HasSubstr("You are hungry. F5 eats."));

  start_playing("status { " + hungry + " }");
  EXPECT_THAT(shown(), Not(HasSubstr("You are")));
}

TEST_F(Screens, ResumingGivesARecapAndReconnectingDoesNot) {
  start_playing(adventurer, "away_seconds: 18000");
  EXPECT_THAT(shown(),
              testing::AllOf(HasSubstr("Welcome back after 5 hours."), HasSubstr("Bo: 1 east.")));
  type("s");
  hear("playing { ticket: 't' away_seconds: 5 }");
  hear("update { number: 6 keyframe: true }");
  EXPECT_THAT(shown(), Not(HasSubstr("Welcome")));
}

TEST_F(Screens, TheLeaderGovernsAndOthersAreToldWhoDoes) {
  start_playing(adventurer, led_by_ada);
  type("&LW30\naRn&aRyN");
  EXPECT_THAT(take_sent(),
              ElementsAre("govern { lock: true }", "govern { go_on_seconds: 30 }",
                          R"(govern { remove: "Bo" })", "govern { renew_invite { } }"));
  hear("charter { players: ['Bo', 'Ada'] leader: 'Bo' }");
  type("\033&");
  EXPECT_THAT(shown(), testing::AllOf(HasSubstr("can change that."), Not(HasSubstr("Lock"))));
}

TEST_F(Screens, AnInviteUsesTheWidestAddressAndSaysHowFarItReaches) {
  server = {{"127.0.0.1", 9277}, false, std::string(24, 'f')};
  start_playing(adventurer, led_by_ada);
  type("I");
  const std::string rest = "/w/" + server.fingerprint + "/0123456789ab\n";
  EXPECT_THAT(shown(), testing::AllOf(HasSubstr("warren play 127.0.0.1" + rest),
                                      HasSubstr("only on this machine"), HasSubstr("--lan")));
  EXPECT_TRUE(screen->frees_mouse());
  greeting.set_own_address("192.168.1.4:9277");
  EXPECT_THAT(shown(), testing::AllOf(HasSubstr("192.168.1.4" + rest),
                                      HasSubstr("only on this local network"),
                                      HasSubstr("--public-address")));
  greeting.set_public_address("example.org:1234");
  EXPECT_THAT(shown(),
              testing::AllOf(HasSubstr("example.org:1234" + rest), Not(HasSubstr("only on"))));
  type("c");
  EXPECT_EQ(screen->take_terminal_requests().to_copy + '\n', "warren play example.org:1234" + rest);
}

constexpr const char* survey = R"(overview {
  levels { depth: 1 items { square: 85 glyph: "!" description: "a pink potion" } }
  levels { depth: 2 features: "a shop" note { text: "Cheap wands" author: "Bo" }
           items { square: 9 glyph: "/" description: "a wand of cold" } }
  discoveries { glyph: "/" look: "oak wand" name: "wand of cold" } })";

TEST_F(Screens, TheOverviewShowsNotesAndLeadsToAnyLevel) {
  start_playing(adventurer);
  type("\x0F");
  hear(survey);
  EXPECT_THAT(shown(), testing::AllOf(HasSubstr("[you and Bo]"), HasSubstr("a shop, 1 item"),
                                      HasSubstr("Cheap wands (Bo)")));
  type("anTraps\nbt");
  EXPECT_THAT(take_sent(), ElementsAre("survey { }", R"(note { depth: 1 text: "Traps" })",
                                       "survey { }", HasSubstr("trek { depth: 2 }")));
}

TEST_F(Screens, AnItemThatWasSeenIsFoundAndTravelledTo) {
  start_playing(adventurer);
  type("\\");
  hear(survey);
  EXPECT_THAT(shown(), testing::ContainsRegex("oak wand +wand of cold"));
  type("\033\x06");
  EXPECT_THAT(shown(), HasSubstr("a pink potion (4 east)"));
  type("COLD wand\n");
  EXPECT_THAT(take_sent().back(), HasSubstr("trek { depth: 2 square: 9 }"));
}

TEST_F(Screens, HelpListsEveryCommandOnItsFirstPageAndSpendsNoTurn) {
  start_playing();
  type("?");
  for (const VerbEntry& entry : all_verbs().subspan(static_cast<std::size_t>(Verb::run)))
    EXPECT_THAT(shown(), HasSubstr(std::string(entry.name)));
  hear("lore { entries { glyph: 'j' name: 'jackal' about: 'Hunts in packs.' } }");
  type("jackal");
  EXPECT_THAT(shown(), HasSubstr("j jackal: Hunts in packs."));
  type("\033");
  EXPECT_THAT(take_sent(), IsEmpty());
}

TEST_F(Screens, AFullPackFitsTheSmallestScreen) {
  std::string pack;
  for (char letter = 'a'; letter <= 'z'; ++letter)
    pack += std::string("entries { letter: '") + letter + "' description: 'thing' }";
  start_playing("pack { " + pack + " }");
  type("i");
  for (char letter = 'a'; letter <= 'z'; ++letter)
    EXPECT_THAT(shown(), HasSubstr(letter + std::string(" - thing")));
}

TEST_F(Screens, APageStillSaysWhoIsWaiting) {
  start_playing("party { companions { name: 'Bo' waits_for_you: true } }");
  type("?");
  EXPECT_THAT(shown(), HasSubstr("Your move: Bo is waiting."));
}

TEST_F(Screens, AnIdleHintGivesWayToAFight) {
  profile.preferences.hints = true;
  for (const char* hint : {"start", "foe"}) profile.state.mark_hint_shown(hint);
  start_playing("things { kind: PEACEFUL }");
  EXPECT_THAT(shown(), HasSubstr("is peaceful"));
  update("things { square: 1 menacing: true }");
  EXPECT_THAT(shown(), Not(HasSubstr("is peaceful")));
}

}  // namespace
}  // namespace warren::client
