#include "game/creatures/grips.hpp"

#include "game/combat/damage.hpp"
#include "game/primitives/holders.hpp"
#include "game/primitives/sight.hpp"

namespace warren::game {
namespace {

constexpr int max_gulps = 5;

void let_go(const RuleContext& context, Creature& monster, Fact how = Fact::let_go) {
  MonsterPart& self = monster.as_monster();
  if (!self.grip) return;
  const Grip grip = *self.grip;
  self.grip.reset();
  if (grip.digestion) self.power_timer = context.rng().between(1, 2);
  if (!context.level.has_creature(grip.hero)) return;
  Creature& hero = context.level.creature(grip.hero);
  update_sight(context.level, hero);
  if (how == Fact::pulled_free) return context.emit_fact(how, hero, monster);
  if (!hero.is_dead()) context.emit_fact(how, monster, hero);
}

}  // namespace

void grab_hero(const RuleContext& context, Creature& monster, Creature& hero,
               std::optional<Dice> digestion) {
  if (!hero.is_hero() || !monster.is_hostile_to(hero) || context.is_gone(monster) ||
      !adjacent(monster.position, hero.position) || holder_of(context.level, hero) != nullptr ||
      (digestion && monster.as_monster().power_timer > 0)) {
    return;
  }
  let_go(context, monster);
  context.emit_fact(digestion ? Fact::swallowed : Fact::gripped, monster, hero);
  context.emit_alarm(hero, Alarm::ailing);
  monster.as_monster().grip = Grip{.hero = hero.id, .digestion = digestion};
  update_sight(context.level, hero);
}

void break_grips(const RuleContext& context, const Creature& creature) {
  // Only heroes are held, and few monsters hold anybody.
  if (!creature.is_hero() && !creature.as_monster().grip) return;
  for (auto& [id, monster] : context.level.creatures) {
    if (monster.is_hero() || !monster.as_monster().grip) continue;
    if (id == creature.id || monster.as_monster().grip->hero == creature.id)
      let_go(context, monster);
  }
}

void squeeze(const RuleContext& context, Creature& monster, Creature& hero, bool has_hit) {
  if (monster.is_hero() || !is_holding(monster, hero) || context.is_gone(hero)) return;
  int& tightness = monster.as_monster().grip->squeeze;
  if (has_hit) {
    ++tightness;
    return;
  }
  context.emit_fact(Fact::squeezed, monster, hero);
  deal_damage(context, {&monster}, hero, tightness);
}

void digest_hero(const RuleContext& context, Creature& monster, Creature& hero) {
  Grip& grip = monster.as_monster().grip.value();
  const bool is_last_gulp = ++grip.gulps == max_gulps;
  const int damage = roll(grip.digestion.value(), context.rng());
  start_attack(context, monster, hero);
  context.emit_fact(Fact::digested, monster, hero);
  deal_damage(context, {&monster}, hero, damage);
  if (is_last_gulp) let_go(context, monster);
}

void struggle(const RuleContext& context, const Creature& hero) {
  const Creature* holder = holder_of(context.level, hero);
  if (holder == nullptr || !context.rng().chance(3, 40))
    return context.emit_fact(Fact::struggled, hero);
  let_go(context, context.level.creature(holder->id), Fact::pulled_free);
}

}  // namespace warren::game
