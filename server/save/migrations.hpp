// The steps that bring a snapshot from an earlier release up to date.
#pragma once

#include <span>

namespace warren::v1::save {
class World;
}

namespace warren::save {

using SnapshotMigration = void (*)(v1::save::World&);

// Step N takes a world from format N - 1 to format N. Never change a step that has been released.
[[nodiscard]] std::span<const SnapshotMigration> snapshot_migrations();

}  // namespace warren::save
