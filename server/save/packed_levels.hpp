// Packs the levels that nobody is on. The same bytes serve in memory and in each snapshot, so a
// level is encoded once however long it lies dormant.
#pragma once

#include <string>
#include <string_view>

#include "game/state/world.hpp"

namespace warren::v1::save {
class Level;
}

namespace warren::save {

// Packs every level that is at rest, except where a hero who has stepped out or has a plight still
// looks on. No reference into the world may be in use.
void pack_dormant_levels(game::World& world);
void spill_packed_levels(game::World& world, const std::shared_ptr<SpillArea>& area);

// Returns a packed level for bytes that pack_dormant_levels() once made, under this same content.
[[nodiscard]] game::PackedLevel packed_level(const game::Content& content, std::string bytes,
                                             const game::RandomKey& hash);

// Reads the bytes of a packed level, and returns their size when uncompressed. Throws SnapshotError
// if they are damaged, or that size is over `max_bytes`.
std::size_t parse_packed_level(std::string_view bytes, std::size_t max_bytes,
                               v1::save::Level& level);

}  // namespace warren::save
