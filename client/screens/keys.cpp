#include "screens/keys.hpp"

namespace warren {
namespace {

// A layout runs clockwise from north.
std::optional<Direction> direction_in(std::string_view layout, const Keystroke& key) {
  const auto index = key.text.size() == 1 ? layout.find(key.text) : std::string_view::npos;
  return index == std::string_view::npos ? std::nullopt : std::optional(all_directions.at(index));
}

}  // namespace

std::optional<Direction> direction_of(const Keystroke& key) {
  if (key.pointer) return key.pointer;
  const auto by_letter = direction_in("kulnjbhy", key);
  return by_letter ? by_letter : direction_in("89632147", key);
}

std::optional<Direction> run_direction_of(const Keystroke& key) {
  return direction_in("KULNJBHY", key);
}

}  // namespace warren
