// From what is stored of a world to its last good state.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "host/seated_world.hpp"

namespace warren {

struct Recovered {
  std::unique_ptr<SeatedWorld> state;  // Null if nothing good is left.
  std::uint64_t number = 0;            // Of the last record that it includes.
  Instant time;                        // When that was made.
  std::optional<std::string> damage;   // What was wrong, if anything.
  std::uint64_t records_lost = 0;
};

// The newest good checkpoint, and as much of the journal as follows from it. It throws
// UnsupportedSnapshot rather than pass over one that another release or content could open,
// and lets out whatever a bug throws while it opens one, since that is no damage.
// `outgoing` is for the state's later use, and must hold no news.
[[nodiscard]] Recovered recover(const Content& content, const StoredWorld& stored,
                                Outgoing& outgoing);

}  // namespace warren
