#include "game/monsters/acting.hpp"

#include "game/combat/melee.hpp"
#include "game/creatures/conditions.hpp"
#include "game/dungeon/engravings.hpp"
#include "game/monsters/deciding.hpp"
#include "game/monsters/pets.hpp"
#include "game/monsters/waking.hpp"
#include "game/monsters/walking.hpp"

namespace warren {
namespace {

// Each fright scuffs the dust, so a ward does not last for ever.
void take_fright(const Stage& stage, Creature& monster, const Creature& hero) {
  Rng& rng = stage.rng();
  if (!monster.has(Trait::fleeing)) {
    const int longest = rng.one_in(7) ? 100 : 10;
    start_condition(stage, monster, Trait::fleeing, rng.between(1, longest) + 1);
    if (rng.one_in(3)) spoil_ward(stage, hero);
  }
  walk(stage, monster, step_away(stage.level, monster, hero.position));
}

// A flight with no set end is over once the monster is whole and finds its courage.
bool keeps_fleeing(const Stage& stage, Creature& monster) {
  const auto flight = monster.conditions.turns_left.find(Trait::fleeing);
  if (flight == monster.conditions.turns_left.end()) return false;
  const bool is_whole = monster.stats.hp == monster.stats.max_hp;
  if (flight->second != for_good || !is_whole || !stage.rng().one_in(25)) return true;
  end_condition(stage, monster, Trait::fleeing);
  return false;
}

bool blunders(const Creature& monster, Rng& rng) {
  return (monster.has(Trait::confused) || monster.has(Trait::stunned)) && !rng.one_in(5);
}

void attack_guess(const Stage& stage, Creature& monster, Creature& target, Point guess) {
  if (guess == target.position) return melee(stage, monster, target);
  stage.note(Fact::struck_air, monster, target);
}

void pursue(const Stage& stage, Creature& monster, const Creature& target, Point guess) {
  if (monster.has(Trait::blind) || (monster.has(Trait::erratic) && stage.rng().one_in(2))) {
    return wander(stage, monster);
  }
  const Point goal = way_to(stage.level, monster, target, guess);
  walk(stage, monster, step_towards(stage.level, monster, goal, stage.rng()));
}

// A hostile monster does the first of these that applies.
void hunt(const Stage& stage, Creature& monster, Creature& target) {
  const Point guess = guess_square(stage.level, monster, target, stage.rng());
  monster.as_monster().target = target.id;
  monster.as_monster().guess = guess;

  if (is_scared_by(stage.level, monster, target)) return take_fright(stage, monster, target);
  if (blunders(monster, stage.rng())) return wander(stage, monster);
  if (keeps_fleeing(stage, monster)) {
    const auto escape = step_away(stage.level, monster, guess);
    if (escape || !adjacent(monster.position, guess)) return walk(stage, monster, escape);
  }
  if (adjacent(monster.position, guess)) return attack_guess(stage, monster, target, guess);
  if (Creature* pet = adjacent_rival(stage, monster)) return melee(stage, monster, *pet);
  pursue(stage, monster, target, guess);
}

}  // namespace

void monster_acts(World& world, const Clock& clock, CreatureId id, Events& events) {
  const Stage stage{world, world.levels.at(clock.depth), events};
  Creature& monster = stage.level.creature(id);
  if (monster.is_helpless() || monster.has(Trait::held)) return;
  if (monster.conditions.asleep && !is_disturbed(stage.level, monster, world.rng)) return;
  wake(stage, monster);
  if (monster.is_pet()) return pet_acts(stage, monster);
  hunt(stage, monster, stage.level.creature(choose_target(stage.level, clock, monster)));
}

}  // namespace warren
