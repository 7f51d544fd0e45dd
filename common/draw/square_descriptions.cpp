#include "draw/square_descriptions.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "core/text.hpp"

namespace warren::draw {
namespace {

bool has_sealed_stairs_at(const View& view, Point square) {
  return view.status.is_sealed && view.terrain(square) == Terrain::stairs_down;
}

std::string name_of_ground(const View& view, Point square) {
  if (const LegendEntry* ground = view.ground_at(square)) return ground->name;
  if (has_sealed_stairs_at(view, square)) return "stairs down, sealed";
  const Terrain terrain = view.terrain(square);
  if (terrain == Terrain::altar && !view.status.altar_god.empty())
    return fmt::format("a {} altar", view.status.altar_god);
  constexpr std::array names{"unexplored", "a wall",      "a wall",        "floor",
                             "a corridor", "a doorway",   "an open door",  "a closed door",
                             "stairs up",  "stairs down", "a locked door", "deep water",
                             "a fountain", "solid rock",  "lava",          "an altar",
                             "a grave",    "a chasm",     "an obstacle"};
  static_assert(names.size() == static_cast<std::size_t>(Terrain::obstacle) + 1);
  return names.at(static_cast<std::size_t>(terrain));
}

// "A lever. It opens a gate. Walk into it to use it."
std::string explain_entry(const LegendEntry& entry) {
  std::string text = capitalised(entry.name) + '.';
  if (!entry.about.empty()) text += ' ' + entry.about;
  if (entry.is(LegendMark::spares_you)) text += " It spares you.";
  if (entry.is(LegendMark::announced) && entry.is(LegendMark::harmful))
    text += " It strikes after your next move.";
  if (entry.is(LegendMark::usable)) text += " Walk into it to use it.";
  if (entry.is(LegendMark::pushable)) text += " Walk into it to push it.";
  if (entry.is(LegendMark::breakable)) text += " A blow or a missile breaks it.";
  return text;
}

// Returns "" for ground that its name explains.
std::string explain_ground(const View& view, Point square) {
  if (const LegendEntry* ground = view.ground_at(square)) return explain_entry(*ground);
  if (has_sealed_stairs_at(view, square))
    return "Stairs down, sealed. They open when the boss of this level is dead.";
  if (view.terrain(square) == Terrain::chasm)
    return "A chasm. Whoever steps into it falls to the level below.";
  return "";
}

bool is_feature(const LegendEntry& ground) {
  using enum LegendMark;
  return ground.marks.overlaps({usable, pushable, breakable, leads_to_branch});
}

}  // namespace

std::string describe_square(const View& view, Point square) {
  const LegendEntry* hazard = view.hazard_at(square);
  return (hazard != nullptr ? hazard->name + " on " : "") + name_of_ground(view, square);
}

std::string explain_square(const View& view, Point square) {
  std::string ground = explain_ground(view, square);
  const LegendEntry* hazard = view.hazard_at(square);
  if (hazard == nullptr) return ground;
  if (ground.empty()) ground = "Under it: " + name_of_ground(view, square) + '.';
  return explain_entry(*hazard) + ' ' + ground;
}

std::vector<Point> known_features(const View& view) {
  std::vector<Point> squares;
  for (const Point square : all_points) {
    const LegendEntry* ground = view.ground_at(square);
    if (ground != nullptr && is_feature(*ground)) squares.push_back(square);
  }
  const Point here = view.self().value_or(Point{});
  std::ranges::stable_sort(squares, {}, [&](Point square) { return step_distance(here, square); });
  return squares;
}

}  // namespace warren::draw
