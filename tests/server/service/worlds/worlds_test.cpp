// Kinds of world, who may join them, and what their players share and decide.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "support/proto_text.hpp"
#include "support/server/party_fixture.hpp"
#include "wire/diff.hpp"

namespace warren::service {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

using Worlds = PartyFixture;

TEST_F(Worlds, OneWithNoNameIsNamedAfterItsFounder) {
  EXPECT_EQ(play("Ada", "kind: SOLO").view.status.world, "Ada");
  EXPECT_EQ(play("Ada", "kind: OPEN").view.status.world, "Ada-2");
  play("Twenty-columns-wide.", "kind: SOLO");
  EXPECT_EQ(play("Twenty-columns-wide.", "kind: SOLO").view.status.world, "Twenty-columns-wid-2");
  EXPECT_EQ(ask(server.signed_in("Ada"), "list_games {}").game_list().own_size(), 2);
  EXPECT_EQ(ask(server.connect(), "list_games {}").game_list().own_size(), 0);
}

TEST_F(Worlds, NobodyJoinsASoloOneOrLandsInAnOpenOneByAskingForAnother) {
  play("Ada", "world: 'mine' kind: SOLO");
  play("Ada", "world: 'ours'");
  EXPECT_THAT(refusal_of("Bo", "world: 'mine'"), HasSubstr("plays alone"));
  EXPECT_THAT(refusal_of("Bo", "world: 'ours' kind: PRIVATE"), HasSubstr("open to anybody"));
  EXPECT_EQ(refusal_of("Ada", "world: 'mine'"), "");
}

TEST_F(Worlds, PrivateIfNewFoundsAPrivateOneButJoinsAnOpenOne) {
  EXPECT_EQ(charter_of(play("Ada", "world: 'new' private_if_new: true")).kind(),
            v1::Charter::PRIVATE);
  EXPECT_THAT(refusal_of("Bo", "world: 'new' private_if_new: true"), HasSubstr("is private"));
  play("Ada", "world: 'old' kind: OPEN private_if_new: true");
  EXPECT_EQ(refusal_of("Bo", "world: 'old' private_if_new: true"), "");
}

TEST_F(Worlds, AFriendsPackAndAbilitiesCanBeInspected) {
  FakeClient& ada = server.player("Ada");
  FakeClient& bo = play("Bo", "world: 'w' role: 'wizard'");
  const v1::Inspection inspection = ask(ada, "inspect { name: 'BO' }").inspection();
  EXPECT_EQ(inspection.name(), "Bo");
  EXPECT_EQ(wire::patch({}, inspection.view()), (View{.status = bo.view.status,
                                                      .pack = bo.view.pack,
                                                      .abilities = bo.view.abilities,
                                                      .character = bo.view.character}));
  EXPECT_EQ(ask(server.watcher("Ada"), "inspect { name: 'Bo' }").refusal().reason(),
            v1::Refusal::NOT_PLAYING);
  command(bo, "abandon {}");
  for (const char* request : {"inspect { name: 'Bo' }", "inspect { name: 'Cy' }", "inspect {}"})
    EXPECT_EQ(ask(ada, request).refusal().reason(), v1::Refusal::NOT_FOUND) << request;
}

TEST_F(Worlds, APrivateOneTakesItsCurrentInviteButOnlyTheFirstTime) {
  FakeClient& ada = play("Ada", "kind: PRIVATE");
  const std::string old = invited_by(ada);
  EXPECT_THAT(refusal_of("Bo", "world: 'Ada'"), HasSubstr("is private"));
  EXPECT_EQ(refusal_of("Bo", old), "");
  EXPECT_TRUE(ask(ada, "govern { renew_invite {} }").has_done());
  EXPECT_THAT(refusal_of("Cy", old), HasSubstr("has been renewed"));
  EXPECT_EQ(refusal_of("Cy", invited_by(ada)), "");
  EXPECT_EQ(refusal_of("Bo", "world: 'Ada'"), "");
  for (const auto& message : server.watcher("Ada").heard)
    EXPECT_FALSE(message.has_charter() || message.has_playing());
}

TEST_F(Worlds, AnInviteFoundsNothingUnlessThePartyStartsAgain) {
  FakeClient& ada = play("Ada", "kind: PRIVATE");
  const std::string invite = invited_by(ada);
  ask(ada, "command { abandon {} }");
  EXPECT_EQ(ada.view.ending.cause, "Gave up");
  EXPECT_EQ(ada.view.ending.kind, EndingKind::gave_up);
  EXPECT_EQ(refusal_of("Bo", invite), "The world Ada has ended.");
  EXPECT_EQ(refusal_of("Ada", invite + " kind: PRIVATE"), "");
  EXPECT_EQ(refusal_of("Bo", invite), "");
}

TEST_F(Worlds, TodaysDungeonIsTheSameForEverybodyAndEachHasOneTry) {
  FakeClient& ada = play("Ada", "kind: DAILY");
  const std::string name = ada.view.status.world;
  server.crash();
  const game::World hers = server.world(name);
  const game::World his = server.world(play("Bo", "kind: DAILY").view.status.world);
  EXPECT_EQ(hers.dungeon_seed, his.dungeon_seed);
  EXPECT_NE(hers.rng.key(), his.rng.key()) << "or one player's game would foretell another's rolls";
  EXPECT_THAT(refusal_of("Bo", "world: '" + name + "'"), HasSubstr("plays alone"));

  FakeClient& again = play("Ada", "kind: DAILY");
  EXPECT_EQ(again.ticket, ada.ticket);
  ask(again, "command { abandon {} }");
  server.crash();
  EXPECT_THAT(refusal_of("ADA", "kind: DAILY"), HasSubstr("had your try"));
  EXPECT_THAT(refusal_of("Ada", "world: '" + name + "'"), HasSubstr("has ended"));
  EXPECT_THAT(refusal_of("Cy", "kind: DAILY seed: '1'"), HasSubstr("its own name and seed"));
  EXPECT_THAT(names_in("table: DAILY"), ElementsAre("Ada"));

  server.wait(86'400);
  EXPECT_NE(server.world(play("Ada", "kind: DAILY").view.status.world).dungeon_seed,
            hers.dungeon_seed);
  EXPECT_THAT(names_in("table: DAILY"), ElementsAre());
  EXPECT_THAT(names_in("table: DAILY day: '" + name.substr(0, 10) + "'"), ElementsAre("Ada"));
}

TEST_F(Worlds, AnotherServerHasAnotherDungeonToday) {
  TestServer other;
  other.signed_in("Ada").say("play { kind: DAILY }");
  other.settle();
  const std::string name = play("Ada", "kind: DAILY").view.status.world;
  EXPECT_NE(server.world(name).dungeon_seed, other.world(name).dungeon_seed);
}

TEST_F(Worlds, ScoresGoInTheirOwnTableAndAChosenSeedInNone) {
  play("Ada", "world: 'w'");
  for (const auto& [name, how] :
       {std::pair{"Bo", "world: 'w'"}, {"Cy", "kind: SOLO"}, {"Di", "kind: SOLO seed: '1'"}})
    ask(play(name, how), "command { abandon {} }");
  EXPECT_THAT(names_in("table: PARTY"), ElementsAre()) << "Bo only dropped in";
  EXPECT_THAT(names_in("table: RECENT"), ElementsAre("Di", "Cy", "Bo"));
  EXPECT_THAT(names_in("table: SOLO"), ElementsAre("Cy"));
  EXPECT_TRUE(ask(server.connect(), "list_scores { table: DAILY day: 'today' }").has_refusal());
  EXPECT_TRUE(
      ask(server.connect(), "list_scores { table: DAILY day: '2027-02-29' }").has_refusal());
  EXPECT_FALSE(
      ask(server.connect(), "list_scores { table: DAILY day: '2028-02-29' }").has_refusal());
}

TEST_F(Worlds, AllThatWasSettledOutlastsACrashAndAStop) {
  for (const bool crashes : {true, false}) {
    const std::string world = crashes ? "world: 'crashed'" : "world: 'stopped'";
    FakeClient& ada = play("Ada", world);
    play("Bo", world);
    for (const char* request : {"govern { remove: 'Bo' }", "govern { lock: true }",
                                "govern { go_on_seconds: 30 }", "note { depth: 1 text: 'Hm' }"})
      ask(ada, request);
    crashes ? server.crash() : (server.stop(), server.start());

    for (const auto& game : ask(server.connect(), "list_games {}").game_list().games())
      EXPECT_TRUE(game.locked());
    EXPECT_THAT(refusal_of("Cy", world), HasSubstr("is locked"));
    EXPECT_THAT(refusal_of("Bo", world), HasSubstr("removed"));
    FakeClient& again = play("Ada", world);
    EXPECT_EQ(one_line(charter_of(again)),
              R"(locked: true go_on_seconds: 30 players: "Ada" leader: "Ada" quest: "classic" )"
              R"(removed: "Bo" waits_for_leader: true)");
    EXPECT_EQ(ask(again, "survey {}").overview().levels(0).note().text(), "Hm");
  }
}

TEST_F(Worlds, NotesAndPingsAreSharedCleanedAndBounded) {
  FakeClient& ada = server.player("Ada");
  FakeClient& bo = server.player("Bo");
  ask(ada, R"(note { depth: 1 text: "a\033b" author: "Bo" })");
  EXPECT_EQ(one_line(ask(bo, "survey {}").overview().levels(0).note()),
            R"(depth: 1 text: "a?b" author: "Ada")");
  EXPECT_FALSE(ask(bo, "note { depth: 1 }").overview().levels(0).has_note());
  EXPECT_TRUE(ask(ada, "beckon { square: 99 }").has_done());
  EXPECT_EQ(one_line(bo.last().beacon()), R"(sender: "Ada" depth: 1 square: 99)");

  for (const std::string& request :
       {std::string("note { depth: 2 text: 'x' }"),
        "note { depth: 1 text: '" + std::string(61, 'x') + "' }",
        std::string("beckon { square: 1680 }"), std::string("govern { go_on_seconds: 601 }"),
        std::string("govern { remove: 'Ada' }"), std::string("govern {}")}) {
    EXPECT_TRUE(ask(ada, request).has_refusal()) << request;
  }
  for (int i = 0; i < 20; ++i) ask(ada, "beckon {}");
  EXPECT_EQ(ada.last().refusal().reason(), v1::Refusal::TOO_FAST);
  for (const char* request :
       {"survey {}", "note { depth: 1 }", "beckon {}", "govern { lock: true }"})
    EXPECT_EQ(ask(server.watcher("Ada"), request).refusal().reason(), v1::Refusal::NOT_PLAYING);
}

TEST_F(Worlds, AResumedHeroIsToldHowLongTheyWereAway) {
  FakeClient& ada = server.player("Ada");
  EXPECT_FALSE(ada.heard.at(2).playing().has_away_seconds());
  ada.hang_up();
  server.wait(500);
  EXPECT_EQ(server.player("Ada").heard.at(2).playing().away_seconds(), 500U);
}

TEST_F(Worlds, TheLoreHasAllThatCanBeLookedAt) {
  const game::Content& content = server.content();
  const v1::Lore lore = ask(server.connect(), "get_lore {}").lore();
  EXPECT_EQ(lore.entries_size(),
            std::ssize(content.species) + std::ssize(content.items) + std::ssize(content.traps));
  for (const v1::Lore::Entry& entry : lore.entries()) EXPECT_NE(entry.about(), "") << entry.name();
}

TEST_F(Worlds, NeitherWaitingAloneNorChattingIsBeingIdle) {
  FakeClient& ada = server.player("Ada");
  server.wait(600);
  FakeClient& bo = server.player("Bo");
  for (int i = 0; i < 3; ++i) {
    server.wait(40);
    for (FakeClient* one : {&ada, &bo}) ask(*one, "say { text: 'hi' }");
  }
  EXPECT_EQ(ada.view.status.standing, Standing::to_move);
  EXPECT_THAT(refusal_of("Cy", "world: 'gone' must_exist: true"), HasSubstr("has ended"));
}

}  // namespace
}  // namespace warren::service
