// A backup from each release must restore, and its names, scores, worlds and recordings open
// whole. So must a recording's file.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "compatibility/fixtures.hpp"
#include "fakes/hosted_play.hpp"
#include "host/recovery.hpp"
#include "recording/recording_file.hpp"
#include "recording/segments.hpp"
#include "rig/home.hpp"
#include "save/snapshot.hpp"
#include "store/backup.hpp"
#include "store/data_folder.hpp"
#include "store/sqlite/sqlite_database.hpp"
#include "store/tables.hpp"
#include "wire/diff.hpp"

namespace warren {
namespace {

namespace fs = std::filesystem;

// A party deep down in a world that was closed, a hero who has died, and one caught by a crash.
void make_backup(const fs::path& file) {
  FakeHost host;
  FakeClient& ada = host.player("Ada", "Caves", "1");
  ada.say("set_password { password: 'open sesame' }");
  play_until(host, ada, [&] { return ada.view.status.depth == 8; });
  host.player("Zoë", "Caves").hang_up();
  FakeClient& bo = host.player("Bo", "doomed", "");
  while (bo.view.status.standing != Standing::dead) {
    bo.act("wait {}");
    host.settle();
  }
  host.stop();
  host.start();
  write_private_file(file.parent_path() / "recording.warren",
                     download(host, host.connect(), ada.recording), IfPresent::replace);
  FakeClient& cy = host.player("Cy", "crashed", "2");
  play_until(host, cy, [&] { return cy.view.status.turn > 300; });

  const Home home;
  host.store.database.query("VACUUM INTO ?", {database_in(home.path()).string()});
  static_cast<void>(back_up({home.path()}, file, IfPresent::replace));
}

std::string summary_of(const Creature& creature) {
  std::string text = fmt::format("    at {},{} hp {}/{} xp {} gold {}", creature.position.x,
                                 creature.position.y, creature.stats.hp, creature.stats.max_hp,
                                 creature.stats.experience, creature.gold);
  for (const Item& item : creature.pack)
    text += fmt::format(", {} {} {:+}", item.count, item.kind->key, item.enchantment);
  return text + '\n';
}

// It has nothing that a later release may word differently.
std::string summary_of(FakeHost& host, const std::string& name) {
  Outgoing outgoing;
  const Recovered recovered = recover(*host.content, host.store.stored(name), outgoing);
  if (recovered.damage) return *recovered.damage;
  const World& world = recovered.state->world();
  std::string text = fmt::format("{}, after {} draws\n", world.name, world.rng.draws());
  for (auto& [account, seat] : recovered.state->seats()) {
    text += fmt::format("  {} {}, turn {}, next command {}\n{}", account, seat.ticket(),
                        seat.status().turn, seat.commands().next_number(),
                        summary_of(world.hero(seat.hero())));
  }
  for (const auto& [depth, level] : world.levels) {
    text += fmt::format("  level {}, with {} piles and {} traps\n", depth, level.piles.size(),
                        level.traps.size());
    for (const CreatureId id : level.chain) text += summary_of(level.creature(id));
  }
  return text;
}

std::string summary_of_recording(const std::string& bytes) {
  const RecordingFile file = read_recording(bytes);
  std::string text =
      fmt::format("{} the {}{}\n", file.index.player(), file.index.role(), file.trouble);
  for (const v1::Milestone& milestone : file.index.milestones())
    text += fmt::format("turn {}: {}\n", milestone.turn(), milestone.text());
  for (const v1::Segment& segment : file.segments) {
    View view;
    for (const Take& take : takes_in(segment)) view = patch(std::move(view), take.update.diff());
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

void expect_it_to_open_whole(const fs::path& folder) {
  const Home home;
  EXPECT_THAT(restore(folder / "backup.db", {home.path()}, rules_version),
              testing::HasSubstr("4 accounts, 2 worlds and 1 score"));
  const bool has_the_same_rules =
      SqliteDatabase(database_in(home.path())).number("SELECT rules_version FROM server") ==
      rules_version;
  FakeHost host;
  host.stop();
  host.store.use_file(database_in(home.path()));

  const Score score =
      tables::find_score(host.store.database,
                         host.store.database.query("SELECT ticket FROM scores").at(0).at(0).bytes)
          .value();
  expect_as_kept(folder / "closed.txt",
                 fmt::format("{}: {}, {} points\n{}", score.name, score.cause, score.points,
                             summary_of(host, "caves")));
  // If only this fails, the rules have changed, and rules_version must rise.
  if (has_the_same_rules) expect_as_kept(folder / "crashed.txt", summary_of(host, "crashed"));

  host.start();
  FakeClient& laptop = host.connect();
  const std::string kept = read_file(folder / "recording.warren").value();
  expect_as_kept(folder / "recording.txt", summary_of_recording(kept));
  EXPECT_EQ(summary_of_recording(download(host, laptop, read_recording(kept).index.recording())),
            summary_of_recording(kept));
  EXPECT_EQ(
      ask(host, laptop, "get_summary { recording: '" + score.recording + "' }").summary().lines(0),
      "Bo the fighter, in the world doomed");
  laptop.say(fmt::format("sign_in {{ name: 'ADA' key: '{}' password: 'open sesame' }}",
                         std::string(32, 'x')));
  host.settle();
  EXPECT_EQ(laptop.last().signed_in().name(), "Ada");
  for (const auto& [name, world] : {std::pair{"Ada", "caves"}, {"Cy", "crashed"}}) {
    FakeClient& player = host.player(name, world);
    player.act("call { letter: 'a' text: 'old' }");
    host.settle();
    EXPECT_TRUE(player.view.status.turn > 1 || !has_the_same_rules);
    EXPECT_TRUE(player.is_connected());
  }
}

TEST(Compatibility, StoredDataOpensWhole) {
  if (is_remaking_fixtures()) make_backup(unreleased_fixtures() / "backup.db");
  ASSERT_FALSE(fixture_folders().empty());
  for (const fs::path& folder : fixture_folders()) {
    SCOPED_TRACE(folder);
    expect_it_to_open_whole(folder);
  }
}

}  // namespace
}  // namespace warren
