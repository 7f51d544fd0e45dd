#include "game/dungeon/fountains.hpp"

#include "game/effects/apply.hpp"

namespace warren {

void drink_from_fountain(const Stage& stage, Creature& hero) {
  const Point square = hero.position;
  const auto* draught = stage.rng().pick_by_share(stage.world.content->draughts,
                                                  [](const Draught& one) { return one.share; });
  if (draught != nullptr) {
    stage.say(draught->second.says, hero);
    apply_effects(draught->second.effects, {.stage = stage, .target = hero, .cause = "a fountain"});
  }
  if (stage.rng().one_in(3)) {
    stage.level.remembered[square] = stage.level.squares[square].terrain = Terrain::floor;
    stage.level.sight_is_stale = true;
    stage.note(Fact::fountain_dried, hero);
  }
}

}  // namespace warren
