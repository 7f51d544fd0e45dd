#include "game/creatures/stranding.hpp"

#include <algorithm>

#include "game/creatures/stepping.hpp"
#include "game/primitives/placement.hpp"
#include "game/primitives/reach.hpp"

namespace warren::game {
namespace {

// Outside set pieces, only a small pocket can be cut off.
constexpr std::size_t largest_pocket = 40;

bool can_be_crossed(const Level& level, const Creature& hero, Point square) {
  const Terrain terrain = level.terrain(square);
  return can_stand_on(level, hero, square) || is_shut(terrain) ||
         (on_map(square) && level.squares[square].hides_door);
}

// Returns the squares that a hero can walk to, or nothing if those lead to the rest of the level.
std::vector<Point> pocket_around(const Level& level, const Creature& hero) {
  const Point start = hero.position;
  Grid<bool> reached;
  reached[start] = true;
  std::vector<Point> pocket{start};
  std::size_t open_squares = 0;
  for (std::size_t next = 0; next < pocket.size(); ++next) {
    const Point square = pocket[next];
    if (!level.squares[square].secluded) ++open_squares;
    if (open_squares > largest_pocket || level.terrain(square) == Terrain::stairs_up ||
        level.place_at(square) == SpecialRoom::vault)
      return {};
    for (const Direction way : all_directions) {
      if (!can_be_crossed(level, hero, square + way) || reached[square + way] ||
          cuts_door_corner(level, square, way))
        continue;
      reached[square + way] = true;
      pocket.push_back(square + way);
    }
  }
  return pocket;
}

}  // namespace

void squeeze_out_if_cut_off(const RuleContext& context, Creature& hero) {
  const Level& level = context.level;
  if (level.region == nullptr || !is_able_to(level, hero, Capability::climb)) return;
  const std::vector<Point> pocket = pocket_around(level, hero);
  if (pocket.empty()) return;
  std::vector<Point> floor = free_floor(level);
  std::erase_if(floor,
                [&](Point square) { return std::ranges::find(pocket, square) != pocket.end(); });
  if (floor.empty()) return;
  context.emit_fact(Fact::squeezed_out, hero);
  displace(context, hero, std::ranges::min(floor, {}, [&](Point square) {
             return squared_distance(square, hero.position);
           }));
}

}  // namespace warren::game
