#include "save/packed_levels.hpp"

#include <algorithm>

#include "game/state/hash.hpp"
#include "save/snapshot.hpp"
#include "save/state_fields.hpp"
#include "warren/v1/save.pb.h"
#include "wire/compression.hpp"

namespace warren::save {
namespace {

std::string bytes_of(const game::Level& level) {
  google::protobuf::Arena arena;
  auto& message = *v1::save::Level::default_instance().New(&arena);
  write_fields(level, message);
  return wire::compress(message.SerializeAsString());
}

game::Level unpack_level(const game::Content& content, std::string_view bytes) {
  google::protobuf::Arena arena;
  auto& message = *v1::save::Level::default_instance().New(&arena);
  parse_packed_level(bytes, max_snapshot_bytes, message);
  return read_level_fields(content, message);
}

}  // namespace

void pack_dormant_levels(game::World& world) {
  std::vector<LevelId> dormant;
  for (const auto& [id, level] : world.levels.unpacked()) {
    if (level.is_at_rest()) dormant.push_back(id);
  }
  for (const game::Creature* hero : world.living_heroes()) std::erase(dormant, hero->level_id);
  for (const LevelId id : dormant) {
    const game::Level& level = world.levels.at(id);
    world.levels.pack(id, packed_level(*world.content, bytes_of(level), game::level_hash(level)));
  }
}

void spill_packed_levels(game::World& world, const std::shared_ptr<SpillArea>& area) {
  for (auto& [id, packed] : world.levels.packed()) packed.bytes.spill_to(area);
}

game::PackedLevel packed_level(const game::Content& content, std::string bytes,
                               const game::RandomKey& hash) {
  return {SpillableBytes(std::move(bytes)), hash, &content, unpack_level};
}

std::size_t parse_packed_level(std::string_view bytes, std::size_t max_bytes,
                               v1::save::Level& level) {
  const std::optional<std::string> plain = wire::decompress(bytes, max_bytes);
  expect_undamaged(plain && level.ParseFromString(*plain));
  return plain->size();
}

}  // namespace warren::save
