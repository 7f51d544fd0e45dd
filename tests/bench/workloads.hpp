// Work on one world that warren-parts and warren-bench time, with no network or store.
#pragma once

#include <memory>

#include "game/state/world.hpp"
#include "service/seats/world_with_seats.hpp"
#include "support/server/test_server.hpp"

namespace warren {

// A world whose one hero has come down to this depth, and whom no blow can kill.
[[nodiscard]] const game::World& world_at(std::int64_t depth);
// These two are at depth 1. No blow can kill the monsters, which are all awake, or the heroes.
[[nodiscard]] game::World world_with_monsters(std::int64_t count);
[[nodiscard]] game::World world_with_heroes(std::int64_t count);

// Returns a step in a random direction, or a search if that step is refused.
[[nodiscard]] Action any_step(const game::World& world, game::CreatureId hero, game::Rng& rng);

// Each round starts from the same world, so that every case is timed on much the same state.
class Workload {
 public:
  static constexpr int steps_per_round = 300;

  virtual ~Workload() = default;
  virtual void start_round() = 0;
  virtual void step() = 0;
};

// A step is one hero's move as a server plays it: the rules, every hero's view and diff, the
// recording and the journal's record.
class Moves : public Workload {
 public:
  explicit Moves(const game::World& world);

  // Opens the world as it is stored, with its journal.
  void start_round() override;
  void step() override { move(); }
  void add_to_journal(int moves);

 private:
  v1::JournalRecord move();

  service::TestServer server_;
  store::StoredWorld stored_;
  service::CommitBuffer output_;
  std::unique_ptr<service::WorldWithSeats> state_;
  game::Rng rng_{game::derive_key("steps", "")};
  std::size_t turns_ = 0;
};

// A step is one action of every monster on the first level.
class Passes : public Workload {
 public:
  explicit Passes(game::World world) : start_(std::move(world)) {}

  void start_round() override { world_ = start_; }
  void step() override;

 private:
  game::World start_;
  game::World world_;
};

// A step is a snapshot of a world in which only the hero's level has changed since the last.
class Snapshots : public Workload {
 public:
  explicit Snapshots(game::World world) : world_(std::move(world)) {}

  void start_round() override { step(); }
  void step() override;
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 private:
  game::World world_;
  std::shared_ptr<SpillArea> spill_area_ = temp_spill_file();
  std::size_t bytes_ = 0;
};

}  // namespace warren
