#include "host/daily.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace warren {

bool is_day(std::string_view text) {
  return std::ranges::equal(text, std::string_view("0000-00-00"), [](char given, char wanted) {
    return wanted == '0' ? given >= '0' && given <= '9' : given == wanted;
  });
}

std::string daily_world_name(const std::string& day, const std::string& player) {
  return day + '/' + player;
}

std::optional<std::string> day_of_world(const std::string& name) {
  const std::size_t slash = name.find('/');
  if (slash == std::string::npos || !is_day(name.substr(0, slash)) ||
      name_problem(name.substr(slash + 1))) {
    return std::nullopt;
  }
  return name.substr(0, slash);
}

Key daily_dungeon(const std::string& secret, const std::string& day) {
  return derive_key("daily", secret + day);
}

}  // namespace warren
