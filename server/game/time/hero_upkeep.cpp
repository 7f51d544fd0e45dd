#include "game/time/hero_upkeep.hpp"

#include "game/creatures/conditions.hpp"
#include "game/creatures/cooldowns.hpp"
#include "game/creatures/experience.hpp"
#include "game/creatures/hunger.hpp"
#include "game/creatures/searching.hpp"
#include "game/creatures/wounds.hpp"
#include "game/effects/handlers.hpp"
#include "game/heroes/prayer.hpp"
#include "game/items/discoveries.hpp"
#include "game/items/piles.hpp"
#include "game/primitives/gifts.hpp"
#include "game/primitives/movement_points.hpp"
#include "game/primitives/quests.hpp"
#include "game/society/vaults.hpp"
#include "game/time/harassment.hpp"

namespace warren::game {
namespace {

constexpr std::size_t trail_length = 50;
constexpr int max_turns_as_visitor = 100;
constexpr int turns_per_recharge = 250;
constexpr int turns_until_next_renewal = 2;

// The wand with the fewest charges gains one, up to the most that a new wand can have.
void recharge_a_wand(Creature& hero) {
  Item* emptiest = nullptr;
  for (Item& item : hero.pack) {
    const std::optional<Dice>& charges = item.kind->charges;
    if (item.kind->family != Family::wand || !charges || item.charges >= charges->max_roll())
      continue;
    if (emptiest == nullptr || item.charges < emptiest->charges) emptiest = &item;
  }
  if (emptiest != nullptr) ++emptiest->charges;
}

void teleport_involuntarily(const RuleContext& context, Creature& hero) {
  effects::teleport({.context = context, .target = hero});
  for (const Item& item : hero.pack) {
    if (item.is_working() && item.kind->traits.contains(Trait::teleports)) {
      discover(context, hero, *item.kind);
    }
  }
}

void recognise_potions(const RuleContext& context, const Creature& hero) {
  for (const Item& item : hero.pack) {
    if (item.kind->family == Family::potion) discover(context, hero, *item.kind);
  }
}

// Gifts are renewed on the receiver's own turns, so a friend who is thinking still gives theirs.
void receive_gifts(const RuleContext& context, Creature& hero) {
  for (const Creature* giver : gift_givers(context.level, hero)) {
    for (const Trait trait : giver->as_hero().role->gift.list())
      renew_condition(context, hero, trait, turns_until_next_renewal);
  }
}

}  // namespace

void start_hero_turn(const RuleContext& context, Creature& hero) {
  HeroPart& self = hero.as_hero();
  const bool was_helpless = hero.is_helpless();
  grant_movement(hero, context.rng());
  tick_hero_cooldowns(context.level, hero);
  push_trail(self.trail, hero.position, trail_length);
  if (++self.turn > max_turns_as_visitor) self.is_visitor = false;
  context.emit(TurnBegan{hero.id});

  tick_wounds(context, hero);
  const RuleChanges rules = rules_on(context.world, context.level);
  for (const Trait trait : rules.hero_traits.list())
    renew_condition(context, hero, trait, turns_until_next_renewal);
  receive_gifts(context, hero);
  tick_conditions(context, hero);
  tick_prayer_timeout(context, hero);
  tick_natural_healing(hero, rules.healing_percent, context.rng());
  if (hero.has(Trait::recharges) && self.turn % turns_per_recharge == 0) recharge_a_wand(hero);
  if (hero.has(Trait::teleports) && context.rng().one_in(50)) teleport_involuntarily(context, hero);
  if (hero.has(Trait::searches)) search(context, hero);
  if (hero.has(Trait::knows_potions)) recognise_potions(context, hero);
  tick_gear_identification(context, hero);
  if (age_corpses(context, hero.pack, 1)) context.emit_fact(Fact::rotted, hero);
  digest(context, hero);
  tick_vault(context, hero);
  tick_harassment(context, hero);
  if (was_helpless) tick_helplessness(context, hero);
}

}  // namespace warren::game
