#include "save/snapshot.hpp"

#include <gmock/gmock.h>

#include "content/loader.hpp"
#include "game/game.hpp"
#include "game/generation/levels.hpp"
#include "game/primitives/item_knowledge.hpp"
#include "game/state/hash.hpp"
#include "support/game/bot_games.hpp"
#include "warren/v1/save.pb.h"
#include "wire/compression.hpp"

namespace warren::save {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

game::World reopened(const game::World& world) {
  return read_snapshot(content::built_in_content(), write_snapshot(world));
}

game::World new_game() {
  game::World world = game::create_world(content::built_in_content(), "w", game::seeds_from("1"));
  game::execute(world, game::Join{"Ada", "fighter"});
  return world;
}

template <class Change>
std::string tampered(Change change) {
  v1::save::Snapshot snapshot;
  EXPECT_TRUE(
      snapshot.ParseFromString(wire::decompress(write_snapshot(new_game()), 1 << 20).value()));
  change(snapshot);
  return wire::compress(snapshot.SerializeAsString());
}

void expect_refusal(const std::string& bytes, const std::string& reason) {
  EXPECT_THAT([&] { static_cast<void>(read_snapshot(content::built_in_content(), bytes)); },
              ThrowsMessage<SnapshotError>(HasSubstr(reason)));
}

TEST(Snapshots, AGameThatIsSavedAndOpenedAgainAndAgainEndsAsOneThatNeverStopped) {
  game::World twin = game::create_world(content::built_in_content(), "bots", game::seeds_from("3"));
  int commands = 0;
  const game::GameSetup setup{"3", {"fighter", "ranger", "wizard"}, game::Player::ruffian, 1'500};
  const game::World world = game::play_bot_game(content::built_in_content(), setup,
                                                [&](const game::Command& command, auto&, auto&) {
                                                  game::execute(twin, command);
                                                  if (++commands % 37 == 0) twin = reopened(twin);
                                                });
  EXPECT_GT(commands, 2'000);
  EXPECT_EQ(game::state_hash(twin), game::state_hash(world));
}

TEST(Snapshots, WholeDungeonsComeBackWithEveryShopGraveAndDisguise) {
  for (const char* seed : {"1", "2", "3"}) {
    game::World world =
        game::create_world(content::built_in_content(), "w", game::seeds_from(seed));
    for (int depth = 1; depth <= game::max_rank; ++depth) game::level_at(world, {depth}, 4);
    EXPECT_EQ(game::state_hash(reopened(world)), game::state_hash(world));
  }
}

TEST(Snapshots, RareStatesComeBackToo) {
  game::World world = new_game();
  const game::CreatureId hero = world.living_heroes().front()->id;
  game::Creature& pet = world.levels.at({1}).creature(world.levels.at({1}).chain.front());
  game::Creature odd = pet;
  odd.as_monster().office =
      game::VaultGuard{hero, {{{1, 2}, {Terrain::vertical_wall}}}, {{3, 4}}, 5};
  odd.as_monster().grip = game::Grip{hero, 1, game::Dice{2, 3, -4}, 2};
  odd.as_monster().service = game::DivineService{game::Alignment::chaotic, true};
  odd.as_monster().disguise = &content::built_in_content().species.at("bat");
  odd.as_monster().attitude.grudges = {hero};
  world.migrants.push_back(
      {odd, world.hero_turns(), {odd.id, game::Exit::warped, {3}, Point{5, 6}}});
  world.hounding = game::Harassment{hero, 2, 77};
  world.extinct = {"bat"};
  game::execute(world, game::StepOut{hero, game::StepOutReason::idle});
  ASSERT_EQ(world.absent_pets.size(), 1U);
  EXPECT_EQ(game::state_hash(reopened(world)), game::state_hash(world));
}

TEST(Snapshots, FieldsAreStoredUnderTheirOwnNames) {
  static_cast<void>(tampered([](const v1::save::Snapshot& snapshot) {
    const v1::save::Level& level = snapshot.world().levels(0).level();
    const auto ada =
        std::ranges::find(level.creatures(), level.heroes(0), &v1::save::CreatureWithId::id)
            ->creature();
    EXPECT_EQ(ada.part().hero().name(), "Ada");
    EXPECT_EQ(ada.part().hero().role(), "fighter");
    EXPECT_EQ(ada.part().hero().food(), 1'300);
    EXPECT_EQ(ada.part().hero().prayer_timeout(), 100);
    EXPECT_EQ(ada.part().hero().virtue(), 10);
    EXPECT_EQ(ada.stats().armour_class(), 10);
    EXPECT_EQ(ada.stats().max_hp(), 12);
    EXPECT_EQ(ada.pack(0).kind(), "mace");
    EXPECT_EQ(ada.pack(0).enchantment(), 1);
    EXPECT_EQ(ada.pack(0).blessing(), v1::save::PLAIN);
  }));
}

// Returns a changed snapshot that claims to be from an earlier release, so its hash is not checked.
template <class Change>
std::string older(Change change) {
  return tampered([&](v1::save::Snapshot& snapshot) {
    snapshot.set_rules_version(rules_version - 1);
    auto& creatures =
        *snapshot.mutable_world()->mutable_levels(0)->mutable_level()->mutable_creatures();
    for (v1::save::CreatureWithId& entry : creatures) {
      if (entry.creature().part().has_hero()) change(*entry.mutable_creature(), snapshot);
    }
  });
}

TEST(Snapshots, AFieldThatOneLacksLoadsAsItsDefaultAndOneThatHasGoneIsIgnored) {
  const game::World world = read_snapshot(
      content::built_in_content(), older([](v1::save::Creature& hero, auto&) {
        hero.mutable_stats()->clear_strength();
        hero.mutable_stats()->set_speed(0);
        v1::save::Creature::GetReflection()->MutableUnknownFields(&hero)->AddVarint(99, 7);
      }));
  EXPECT_EQ(world.living_heroes().at(0)->stats.strength.whole, 10);
  EXPECT_EQ(world.living_heroes().at(0)->stats.speed, 0);
}

TEST(Snapshots, OnlyTheMigrationsThatOneLacksAreRunAndInOrder) {
  std::vector steps(snapshot_migrations().begin(), snapshot_migrations().end());
  steps.emplace_back([](v1::save::World& world) { world.mutable_name()->append(" one"); });
  steps.emplace_back([](v1::save::World& world) { world.mutable_name()->append(" two"); });
  const auto name_at_format = [&](std::size_t format) {
    const auto set_format = [&](auto& it) { it.set_format(static_cast<std::uint32_t>(format)); };
    return read_snapshot(content::built_in_content(), tampered(set_format), steps).name;
  };
  EXPECT_EQ(name_at_format(steps.size() - 2), "w one two");
  EXPECT_EQ(name_at_format(steps.size() - 1), "w two");
  EXPECT_EQ(name_at_format(steps.size()), "w");
  EXPECT_THROW(name_at_format(steps.size() + 1), UnsupportedSnapshotError);
}

TEST(Snapshots, OneFromTheFirstReleaseIsNotLockedByAModThatItOnlyEverSaw) {
  const game::World world =
      read_snapshot(content::built_in_content(), older([](auto&, v1::save::Snapshot& snapshot) {
                      snapshot.clear_format();
                      v1::save::DiscoveryOf& cider = *snapshot.mutable_world()->add_discoveries();
                      cider.set_kind("cider");
                      cider.mutable_discovery()->set_look("cider");
                    }));
  EXPECT_EQ(game::state_hash(world), game::state_hash(new_game()));
}

TEST(Snapshots, ADiscoveryOfAKindThatTheContentLacksShiftsNoOther) {
  const game::World world =
      read_snapshot(content::built_in_content(), older([](auto&, v1::save::Snapshot& snapshot) {
                      v1::save::DiscoveryOf& lost = *snapshot.mutable_world()->add_discoveries();
                      lost.set_kind("absinthe");
                      lost.mutable_discovery()->set_look("potion_of_healing");
                    }));
  for (const auto& [key, discovery] : world.discoveries)
    EXPECT_EQ(game::discovery_of(world, world.content->item(key)), &discovery) << key;
}

// The expected hash is the digest of the names and numbers below. It stays the same whatever is
// added to the state or moved within it, as long as a new field starts at zero or empty.
TEST(StateHash, GoesByTheNamesOfFieldsEnumeratorsAndTraits) {
  game::World world{.name = "w"};
  game::Creature& hero = world.absent[game::CreatureId{1}];
  hero.conditions = {.helplessness = game::Helplessness::fainted,
                     .turns_left = {{game::Trait::blind, 3}, {game::Trait::flies, 4}}};
  EXPECT_EQ(game::state_hash(world),
            "37850e40403bd7582558db4412942c1c9b5534a5446a422d4ac09557e9d1a34e");
}

TEST(Snapshots, OneThatIsCutShortOrHasAByteChangedIsNeverTakenForAnotherWorld) {
  const game::World world = new_game();
  const std::string whole = write_snapshot(world);
  for (std::size_t at = 0; at < whole.size(); at += 7) {
    expect_refusal(whole.substr(0, at), "damaged");
    std::string changed = whole;
    changed[at] = static_cast<char>(~changed[at]);
    try {
      // A few bits of a compressed frame are unused, so changing them does no harm.
      EXPECT_EQ(game::state_hash(read_snapshot(content::built_in_content(), changed)),
                game::state_hash(world));
    } catch (const SnapshotError& error) {
      EXPECT_THAT(error.what(), HasSubstr("damaged"));
    }
  }
}

TEST(Snapshots, ARefusalGivesItsReason) {
  expect_refusal(tampered([](auto& it) { it.set_rules_version(rules_version + 1); }),
                 "later release");
  expect_refusal(tampered([](auto& it) { it.mutable_world()->set_won(true); }), "does not add up");
  expect_refusal(
      tampered([](auto& it) {
        it.mutable_world()->mutable_discoveries(0)->mutable_discovery()->set_look("flute");
      }),
      "the item \"flute\", which this server lacks");
  expect_refusal(
      tampered([](auto& it) {
        it.mutable_world()->mutable_levels(0)->mutable_level()->mutable_squares(0)->set_count(
            9'999);
      }),
      "damaged");
}

}  // namespace
}  // namespace warren::save
