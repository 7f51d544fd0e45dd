#include "game/view/map_entries.hpp"

#include <algorithm>
#include <bit>

#include "game/primitives/ground.hpp"
#include "game/primitives/item_knowledge.hpp"
#include "game/terrain/exposure.hpp"

namespace warren::game {
namespace {

// A hero sees few of the squares, and libstdc++ can pass over the rest a word at a time.
void for_each_square(const Sight& sight, auto visit) {
  for (std::size_t index = sight._Find_first(); index < sight.size();
       index = sight._Find_next(index))
    visit(static_cast<int>(index));
}

// A protection that comes from an unknown item does not count, or the map would identify the item.
bool seems_harmful(const World& world, const auto& danger, const Effects& effects,
                   const Creature& hero) {
  if (!does_harm(effects)) return false;
  if (would_harm(danger, hero)) return true;
  const auto is_a_secret = [&](const Item& item) {
    return item.is_working() && !item.kind->traits.empty() && !is_known(world, *item.kind);
  };
  if (std::ranges::none_of(hero.pack, is_a_secret)) return false;
  Creature as_known = hero;
  std::erase_if(as_known.pack, is_a_secret);
  return would_harm(danger, as_known);
}

LegendEntry entry_for(const Appearance& appearance) {
  return {appearance.glyph, appearance.colour, appearance.name, appearance.about, {},
          appearance.icon};
}

LegendEntry entry_for(const TerrainKind& kind, const World& world, const Creature& hero) {
  const Level& level = world.level_of(hero);
  LegendEntry entry = entry_for(kind.appearance);
  const Spill& when_burnt = kind.change_by(TerrainCause::fire).spill;
  entry.marks.insert_if(kind.acts_as == Terrain::obstacle
                            ? does_harm(kind.effects)
                            : seems_harmful(world, kind, kind.effects, hero),
                        LegendMark::harmful);
  // An announced blow gives time to step away, but a cloud is round the hero at once.
  const HazardKind* when_trodden = kind.change_by(TerrainCause::step).spill.hazard;
  entry.marks.insert_if(when_trodden != nullptr && !when_trodden->is_announced &&
                            does_harm(when_trodden->effects) && !is_airborne(hero),
                        LegendMark::harmful);
  entry.marks.insert_if(kind.blocks_sight, LegendMark::blocks_sight);
  entry.marks.insert_if(when_burnt.hazard != nullptr && does_harm(when_burnt.hazard->effects),
                        LegendMark::flammable);
  entry.marks.insert_if(kind.changes_by(TerrainCause::use), LegendMark::usable);
  entry.marks.insert_if(kind.is_pushable, LegendMark::pushable);
  entry.marks.insert_if(kind.changes_by(TerrainCause::blow), LegendMark::breakable);
  entry.marks.insert_if(kind.is_ordinary, LegendMark::ordinary);
  for (const auto& [square, destination] : level.stairs)
    entry.marks.insert_if(level.squares[square].kind == &kind, LegendMark::leads_to_branch);
  return entry;
}

LegendEntry entry_for(const HazardKind& kind, bool is_harmful) {
  LegendEntry entry = entry_for(kind.appearance);
  entry.marks.insert_if(is_harmful, LegendMark::harmful);
  entry.marks.insert_if(!is_harmful && does_harm(kind.effects), LegendMark::spares_you);
  entry.marks.insert_if(kind.is_announced, LegendMark::announced);
  entry.marks.insert_if(kind.blocks_sight, LegendMark::blocks_sight);
  entry.marks.insert_if(kind.burns_into != nullptr, LegendMark::flammable);
  return entry;
}

}  // namespace

Grid<Tile> tiles_of(const Level& level, const Sight& sight) {
  // Each tile is made as one number, since the compiler vectorises only such a loop.
  constexpr auto per_terrain = std::bit_cast<std::uint32_t>(Tile{.terrain = Terrain{1}});
  constexpr auto per_ground = std::bit_cast<std::uint32_t>(Tile{.ground = 1});
  std::array<std::uint32_t, map_area> numbers;
  for (int index = 0; index < map_area; ++index) {
    numbers[index] = per_terrain * static_cast<std::uint32_t>(level.remembered.values()[index]) +
                     per_ground * level.remembered_kinds.values()[index];
  }
  auto tiles = std::bit_cast<Grid<Tile>>(numbers);
  for_each_square(sight, [&](int index) { tiles[index].in_sight = true; });
  return tiles;
}

TileChanges changes_of_sight(const Grid<Tile>& tiles, const Sight& before, const Sight& after) {
  TileChanges changes;
  if (before == after) return changes;
  constexpr std::size_t usual_most = 32;
  changes.reserve(usual_most);
  for_each_square(before ^ after, [&](int index) {
    changes.emplace_back(index, tiles[index]).second.in_sight = after[index];
  });
  return changes;
}

Legend ground_legend_of(const World& world, const Creature& hero) {
  const Level& level = world.level_of(hero);
  Legend legend;
  legend.reserve(level.seen_kinds.size());
  for (const TerrainKind* kind : level.seen_kinds) legend.push_back(entry_for(*kind, world, hero));
  return legend;
}

bool has_hazard_in(const Sight& sight, const Level& level) {
  return std::ranges::any_of(level.hazards,
                             [&](const auto& entry) { return sight[index_of(entry.first)]; });
}

// Hazards of one kind and starter look alike, so each such group is judged once.
Legend show_hazards(Grid<Tile>& tiles, const World& world, const Creature& hero) {
  struct Group {
    const HazardKind* kind = nullptr;
    std::optional<CreatureId> started_by;
    std::uint8_t number = 0;
  };
  std::vector<Group> groups;
  Legend legend;
  const bool is_spared_blows = has_no_answer(world.level_of(hero), hero);
  for (const auto& [square, one] : world.level_of(hero).hazards) {
    if (!tiles[square].in_sight) continue;
    const Hazard& hazard = one;
    auto group = std::ranges::find_if(groups, [&](const Group& known) {
      return known.kind == hazard.kind && known.started_by == hazard.origin.started_by;
    });
    if (group == groups.end()) {
      const LegendEntry entry =
          entry_for(*hazard.kind, !(is_spared_blows && is_a_foes_blow(&hazard)) &&
                                      seems_harmful(world, hazard, hazard.kind->effects, hero));
      const std::size_t place = std::ranges::find(legend, entry) - legend.begin();
      if (place == max_legend_entries) continue;
      if (place == legend.size()) legend.push_back(entry);
      group = groups.insert(
          group, {hazard.kind, hazard.origin.started_by, static_cast<std::uint8_t>(place + 1)});
    }
    tiles[square].hazard = group->number;
  }
  return legend;
}

}  // namespace warren::game
