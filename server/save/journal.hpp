// Converts commands to and from journal entries, and the records and checkpoints of journal.proto
// to and from bytes with a checksum.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "game/state/commands.hpp"
#include "game/state/world.hpp"
#include "warren/v1/journal.pb.h"

namespace warren::save {

// `world` is the state after the command has been applied.
[[nodiscard]] v1::JournalEntry journal_entry(const game::Command& command,
                                             const game::World& world);
// Returns nothing if the entry holds no command that this release knows.
[[nodiscard]] std::optional<game::Command> read_command(const v1::JournalEntry& entry);

[[nodiscard]] std::string serialize_with_checksum(const v1::JournalRecord& record);
[[nodiscard]] std::string serialize_with_checksum(const v1::Checkpoint& checkpoint);

// Both functions return nothing if the bytes are damaged.
[[nodiscard]] std::optional<v1::JournalRecord> parse_record(std::string_view bytes);
[[nodiscard]] std::optional<v1::Checkpoint> parse_checkpoint(std::string_view bytes);

}  // namespace warren::save
