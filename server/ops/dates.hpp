// Reads dates and times as people type them. It changes the process's time zone while it works, so
// only a program with one thread may use it.
#pragma once

#include <cstdint>
#include <string>

namespace warren::ops {

// A day that is given without a time starts at its first moment, and ends after its last.
enum class DayEdge : std::uint8_t { start, end };

struct DateContext {
  // "UTC", an offset such as "+02:00", or a name such as "Europe/Berlin". The text may give its
  // own.
  std::string zone = "UTC";
  // The present, and the moment from which a weekday's name looks forward, in Unix seconds.
  std::int64_t now = 0;
  std::int64_t not_before = 0;
};

// Returns Unix seconds for text such as "2027-01-08 18:00", "8 Jan 2027 6pm +01:00", "friday 18:00"
// or "now". Throws UsageError for text that is no date, or could mean either of two moments.
[[nodiscard]] std::int64_t parse_date(const std::string& text, DayEdge edge,
                                      const DateContext& context);

// Returns the seconds in a length of time such as "30m", "12h", "2 days" or "1w". Throws
// UsageError.
[[nodiscard]] std::int64_t parse_term(const std::string& text);

}  // namespace warren::ops
