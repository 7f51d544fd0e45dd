// Rights belong to an account and not to its name, and strangers learn nothing that is kept from
// them.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/server/test_games.hpp"

namespace warren::service {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Privacy : public testing::Test {
 protected:
  const v1::ServerMessage& ask(FakeClient& client, const std::string& request) {
    return service::ask(server, client, request);
  }
  FakeClient& enter_den(const std::string& name, char key = 'k') {
    FakeClient& client = server.signed_in(name, key);
    ask(client, "play { world: 'den' kind: PRIVATE invite: 'aaaabbbbcccc' }");
    return client;
  }
  bool may_download(FakeClient& client, const std::string& recording) {
    return ask(client, "get_index { recording: '" + recording + "' }").has_index();
  }
  // Returns the games that a client is shown, in the form "w: Ada" or "w: Ada (away)".
  std::vector<std::string> listed_for(FakeClient& client) {
    std::vector<std::string> lines;
    for (const v1::GameList::Game& game : ask(client, "list_games {}").game_list().games()) {
      for (const v1::GameList::Player& player : game.players())
        lines.push_back(game.world() + ": " + player.name() +
                        (player.connected() ? "" : " (away)"));
    }
    return lines;
  }

  TestServer server;
  FakeClient& guest = server.connect();
};

TEST_F(Privacy, WhoeverTakesADeletedNameGetsNoneOfItsRights) {
  FakeClient& ada = enter_den("Ada");
  const FakeClient& bo = enter_den("Bo");
  ask(ada, "command { abandon {} }");
  ASSERT_THAT(server.admin_request("delete_account: 'Ada'"), HasSubstr("is deleted"));

  FakeClient& stranger = server.signed_in("Ada", 's');
  ASSERT_TRUE(stranger.last().has_signed_in());
  EXPECT_THAT(ask(stranger, "play { world: 'den' }").refusal().text(), HasSubstr("private"));
  EXPECT_TRUE(ask(stranger, "watch { player: 'Bo' }").has_refusal());
  EXPECT_FALSE(may_download(stranger, bo.recording));
  EXPECT_THAT(listed_for(stranger), IsEmpty());

  FakeClient& invited = enter_den("Ada", 's');
  const v1::Charter& charter = invited.heard.at(2).playing().charter();
  EXPECT_EQ(charter.leader(), "Bo");
  EXPECT_THAT(charter.players(), ElementsAre("Bo", "Ada"));
  EXPECT_EQ(ask(server.signed_in("Bo"), "watch { player: 'Ada' }").update().keyframe(), true);
}

TEST_F(Privacy, ANewOwnerOfANameIsNotKeptOutForTheOldOnesSake) {
  server.player("Bo");
  server.player("Ada");
  server.admin_request("delete_account: 'Ada'");
  FakeClient& newcomer = server.signed_in("Ada", 's');
  ask(newcomer, "play { world: 'w' }");
  EXPECT_EQ(newcomer.view.status.standing, Standing::to_move);
  EXPECT_EQ(newcomer.view.party.size(), 1U);
}

TEST_F(Privacy, AGameWithNoPlayersLeftIsShownToNobody) {
  const FakeClient& ada = enter_den("Ada");
  const FakeClient& bo = enter_den("Bo");
  ask(enter_den("Ada"), "govern { remove: 'Bo' }");
  server.admin_request("delete_account: 'Ada'");
  EXPECT_EQ(ask(guest, "get_index { recording: '" + bo.recording + "' }").refusal().reason(),
            v1::Refusal::NOT_ALLOWED);
  EXPECT_FALSE(may_download(guest, ada.recording));
}

TEST_F(Privacy, OneThatAnEarlierReleaseHadTurnedPublicIsPrivateAgain) {
  v1::Audience audience;
  audience.add_barred("ada");
  EXPECT_FALSE(
      watch_permission(stored_audience(audience.SerializeAsString()), {}, {}).is_granted());
}

TEST_F(Privacy, DeletingAnAccountDeletesItsRecordingsThatHaveNoScore) {
  const FakeClient& ada = server.player("Ada");
  const FakeClient& bo = server.player("Bo");
  server.wait(301);
  server.admin_request("delete_world: 'w'");
  ASSERT_TRUE(may_download(guest, ada.recording));
  server.admin_request("delete_account: 'Ada'");
  EXPECT_FALSE(may_download(guest, ada.recording));
  EXPECT_TRUE(may_download(guest, bo.recording));
}

TEST_F(Privacy, TheEndOfItsWorldDoesNotBringADeletedRecordingBack) {
  const FakeClient& ada = server.player("Ada");
  FakeClient& bo = server.player("Bo");
  server.admin_request("delete_account: 'Ada'");
  ask(bo, "command { abandon {} }");
  EXPECT_FALSE(may_download(guest, ada.recording));
}

TEST_F(Privacy, APrivateWorldIsListedOnlyForItsPlayersAndNamedInNoScore) {
  server.logs.emplace();
  server.crash();
  FakeClient& ada = enter_den("Ada");
  FakeClient& cy = server.player("Cy");
  FakeClient& stranger = server.signed_in("Eve");
  EXPECT_THAT(listed_for(stranger), ElementsAre("w: Cy"));
  EXPECT_THAT(listed_for(ada), ElementsAre("den: Ada", "w: Cy"));
  const std::string of_nobody = ask(stranger, "watch { player: 'Bob' }").refusal().text();
  EXPECT_EQ(ask(stranger, "watch { player: 'Ada' }").refusal().text().substr(20),
            of_nobody.substr(20));

  ask(cy, "usher { wishes { visibility: PARTY } }");
  EXPECT_THAT(listed_for(stranger), IsEmpty());
  server.crash();
  EXPECT_THAT(listed_for(server.connect()), IsEmpty());
  EXPECT_THAT(listed_for(server.signed_in("Ada")), ElementsAre("den: Ada (away)"));

  FakeClient& again = enter_den("Ada");
  ask(again, "command { abandon {} }");
  const std::string scores = "list_scores { table: RECENT }";
  EXPECT_EQ(ask(server.connect(), scores).score_list().entries(0).world(), "");
  EXPECT_EQ(ask(again, scores).score_list().entries(0).world(), "den");
  EXPECT_THAT(server.logs->at(store::GameLog::xlogfile),
              ElementsAre(AllOf(HasSubstr("\tworld=\t"), Not(HasSubstr("den")))));
}

TEST_F(Privacy, ADelayedGameIsListedAndWatchedUntilItsEndHasBeenShown) {
  for (const bool has_company : {false, true}) {
    const std::string name = has_company ? "Cy" : "Ada";
    FakeClient& player = server.player(name, name);
    if (has_company) server.player("Bo", name);
    ask(player, "usher { wishes { delay_seconds: 30 } }");
    server.wait(31);
    ask(player, "command { abandon {} }");
    player.hang_up();

    server.wait(29);
    EXPECT_THAT(listed_for(guest), testing::Contains(fmt::format("{0}: {0}", name)));
    const FakeClient& late = server.watcher(name);
    EXPECT_EQ(late.recording, player.recording);
    EXPECT_FALSE(is_finished(late.view.status.standing));
    server.wait(1);
    server.wait(1);
    EXPECT_TRUE(is_finished(late.view.status.standing));
    EXPECT_THAT(listed_for(guest), Not(testing::Contains(HasSubstr(": " + name))));
  }
}

TEST_F(Privacy, ADelayedGamesNameIsFreeAsSoonAsItEnds) {
  FakeClient& ada = server.player("Ada");
  ask(ada, "usher { wishes { delay_seconds: 30 } }");
  server.wait(31);
  ask(ada, "command { abandon {} }");
  const FakeClient& again = server.player("Ada");
  EXPECT_EQ(again.view.status.standing, Standing::to_move);
  EXPECT_NE(again.recording, ada.recording);
}

TEST_F(Privacy, ADelayedGamesIdleTimeIsThatOfWhatIsShown) {
  FakeClient& ada = server.player("Ada");
  ask(ada, "usher { wishes { delay_seconds: 30 } }");
  const auto idle_seconds = [&] {
    return ask(guest, "list_games {}").game_list().games(0).players(0).idle_seconds();
  };
  server.wait(100);
  act(server, ada, Search{});
  server.wait(20);
  EXPECT_EQ(idle_seconds(), 120U);
  server.wait(10);
  server.wait(5);
  EXPECT_EQ(idle_seconds(), 5U);
}

}  // namespace
}  // namespace warren::service
