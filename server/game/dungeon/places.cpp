#include "game/dungeon/places.hpp"
#include "game/primitives/naming.hpp"
#include "game/primitives/shopkeepers.hpp"

namespace warren {
namespace {

Fact fact_of_entering_shop(const Stage& stage) {
  if (keeper_of_shop(stage.level) != nullptr) return Fact::entered_shop;
  return owner_of_shop(stage.world, stage.level) != nullptr ? Fact::entered_unattended_shop
                                                            : Fact::entered_abandoned_shop;
}

}  // namespace

void describe_place(const Stage& stage, const Creature& hero) {
  switch (stage.level.place_at(hero.position)) {
    case Place::shop: return stage.note(fact_of_entering_shop(stage), hero);
    case Place::temple:
      return stage.note(Fact::entered_temple, hero, describe(stage.level.altar_god));
    case Place::zoo: return stage.note(Fact::entered_zoo, hero);
    case Place::graveyard: return stage.note(Fact::entered_graveyard, hero);
    case Place::vault: return stage.note(Fact::entered_vault, hero);
    case Place::none: break;
  }
}

}  // namespace warren
