#include "save/snapshot.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "game/state/fields.hpp"
#include "game/state/hash.hpp"
#include "save/packed_levels.hpp"
#include "save/state_fields.hpp"
#include "warren/v1/save.pb.h"
#include "wire/compression.hpp"

namespace warren::save {
namespace {

// The looks of unidentified items are shuffled when a world is created. If the content has changed
// since, a kind that has gained a look keeps its own, and one that has lost its look is dropped
// from the discoveries, as is one that is neither present nor retired.
void fit_to_content(game::World& world) {
  for (auto entry = world.discoveries.begin(); entry != world.discoveries.end();) {
    const bool is_lost = !world.content->items.contains(entry->first) &&
                         !world.content->retired.items.contains(entry->first);
    entry = is_lost ? world.discoveries.erase(entry) : std::next(entry);
  }
  for (const auto& [key, kind] : world.content->items) {
    if (kind.look.one.empty()) {
      world.discoveries.erase(key);
    } else if (const game::ItemKind*& look = world.discoveries[key].look;
               look == nullptr || look->look.one.empty()) {
      look = &kind;
    }
  }
  world.discoveries.shrink_to_fit();
}

// Warren 0.1.0 did not store content, and added a discovery for every kind with a look that a world
// was ever opened with. If such a kind is no longer in the content and never swapped looks with
// another, the discovery can be dropped: the kind has left no other trace.
void drop_looks_of_lost_kinds(const game::Content& content, v1::save::World& world) {
  const auto is_lost = [&](const v1::save::DiscoveryOf& entry) {
    return entry.discovery().look() == entry.kind() && !content.items.contains(entry.kind()) &&
           !content.retired.items.contains(entry.kind());
  };
  auto& entries = *world.mutable_discoveries();
  entries.erase(std::ranges::remove_if(entries, is_lost).begin(), entries.end());
}

// Adds the packed levels to the snapshot's own, where migrations and checks find them like any
// other.
void decode_packed_levels(v1::save::Snapshot& snapshot, std::string_view& frames,
                          std::size_t bytes_left) {
  for (const v1::save::PackedLevel& packed : snapshot.packed_levels()) {
    v1::save::LevelAt& added = *snapshot.mutable_world()->add_levels();
    added.set_id(packed.id());
    bytes_left -= parse_packed_level(wire::take_frame(frames), bytes_left, *added.mutable_level());
  }
}

void add_packed_levels(const v1::save::Snapshot& snapshot, std::string_view& frames,
                       game::World& world) {
  for (const v1::save::PackedLevel& packed : snapshot.packed_levels()) {
    const LevelId id = game::level_numbered(packed.id());
    const std::string_view frame = wire::take_frame(frames);
    game::RandomKey hash{};
    expect_undamaged(!frame.empty() && packed.hash().size() == hash.size() &&
                     !world.levels.contains(id));
    std::ranges::copy(packed.hash(), hash.begin());
    world.levels.add_packed(id, packed_level(*world.content, std::string(frame), hash));
  }
}

game::World read_world(const game::Content& content, std::string_view frames,
                       std::span<const SnapshotMigration> migrations, bool may_keep_packed) {
  const std::optional<std::string> plain =
      wire::decompress(wire::take_frame(frames), max_snapshot_bytes);
  google::protobuf::Arena arena;
  auto& snapshot = *v1::save::Snapshot::default_instance().New(&arena);
  expect_undamaged(plain && snapshot.ParseFromString(*plain));
  expect_undamaged(snapshot.rules_version() != 0);
  if (snapshot.rules_version() > rules_version) {
    throw UnsupportedSnapshotError(
        fmt::format("it is from a later release: its rules are version {}, and these are {}",
                    snapshot.rules_version(), rules_version));
  }
  if (snapshot.format() > migrations.size()) {
    throw UnsupportedSnapshotError(
        fmt::format("it is from a later release: its format is version {}, and this one reads {}",
                    snapshot.format(), migrations.size()));
  }
  const bool is_current =
      snapshot.rules_version() == rules_version && snapshot.format() == migrations.size();
  const bool keeps_packed = may_keep_packed && is_current;
  if (!keeps_packed) decode_packed_levels(snapshot, frames, max_snapshot_bytes - plain->size());
  for (const SnapshotMigration step : migrations.subspan(snapshot.format()))
    step(*snapshot.mutable_world());
  if (!snapshot.has_format()) drop_looks_of_lost_kinds(content, *snapshot.mutable_world());
  game::World world = read_fields(content, snapshot.world());
  if (keeps_packed) add_packed_levels(snapshot, frames, world);
  expect_undamaged(frames.empty());
  // An earlier release hashed different fields, so its hash cannot be checked. The checksum of the
  // compressed frame has already shown that the bytes are intact.
  if (is_current && game::state_hash(world) != snapshot.hash())
    throw SnapshotError("it does not add up to the world that was saved");
  fit_to_content(world);
  return world;
}

}  // namespace

std::string write_snapshot(const game::World& world) {
  google::protobuf::Arena arena;
  auto& snapshot = *v1::save::Snapshot::default_instance().New(&arena);
  snapshot.set_rules_version(rules_version);
  snapshot.set_format(static_cast<std::uint32_t>(snapshot_migrations().size()));
  snapshot.set_hash(game::state_hash(world));
  write_fields(world, *snapshot.mutable_world());
  std::size_t packed_bytes = 0;
  for (const auto& [id, packed] : world.levels.packed()) {
    packed_bytes += packed.bytes.size();
    v1::save::PackedLevel& listed = *snapshot.add_packed_levels();
    listed.set_id(game::number_of(id));
    listed.mutable_hash()->assign(packed.hash.begin(), packed.hash.end());
  }
  std::string frames = wire::compress(snapshot.SerializeAsString());
  frames.reserve(frames.size() + packed_bytes);
  for (const auto& [id, packed] : world.levels.packed()) packed.bytes.append_to(frames);
  return frames;
}

game::World read_snapshot(const game::Content& content, std::string_view bytes,
                          std::span<const SnapshotMigration> migrations) {
  return read_world(content, bytes, migrations, false);
}

game::World reopen_snapshot(const game::Content& content, std::string_view bytes) {
  return read_world(content, bytes, snapshot_migrations(), true);
}

}  // namespace warren::save
