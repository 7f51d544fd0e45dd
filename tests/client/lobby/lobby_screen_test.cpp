// The routes that a player can take through the lobby's pages.
#include "support/client/screen_fixture.hpp"

namespace warren::client {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class LobbyPages : public Screens {
 protected:
  LobbyPages() {
    for (const char* role : {"fighter", "wizard"}) greeting.add_roles(role);
    for (const char* line : {"Hits things.", "Zaps things."}) greeting.add_role_descriptions(line);
  }

  void sign_in_with(const std::string& games = "") const {
    hear("signed_in {}");
    hear("game_list { " + games + " }");
  }

  void offer_quests() {
    ASSERT_TRUE(google::protobuf::TextFormat::MergeFromString(R"(
        quests { key: "short" name: "The Dash" about: "About an hour." }
        quests { key: "classic" name: "The Descent" about: "All the way down." }
        challenges { key: "gentle" name: "Gentle" about: "Foes hit softly." score_percent: 50 }
        challenges { key: "famine" name: "Famine" about: "Food is rare." score_percent: 150 })",
                                                              &greeting));
  }

  // Opens the lobby for a player whose name and role need not be asked for.
  void enter_as_a_regular(PlayOptions choice = {}) {
    offer_quests();
    choice.name = "Ada";
    choice.role = "wizard";
    show(ToLobby{choice});
    sign_in_with(
        "games { world: 'caves' players { name: 'Bo' connected: true } quest: 'short' "
        "challenges: 'sudden_death' }");
  }

  [[nodiscard]] PlayOptions played() const {
    return std::get<ToPlay>(screen->next().value()).choice;
  }
};

TEST_F(LobbyPages, SixRolesWithLongDescriptionsFitOnOnePage) {
  greeting.Clear();
  std::string words;
  while (words.size() < 100) words += "several ";
  for (const std::string role : {"fighter", "ranger", "rogue", "wizard", "healer", "alchemist"}) {
    greeting.add_roles(role);
    greeting.add_role_descriptions(words + "end.");
  }
  profile.preferences.name = "ada";
  show(ToLobby{});
  type("\n\n\n");
  sign_in_with();
  EXPECT_THAT(shown(), testing::AllOf(HasSubstr("end.\n\n f - alchemist   several"),
                                      Not(HasSubstr("PageDown"))));
}

TEST_F(LobbyPages, EnterAloneTakesANewcomerToAGame) {
  profile.preferences.name = "ada";
  show(ToLobby{});
  type("\n\n\n");
  EXPECT_THAT(take_sent(), ElementsAre("sign in ada", "list_events { }"));
  sign_in_with();
  EXPECT_THAT(shown(), HasSubstr("Zaps things."));
  type("\n");
  EXPECT_EQ(played().name, "ada");
  EXPECT_EQ(played().role, "fighter");
  EXPECT_EQ(played().kind, v1::Charter::SOLO);
}

TEST_F(LobbyPages, EnterAloneChoosesTheFirstQuestAndNoChallenge) {
  enter_as_a_regular();
  type("\n\n");
  EXPECT_THAT(shown(), testing::ContainsRegex(">a - The Dash +About an hour"));
  type("\n\n");
  EXPECT_EQ(played().quest, "short");
  EXPECT_THAT(played().challenges, testing::IsEmpty());
}

TEST_F(LobbyPages, ALetterTogglesAChallengeAndThePageShowsTheScore) {
  enter_as_a_regular();
  type("nabab");
  EXPECT_THAT(shown(),
              testing::AllOf(HasSubstr("[x] Famine"), HasSubstr("75% of the usual score")));
  type("a\n");
  EXPECT_EQ(played().quest, "classic");
  EXPECT_THAT(played().challenges, ElementsAre("famine"));
}

TEST_F(LobbyPages, EightChallengesWithLongDescriptionsFitOnOnePage) {
  enter_as_a_regular();
  greeting.clear_challenges();
  std::string words;
  while (words.size() < 80) words += "several ";
  for (const char letter : std::string("abcdefgh")) {
    v1::ChallengeOffer& offer = *greeting.add_challenges();
    offer.set_key(std::string{letter});
    offer.set_name("Sudden death");
    offer.set_about(words + "end.");
  }
  type("naa");
  EXPECT_THAT(shown(), testing::AllOf(HasSubstr("h - [ ] Sudden"), Not(HasSubstr("PageDown"))));
}

TEST_F(LobbyPages, WhatTheCommandLineChoseIsNotAskedAgain) {
  enter_as_a_regular({.quest = "classic", .challenges = {"famine"}});
  type("na");
  EXPECT_EQ(played().quest, "classic");
  EXPECT_THAT(played().challenges, ElementsAre("famine"));
}

TEST_F(LobbyPages, TodaysDungeonTakesNoChoiceOfQuest) {
  enter_as_a_regular({.quest = "classic", .challenges = {"famine"}});
  type("t");
  EXPECT_EQ(played().quest, "");
  EXPECT_THAT(played().challenges, testing::IsEmpty());
}

TEST_F(LobbyPages, TodaysDungeonForPartiesIsAPrivateWorld) {
  enter_as_a_regular({.seed = "3", .quest = "classic"});
  type("f");
  EXPECT_TRUE(played().is_party_daily);
  EXPECT_EQ(played().kind, v1::Charter::PRIVATE);
  EXPECT_EQ(played().seed + played().quest, "");
}

TEST_F(LobbyPages, AGameWithABotAsksForItsRoleAndSkipsTheInvite) {
  enter_as_a_regular();
  type("nb");
  EXPECT_THAT(shown(), HasSubstr("What will the bot be?"));
  type("a\n\n");
  EXPECT_EQ(played().role, "wizard");
  show(ToPlay{played()});
  hear("signed_in {}");
  EXPECT_THAT(take_sent().back(), HasSubstr(R"(companions: "fighter")"));
  hear("playing { ticket: 't' charter { kind: PRIVATE } }");
  hear("update { number: 1 keyframe: true }");
  EXPECT_THAT(shown(), Not(HasSubstr("Invite")));
}

TEST_F(LobbyPages, TodaysPartiesHaveATableOfScores) {
  show(ToLobby{});
  type("shh");
  hear("score_list { table: PARTY_DAILY entries { name: 'Bo' role: 'rogue' } }");
  EXPECT_THAT(shown(), testing::AllOf(HasSubstr("[Today, together]"), HasSubstr("Bo the rogue")));
}

TEST_F(LobbyPages, AWorldIsFoundedPrivateOnlyOnSomebodyElsesServer) {
  const auto is_private = [&](const Destination& destination, const PlayOptions& choice) {
    server = destination;
    show(ToPlay{choice});
    hear("signed_in {}");
    return take_sent().at(0).find("private_if_new: true") != std::string::npos;
  };
  const Destination remote{{"example.org"}};
  EXPECT_TRUE(is_private(remote, {.world = "w"}));
  EXPECT_TRUE(is_private({.credentials = GatewayCredentials{}}, {.world = "w"}));
  EXPECT_FALSE(is_private({}, {.world = "w"}));
  EXPECT_FALSE(is_private(remote, {.world = "w", .is_open = true}));
  EXPECT_FALSE(is_private(remote, {.kind = v1::Charter::OPEN}));
}

TEST_F(LobbyPages, OnlyFoundingAPrivateWorldByItsNameShowsItsInvite) {
  server = {{"example.org"}};
  start_playing("", "charter { kind: PRIVATE players: 'Ada' }");
  EXPECT_THAT(shown(), HasSubstr("Invite a friend"));
  for (const char* playing : {"charter { kind: PRIVATE players: 'Ada' } away_seconds: 0",
                              "charter { kind: OPEN players: ['Bo', 'Ada'] }"}) {
    start_playing("", playing);
    EXPECT_THAT(shown(), Not(HasSubstr("Invite a friend"))) << playing;
  }
}

TEST_F(LobbyPages, JoiningShowsAWorldsQuestAndAsksForNone) {
  enter_as_a_regular();
  type("j");
  EXPECT_THAT(shown(), HasSubstr("Bo; short quest: sudden death"));
  type("\n");
  EXPECT_EQ(played().world, "caves");
  EXPECT_EQ(played().quest, "");
}

TEST_F(LobbyPages, ScoresAreShownOneQuestAtATimeWithTheirChallenges) {
  offer_quests();
  show(ToLobby{});
  type("s");
  hear("score_list { quest: 'short' entries { name: 'Bo' quest: 'short' challenges: 'famine' } }");
  EXPECT_THAT(shown(), testing::AllOf(HasSubstr("The Dash"), HasSubstr("(famine)")));
  type("q");
  EXPECT_THAT(shown(), testing::AllOf(HasSubstr("The Descent"), HasSubstr("Asking the server")));
  type("h");
  hear("score_list { table: RECENT entries { name: 'Bo' quest: 'short' } }");
  EXPECT_THAT(shown(), HasSubstr("(short quest)"));
  EXPECT_THAT(take_sent(),
              ElementsAre(R"(list_scores { quest: "short" })",
                          R"(list_scores { quest: "classic" })", "list_scores { table: RECENT }"));
}

TEST_F(LobbyPages, AServerWithNoQuestsIsNotAskedForOne) {
  show(ToPlay{.choice = {.name = "Ada", .world = "w", .quest = "short"}, .from_lobby = true});
  hear("signed_in {}");
  EXPECT_THAT(std::get<ToLobby>(screen->next().value()).problem, HasSubstr("too old"));
  EXPECT_THAT(take_sent(), testing::IsEmpty());
}

TEST_F(LobbyPages, PlayingAgainKeepsTheWorldsQuestAndChallenges) {
  start_playing("status { standing: DEAD }",
                "charter { kind: SOLO quest: 'short' challenges: 'famine' }");
  type(" \n");
  EXPECT_THAT(take_sent(),
              ElementsAre(HasSubstr(R"(kind: SOLO quest: "short" challenges: "famine")")));
}

TEST_F(LobbyPages, PlayingAgainKeepsTheRoleOfAResumedHero) {
  start_playing("status { standing: DEAD role: 'healer' }");
  type(" \n");
  EXPECT_THAT(take_sent(), ElementsAre(HasSubstr(R"(role: "healer")")));
}

TEST_F(LobbyPages, ABadOrTakenNameIsExplainedAndAskedForAgain) {
  show(ToLobby{});
  type("t\n");
  EXPECT_THAT(shown(), HasSubstr("A name cannot be empty."));
  type("Bo\n");
  hear("refusal { reason: NAME_TAKEN text: 'That is taken.' }");
  EXPECT_THAT(shown(), testing::AllOf(HasSubstr("That is taken."), HasSubstr("Your name: Bo")));
  type("Adx\177a\n");
  sign_in_with();
  click("wizard");
  EXPECT_EQ(played().name, "Ada");
  EXPECT_EQ(played().role, "wizard");
  EXPECT_EQ(played().kind, v1::Charter::DAILY);
}

TEST_F(LobbyPages, ARememberedNameContinuesWithOneKey) {
  profile.state.remember({server, "Ada"});
  show(ToLobby{});
  screen->on_connected();
  EXPECT_THAT(take_sent(), ElementsAre("sign in Ada", "list_events { }", "list_games { }"));
  sign_in_with("own { world: 'caves' }");
  type("\n");
  EXPECT_EQ(played().world, "caves");
}

TEST_F(LobbyPages, OnlyOpenWorldsAreOfferedToJoin) {
  profile.preferences.role = "wizard";
  show(ToLobby{{"Ada"}});
  sign_in_with(R"(games { world: "mine" kind: PRIVATE } games { world: "shut" locked: true }
                  games { world: "caves" players { name: "Bo" depth: 3 connected: true } })");
  type("j");
  EXPECT_THAT(shown(), testing::AllOf(HasSubstr("Bo (on level 3)"), Not(HasSubstr("mine")),
                                      Not(HasSubstr("shut"))));
  type("\n");
  EXPECT_EQ(played().world, "caves");
  EXPECT_EQ(played().role, "wizard");
}

TEST_F(LobbyPages, WatchingAndScoresNeedNoName) {
  show(ToLobby{});
  type("s\t");
  hear(
      "score_list { table: PARTY entries { name: 'Bo' role: 'rogue' points: 812 cause: 'Killed by "
      "a bat' depth: 4 } }");
  EXPECT_THAT(shown(), testing::ContainsRegex("1 +812  Bo the rogue +Killed by a bat on level 4"));
  hear("game_list { games { world: 'w' players { name: 'Bo' connected: true } } }");
  type("\033wa");
  EXPECT_EQ(std::get<ToWatch>(screen->next().value()).player, "Bo");
  EXPECT_THAT(take_sent(), ElementsAre("list_scores { }", "list_scores { table: PARTY }"));
}

TEST_F(LobbyPages, APastedInviteLeadsToItsServerAndWorld) {
  show(ToLobby{});
  screen->press({.pasted = "example.org/caves/short"});
  EXPECT_THAT(shown(), HasSubstr("not a whole invite"));
  screen->press({.pasted = "warren play example.org/caves/plain/0123456789ab\n"});
  const ToServer to = std::get<ToServer>(screen->next().value());
  EXPECT_EQ(to.destination.address.host, "example.org");
  EXPECT_EQ(to.choice.invite, "0123456789ab");
}

TEST_F(LobbyPages, ServersAreRememberedAndForgotten) {
  profile.state.remember({{{"example.org", 1}}, "Ada"});
  profile.state.remember({{{"example.net", 2}}, "Bo"});
  show(ToLobby{});
  type("v");
  EXPECT_THAT(shown(), testing::ContainsRegex("example.net:2 +as Bo\n.*example.org:1 +as Ada"));
  type("Fab");
  EXPECT_EQ(std::get<ToServer>(screen->next().value()).destination.address.host, "example.org");
}

}  // namespace
}  // namespace warren::client
