// The rules of an event, and the host's commands for events.
#include <gmock/gmock.h>

#include "support/server/party_fixture.hpp"

namespace warren::service {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

constexpr const char* in_cup = "event: 'cup'";

class EventRules : public PartyFixture {
 protected:
  std::string create(const std::string& settings) {
    return server.admin_request("create_event { name: 'Cup' seconds: 3600 " + settings + " }");
  }

  std::string change(const std::string& settings) {
    return server.admin_request("change_event { key: 'cup' " + settings + " }");
  }

  void finish(const std::string& name, const std::string& how = in_cup) {
    ASSERT_EQ(command(play(name, how), "abandon {}"), "DONE");
  }

  v1::EventPage page_for(FakeClient& client, const std::string& key = "cup") {
    return ask(client, "get_event { key: '" + key + "' }").event_page();
  }

  std::vector<std::string> names_on(v1::Board::Entrants entrants, const std::string& key = "cup") {
    const v1::EventPage page = page_for(server.connect(), key);
    std::vector<std::string> names;
    for (const v1::Board& board : page.boards()) {
      if (board.key() != "score" || board.entrants() != entrants) continue;
      for (const v1::Board::Row& row : board.rows()) names.push_back(row.name());
    }
    return names;
  }

  std::vector<std::string> listed_keys() {
    std::vector<std::string> keys;
    for (const v1::Event& event : ask(server.connect(), "list_events {}").event_list().events())
      keys.push_back(event.key());
    return keys;
  }

  FakeClient& program(const std::string& name, const std::string& how) {
    FakeClient& client = server.connect();
    ask(client,
        fmt::format("sign_in {{ name: '{}' key: '{}' is_bot: true }}", name, std::string(32, 'k')));
    ask(client, "play { " + how + " }");
    return client;
  }

  // Returns the text of the refusal, or "" if the viewer may watch Ada.
  std::string denial_to(const std::string& viewer) {
    return ask(server.signed_in(viewer), "watch { player: 'Ada' }").refusal().text();
  }

  std::int64_t now() { return to_unix_seconds(server.runtime.now()); }
};

TEST_F(EventRules, AWorldIsFoundedWithTheEventsRules) {
  create("quest: 'Classic' challenges { names: 'horde' names: 'darkness' } has_shared_seed: true");
  const v1::Charter charter = charter_of(play("Ada", "event: 'Cup'"));
  EXPECT_EQ(charter.event(), "cup");
  EXPECT_EQ(charter.event_name(), "Cup");
  EXPECT_EQ(charter.kind(), v1::Charter::SOLO);
  EXPECT_EQ(charter.quest(), "classic");
  EXPECT_THAT(charter.challenges(), ElementsAre("darkness", "horde"));
  play("Bo", in_cup);
  EXPECT_EQ(server.world("Ada").dungeon_seed, server.world("Bo").dungeon_seed);
  EXPECT_EQ(ask(server.connect(), "list_games {}").game_list().games(0).event(), "cup");

  play("Ada", "event: 'weekly' world: 'one'");
  play("Bo", "event: 'weekly' world: 'other'");
  EXPECT_NE(server.world("one").dungeon_seed, server.world("other").dungeon_seed);
}

TEST_F(EventRules, ARefusalSpendsNoTry) {
  create("tries: 1");
  play("Bo", "world: 'plain'");
  for (const char* choice : {"seed: '1'", "quest: 'classic'", "challenges: 'gentle'",
                             "companions: ''", "kind: DAILY", "role: 'tourist'", "world: 'plain'"})
    EXPECT_NE(refusal_of("Ada", fmt::format("{} {}", in_cup, choice)), "") << choice;
  EXPECT_EQ(refusal_of("Ada", "event: 'cap'"), "There is no event \"cap\".");
  EXPECT_EQ(refusal_of("Ada", in_cup), "");
}

TEST_F(EventRules, AskingAgainGoesOnWithTheLivingHero) {
  create("tries: 2 teams { teams { name: 'Reds' members: 'ada' } }");
  const std::string ticket = play("Ada", in_cup).ticket;
  FakeClient& again = play("Ada", in_cup);
  EXPECT_EQ(again.ticket, ticket);
  const v1::Event on_page = page_for(again).event();
  for (const v1::Event& event : {on_page, ask(again, "list_events {}").event_list().events(0)}) {
    EXPECT_EQ(event.tries_used(), 1);
    EXPECT_EQ(event.own_world(), "Ada");
    EXPECT_EQ(event.own_team(), "Reds");
  }
}

TEST_F(EventRules, JoiningAndPlayingAgainEachUseATry) {
  create("tries: 2 party_size: 2");
  const std::string invite = invited_by(play("Ada", in_cup));
  const v1::Refusal asked = play("Bo", invite).last().refusal();
  EXPECT_EQ(asked.text(),
            "This game is played for Cup. Joining it uses a try. Each player has 2 in all.");
  EXPECT_EQ(asked.remedy(), v1::Refusal::AGREE_TO_TRY);
  EXPECT_THAT(refusal_of("Bo", "world: 'Ada'"), HasSubstr("is private")) << "that comes first";
  finish("Bo", invite + " event: '" + asked.event() + "'");
  server.wait(600);
  finish("Bo", invite);
  server.crash();
  server.wait(600);
  EXPECT_EQ(refusal_of("Bo", invite), "You have had your 2 tries at Cup.");
  EXPECT_EQ(refusal_of("Bo", in_cup), "You have had your 2 tries at Cup.");
  EXPECT_THAT(refusal_of("Cy", invite), HasSubstr("2 players at most"))
      << "nobody takes Bo's place";
  server.admin_request("delete_account: 'Bo'");
  EXPECT_THAT(refusal_of("Bo", in_cup), HasSubstr("had your 2 tries"));
}

TEST_F(EventRules, ACrashAtAnyMomentNeitherCostsATryNorGivesOne) {
  create("tries: 1");
  for (int steps = 0; steps < 7; ++steps) {
    const std::string name = fmt::format("P{}", steps);
    server.signed_in(name).say("play { event: 'cup' }");
    server.run_without_storing();
    for (int step = 0; step < steps && server.store.acknowledge_one(); ++step)
      server.run_without_storing();
    server.crash(1);
    server.wait(20);
    finish(name);
    EXPECT_EQ(refusal_of(name, in_cup), "You have had your try at Cup.") << steps;
  }
}

TEST_F(EventRules, AHeroStartsAndCountsOnlyBetweenTheDates) {
  create(fmt::format("starts: {} party_size: 3", now() + 600));
  EXPECT_EQ(refusal_of("Ada", in_cup), "Cup starts in 10 minutes, at 2030-01-01 00:10 UTC.");
  server.wait(600);
  const std::string invite = invited_by(play("Ada", in_cup));
  finish("Bo");
  server.wait(3'600);
  EXPECT_THAT(refusal_of("Cy", in_cup), StartsWith("Cup ended at 2030-01-01 01:10 UTC"));
  EXPECT_THAT(refusal_of("Cy", invite), StartsWith("Cup ended"));
  finish("Ada", invite);
  EXPECT_THAT(names_on(v1::Board::PLAYERS), ElementsAre("Bo"));
}

TEST_F(EventRules, BotsPlayApartFromPeople) {
  create("party_size: 3");
  FakeClient& ada = play("Ada", in_cup);
  EXPECT_THAT(govern(ada, "add_companion: ''"), HasSubstr("without the server's bots"));
  EXPECT_THAT(program("Robot", invited_by(ada)).last().refusal().text(),
              HasSubstr("one of people"));
  play("Bo", invited_by(ada));
  EXPECT_THAT(program("Bo", invited_by(ada)).last().refusal().text(), HasSubstr("one of people"));

  FakeClient& robot = program("Robot", in_cup);
  EXPECT_THAT(refusal_of("Cy", invited_by(robot)), HasSubstr("one of bots"));
  command(robot, "abandon {}");
  EXPECT_THAT(names_on(v1::Board::BOTS), ElementsAre("Robot"));
  EXPECT_THAT(names_on(v1::Board::PLAYERS), IsEmpty());

  play("Di", in_cup);
  change("allows_bots: false");
  EXPECT_THAT(program("Di", in_cup).last().refusal().text(), HasSubstr("takes no bots"));
  EXPECT_EQ(refusal_of("Di", in_cup), "");
  EXPECT_THAT(refusal_of("Robot", in_cup), HasSubstr("takes no bots")) << "its name stays marked";
}

TEST_F(EventRules, ASharedSeedIsHiddenUntilTheEndThatTheEventNowHas) {
  create("has_shared_seed: true tries: 1");
  const std::string recording = play("Ada", in_cup).recording;
  finish("Bo");
  EXPECT_THAT(denial_to("Bo"), HasSubstr("same dungeon")) << "giving up at once earns nothing";
  EXPECT_TRUE(ask(server.connect(), "get_index { recording: '" + recording + "' }").has_refusal());
  const v1::EventPage page = page_for(server.connect());
  ASSERT_EQ(page.playing_size(), 1);
  EXPECT_EQ(page.playing(0).name(), "Ada");
  EXPECT_EQ(page.playing(0).recording() + page.latest(0).recording(), "");
  EXPECT_THAT(names_in("table: SOLO quest: 'short'"), IsEmpty());

  change("seconds: 7200");
  server.wait(3'601);
  EXPECT_THAT(denial_to("Cy"), HasSubstr("hidden until 2030-01-01 02:00 UTC"));
  server.admin_request("cancel_event: 'cup'");
  server.wait(1);
  EXPECT_EQ(denial_to("Cy"), "");
  EXPECT_THAT(change("seconds: 9000"), HasSubstr("cannot be reopened"));
}

TEST_F(EventRules, WhoeverGivesUpInAPartyIsMarkedAndLeftOutOfTheLatestGames) {
  create("party_size: 2");
  play("Ada", std::string(in_cup) + " world: 'den' kind: OPEN");
  finish("Bo", "world: 'den'");
  EXPECT_THAT(server.admin_request("list_games: 'bo'"), HasSubstr("Gave up (not ranked)"));
  EXPECT_THAT(page_for(server.connect()).latest(), IsEmpty());
}

TEST_F(EventRules, APrivateGameWithASharedSeedGivesBothReasonsForBeingHidden) {
  create("has_shared_seed: true party_size: 2");
  const std::string recording = play("Ada", std::string(in_cup) + " kind: PRIVATE").recording;
  const auto denial = [&] {
    return ask(server.connect(), "get_index { recording: '" + recording + "' }").refusal().text();
  };
  EXPECT_THAT(denial(), HasSubstr("hidden until its event ends. It is also private"));
  server.wait(3'601);
  EXPECT_EQ(denial(), "That game is private.");
}

TEST_F(EventRules, ASharedSeedStaysHiddenIfTheStoreCannotSayWhenItsEventEnds) {
  create("has_shared_seed: true");
  play("Ada", in_cup);
  change("seconds: 7200");
  server.wait(3'601);
  FakeClient& cy = server.signed_in("Cy");
  cy.say("watch { player: 'Ada' }");
  server.run_without_storing();
  ASSERT_TRUE(server.store.acknowledge_one(FakeStore::Failure::fails));
  server.settle();
  EXPECT_THAT(cy.last().refusal().text(), HasSubstr("cannot tell just now"));
}

TEST_F(EventRules, AFullPageOfHeroesHasThoseInPlay) {
  create("");
  server.settings.daily_accounts_per_address = 200;
  for (int number = 0; number < 101; ++number) play(fmt::format("A{}", number), in_cup).hang_up();
  play("Zed", in_cup);
  const v1::EventPage page = page_for(server.connect());
  ASSERT_EQ(page.playing_size(), 100);
  EXPECT_EQ(page.playing(0).name(), "Zed");
}

TEST_F(EventRules, TheLivelogKeepsASharedSeedUntilAnExtendedEventEnds) {
  server.logs.emplace();
  server.crash();
  create("has_shared_seed: true");
  FakeClient& ada = play("Ada", in_cup);
  server.store.database.execute("INSERT INTO chronicle SELECT 'deed', 1, id, 0, 0 FROM worlds");
  command(ada, "abandon {}");
  change("seconds: 7200");
  server.wait(3'601);
  EXPECT_THAT((*server.logs)[store::GameLog::livelog], IsEmpty());
  server.wait(3'600);
  EXPECT_THAT((*server.logs)[store::GameLog::livelog], ElementsAre("deed"));
}

TEST_F(EventRules, WhoeverHasGoneFarAndHasNoHeroOrTryLeftMayWatch) {
  create("has_shared_seed: true tries: 2");
  play("Ada", in_cup);
  finish("Bo");
  server.store.database.execute("UPDATE contest_tries SET gone_far = 1 WHERE name = 'bo'");
  EXPECT_NE(denial_to("Bo"), "") << "a try is left";
  FakeClient& bo = play("Bo", in_cup);
  EXPECT_NE(denial_to("Bo"), "") << "a hero is alive";
  command(bo, "abandon {}");
  EXPECT_EQ(denial_to("Bo"), "");
}

TEST_F(EventRules, TheWeeklyEventFollowsTheClockAndItsResultsLast) {
  EXPECT_THAT(listed_keys(), ElementsAre("weekly-2029-12-31"));
  finish("Ada", "event: 'weekly'");
  EXPECT_THAT(listed_keys(), ElementsAre("weekly-2029-12-31"));
  server.stop();
  server.runtime.pass_time(std::chrono::days(13));
  server.start();
  EXPECT_THAT(listed_keys(), ElementsAre("weekly-2030-01-14", "weekly-2029-12-31"));
  EXPECT_THAT(names_on(v1::Board::PLAYERS, "weekly-2029-12-31"), ElementsAre("Ada"));
  EXPECT_THAT(names_on(v1::Board::PLAYERS, "weekly"), IsEmpty());

  server.settings.weekly_event = false;
  EXPECT_THAT(listed_keys(), ElementsAre("weekly-2029-12-31"));
  EXPECT_THAT(refusal_of("Ada", "event: 'weekly'"), StartsWith("There is no event"));
}

TEST_F(EventRules, ACancelledWeeklyEventStaysCancelled) {
  server.admin_request("cancel_event: 'weekly'");
  server.wait(60);
  EXPECT_THAT(refusal_of("Ada", "event: 'weekly'"), HasSubstr("ended at"));
  EXPECT_THAT(listed_keys(), ElementsAre("weekly-2029-12-31"));
}

TEST_F(EventRules, TheListHasTheRunningThenThoseToComeThenThePastInPages) {
  server.settings.weekly_event = false;
  for (int number = 1; number <= 23; ++number) {
    server.admin_request(fmt::format("create_event {{ name: 'E{}' starts: {} seconds: 10 }}",
                                     number, now() + std::int64_t{10} * number));
  }
  server.wait(225);
  const v1::EventList first = ask(server.connect(), "list_events {}").event_list();
  ASSERT_EQ(first.events_size(), 22);
  EXPECT_EQ(first.events(0).key() + first.events(1).key() + first.events(2).key(), "e22e23e21");
  const v1::EventList rest =
      ask(server.connect(), "list_events { older: '" + first.older() + "' }").event_list();
  ASSERT_EQ(rest.events_size(), 1);
  EXPECT_EQ(rest.events(0).key(), "e1");
  EXPECT_EQ(rest.older(), "");
}

TEST_F(EventRules, AChangeOrACancellationKeepsTheResults) {
  create("tries: 1");
  EXPECT_THAT(change("quest: 'classic'"), HasSubstr("is changed"));
  finish("Ada");
  for (const std::string& wrong : std::vector<std::string>{
           "quest: 'short'", "has_shared_seed: true", "challenges { names: 'horde' }",
           fmt::format("starts: {}", now() + 60)})
    EXPECT_THAT(change(wrong), StartsWith("refused: Heroes have started")) << wrong;
  change("tries: 2 changed_teams { name: 'Reds' members: 'Ada' }");
  EXPECT_THAT(names_on(v1::Board::TEAMS), ElementsAre("Reds"));
  EXPECT_EQ(refusal_of("Ada", in_cup), "");

  EXPECT_THAT(server.admin_request("cancel_event: 'Cup'"), HasSubstr("Its results stay"));
  EXPECT_THAT(refusal_of("Bo", in_cup), StartsWith("Cup ended"));
  EXPECT_THAT(server.admin_request("show_event: 'cup'"),
              AllOf(HasSubstr("is over"), testing::ContainsRegex("1  Ada .* Reds")));
}

TEST_F(EventRules, AnEventThatNobodyPlayedIsDeleted) {
  create("");
  EXPECT_THAT(create(""), HasSubstr("There is an event cup already"));
  EXPECT_THAT(server.admin_request("cancel_event: 'cup'"), HasSubstr("deleted"));
  EXPECT_THAT(server.admin_request("list_events {}"), Not(HasSubstr("Cup")));
}

TEST_F(EventRules, NamesInAnyScriptTellEventsApart) {
  for (const std::string name : {"Кубок 2030", "Турнир 2030", "杯"})
    EXPECT_THAT(server.admin_request("create_event { seconds: 9 name: '" + name + "' }"),
                HasSubstr("is made"));
  EXPECT_THAT(server.admin_request("cancel_event: 'кубок 2030'"), HasSubstr("in Кубок 2030"));
}

TEST_F(EventRules, WrongSettingsAreRefusedWithTheirCause) {
  for (const auto& [settings, cause] : std::vector<std::pair<std::string, std::string>>{
           {"quest: 'long'", "Choose from: short, classic"},
           {"challenges { names: 'dark' }", "There is no challenge"},
           {"tries: -1", "The tries are"},
           {"party_size: 9", "from 1 to 8"},
           {"starts: 1000", "and it is now 2030"},
           {"key: 'weekly'", "kept for the weekly"},
           {"key: '2030-01-01'", "not just a date"},
           {"key: 'a/b'", "needs a key"},
           {"changed_teams { name: 'A' members: 'Ada Lovelace' }", "only letters"},
           {"changed_teams { name: 'A' members: 'Ada' } changed_teams { name: 'B' members: 'ADA' }",
            "has one team"}})
    EXPECT_THAT(create(settings), AllOf(StartsWith("refused"), HasSubstr(cause))) << settings;
  EXPECT_THAT(listed_keys(), ElementsAre("weekly-2029-12-31"));

  server.signed_in("Ada");
  EXPECT_THAT(create("changed_teams { name: 'A' members: 'Ada' members: 'Adda' }"),
              HasSubstr("spelling: Adda."));
}

}  // namespace
}  // namespace warren::service
