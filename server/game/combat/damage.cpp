#include "game/combat/damage.hpp"

#include "game/combat/death.hpp"
#include "game/creatures/conditions.hpp"
#include "game/primitives/reach.hpp"
#include "game/dungeon/engravings.hpp"
#include "game/creatures/disguises.hpp"
#include "game/society/attitudes.hpp"
#include "game/primitives/sides.hpp"

namespace warren {
namespace {

void keep_feud(const Stage& stage, Creature& monster, Creature& other) {
  if (!monster.is_hostile_to(other)) return;
  if (const Creature* hero = answerable_hero(stage.level, &other)) {
    monster.as_monster().feuds[hero->id].last_turn = hero->as_hero().turn;
  }
  if (other.is_hero()) other.as_hero().quiet_turns = 0;
}

void rouse(const Stage& stage, Creature& monster) {
  monster.conditions.asleep = false;
  monster.as_monster().strategy.vigil = Vigil::none;
  monster.as_monster().meal_left = 0;
  end_condition(stage, monster, Trait::held);
  unmask(stage, monster);
}

}  // namespace

void wound(const Stage& stage, const Blame& blame, Creature& victim, int damage) {
  if (damage <= 0 || stage.is_gone(victim)) return;
  if (damage >= victim.stats.hp) return meet_death(stage, blame, victim);
  const bool was_low = victim.stats.is_below_thirds(1);
  victim.stats.hp -= damage;
  if (!was_low && victim.stats.is_below_thirds(1)) stage.alarm(victim, Alarm::low_health);
  if (blame.by != nullptr && blame.by->is_hero() && victim.is_hostile_to(*blame.by)) {
    victim.as_monster().feuds[blame.by->id].damage_taken += damage;
  }
}

void come_to_blows(const Stage& stage, Creature& attacker, Creature& target) {
  if (&attacker == &target || are_allies(attacker, target)) return;
  if (attacker.is_concealed()) unmask(stage, attacker);
  if (!target.is_hero()) rouse(stage, target);
  if (attacker.is_hero()) provoke(stage, attacker, target);
  keep_feud(stage, attacker, target);
  keep_feud(stage, target, attacker);
  spoil_ward(stage, attacker);
}

bool spares(const Stage& stage, const Creature& user, const Creature& met) {
  if (&met == &user) return false;
  if (are_allies(user, met) || met.is_under(Cover::buried)) return true;
  if (!can_affect(stage.level, user, met)) return true;
  return met.is_hero() && (!stage.puts_at_risk(met) || !user.is_hostile_to(met));
}

}  // namespace warren
