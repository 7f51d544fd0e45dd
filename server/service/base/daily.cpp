#include "service/base/daily.hpp"

#include <algorithm>
#include <chrono>

#include "core/text.hpp"
#include "store/store.hpp"

namespace warren::service {

bool is_day(std::string_view text) {
  const auto is_alike = [](char given, char wanted) {
    return wanted == '0' ? given >= '0' && given <= '9' : given == wanted;
  };
  if (!std::ranges::equal(text, std::string_view("0000-00-00"), is_alike)) return false;
  const auto number = [&](std::size_t start, std::size_t digits) {
    return std::stoi(std::string(text.substr(start, digits)));
  };
  return (std::chrono::year(number(0, 4)) / number(5, 2) / number(8, 2)).ok();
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

std::string daily_key_of(const v1::Audience& audience) {
  return store::daily_key(audience.day(), audience.is_party_daily());
}

game::RandomKey daily_dungeon(const std::string& secret, const std::string& key) {
  return game::derive_key("daily", secret + key);
}

}  // namespace warren::service
