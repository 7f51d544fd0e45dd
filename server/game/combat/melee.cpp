#include "game/combat/melee.hpp"

#include <algorithm>

#include "core/errors.hpp"
#include "game/combat/harm.hpp"
#include "game/combat/strength.hpp"
#include "game/items/equipment.hpp"
#include "game/monsters/birth.hpp"

namespace warren {
namespace {

Bonus bonus_against(const Creature& attacker, const Creature& target) {
  Bonus bonus = strength_bonus(attacker.stats.strength);
  if (const Item* weapon = in_use(attacker, Slot::weapon)) {
    bonus.to_hit += weapon->enchantment;
    bonus.damage += weapon->enchantment;
  }
  if (target.conditions.asleep) bonus.to_hit += 2;
  if (target.is_helpless()) bonus.to_hit += 4;
  return bonus;
}

// Even a miss wakes a monster, keeps the two engaged, and puts off the hero's healing.
Feud& come_to_blows(Creature& attacker, Creature& target) {
  ensure(attacker.is_hero() != target.is_hero(), "a fight that is not of a hero and a monster");
  Creature& hero = attacker.is_hero() ? attacker : target;
  Creature& monster = attacker.is_hero() ? target : attacker;
  hero.as_hero().quiet_turns = 0;
  monster.conditions.asleep = false;
  Feud& feud = monster.as_monster().feuds[hero.id];
  feud.last_turn = hero.as_hero().turn;
  return feud;
}

void take_effect(World& world, Level& level, const Creature& attacker, Creature& target,
                 Effect effect, Events& events) {
  switch (effect) {
    case Effect::none: break;
    case Effect::banish:
      if (!level.is_bottom) level.flag_to_leave(target.id, Exit::banished);
      break;
    case Effect::freeze: make_helpless(level, target, world.rng.between(2, 3), events); break;
    case Effect::summon: summon(world, level, attacker, events); break;
  }
}

}  // namespace

void melee(World& world, Level& level, Creature& attacker, Creature& target, Events& events) {
  const Bonus bonus = bonus_against(attacker, target);
  const int needed = 21 - attacker.stats.level - armour_class(target);
  for (const Attack& attack : attacks_of(attacker)) {
    Feud& feud = come_to_blows(attacker, target);
    const bool hit = world.rng.between(1, 20) + bonus.to_hit >= needed;
    const int damage = hit ? std::max(0, roll(attack.damage, world.rng) + bonus.damage) : 0;
    events.emplace_back(Attacked{actor(level, attacker), actor(level, target), hit, damage});
    if (!hit) continue;

    if (attacker.is_hero()) feud.damage_taken += damage;
    wound(level, attacker, target, damage, world.rng, events);
    if (target.is_dead()) return;
    take_effect(world, level, attacker, target, attack.effect, events);
    if (level.is_leaving(target.id)) return;
  }
}

}  // namespace warren
