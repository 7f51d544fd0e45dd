// Waiting for friends, following and holding.
#include "support/client/party_views.hpp"
#include "support/client/screen_fixture.hpp"

namespace warren::client {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

View sharing_a_fight(Standing standing, const std::vector<std::string>& names) {
  View view = party_arena({"@.m"});
  view.status.standing = standing;
  view.status.teamwork.shared_foe = "the troll";
  for (const std::string& name : names) {
    view.party.push_back({.name = name,
                          .holds_you_up = standing == Standing::waiting,
                          .waits_for_you = standing == Standing::to_move});
  }
  return view;
}

TEST_F(Screens, WaitingNamesTheFoeThatIsShared) {
  start_playing_in(sharing_a_fight(Standing::waiting, {"Bo"}));
  EXPECT_THAT(shown(), HasSubstr("Waiting for Bo: you both fight the troll."));
  hear("go_on_offer { open: true }");
  EXPECT_THAT(shown(), HasSubstr("you both fight the troll. Ctrl-G goes on without Bo."));
  start_playing_in(sharing_a_fight(Standing::to_move, {"Bo", "Cy"}));
  EXPECT_THAT(shown(), HasSubstr("Your move: Bo and Cy wait, as you all fight the troll."));
}

TEST_F(Screens, YourMoveLeavesRoomForABossAndForFriendsHitPoints) {
  View view = sharing_a_fight(Standing::to_move, {"Bo", "Cy"});
  view.status.boss = {.name = "the Rime Queen", .hp_percent = 50, .phase = 2, .phases = 3};
  for (Companion& other : view.party) other.depth = view.status.depth;
  start_playing_in(view);
  EXPECT_THAT(shown(), testing::ContainsRegex("Your move.  The Rime Queen .* Bo .* Cy "));
}

TEST_F(Screens, ARefusalGoesWhenTheMoveComes) {
  start_playing_in(sharing_a_fight(Standing::waiting, {"Bo"}));
  hear("refusal { reason: NOT_ALLOWED text: 'Not now.' }");
  EXPECT_THAT(shown(), HasSubstr("Not now."));
  change_to(sharing_a_fight(Standing::to_move, {"Bo"}));
  EXPECT_THAT(shown(), testing::Not(HasSubstr("Not now.")));
}

TEST_F(Screens, LongNamesGiveWayToTheReasonForWaitingAndTheKeyThatEndsIt) {
  View view = sharing_a_fight(Standing::waiting, std::vector(3, std::string(20, 'x')));
  start_playing_in(view);
  hear("go_on_offer { open: true }");
  EXPECT_THAT(shown(),
              HasSubstr("Waiting for 3 friends: you all fight the troll. Ctrl-G goes on."));
  view.status.condition = "Hungry Burdened Confused Blind Stunned";
  change_to(view);
  EXPECT_THAT(shown(), HasSubstr("Stunned  Waiting for 3 friends. Ctrl-G goes on."));
}

class Follower : public Screens {
 protected:
  Follower() {
    start_playing_in(party_arena({"@!B"}));
    type("A");
    hear("following { name: 'Bo' }");
    hear("answer { command: 1 }");
    take_sent();
  }

  void reconnect() {
    screen->on_connected();
    hear("playing { ticket: 't' next_command: 2 }");
    hear("update { number: 9 keyframe: true }");
  }
};

TEST_F(Follower, ChatsAndLooksWithoutStopping) {
  type("\"hi\n;l\033i\033");
  EXPECT_THAT(shown(), HasSubstr("Following Bo. A move or Escape stops."));
  EXPECT_THAT(take_sent(), ElementsAre(R"(say { text: "hi" })"));
  hear("following { text: 'Bo has left.' }");
  EXPECT_THAT(shown(), AllOf(HasSubstr("Bo has left."), Not(HasSubstr("Following"))));
}

TEST_F(Follower, EscapeStopsEvenWhilePaused) {
  hear("following { name: 'Bo' is_paused: true }");
  EXPECT_THAT(shown(), HasSubstr("Following Bo is paused."));
  type("\033\033");
  EXPECT_THAT(take_sent(), ElementsAre(HasSubstr("stop { }")));
  EXPECT_THAT(shown(), Not(HasSubstr("paused")));
}

TEST_F(Follower, PicksNothingUpOnTheWay) {
  View view = party_arena({".@B"});
  view.floor['a'] = {.description = "a potion", .family = Family::potion};
  change_to(view, 1);
  EXPECT_THAT(take_sent(), IsEmpty());
}

TEST_F(Follower, AsksAgainAfterAReconnection) {
  reconnect();
  EXPECT_THAT(take_sent(), ElementsAre("sign in Ada", HasSubstr(R"(stay_with: "Bo")")));
}

TEST_F(Follower, DoesNotAskAgainAfterStoppingWhileContactWasLost) {
  connected = false;
  type("\033");
  connected = true;
  reconnect();
  EXPECT_THAT(take_sent(), ElementsAre("sign in Ada"));
}

TEST_F(Follower, DoesNotAskAgainBehindAMoveThatWasLostOnTheWay) {
  type("l");
  reconnect();
  EXPECT_THAT(take_sent(), testing::Each(Not(HasSubstr("stay_with"))));
}

TEST_F(Screens, AHeroWhoHoldsCanChatUntilEscape) {
  start_playing_in(sharing_a_fight(Standing::waiting, {"Bo"}));
  type("=\"go\n");
  EXPECT_THAT(shown(), HasSubstr("Holding. Waiting for Bo: you both fight the troll."));
  type("\033");
  EXPECT_THAT(take_sent(), ElementsAre(HasSubstr("hold"), HasSubstr("say"), HasSubstr("stop")));
}

}  // namespace
}  // namespace warren::client
