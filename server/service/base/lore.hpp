// The reply to GetLore: the descriptions of a world's monsters, items and traps.
#pragma once

#include "game/state/content.hpp"
#include "wire/frames.hpp"

namespace warren::service {

[[nodiscard]] wire::Frame lore_frame(const game::Content& content);

}  // namespace warren::service
