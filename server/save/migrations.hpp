// The steps that bring a snapshot from an earlier release up to date.
#pragma once

#include <span>

namespace warren::v1::save {
class World;
}

namespace warren::save {

using SnapshotMigration = void (*)(v1::save::World&);

// Step N takes a world from format N - 1 to format N. One that has been released is never changed.
[[nodiscard]] std::span<const SnapshotMigration> snapshot_migrations();

}  // namespace warren::save
