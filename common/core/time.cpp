#include "core/time.hpp"

#include <algorithm>

#include <fmt/chrono.h>

namespace warren {
namespace {

// A time in the year 2223, which leaves room to add any wait without overflow.
constexpr std::int64_t last_unix_second = 8'000'000'000;

}  // namespace

std::int64_t to_unix_ms(Instant instant) {
  return std::chrono::floor<std::chrono::milliseconds>(instant.time_since_epoch()).count();
}

Instant from_unix_ms(std::int64_t milliseconds) {
  return Instant(std::chrono::milliseconds(
      std::clamp<std::int64_t>(milliseconds, 0, last_unix_second * 1'000)));
}

std::int64_t to_unix_seconds(Instant instant) { return to_unix_ms(instant) / 1'000; }

std::uint64_t seconds_between(Instant then, Instant now) {
  return std::max<std::int64_t>(0, to_unix_seconds(now) - to_unix_seconds(then));
}

std::string date_text(std::int64_t unix_seconds) {
  const std::time_t time = std::clamp<std::int64_t>(unix_seconds, 0, last_unix_second);
  return fmt::format("{:%Y-%m-%d %H:%M} UTC", fmt::gmtime(time));
}

std::string day_text(std::int64_t unix_seconds) {
  const std::string date = date_text(unix_seconds);
  return date.substr(0, date.find(' '));
}

std::string duration_text(Duration duration) {
  const auto seconds = std::chrono::ceil<std::chrono::seconds>(duration).count();
  if (seconds < 120) return fmt::format("{} second{}", seconds, seconds == 1 ? "" : "s");
  const auto minutes = std::chrono::ceil<std::chrono::minutes>(duration).count();
  if (minutes < 120) return fmt::format("{} minutes", minutes);
  const auto hours = std::chrono::ceil<std::chrono::hours>(duration).count();
  if (hours < 48) return fmt::format("{} hours", hours);
  return fmt::format("{} days", std::chrono::ceil<std::chrono::days>(duration).count());
}

}  // namespace warren
