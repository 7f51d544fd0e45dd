#include "screens/keys.hpp"

#include "warren/v1/action.pb.h"

namespace warren {
namespace {

std::optional<Direction> direction_of(const Keystroke& key) {
  if (key.text.size() != 1) return key.pointer;
  // Clockwise from north.
  for (const std::string_view layout : {"kulnjbhy", "89632147"}) {
    const auto index = layout.find(key.text);
    if (index != std::string_view::npos) return all_directions.at(index);
  }
  return std::nullopt;
}

}  // namespace

bool read_action_key(const Keystroke& key, v1::Action& action) {
  if (const auto direction = direction_of(key)) {
    action.set_move(static_cast<v1::Direction>(static_cast<int>(*direction) + 1));
  } else if (key.text == "." || key.text == "5") {
    action.mutable_wait();
  } else if (key.text == "<") {
    action.mutable_up();
  } else if (key.text == ">") {
    action.mutable_down();
  } else {
    return false;
  }
  return true;
}

}  // namespace warren
