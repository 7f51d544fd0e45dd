// Dipping a weapon in a potion. combat/melee.cpp and combat/missiles.cpp apply the coating.
#include <algorithm>

#include "game/combat/item_effects.hpp"
#include "game/heroes/handlers.hpp"
#include "game/items/pack.hpp"
#include "game/primitives/naming.hpp"

namespace warren::game::actions {
namespace {

// One potion lasts for three hits of a single weapon, or one hit each of five from a stack.
constexpr int hits_per_coating = 3;
constexpr int max_dipped = 5;

// True for a potion such as holy water, which works on the weapon itself.
bool acts_on_an_item(const Item& potion) {
  return std::ranges::any_of(effects_of(potion), [](const Effect& effect) {
    return effect.rule->needs == UseArgument::item;
  });
}

}  // namespace

CheckResult check(const ActionContext& context, Dip dip) {
  const Item* weapon = find_item(context.hero, dip.letter);
  const Item* potion = find_item(context.hero, dip.potion);
  if (weapon == nullptr || potion == nullptr) return Refusal::no_such_item;
  if (weapon->kind->slot != Slot::weapon || potion->kind->family != Family::potion ||
      weapon == potion)
    return Refusal::cannot_dip;
  const bool needs_a_letter = weapon->count > max_dipped && potion->count > 1;
  return needs_a_letter && context.hero.pack.size() == pack_letters ? Refusal::pack_full
                                                                    : CheckResult();
}

void perform(const RuleContext& context, Creature& hero, Dip dip) {
  World& world = context.world;
  const Item potion = take_from_pack(world, hero, dip.potion, 1);
  use_up(context, potion);
  Item& weapon = item_at(hero, dip.letter);
  if (acts_on_an_item(potion)) {
    context.emit_fact(Fact::dipped, hero, short_name(world, weapon));
    return apply_item(context, hero, potion, {}, {dip.letter});
  }
  const Coating coating{potion.kind, weapon.count == 1 ? hits_per_coating : 1};
  if (weapon.count <= max_dipped) {
    weapon.coating = coating;
    return context.emit_fact(Fact::dipped, hero, short_name(world, weapon));
  }
  Item dipped = take_from_pack(world, hero, dip.letter, max_dipped);
  dipped.coating = coating;
  context.emit_fact(Fact::dipped, hero, short_name(world, dipped));
  add_to_pack(hero, std::move(dipped));
}

}  // namespace warren::game::actions
