#include "game/creatures/grips.hpp"

#include "game/combat/damage.hpp"
#include "game/primitives/sight.hpp"
#include "game/primitives/holders.hpp"

namespace warren {
namespace {

constexpr int most_gulps = 5;

void let_go(const Stage& stage, Creature& monster, Fact how = Fact::let_go) {
  MonsterPart& self = monster.as_monster();
  if (!self.grip) return;
  const Grip grip = *self.grip;
  self.grip.reset();
  if (grip.digestion) self.power_timer = stage.rng().between(1, 2);
  if (!stage.level.holds(grip.hero)) return;
  Creature& hero = stage.level.creature(grip.hero);
  look_around(stage.level, hero);
  if (how == Fact::pulled_free) return stage.note(how, hero, monster);
  if (!hero.is_dead()) stage.note(how, monster, hero);
}

}  // namespace

void take_hold(const Stage& stage, Creature& monster, Creature& hero,
               std::optional<Dice> digestion) {
  if (!hero.is_hero() || !monster.is_hostile_to(hero) || stage.is_gone(monster) ||
      !adjacent(monster.position, hero.position) || holder_of(stage.level, hero) != nullptr ||
      (digestion && monster.as_monster().power_timer > 0)) {
    return;
  }
  let_go(stage, monster);
  stage.note(digestion ? Fact::swallowed : Fact::gripped, monster, hero);
  stage.alarm(hero, Alarm::ailing);
  monster.as_monster().grip = Grip{.hero = hero.id, .digestion = digestion};
  look_around(stage.level, hero);
}

void break_grips(const Stage& stage, const Creature& creature) {
  // Only heroes are held, and few monsters hold anybody.
  if (!creature.is_hero() && !creature.as_monster().grip) return;
  for (auto& [id, monster] : stage.level.creatures) {
    if (monster.is_hero() || !monster.as_monster().grip) continue;
    if (id == creature.id || monster.as_monster().grip->hero == creature.id) let_go(stage, monster);
  }
}

void squeeze(const Stage& stage, Creature& monster, Creature& hero, bool has_hit) {
  if (monster.is_hero() || !is_holding(monster, hero) || stage.is_gone(hero)) return;
  int& tightness = monster.as_monster().grip->squeeze;
  if (has_hit) {
    ++tightness;
    return;
  }
  stage.note(Fact::squeezed, monster, hero);
  wound(stage, {&monster}, hero, tightness);
}

void digest_hero(const Stage& stage, Creature& monster, Creature& hero) {
  Grip& grip = monster.as_monster().grip.value();
  const bool has_had_enough = ++grip.gulps == most_gulps;
  const int damage = roll(grip.digestion.value(), stage.rng());
  come_to_blows(stage, monster, hero);
  stage.note(Fact::digested, monster, hero);
  wound(stage, {&monster}, hero, damage);
  if (has_had_enough) let_go(stage, monster);
}

void struggle(const Stage& stage, const Creature& hero) {
  const Creature* holder = holder_of(stage.level, hero);
  if (holder == nullptr || !stage.rng().chance(3, 40)) return stage.note(Fact::struggled, hero);
  let_go(stage, stage.level.creature(holder->id), Fact::pulled_free);
}

}  // namespace warren
