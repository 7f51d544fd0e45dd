// A whole world as bytes (save.proto), and back.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

#include "game/state/world.hpp"
#include "save/migrations.hpp"

namespace warren::save {

// It rises whenever the same commands would make another world, or the same world another hash.
inline constexpr std::uint32_t rules_version = 3;

// Why a snapshot cannot be opened, in words for the host.
class SnapshotError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Nothing is wrong with it, but it needs a later release or other content.
class UnsupportedSnapshot : public SnapshotError {
 public:
  using SnapshotError::SnapshotError;
};

[[nodiscard]] std::string write_snapshot(const game::World& world);

// Throws SnapshotError if it is damaged, is from later rules, or names what the content lacks.
[[nodiscard]] game::World read_snapshot(
    const game::Content& content, std::string_view bytes,
    std::span<const SnapshotMigration> migrations = snapshot_migrations());

}  // namespace warren::save
