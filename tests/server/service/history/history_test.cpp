// Summaries, the xlogfile and the livelog.
#include <sstream>

#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "core/files.hpp"
#include "store/log_files.hpp"
#include "support/game/scene.hpp"
#include "support/server/test_games.hpp"
#include "support/temp_home.hpp"

namespace warren::service {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Pair;
using testing::SizeIs;
using Fields = std::vector<std::pair<std::string, std::string>>;

Fields fields_of(const std::string& line) {
  Fields fields;
  std::istringstream stream(line);
  for (std::string field; std::getline(stream, field, '\t');)
    fields.emplace_back(field.substr(0, field.find('=')), field.substr(field.find('=') + 1));
  return fields;
}

std::string keys_of(const std::string& line) {
  std::string keys;
  for (const auto& [key, value] : fields_of(line)) keys += key + ' ';
  return keys;
}

// The server's clock starts a second into the year 2030.
class History : public testing::Test {
 protected:
  History() {
    server.stop();
    server.logs.emplace();
    server.start();
  }

  std::vector<std::string>& lines(store::GameLog log) { return (*server.logs)[log]; }

  // Returns Ada, who stands on the Amulet and the way out, beside the Amulet's guardian.
  FakeClient& ada_at_the_end() {
    game::Scene scene("#Aa#",
                      fmt::format("hero.A = {{ hp = 5000, under = '<', floor = ['{}'] }}\n"
                                  "monster.a = {{ species = 'wizard_of_yendor', hp = 1, asleep = "
                                  "true, armour_class = 40 }}",
                                  server.content().relic->key));
    serve_world(server, scene.world());
    return server.player("A");
  }

  TestServer server;
};

TEST_F(History, ADeathIsOneLineOfTheXlogfileAndASummary) {
  FakeClient& ada = server.player("Zoë", "w", "");
  server.wait(5);
  act(server, ada, Pray{});
  server.wait(3'600);
  while (!is_finished(ada.view.status.standing)) act(server, ada, Wait{});

  ASSERT_THAT(lines(store::GameLog::xlogfile), SizeIs(1));
  const std::string& line = lines(store::GameLog::xlogfile)[0];
  EXPECT_THAT(keys_of(line),
              testing::StartsWith("version points deathdnum deathlev maxlvl hp maxhp deaths "
                                  "deathdate birthdate uid role race gender "
                                  "align name death conduct turns achieve realtime starttime "
                                  "endtime gender0 align0 flags party "));
  const Fields expected{{"points", std::to_string(ada.view.ending.score)},
                        {"deaths", "1"},
                        {"deathdate", "20300101"},
                        {"role", "Fig"},
                        {"race", "Hum"},
                        {"align", "Law"},
                        {"name", "Zoë"},
                        {"death", "k" + ada.view.ending.cause.substr(1)},
                        {"conduct", "0x77"},
                        {"turns", std::to_string(ada.view.status.turn)},
                        {"achieve", "0x0"},
                        {"realtime", "65"},
                        {"starttime", "1893456001"},
                        {"endtime", "1893459606"},
                        {"flags", "0x0"},
                        {"party", "1"},
                        {"recording", ada.recording}};
  EXPECT_THAT(fields_of(line), IsSupersetOf(expected));

  const v1::Summary summary =
      ask(server, ada, "get_summary { recording: '" + ada.recording + "' }").summary();
  EXPECT_THAT(fmt::format("{}", fmt::join(summary.lines(), "\n")),
              testing::AllOf(
                  testing::StartsWith("Zoë the fighter, in the world w\n" + ada.view.ending.cause),
                  HasSubstr("1  entered the dungeon"), HasSubstr("never eaten"),
                  testing::Not(HasSubstr("never prayed")), HasSubstr("\nPack\n  a - ")));
}

TEST_F(History, AWinIsAscendedAndItsDeedsAreInTheLivelog) {
  FakeClient& ada = ada_at_the_end();
  act(server, ada, Fight{Direction::e});
  act(server, ada, PickUp{});
  act(server, ada, GoUp{});
  ASSERT_EQ(ada.view.status.standing, Standing::won);

  EXPECT_THAT(
      fields_of(lines(store::GameLog::xlogfile).at(0)),
      IsSupersetOf(Fields{
          {"death", "ascended"}, {"deaths", "0"}, {"achieve", "0x120"}, {"conduct", "0x4f"}}));
  EXPECT_THAT(
      keys_of(lines(store::GameLog::livelog).at(0)),
      testing::StartsWith("lltype name role race gender align turns starttime curtime message "));
  Fields told;
  for (const std::string& line : lines(store::GameLog::livelog))
    told.emplace_back(fields_of(line).at(0).second, fields_of(line).at(9).second);
  EXPECT_THAT(told, ElementsAre(Pair("4", "killed the Wizard of Yendor"),
                                Pair("4096", HasSubstr("experience level")),
                                Pair("2", "took the Amulet of Yendor"),
                                Pair("2", "won, with the Amulet of Yendor")));
  EXPECT_EQ(server.store.database.query_number("SELECT won FROM recordings"), 1);
}

TEST_F(History, AHeroWhoDiesInTheMoveThatTakesTheAmuletHasTakenIt) {
  game::Scene scene("#Aa#", fmt::format("hero.A = {{ hp = 100, floor = ['{}'] }}\n"
                                        "monster.a = {{ species = 'troll' }}",
                                        server.content().relic->key));
  game::World world = scene.world();
  world.hero(world.living_heroes().at(0)->id).stats.hp = 1;
  serve_world(server, std::move(world));
  FakeClient& ada = server.player("A");
  ASSERT_EQ(ada.view.status.hp, 1);

  act(server, ada, PickUp{});

  ASSERT_EQ(ada.view.status.standing, Standing::dead);
  EXPECT_THAT(lines(store::GameLog::livelog), testing::Contains(HasSubstr("took the Amulet")));
}

TEST_F(History, AChosenSeedIsExploreModeAndGivingUpIsQuitting) {
  ask(server, server.player("Ada"), "command { abandon {} }");
  EXPECT_THAT(fields_of(lines(store::GameLog::xlogfile).at(0)),
              IsSupersetOf(Fields{{"death", "quit"}, {"flags", "0x2"}}));
}

TEST_F(History, TheXlogfileAndTheSummaryNameTheQuestAndChallenges) {
  FakeClient& ada = server.signed_in("Ada");
  ask(server, ada, "play { kind: SOLO quest: 'short' challenges: ['horde', 'famine'] }");
  ask(server, ada, "command { abandon {} }");
  EXPECT_THAT(fields_of(lines(store::GameLog::xlogfile).at(0)),
              IsSupersetOf(Fields{{"quest", "short"}, {"challenges", "famine,horde"}}));

  const v1::Summary summary =
      ask(server, ada, "get_summary { recording: '" + ada.recording + "' }").summary();
  EXPECT_THAT(fmt::format("{}", fmt::join(summary.lines(), " ")),
              testing::AllOf(HasSubstr("Quest: " + server.content().quests.at("short").name),
                             HasSubstr(server.content().challenges.at("horde").name)));
}

TEST_F(History, TheLivelogWaitsForADelayAndOmitsAPrivateGame) {
  FakeClient& ada = ada_at_the_end();
  ask(server, ada, "usher { wishes { delay_seconds: 20 } }");
  act(server, ada, PickUp{});
  server.wait(19);
  EXPECT_THAT(lines(store::GameLog::livelog), IsEmpty());
  server.wait(1);
  EXPECT_THAT(lines(store::GameLog::livelog), SizeIs(1));

  ask(server, ada, "usher { wishes { visibility: PARTY } }");
  act(server, ada, GoUp{});
  server.wait(3'600);
  EXPECT_THAT(lines(store::GameLog::livelog), SizeIs(1));
  EXPECT_THAT(lines(store::GameLog::xlogfile), SizeIs(1));
  EXPECT_EQ(server.store.database.query_number("SELECT count(*) FROM chronicle"), 0);
}

TEST_F(History, TheLivelogTellsOfTodaysDungeonAtMidnight) {
  FakeClient& ada = server.signed_in("Ada");
  ask(server, ada, "play { kind: DAILY }");
  server.store.database.execute("INSERT INTO chronicle SELECT 'deed', 1, id, 0, 0 FROM worlds");
  ask(server, ada, "command { abandon {} }");
  server.wait(86'398);
  EXPECT_THAT(lines(store::GameLog::livelog), IsEmpty());
  server.wait(1);
  EXPECT_THAT(lines(store::GameLog::livelog), ElementsAre("deed"));
}

TEST_F(History, AScoreThatOutlastsACrashIsLogged) {
  server.player("Ada").say("command { abandon {} }");
  server.run_without_storing();
  server.crash(1);
  EXPECT_THAT(lines(store::GameLog::xlogfile), IsEmpty());
  server.settle();
  EXPECT_THAT(lines(store::GameLog::xlogfile), SizeIs(1));
}

TEST(LogFiles, TakeEachLineOnceAndMendAHalfLine) {
  const TempHome home;
  const std::filesystem::path folder = home.path() / "logs";
  store::append_to_log(folder, store::GameLog::xlogfile, {"a=1", "a=2"});
  store::append_to_log(folder, store::GameLog::xlogfile, {"a=2", "a=3"});
  EXPECT_EQ(read_file(folder / "xlogfile"), "a=1\na=2\na=3\n");
  EXPECT_NE(std::filesystem::status(folder / "xlogfile").permissions() &
                std::filesystem::perms::others_read,
            std::filesystem::perms::none);

  write_private_file(folder / "livelog", "a=", IfPresent::replace);
  store::append_to_log(folder, store::GameLog::livelog, {"a=4"});
  EXPECT_EQ(read_file(folder / "livelog"), "a=\na=4\n");
  EXPECT_ANY_THROW(store::append_to_log(folder / "livelog", store::GameLog::livelog, {"a=5"}));
}

}  // namespace
}  // namespace warren::service
