// From what is stored of a world to its last good state.
#pragma once

#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

#include "service/seats/world_with_seats.hpp"

namespace warren::service {

struct Recovered {
  std::unique_ptr<WorldWithSeats> state;  // Null if nothing good is left.
  std::uint64_t number = 0;               // Of the last record that it includes.
  Instant time;                           // When that was made.
  std::optional<std::string> damage;      // What was wrong, if anything.
  std::uint64_t records_lost = 0;
  // Its checkpoint names other rules, or no content. No journal may follow that checkpoint.
  bool is_outdated = false;
};

// A journal that is whole, but that this program cannot be trusted to replay.
class ForeignJournal : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// The release that wrote a checkpoint, and any journal after it.
[[nodiscard]] Release writer_of(const v1::Checkpoint& checkpoint);

// The newest good checkpoint under its own content, and as much of the journal as is undamaged. It
// throws UnsupportedSnapshot or ForeignJournal rather than pass over what another release could
// open, and lets out whatever a bug throws while it opens a checkpoint, since that is no damage.
// `outgoing` is for the state's later use, and must hold no news.
[[nodiscard]] Recovered recover(Rulesets& rulesets, const store::StoredWorld& stored,
                                PendingOutput& output);

}  // namespace warren::service
