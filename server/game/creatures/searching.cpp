#include "game/creatures/searching.hpp"

#include "game/primitives/reach.hpp"
#include "game/creatures/disguises.hpp"
#include "game/primitives/naming.hpp"

namespace warren {

void search(const Stage& stage, const Creature& hero) {
  constexpr int odds = 3;
  Level& level = stage.level;
  if (!is_able_to(level, hero, Ability::reach_out)) return;
  for (const Direction direction : all_directions) {
    const Point square = hero.position + direction;
    if (!on_map(square)) continue;
    if (level.squares[square].hides_door && stage.rng().one_in(odds)) {
      reveal_door(level, square);
      stage.note(Fact::found_door, hero);
    }
    Creature* hider = level.creature_at(square);
    if (hider != nullptr && hider->is_concealed() && stage.rng().one_in(odds))
      unmask(stage, *hider);
    const auto trap = level.traps.find(square);
    if (trap != level.traps.end() && !trap->second.known && stage.rng().one_in(odds)) {
      trap->second.known = true;
      stage.note(Fact::found_trap, hero, with_article(trap->second.kind->name));
    }
  }
}

void reveal_door(Level& level, Point square) {
  if (!level.squares[square].hides_door) return;
  level.squares[square].hides_door = false;
  level.remembered[square] = level.squares[square].terrain = Terrain::closed_door;
  level.sight_is_stale = true;
}

}  // namespace warren
