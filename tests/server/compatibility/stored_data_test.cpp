// A backup from each release must restore, and its names, scores, worlds and recordings must open
// whole. A recording file from each release must open whole too.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "game/view/view_builder.hpp"
#include "maintenance/backup.hpp"
#include "maintenance/folding.hpp"
#include "recording/recording_file.hpp"
#include "recording/segments.hpp"
#include "save/snapshot.hpp"
#include "service/persistence/recovery.hpp"
#include "store/data_folder.hpp"
#include "store/sqlite/sqlite_database.hpp"
#include "store/tables.hpp"
#include "support/fixtures.hpp"
#include "support/server/test_games.hpp"
#include "support/temp_home.hpp"
#include "wire/diff.hpp"

namespace warren::service {
namespace {

namespace fs = std::filesystem;

// Makes a backup that holds a party deep down in a closed world, a hero who has died, and a hero
// caught by a crash.
void make_backup(const fs::path& file) {
  TestServer server;
  FakeClient& ada = server.player("Ada", "Caves", "1");
  ada.say("set_password { password: 'open sesame' }");
  play_until(server, ada, [&] { return ada.view.status.depth == 8; });
  server.player("Zoë", "Caves").hang_up();
  FakeClient& bo = server.player("Bo", "doomed", "");
  while (bo.view.status.standing != Standing::dead) {
    bo.act("wait {}");
    server.settle();
  }
  server.stop();
  server.start();
  write_private_file(file.parent_path() / "recording.warren",
                     download(server, server.connect(), ada.recording), IfPresent::replace);
  FakeClient& cy = server.player("Cy", "crashed", "2");
  play_until(server, cy, [&] { return cy.view.status.turn > 300; });

  const TempHome home;
  server.store.database.query("VACUUM INTO ?", {store::database_in(home.path()).string()});
  fs::remove(file);
  static_cast<void>(maintenance::back_up({.data = home.path()}, file, IfPresent::replace));
}

std::string summary_of(const game::Creature& creature) {
  std::string text = fmt::format("    at {},{} hp {}/{} xp {} gold {}", creature.position.x,
                                 creature.position.y, creature.stats.hp, creature.stats.max_hp,
                                 creature.stats.experience, creature.gold);
  for (const game::Item& item : creature.pack)
    text += fmt::format(", {} {} {:+}", item.count, item.kind->key, item.enchantment);
  return text + '\n';
}

// Summarises a stored world, leaving out anything that a later release may word differently.
std::string summary_of(TestServer& server, const std::string& name) {
  CommitBuffer output;
  const Recovered recovered = recover(*server.rulesets, server.store.stored(name), output);
  if (recovered.damage) return *recovered.damage;
  const game::World& world = recovered.state->world();
  std::string text = fmt::format("{}, after {} draws\n", world.name, world.rng.draws());
  for (auto& [account, seat] : recovered.state->seats()) {
    // Journeys and wary commands read this view, so it must have gained any newer fields.
    View current = game::view_of(world, seat.hero());
    current.log = seat.view().log;
    EXPECT_TRUE(seat.view() == current) << account;
    text += fmt::format("  {} {}, turn {}, next command {}\n{}", store::folded_name_in(account),
                        seat.ticket(), seat.status().turn, seat.commands().next_number(),
                        summary_of(world.hero(seat.hero())));
  }
  for (const auto& [id, level] : world.levels.unpack_all()) {
    text += fmt::format("  level {}, with {} piles and {} traps\n", id.depth, level.piles.size(),
                        level.traps.size());
    for (const game::CreatureId who : level.chain) text += summary_of(level.creature(who));
  }
  return text;
}

std::string summary_of_recording(const std::string& bytes) {
  const recording::RecordingFile file = recording::read_recording(bytes);
  std::string text =
      fmt::format("{} the {}{}\n", file.index.player(), file.index.role(), file.warning);
  for (const v1::Milestone& milestone : file.index.milestones())
    text += fmt::format("turn {}: {}\n", milestone.turn(), milestone.text());
  for (const v1::Segment& segment : file.segments) {
    View view;
    for (const recording::TimedUpdate& take : recording::decode_segment(segment))
      view = wire::patch(std::move(view), take.update.diff());
    text += fmt::format("to update {}: turn {}, {} HP, {} things, {} items, \"{}\"\n",
                        segment.last(), view.status.turn, view.status.hp, view.things.size(),
                        view.pack.size(), view.log.back().text);
  }
  return text;
}

void expect_as_kept(const fs::path& file, const std::string& summary) {
  if (is_remaking_fixtures() && file.parent_path() == unreleased_fixtures())
    write_private_file(file, summary, IfPresent::replace);
  EXPECT_EQ(summary, read_file(file)) << file;
}

void restore_into(TestServer& server, const fs::path& folder, const TempHome& home) {
  EXPECT_THAT(maintenance::restore(folder / "backup.db", {.data = home.path()}),
              testing::HasSubstr("4 accounts, 2 worlds and 1 score"));
  server.stop();
  server.store.use_file(store::database_in(home.path()));
}

// A backup from Warren 0.1.0 has a journal, which only that release can fold into a snapshot.
// `folded.db` is what that release made of the export, so that the test does not need the old
// program.
void fold_as_the_first_release_did(TestServer& server) {
  const TempHome folder;
  ASSERT_EQ(maintenance::export_journals(server.store.database, "0.1.0", folder.path()), 1);
  {
    store::SqliteDatabase exported(store::database_in(folder.path()));
    EXPECT_EQ(exported.query_number("PRAGMA user_version"), 4);
    EXPECT_EQ(exported.query_number("SELECT rules_version FROM server"), 2);
    EXPECT_EQ(exported.query_number("SELECT count(*) FROM leftovers"),
              std::ssize(server.store.stored("crashed").journal));
  }
  write_private_file(store::database_in(folder.path()),
                     read_file(first_fixtures() / "folded.db").value(), IfPresent::replace);
  EXPECT_EQ(maintenance::import_folded(folder.path(), server.store.database, {}).count, 1);
}

void expect_it_to_open_whole(const fs::path& folder) {
  const TempHome home;
  TestServer server;
  restore_into(server, folder, home);
  if (folder == first_fixtures()) fold_as_the_first_release_did(server);

  const store::Score score =
      store::tables::find_score(
          server.store.database,
          server.store.database.query("SELECT ticket FROM scores").at(0).at(0).bytes)
          .value();
  expect_as_kept(folder / "closed.txt",
                 fmt::format("{}: {}, {} points\n{}", score.name, score.cause, score.points,
                             summary_of(server, "caves")));
  expect_as_kept(folder / "crashed.txt", summary_of(server, "crashed"));

  server.start();
  FakeClient& laptop = server.connect();
  const std::string kept = read_file(folder / "recording.warren").value();
  expect_as_kept(folder / "recording.txt", summary_of_recording(kept));
  EXPECT_EQ(summary_of_recording(
                download(server, laptop, recording::read_recording(kept).index.recording())),
            summary_of_recording(kept));
  EXPECT_EQ(ask(server, laptop, "get_summary { recording: '" + score.recording + "' }")
                .summary()
                .lines(0),
            "Bo the fighter, in the world doomed");
  laptop.say(fmt::format("sign_in {{ name: 'ADA' key: '{}' password: 'open sesame' }}",
                         std::string(32, 'x')));
  server.settle();
  EXPECT_EQ(laptop.last().signed_in().name(), "Ada");
  for (const auto& [name, world] : {std::pair{"Ada", "caves"}, {"Cy", "crashed"}}) {
    FakeClient& player = server.player(name, world);
    player.act("call { letter: 'a' text: 'old' }");
    server.settle();
    EXPECT_GT(player.view.status.turn, 300);
    EXPECT_THAT(player.answers(), testing::ElementsAre(testing::EndsWith("DONE")));
    EXPECT_EQ(
        recording::read_recording(download(server, laptop, player.recording)).index.last_turn(),
        player.view.status.turn);
  }
  server.admin_request("delete_account: 'Bo'");
  EXPECT_EQ(server.store.database.query_number("SELECT count(*) FROM recordings WHERE id = ?",
                                               {score.recording}),
            0);
}

TEST(Compatibility, StoredDataOpensWhole) {
  if (is_remaking_fixtures()) make_backup(unreleased_fixtures() / "backup.db");
  ASSERT_FALSE(fixture_folders().empty());
  for (const fs::path& folder : fixture_folders()) {
    SCOPED_TRACE(folder);
    expect_it_to_open_whole(folder);
  }
}

TEST(Compatibility, AHeroFromTheFirstReleaseHasTheirAbilitiesAndIsOwedTheirTalents) {
  const TempHome home;
  TestServer server;
  restore_into(server, first_fixtures(), home);
  server.start();
  FakeClient& ada = server.player("Ada", "Caves");
  ASSERT_EQ(ada.view.status.level, 6);
  EXPECT_NE(ada.view.ability("shield_bash"), nullptr);
  EXPECT_EQ(ada.view.character.choices, 3);
  const auto playing = std::ranges::find_if(ada.heard, &v1::ServerMessage::has_playing);
  EXPECT_EQ(playing->playing().charter().leader(), "Ada");
  EXPECT_FALSE(playing->playing().charter().waits_for_leader());

  ada.act("learn: 'rush'");
  server.settle();
  server.stop();
  server.start();
  const View& resumed = server.player("Ada", "Caves").view;
  EXPECT_NE(resumed.ability("rush"), nullptr);
  EXPECT_EQ(resumed.character.choices, 2);
}

TEST(Compatibility, AGameFromTheFirstReleaseCountsInItsPlayersProfile) {
  const TempHome home;
  TestServer server;
  restore_into(server, first_fixtures(), home);
  server.start();
  const v1::Profile profile = ask(server, server.connect(), "get_profile { name: 'Bo' }").profile();
  EXPECT_EQ(profile.game_count(), 1);
  EXPECT_EQ(profile.turns(), 1'508);
  EXPECT_EQ(profile.bests().at(0).title(), "Best score, Classic quest");
  EXPECT_EQ(profile.bests().at(0).value(), 100);
  EXPECT_EQ(profile.monsters().at(0).name(), "skeleton");
  EXPECT_EQ(profile.monsters().at(0).deaths(), 1);

  const std::string request =
      "get_report { recording: '" + profile.games().at(0).recording() + "' }";
  const v1::Report report = ask(server, server.connect(), request).report();
  EXPECT_EQ(report.ranks().at(0).text(), "1st of 1");
  EXPECT_THAT(report.achievements(),
              testing::ElementsAre(testing::Property(&v1::Achievement::key, "rite_of_passage")));
}

TEST(Compatibility, AJournalFromTheFirstReleaseIsHeldUntilTheHostHasItsWorldRewound) {
  const TempHome home;
  TestServer server;
  restore_into(server, first_fixtures(), home);
  server.start();
  EXPECT_THAT(server.player("Cy", "crashed").last().refusal().text(),
              testing::HasSubstr("Warren 0.1.0"));
  EXPECT_THAT(server.admin_request("rewind: 'crashed'"), testing::HasSubstr("loses 300 turns"));
  EXPECT_EQ(server.player("Cy", "crashed").view.status.turn, 1);
}

// If this test fails, the same commands now make a different world. Raise rules_version, unless it
// has risen since the last release, and remake the fixtures.
TEST(Compatibility, EachJournalOfTheseRulesStillReplays) {
  if (is_remaking_fixtures()) {
    TestServer server;
    FakeClient& ada = server.player("Ada", "crashed");
    play_until(server, ada, [&] { return ada.view.status.turn > 800; });
    fs::remove(unreleased_fixtures() / "journal.db");
    server.store.database.query("VACUUM INTO ?", {(unreleased_fixtures() / "journal.db").string()});
  }
  for (const fs::path& folder : fixture_folders()) {
    if (folder == first_fixtures()) continue;
    TempHome home;
    const fs::path copy = home.file(read_file(folder / "journal.db").value());
    const std::int64_t rules =
        store::SqliteDatabase(copy).query_number("SELECT rules_version FROM server");
    TestServer server;
    server.stop();
    server.store.use_file(copy);
    if (rules == save::rules_version || folder == unreleased_fixtures()) {
      expect_as_kept(folder / "journal.txt", summary_of(server, "crashed"));
    } else {
      EXPECT_THROW(summary_of(server, "crashed"), ForeignJournalError);
    }
  }
}

}  // namespace
}  // namespace warren::service
