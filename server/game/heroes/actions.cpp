#include "game/heroes/actions.hpp"

#include "core/overloaded.hpp"
#include "core/text.hpp"
#include "game/primitives/reach.hpp"
#include "game/dungeon/doors.hpp"
#include "game/dungeon/engravings.hpp"
#include "game/dungeon/fountains.hpp"
#include "game/creatures/searching.hpp"
#include "game/creatures/stepping.hpp"
#include "game/heroes/handlers.hpp"
#include "game/heroes/prayer.hpp"
#include "game/primitives/equipment.hpp"
#include "game/items/pack.hpp"
#include "game/monsters/leashes.hpp"
#include "game/primitives/naming.hpp"
#include "game/primitives/sight.hpp"
#include "game/primitives/item_knowledge.hpp"
#include "game/items/bills.hpp"

namespace warren {
namespace {

using deeds::Asker;
using deeds::check;
using deeds::check_writing;
using deeds::perform;

using Requirement = std::optional<Ability>;

// An unknown item needs only what its family does, or a refusal would tell what it is.
Requirement requirement_of(const Asker& asker, const Use& use) {
  const Item* item = find_item(asker.hero, use.letter);
  if (item == nullptr) return std::nullopt;
  const ItemKind& kind = *item->kind;
  if (kind.family == Family::scroll) return Ability::read;
  if (!is_known(asker.world, kind)) return std::nullopt;
  const bool digs = has_effect(kind.effects, "dig");
  if (has_effect(kind.effects, "lay_trap") || (digs && !use.direction)) return Ability::touch_floor;
  return digs || has_effect(kind.effects, "leash") ? Requirement(Ability::reach_out) : std::nullopt;
}

template <class Deed, class... Kinds>
concept OneOf = (std::same_as<Deed, Kinds> || ...);

// There is no default, so a new action does not compile until it is listed here. A move may turn
// out to be a blow, and so asks about the hero's legs only once it is known to be a step.
Requirement requirement_of(const Asker& asker, const Action& action) {
  return std::visit(
      Overloaded{
          [](const OneOf<Wait, Search, Pray, Equip, Unequip, Call> auto&) { return Requirement(); },
          [](const OneOf<Move, Fight, Throw, Fire> auto&) { return Requirement(); },
          [](const OneOf<Close, Drop, Give, Talk, Pay, Sell> auto&) {
            return Requirement(Ability::reach_out);
          },
          [](const OneOf<PickUp, Drink, Engrave> auto&) {
            return Requirement(Ability::touch_floor);
          },
          [](GoUp) { return Requirement(Ability::climb); },
          [](GoDown) { return Requirement(Ability::descend); },
          [&](const Use& use) { return requirement_of(asker, use); },
      },
      action);
}

// The actions that are too small for a file of their own.

Verdict check(const Asker& /*asker*/, Wait /*wait*/) { return {}; }
Verdict check(const Asker& /*asker*/, Search /*search*/) { return {}; }
Verdict check(const Asker& /*asker*/, Pray /*pray*/) { return {}; }

Verdict check(const Asker& asker, Close close) {
  const Terrain terrain = asker.level.seeming_terrain(asker.hero.position + close.direction);
  return terrain == Terrain::open_door ? Verdict() : Refusal::no_open_door;
}

Verdict check(const Asker& asker, Drink /*drink*/) {
  const Terrain terrain = asker.level.terrain(asker.hero.position);
  return terrain == Terrain::fountain ? Verdict() : Refusal::no_fountain;
}

Verdict check(const Asker& asker, const Engrave& engrave) {
  const Terrain terrain = asker.level.terrain(asker.hero.position);
  if (is_liquid(terrain) || terrain == Terrain::fountain) return Refusal::cannot_write_here;
  return check_writing(engrave.text);
}

Verdict check(const Asker& asker, const Call& call) {
  if (find_item(asker.hero, call.letter) == nullptr) return Refusal::no_such_item;
  return check_writing(call.name);
}

void perform(const Stage& /*stage*/, Creature& /*hero*/, Wait /*wait*/) {}
void perform(const Stage& stage, Creature& hero, Search /*search*/) { search(stage, hero); }
void perform(const Stage& stage, Creature& hero, Pray /*pray*/) { pray(stage, hero); }
void perform(const Stage& stage, Creature& hero, Drink /*drink*/) {
  drink_from_fountain(stage, hero);
}

void perform(const Stage& stage, Creature& hero, Close close) {
  close_door(stage, hero, hero.position + close.direction);
}

void perform(const Stage& stage, Creature& hero, const Engrave& writing) {
  engrave(stage, hero, writing.text);
}

void perform(const Stage& stage, Creature& hero, const Call& call) {
  Item& item = item_at(hero, call.letter);
  const bool is_unknown = !is_known(stage.world, *item.kind);
  (is_unknown ? stage.world.discoveries.at(item.kind->key).called : item.name) = call.name;
  stage.note(Fact::called, hero, describe(stage.world, item));
}

}  // namespace

Verdict deeds::check_writing(const std::string& text) {
  const bool fits = text.size() <= max_name_bytes && columns_of(text) <= max_writing_columns;
  return fits && printable(text) == text ? Verdict() : Refusal::bad_writing;
}

Verdict check_action(const World& world, const Creature& hero, const Action& action) {
  const Asker asker{world, world.level_of(hero), hero};
  if (const Requirement ability = requirement_of(asker, action)) {
    if (const Verdict refusal = check_ability(asker.level, hero, *ability)) return refusal;
  }
  return std::visit([&](const auto& deed) { return check(asker, deed); }, action);
}

void perform_action(World& world, Creature& hero, const Action& action, Events& events) {
  const Stage stage{world, world.level_of(hero), events, std::span(&hero.id, 1)};
  if (takes_time(action)) hero.as_hero().has_just_come_to = false;
  const Load load = load_of(hero);
  const bool had_light = hero.has(Trait::lights);
  std::visit([&](const auto& deed) { perform(stage, hero, deed); }, action);
  if (stage.is_gone(hero)) return;

  // Any action may have changed what the hero carries, and so what it does for them.
  if (const Load now = load_of(hero); now != load) {
    stage.note(Fact::load_changed, hero, now == Load::light ? "unburdened" : folded(describe(now)));
  }
  if (hero.has(Trait::lights) != had_light) look_around(stage.level, hero);
  find_footing(stage, hero);
  bill_for_goods_carried_out(stage, hero);
  mind_leashes(stage, hero);
  refresh_sight(stage.level);
}

}  // namespace warren
