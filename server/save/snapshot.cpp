#include "save/snapshot.hpp"

#include <fmt/core.h>

#include "game/state/hash.hpp"
#include "save/state_fields.hpp"
#include "warren/v1/save.pb.h"
#include "wire/compression.hpp"

namespace warren {
namespace {

constexpr std::size_t max_snapshot_bytes = std::size_t{64} << 20;

// Looks are dealt at a world's founding. A kind that has been given one since keeps its own.
void fit_to_content(World& world) {
  for (const auto& [key, kind] : world.content->items) {
    if (kind.look.one.empty()) {
      world.discoveries.erase(key);
    } else if (const ItemKind*& look = world.discoveries[key].look;
               look == nullptr || look->look.one.empty()) {
      look = &kind;
    }
  }
}

}  // namespace

std::string write_snapshot(const World& world) {
  google::protobuf::Arena arena;
  auto& snapshot = *google::protobuf::Arena::CreateMessage<v1::save::Snapshot>(&arena);
  snapshot.set_rules_version(rules_version);
  snapshot.set_hash(state_hash(world));
  write_fields(world, *snapshot.mutable_world());
  return compress(snapshot.SerializeAsString());
}

World read_snapshot(const Content& content, std::string_view bytes) {
  const std::optional<std::string> plain = decompress(bytes, max_snapshot_bytes);
  google::protobuf::Arena arena;
  auto& snapshot = *google::protobuf::Arena::CreateMessage<v1::save::Snapshot>(&arena);
  if (!plain || !snapshot.ParseFromString(*plain) || snapshot.rules_version() == 0)
    throw SnapshotError("it is damaged");
  if (snapshot.rules_version() > rules_version) {
    throw UnsupportedSnapshot(
        fmt::format("it is from a later release: its rules are version {}, and these are {}",
                    snapshot.rules_version(), rules_version));
  }
  World world = read_fields(content, snapshot.world());
  if (snapshot.rules_version() == rules_version && state_hash(world) != snapshot.hash()) {
    throw SnapshotError("it does not add up to the world that was saved");
  }
  fit_to_content(world);
  return world;
}

}  // namespace warren
