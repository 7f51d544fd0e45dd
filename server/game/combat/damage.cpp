#include "game/combat/damage.hpp"

#include "game/combat/death.hpp"
#include "game/combat/reactions.hpp"
#include "game/creatures/conditions.hpp"
#include "game/creatures/disguises.hpp"
#include "game/creatures/recovery.hpp"
#include "game/dungeon/engravings.hpp"
#include "game/primitives/reach.hpp"
#include "game/primitives/sides.hpp"
#include "game/society/attitudes.hpp"

namespace warren::game {
namespace {

void record_fight(const RuleContext& context, Creature& monster, Creature& other) {
  if (!monster.is_hostile_to(other)) return;
  if (const Creature* hero = responsible_hero(context.level, &other)) {
    heal_for_turns_away(monster, *hero);
    CombatHistory& history = monster.as_monster().feuds[hero->id];
    history.last_turn = hero->as_hero().turn;
    history.turns_recovered = 0;
  }
  if (other.is_hero()) other.as_hero().quiet_turns = 0;
}

void rouse(const RuleContext& context, Creature& monster) {
  monster.conditions.asleep = false;
  monster.as_monster().strategy.vigil = WakeCondition::none;
  monster.as_monster().meal_left = 0;
  end_condition(context, monster, Trait::held);
  unmask(context, monster);
}

// Returns a monster that stands ready to cover a foe of the party beside it, or null.
const Creature* shield_of(const Level& level, const Creature& victim) {
  if (victim.is_party_member() || victim.has(Trait::shields)) return nullptr;
  for (const Direction way : all_directions) {
    const Creature* other = level.creature_at(victim.position + way);
    if (other != nullptr && !other->is_party_member() && other->has(Trait::shields) &&
        can_dodge(*other))
      return other;
  }
  return nullptr;
}

}  // namespace

void deal_damage(const RuleContext& context, const DamageSource& source, Creature& victim,
                 int damage) {
  if (damage <= 0 || context.is_gone(victim)) return;
  if (const Creature* shield = source.by != nullptr ? shield_of(context.level, victim) : nullptr) {
    damage = (damage + 1) / 2;
    context.emit_fact(Fact::covered, *shield, victim);
  }
  if (damage >= victim.stats.hp && victim.is_hero() &&
      (victim.as_hero().is_unwarned || victim.has(Trait::undying))) {
    damage = victim.stats.hp - 1;
    context.emit_fact(Fact::clung_to_life, victim);
  }
  if (source.by != nullptr && source.by->is_hero() && victim.is_hostile_to(*source.by)) {
    int& hardest = context.world.hero(source.by->id).as_hero().deeds.hardest_hit;
    hardest = std::max(hardest, damage);
  }
  if (damage >= victim.stats.hp) return handle_fatal_wound(context, source, victim);
  const bool was_low = victim.stats.is_hp_below_thirds(1);
  victim.stats.hp -= damage;
  if (!was_low && victim.stats.is_hp_below_thirds(1)) context.emit_alarm(victim, Alarm::low_health);
  if (source.by != nullptr && source.by->is_hero() && victim.is_hostile_to(*source.by)) {
    victim.as_monster().feuds[source.by->id].damage_taken += damage;
  }
  if (victim.stats.hp < victim.stats.max_hp - victim.stats.hp)
    react(context, victim, Trigger::wounded, victim.position);
}

void start_attack(const RuleContext& context, Creature& attacker, Creature& target) {
  if (&attacker == &target || are_allies(attacker, target)) return;
  if (attacker.is_concealed()) unmask(context, attacker);
  if (!target.is_hero()) rouse(context, target);
  if (attacker.is_hero()) {
    attacker.as_hero().is_visitor = false;
    provoke(context, attacker, target);
  }
  record_fight(context, attacker, target);
  record_fight(context, target, attacker);
  spoil_ward(context, attacker);
}

bool shot_passes_by(const RuleContext& context, const Creature& user, const Creature& met) {
  if (&met == &user) return false;
  if (are_allies(user, met) || met.is_hiding(HidingPlace::buried)) return true;
  if (!can_affect(context.level, user, met)) return true;
  return met.is_hero() && (!context.puts_at_risk(met) || !user.is_hostile_to(met));
}

}  // namespace warren::game
