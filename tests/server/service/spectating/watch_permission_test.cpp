// Who may see a game, by every route, and what watchers and players hear of each other.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "game/state/hash.hpp"
#include "support/proto_text.hpp"
#include "support/server/test_games.hpp"

namespace warren::service {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class WatchPermissions : public testing::Test {
 protected:
  const v1::ServerMessage& ask(FakeClient& client, const std::string& request) {
    return service::ask(server, client, request);
  }
  FakeClient& play(const std::string& name, const std::string& how) {
    FakeClient& client = server.signed_in(name);
    ask(client, "play { " + how + " }");
    return client;
  }
  FakeClient& user(const std::string& name) {
    return name.empty() ? server.connect() : server.signed_in(name);
  }
  FakeClient& watcher(const std::string& name, const std::string& player = "Ada") {
    FakeClient& client = user(name);
    ask(client, "watch { player: '" + player + "' }");
    return client;
  }
  void wish(FakeClient& player, const std::string& wishes) {
    ASSERT_FALSE(ask(player, "usher { wishes { " + wishes + " } }").has_refusal())
        << one_line(player.last());
  }

  // Returns whether the named user may see the player's game. Every route to the game must agree.
  bool may_see(const std::string& name, const FakeClient& player) {
    const std::string id = "recording: '" + player.recording + "'";
    std::map<std::string, bool> routes;
    const auto attempt = [&](FakeClient& client, const std::string& request) {
      const v1::ServerMessage& reply = ask(client, request);
      // A private game that is asked for by name is reported as not found.
      const bool is_by_name = request.starts_with("watch { player");
      EXPECT_TRUE(!reply.has_refusal() || reply.refusal().reason() == v1::Refusal::NOT_ALLOWED ||
                  (is_by_name && reply.refusal().reason() == v1::Refusal::NOT_FOUND))
          << request << ": " << one_line(reply);
      routes[request] = !reply.has_refusal();
    };
    FakeClient& client = user(name);
    attempt(client, "get_index { " + id + " }");
    attempt(client, "get_footage { " + id + " up_to_turn: 1 }");
    if (is_finished(player.view.status.standing)) {
      attempt(client, "get_summary { " + id + " }");
      routes["scores"] =
          one_line(ask(client, "list_scores { table: RECENT }")).find(player.recording) !=
          std::string::npos;
    } else {
      routes["list"] =
          one_line(ask(client, "list_games {}")).find(player.recording) != std::string::npos;
      attempt(client, "watch { " + id + " }");
      attempt(client, "watch { player: '" + player.view.status.name + "' }");
      attempt(client, "get_footage { " + id + " from_update: 1 }");
    }
    client.hang_up();
    for (const auto& [route, shows] : routes)
      EXPECT_EQ(shows, routes.begin()->second) << name << ": " << route;
    return routes.begin()->second;
  }

  // Returns which of a nameless viewer, Bo, Cy and the player Ada may see Ada's game. The answer
  // must be the same during the game, after its end, and after a crash.
  std::string who_may_see(FakeClient& ada) {
    const auto survey = [&] {
      std::string names;
      for (const std::string name : {"", "Bo", "Cy", "Ada"})
        names += may_see(name, ada) ? (name.empty() ? "nameless" : name) + ' ' : "";
      return names;
    };
    std::string live = survey();
    ask(ada, "command { abandon {} }");
    EXPECT_EQ(survey(), live);
    server.crash();
    EXPECT_EQ(survey(), live);
    return live;
  }

  static v1::Spectators spectators_of(const FakeClient& player) {
    v1::Spectators last;
    for (const v1::ServerMessage& message : player.heard) {
      if (message.has_playing()) last = message.playing().spectators();
      if (message.has_spectators()) last = message.spectators();
    }
    return last;
  }

  TestServer server;
};

struct Case {
  const char* world;
  const char* wishes;
  const char* viewers;
};

TEST_F(WatchPermissions, EveryRouteObeysTheSameWishes) {
  for (const auto& [world, wishes, viewers] :
       std::vector<Case>{{"kind: SOLO", "", "nameless Bo Cy Ada "},
                         {"kind: OPEN", "visibility: NAMES", "Bo Cy Ada "},
                         {"kind: OPEN", "visibility: PARTY", "Ada "},
                         {"kind: OPEN", "barred: 'BO'", "Cy Ada "},
                         {"kind: OPEN", "barred: 'Ada' muted: 'Bo'", "Bo Cy Ada "},
                         {"kind: PRIVATE", "", "Ada "},
                         {"kind: PRIVATE", "visibility: ANYBODY", "nameless Bo Cy Ada "},
                         {"kind: PRIVATE", "guests: 'BO'", "Bo Ada "},
                         {"kind: PRIVATE", "guests: ['Bo', 'Cy'] barred: 'Cy'", "Bo Ada "},
                         {"kind: DAILY", "visibility: ANYBODY guests: 'Bo'", "Ada "}}) {
    SCOPED_TRACE(fmt::format("{}, {}", world, wishes));
    FakeClient& ada = play("Ada", world);
    wish(ada, wishes);
    EXPECT_EQ(who_may_see(ada), viewers);
  }
}

TEST_F(WatchPermissions, TodaysDungeonIsHiddenFromThoseWhoGaveUpEarlyUntilMidnight) {
  const FakeClient& ada = play("Ada", "kind: DAILY");
  FakeClient& bo = play("Bo", "kind: DAILY");
  server.wait(301);
  EXPECT_FALSE(may_see("Bo", ada)) << "his own try is under way";
  ask(bo, "command { abandon {} }");
  EXPECT_FALSE(may_see("Bo", ada));
  EXPECT_THAT(ask(bo, "watch { player: 'Ada' }").refusal().text(), HasSubstr("reached level 3"));
  EXPECT_FALSE(may_see("", bo));
  server.wait(86'400);
  EXPECT_TRUE(may_see("", bo));
}

TEST_F(WatchPermissions, ATryThatReachedLevelThreeOpensOnlyItsOwnDungeon) {
  // The dungeon comes from the server's secret, which is otherwise random.
  server.store.database.execute("UPDATE server SET secret = 'lucky'");
  const FakeClient& ada = play("Ada", "kind: DAILY");
  FakeClient& cy = play("Cy", "kind: PRIVATE party_daily: true");
  wish(cy, "visibility: ANYBODY");
  FakeClient& bo = play("Bo", "kind: DAILY");
  play_until(server, bo, [&] { return bo.view.status.depth == 3; });
  EXPECT_FALSE(may_see("Bo", ada));
  ask(bo, "command { abandon {} }");
  EXPECT_TRUE(may_see("Bo", ada));
  EXPECT_FALSE(may_see("Bo", cy));
  server.wait(86'400);
  EXPECT_TRUE(may_see("Bo", cy));
}

TEST_F(WatchPermissions, ANewcomersDefaultMakesGuestsOfThoseWhoAreWatchingByName) {
  FakeClient& ada = play("Ada", "kind: PRIVATE invite: 'abcdefghijkl'");
  wish(ada, "visibility: ANYBODY");
  const FakeClient& cy = watcher("Cy");
  const FakeClient& nameless = watcher("");
  play("Bo", "world: 'Ada' invite: 'abcdefghijkl'");
  EXPECT_TRUE(nameless.last().has_left());
  EXPECT_FALSE(cy.last().has_left());
  EXPECT_THAT(spectators_of(ada).own().guests(), ElementsAre("Cy"));
  EXPECT_FALSE(may_see("Di", ada));
  wish(ada, "visibility: ANYBODY");
  EXPECT_TRUE(cy.last().has_left());
  EXPECT_EQ(ask(ada, "usher { wishes { guests: 'a b' } }").refusal().reason(),
            v1::Refusal::BAD_NAME);
}

TEST_F(WatchPermissions, TheStrictestWishOfAPartyHoldsUntilItsPlayerIsRemoved) {
  FakeClient& ada = server.player("Ada");
  FakeClient& bo = server.player("Bo");
  wish(bo, "visibility: PARTY delay_seconds: 5");
  wish(ada, "visibility: ANYBODY delay_seconds: 2");
  EXPECT_EQ(spectators_of(ada).visibility(), v1::Wishes::PARTY);
  EXPECT_EQ(spectators_of(ada).delay_seconds(), 5);
  EXPECT_TRUE(watcher("Cy").last().has_refusal());
  ask(ada, "govern { remove: 'Bo' }");
  EXPECT_FALSE(watcher("Cy").last().has_refusal());
  EXPECT_TRUE(watcher("Bo").last().has_refusal());
}

TEST_F(WatchPermissions, ThoseWhomAWishExcludesAreRemovedAndGetNothingMore) {
  FakeClient& ada = server.player("Ada");
  FakeClient& bo = watcher("Bo");
  const FakeClient& cy = watcher("Cy");
  const FakeClient& guest = watcher("");
  server.wait(1);
  EXPECT_EQ(spectators_of(ada).count(), 3);
  EXPECT_THAT(spectators_of(ada).names(), ElementsAre("Bo", "Cy"));

  wish(ada, "barred: 'bo'");
  act(server, ada, Wait{});
  server.wait(1);
  EXPECT_EQ(bo.last().left().text(), "That game is private.");
  EXPECT_THAT(guest.last().left().text(), HasSubstr("have a name"));
  EXPECT_EQ(cy.view, ada.view);
  EXPECT_EQ(spectators_of(ada).count(), 1);
  EXPECT_TRUE(ask(bo, "get_index { recording: '" + ada.recording + "' }").has_refusal());
  EXPECT_TRUE(ask(bo, "say { text: 'boo' }").has_refusal());
}

TEST_F(WatchPermissions, JoiningIsNoWayRoundAWish) {
  FakeClient& ada = server.player("Ada");
  wish(ada, "barred: 'Eve'");
  EXPECT_THAT(server.player("EVE").last().refusal().text(), HasSubstr("private"));
  EXPECT_FALSE(server.player("Bo").last().has_refusal());
  wish(ada, "visibility: PARTY");
  EXPECT_TRUE(server.player("Cy").last().has_refusal());
  EXPECT_FALSE(server.player("Bo").last().has_refusal());
}

TEST_F(WatchPermissions, ABadWishIsRefusedAndChangesNothing) {
  FakeClient& ada = server.player("Ada");
  wish(ada, "visibility: PARTY");
  for (const char* wishes : {"delay_seconds: 601", "visibility: 7", "barred: 'a b'", "muted: ''"})
    EXPECT_TRUE(ask(ada, fmt::format("usher {{ wishes {{ {} }} }}", wishes)).has_refusal())
        << wishes;
  EXPECT_TRUE(watcher("Bo").last().has_refusal());
}

TEST_F(WatchPermissions, WatchersChatAmongThemselvesAndWithPlayersWhoAllowIt) {
  FakeClient& ada = server.player("Ada");
  FakeClient& bo = server.player("Bo");
  FakeClient& cy = watcher("Cy", "Bo");
  FakeClient& guest = watcher("");
  EXPECT_EQ(ask(guest, "say { text: 'hi' }").refusal().reason(), v1::Refusal::NOT_SIGNED_IN);
  ask(cy, "say { text: 'one\\033' }");
  ask(ada, "say { text: 'two' }");
  wish(ada, "chats: true");
  EXPECT_TRUE(ask(cy, "say { text: 'three' }").chat().from_watcher());
  ask(ada, "say { text: 'four' }");
  ask(bo, "say { text: 'five' }");
  wish(bo, "muted: 'CY'");
  EXPECT_EQ(ask(cy, "say { text: 'six' }").refusal().reason(), v1::Refusal::NOT_ALLOWED);

  EXPECT_THAT(guest.chat(), ElementsAre("Cy: one?", "Cy: three", "Ada: four"));
  EXPECT_THAT(ada.chat(), ElementsAre("Ada: two", "Cy: three", "Ada: four", "Bo: five"));
  EXPECT_THAT(bo.chat(), ElementsAre("Ada: two", "Ada: four", "Bo: five"));
}

TEST_F(WatchPermissions, ComingBackDoesNotResetAWatchersChatLimit) {
  server.player("Ada");
  const FakeClient& guest = watcher("");
  for (int i = 0; i < 15; ++i) ask(watcher("Bo"), "say { text: 'spam' }");
  EXPECT_EQ(guest.chat().size(), 10);
}

TEST_F(WatchPermissions, NoMessageFromAWatcherChangesAGameEvenUnderThePlayersName) {
  const FakeClient& ada = server.player("Ada");
  const std::string hash = game::state_hash(server.world());
  const std::vector<store::StoredRecord> journal = server.store.stored("w").journal;
  FakeClient& twin = watcher("Ada");
  for (const char* request :
       {"command { action { wait {} } }", "command { abandon {} }", "command { go_on {} }",
        "govern { lock: true }", "note { depth: 1 text: 'x' }", "beckon { square: 1 }", "survey {}",
        "usher { wishes { visibility: PARTY } }"}) {
    EXPECT_EQ(ask(twin, request).refusal().reason(), v1::Refusal::NOT_PLAYING) << request;
  }
  ask(twin, "say { text: 'hi' }");
  ask(twin, "leave {}");
  EXPECT_EQ(game::state_hash(server.world()), hash);
  EXPECT_EQ(server.store.stored("w").journal, journal);
  EXPECT_THAT(ada.chat(), IsEmpty());
}

TEST_F(WatchPermissions, ADelayHoldsOnEveryRouteAndAcrossACrashAndTheGamesEnd) {
  FakeClient* ada = &server.player("Ada");
  const std::string id = "recording: '" + ada->recording + "'";
  wish(*ada, "delay_seconds: 30");
  FakeClient* bo = &watcher("Bo");
  const auto turns_told = [&] {
    return std::vector{
        bo->view.status.turn, ask(*bo, "list_games {}").game_list().games(0).players(0).turn(),
        ask(*bo, "get_index { " + id + " }").index().last_turn(),
        ask(*bo, "get_footage { " + id + " up_to_turn: 99 }").footage().segments(0).last_turn()};
  };
  for (int move = 0; move < 4; ++move) {
    server.wait(10);
    act(server, *ada, Search{});
  }
  server.wait(2);
  EXPECT_THAT(turns_told(), testing::Each(2));

  server.crash();
  bo = &watcher("Bo");
  ada = &server.player("Ada");
  server.wait(1);
  EXPECT_THAT(turns_told(), testing::Each(2));

  ask(*ada, "command { abandon {} }");
  server.wait(29);
  EXPECT_EQ(bo->view.status.standing, Standing::to_move);
  EXPECT_EQ(ask(user(""), "get_summary { " + id + " }").refusal().reason(), v1::Refusal::NOT_FOUND);
  EXPECT_THAT(ask(user(""), "get_index { " + id + " }").index().milestones(), testing::SizeIs(1));
  EXPECT_THAT(ask(user(""), "list_scores { table: RECENT }").score_list().entries(), IsEmpty());
  EXPECT_TRUE(ask(*ada, "get_summary { " + id + " }").has_summary()) << "it is her own";
  server.wait(1);
  EXPECT_EQ(bo->view, ada->view);
  EXPECT_TRUE(ask(user(""), "get_summary { " + id + " }").has_summary());
}

TEST_F(WatchPermissions, AWorldThatIsOpenedAgainShowsNothingUntilItsDelayIsUp) {
  FakeClient& ada = server.player("Ada");
  wish(ada, "delay_seconds: 30");
  act(server, ada, Search{});
  server.stop();
  server.start();
  const FakeClient& bo = watcher("Bo");
  EXPECT_EQ(bo.last().watching().delay_seconds(), 30);
  server.wait(30);
  EXPECT_EQ(bo.view.status.turn, 2);
}

TEST_F(WatchPermissions, LiftingADelayBringsWatchersUpToDate) {
  FakeClient& ada = server.player("Ada");
  const FakeClient& bo = watcher("Bo");
  wish(ada, "delay_seconds: 600");
  play_until(server, ada, [&] { return ada.view.status.turn > 1'000; });
  EXPECT_EQ(bo.view.status.turn, 1);
  wish(ada, "");
  EXPECT_LT(bo.heard.size(), 700) << "it skips most of them";
  act(server, ada, Search{});
  EXPECT_EQ(bo.view, ada.view);
}

TEST_F(WatchPermissions, TheListSaysHowEachGameGoes) {
  FakeClient& ada = server.player("Ada");
  play_until(server, ada, [&] { return ada.view.status.depth == 2; });
  FakeClient& guest = watcher("");
  server.wait(7);
  const v1::GameList::Player listed = ask(guest, "list_games {}").game_list().games(0).players(0);
  EXPECT_EQ(fmt::format("{} {} {} {} {} {}", listed.role(), listed.depth(), listed.turn(),
                        listed.idle_seconds(), listed.watchers(), listed.milestone()),
            fmt::format("fighter 2 {} 7 1 reached level 2", ada.view.status.turn));
  server.wait(14);
  const int quiet = ask(guest, "list_games {}").game_list().games(0).players(0).interest();
  EXPECT_GT(listed.interest(), quiet) << "the milestone was fresh";
  server.wait(10);
  EXPECT_LT(ask(guest, "list_games {}").game_list().games(0).players(0).interest(), quiet)
      << "she is idle";
}

TEST_F(WatchPermissions, AHeroInDangerIsListedHoweverManyPlay) {
  server.settings.daily_accounts_per_address = 200;
  for (int i = 0; i < 100; ++i) server.player(fmt::format("p{}", i), fmt::format("a{}", i));
  FakeClient& zed = server.player("Zed", "z");
  play_until(server, zed, [&] {
    return std::ranges::any_of(zed.view.things, [](const auto& it) { return it.second.menacing; });
  });
  server.wait(1);
  const v1::GameList list = ask(user(""), "list_games {}").game_list();
  ASSERT_EQ(list.games_size(), 100);
  EXPECT_EQ(list.games(99).world(), "z");
  EXPECT_GT(list.games(99).players(0).interest(), list.games(0).players(0).interest());
}

TEST_F(WatchPermissions, AnUpdateIsEncodedOnceHoweverManyWatch) {
  FakeClient& ada = server.player("Ada");
  const FakeClient& bo = watcher("Bo");
  const FakeClient& cy = watcher("Cy");
  EXPECT_EQ(bo.last_update, cy.last_update) << "even a keyframe";
  act(server, ada, Search{});
  EXPECT_EQ(bo.last_update, ada.last_update);
  EXPECT_EQ(cy.last_update, ada.last_update);
}

}  // namespace
}  // namespace warren::service
