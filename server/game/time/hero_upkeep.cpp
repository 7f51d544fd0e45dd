#include "game/time/hero_upkeep.hpp"

#include "game/creatures/conditions.hpp"
#include "game/creatures/searching.hpp"
#include "game/effects/handlers.hpp"
#include "game/creatures/experience.hpp"
#include "game/creatures/hunger.hpp"
#include "game/heroes/prayer.hpp"
#include "game/items/discoveries.hpp"
#include "game/items/piles.hpp"
#include "game/society/vaults.hpp"
#include "game/primitives/movement_points.hpp"
#include "game/time/harassment.hpp"

namespace warren {
namespace {

constexpr std::size_t trail_length = 50;
constexpr int turns_per_recharge = 250;

// The wand that is emptiest gains a charge, as far as a new one may have.
void recharge_a_wand(Creature& hero) {
  Item* emptiest = nullptr;
  for (Item& item : hero.pack) {
    const std::optional<Dice>& charges = item.kind->charges;
    if (item.kind->family != Family::wand || !charges || item.charges >= charges->most()) continue;
    if (emptiest == nullptr || item.charges < emptiest->charges) emptiest = &item;
  }
  if (emptiest != nullptr) ++emptiest->charges;
}

void teleport_unbidden(const Stage& stage, Creature& hero) {
  effects::teleport({.stage = stage, .target = hero});
  for (const Item& item : hero.pack) {
    if (item.is_working() && item.kind->traits.contains(Trait::teleports)) {
      discover(stage, hero, *item.kind);
    }
  }
}

}  // namespace

void start_hero_turn(const Stage& stage, Creature& hero) {
  HeroPart& self = hero.as_hero();
  const bool was_helpless = hero.is_helpless();
  grant_movement(hero, stage.rng());
  leave_mark(self.trail, hero.position, trail_length);
  ++self.turn;
  stage.emit(TurnBegan{hero.id});

  run_down_conditions(stage, hero);
  run_down_prayer_timeout(stage, hero);
  heal_with_time(hero, stage.rng());
  if (hero.has(Trait::recharges) && self.turn % turns_per_recharge == 0) recharge_a_wand(hero);
  if (hero.has(Trait::teleports) && stage.rng().one_in(50)) teleport_unbidden(stage, hero);
  if (hero.has(Trait::searches)) search(stage, hero);
  grow_familiar(stage, hero);
  if (rot(stage, hero.pack, 1)) stage.note(Fact::rotted, hero);
  digest(stage, hero);
  mind_vault(stage, hero);
  hound(stage, hero);
  if (was_helpless) run_down_helplessness(stage, hero);
}

}  // namespace warren
