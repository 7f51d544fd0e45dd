#include "ops/dates.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdlib>
#include <ctime>
#include <filesystem>
#include <optional>
#include <regex>
#include <set>

#include <fmt/core.h>

#include "core/errors.hpp"
#include "core/text.hpp"

namespace warren::ops {
namespace {

namespace chrono = std::chrono;

constexpr std::size_t max_date_bytes = 100;
constexpr std::int64_t day_seconds = 86'400;

// Returns the value of the variable TZ that stands for a zone.
std::string tz_variable_for(const std::string& zone) {
  static const std::regex fixed(R"((?:utc|gmt|z)?(?:([+-])(0?\d|1[0-4])(?::?([0-5]\d))?)?)");
  static const std::regex named(R"([A-Za-z]+(/[\w+-]+)+)");
  const std::string folded = fold_name(zone);
  // TZ counts hours west of Greenwich, where people count them east.
  if (std::smatch parts; std::regex_match(folded, parts, fixed)) {
    if (!parts[1].matched) return "UTC0";
    return fmt::format("UTC{}{}:{}", parts[1] == "+" ? '-' : '+', parts.str(2),
                       parts[3].matched ? parts.str(3) : "00");
  }
  const char* const given = std::getenv("TZDIR");
  const std::filesystem::path folder = given != nullptr ? given : "/usr/share/zoneinfo";
  if (std::regex_match(zone, named) && std::filesystem::is_regular_file(folder / zone))
    return ':' + zone;
  throw UsageError(
      fmt::format("this machine knows no time zone \"{}\". Give a name such as Europe/Berlin or "
                  "America/New_York, with its capitals, or an offset such as +01:00",
                  printable(zone)));
}

// Makes the C library work in a zone, for as long as the object lives.
class ZoneScope {
 public:
  explicit ZoneScope(const std::string& zone) {
    if (const char* const before = std::getenv("TZ")) before_ = before;
    ::setenv("TZ", tz_variable_for(zone).c_str(), 1);
    ::tzset();
  }
  ZoneScope(const ZoneScope&) = delete;
  ZoneScope& operator=(const ZoneScope&) = delete;
  ~ZoneScope() {
    before_ ? ::setenv("TZ", before_->c_str(), 1) : ::unsetenv("TZ");
    ::tzset();
  }

 private:
  std::optional<std::string> before_;
};

std::int64_t zone_offset_at(std::time_t moment) {
  std::tm local{};
  ::localtime_r(&moment, &local);
  return local.tm_gmtoff;
}

chrono::sys_days local_day_at(std::int64_t moment) {
  return chrono::sys_days(chrono::days((moment + zone_offset_at(moment)) / day_seconds));
}

// Returns the moments at which the zone's clocks show a time. There are none or two when the clocks
// change.
std::set<std::int64_t> moments_showing(std::int64_t clock) {
  std::set<std::int64_t> moments;
  for (const std::int64_t near : {clock - day_seconds, clock + day_seconds}) {
    const std::int64_t offset = zone_offset_at(near);
    if (zone_offset_at(clock - offset) == offset) moments.insert(clock - offset);
  }
  return moments;
}

std::optional<std::tm> read_as(const std::string& text, const std::string& format) {
  std::tm fields{};
  const char* const rest = ::strptime(text.c_str(), format.c_str(), &fields);
  return rest != nullptr && *rest == '\0' ? std::optional(fields) : std::nullopt;
}

// Takes the match of a pattern that ends in $ off the end of the text, and returns its groups.
std::vector<std::string> take_suffix(std::string& text, const std::regex& pattern) {
  std::smatch match;
  if (!std::regex_search(text, match, pattern)) return {};
  std::vector<std::string> groups(match.begin(), match.end());
  text.erase(static_cast<std::size_t>(match.position()));
  return groups;
}

// Takes a zone off the end of the text. An offset counts only after a time, since the end of a date
// such as 2027-01-08 looks like one.
std::optional<std::string> take_zone(std::string& text) {
  static const std::regex by_name(R"( ([a-z]+/[\w/+-]+|(?:utc|gmt)(?:[+-][\d:]+)?)$)",
                                  std::regex::icase);
  static const std::regex by_offset(R"((:\d\d(?:\.\d+)?|[ap]m) ?(z|[+-][\d:]+)$)",
                                    std::regex::icase);
  if (const auto groups = take_suffix(text, by_name); !groups.empty()) return groups[1];
  const auto groups = take_suffix(text, by_offset);
  if (groups.empty()) return std::nullopt;
  text += groups[1];
  return groups[2];
}

// Takes a time of day off the end of the text, and returns its seconds since midnight.
std::optional<std::int64_t> take_time(std::string& text) {
  static const std::regex pattern(
      R"((?:^|(\d)t| at | )(\d\d?)(?=:| ?[ap]m)(?::(\d\d))?(?::(\d\d)(?:\.\d+)?)? ?([ap]m)?$)");
  const std::vector<std::string> groups = take_suffix(text, pattern);
  if (groups.empty()) return std::nullopt;
  text += groups[1];
  int hours = std::stoi(groups[2]);
  const int minutes = std::stoi('0' + groups[3]);
  const int seconds = std::stoi('0' + groups[4]);
  const bool is_on_dial = groups[5].empty() || (hours >= 1 && hours <= 12);
  if (!groups[5].empty()) hours = hours % 12 + (groups[5] == "pm" ? 12 : 0);
  const std::int64_t total = hours * 3'600 + minutes * 60 + seconds;
  if (!is_on_dial || minutes > 59 || seconds > 59 || total > day_seconds)
    throw UsageError("there is no such time of day");
  return total;
}

std::optional<chrono::sys_days> read_calendar_day(const std::string& text) {
  for (const char* format :
       {"%Y-%m-%d", "%Y/%m/%d", "%d.%m.%Y", "%d %B %Y", "%d-%B-%Y", "%B %d %Y"}) {
    const std::optional<std::tm> fields = read_as(text, format);
    if (!fields || fields->tm_year < 2000 - 1900 || fields->tm_year > 2200 - 1900) continue;
    const chrono::year_month_day day =
        chrono::year(fields->tm_year + 1900) / (fields->tm_mon + 1) / fields->tm_mday;
    if (!day.ok()) throw UsageError("that month has no such day");
    return day;
  }
  return std::nullopt;
}

// A weekday by itself is the next one on which `time` has yet to come.
chrono::sys_days read_day(const std::string& text, std::int64_t time, const DateContext& context) {
  if (text.empty() || text == "today") return local_day_at(context.now);
  if (text == "tomorrow") return local_day_at(context.now) + chrono::days(1);
  if (const auto day = read_calendar_day(text)) return *day;

  const std::size_t space = text.find(' ');
  if (const std::optional<std::tm> named = read_as(text.substr(0, space), "%A")) {
    const chrono::weekday weekday(static_cast<unsigned>(named->tm_wday));
    if (space == std::string::npos) {
      const std::int64_t from = std::max(context.now, context.not_before);
      const bool has_passed = time <= (from + zone_offset_at(from)) % day_seconds;
      const chrono::sys_days first = local_day_at(from) + chrono::days(has_passed ? 1 : 0);
      return first + (weekday - chrono::weekday(first));
    }
    if (const auto day = read_calendar_day(text.substr(space + 1))) {
      if (chrono::weekday(*day) == weekday) return *day;
      throw UsageError("that date is on another day of the week");
    }
  }
  static const std::regex either_order(R"(\d\d?[/-]\d\d?[/-]\d+)");
  throw UsageError(std::regex_match(text, either_order)
                       ? "the day or the month could come first. Write it as YYYY-MM-DD"
                       : "write it like 2027-01-08 18:00, 8 Jan 2027 6pm or friday 18:00, and "
                         "any time zone like Europe/Berlin or +01:00");
}

// Leaves single spaces between words, and neither commas nor the endings of 1st and 22nd.
std::string tidied(const std::string& text) {
  static const std::regex gaps(R"([\s,]+)");
  static const std::regex extras(R"(^ | $|(\d)(?:st|nd|rd|th)\b)");
  return std::regex_replace(std::regex_replace(normalised(text).value_or(text), gaps, " "), extras,
                            "$1");
}

std::int64_t read_moment(std::string text, DayEdge edge, const DateContext& context) {
  const ZoneScope zone(take_zone(text).value_or(context.zone));
  text = fold_name(text);
  if (text == "now") return context.now;
  if (text.empty()) throw UsageError("it is empty");
  const std::optional<std::int64_t> given = take_time(text);
  const std::int64_t time = given.value_or(edge == DayEdge::end ? day_seconds : 0);
  const std::int64_t day =
      read_day(text, given.value_or(day_seconds), context).time_since_epoch().count();
  const std::set<std::int64_t> moments = moments_showing(day * day_seconds + time);
  if (moments.size() == 1) return *moments.begin();
  throw UsageError(
      fmt::format("the clocks change then, so that time {}. Give an offset such as +01:00",
                  moments.empty() ? "never comes" : "comes twice"));
}

}  // namespace

std::int64_t parse_date(const std::string& text, DayEdge edge, const DateContext& context) {
  if (text.size() > max_date_bytes || context.zone.size() > max_date_bytes)
    throw UsageError("that is too long for a date or a time zone");
  try {
    return read_moment(tidied(text), edge, context);
  } catch (const UsageError& error) {
    throw UsageError(fmt::format("cannot read the date \"{}\": {}", printable(text), error.what()));
  }
}

std::int64_t parse_term(const std::string& text) {
  constexpr std::array<std::pair<std::string_view, std::int64_t>, 5> units{
      {{"seconds", 1}, {"minutes", 60}, {"hours", 3'600}, {"days", 86'400}, {"weeks", 604'800}}};
  static const std::regex pattern(R"(0{0,8}([1-9]\d{0,8}) ?([a-z]{1,7}))");
  if (std::smatch parts; std::regex_match(text, parts, pattern)) {
    for (const auto& [name, seconds] : units) {
      if (name.starts_with(parts.str(2))) return std::stoll(parts.str(1)) * seconds;
    }
  }
  throw UsageError("--for takes a number and s, m, h, d or w, as in 30m or 7d");
}

}  // namespace warren::ops
