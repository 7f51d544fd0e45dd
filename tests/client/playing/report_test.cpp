// A game's rank, bests and achievements at its end, and playing for an event.
#include "support/client/club_messages.hpp"
#include "support/client/screen_fixture.hpp"

namespace warren::client {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class GameReports : public Screens {
 protected:
  GameReports() {
    EXPECT_TRUE(google::protobuf::TextFormat::ParseFromString(club_welcome, &greeting));
  }

  // Leaves the ending page open.
  void die(const std::string& charter = "kind: SOLO", const std::string& ending = "") {
    start_playing(adventurer, "recording: 'r' charter { " + charter + " }");
    update("status { name: 'Ada' role: 'rogue' standing: DEAD } ending { " + ending + " }");
    type(" ");
  }

  static constexpr const char* cup_charter =
      "kind: PRIVATE invite: 'secret' quest: 'short' challenges: 'famine' event: 'cup' "
      "event_name: 'Winter Cup'";
  static constexpr const char* unknown_request = "refusal { text: 'Unknown request.' }";
};

TEST_F(GameReports, TheEndingIsShownAtOnceAndGainsItsReport) {
  die();
  EXPECT_THAT(shown(), HasSubstr("Here lies Ada"));
  update("");
  EXPECT_THAT(take_sent(), ElementsAre(R"(get_report { recording: "r" })"));
  hear(adas_report);
  EXPECT_THAT(shown(),
              AllOf(HasSubstr("Short quest, alone: 3rd of 41"), HasSubstr("Deepest level: level 7"),
                    HasSubstr("First Blood, Spelunker"), HasSubstr("f - a ring")));
  click("a: all results");
  EXPECT_THAT(shown(), HasSubstr("Spelunker: Reach level 5."));
}

TEST_F(GameReports, ALongReportIsCountedAndLeavesRoomForTheParty) {
  die("kind: PRIVATE",
      "heroes: 2 fallen: 2 party { name: 'Ada' } party { name: 'Cy' } party { name: 'Bo' role: "
      "'ranger' }");
  std::string achievements;
  for (int number = 1; number <= 40; ++number)
    achievements += "achievements { name: 'Feat " + std::to_string(number) + "' } ";
  hear("report { " + achievements + "}");
  EXPECT_THAT(shown(), AllOf(HasSubstr("Bo the ranger"), HasSubstr("Feat 7 (+33 more)")));
}

TEST_F(GameReports, AnotherRoleStartsAtTheOneSuggested) {
  die();
  hear(adas_report);
  type("n");
  EXPECT_THAT(shown(), AllOf(HasSubstr("never played a wizard"), HasSubstr(">c - wizard")));
  type("\n");
  EXPECT_EQ(take_sent().back(), R"(play { world: "w" role: "wizard" kind: SOLO })");
}

TEST_F(GameReports, AfterTodaysDungeonAnotherRoleStartsAnOrdinaryGame) {
  die("kind: DAILY quest: 'short'");
  type("na");
  EXPECT_EQ(take_sent().back(), R"(play { role: "fighter" kind: SOLO quest: "short" })");
}

TEST_F(GameReports, AnOldServersRefusalDoesNotStopTheNextGame) {
  die();
  type("\n");
  hear(unknown_request);
  EXPECT_FALSE(screen->next());
  EXPECT_THAT(shown(), Not(HasSubstr("Unknown")));
}

TEST_F(GameReports, AnOldServersRefusalDoesNotReachTheReplay) {
  die();
  type("r");
  EXPECT_FALSE(screen->next());
  hear(unknown_request);
  hear("left {}");
  EXPECT_EQ(std::get<ToWatch>(screen->next().value()).recording, "r");
}

TEST_F(GameReports, ABusyServerIsAskedAgain) {
  die();
  hear("refusal { reason: UNAVAILABLE text: 'Busy.' }");
  take_sent();
  pass_seconds(3);
  EXPECT_THAT(take_sent(), ElementsAre(R"(get_report { recording: "r" })"));
}

TEST_F(GameReports, AnEventsGameSaysSoInPlay) {
  start_playing(adventurer, std::string("charter { ") + cup_charter + " }");
  EXPECT_THAT(shown(), HasSubstr("played for the event Winter Cup"));
  pass_seconds(60);
  EXPECT_THAT(shown(), AllOf(HasSubstr("[event]"), Not(HasSubstr("Winter Cup"))));
  type("I");
  EXPECT_THAT(shown(), HasSubstr("a friend's try at Winter Cup"));
}

TEST_F(GameReports, WithNoTryLeftAnotherRoleStartsAnOrdinaryGame) {
  die(cup_charter);
  hear(adas_report);
  hear(std::string("event_page { event { tries_used: 3 ") + running_cup + " } " + cup_standings +
       " }");
  EXPECT_THAT(shown(), ContainsRegex("Event +Winter Cup.*no tries left"));
  EXPECT_THAT(shown(), Not(HasSubstr("Enter:")));
  take_sent();
  type("\nn");
  EXPECT_THAT(take_sent(), IsEmpty());
  EXPECT_THAT(shown(), HasSubstr("an ordinary game"));
  type("a");
  hear("left {}");
  const PlayOptions choice = std::get<ToPlay>(screen->next().value()).choice;
  EXPECT_EQ(choice.role, "fighter");
  EXPECT_EQ(choice.event + choice.world, "");
}

TEST_F(GameReports, AnotherRoleSaysThatItUsesATryAndKeepsToTheEvent) {
  die(cup_charter);
  hear(adas_report);
  hear(std::string("event_page { event { tries_used: 2 ") + running_cup + " } }");
  type("n");
  EXPECT_THAT(shown(), HasSubstr("This uses a try. You have 1 of 3 tries left."));
  type("a");
  EXPECT_EQ(take_sent().back(),
            R"(play { world: "w" role: "fighter" kind: PRIVATE invite: "secret" event: "cup" })");
  hear("refusal { reason: NOT_ALLOWED text: 'You have had your tries.' }");
  const ToLobby lobby = std::get<ToLobby>(screen->next().value());
  EXPECT_EQ(lobby.problem, "You have had your tries.");
  EXPECT_EQ(lobby.page.subject, "cup");
}

TEST_F(GameReports, EnterAloneNeverSpendsOneOfAFewTries) {
  die(cup_charter);
  take_sent();
  type("\n\n");
  hear(adas_report);
  hear(std::string("event_page { event { ") + running_cup + " } }");
  type("\n");
  EXPECT_THAT(shown(), HasSubstr("Use another try at Winter Cup?"));
  EXPECT_THAT(take_sent(), IsEmpty());
  type("y");
  EXPECT_THAT(take_sent(), ElementsAre(HasSubstr(R"(event: "cup")")));
}

TEST_F(GameReports, TheEventFlagResumesALivingHeroInPlaceOfSpendingATry) {
  show(ToPlay{{.name = "Ada", .role = "rogue", .event = "cup"}});
  hear("signed_in {}");
  hear("event_page { event { key: 'cup' own_world: 'den' } }");
  EXPECT_EQ(take_sent().back(), R"(play { world: "den" role: "rogue" must_exist: true })");
}

TEST_F(GameReports, AnOldServerIsNeverAskedToPlayForAnEvent) {
  show(ToPlay{{.name = "Ada", .role = "rogue", .event = "cup"}});
  hear("signed_in {}");
  take_sent();
  EXPECT_THROW(hear(unknown_request), std::runtime_error);
  EXPECT_THAT(take_sent(), IsEmpty());
}

}  // namespace
}  // namespace warren::client
