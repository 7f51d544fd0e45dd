// A world's commands as journal entries (journal.proto), and the world that they add up to.
#pragma once

#include <string>
#include <vector>

#include "game/commands.hpp"
#include "game/state/world.hpp"

namespace warren {

[[nodiscard]] std::string founding_entry(const std::string& name, const Seeds& seeds);
// `world` is as the command left it.
[[nodiscard]] std::string journal_entry(const Command& command, const World& world);

// Throws, naming the first entry that does not replay as it was recorded.
[[nodiscard]] World replay(const Content& content, const std::vector<std::string>& journal);

}  // namespace warren
