#include "save/migrations.hpp"

#include <array>

#include "game/state/quest.hpp"
#include "warren/v1/save.pb.h"

namespace warren::save {
namespace {

// Levels that have been visited stay as they are, with no region. The rest get theirs.
void continue_as_classic_quest(v1::save::World& world) {
  if (world.dungeon() == v1::save::REAL) world.set_quest(std::string(game::classic_quest));
}

}  // namespace

// Adding or removing a field needs no step. Changing what a stored value means needs a step, and a
// higher rules_version too. Format 0 is that of Warren 0.1.0.
std::span<const SnapshotMigration> snapshot_migrations() {
  static constexpr std::array<SnapshotMigration, 1> steps{continue_as_classic_quest};
  return steps;
}

}  // namespace warren::save
