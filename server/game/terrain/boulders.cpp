#include "game/terrain/boulders.hpp"

#include "game/dungeon/traps.hpp"
#include "game/items/piles.hpp"
#include "game/primitives/ground.hpp"
#include "game/terrain/changes.hpp"

namespace warren::game {
namespace {

bool is_vacant_for_boulder(const Level& level, Point from, Point to) {
  return on_map(to) && level.creature_at(to) == nullptr &&
         level.squares[from].secluded == level.squares[to].secluded &&
         level.place_at(to) == SpecialRoom::none;
}

bool can_rest_on(const Level& level, Point square) {
  const TerrainKind* kind = special_kind_at(level, square);
  const bool is_a_plate = kind != nullptr && (kind->changes_by(TerrainCause::weight) ||
                                              kind->changes_by(TerrainCause::no_weight));
  if ((!is_ordinary_floor(level, square) && !is_a_plate) || level.traps.contains(square))
    return false;
  return level.squares[square].secluded || can_be_bypassed(level, square);
}

void lift(Level& level, Point square) {
  const auto under = level.under_boulders.find(square);
  under != level.under_boulders.end() ? level.set_terrain(square, *under->second)
                                      : level.set_terrain(square, Terrain::floor);
}

void set_down(Level& level, Point square, const TerrainKind& boulder) {
  const TerrainKind* under = special_kind_at(level, square);
  level.set_terrain(square, boulder);
  if (under != nullptr) level.under_boulders[square] = under;
  if (auto pile = level.piles.extract(square)) {
    for (Item& item : pile.mapped()) put_down(level, square, std::move(item));
  }
}

}  // namespace

bool push_boulder(const RuleContext& context, const Creature& pusher, Point square, Direction way) {
  Level& level = context.level;
  const TerrainKind& boulder = *special_kind_at(level, square);
  lift(level, square);
  Point end = square;
  while (is_vacant_for_boulder(level, square, end + way)) {
    if (change_terrain(context, end + way, TerrainCause::boulder, origin_of(context, &pusher))) {
      context.emit_fact(Fact::filled_gap, pusher, boulder.appearance.name);
      return true;
    }
    if (!can_rest_on(level, end + way)) break;
    end = end + way;
    const TerrainKind* ground = special_kind_at(level, end);
    if (ground == nullptr || !ground->is_slippery) break;
  }
  set_down(level, end, boulder);
  return end != square;
}

}  // namespace warren::game
