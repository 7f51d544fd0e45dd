#include "modding/level_drawing.hpp"

#include <map>
#include <ranges>

#include <fmt/ranges.h>

#include "core/text.hpp"
#include "draw/map_drawing.hpp"
#include "game/primitives/naming.hpp"

namespace warren::modding {
namespace {

struct Shown {
  std::string glyph;
  std::string name;
};

// Returns what is on a square, the topmost first. Plain terrain is left out.
std::vector<Shown> things_on(const game::Content& content, const game::Level& level, Point square) {
  std::vector<Shown> things;
  if (const game::Creature* monster = level.creature_at(square)) {
    things.push_back({monster->species().glyph,
                      fmt::format("{} ({} hp)", monster->species().name, monster->stats.max_hp)});
  }
  if (const auto pile = level.piles.find(square); pile != level.piles.end()) {
    for (const game::Item& item : std::views::reverse(pile->second))
      things.push_back({content.families.at(item.kind->family).glyph, describe_identified(item)});
  }
  if (const auto trap = level.traps.find(square); trap != level.traps.end())
    things.push_back({"^", trap->second.kind->name});
  const game::Square& ground = level.squares[square];
  if (ground.hides_door) things.push_back({"S", "secret door"});
  if (ground.hides_lock) things.push_back({"L", "locked door"});
  if (ground.terrain == Terrain::lava) things.push_back({"~", "lava"});
  if (ground.kind != nullptr && !ground.facade)
    things.push_back({ground.kind->appearance.glyph, ground.kind->appearance.name});
  return things;
}

// How many squares have each name, by glyph.
using Legend = std::map<std::string, std::map<std::string, int>>;

std::string legend_text(const Legend& legend) {
  constexpr int columns_for_names = 75;
  std::string text;
  for (const auto& [glyph, counts] : legend) {
    std::vector<std::string> names;
    names.reserve(counts.size());
    for (const auto& [name, count] : counts)
      names.push_back(count > 1 ? fmt::format("{} x{}", name, count) : name);
    text += fmt::format(
        "{}  {}\n", glyph,
        fmt::join(draw::wrap(fmt::format("{}", fmt::join(names, ", ")), columns_for_names),
                  "\n   "));
  }
  return text;
}

}  // namespace

std::string draw_area(const game::Content& content, const game::Level& level,
                      const game::Area& area) {
  // Plain terrain is drawn by the code that draws it for players.
  View view;
  Legend legend;
  std::string map;
  for (const Point square : area.squares()) {
    view.map[square].terrain = level.terrain(square);
    const std::vector<Shown> things = things_on(content, level, square);
    for (const Shown& thing : things) ++legend[thing.glyph][thing.name];
    map += fit_to_columns(things.empty() ? draw::cell_at(view, square).text : things[0].glyph, 1);
    if (square.x < area.last.x) continue;
    map.erase(map.find_last_not_of(' ') + 1);
    if (!map.empty()) map += '\n';
  }
  map.erase(map.find_last_not_of('\n') + 1);
  return map + '\n' + (legend.empty() ? "" : '\n' + legend_text(legend));
}

}  // namespace warren::modding
