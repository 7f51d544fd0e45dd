// Drinking, reading, eating, zapping and applying.
#include "game/combat/item_effects.hpp"
#include "game/creatures/hunger.hpp"
#include "game/heroes/handlers.hpp"
#include "game/items/bills.hpp"
#include "game/items/discoveries.hpp"
#include "game/items/pack.hpp"
#include "game/primitives/item_knowledge.hpp"
#include "game/primitives/naming.hpp"

namespace warren::game::actions {
namespace {

bool is_consumed(Family family) {
  return family == Family::potion || family == Family::scroll || family == Family::food;
}

Fact fact_of_using(Family family) {
  switch (family) {
    case Family::potion: return Fact::drank;
    case Family::scroll: return Fact::read;
    case Family::food: return Fact::ate;
    case Family::wand: return Fact::zapped;
    default: return Fact::applied;
  }
}

bool is_valid_choice(const World& world, const Creature& hero, const Item& item, const Use& use) {
  return std::ranges::all_of(effects_of(item), [&](const Effect& effect) {
    const EffectType& rule = *effect.rule;
    if (rule.needs == UseArgument::glyph) {
      return std::ranges::any_of(world.content->species, [&](const auto& entry) {
        return entry.second.glyph == use.choice && entry.second.share > 0 &&
               !world.extinct.contains(entry.first);
      });
    }
    if (rule.needs != UseArgument::item) return true;
    const Item* chosen = use.choice.size() == 1 ? find_item(hero, use.choice.front()) : nullptr;
    return chosen != nullptr && (chosen != &item || item.count > 1) &&
           (rule.accepts == nullptr || rule.accepts(*chosen));
  });
}

// Returns true if the item works this time.
bool spend_charge(const RuleContext& context, const Creature& hero, Item& item) {
  if (item.charges == 0) {
    item.appraised = item.blessing_known = true;
    context.emit_fact(Fact::ran_out, hero);
    return false;
  }
  --item.charges;
  bill_for_use(context, hero, item);
  if (!item.is_cursed() || !context.rng().one_in(3)) return true;
  item.blessing_known = true;
  context.emit_fact(Fact::fizzled, hero);
  return false;
}

// Takes one item from the pack and returns it. Rotten or poisonous meat acts as if it were cursed.
Item consume(const RuleContext& context, Creature& hero, char letter) {
  Item item = take_from_pack(context.world, hero, letter, 1);
  use_up(context, item);
  context.emit_fact(fact_of_using(item.kind->family), hero, describe(context.world, item));
  if (item.remains &&
      (item.remains->is_rotten() || item.remains->species->traits.contains(Trait::poisonous))) {
    item.blessing = Blessing::cursed;
    context.emit_fact(Fact::bad_meat, hero);
  }
  return item;
}

}  // namespace

CheckResult check(const ActionContext& context, const Use& use) {
  const auto& [world, level, hero] = context;
  const Item* item = find_item(hero, use.letter);
  if (item == nullptr) return Refusal::no_such_item;
  const ItemKind& kind = *item->kind;
  const bool is_known_to_work = is_known(world, kind) && kind.use.does_anything();
  if (!is_consumed(kind.family) && !kind.charges && !is_known_to_work) return Refusal::cannot_use;
  if (kind.family == Family::food && is_full(hero)) return Refusal::too_full;
  if (kind.charges && item->appraised && item->charges == 0) return Refusal::empty;
  if (is_known(world, kind) && !is_valid_choice(world, hero, *item, use))
    return Refusal::needs_choice;
  return {};
}

void perform(const RuleContext& context, Creature& hero, const Use& use) {
  Item& held = item_at(hero, use.letter);
  const ItemKind& kind = *held.kind;
  // A player cannot choose a target for an unknown item, so the item is only identified, not spent.
  if (!is_valid_choice(context.world, hero, held, use)) {
    discover(context, hero, kind);
    return context.emit_fact(Fact::must_choose, hero);
  }
  if (is_consumed(kind.family))
    return apply_item(context, hero, consume(context, hero, use.letter), use.aim, use.choice);

  context.emit_fact(fact_of_using(kind.family), hero, short_name(context.world, held));
  // A copy of the item is passed, since its effects may change the pack.
  if (!kind.charges || spend_charge(context, hero, held))
    apply_item(context, hero, Item(held), use.aim, use.choice);
}

}  // namespace warren::game::actions
