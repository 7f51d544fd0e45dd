// Makes a world's state, either new or from what the store has.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "service/persistence/holds.hpp"
#include "service/persistence/recovery.hpp"
#include "service/worlds/loaded_world.hpp"
#include "service/worlds/world_requests.hpp"

namespace warren::service {

// A world with no hero yet, as its founder's request asks.
[[nodiscard]] std::unique_ptr<WorldWithSeats> make_new_world(const ServerContext& context,
                                                             const std::string& name,
                                                             const PlayRequest& request,
                                                             CommitBuffer& output);

struct LoadResult {
  std::optional<HoldReason> hold;         // Set if the world must stay as it is stored.
  Recovered recovered;                    // Otherwise, what could be recovered.
  std::optional<HoldReason> rewound_for;  // Set if the journal was left out, for this reason.
};

// With `may_rewind`, a world that would be held for its journal is loaded at its last snapshot.
// It sets `crash_mark`, which the caller keeps until the world has opened (see CrashQuarantine).
[[nodiscard]] LoadResult load_world(const ServerContext& context, const store::StoredWorld& stored,
                                    bool may_rewind, CommitBuffer& output,
                                    RequestGuard& crash_mark);

// Readies a loaded world for play, and tells its players of any damage or new content.
void resume_world(LoadedWorld& world, JournalWriter& journal, const store::StoredWorld& stored,
                  const LoadResult& result);

// Call this after resume_world() for a world that was rewound. It tells the players, and returns a
// line for the host.
[[nodiscard]] std::string announce_rewind(const LoadedWorld& world, JournalWriter& journal,
                                          const store::StoredWorld& stored,
                                          const HoldReason& reason);

}  // namespace warren::service
