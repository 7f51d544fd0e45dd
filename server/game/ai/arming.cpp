// Weapons and armour: drawing, putting on, throwing and firing.
#include "game/ai/behaviours.hpp"
#include "game/combat/missiles.hpp"
#include "game/creatures/disguises.hpp"
#include "game/items/pack.hpp"
#include "game/monsters/gear.hpp"
#include "game/primitives/line_of_sight.hpp"
#include "game/primitives/naming.hpp"

namespace warren::game::ai {
namespace {

constexpr int close_quarters_squared = 8;

// Returns for how many turns a monster is helpless while it puts on armour.
int turns_to_put_on(Slot slot) {
  if (slot == Slot::body) return 5;
  return slot == Slot::head || slot == Slot::feet || slot == Slot::hands ? 1 : 0;
}

Plan wield(const Creature& monster, const Item* weapon) {
  const bool will_change =
      weapon != nullptr && !weapon->in_use && can_change(monster, Slot::weapon);
  return will_change ? Plan(intent::Wield{weapon->letter}) : std::nullopt;
}

}  // namespace

Plan put_on_armour(const DecisionContext& context) {
  if (!context.monster.as_monster().must_review_gear || !context.is_alert()) return std::nullopt;
  const Item* armour = better_armour(context.monster);
  return armour != nullptr ? Plan(intent::Wear{armour->letter}) : std::nullopt;
}

// A monster wields its best weapon at close quarters, and its launcher at a distance.
Plan draw_weapon(const DecisionContext& context) {
  const Creature& monster = context.monster;
  if (!monster.has(Trait::wields) ||
      !has_clear_line(context.level, monster.position, context.guess))
    return std::nullopt;
  if (squared_distance(monster.position, context.guess) <= close_quarters_squared)
    return wield(monster, better_weapon(monster));
  const Item* missile = best_missile(monster);
  return missile != nullptr && line_of_fire(context)
             ? wield(monster, launcher_for(monster, *missile))
             : std::nullopt;
}

Plan shoot(const DecisionContext& context) {
  const Item* missile =
      context.monster.has(Trait::wields) ? best_missile(context.monster) : nullptr;
  const std::optional<Direction> way = missile != nullptr ? line_of_fire(context) : std::nullopt;
  if (!way) return std::nullopt;
  const Item* launcher = launcher_for(context.monster, *missile);
  return launcher == nullptr || launcher->in_use ? Plan(intent::Throw{missile->letter, *way})
                                                 : std::nullopt;
}

void carry_out(const RuleContext& context, Creature& monster, intent::Wield choice) {
  Item& weapon = item_at(monster, choice.letter);
  equip_item(monster, weapon);
  context.emit_fact(Fact::drew, monster, with_article(name_of_one(context.world, weapon)));
  if (weapon.is_cursed()) context.emit_fact(Fact::welded, monster);
}

void carry_out(const RuleContext& context, Creature& monster, intent::Wear choice) {
  Item& armour = item_at(monster, choice.letter);
  context.emit_fact(Fact::donned, monster, with_article(name_of_one(context.world, armour)));
  equip_item(monster, armour);
  monster.conditions.helpless_turns = turns_to_put_on(armour.kind->slot);
}

void carry_out(const RuleContext& context, Creature& monster, intent::Throw shot) {
  if (monster.is_concealed()) unmask(context, monster);
  throw_missile(context, monster, take_from_pack(context.world, monster, shot.letter, 1),
                shot.direction);
}

}  // namespace warren::game::ai
