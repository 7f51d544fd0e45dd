// Decides who may see a game. Every way of seeing one goes through watch_permission(): watching,
// lists, rewinding, downloads, summaries and the livelog.
#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/time.hpp"
#include "service/base/caller.hpp"
#include "warren/v1/journal.pb.h"

namespace warren::service {

inline constexpr std::uint32_t max_delay_seconds = 600;

// Somebody who asks to see a game. The account is empty unless they have signed in.
struct Viewer {
  std::string account;
  std::string name;
  // The shared dungeons in which the viewer has no try left, and has gone far. Each is a
  // store::daily_key() or an event's key.
  std::vector<std::string> earned_dungeons;
  // The end of each recent event with a shared seed, in Unix seconds, by its key. The host may have
  // moved it since a world's audience was stored.
  std::map<std::string, std::int64_t> event_ends;
  bool may_lack_event_ends = false;  // The store could not list them all.
};

struct WatchPermission {
  std::string denial;                   // Why the viewer may not see the game. Empty if they may.
  std::optional<Instant> denied_until;  // When the denial ends, if it does.
  std::chrono::seconds delay{};
  // True if the viewer may not even learn that the world exists, or who plays in it.
  bool is_secret = false;

  [[nodiscard]] bool is_granted() const { return denial.empty(); }
  // Whether the delay still hides what happened at a time in Unix seconds.
  [[nodiscard]] bool is_hidden_by_delay(std::int64_t time, Instant now) const {
    return delay.count() > 0 && time > to_unix_seconds(now - delay);
  }
};

[[nodiscard]] WatchPermission watch_permission(const v1::Audience& audience, const Viewer& viewer,
                                               Instant now);

// Parses a stored audience. If the bytes are damaged, the result admits nobody.
[[nodiscard]] v1::Audience stored_audience(const std::string& bytes);

// Players invite and bar watchers by name, and a name may pass to somebody else. Returns a stored
// audience with a renamed account's new name, or without a deleted account as a guest.
[[nodiscard]] std::string audience_after(const std::string& bytes, const AccountChange& change);
// Replaces `old_name` in a list, or removes it if `name` is empty. Returns false if it is not
// there.
bool follow_in_list(google::protobuf::RepeatedPtrField<std::string>& names,
                    const std::string& old_name, const std::string& name);

// Returns the audience that meets the strictest of the players' wishes. `players` has account ids.
[[nodiscard]] v1::Audience audience_of(const v1::WorldOptions& options, const std::string& world,
                                       const std::vector<std::string>& players);
// Returns an account's wishes. If it has chosen no visibility, the world's default is filled in.
[[nodiscard]] v1::Wishes wishes_of(const v1::WorldOptions& options, const std::string& account);

}  // namespace warren::service
