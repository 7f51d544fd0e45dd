#include "draw/openings.hpp"

#include <fmt/core.h>

#include "draw/map_drawing.hpp"

namespace warren::draw {
namespace {

constexpr std::array impact_names{"a blow", "a missile", "a shove", "fire",     "cold",
                                  "shock",  "acid",      "light",   "a soaking"};
static_assert(impact_names.size() == static_cast<std::size_t>(Impact::water) + 1);

const char* name_of(Impact impact) { return impact_names.at(static_cast<std::size_t>(impact)); }

void add_finisher(Finishers& finishers, EnumSet<Impact> impacts, const std::string& name) {
  for (std::size_t index = 0; index < impact_names.size(); ++index) {
    const auto impact = static_cast<Impact>(index);
    if (impacts.contains(impact)) finishers.try_emplace(impact, name);
  }
}

// Gear that would first have to be wielded or put on is of no use this turn.
bool is_at_hand(const ItemEntry& item) {
  return !item.is("empty") && (item.slot == Slot::none || item.in_use || item.is("missile"));
}

const Opening* opening_to_take(const MapObject& foe, const Finishers& finishers) {
  EnumSet<Impact> impacts;
  for (const auto& [impact, name] : finishers) impacts.insert(impact);
  return best_opening(foe, impacts);
}

// A flag covers only ground that tells the player nothing, and never a door, the stairs, an
// obstacle or a hazard. Nor does it stand beside one, where it could hide the only safe square.
std::optional<Point> square_for_flag(const View& view, Point foe) {
  using enum Direction;
  for (const Direction way : {n, s, e, w, ne, nw, se, sw}) {
    const Point square = foe + way;
    const Terrain terrain = view.terrain(square);
    const bool is_bare =
        (is_rock_or_wall(terrain) || terrain == Terrain::floor || terrain == Terrain::corridor) &&
        (view.ground_at(square) == nullptr || view.ground_is(square, LegendMark::ordinary)) &&
        view.hazard_at(square) == nullptr && !view.is_harmful(square) &&
        std::ranges::none_of(all_directions, [&](Direction next) {
          return view.has_harmful_hazard_at(square + next);
        });
    // Messages use the map's first row, and the ability bar may use its last.
    const bool is_shown = on_map(square) && square.y > 0 && square.y < map_height - 1;
    if (is_bare && is_shown && view.thing_at(square) == nullptr) return square;
  }
  return std::nullopt;
}

}  // namespace

// What costs least comes first, so an item is named only when nothing else would do.
Finishers finishers_of(const View& view) {
  Finishers finishers{{Impact::blow, name_of(Impact::blow)}};
  if (view.quiver() != nullptr) finishers.emplace(Impact::missile, name_of(Impact::missile));
  for (const AbilityEntry& ability : view.abilities) {
    if (ability.is_ready()) add_finisher(finishers, ability.impacts, ability.name);
  }
  for (const auto& [letter, item] : view.pack) {
    if (is_at_hand(item)) add_finisher(finishers, item.impacts, item.name);
  }
  return finishers;
}

const Opening* best_opening(const MapObject& foe, EnumSet<Impact> impacts) {
  if (foe.kind != MapObjectKind::monster) return nullptr;
  const Opening* best = nullptr;
  for (const Opening& opening : foe.openings) {
    const bool is_better = best == nullptr || opening.damage_percent > best->damage_percent;
    if (is_better && impacts.contains(opening.impact)) best = &opening;
  }
  return best;
}

std::string describe_opening(const MapObject& foe, const Finishers& finishers) {
  const Opening* opening = opening_to_take(foe, finishers);
  return opening != nullptr ? opening->name + ": " + finishers.at(opening->impact) : "";
}

std::string describe_all_openings(const MapObject& foe, const Finishers& finishers) {
  std::string text;
  for (const Opening& opening : foe.openings) {
    const auto found = finishers.find(opening.impact);
    text += fmt::format(
        "{}{}: {}.", text.empty() ? "" : " ", opening.name,
        found != finishers.end() ? found->second : std::string("needs ") + name_of(opening.impact));
  }
  return text;
}

// The foe's own letter cannot carry the mark: every emphasis of a letter already has a meaning.
void draw_opening_flags(Canvas& canvas, const View& view) {
  const Finishers finishers = finishers_of(view);
  for (const auto& [square, thing] : view.things) {
    if (thing.is(Mark::tail) || opening_to_take(thing, finishers) == nullptr) continue;
    if (const auto flag = square_for_flag(view, square))
      draw_on_square(canvas, *flag, "!", opening_style);
  }
}

}  // namespace warren::draw
