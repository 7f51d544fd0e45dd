// Shows rooms and levels as the generator makes them, for `warren-server preview`.
#pragma once

#include <string>

#include "core/level_id.hpp"
#include "game/state/content.hpp"

namespace warren::modding {

struct PreviewOptions {
  std::string seed = "1";  // As a player would give it.
  int heroes = 1;
};

// Each of these throws UsageError if the content has no such thing.

[[nodiscard]] std::string preview_room(const game::Content& content, const std::string& key,
                                       const PreviewOptions& options);
// Shows every level of the region, in the first quest that has it.
[[nodiscard]] std::string preview_region(const game::Content& content, const std::string& key,
                                         const PreviewOptions& options);
// With no key, the quest is the one that the lobby offers first.
[[nodiscard]] std::string preview_level(const game::Content& content, const std::string& quest_key,
                                        LevelId id, const PreviewOptions& options);

}  // namespace warren::modding
