// Prints the C++ client's previews of shots, for same_shots.test.ts to compare with the page's. It
// reads one ViewDiff. For each of its abilities it prints a line for each direction and for each
// square that has a thing: the squares reached and, for a thing, the chance to hit it.
#include <iostream>
#include <stdexcept>

#include "core/trajectory.hpp"
#include "wire/diff.hpp"

namespace warren {
namespace {

void print_squares(const View& view, const Aim& aim, const Targeting& targeting) {
  for (const Point square : trajectory(view, aim, targeting)) std::cout << index_of(square) << ' ';
}

void print_previews(const View& view, const Targeting& targeting) {
  for (const Direction direction : all_directions) {
    print_squares(view, direction, targeting);
    std::cout << '\n';
  }
  for (const Point square : all_points) {
    const MapObject* thing = view.thing_at(square);
    if (thing == nullptr) continue;
    print_squares(view, square, targeting);
    std::cout << chance_to_hit(*thing, targeting).value_or(-1) << "%\n";
  }
}

}  // namespace
}  // namespace warren

int main() try {
  warren::v1::ViewDiff diff;
  if (!diff.ParseFromIstream(&std::cin)) throw std::runtime_error("Usage: warren-shots < DIFF");
  const warren::View view = warren::wire::patch({}, diff);
  for (const warren::AbilityEntry& ability : view.abilities)
    warren::print_previews(view, ability.targeting);
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
