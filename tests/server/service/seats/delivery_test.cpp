// Which updates a busy server may hold back for a moment, and which a player gets at once.
#include <gtest/gtest.h>

#include "support/game/scene.hpp"
#include "support/server/test_games.hpp"

namespace warren::service {
namespace {

class UpdateDelivery : public testing::Test {
 protected:
  void start(game::Scene scene) {
    serve_world(server, scene.world(), "healer");
    a = &server.player("A");
    b = &server.player("B");
  }

  // Has B send a command, which must change what A sees.
  void command_of_b(const std::string& command) {
    const std::uint64_t before = a->update_number;
    ask(server, *b, "command { " + command + " }");
    ASSERT_GT(a->update_number, before);
  }

  [[nodiscard]] bool could_a_be_kept_waiting() const { return a->last_coalesced == a->last_update; }

  TestServer server;
  FakeClient* a = nullptr;
  FakeClient* b = nullptr;
};

TEST_F(UpdateDelivery, AFriendsStepMayWaitButNoStepOfOnesOwn) {
  start(game::Scene("#A.B.....#"));
  command_of_b("action { move: E }");
  EXPECT_TRUE(could_a_be_kept_waiting());
  command_of_b("journey { run: E }");
  EXPECT_TRUE(could_a_be_kept_waiting());
  EXPECT_EQ(b->last_coalesced, nullptr);
}

TEST_F(UpdateDelivery, BeingPushedAsideIsShownAtOnce) {
  start(game::Scene("#.AB.#"));
  command_of_b("action { move: W }");
  ASSERT_EQ(a->view.self(), (Point{3, 0}));
  EXPECT_FALSE(could_a_be_kept_waiting());
}

TEST_F(UpdateDelivery, AFollowerWhomTheLeaderPassesIsShownItAtOnce) {
  start(game::Scene("#.AB.#"));
  ask(server, *a, "command { stay_with: 'B' }");
  command_of_b("action { move: W }");
  ASSERT_EQ(a->view.self(), (Point{3, 0}));
  EXPECT_FALSE(could_a_be_kept_waiting());
}

TEST_F(UpdateDelivery, HealingByAFriendIsShownAtOnce) {
  game::Scene scene("#AB#", "hero.A.hp = 100");
  scene['A'].stats.hp = 50;
  start(std::move(scene));
  command_of_b("action { ability { key: 'mend' direction: W } }");
  ASSERT_GT(a->view.status.hp, 50);
  EXPECT_FALSE(could_a_be_kept_waiting());
}

TEST_F(UpdateDelivery, GettingTheMoveIsShownAtOnce) {
  start(game::Scene("#A.aB#", "hero.B.hp = 500\nmonster.a = { species = 'jackal', hp = 500 }"));
  act(server, *a, Search{});
  ASSERT_EQ(a->view.status.standing, Standing::waiting);
  command_of_b("action { wait {} }");
  ASSERT_EQ(a->view.status.standing, Standing::to_move);
  EXPECT_FALSE(could_a_be_kept_waiting());
}

}  // namespace
}  // namespace warren::service
