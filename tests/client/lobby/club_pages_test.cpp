// The lobby's pages for a club: its welcome, signing in with a code, profiles and events.
#include "support/client/club_messages.hpp"
#include "support/client/screen_fixture.hpp"

namespace warren::client {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class ClubPages : public Screens {
 protected:
  ClubPages() {
    EXPECT_TRUE(google::protobuf::TextFormat::ParseFromString(club_welcome, &greeting));
  }

  void log_in(const Login& login) override {
    if (login.proof != right_proof) throw std::runtime_error("that code is wrong.");
    logins.push_back(login.name + (login.is_password ? " by password" : " by code"));
  }
  [[nodiscard]] bool offers_recovery_code() const override { return is_remote; }

  void open_lobby(const ToLobby& start = {}) {
    show(start);
    screen->on_connected();
  }

  // Answers all that the lobby asks on signing in.
  void accept_name(const std::string& games = "") {
    hear("signed_in { name: 'Ada' }");
    hear(std::string("event_list { now: 1798833300 events { ") + running_cup + " } }");
    for (int list = 0; list < 2; ++list) hear("game_list { " + games + " }");
    take_sent();
  }

  void enter(ToLobby start = {}, const std::string& games = "") {
    start.choice.name = "Ada";
    open_lobby(start);
    accept_name(games);
  }

  void refuse_name(const std::string& remedy) {
    open_lobby();
    hear("event_list {}");
    hear("game_list {}");
    type("tAda\n");
    hear("refusal { reason: NAME_TAKEN text: 'Not so fast.' remedy: " + remedy + " }");
    hear("event_list {}");
    take_sent();
  }

  void hear_cup(const std::string& more = "") const {
    hear(std::string("event_page { event { ") + running_cup + ' ' + more + " } " + cup_standings +
         " }");
  }

  void open_cup(const std::string& more = "") {
    enter();
    type("1");
    hear_cup(more);
    take_sent();
  }

  void open_profile() {
    enter();
    type("p");
    hear(adas_profile);
  }

  template <class To>
  [[nodiscard]] To next() const {
    return std::get<To>(screen->next().value());
  }

  std::string right_proof = "a/b";
  std::vector<std::string> logins;
  bool is_remote = false;
};

TEST_F(ClubPages, TheHomePageHasTheServersNameMessageAndRunningEvent) {
  enter();
  EXPECT_THAT(
      shown(),
      AllOf(HasSubstr(" Tuesday Club\n\n The cup ends on Sunday.\n Pizza"),
            ContainsRegex("1 - Event +Winter Cup. Ends in 2 days 4 hours; 3 of 3 tries left")));
  click("About");
  EXPECT_THAT(shown(), HasSubstr("Ask Mo at the library."));
}

TEST_F(ClubPages, TheFullestHomePageFitsAndCutsOnlyTheMessage) {
  is_remote = true;
  server = {{"example.org"}};
  greeting.set_page_url("https://example.org/");
  for (int line = 0; line < 30; ++line) *greeting.mutable_message_of_the_day() += "\nNews.";
  enter({}, "own { world: 'caves' }");
  pass_seconds(30);
  hear(
      "event_list { events { key: 'a' phase: RUNNING } events { key: 'b' phase: RUNNING } "
      "events { key: 'c' phase: RUNNING } }");
  EXPECT_THAT(shown(), AllOf(HasSubstr("(m shows more)"), HasSubstr("2 - "), HasSubstr("q - Quit"),
                             HasSubstr("To be safe, press r."), Not(HasSubstr("PageDown"))));
}

TEST_F(ClubPages, AnOldServersRefusalOfEventsIsNeitherShownNorProvokedAgain) {
  open_lobby({{"Ada"}});
  hear("signed_in {}");
  hear("refusal { text: 'This server does not know that request.' }");
  hear("game_list {}");
  EXPECT_THAT(shown(), AllOf(ContainsRegex("Your name +Ada"), Not(HasSubstr("does not know"))));
  take_sent();
  pass_seconds(60);
  type("e");
  EXPECT_THAT(shown(), HasSubstr("too old to have events"));
  EXPECT_THAT(take_sent(), Not(Contains(HasSubstr("list_events"))));
}

TEST_F(ClubPages, AMembersCodeIsAskedForAndTheGameThenGoesOn) {
  refuse_name("MEMBER_CODE");
  EXPECT_THAT(shown(), AllOf(HasSubstr("Member's code for Ada:"), HasSubstr("Ask Mo")));
  type("x\n");
  EXPECT_THAT(shown(), AllOf(HasSubstr("That code is wrong."), HasSubstr("for Ada: x")));
  type("\x15");
  screen->press({.pasted = "a/b\r\n"});
  type("\n");
  EXPECT_THAT(logins, ElementsAre("Ada by code"));
  EXPECT_THAT(take_sent(), Contains("sign in Ada"));
  accept_name();
  click("wizard");
  EXPECT_EQ(next<ToPlay>().choice.kind, v1::Charter::DAILY);
}

TEST_F(ClubPages, EscapeLeadsFromACodeBackToTheName) {
  refuse_name("REGISTRATION_CODE");
  EXPECT_THAT(shown(), HasSubstr("Registration code:"));
  type("\033");
  EXPECT_THAT(shown(), HasSubstr("Your name: Ada"));
  type("\033");
  EXPECT_THAT(shown(), HasSubstr("New game"));
}

TEST_F(ClubPages, ATakenNameOffersAnotherFirstAndHidesAPassword) {
  refuse_name("PASSWORD_OR_CODE");
  type("\n");
  EXPECT_THAT(shown(), HasSubstr("Your name: Ada"));
  refuse_name("PASSWORD_OR_CODE");
  type("pa/b");
  EXPECT_THAT(shown(), AllOf(HasSubstr("Password: ***_"), Not(HasSubstr("a/b"))));
  type("\n");
  EXPECT_THAT(logins, ElementsAre("Ada by password"));
}

TEST_F(ClubPages, NoPasswordIsAskedForWithoutTls) {
  server = {{"example.org"}, true};
  refuse_name("PASSWORD_OR_CODE");
  EXPECT_THAT(shown(), AllOf(HasSubstr("enter a code"), Not(HasSubstr("password"))));
}

TEST_F(ClubPages, AClosedServerSaysHowToJoin) {
  refuse_name("ASK_HOST");
  EXPECT_THAT(shown(),
              AllOf(HasSubstr("Not so fast."), HasSubstr("Ask Mo"), HasSubstr("another name")));
}

TEST_F(ClubPages, AServerForMembersIsAskedNothingBeforeASignIn) {
  greeting.set_is_for_members(true);
  open_lobby();
  pass_seconds(60);
  type("s");
  EXPECT_THAT(take_sent(), IsEmpty());
  EXPECT_THAT(shown(), AllOf(HasSubstr("Your name:"), HasSubstr("Only members see")));
  type("Ada\n");
  accept_name();
  EXPECT_THAT(shown(), HasSubstr("[Solo]"));
}

TEST_F(ClubPages, AWatcherWithNoNameIsToldThatTheServerIsForMembers) {
  greeting.set_is_for_members(true);
  show(ToWatch{});
  EXPECT_THAT([&] { screen->on_connected(); },
              testing::ThrowsMessage<std::runtime_error>(
                  AllOf(HasSubstr("only to its members"), HasSubstr("Ask Mo"))));
}

TEST_F(ClubPages, AMemberWhoWatchesSignsInAgainAfterAPassingFailure) {
  greeting.set_is_for_members(true);
  show(ToWatch{.player = "Bo", .name = "Ada"});
  screen->on_connected();
  const auto first_requests = take_sent();
  ASSERT_FALSE(first_requests.empty());
  hear("refusal { reason: UNAVAILABLE text: 'The store is down.' }");
  hear("refusal { reason: NOT_SIGNED_IN text: 'Sign in first.' }");
  EXPECT_THAT(shown(), HasSubstr("The store is down."));
  screen->on_second();
  EXPECT_EQ(take_sent(), first_requests);
}

TEST_F(ClubPages, ARenamedPlayerPlaysUnderTheNewName) {
  open_lobby({{.name = "Addy", .role = "rogue"}});
  accept_name();
  type("t");
  EXPECT_EQ(next<ToPlay>().choice.name, "Ada");
}

TEST_F(ClubPages, EachTabOfAProfileIsOneClickAway) {
  open_profile();
  EXPECT_THAT(take_sent(), ElementsAre(R"(get_profile { name: "Ada" })"));
  EXPECT_THAT(shown(), AllOf(HasSubstr("41 games since 2026-11-02, 1 won, 48,210 turns."),
                             HasSubstr("1 of 3 achievements"), HasSubstr("level 4 [struck]"),
                             HasSubstr("Amulet [party] [event]")));
  const std::vector<std::pair<std::string, std::string>> tabs{
      {"Achievements",
       R"(2026-11-02  First Blood.*\[x\] First Blood.*\[ \] Medic +Raise a friend. \[party\])"},
      {"Bests", "Days in a row +2 +6.*Fastest win, Short quest +4,846 turns"},
      {"Roles", "wizard +30 +1 +12,840.*Chain Spark, Blink"},
      {"Companions", "Bo +7 +1.*Cog \\[bot\\]"},
      {"Monsters", "1 of 70 kinds met.*d jackal +38 +120 +2"}};
  for (const auto& [tab, pattern] : tabs) {
    click(tab);
    type("x");
    EXPECT_THAT(shown(), ContainsRegex(pattern));
  }
  click("Escape: back");
  EXPECT_THAT(shown(), HasSubstr("New game"));
}

TEST_F(ClubPages, OlderGamesAreAddedOnceHoweverOftenTheyAreAskedFor) {
  open_profile();
  click("Older games");
  click("Older games");
  EXPECT_THAT(take_sent(), Contains(R"(get_profile { name: "Ada" older: "page2" })"));
  for (int reply = 0; reply < 2; ++reply) hear("profile { games { cause: 'Starved' } }");
  const std::string screen_text = shown();
  EXPECT_THAT(screen_text,
              AllOf(HasSubstr("Amulet"), HasSubstr("Starved"), Not(HasSubstr("Older"))));
  EXPECT_EQ(screen_text.find("Starved"), screen_text.rfind("Starved"));
}

TEST_F(ClubPages, TheLastOfManyAchievementsCanBeScrolledTo) {
  enter();
  type("p");
  std::string achievements;
  for (int number = 1; number <= 60; ++number)
    achievements += "achievements { name: 'Feat " + std::to_string(number) + "' } ";
  hear("profile { " + achievements + "}");
  type("\t");
  screen->press({.arrow = Direction::sw});
  EXPECT_THAT(shown(),
              AllOf(HasSubstr("Feat 60"), HasSubstr("[Achievements]"), Not(HasSubstr("PageDown"))));
}

TEST_F(ClubPages, AProfilesGameLeadsToItsSummaryAndReplayAndBack) {
  open_profile();
  type("\n");
  hear("summary { lines: 'Ada the wizard won.' }");
  EXPECT_THAT(shown(), HasSubstr("Ada the wizard won."));
  click("r: replay");
  const auto replay = next<ToWatch>();
  EXPECT_EQ(replay.recording, "won");
  show(replay);
  type("q");
  open_lobby(next<ToLobby>());
  EXPECT_THAT(take_sent(), Contains(R"(get_profile { name: "Ada" })"));
}

TEST_F(ClubPages, ARefusalIsShownOnThePageThatAskedAndNoOther) {
  open_profile();
  type("fNobody\n");
  pass_seconds(1);
  hear("refusal { reason: NOT_FOUND text: 'Nobody has that name.' }");
  EXPECT_THAT(shown(), HasSubstr("Nobody has that name."));
  type("\033\033");
  EXPECT_THAT(shown(), AllOf(HasSubstr("41 games"), Not(HasSubstr("Nobody has"))));
}

TEST_F(ClubPages, AProfileIsAskedForAgainAfterAReconnection) {
  enter();
  connected = false;
  type("p");
  connected = true;
  take_sent();
  screen->on_connected();
  EXPECT_THAT(take_sent(), ElementsAre("sign in Ada", "list_events { }", "list_games { }",
                                       R"(get_profile { name: "Ada" })"));
}

TEST_F(ClubPages, ScoresMarkBotsAndStruckGamesAndLeadToProfiles) {
  enter();
  type("sb");
  EXPECT_EQ(take_sent().back(), R"(list_scores { quest: "short" bots: true })");
  hear("score_list { quest: 'short' entries { name: 'Bo' } }");
  EXPECT_THAT(shown(), Not(HasSubstr("Bo ")));
  click("Latest");
  hear(
      "score_list { table: RECENT entries { name: 'Cog' role: 'rogue' is_bot: true is_struck: true "
      "} }");
  EXPECT_THAT(shown(), ContainsRegex("Cog \\[bot\\] the rogue +\\[struck\\]"));
  type("p");
  EXPECT_EQ(take_sent().back(), R"(get_profile { name: "Cog" })");
}

TEST_F(ClubPages, AnEventCountsDownAndIsPolledOnlyWhileItIsOpen) {
  enter();
  type("1");
  hear("event_page { now: 1000 event { key: 'cup' phase: RUNNING ends: 1062 } }");
  EXPECT_THAT(shown(), HasSubstr("Ends in 1 minute 2 seconds"));
  take_sent();
  pass_seconds(3);
  EXPECT_THAT(shown(), HasSubstr("Ends in 59 seconds"));
  EXPECT_THAT(take_sent(), Contains(R"(get_event { key: "cup" })"));
  type("\033");
  pass_seconds(9);
  EXPECT_THAT(take_sent(), Not(Contains(HasSubstr("get_event"))));
}

TEST_F(ClubPages, AnEventIsEnteredWithNoneOfTheCommandLinesDungeon) {
  enter({{.role = "rogue", .seed = "3", .quest = "classic"}});
  type("1");
  hear_cup("tries_used: 1");
  EXPECT_THAT(shown(),
              AllOf(HasSubstr("2027-01-01 00:00 UTC to 2027-01-04 00:00 UTC"),
                    HasSubstr("Short quest, with Famine"), HasSubstr("2 of 3 tries left")));
  click("Found a party");
  show(next<ToPlay>());
  hear("signed_in {}");
  hear_cup();
  EXPECT_EQ(take_sent().back(), R"(play { role: "rogue" kind: PRIVATE event: "cup" })");
}

TEST_F(ClubPages, WithNoTryLeftAnEventOffersOnlyTheLivingHero) {
  open_cup("tries_used: 3 own_world: 'den'");
  EXPECT_THAT(shown(), Not(HasSubstr("Play alone")));
  type("\n");
  EXPECT_EQ(next<ToPlay>().choice.world, "den");
  EXPECT_TRUE(next<ToPlay>().choice.must_exist);
}

TEST_F(ClubPages, TheEventFlagOpensItsPageAndDoesNotStickToOtherGames) {
  enter({{.role = "rogue", .event = "cup"}});
  hear_cup();
  EXPECT_THAT(shown(), HasSubstr("Play alone"));
  type("\033t");
  EXPECT_EQ(next<ToPlay>().choice.event, "");
}

TEST_F(ClubPages, AnEventsBoardsLeadToGamesAndProfiles) {
  open_cup("own_team: 'Foxes' teams { name: 'Foxes' members: ['Ada', 'Cy'] }");
  click("Teams");
  EXPECT_THAT(shown(), ContainsRegex("Foxes \\(yours\\) +Ada, Cy"));
  click("Latest");
  EXPECT_THAT(shown(), ContainsRegex("Bo the rogue.*Cog \\[bot\\] the wizard"));
  click("Boards");
  EXPECT_THAT(shown(), ContainsRegex("Best score \\(teams\\) +Owls.*Best score \\(bots\\) +Cog"));
  type("\n");
  EXPECT_THAT(shown(), ContainsRegex("1  Bo +9,000 points +Owls\n +-  Ada \\(you\\)"));
  type("\n\033p");
  EXPECT_THAT(take_sent(),
              ElementsAre(R"(get_summary { recording: "bos" })", R"(get_profile { name: "Bo" })"));
}

TEST_F(ClubPages, AnEventsHeroesCanBeWatchedUnlessTheyAreHidden) {
  open_cup();
  click("Playing now");
  click("Cog [bot]");
  EXPECT_THAT(shown(), HasSubstr("That game is hidden."));
  click("Bo  ");
  EXPECT_EQ(next<ToWatch>().world, "den");
  EXPECT_EQ(next<ToWatch>().back_to.subject, "cup");
  enter({.page = next<ToWatch>().back_to});
  hear_cup();
  EXPECT_THAT(shown(), HasSubstr("[Playing now]"));
}

TEST_F(ClubPages, OlderEventsFollowTheListWithoutRepeats) {
  enter();
  type("e");
  hear("event_list { older: 'more' events { key: 'a' name: 'Spring' phase: OVER } }");
  click("Older events");
  hear(
      "event_list { events { key: 'a' name: 'Again' } events { key: 'b' name: 'Autumn' phase: OVER "
      "} }");
  EXPECT_THAT(shown(), AllOf(ContainsRegex("Spring.*Autumn"), Not(HasSubstr("Again")),
                             Not(HasSubstr("Older"))));
}

}  // namespace
}  // namespace warren::client
