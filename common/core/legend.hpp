// The part of a view that explains the map's ground and hazards. view.proto says what each field
// means.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "core/enum_set.hpp"

namespace warren {

// The enumerations here are numbered as in view.proto, so new values go only at the end.

enum class Colour : std::uint8_t { plain, red, green, yellow, blue, magenta, cyan, white };

enum class LegendMark : std::uint8_t {
  harmful,
  spares_you,
  announced,
  blocks_sight,
  flammable,
  usable,
  pushable,
  breakable,
  leads_to_branch,
  ordinary,
};

struct LegendEntry {
  std::string glyph;
  Colour colour = Colour::plain;
  std::string name;
  std::string about;
  EnumSet<LegendMark> marks;
  std::string icon;

  [[nodiscard]] bool is(LegendMark mark) const { return marks.contains(mark); }
  friend bool operator==(const LegendEntry&, const LegendEntry&) = default;
};

// A tile names an entry by its number, counted from 1.
using Legend = std::vector<LegendEntry>;
inline constexpr std::size_t max_legend_entries = 255;

// Returns null for 0, and for a number that the legend lacks.
[[nodiscard]] inline const LegendEntry* entry_numbered(const Legend& legend, std::size_t number) {
  return number == 0 || number > legend.size() ? nullptr : &legend[number - 1];
}

}  // namespace warren
