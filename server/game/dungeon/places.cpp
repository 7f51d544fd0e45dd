#include "game/dungeon/places.hpp"

#include "game/primitives/shopkeepers.hpp"

namespace warren::game {
namespace {

Fact fact_of_entering_shop(const RuleContext& context) {
  if (keeper_of_shop(context.level) != nullptr) return Fact::entered_shop;
  return keeper_of_shop_anywhere(context.world, context.level) != nullptr
             ? Fact::entered_unattended_shop
             : Fact::entered_abandoned_shop;
}

}  // namespace

void announce_special_room(const RuleContext& context, const Creature& hero) {
  switch (context.level.place_at(hero.position)) {
    case SpecialRoom::shop: return context.emit_fact(fact_of_entering_shop(context), hero);
    case SpecialRoom::temple:
      return context.emit_fact(Fact::entered_temple, hero, context.level.altar_god);
    case SpecialRoom::zoo: return context.emit_fact(Fact::entered_zoo, hero);
    case SpecialRoom::graveyard: return context.emit_fact(Fact::entered_graveyard, hero);
    case SpecialRoom::vault: return context.emit_fact(Fact::entered_vault, hero);
    case SpecialRoom::none: break;
  }
}

void announce_set_piece(const RuleContext& context, const Creature& hero, Point from) {
  for (const RoomNotice& notice : context.level.notices) {
    if (notice.covers(hero.position) && !notice.covers(from))
      context.emit_fact(Fact::entered_set_piece, hero, notice.text);
  }
}

void announce_region(const RuleContext& context, const Creature& hero) {
  if (const Region* region = context.level.region)
    context.emit_fact(Fact::entered_region, hero,
                      region->name + (region->rule.empty() ? "." : ". " + region->rule));
}

}  // namespace warren::game
