// The party page, and guests on the watchers page.
#include "support/client/party_views.hpp"
#include "support/client/screen_fixture.hpp"

namespace warren::client {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class PartyPage : public Screens {
 protected:
  void open_with(const std::string& charter, const View& view = party_arena({"@B.C"})) {
    start_playing_in(view);
    hear("charter { " + charter + " }");
    type("&");
  }
};

TEST_F(PartyPage, ShowsPlightsBonusesOffersRescuesAndTheToll) {
  View view = party_arena({"@X.C"});
  view.status.teamwork = {.rescues = 1, .toll_percent = 20};
  view.party[1].bonus = "You heal faster.";
  view.party[1].offers = {{'a', "a dagger"}};
  open_with("players: ['Ada', 'Bo', 'Cy'] deputies: 'Bo' companions: 'Cy'", view);
  for (const char* text : {"down, 17 turns left, 1 east, deputy", "3 east, a bot",
                           "+ You heal faster. Offers you a dagger. Ctrl-T accepts.",
                           "1 rescue left", "20% stronger"}) {
    EXPECT_THAT(shown(), HasSubstr(text));
  }
}

TEST_F(PartyPage, ShowsWhatAFriendCarriesAndCanDo) {
  open_with("players: ['Ada', 'Bo', 'Cy']");
  type("ai");
  EXPECT_THAT(take_sent(), ElementsAre(R"(inspect { name: "Bo" })"));
  const View bo{.status = {.gold = 77},
                .pack = {{'a', {.description = "a long bow"}}},
                .abilities = {spark()}};
  const std::string reply = "view { " + one_line(wire::diff({}, bo)) + " } }";
  hear("inspection { name: 'Cy' " + reply);
  EXPECT_THAT(shown(), HasSubstr("Asking the server"));
  hear("inspection { name: 'Bo' " + reply);
  EXPECT_THAT(shown(), AllOf(HasSubstr("a long bow"), HasSubstr("Gold 77"), HasSubstr("Spark")));
}

TEST_F(PartyPage, TheFounderAppointsDismissesReadmitsAndAddsABot) {
  for (const char* role : {"fighter", "healer"}) greeting.add_roles(role);
  open_with("players: ['Ada', 'Bo', 'Cy'] deputies: 'Cy' removed: 'Di' waits_for_leader: true");
  type("aDbDRaBbA");
  EXPECT_THAT(take_sent(),
              ElementsAre(R"(govern { appoint: "Bo" })", R"(govern { dismiss: "Cy" })",
                          R"(govern { readmit: "Di" })", R"(govern { add_companion: "healer" })",
                          "govern { wait_for_leader: false }"));
}

TEST_F(PartyPage, ADeputyGovernsButNotTheFounderOrOtherDeputies) {
  open_with("players: ['Bo', 'Ada', 'Cy', 'Di'] deputies: ['Ada', 'Cy'] leader: 'Bo'");
  type("LaRD\033&bRD\033&cDRy");
  EXPECT_THAT(take_sent(), ElementsAre("govern { lock: true }", R"(govern { remove: "Di" })"));
}

TEST_F(PartyPage, AnyOtherPlayerHasNoPowersEvenWithNoLeaderConnected) {
  open_with("players: ['Bo', 'Ada', 'Cy']");
  EXPECT_THAT(shown(), AllOf(HasSubstr("can change that."), Not(HasSubstr("Add a bot"))));
  type("LAbRy");
  EXPECT_THAT(take_sent(), IsEmpty());
}

TEST_F(Screens, AGuestIsInvitedToWatchWithoutTheInviteOrAChangeOfVisibility) {
  server = {{"example.org", 1234}, false, std::string(24, 'f')};
  start_playing(
      adventurer,
      "charter { kind: PRIVATE invite: '0123456789ab' } spectators { visibility: PARTY }");
  type("V");
  EXPECT_THAT(shown(), AllOf(HasSubstr("You show it to this world's players only"),
                             Not(HasSubstr("Because of"))));
  type("ICy\n");
  EXPECT_THAT(shown(), HasSubstr("warren watch example.org:1234/w/" + server.fingerprint +
                                 " Ada --name Cy\n"));
  hear("spectators { own { guests: 'Cy' } }");
  type("\033V");
  EXPECT_THAT(shown(), HasSubstr("a - Cy, invited"));
  type("aw");
  EXPECT_THAT(take_sent(),
              ElementsAre(R"(usher { wishes { guests: "Cy" } })", "usher { wishes { } }"));
}

}  // namespace
}  // namespace warren::client
