// Weapons and armour: drawing, putting on, throwing and firing.
#include "game/combat/missiles.hpp"
#include "game/items/pack.hpp"
#include "game/ai/behaviours.hpp"
#include "game/creatures/disguises.hpp"
#include "game/monsters/gear.hpp"
#include "game/primitives/line_of_sight.hpp"
#include "game/primitives/naming.hpp"

namespace warren::behaviours {
namespace {

constexpr int close_quarters_squared = 8;

// Dressing leaves it helpless for so many turns.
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

Plan dress(const Outlook& now) {
  if (!now.monster.as_monster().must_review_gear || !now.is_alert()) return std::nullopt;
  const Item* attire = better_attire(now.monster);
  return attire != nullptr ? Plan(intent::Wear{attire->letter}) : std::nullopt;
}

// Its best weapon at close quarters, and its launcher at a distance.
Plan draw_weapon(const Outlook& now) {
  const Creature& monster = now.monster;
  if (!monster.has(Trait::wields) || !has_clear_line(now.level, monster.position, now.guess))
    return std::nullopt;
  if (squared_distance(monster.position, now.guess) <= close_quarters_squared)
    return wield(monster, better_weapon(monster));
  const Item* missile = best_missile(monster);
  return missile != nullptr && line_of_fire(now) ? wield(monster, launcher_for(monster, *missile))
                                                 : std::nullopt;
}

Plan shoot(const Outlook& now) {
  const Item* missile = now.monster.has(Trait::wields) ? best_missile(now.monster) : nullptr;
  const std::optional<Direction> way = missile != nullptr ? line_of_fire(now) : std::nullopt;
  if (!way) return std::nullopt;
  const Item* launcher = launcher_for(now.monster, *missile);
  return launcher == nullptr || launcher->in_use ? Plan(intent::Hurl{missile->letter, *way})
                                                 : std::nullopt;
}

void carry_out(const Stage& stage, Creature& monster, intent::Wield choice) {
  Item& weapon = item_at(monster, choice.letter);
  take_into_use(monster, weapon);
  stage.note(Fact::drew, monster, with_article(name_of_one(stage.world, weapon)));
  if (weapon.is_cursed()) stage.note(Fact::welded, monster);
}

void carry_out(const Stage& stage, Creature& monster, intent::Wear choice) {
  Item& attire = item_at(monster, choice.letter);
  stage.note(Fact::donned, monster, with_article(name_of_one(stage.world, attire)));
  take_into_use(monster, attire);
  monster.conditions.helpless_turns = turns_to_put_on(attire.kind->slot);
}

void carry_out(const Stage& stage, Creature& monster, intent::Hurl shot) {
  if (monster.is_concealed()) unmask(stage, monster);
  hurl(stage, monster, take_from_pack(stage.world, monster, shot.letter, 1), shot.direction);
}

}  // namespace warren::behaviours
