// Gifts, offers and gold.
#include "support/client/party_views.hpp"
#include "support/client/screen_fixture.hpp"

namespace warren::client {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

TEST_F(Screens, GoldIsDroppedAndGivenByTheSum) {
  View view = party_arena({"@B"});
  view.status.gold = 54;
  const std::vector<std::pair<std::string, std::string>> orders{
      {"d$\n", R"(drop { letter: "$" count: 54 })"},
      {"d7$", R"(drop { letter: "$" count: 7 })"},
      {"x$20\n", R"(give { letter: "$" direction: E count: 20 })"}};
  for (const auto& [keys, order] : orders) {
    start_playing_in(view);
    type(keys);
    EXPECT_THAT(take_sent(), ElementsAre(HasSubstr(order))) << keys;
  }
  type("d$0\n");
  EXPECT_THAT(take_sent(), IsEmpty()) << "to the server, 0 would mean all of it";
}

TEST_F(Screens, GivingAsksWhomAndOffersToAFriendWhoIsNotBeside) {
  start_playing_in(party_arena({"@B..C"}));
  type("xb");
  EXPECT_THAT(shown(), AllOf(HasSubstr("a - Bo, 1 east: hand it over"),
                             HasSubstr("c - Cy, 4 east: offer it")));
  type("axblx3aciaWxbW");
  EXPECT_THAT(take_sent(), ElementsAre(HasSubstr(R"(give { letter: "b" direction: E })"),
                                       HasSubstr(R"(give { letter: "b" direction: E })"),
                                       HasSubstr(R"(offer_to { letter: "a" count: 3 text: "Cy" })"),
                                       HasSubstr(R"(offer_to { letter: "a" })"),
                                       HasSubstr(R"(offer_to { letter: "b" })")));
}

TEST_F(Screens, NothingIsGivenToAFriendWhoIsDown) {
  start_playing_in(party_arena({"@X"}));
  type("x");
  EXPECT_THAT(shown(), HasSubstr("No friend is up and about on this level."));
}

TEST_F(Screens, AnOfferIsAnnouncedOnceAndStaysInThePartyLine) {
  View view = party_arena({"@..B"});
  start_playing_in(view);
  type("\x14");
  EXPECT_THAT(shown(), HasSubstr("Nobody offers you anything."));
  view.party[0].offers = {{'f', "a dagger"}};
  change_to(view);
  EXPECT_THAT(shown(), HasSubstr("Bo offers you a dagger. Ctrl-T accepts it."));
  pass_seconds(20);
  ++view.status.turn;
  change_to(view);
  EXPECT_THAT(shown(), AllOf(Not(HasSubstr("a dagger")), HasSubstr("Bo 10/20 (offers)")));
  type("\x14");
  EXPECT_THAT(take_sent(), ElementsAre(HasSubstr(R"(accept { letter: "f" text: "Bo" })")));
}

TEST_F(Screens, SeveralOffersAreChosenFromAndOneThatIsWithdrawnIsNoLongerAnnounced) {
  View view = party_arena({"@..B"});
  view.party[0].offers = {{'f', "a dagger"}, {gold_letter, "9 gold"}};
  start_playing_in(view);
  type(
      "\x14"
      "b");
  EXPECT_THAT(take_sent(), ElementsAre(HasSubstr(R"(accept { letter: "$" text: "Bo" })")));
  view.party[0].offers.pop_back();
  change_to(view);
  EXPECT_THAT(shown(), AllOf(HasSubstr("a dagger"), Not(HasSubstr("9 gold"))));
}

}  // namespace
}  // namespace warren::client
