// The openings on foes: which of them this hero can take, and how they are shown.
#pragma once

#include <map>
#include <string>

#include "draw/canvas.hpp"

namespace warren::draw {

inline constexpr Style opening_style{Colour::yellow, Emphasis::reverse};

// The name of what the hero has ready for each impact: "a blow", "Spark", "wand of cold".
using Finishers = std::map<Impact, std::string>;
[[nodiscard]] Finishers finishers_of(const View& view);

// Returns the most damaging opening that one of the impacts would take, or null if there is none.
[[nodiscard]] const Opening* best_opening(const MapObject& foe, EnumSet<Impact> impacts);

// Names the best opening that the hero can take, as in "Conduction: Spark". Empty if there is none.
[[nodiscard]] std::string describe_opening(const MapObject& foe, const Finishers& finishers);
// Names every opening, as in "Conduction: Spark. Shatter: needs a shove."
[[nodiscard]] std::string describe_all_openings(const MapObject& foe, const Finishers& finishers);

// Puts a highlighted ! next to each foe with an opening that the hero can take.
void draw_opening_flags(Canvas& canvas, const View& view);

}  // namespace warren::draw
