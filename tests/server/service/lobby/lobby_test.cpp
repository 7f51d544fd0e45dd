#include <gmock/gmock.h>

#include "support/proto_text.hpp"
#include "support/server/test_server.hpp"

namespace warren::service {
namespace {

using testing::HasSubstr;

v1::Refusal refusal_of(TestServer& server, FakeClient& client, const std::string& request) {
  client.say(request);
  server.settle();
  EXPECT_TRUE(client.last().has_refusal()) << request;
  return client.last().refusal();
}

TEST(Names, TheFirstUseRegistersOneToItsKeyWhateverItsCase) {
  TestServer server;
  EXPECT_EQ(server.signed_in("Zoë", 'a').last().signed_in().name(), "Zoë");
  EXPECT_EQ(server.signed_in("ZOË", 'a').last().signed_in().name(), "Zoë");
  EXPECT_EQ(server.signed_in("zoë", 'b').last().refusal().reason(), v1::Refusal::NAME_TAKEN);
  EXPECT_EQ(server.signed_in("a b").last().refusal().reason(), v1::Refusal::BAD_NAME);
}

TEST(Lobby, ARequestOutOfPlaceIsRefusedAndTheConnectionStays) {
  TestServer server;
  FakeClient& stranger = server.connect();
  EXPECT_EQ(refusal_of(server, stranger, "play { world: 'w' }").reason(),
            v1::Refusal::NOT_SIGNED_IN);
  EXPECT_EQ(refusal_of(server, stranger, "command {}").reason(), v1::Refusal::NOT_PLAYING);
  EXPECT_EQ(refusal_of(server, stranger, "watch { player: 'x' }").reason(), v1::Refusal::NOT_FOUND);
  EXPECT_THAT(refusal_of(server, stranger, "").text(), HasSubstr("does not know"));
  EXPECT_THAT(
      refusal_of(server, server.signed_in("Ada"), "play { world: 'w' role: 'king' }").text(),
      HasSubstr("fighter"));
  EXPECT_EQ(stranger.closed_because, "");
}

TEST(Lobby, AWatcherCannotChangeAGame) {
  TestServer server;
  const FakeClient& ada = server.player("Ada");
  EXPECT_EQ(refusal_of(server, server.watcher("ada"), "command { action { wait {} } }").reason(),
            v1::Refusal::NOT_PLAYING);
  EXPECT_EQ(ada.view.status.turn, 1);
}

TEST(Lobby, WorldsAndTheirPartiesAreBounded) {
  TestServer server;
  server.settings.heroes_per_world = 1;
  server.settings.max_worlds = 1;
  server.player("Ada", "w");
  EXPECT_EQ(server.player("Bo", "W").last().refusal().reason(), v1::Refusal::FULL);
  EXPECT_EQ(server.player("Bo", "other").last().refusal().reason(), v1::Refusal::FULL);
}

TEST(Lobby, GamesInPlayAreListedFirst) {
  TestServer server;
  server.player("Ada", "a").hang_up();
  server.player("Bo", "b");
  FakeClient& guest = server.connect();
  guest.say("list_games {}");
  server.settle();
  EXPECT_THAT(
      one_line(guest.last().game_list()),
      testing::MatchesRegex(R"(games . world: "b" players . name: "Bo" depth: 1 connected: true .*)"
                            R"(games . world: "a" players . name: "Ada" depth: 1 role.*)"));
}

TEST(Lobby, AWorldEndsWithItsLastHeroAndItsNameIsThenFree) {
  TestServer server;
  FakeClient& ada = server.player("Ada");
  while (ada.view.status.standing != Standing::dead) {
    ada.act("wait {}");
    server.settle();
  }
  EXPECT_EQ(server.player("Bo", "w", "2").view.status.turn, 1);
  EXPECT_TRUE(server.world().absent.empty());
}

}  // namespace
}  // namespace warren::service
