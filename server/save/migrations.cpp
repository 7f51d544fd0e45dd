#include "save/migrations.hpp"

#include <array>

#include "warren/v1/save.pb.h"

namespace warren::save {

// Adding or removing a field needs no step. Changing what a stored value means needs a step, and a
// higher rules_version too. Format 0 is that of Warren 0.1.0.
std::span<const SnapshotMigration> snapshot_migrations() {
  static constexpr std::array<SnapshotMigration, 0> steps{};
  return steps;
}

}  // namespace warren::save
