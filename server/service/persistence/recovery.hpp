// Rebuilds a world's last good state from its stored snapshots and journal.
#pragma once

#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

#include "service/seats/world_with_seats.hpp"

namespace warren::service {

struct Recovered {
  std::unique_ptr<WorldWithSeats> state;  // Null if nothing good is left.
  std::uint64_t number = 0;               // The number of the last record that the state includes.
  Instant time;                           // When that record was made.
  std::optional<std::string> damage;      // What was wrong, if anything.
  std::uint64_t records_lost = 0;
  // True if the checkpoint names another rules version, or no content. A new checkpoint must then
  // be written before any journal record.
  bool is_outdated = false;
};

// Thrown for a journal that is undamaged, but that this program cannot be trusted to replay.
class ForeignJournalError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// The release that wrote a checkpoint, and any journal after it.
[[nodiscard]] Release writer_of(const v1::Checkpoint& checkpoint);

// Opens the newest good checkpoint under its own content, and replays as much of the journal as is
// undamaged. It throws UnsupportedSnapshotError or ForeignJournalError rather than skip what
// another release could open. An exception from a bug while opening a checkpoint is passed on,
// since that is not damage. `output` is for the state's later use, and must hold no writes.
[[nodiscard]] Recovered recover(Rulesets& rulesets, const store::StoredWorld& stored,
                                CommitBuffer& output);

}  // namespace warren::service
