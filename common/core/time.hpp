// Wall-clock time, which the rules never see.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

namespace warren {

// An Instant is from the system clock, so that it means the same after a restart. That clock may
// jump forwards or backwards.
using Instant = std::chrono::system_clock::time_point;
using Duration = Instant::duration;

[[nodiscard]] std::int64_t to_unix_ms(Instant instant);
// A time before 1970 or too far in the future is clamped.
[[nodiscard]] Instant from_unix_ms(std::int64_t milliseconds);

[[nodiscard]] std::int64_t to_unix_seconds(Instant instant);
// Returns 0 if `now` is before `then`, as when the clock has been put back.
[[nodiscard]] std::uint64_t seconds_between(Instant then, Instant now);
// Returns the earlier of two deadlines, either of which may be absent.
[[nodiscard]] inline std::optional<Instant> earlier_of(std::optional<Instant> one,
                                                       std::optional<Instant> other) {
  return !one || (other && *other < *one) ? other : one;
}

// "2027-01-31 18:05 UTC".
[[nodiscard]] std::string date_text(std::int64_t unix_seconds);

// "2027-01-31", in UTC.
[[nodiscard]] std::string day_text(std::int64_t unix_seconds);

// "1 second", "40 seconds", "3 minutes", "5 hours", "2 days": rounded up.
[[nodiscard]] std::string duration_text(Duration duration);

}  // namespace warren
