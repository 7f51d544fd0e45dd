// The reply to GetLore: the descriptions of a world's monsters, items and traps.
#pragma once

#include "game/state/content.hpp"
#include "wire/frames.hpp"

namespace warren {

[[nodiscard]] Frame lore_frame(const Content& content);

}  // namespace warren
