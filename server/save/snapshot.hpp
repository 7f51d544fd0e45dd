// Serialises a whole world to bytes (save.proto), and reads it back.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

#include "game/state/world.hpp"
#include "save/migrations.hpp"

namespace warren::save {

// Raise this whenever the same commands would produce a different world, or the same world a
// different hash.
inline constexpr std::uint32_t rules_version = 4;

// The most that a snapshot may come to when uncompressed.
inline constexpr std::size_t max_snapshot_bytes = std::size_t{64} << 20;

// Why a snapshot cannot be opened, in words for the host.
class SnapshotError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// The snapshot is not damaged, but needs a later release or other content.
class UnsupportedSnapshotError : public SnapshotError {
 public:
  using SnapshotError::SnapshotError;
};

inline void expect_undamaged(bool is_undamaged) {
  if (!is_undamaged) throw SnapshotError("it is damaged");
}

[[nodiscard]] std::string write_snapshot(const game::World& world);

// Throws SnapshotError if the snapshot is damaged, is from later rules, or names something that the
// content lacks.
[[nodiscard]] game::World read_snapshot(
    const game::Content& content, std::string_view bytes,
    std::span<const SnapshotMigration> migrations = snapshot_migrations());

// Does the same for a snapshot that was written under this very content. If these rules wrote it,
// its packed levels need no checking, and stay packed.
[[nodiscard]] game::World reopen_snapshot(const game::Content& content, std::string_view bytes);

}  // namespace warren::save
