// Who may see a game. Every route to one asks `permit`: watching, lists, rewinding, downloads,
// summaries and the livelog.
#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "core/time.hpp"
#include "warren/v1/journal.pb.h"

namespace warren::service {

inline constexpr std::uint32_t max_delay_seconds = 600;

// With no account, a guest.
struct Viewer {
  std::string account;
  std::string name;
  std::string finished_day;  // Their own try at that day's dungeon is over.
};

struct WatchPermission {
  std::string denial;                   // Empty if they may see it.
  std::optional<Instant> denied_until;  // When the objection does, if it does.
  std::chrono::seconds delay{};
  bool is_secret = false;  // They may not even learn that the world exists, or who plays in it.

  [[nodiscard]] bool is_granted() const { return denial.empty(); }
  // Whether the delay still hides what happened at a time in Unix seconds.
  [[nodiscard]] bool is_hidden_by_delay(std::int64_t time, Instant now) const {
    return delay.count() > 0 && time > to_unix_seconds(now - delay);
  }
};

[[nodiscard]] WatchPermission watch_permission(const v1::Audience& audience, const Viewer& viewer,
                                               Instant now);

// One that is damaged admits nobody.
[[nodiscard]] v1::Audience stored_audience(const std::string& bytes);

// The strictest of the players' wishes. The players are accounts.
[[nodiscard]] v1::Audience audience_of(const v1::WorldOptions& options, const std::string& world,
                                       const std::vector<std::string>& players);
// With the visibility that their world gives those who have chosen none.
[[nodiscard]] v1::Wishes wishes_of(const v1::WorldOptions& options, const std::string& account);

}  // namespace warren::service
