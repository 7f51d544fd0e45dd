// Running a club: its welcome, members, lists, renaming, bots' marks and struck scores.
#include <regex>

#include <gmock/gmock.h>

#include "support/server/party_fixture.hpp"

namespace warren::service {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Club : public PartyFixture {
 protected:
  v1::ServerMessage sign_in(const std::string& name, char key, const std::string& more = "") {
    return ask(server.connect(), fmt::format("sign_in {{ name: '{}' key: '{}' {} }}", name,
                                             std::string(32, key), more));
  }

  std::string rename(const std::string& name, const std::string& new_name) {
    return server.admin_request(
        fmt::format("rename {{ name: '{}' new_name: '{}' }}", name, new_name));
  }

  static std::string code_for(const std::string& name, const std::string& reply) {
    std::smatch match;
    std::regex_search(reply, match, std::regex("\n" + name + " +([-0-9A-Z]{14})"));
    return "code: '" + match.str(1) + "'";
  }

  bool is_listed_as_bot() {
    return ask(server.connect(), "list_games {}").game_list().games(0).players(0).is_bot();
  }
};

TEST_F(Club, TheWelcomeHasTheSettingsAsTheyNowAre) {
  server.settings.server_name = std::string("The Burrow");
  server.settings.message_of_the_day = std::string("Cup on Friday.");
  server.settings.how_to_join = std::string("Ask Ada.");
  server.settings.registration = settings::Registration::closed;
  const v1::Welcome welcome = server.connect().last().welcome();
  EXPECT_EQ(welcome.server_name(), "The Burrow");
  EXPECT_EQ(welcome.message_of_the_day(), "Cup on Friday.");
  EXPECT_EQ(welcome.how_to_join(), "Ask Ada.");
  EXPECT_EQ(welcome.registration(), v1::Welcome::CLOSED);
  EXPECT_FALSE(welcome.is_for_members());
}

TEST_F(Club, ForMembersOnlyAStrangerSeesNothing) {
  const std::string game = "{ recording: '" + server.player("Ada").recording + "' }";
  const FakeClient& watching = server.watcher("Ada");
  server.settings.members_only = true;
  server.lobby().context().connections.reapply_sanctions();
  EXPECT_FALSE(watching.is_connected());
  EXPECT_TRUE(server.connect().last().welcome().is_for_members());

  for (const std::string& request : std::vector<std::string>{
           "list_games {}", "list_scores {}", "get_profile { name: 'Ada' }", "list_events {}",
           "get_event { key: 'weekly' }", "watch { player: 'Ada' }", "get_index " + game,
           "get_footage " + game, "get_summary " + game, "get_report " + game}) {
    EXPECT_EQ(ask(server.connect(), request).refusal().reason(), v1::Refusal::NOT_SIGNED_IN)
        << request;
    EXPECT_NE(ask(server.signed_in("Bo"), request).refusal().reason(), v1::Refusal::NOT_SIGNED_IN)
        << request;
  }
}

TEST_F(Club, ARefusedNameSaysWhatWouldHelpAndNamesNoCommand) {
  const auto remedy = [&](const std::string& name, const std::string& more = "") {
    const v1::Refusal refusal = sign_in(name, 'x', more).refusal();
    EXPECT_THAT(refusal.text(), Not(ContainsRegex("`|warren|ssh")));
    return refusal.remedy();
  };
  server.signed_in("Ada");
  server.admin_request("reserve: 'Bo'");
  EXPECT_EQ(remedy("Ada"), v1::Refusal::PASSWORD_OR_CODE);
  EXPECT_EQ(remedy("Ada", "code: 'wrong'"), v1::Refusal::PASSWORD_OR_CODE);
  EXPECT_EQ(remedy("Ada", "password: 'wrong'"), v1::Refusal::PASSWORD_OR_CODE);
  EXPECT_EQ(remedy("Bo"), v1::Refusal::MEMBER_CODE);
  EXPECT_EQ(remedy("Bo", "code: 'wrong'"), v1::Refusal::MEMBER_CODE);
  server.settings.registration = settings::Registration::code;
  EXPECT_EQ(remedy("Cy"), v1::Refusal::REGISTRATION_CODE);
  server.settings.registration = settings::Registration::closed;
  EXPECT_EQ(remedy("Cy"), v1::Refusal::ASK_HOST);
  server.wait(8 * 86'400);
  EXPECT_EQ(remedy("Bo"), v1::Refusal::ASK_HOST);
}

TEST_F(Club, ReservingManyNamesAccountsForEach) {
  server.signed_in("Ada");
  EXPECT_THAT(server.admin_request("reserve_all { names: ['Bo', 'C y'] }"),
              HasSubstr("No name is reserved"));
  server.settings.max_accounts = 3;
  const std::string reply =
      server.admin_request("reserve_all { names: ['ada', 'Bo', 'BO', 'Cy', 'Di'] }");
  EXPECT_THAT(reply,
              AllOf(HasSubstr("Reserved 2 of 5"), ContainsRegex("ada +exists already"),
                    ContainsRegex("BO +is in the list twice"), ContainsRegex("Di +is beyond")));
  EXPECT_EQ(sign_in("Bo", 'b', code_for("Bo", reply)).signed_in().name(), "Bo");
  EXPECT_THAT(server.admin_request("list_unclaimed: ''"),
              AllOf(ContainsRegex("Cy +works until 2030-01-08"), Not(HasSubstr("Bo"))));
  EXPECT_THAT(server.admin_request("list_accounts: ''"),
              AllOf(ContainsRegex("Ada +2030-01-01"), ContainsRegex("Cy .* unclaimed"),
                    HasSubstr("3 names.")));
}

TEST_F(Club, ThirtyMembersClaimTheirNamesAtOnceFromOneAddress) {
  std::string names;
  for (int number = 0; number < 30; ++number) names += fmt::format("names: 'P{}' ", number);
  const std::string reply = server.admin_request("reserve_all { " + names + "}");
  for (int number = 0; number < 30; ++number) {
    const std::string name = fmt::format("P{}", number);
    EXPECT_EQ(sign_in(name, 'k', code_for(name, reply)).refusal().text(), "") << name;
  }
}

TEST_F(Club, ALongListSaysHowToGoOn) {
  std::string names;
  for (int number = 1'000; number < 1'502; ++number) names += fmt::format("names: 'P{}' ", number);
  server.admin_request("reserve_all { " + names + "}");
  for (const std::string list : {"list_accounts", "list_unclaimed"}) {
    EXPECT_THAT(server.admin_request(list + ": ''"), testing::EndsWith("--after P1499"));
    EXPECT_THAT(server.admin_request(list + ": 'P1499'"),
                AllOf(HasSubstr("P1500"), HasSubstr("\n2 ")));
  }
}

TEST_F(Club, WorldsAreListedWithTheirPlayers) {
  play("Ada", "event: 'weekly'");
  EXPECT_THAT(server.admin_request("list_worlds: ''"),
              ContainsRegex("Ada +private +short +weekly-2029-12-31 +Ada .level 1, playing"));
}

TEST_F(Club, ARenamedPlayerKeepsTheirKeyHeroRightsScoresAndMute) {
  command(play("Ada", "kind: SOLO"), "abandon {}");
  FakeClient& ada = server.player("Ada", "caves");
  FakeClient& bo = server.player("Bo", "caves");
  server.admin_request("impose { mutes: true name: 'Ada' }");
  EXPECT_THAT(rename("Ada", "bo"), HasSubstr("is taken"));
  EXPECT_THAT(rename("ada", "Eve"), HasSubstr("Ada is now Eve"));
  EXPECT_EQ(ada.last().goodbye().reason(), v1::Goodbye::WORLD_MOVED);
  EXPECT_THAT(charter_of(bo).players(), ElementsAre("Eve", "Bo"));
  EXPECT_THAT(names_in("table: RECENT"), ElementsAre("Eve"));

  server.crash();
  EXPECT_EQ(sign_in("Ada", 'k').signed_in().name(), "Eve") << "her client still has the old name";
  FakeClient& eve = server.player("Eve", "caves");
  EXPECT_EQ(eve.ticket, ada.ticket);
  EXPECT_EQ(eve.view.status.name, "Eve");
  EXPECT_THAT(eve.note(), HasSubstr("changed your name to Eve"));
  EXPECT_THAT(ask(eve, "say { text: 'hello' }").refusal().text(), HasSubstr("muted you"));
  EXPECT_TRUE(server.watcher("Eve").last().has_update());

  FakeClient& newcomer = server.signed_in("Ada", 'n');
  ask(newcomer, "play { world: 'caves' }");
  EXPECT_THAT(charter_of(eve).players(), ElementsAre("Eve", "Bo", "Ada"));
  EXPECT_NE(govern(newcomer, "lock: true"), "");
  EXPECT_EQ(govern(eve, "remove: 'Ada'"), "");
}

TEST_F(Club, ARenamedPlayerKeepsTheirTeamTriesBanAndPlaceAmongWatchers) {
  server.admin_request(
      "create_event { name: 'Cup' seconds: 60 tries: 1 changed_teams { name: 'Reds' members: 'Ada' "
      "} }");
  command(play("Ada", "event: 'cup'"), "abandon {}");
  const std::string daily = play("Ada", "kind: DAILY").ticket;
  ask(server.player("Bo", "barring"), "usher { wishes { barred: 'Ada' } }");
  ask(server.player("Cy", "inviting"), "usher { wishes { visibility: PARTY guests: 'Ada' } }");
  rename("Ada", "Di");
  rename("Di", "Eve");

  EXPECT_THAT(refusal_of("Eve", "event: 'cup'"), HasSubstr("had your try"));
  EXPECT_EQ(play("Eve", "kind: DAILY").ticket, daily);
  FakeClient& eve = server.signed_in("Eve");
  EXPECT_EQ(ask(eve, "get_event { key: 'cup' }").event_page().event().own_team(), "Reds");
  EXPECT_TRUE(ask(eve, "watch { player: 'Bo' }").has_refusal());
  EXPECT_FALSE(ask(eve, "watch { player: 'Cy' }").has_refusal());
  EXPECT_TRUE(ask(server.signed_in("Ada", 'n'), "watch { player: 'Cy' }").has_refusal());

  server.admin_request("impose { name: 'Eve' }");
  rename("Eve", "Flo");
  for (const char* name : {"Ada", "Eve", "Flo"})
    EXPECT_THAT(sign_in(name, 'k').refusal().text(), HasSubstr("banned")) << name;
}

TEST_F(Club, AGuestOrABarOfAGameGoesWithThePlayerAndNotWithTheName) {
  const auto game_of = [&](const char* name, const std::string& wishes, bool ends) {
    FakeClient& client = server.player(name, name);
    ask(client, "usher { wishes { " + wishes + " } }");
    if (ends) command(client, "abandon {}");
    return client.recording;
  };
  const auto sees = [&](const char* name, char key, const std::string& game) {
    return ask(server.signed_in(name, key), "get_index { recording: '" + game + "' }").has_index();
  };
  server.signed_in("Ada");
  const std::string inviting = game_of("Bo", "visibility: PARTY guests: 'Ada'", true);
  const std::string living = game_of("Cy", "visibility: PARTY guests: 'Ada'", false);
  rename("Ada", "Ava");
  const std::string barring = game_of("Di", "barred: 'Ava'", true);
  rename("Ava", "Eve");
  EXPECT_TRUE(sees("Eve", 'k', inviting) && sees("Eve", 'k', living));
  EXPECT_FALSE(sees("Eve", 'k', barring));
  EXPECT_FALSE(sees("Ada", 'n', inviting) || sees("Ada", 'n', living));
  EXPECT_TRUE(sees("Ava", 'n', barring));

  server.admin_request("delete_account: 'Eve'");
  EXPECT_FALSE(sees("Eve", 'n', inviting) || sees("Eve", 'n', living));
}

TEST_F(Club, ARenamingCannotTakeANameThatAnotherAccountsDevicesMayStillUse) {
  server.signed_in("Ada");
  server.signed_in("Bo");
  rename("Ada", "Ava");
  EXPECT_THAT(rename("Bo", "Ada"), HasSubstr("Ava was once called Ada"));
  EXPECT_EQ(sign_in("Bo", 'k').signed_in().name(), "Bo");

  server.admin_request("reset: 'Ava'");
  EXPECT_THAT(rename("Bo", "Ada"), HasSubstr("Bo is now Ada"));
}

TEST_F(Club, BanningAnOldNameDoesNotLockOutItsRenamedPlayer) {
  server.signed_in("Rude");
  rename("Rude", "Ada");
  server.settings.banned_names = std::vector<std::string>{"Rude"};
  server.lobby().context().connections.reapply_sanctions();
  EXPECT_EQ(sign_in("Rude", 'k').signed_in().name(), "Ada");
  EXPECT_THAT(sign_in("Rude", 'n').refusal().text(), HasSubstr("banned"));
}

TEST_F(Club, AProgramMarksANameThatItRegistersButOnlyTheHeroesOfAnother) {
  EXPECT_TRUE(sign_in("Robot", 'k', "is_bot: true").signed_in().is_bot());
  server.admin_request("reset: 'Robot'");
  EXPECT_THAT(server.admin_request("list_accounts: ''"), ContainsRegex("Robot .* bot"));

  FakeClient& ada = play("Ada", "kind: SOLO");
  EXPECT_FALSE(is_listed_as_bot());
  ask(ada, fmt::format("sign_in {{ name: 'Ada' key: '{}' is_bot: true }}", std::string(32, 'k')));
  ask(ada, "play { world: 'Ada' }");
  server.crash();
  server.settle();
  EXPECT_TRUE(is_listed_as_bot());
  EXPECT_FALSE(sign_in("Ada", 'k').signed_in().is_bot());
  command(play("Ada", "world: 'Ada'"), "abandon {}");
  EXPECT_THAT(names_in("table: SOLO"), IsEmpty());
  EXPECT_THAT(names_in("table: SOLO bots: true"), ElementsAre("Ada"));
}

TEST_F(Club, TheHostsMarkMovesANamesScoresAndLivingHeroes) {
  command(play("Ada", "kind: SOLO"), "abandon {}");
  play("Ada", "kind: SOLO");
  for (const bool is_bot : {true, false}) {
    server.admin_request(fmt::format("mark_bot {{ name: 'Ada' is_set: {} }}", is_bot));
    server.crash();
    play("Ada", "world: 'Ada'");
    EXPECT_EQ(is_listed_as_bot(), is_bot);
    EXPECT_EQ(sign_in("Ada", 'k').signed_in().is_bot(), is_bot);
    EXPECT_THAT(names_in(fmt::format("table: SOLO bots: {}", is_bot)), ElementsAre("Ada"));
  }
}

TEST_F(Club, AStruckScoreLeavesTheTablesUntilItIsRestored) {
  FakeClient& ada = play("Ada", "kind: SOLO");
  command(ada, "abandon {}");
  server.signed_in("Bo");
  const auto strike = [&](const char* name, bool is_set) {
    return server.admin_request(
        fmt::format("strike {{ name: '{}' game: '{}' is_set: {} }}", name, ada.recording, is_set));
  };
  EXPECT_THAT(strike("Bo", true), HasSubstr("Bo has no finished game"));
  EXPECT_THAT(strike("Ada", true), HasSubstr("is struck"));
  EXPECT_THAT(names_in("table: SOLO"), IsEmpty());
  EXPECT_THAT(server.admin_request("list_games: 'ada'"), ContainsRegex(ada.recording + ".*STRUCK"));
  strike("Ada", false);
  EXPECT_THAT(names_in("table: SOLO"), ElementsAre("Ada"));
}

}  // namespace
}  // namespace warren::service
