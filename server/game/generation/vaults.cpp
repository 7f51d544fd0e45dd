#include "game/generation/vaults.hpp"

#include "game/dungeon/traps.hpp"
#include "game/generation/rooms.hpp"
#include "game/items/creation.hpp"
#include "game/items/piles.hpp"
#include "game/monsters/birth.hpp"
#include "game/primitives/placement.hpp"

namespace warren::game {
namespace {

constexpr int vault_gold_multiplier = 3;

std::vector<Area> sites_for_a_vault(const Level& level) {
  std::vector<Area> sites;
  for (const Point corner : all_points) {
    const Area floor{corner, {corner.x + 1, corner.y + 1}};
    const Area walls = floor.widened();
    if (level.terrain(corner) != Terrain::rock || !is_diggable(walls.first) ||
        !is_diggable(walls.last))
      continue;
    const auto is_rock = [&](Point square) { return level.terrain(square) == Terrain::rock; };
    if (is_rock(walls.first) && is_rock(walls.last) &&
        std::ranges::all_of(walls.squares(), is_rock))
      sites.push_back(floor);
  }
  return sites;
}

void lay_teleporter(const Content& content, Level& level, Rng& rng) {
  const auto kind = std::ranges::find_if(
      content.traps, [](const auto& entry) { return leads_to_vault(entry.second); });
  std::vector<Point> squares = free_floor(level);
  std::erase_if(squares, [&](Point square) {
    return level.piles.contains(square) || !can_be_bypassed(level, square);
  });
  if (kind != content.traps.end() && !squares.empty())
    set_trap(level, rng.pick(squares), {&kind->second});
}

}  // namespace

void dig_vault(World& world, Level& level, Rng& rng) {
  const std::vector<Area> sites = sites_for_a_vault(level);
  if (sites.empty() || species_with(*world.content, Trait::guards_vault, level.danger()) == nullptr)
    return;
  const Area floor = rng.pick(sites);
  dig_room(level, floor, true);
  for (const Point square : floor.widened().squares())
    level.squares.set(square, &Square::secluded, true);
  for (const Point square : floor.squares()) {
    level.squares.set(square, &Square::place, SpecialRoom::vault);
    put_down(level, square,
             make_gold(world, vault_gold_multiplier * roll_gold(level.danger(), rng)));
  }
  lay_teleporter(*world.content, level, rng);
}

}  // namespace warren::game
