// What players are told of finished games through the protocol, and what is kept from them.
#include <gmock/gmock.h>

#include "service/profiles/result_counter.hpp"
#include "service/seats/charter.hpp"
#include "support/server/party_fixture.hpp"
#include "web/routes.hpp"

namespace warren::service {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::Property;

class Profiles : public PartyFixture {
 protected:
  v1::Profile profile(FakeClient& viewer, const std::string& name = "Ada") {
    return ask(viewer, "get_profile { name: '" + name + "' }").profile();
  }
  const v1::ServerMessage& report(FakeClient& viewer, const FakeClient& player) {
    return ask(viewer, "get_report { recording: '" + player.recording + "' }");
  }
  void give_up(FakeClient& player) { ask(player, "command { abandon {} }"); }
  void wish(FakeClient& player, const std::string& wishes) {
    ASSERT_FALSE(ask(player, "usher { wishes { " + wishes + " } }").has_refusal());
  }

  FakeClient& guest = server.connect();
};

TEST_F(Profiles, AGameThatIsPlayedThroughACrashIsReportedAndRemembered) {
  server.logs.emplace();
  server.crash();
  FakeClient& first = server.player("Ada", "w", "1");
  play_until(server, first, [&] { return first.view.character.talents.size() == 2; });
  const int kills_told =
      static_cast<int>(std::ranges::count_if(first.heard, [](const auto& message) {
        return message.DebugString().find("You kill ") != std::string::npos;
      }));
  server.crash();
  FakeClient& ada = server.player("Ada");
  give_up(ada);

  const v1::Report told = report(ada, ada).report();
  EXPECT_EQ(told.game().cause(), "Gave up");
  EXPECT_EQ(told.unranked(), "A game with a chosen seed is not ranked.");
  for (const std::string key : {"first_blood", "quick_study"})
    EXPECT_THAT(told.achievements(), Contains(Property(&v1::Achievement::key, key)));
  EXPECT_THAT(server.logs->at(store::GameLog::xlogfile),
              ElementsAre(HasSubstr("\tevent=\tteam=\tbot=0\tachieveX=first_blood,")));

  const v1::Profile page = profile(server.connect(), "ADA");
  EXPECT_EQ(page.name(), "Ada");
  EXPECT_THAT(page.builds().at(0).talents(), ElementsAre(ada.view.character.talents.at(0).name,
                                                         ada.view.character.talents.at(1).name));
  int kills = 0;
  for (const v1::Profile::Monster& monster : page.monsters()) kills += monster.kills();
  EXPECT_GT(kills_told, 5);
  EXPECT_GE(kills, kills_told);
}

TEST_F(Profiles, AnAchievementIsReportedOnlyTheFirstTimeAndAKillerIsRemembered) {
  const auto die = [&](const std::string& world) -> FakeClient& {
    FakeClient& ada = server.player("Ada", world, "");
    while (ada.view.status.standing != Standing::dead) act(server, ada, Wait{});
    return ada;
  };
  const auto has_died = Contains(Property(&v1::Achievement::key, "rite_of_passage"));
  FakeClient& first = die("one");
  EXPECT_THAT(report(first, first).report().achievements(), has_died);
  EXPECT_EQ(report(first, first).report().ranks(0).text(), "1st of 1");
  const v1::Profile page = profile(first, "");
  const auto killer = std::ranges::find(page.monsters(), 1, &v1::Profile::Monster::deaths);
  ASSERT_NE(killer, page.monsters().end()) << first.view.ending.cause;
  EXPECT_THAT(first.view.ending.cause, testing::EndsWith(killer->name()));

  FakeClient& second = die("two");
  EXPECT_THAT(report(second, second).report().achievements(), Not(has_died));
}

TEST_F(Profiles, ADelayedGameChangesNothingForOthersUntilItsTime) {
  FakeClient& bo = server.player("Bo", "other", "");
  give_up(bo);
  FakeClient& ada = server.player("Ada", "w", "");
  wish(ada, "delay_seconds: 30");
  const std::string before = profile(guest).DebugString();
  give_up(ada);

  EXPECT_EQ(profile(guest).DebugString(), before);
  EXPECT_EQ(report(guest, ada).refusal().text(), "No game with that id has ended here.");
  EXPECT_EQ(report(bo, bo).report().ranks(0).text(), "1st of 1");
  EXPECT_THAT(report(ada, ada).report().ranks(0).text(), testing::EndsWith(" of 2"));
  EXPECT_THAT(report(ada, ada).report().bests(), Not(IsEmpty()));
  EXPECT_EQ(profile(ada).game_count(), 1);

  server.wait(30);
  FakeClient& later = server.connect();
  EXPECT_EQ(profile(later).game_count(), 1);
  EXPECT_EQ(report(later, bo).report().ranks(0).text(), "1st of 2");
  EXPECT_EQ(profile(server.signed_in("Ada")).game_count(), 1);
}

TEST_F(Profiles, CompanionsAndMonstersAreShownToOthersOnlyWhileAnybodyMayWatchTheGame) {
  FakeClient& bo = play("Bo", "world: 'den' kind: PRIVATE companions: 'healer'");
  FakeClient& ada = play("Ada", invited_by(bo));
  give_up(ada);
  const auto companions = ElementsAre(Property(&v1::Profile::Companion::name, "Ash(bot)"),
                                      Property(&v1::Profile::Companion::name, "Bo"));
  const auto expect_private = [&] {
    const v1::Profile seen = profile(guest);
    EXPECT_EQ(seen.game_count(), 1);
    EXPECT_EQ(seen.games(0).recording(), "");
    EXPECT_THAT(seen.companions(), IsEmpty());
    EXPECT_THAT(seen.monsters(), IsEmpty());
    EXPECT_EQ(report(guest, ada).refusal().text(), "That game is private.");
    EXPECT_THAT(profile(ada).companions(), companions);
  };
  expect_private();

  wish(ada, "visibility: ANYBODY");
  wish(bo, "visibility: ANYBODY");
  EXPECT_THAT(profile(guest).companions(), companions);
  EXPECT_THAT(profile(guest).monsters(), Not(IsEmpty()));
  EXPECT_EQ(report(guest, ada).report().next_role(), "") << "the offer is for the player";
  wish(bo, "visibility: PARTY");
  expect_private();

  server.admin_request("delete_account: 'Bo'");
  EXPECT_EQ(profile(ada).companions_size(), 1);
}

TEST_F(Profiles, ACompanionIsRememberedThroughARenamingAndTheLossOfTheirSeat) {
  server.settings.daily_accounts_per_address = 100;
  server.player("Ada");
  give_up(server.player("Bo"));
  server.admin_request("rename { name: 'Bo' new_name: 'Beau' }");
  for (std::size_t visitor = 0; visitor < max_seats; ++visitor)
    give_up(server.player(fmt::format("Visitor{}", visitor)));
  server.crash();
  FakeClient& ada = server.player("Ada");
  give_up(ada);
  EXPECT_THAT(profile(ada).companions(), Contains(Property(&v1::Profile::Companion::name, "Beau")));
}

TEST_F(Profiles, TheMonstersOfTodaysDungeonAreHiddenUntilMidnight) {
  FakeClient& ada = play("Ada", "kind: DAILY");
  give_up(ada);
  EXPECT_THAT(profile(ada).monsters(), Not(IsEmpty()));
  EXPECT_THAT(profile(guest).monsters(), IsEmpty());
  EXPECT_EQ(profile(guest).bests(0).game().recording(), "");
  EXPECT_THAT(report(guest, ada).refusal().text(), HasSubstr("hidden until midnight"));
  EXPECT_EQ(report(ada, ada).report().ranks(0).title(), "The dungeon of 2030-01-01");

  server.runtime.pass_time(std::chrono::hours(24));
  server.settle();
  EXPECT_THAT(profile(server.connect()).monsters(), Not(IsEmpty()));
}

TEST_F(Profiles, TheyAreShownOnAFullDiskAndNothingIsCountedTwiceAfterALostReply) {
  FakeClient& ada = server.player("Ada", "w", "");
  give_up(ada);
  server.store.is_full = true;
  EXPECT_EQ(profile(guest).game_count(), 1);
  server.store.is_full = false;

  guest.say("get_profile { name: 'Ada' }");
  server.run_without_storing();
  server.store.acknowledge_one();
  server.store.acknowledge_one(FakeStore::Failure::fails_afterwards);
  server.settle();
  EXPECT_EQ(guest.last().profile().game_count(), 1);
  EXPECT_EQ(profile(guest).game_count(), 1);
}

TEST_F(Profiles, GamesAreCountedInTheBackgroundWithNobodyAsking) {
  give_up(server.player("Ada", "w", ""));
  const ResultCounter counter(server.lobby().context());
  server.settle();
  EXPECT_EQ(server.store.database.query_number("SELECT games FROM careers"), 1);
}

TEST_F(Profiles, ABadRequestIsToldWhatIsWrong) {
  server.signed_in("Ada");
  const auto refusal = [&](const std::string& request) {
    return ask(guest, request).refusal().text();
  };
  EXPECT_EQ(refusal("get_profile { name: 'Bo' }"), "Nobody here is called Bo.");
  EXPECT_THAT(refusal("get_profile { name: '<b>' }"), HasSubstr("No player has that name."));
  EXPECT_THAT(refusal("get_profile {}"), HasSubstr("Sign in first"));
  EXPECT_THAT(refusal("get_profile { name: 'Ada' older: 'x' }"), HasSubstr("`older`"));
  EXPECT_THAT(refusal("get_report {}"), HasSubstr("No game with that id"));
  EXPECT_GE(profile(guest).achievements_size(), 40);
}

TEST(ResultRoutes, APathNamesItsPlayerOrEventAndItsPage) {
  const auto request_for = [](std::string_view target) {
    const web::WebRoute route = web::match_route(target);
    const auto* request = std::get_if<v1::ClientMessage>(&route);
    return request == nullptr ? v1::ClientMessage() : *request;
  };
  EXPECT_EQ(request_for("/players/Zo%C3%AB.json").get_profile().name(), "Zoë");
  EXPECT_EQ(request_for("/players/%FF%00.json").get_profile().name(), "??");
  EXPECT_EQ(request_for("/players/a.json?x=1&older=12&y").get_profile().older(), "12");
  EXPECT_FALSE(request_for("/players/.json").has_get_profile());
  EXPECT_EQ(request_for("/events.json?older=5%2Fcup").list_events().older(), "5/cup");
  EXPECT_EQ(request_for("/events/cup.json").get_event().key(), "cup");
  EXPECT_TRUE(request_for("/scores/solo/short.json?bots").list_scores().bots());
  EXPECT_FALSE(request_for("/scores/solo.json").list_scores().bots());
}

}  // namespace
}  // namespace warren::service
