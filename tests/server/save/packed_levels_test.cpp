// Packing a level changes nothing but the memory that it takes.
#include "save/packed_levels.hpp"

#include <gmock/gmock.h>

#include "content/loader.hpp"
#include "game/game.hpp"
#include "game/generation/levels.hpp"
#include "game/primitives/shopkeepers.hpp"
#include "game/state/hash.hpp"
#include "game/view/view_builder.hpp"
#include "save/snapshot.hpp"
#include "support/game/bot_games.hpp"
#include "support/server/temp_spill_file.hpp"

namespace warren::save {
namespace {

class PackedLevels : public testing::Test {
 protected:
  PackedLevels() {
    for (int depth = 2; depth <= 12; ++depth) game::level_at(world, {depth});
    game::execute(world, game::Join{"Ada", "fighter"});
    hash = game::state_hash(world);
    keepers = game::all_keepers(world).size();
    pack_dormant_levels(world);
  }

  const game::Content& content = content::built_in_content();
  game::World world = game::create_world(content, "w", game::seeds_from("1"));
  std::string hash;
  std::size_t keepers = 0;
};

TEST_F(PackedLevels, StayPackedThroughMovesViewsHashesAndSnapshots) {
  EXPECT_EQ(game::state_hash(world), hash);
  world = reopen_snapshot(content, write_snapshot(world));
  EXPECT_EQ(game::state_hash(world), hash);
  const game::CreatureId hero = world.living_heroes().at(0)->id;
  game::execute(world, game::Act{hero, Search{}});
  static_cast<void>(game::view_of(world, hero));
  EXPECT_EQ(world.levels.packed().size(), 11U);
  EXPECT_EQ(world.levels.size(), 12U);
}

TEST_F(PackedLevels, AreFoundByARuleThatLooksEverywhere) {
  EXPECT_GT(keepers, 0U);
  EXPECT_EQ(game::all_keepers(world).size(), keepers);
  EXPECT_EQ(game::state_hash(world), hash);
}

TEST_F(PackedLevels, TheLevelOfAHeroWhoHasSteppedOutIsNotOne) {
  game::execute(world, game::StepOut{world.living_heroes().at(0)->id, game::StepOutReason::idle});
  pack_dormant_levels(world);
  EXPECT_TRUE(world.levels.unpacked().contains({1}));
}

TEST_F(PackedLevels, AreCheckedWhenTheContentMayBeAnother) {
  const std::string bytes = write_snapshot(world);
  EXPECT_EQ(game::state_hash(read_snapshot(content, bytes)), hash);
  const game::Level& deep = world.levels.at({12});
  game::Content lacking = content::load_content(content::built_in_files());
  lacking.species.erase(deep.creature(deep.chain.at(0)).species().key);
  EXPECT_THROW(static_cast<void>(read_snapshot(lacking, bytes)), UnsupportedSnapshotError);
}

TEST_F(PackedLevels, ASnapshotThatIsCutShortOrRunsOnIsRefused) {
  const std::string bytes = write_snapshot(world);
  for (const std::string& damaged : {bytes.substr(0, bytes.size() - 1), bytes + "x"}) {
    EXPECT_THROW(static_cast<void>(read_snapshot(content, damaged)), SnapshotError);
    EXPECT_THROW(static_cast<void>(reopen_snapshot(content, damaged)), SnapshotError);
  }
}

TEST(PackedLevelsInPlay, AGameThatPacksAtEveryChanceGoesAsOneThatNeverDoes) {
  const game::Content& content = content::built_in_content();
  const std::shared_ptr<SpillArea> spill_area = temp_spill_file();
  for (const char* seed : {"1", "2", "3"}) {
    game::World twin = game::create_world(content, "bots", game::seeds_from(seed));
    std::size_t most_packed = 0;
    const game::World world = game::play_bot_game(
        content, {seed, {"fighter", "ranger", "wizard"}, game::Player::ruffian, 2'000},
        [&](const game::Command& command, auto&, auto&) {
          game::execute(twin, command);
          pack_dormant_levels(twin);
          spill_packed_levels(twin, spill_area);
          most_packed = std::max(most_packed, twin.levels.packed().size());
        });
    EXPECT_GT(most_packed, 0U) << seed;
    EXPECT_EQ(game::state_hash(twin), game::state_hash(world)) << seed;
  }
}

}  // namespace
}  // namespace warren::save
