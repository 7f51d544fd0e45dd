// An open world keeps its dormant levels and unsaved recordings out of memory, and loses nothing if
// the disk lets it down.
#include <gmock/gmock.h>

#include "game/game.hpp"
#include "game/generation/levels.hpp"
#include "game/state/hash.hpp"
#include "support/game/first_hero.hpp"
#include "support/server/test_games.hpp"

namespace warren::service {
namespace {

class UnreliableSpillArea : public SpillArea {
 public:
  std::optional<Extent> write(std::string_view bytes) override {
    if (is_full) return std::nullopt;
    ++extents;
    return file_->write(bytes);
  }
  void append_to(std::string& text, const Extent& extent) const override {
    if (is_unreadable) throw std::runtime_error("the disk has failed");
    file_->append_to(text, extent);
  }
  void release(const Extent& extent) override {
    --extents;
    file_->release(extent);
  }

  bool is_full = false;
  bool is_unreadable = false;
  int extents = 0;

 private:
  std::shared_ptr<SpillArea> file_ = temp_spill_file();
};

constexpr int dormant_levels = 4;

struct GameWithDormantLevels {
  explicit GameWithDormantLevels(bool is_disk_full = false) {
    area->is_full = is_disk_full;
    server.spill_area = area;
    server.settings.commands_per_second = 10'000;
    game::World world = world_of_an_immortal(server.content(), "1");
    for (int below = 1; below <= dormant_levels; ++below) game::level_at(world, {1 + below});
    make_hero_undying(world);
    game::execute(world, game::Act{hero_of(world), Wait{}});  // This brings the new levels to rest.
    serve_world(server, std::move(world));
    ada = &server.player("Ada");
  }

  // Enough to fill one segment of the recording, and too few for a checkpoint.
  void play() {
    for (int turn = 0; turn < 300; ++turn) act(server, *ada, Search{});
  }

  std::shared_ptr<UnreliableSpillArea> area = std::make_shared<UnreliableSpillArea>();
  TestServer server;
  FakeClient* ada = nullptr;
};

TEST(Spilling, LevelsLeaveMemoryAsAWorldOpensAndItsRecordingAsItIsPlayed) {
  GameWithDormantLevels game;
  EXPECT_EQ(game.area->extents, dormant_levels);
  game.play();
  EXPECT_GT(game.area->extents, dormant_levels);
  game.server.stop();
  EXPECT_EQ(game.area->extents, 0);
}

TEST(Spilling, AGameAndItsRecordingAreTheSameWhenNothingCanBeSpilled) {
  const auto outcome = [](bool is_disk_full) {
    GameWithDormantLevels game(is_disk_full);
    game.play();
    const std::string recording = download(game.server, *game.ada, game.ada->recording);
    game.server.stop();
    game.server.start();
    return std::pair{recording, game::state_hash(game.server.world())};
  };
  EXPECT_EQ(outcome(false), outcome(true));
}

TEST(Spilling, AWorldWhoseSpilledBytesAreLostOpensAgainAsItWasLastSeen) {
  GameWithDormantLevels game;
  game.area->is_unreadable = true;
  for (int turn = 0; turn < 2'000 && game.ada->closed_because.empty(); ++turn)
    act(game.server, *game.ada, Search{});
  ASSERT_EQ(game.ada->last().goodbye().reason(), v1::Goodbye::WORLD_FAILED);

  game.area->is_unreadable = false;
  game.server.wait(1);
  const FakeClient& again = game.server.player("Ada");
  EXPECT_EQ(again.view.status.turn, game.ada->view.status.turn);
  EXPECT_EQ(game.server.world().levels.size(), 1U + dormant_levels);
}

}  // namespace
}  // namespace warren::service
