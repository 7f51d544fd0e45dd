#include "game/creatures/searching.hpp"

#include "game/creatures/disguises.hpp"
#include "game/primitives/map_memory.hpp"
#include "game/primitives/naming.hpp"
#include "game/primitives/reach.hpp"

namespace warren::game {

void search(const RuleContext& context, const Creature& hero) {
  constexpr int odds = 3;
  Level& level = context.level;
  if (!is_able_to(level, hero, Capability::reach_out)) return;
  for (const Direction direction : all_directions) {
    const Point square = hero.position + direction;
    if (!on_map(square)) continue;
    if (level.squares[square].hides_door && context.rng().one_in(odds)) {
      reveal_door(level, square);
      context.emit_fact(Fact::found_door, hero);
    }
    Creature* hider = level.creature_at(square);
    if (hider != nullptr && hider->is_concealed() && context.rng().one_in(odds))
      unmask(context, *hider);
    const auto trap = level.traps.find(square);
    if (trap != level.traps.end() && !trap->second.known && context.rng().one_in(odds)) {
      trap->second.known = true;
      context.emit_fact(Fact::found_trap, hero, with_article(trap->second.kind->name));
    }
  }
}

void reveal_door(Level& level, Point square) {
  if (!level.squares[square].hides_door) return;
  level.set_terrain(square, Terrain::closed_door);
  remember(level, square);
}

}  // namespace warren::game
