// The bots that a server adds to a party.
#include <gmock/gmock.h>

#include "game/state/hash.hpp"
#include "support/game/scene.hpp"
#include "support/proto_text.hpp"
#include "support/server/party_fixture.hpp"
#include "wire/diff.hpp"

namespace warren::service {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class BotCompanions : public PartyFixture {
 protected:
  FakeClient& with_a_bot(const std::string& map, const std::string& tables = "") {
    game::Scene scene(map, tables);
    serve_world(server, scene.world());
    FakeClient& a = server.player("A");
    EXPECT_EQ(govern(a, "add_companion: 'Fighter'"), "");
    return a;
  }

  game::HeroPart stored_bot() { return server.world().living_heroes().back()->as_hero(); }
};

TEST_F(BotCompanions, AreInTheCharterButNotInTheLobbyOrTheScores) {
  FakeClient& ada = play("Ada", "kind: SOLO companions: ['Wizard', 'fighter']");
  const v1::Charter charter = charter_of(ada);
  EXPECT_THAT(charter.players(), ElementsAre("Ada", "Ash(bot)", "Birch(bot)"));
  EXPECT_THAT(charter.companions(), ElementsAre("Ash(bot)", "Birch(bot)"));
  EXPECT_THAT(charter.companion_roles(), ElementsAre("wizard", "fighter"));
  EXPECT_EQ(ask(server.connect(), "list_games {}").game_list().games(0).players_size(), 1);
  EXPECT_EQ(server.signed_in("Ash(bot)").last().refusal().reason(), v1::Refusal::BAD_NAME);
  EXPECT_TRUE(ask(server.connect(), "watch { world: 'Ada' player: 'Ash(bot)' }").has_update());

  command(ada, "abandon {}");
  EXPECT_TRUE(ada.view.ending.is_last);
  EXPECT_THAT(refusal_of("Ada", "world: 'Ada' must_exist: true"), HasSubstr("has ended"));
  EXPECT_THAT(names_in("table: RECENT"), ElementsAre("Ada"));
  EXPECT_EQ(server.store.database.query_number("SELECT count(*) FROM recordings"), 1);
}

TEST_F(BotCompanions, DoNotHideAPrivateGameThatItsPlayerShows) {
  FakeClient& ada = play("Ada", "kind: PRIVATE companions: 'fighter'");
  ask(ada, "usher { wishes { visibility: ANYBODY } }");
  EXPECT_FALSE(server.watcher("Ada").last().has_refusal());
}

TEST_F(BotCompanions, AreRefusedWithAReason) {
  EXPECT_THAT(refusal_of("Ada", "kind: SOLO companions: 'cook'"), HasSubstr("no role"));
  EXPECT_THAT(refusal_of("Ada", "kind: SOLO companions: ['', '', '', '']"), HasSubstr("3 bots"));
  EXPECT_THAT(refusal_of("Ada", "kind: DAILY companions: ''"), HasSubstr("without bots"));
  EXPECT_THAT(govern(play("Ada", "kind: DAILY"), "add_companion: ''"), HasSubstr("without bots"));
  EXPECT_THAT(govern(play("Ada", "kind: SOLO companions: ['', '', '']"), "add_companion: ''"),
              HasSubstr("3 bots"));

  server.settings.heroes_per_world = 2;
  EXPECT_THAT(refusal_of("Bo", "kind: OPEN companions: ['', '']"), HasSubstr("2 heroes at most"));
  FakeClient& bo = play("Bo", "kind: OPEN companions: ''");
  EXPECT_THAT(govern(bo, "add_companion: ''"), HasSubstr("no room"));
  EXPECT_THAT(refusal_of("Cy", "world: 'Bo'"), HasSubstr("no room"));
  EXPECT_THAT(govern(bo, "appoint: 'Ash(bot)'"), HasSubstr("nor a bot"));
}

TEST_F(BotCompanions, OneThatIsRemovedIsGoneAndLeavesRoomForAnother) {
  FakeClient& ada = play("Ada", "kind: SOLO companions: 'wizard'");
  EXPECT_EQ(govern(ada, "remove: 'ash(bot)'"), "");
  EXPECT_THAT(ada.view.party, IsEmpty());
  EXPECT_THAT(charter_of(ada).companions(), IsEmpty());
  EXPECT_THAT(charter_of(ada).removed(), IsEmpty());
  EXPECT_EQ(govern(ada, "add_companion: 'rogue'"), "");
  EXPECT_THAT(charter_of(ada).companion_roles(), ElementsAre("rogue"));
}

TEST_F(BotCompanions, FollowAPersonAndStandStillWithThem) {
  FakeClient& a = with_a_bot("#.A..................#");
  for (int i = 0; i < 16; ++i) command(a, "action { move: E }");
  EXPECT_LE(step_distance(a.view.self().value(), a.view.square_of(a.view.party.at(0)).value()), 4);
  const std::string hash = game::state_hash(server.world());
  for (int i = 0; i < 3; ++i) server.wait(600);
  EXPECT_EQ(game::state_hash(server.world()), hash) << "nobody moves, and nobody idles out";
}

TEST_F(BotCompanions, StepOutAndComeBackWithThePeopleAndOutlastACrash) {
  FakeClient& a = with_a_bot("#.A..................#");
  for (int i = 0; i < 8; ++i) command(a, "action { move: E }");
  a.hang_up();
  server.settle();
  EXPECT_TRUE(stored_bot().stepping_out);
  server.crash();

  FakeClient& again = server.player("A");
  EXPECT_FALSE(again.view.party.at(0).stepped_out);
  const int turn = stored_bot().turn;
  for (int i = 0; i < 8; ++i) command(again, "action { move: E }");
  EXPECT_GT(stored_bot().turn, turn);
}

TEST_F(BotCompanions, NeverHoldUpAFight) {
  FakeClient& a =
      with_a_bot("#..Aa#", "hero.A.hp = 5000\nmonster.a = { species = 'jackal', hp = 5000 }");
  for (int i = 0; i < 30; ++i) {
    ASSERT_EQ(command(a, "action { wait {} }"), "DONE");
    ASSERT_EQ(a.view.status.standing, Standing::to_move);
  }
}

TEST_F(BotCompanions, PlayOnUntilAPersonWhoIsDownIsBack) {
  FakeClient& a = with_a_bot("#..A^.#", "rescues = true\ntrap = 'arrow_trap'\nhero.A.hp = 1");
  for (int i = 0; i < 100 && a.view.status.teamwork.plight == Plight::none; ++i)
    command(a, i % 2 == 0 ? "action { move: E }" : "action { move: W }");
  ASSERT_EQ(a.view.status.teamwork.plight, Plight::down);
  for (int i = 0; i < 15 && a.view.status.teamwork.plight != Plight::none; ++i) server.wait(1);
  EXPECT_EQ(a.view.status.standing, Standing::to_move);
}

TEST_F(BotCompanions, PlayAWholeStretchOfARealGameThatReplaysAfterACrash) {
  FakeClient& ada =
      play("Ada", "world: 'w' seed: '1' quest: 'short' companions: ['wizard', 'rogue']");
  bot::Bot bot;
  for (int moves = 0; moves < 1'500 && ada.view.status.depth < 3; ++moves) {
    if (ada.view.status.teamwork.plight != Plight::none) {
      server.wait(1);
      continue;
    }
    ASSERT_EQ(ada.view.status.standing, Standing::to_move) << "after " << moves;
    bot.stop_waiting();
    make_move(server, ada, bot);
  }
  ASSERT_EQ(ada.view.status.depth, 3);
  for (const Companion& companion : ada.view.party) EXPECT_GE(companion.depth, 2) << companion.name;
  server.crash();
  EXPECT_EQ(one_line(wire::diff(ada.view, server.player("Ada").view)), "");
}

}  // namespace
}  // namespace warren::service
