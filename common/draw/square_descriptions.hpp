// Describes the ground and the hazard of a square in words.
#pragma once

#include <string>
#include <vector>

#include "core/view.hpp"

namespace warren::draw {

// "a doorway", "a lawful altar", "stairs down, sealed", "fire on tall grass".
[[nodiscard]] std::string describe_square(const View& view, Point square);

// Returns whole sentences on the square's hazard and then its ground, or "" if describe_square()
// says all that there is to say.
[[nodiscard]] std::string explain_square(const View& view, Point square);

// Returns the known squares that can be used, pushed or broken, or lead to a branch, nearest first.
[[nodiscard]] std::vector<Point> known_features(const View& view);

}  // namespace warren::draw
