// Converts the parts of a view that describe the dungeon, for diff() and patch(): the legends, the
// quest, the region and the boss.
#pragma once

#include "core/view.hpp"
#include "warren/v1/view.pb.h"

namespace warren::wire {

void write_legend(const Legend& legend, v1::Legend& out);
[[nodiscard]] Legend read_legend(const v1::Legend& legend);

void diff_dungeon_status(const Status& before, const Status& after, v1::Status& out);
void patch_dungeon_status(Status& status, const v1::Status& diff);

}  // namespace warren::wire
