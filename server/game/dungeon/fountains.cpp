#include "game/dungeon/fountains.hpp"

#include "game/effects/apply.hpp"
#include "game/primitives/map_memory.hpp"

namespace warren::game {

void drink_from_fountain(const RuleContext& context, Creature& hero) {
  const Point square = hero.position;
  const auto* outcome = context.rng().pick_by_share(
      context.world.content->fountain_effects, [](const FountainEffect& one) { return one.share; });
  if (outcome != nullptr) {
    context.emit_phrase(outcome->second.says, hero);
    apply_effects(outcome->second.effects,
                  {.context = context, .target = hero, .cause = "a fountain"});
  }
  if (context.rng().one_in(3)) {
    context.level.set_terrain(square, Terrain::floor);
    remember(context.level, square);
    context.emit_fact(Fact::fountain_dried, hero);
  }
}

}  // namespace warren::game
