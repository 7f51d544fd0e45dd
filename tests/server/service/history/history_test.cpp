// Summaries, the xlogfile and the livelog.
#include <sstream>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/files.hpp"
#include "support/server/test_games.hpp"
#include "support/temp_home.hpp"
#include "store/log_files.hpp"
#include "support/game/scene.hpp"

namespace warren {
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

// Its clock starts a second into the year 2030.
class History : public testing::Test {
 protected:
  History() {
    host.stop();
    host.logs.emplace();
    host.start();
  }

  std::vector<std::string>& lines(Log log) { return (*host.logs)[log]; }

  // She stands on the Amulet and the way out, beside its guardian.
  FakeClient& ada_at_the_end() {
    Scene scene("#Aa#", fmt::format("hero.A = {{ hp = 5000, under = '<', floor = ['{}'] }}\n"
                                    "monster.a = {{ species = 'wizard_of_yendor', hp = 1, asleep = "
                                    "true, armour_class = 40 }}",
                                    host.content().relic->key));
    host_world(host, scene.world());
    return host.player("A");
  }

  FakeHost host;
};

TEST_F(History, ADeathIsOneLineOfTheXlogfileAndASummary) {
  FakeClient& ada = host.player("Zoë", "w", "");
  host.wait(5);
  act(host, ada, Pray{});
  host.wait(3'600);
  while (!is_finished(ada.view.status.standing)) act(host, ada, Wait{});

  ASSERT_THAT(lines(Log::xlogfile), SizeIs(1));
  const std::string& line = lines(Log::xlogfile)[0];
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
      ask(host, ada, "get_summary { recording: '" + ada.recording + "' }").summary();
  EXPECT_THAT(fmt::format("{}", fmt::join(summary.lines(), "\n")),
              testing::AllOf(
                  testing::StartsWith("Zoë the fighter, in the world w\n" + ada.view.ending.cause),
                  HasSubstr("1  entered the dungeon"), HasSubstr("never eaten"),
                  testing::Not(HasSubstr("never prayed")), HasSubstr("\nPack\n  a - ")));
}

TEST_F(History, AWinIsAscendedAndItsDeedsAreInTheLivelog) {
  FakeClient& ada = ada_at_the_end();
  act(host, ada, Fight{Direction::e});
  act(host, ada, PickUp{});
  act(host, ada, GoUp{});
  ASSERT_EQ(ada.view.status.standing, Standing::won);

  EXPECT_THAT(
      fields_of(lines(Log::xlogfile).at(0)),
      IsSupersetOf(Fields{
          {"death", "ascended"}, {"deaths", "0"}, {"achieve", "0x120"}, {"conduct", "0x4f"}}));
  EXPECT_THAT(
      keys_of(lines(Log::livelog).at(0)),
      testing::StartsWith("lltype name role race gender align turns starttime curtime message "));
  Fields told;
  for (const std::string& line : lines(Log::livelog))
    told.emplace_back(fields_of(line).at(0).second, fields_of(line).at(9).second);
  EXPECT_THAT(told, ElementsAre(Pair("4", "killed the Wizard of Yendor"),
                                Pair("4096", HasSubstr("experience level")),
                                Pair("2", "took the Amulet of Yendor"),
                                Pair("2", "won, with the Amulet of Yendor")));
  EXPECT_EQ(host.store.database.number("SELECT won FROM recordings"), 1);
}

TEST_F(History, AChosenSeedIsExploreModeAndGivingUpIsQuitting) {
  ask(host, host.player("Ada"), "command { abandon {} }");
  EXPECT_THAT(fields_of(lines(Log::xlogfile).at(0)),
              IsSupersetOf(Fields{{"death", "quit"}, {"flags", "0x2"}}));
}

TEST_F(History, TheLivelogWaitsForADelayAndOmitsAPrivateGame) {
  FakeClient& ada = ada_at_the_end();
  ask(host, ada, "usher { wishes { delay_seconds: 20 } }");
  act(host, ada, PickUp{});
  host.wait(19);
  EXPECT_THAT(lines(Log::livelog), IsEmpty());
  host.wait(1);
  EXPECT_THAT(lines(Log::livelog), SizeIs(1));

  ask(host, ada, "usher { wishes { visibility: PARTY } }");
  act(host, ada, GoUp{});
  host.wait(3'600);
  EXPECT_THAT(lines(Log::livelog), SizeIs(1));
  EXPECT_THAT(lines(Log::xlogfile), SizeIs(1));
  EXPECT_EQ(host.store.database.number("SELECT count(*) FROM chronicle"), 0);
}

TEST_F(History, TheLivelogTellsOfTodaysDungeonAtMidnight) {
  FakeClient& ada = host.signed_in("Ada");
  ask(host, ada, "play { kind: DAILY }");
  host.store.database.change("INSERT INTO chronicle SELECT 'deed', 1, id, 0, 0 FROM worlds");
  ask(host, ada, "command { abandon {} }");
  host.wait(86'398);
  EXPECT_THAT(lines(Log::livelog), IsEmpty());
  host.wait(1);
  EXPECT_THAT(lines(Log::livelog), ElementsAre("deed"));
}

TEST_F(History, AScoreThatOutlastsACrashIsLogged) {
  host.player("Ada").say("command { abandon {} }");
  host.run_without_storing();
  host.crash(1);
  EXPECT_THAT(lines(Log::xlogfile), IsEmpty());
  host.settle();
  EXPECT_THAT(lines(Log::xlogfile), SizeIs(1));
}

TEST(LogFiles, TakeEachLineOnceAndMendAHalfLine) {
  const Home home;
  const std::filesystem::path folder = home.path() / "logs";
  append_to_log(folder, Log::xlogfile, {"a=1", "a=2"});
  append_to_log(folder, Log::xlogfile, {"a=2", "a=3"});
  EXPECT_EQ(read_file(folder / "xlogfile"), "a=1\na=2\na=3\n");
  EXPECT_NE(std::filesystem::status(folder / "xlogfile").permissions() &
                std::filesystem::perms::others_read,
            std::filesystem::perms::none);

  write_private_file(folder / "livelog", "a=", IfPresent::replace);
  append_to_log(folder, Log::livelog, {"a=4"});
  EXPECT_EQ(read_file(folder / "livelog"), "a=\na=4\n");
  EXPECT_ANY_THROW(append_to_log(folder / "livelog", Log::livelog, {"a=5"}));
}

}  // namespace
}  // namespace warren
