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
  EXPECT_THAT(take_sent(), ElementsAre("sign in ada"));
  sign_in_with();
  EXPECT_THAT(shown(), HasSubstr("Zaps things."));
  type("\n");
  EXPECT_EQ(played().name, "ada");
  EXPECT_EQ(played().role, "fighter");
  EXPECT_EQ(played().kind, v1::Charter::SOLO);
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
  EXPECT_THAT(take_sent(), ElementsAre("sign in Ada", "list_games { }"));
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
