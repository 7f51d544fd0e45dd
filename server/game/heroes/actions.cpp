#include "game/heroes/actions.hpp"

#include "core/overloaded.hpp"
#include "core/text.hpp"
#include "game/combat/reactions.hpp"
#include "game/creatures/searching.hpp"
#include "game/creatures/stepping.hpp"
#include "game/creatures/stranding.hpp"
#include "game/dungeon/doors.hpp"
#include "game/dungeon/engravings.hpp"
#include "game/dungeon/fountains.hpp"
#include "game/heroes/handlers.hpp"
#include "game/heroes/prayer.hpp"
#include "game/items/bills.hpp"
#include "game/items/pack.hpp"
#include "game/monsters/leashes.hpp"
#include "game/primitives/abilities.hpp"
#include "game/primitives/clocks.hpp"
#include "game/primitives/equipment.hpp"
#include "game/primitives/ground.hpp"
#include "game/primitives/item_knowledge.hpp"
#include "game/primitives/naming.hpp"
#include "game/primitives/quests.hpp"
#include "game/primitives/reach.hpp"
#include "game/primitives/sight.hpp"
#include "game/terrain/changes.hpp"
#include "game/terrain/circuits.hpp"
#include "game/terrain/exposure.hpp"

namespace warren::game {
namespace {

using actions::ActionContext;
using actions::check;
using actions::check_writing;
using actions::perform;

using Requirement = std::optional<Capability>;

// An unknown item requires only what its whole family does. Otherwise a refusal would identify it.
Requirement requirement_of(const ActionContext& context, const Use& use) {
  const Item* item = find_item(context.hero, use.letter);
  if (item == nullptr) return std::nullopt;
  const ItemKind& kind = *item->kind;
  if (kind.family == Family::scroll) return Capability::read;
  if (!is_known(context.world, kind)) return std::nullopt;
  const bool digs = has_effect(kind.use.effects, "dig");
  if (has_effect(kind.use.effects, "lay_trap") || (digs && !use.aim))
    return Capability::touch_floor;
  return digs || has_effect(kind.use.effects, "leash") ? Requirement(Capability::reach_out)
                                                       : std::nullopt;
}

template <class Type, class... Kinds>
concept OneOf = (std::same_as<Type, Kinds> || ...);

// There is no default, so a new action does not compile until it is listed here. A Move may turn
// out to be an attack, so heroes/moving.cpp checks Capability::walk only once it is known to be a
// step.
Requirement requirement_of(const ActionContext& context, const Action& action) {
  return std::visit(
      Overloaded{
          [](const OneOf<Wait, Search, Pray, Equip, Unequip, Call, Dip, Learn, OfferTo,
                         SeeThrough> auto&) { return Requirement(); },
          [](const OneOf<Move, Fight, Throw, Fire, UseAbility> auto&) { return Requirement(); },
          [](const OneOf<Close, Drop, Give, Talk, Pay, Sell, Raise, Accept> auto&) {
            return Requirement(Capability::reach_out);
          },
          [](const OneOf<PickUp, Drink, Engrave, Offer> auto&) {
            return Requirement(Capability::touch_floor);
          },
          [](GoUp) { return Requirement(Capability::climb); },
          [](GoDown) { return Requirement(Capability::descend); },
          [&](const Use& use) { return requirement_of(context, use); },
      },
      action);
}

// "A shadow!" answers a riddle as well as "shadow" does.
bool is_password(const std::string& text, const std::string& password) {
  return fold_name(text).find(fold_name(password)) != std::string::npos;
}

// A step that turns out to be a blow counts too, as any attack does.
bool is_taking_part(const Action& action) {
  return std::visit(
      []<class Kind>(const Kind&) { return !OneOf<Kind, Wait, Search, Move, GoUp, GoDown, Call>; },
      action);
}

bool is_too_healthy_to_die(const RuleContext& context, const Creature& hero) {
  return hero.stats.hp > hero.stats.max_hp / 2 &&
         !rules_on(context.world, context.level).has_sudden_death;
}

void react_to_waiting(const RuleContext& context, Creature& hero) {
  if (!abilities_of(hero, Trigger::wait).empty() && is_in_a_fight(context.level, hero))
    react(context, hero, Trigger::wait, hero.position);
}

// The actions that are too small for a file of their own.

CheckResult check(const ActionContext& /*context*/, Wait /*wait*/) { return {}; }
CheckResult check(const ActionContext& /*context*/, Search /*search*/) { return {}; }

CheckResult check(const ActionContext& context, Pray /*pray*/) {
  return rules_on(context.world, context.level).forbids_prayer ? Refusal::no_gods : CheckResult();
}

CheckResult check(const ActionContext& context, Close close) {
  const Terrain terrain = context.level.apparent_terrain(context.hero.position + close.direction);
  return terrain == Terrain::open_door ? CheckResult() : Refusal::no_open_door;
}

CheckResult check(const ActionContext& context, Drink /*drink*/) {
  const Terrain terrain = context.level.terrain(context.hero.position);
  return terrain == Terrain::fountain ? CheckResult() : Refusal::no_fountain;
}

CheckResult check(const ActionContext& context, const Engrave& engrave) {
  const Terrain terrain = context.level.terrain(context.hero.position);
  if (has_no_footing(terrain) || terrain == Terrain::fountain) return Refusal::cannot_write_here;
  return check_writing(engrave.text);
}

CheckResult check(const ActionContext& context, const Call& call) {
  if (find_item(context.hero, call.letter) == nullptr) return Refusal::no_such_item;
  return check_writing(call.name);
}

void perform(const RuleContext& context, Creature& hero, Wait /*wait*/) {
  react_to_waiting(context, hero);
}
void perform(const RuleContext& context, Creature& hero, Search /*search*/) {
  search(context, hero);
  squeeze_out_if_cut_off(context, hero);
  react_to_waiting(context, hero);
}
void perform(const RuleContext& context, Creature& hero, Pray /*pray*/) { pray(context, hero); }
void perform(const RuleContext& context, Creature& hero, Drink /*drink*/) {
  drink_from_fountain(context, hero);
}

void perform(const RuleContext& context, Creature& hero, Close close) {
  close_door(context, hero, hero.position + close.direction);
}

void perform(const RuleContext& context, Creature& hero, const Engrave& writing) {
  engrave(context, hero, writing.text);
  // A password counts even if it is smudged, when it is written beside the thing that asks for it.
  for (const Direction way : all_directions) {
    const TerrainKind* kind = special_kind_at(context.level, hero.position + way);
    if (kind != nullptr && !kind->password.empty() && is_password(writing.text, kind->password))
      change_terrain(context, hero.position + way, TerrainCause::writing,
                     origin_of(context, &hero));
  }
}

void perform(const RuleContext& context, Creature& hero, const Call& call) {
  Item& item = item_at(hero, call.letter);
  const bool is_unknown = !is_known(context.world, *item.kind);
  (is_unknown ? context.world.discoveries.at(item.kind->key).called : item.name) = call.name;
  context.emit_fact(Fact::called, hero, describe(context.world, item));
}

}  // namespace

CheckResult actions::check_writing(const std::string& text) {
  const bool fits = text.size() <= max_name_bytes && columns_of(text) <= max_writing_columns;
  return fits && printable(text) == text ? CheckResult() : Refusal::bad_writing;
}

CheckResult check_action(const World& world, const Creature& hero, const Action& action) {
  const ActionContext context{world, world.level_of(hero), hero};
  if (hero.as_hero().is_suspended) return Refusal::suspended;
  if (hero.as_hero().plight && !std::holds_alternative<Learn>(action))
    return actions::check_in_plight(context, action);
  if (const Requirement capability = requirement_of(context, action)) {
    if (const CheckResult refusal = check_capability(context.level, hero, *capability))
      return refusal;
  }
  return std::visit([&](const auto& request) { return check(context, request); }, action);
}

void perform_action(World& world, Creature& hero, const Action& action, Events& events) {
  const RuleContext context{world, world.level_of(hero), events, std::span(&hero.id, 1)};
  if (const auto* move = std::get_if<Move>(&action); move != nullptr && hero.as_hero().plight)
    return actions::crawl(hero, move->direction);
  if (!needs_the_move(hero, action))
    return std::visit([&](const auto& request) { perform(context, hero, request); }, action);
  if (is_taking_part(action)) hero.as_hero().is_visitor = false;
  const bool is_a_move = takes_time(hero, action);
  if (is_a_move) {
    hero.as_hero().has_just_come_to = false;
    hero.as_hero().is_unwarned = is_too_healthy_to_die(context, hero);
  }
  const HazardsInView hazards_in_view(context.level, hero);
  const Encumbrance old_load = encumbrance_of(hero);
  const bool had_light = hero.has(Trait::lights);
  std::visit([&](const auto& request) { perform(context, hero, request); }, action);
  if (context.is_gone(hero)) return;

  // Any action may have changed the hero's pack, and so their load, light and other traits.
  if (const Encumbrance new_load = encumbrance_of(hero); new_load != old_load)
    context.emit_fact(Fact::load_changed, hero, new_load);
  if (hero.has(Trait::lights) != had_light) update_sight(context.level, hero);
  move_to_safe_ground(context, hero);
  bill_for_goods_carried_out(context, hero);
  update_leashes(context, hero);
  if (is_a_move) {
    hazards_in_view.record(context.level, hero);
    hero.as_hero().is_unwarned |= is_too_healthy_to_die(context, hero);
  }
  update_circuits(context, &hero);
  refresh_sight(context.level);
  if (is_won_by_taking_relic(world) && has_relic(world, hero))
    context.level.flag_to_leave({hero.id, Exit::escaped});
}

bool needs_the_move(const Creature& hero, const Action& action) {
  return !hero.as_hero().plight &&
         std::visit(
             []<class Kind>(const Kind&) { return !OneOf<Kind, Learn, OfferTo, SeeThrough>; },
             action);
}

bool takes_time(const Creature& hero, const Action& action) {
  if (!needs_the_move(hero, action)) return false;
  if (const auto* use = std::get_if<UseAbility>(&action)) {
    const Ability* ability = find_ability(hero, use->key);
    return ability == nullptr || !with_talents(hero, *ability).is_free;
  }
  return !std::holds_alternative<Call>(action);
}

}  // namespace warren::game
