// Real time, which the rules never see.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

namespace warren {

// It is the calendar's, so that it means the same after a restart. It may jump either way.
using Instant = std::chrono::system_clock::time_point;
using Duration = Instant::duration;

[[nodiscard]] std::int64_t to_unix_ms(Instant instant);
// A time that an Instant cannot hold becomes the nearest that it can.
[[nodiscard]] Instant from_unix_ms(std::int64_t milliseconds);

[[nodiscard]] std::int64_t to_unix_seconds(Instant instant);
// None if the calendar has been put back.
[[nodiscard]] std::uint64_t seconds_between(Instant then, Instant now);
// Of two deadlines, either of which may be none.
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
