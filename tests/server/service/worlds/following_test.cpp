// The standing order to follow a friend.
#include <gmock/gmock.h>

#include "support/game/scene.hpp"
#include "support/proto_text.hpp"
#include "support/server/party_fixture.hpp"

namespace warren::service {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class StayingWith : public PartyFixture {
 protected:
  // B follows A.
  void start(const std::string& map, const std::string& tables = "") {
    game::Scene scene(map, tables);
    serve_world(server, scene.world());
    a = &server.player("A");
    b = &server.player("B");
    ASSERT_EQ(command(*b, "stay_with: 'a'"), "DONE");
  }

  void lead(int steps) {
    for (; steps > 0; --steps) command(*a, "action { move: E }");
  }

  [[nodiscard]] std::string following() const {
    return one_line(last_of(*b, &v1::ServerMessage::has_following).following());
  }

  FakeClient* a = nullptr;
  FakeClient* b = nullptr;
};

constexpr const char* following_a = R"(name: "A")";
constexpr const char* following_paused = R"(name: "A" is_paused: true)";

TEST_F(StayingWith, ALineOfFollowersSpendsNoMoreTimeThanItsLeader) {
  start("#CBA.......#");
  FakeClient& c = server.player("C");
  command(c, "stay_with: 'A'");
  for (int i = 0; i < 4; ++i) {
    server.wait(40);
    lead(1);
  }
  EXPECT_EQ(following(), following_a);
  EXPECT_EQ(b->view.self(), (Point{6, 0}));
  EXPECT_EQ(c.view.self(), (Point{5, 0}));
  EXPECT_EQ(c.view.status.turn, a->view.status.turn);
}

TEST_F(StayingWith, AFollowerKeepsBehindOneWhoHasPaused) {
  start("#CBA.#");
  command(*b, "journey { rest {} }");
  ASSERT_EQ(following(), following_paused);
  FakeClient& c = server.player("C");
  command(c, "stay_with: 'A'");
  EXPECT_EQ(c.view.self(), (Point{1, 0}));
}

TEST_F(StayingWith, AFightPausesItUntilTheLeaderMovesOn) {
  start("#BA+.a........#", "hero.A.hp = 500\nmonster.a = { species = 'jackal', hp = 1 }");
  for (int i = 0; i < 20 && following() == following_a; ++i) lead(1);
  ASSERT_EQ(following(), following_paused);
  for (int i = 0; i < 40 && following() == following_paused; ++i) {
    a->view.status.standing == Standing::waiting ? void(command(*b, "action { wait {} }"))
                                                 : lead(1);
  }
  EXPECT_EQ(following(), following_a);
  EXPECT_EQ(step_distance(a->view.self().value(), b->view.self().value()), 1);
}

TEST_F(StayingWith, WhilePausedThePlayerActsFreelyAndIdlesAsAnybodyDoes) {
  start("#....BA......#");
  command(*b, "journey { rest {} }");
  for (int i = 0; i < 3; ++i) command(*b, "action { move: W }");
  EXPECT_EQ(following(), following_paused);
  EXPECT_EQ(b->view.self(), (Point{2, 0}));
  lead(1);
  EXPECT_EQ(b->view.self(), (Point{6, 0}));

  command(*b, "journey { rest {} }");
  for (int i = 0; i < 3; ++i) {
    server.wait(40);
    ask(*a, "say { text: 'hm' }");
  }
  EXPECT_EQ(b->view.status.standing, Standing::stepped_out);
}

TEST_F(StayingWith, ItGoesOnDownTheStairs) {
  start("#BA>#");
  lead(1);
  command(*a, "action { down {} }");
  EXPECT_EQ(b->view.status.depth, 2);
  EXPECT_THAT(following(), StartsWith(following_a));
}

TEST_F(StayingWith, ThePlayerEndsItWithAStopAnActionOrAJourney) {
  start("#..BA..#");
  for (const char* ending : {"stop {}", "action { wait {} }", "journey { run: W }"}) {
    command(*b, "stay_with: 'A'");
    EXPECT_EQ(following(), following_a);
    command(*b, ending);
    EXPECT_EQ(following(), "") << ending;
  }
}

TEST_F(StayingWith, AKeyFromASquareThatTheHeroHasLeftIsNotAMove) {
  start("#..BA..#");
  const std::uint64_t seen = b->update_number;
  lead(1);
  EXPECT_THAT(command(*b, fmt::format("seen: {} action {{ move: W }}", seen)),
              StartsWith("DROPPED"));
}

TEST_F(StayingWith, ItEndsWithAReasonWhenTheLeaderGoes) {
  start("#..BA..#");
  ask(*a, "leave {}");
  EXPECT_EQ(following(), R"(text: "A has stepped out.")");
  EXPECT_EQ(command(*b, "stay_with: 'A'"), "REFUSED: A has stepped out.");
  ask(*a, "play { world: 'w' }");
  command(*b, "stay_with: 'A'");
  command(*a, "abandon {}");
  EXPECT_EQ(following(), R"(text: "A has left the party.")");
}

TEST_F(StayingWith, ItDoesNotOutlastItsConnection) {
  start("#..BA...#");
  const FakeClient& again = server.player("B");
  lead(3);
  EXPECT_EQ(again.view.self(), (Point{3, 0}));
}

TEST_F(StayingWith, ItNeedsAnotherHeroWhoCanLead) {
  start("#..BA..#");
  EXPECT_EQ(command(*a, "stay_with: 'B'"), "REFUSED: B is following you.");
  EXPECT_THAT(command(*a, "stay_with: 'A'"), HasSubstr("yourself"));
  EXPECT_THAT(command(*a, "stay_with: ''"), HasSubstr("No living hero"));
  govern(*a, "add_companion: 'fighter'");
  EXPECT_THAT(command(*a, "stay_with: 'Ash(bot)'"), HasSubstr("never leads"));
}

}  // namespace
}  // namespace warren::service
