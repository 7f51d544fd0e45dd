// Keys, and the directions that they stand for.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/geometry.hpp"

namespace warren {

struct Keystroke {
  std::string text;                  // One character, which may be a control character.
  std::optional<Direction> pointer;  // Or else an arrow, or a number pad key that points.
};

namespace keys {
inline constexpr std::string_view interrupt = "\x03";  // Also stands for a signal to end.
inline constexpr std::string_view control_g = "\x07";
inline constexpr std::string_view tab = "\t";
inline constexpr std::string_view enter = "\n";
inline constexpr std::string_view control_p = "\x10";
inline constexpr std::string_view control_r = "\x12";
inline constexpr std::string_view control_u = "\x15";
inline constexpr std::string_view escape = "\x1b";
inline constexpr std::string_view backspace = "\x7f";
}  // namespace keys

[[nodiscard]] std::optional<Direction> direction_of(const Keystroke& key);
// The same letters, as capitals.
[[nodiscard]] std::optional<Direction> run_direction_of(const Keystroke& key);

}  // namespace warren
