// An event as the service works with it, and how one is loaded and saved (docs/events.md).
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "service/base/caller.hpp"
#include "service/base/server_context.hpp"
#include "warren/v1/journal.pb.h"

namespace warren::service {

inline constexpr std::size_t max_event_key_bytes = 40;

struct HostedEvent {
  v1::Event rules;     // With its teams, if they were loaded. The phase is not set.
  std::string secret;  // A shared seed is derived from it.
  bool allows_bots = true;
  bool is_cancelled = false;
  bool has_tries = false;    // Somebody has started a hero in it.
  std::int64_t version = 0;  // As in the store. It is 0 for an event that has never been saved.

  [[nodiscard]] v1::Event::Phase phase_at(Instant now) const;
  // Returns the event as clients are sent it.
  [[nodiscard]] v1::Event shown_at(Instant now) const;
  // Returns "" if the name is in no team.
  [[nodiscard]] std::string team_of(const std::string& name) const;
  [[nodiscard]] game::RandomKey shared_dungeon() const;
};

[[nodiscard]] HostedEvent event_from(const store::StoredEvent& stored);
[[nodiscard]] store::StoredEvent to_stored(const HostedEvent& event);

// Returns the key that a key or a name stands for: "winter-cup" for "Winter Cup!". A key has only
// the letters a to z, digits and dashes, so it may be empty.
[[nodiscard]] std::string event_key_for(const std::string& text);
// The same, but "weekly" stands for this week's event, and the result is never empty.
[[nodiscard]] std::string resolve_event_key(const std::string& text, Instant now);

// Loads the event that a key or a name resolves to, and runs `then` on any thread. If there is no
// such event, or the store fails, it refuses the caller instead.
void load_event(const ServerContext& context, const Caller& caller, const std::string& key,
                std::function<void(HostedEvent)> then);

}  // namespace warren::service
