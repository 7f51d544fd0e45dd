#include <gmock/gmock.h>

#include "support/server/test_server.hpp"

namespace warren {
namespace {

using testing::HasSubstr;

v1::Refusal refusal_of(FakeHost& host, FakeClient& client, const std::string& request) {
  client.say(request);
  host.settle();
  EXPECT_TRUE(client.last().has_refusal()) << request;
  return client.last().refusal();
}

TEST(Names, TheFirstUseRegistersOneToItsKeyWhateverItsCase) {
  FakeHost host;
  EXPECT_EQ(host.signed_in("Zoë", 'a').last().signed_in().name(), "Zoë");
  EXPECT_EQ(host.signed_in("ZOË", 'a').last().signed_in().name(), "Zoë");
  EXPECT_EQ(host.signed_in("zoë", 'b').last().refusal().reason(), v1::Refusal::NAME_TAKEN);
  EXPECT_EQ(host.signed_in("a b").last().refusal().reason(), v1::Refusal::BAD_NAME);
}

TEST(Lobby, ARequestOutOfPlaceIsRefusedAndTheConnectionStays) {
  FakeHost host;
  FakeClient& stranger = host.connect();
  EXPECT_EQ(refusal_of(host, stranger, "play { world: 'w' }").reason(), v1::Refusal::NOT_SIGNED_IN);
  EXPECT_EQ(refusal_of(host, stranger, "command {}").reason(), v1::Refusal::NOT_PLAYING);
  EXPECT_EQ(refusal_of(host, stranger, "watch { player: 'x' }").reason(), v1::Refusal::NOT_FOUND);
  EXPECT_THAT(refusal_of(host, stranger, "").text(), HasSubstr("does not know"));
  EXPECT_THAT(refusal_of(host, host.signed_in("Ada"), "play { world: 'w' role: 'king' }").text(),
              HasSubstr("fighter"));
  EXPECT_EQ(stranger.closed_because, "");
}

TEST(Lobby, AWatcherCannotChangeAGame) {
  FakeHost host;
  const FakeClient& ada = host.player("Ada");
  EXPECT_EQ(refusal_of(host, host.watcher("ada"), "command { action { wait {} } }").reason(),
            v1::Refusal::NOT_PLAYING);
  EXPECT_EQ(ada.view.status.turn, 1);
}

TEST(Lobby, WorldsAndTheirPartiesAreBounded) {
  FakeHost host;
  host.settings.heroes_per_world = 1;
  host.settings.max_worlds = 1;
  host.player("Ada", "w");
  EXPECT_EQ(host.player("Bo", "W").last().refusal().reason(), v1::Refusal::FULL);
  EXPECT_EQ(host.player("Bo", "other").last().refusal().reason(), v1::Refusal::FULL);
}

TEST(Lobby, GamesInPlayAreListedFirst) {
  FakeHost host;
  host.player("Ada", "a").hang_up();
  host.player("Bo", "b");
  FakeClient& visitor = host.connect();
  visitor.say("list_games {}");
  host.settle();
  EXPECT_THAT(
      visitor.last().game_list().ShortDebugString(),
      testing::MatchesRegex(R"(games . world: "b" players . name: "Bo" depth: 1 connected: true .*)"
                            R"(games . world: "a" players . name: "Ada" depth: 1 role.*)"));
}

TEST(Lobby, AWorldEndsWithItsLastHeroAndItsNameIsThenFree) {
  FakeHost host;
  FakeClient& ada = host.player("Ada");
  while (ada.view.status.standing != Standing::dead) {
    ada.act("wait {}");
    host.settle();
  }
  EXPECT_EQ(host.player("Bo", "w", "2").view.status.turn, 1);
  EXPECT_TRUE(host.world().absent.empty());
}

}  // namespace
}  // namespace warren
