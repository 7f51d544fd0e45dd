// Effects on whether, how fast and for whom a creature acts.
#include "game/primitives/odds.hpp"
#include "game/creatures/conditions.hpp"
#include "game/primitives/reach.hpp"
#include "game/effects/handlers.hpp"
#include "game/creatures/disguises.hpp"
#include "game/creatures/grips.hpp"
#include "game/monsters/leashes.hpp"
#include "game/monsters/pets.hpp"
#include "game/monsters/shapes.hpp"
#include "game/dungeon/noise.hpp"

namespace warren::effects {
namespace {

void make_helpless_unless_free(const Cast& cast, Helplessness how) {
  if (cast.target.has(Trait::free_action)) return cast.stage.note(Fact::unharmed, cast.target);
  make_helpless(cast.stage, cast.target, cast.amount(), how);
}

// One step along slow, normal, fast.
void change_pace(const Cast& cast, Trait from, Trait to) {
  if (cast.target.conditions.turns_left.contains(from)) {
    end_condition(cast.stage, cast.target, from);
  } else {
    start_condition(cast.stage, cast.target, to, for_good);
  }
}

}  // namespace

void freeze(const Cast& cast) { make_helpless_unless_free(cast, Helplessness::frozen); }

void sleep(const Cast& cast) {
  if (cast.target.has(Trait::resists_sleep)) return cast.stage.note(Fact::unharmed, cast.target);
  make_helpless_unless_free(cast, Helplessness::asleep);
}

void transfix(const Cast& cast) {
  if (!cast.target.has(Trait::blind) && !cast.target.has(Trait::eyeless)) freeze(cast);
}

void grip(const Cast& cast) {
  if (cast.user != nullptr) take_hold(cast.stage, *cast.user, cast.target, std::nullopt);
}

void swallow(const Cast& cast) {
  if (cast.user != nullptr) take_hold(cast.stage, *cast.user, cast.target, cast.effect.amount);
}

// Until it is attacked.
void hold(const Cast& cast) {
  if (!cast.target.is_hero()) start_condition(cast.stage, cast.target, Trait::held, for_good);
}

void frighten(const Cast& cast) {
  if (cast.target.is_hero()) return;
  if (cast.target.has(Trait::fearless)) return cast.stage.note(Fact::unharmed, cast.target);
  start_condition(cast.stage, cast.target, Trait::fleeing, cast.amount());
}

// A hero is out in a few turns. A monster has to struggle.
void snare(const Cast& cast) {
  if (cast.target.has(Trait::trapped)) return;
  const int turns = cast.target.is_hero() ? cast.amount() : for_good;
  start_condition(cast.stage, cast.target, Trait::trapped, turns);
}

void quicken(const Cast& cast) { change_pace(cast, Trait::slowed, Trait::fast); }

// A hero can lose their speed, and no more.
void slow(const Cast& cast) {
  end_condition(cast.stage, cast.target, Trait::very_fast);
  if (cast.target.is_hero()) return end_condition(cast.stage, cast.target, Trait::fast);
  change_pace(cast, Trait::fast, Trait::slowed);
}

void turn_invisible(const Cast& cast) {
  const int turns = cast.target.is_hero() ? cast.amount() : for_good;
  start_condition(cast.stage, cast.target, Trait::invisible, turns);
}

void cancel(const Cast& cast) {
  for (const Trait spell : {Trait::invisible, Trait::very_fast, Trait::confusing_touch}) {
    end_condition(cast.stage, cast.target, spell);
  }
  if (cast.target.is_hero()) return;
  start_condition(cast.stage, cast.target, Trait::outlined, for_good);
  start_condition(cast.stage, cast.target, Trait::cancelled, for_good);
  unmask(cast.stage, cast.target);
  fix_shape(cast.stage, cast.target);
  if (cast.target.has(Trait::magical)) strike_dead(cast.stage, cast.blame(), cast.target);
}

void tame(const Cast& cast) {
  if (cast.user == nullptr || !cast.user->is_hero() || cast.target.is_of_party()) return;
  const bool is_greater = cast.target.stats.level > cast.user->stats.level;
  if (!is_tameable(cast.target) ||
      (is_greater && saves_against_magic(cast.target, cast.stage.rng()))) {
    return cast.stage.note(Fact::unharmed, cast.target);
  }
  adopt(cast.stage, *cast.user, cast.target);
}

void leash(const Cast& cast) {
  if (!cast.direction || cast.item == nullptr) return;
  Level& level = cast.stage.level;
  Creature* pet = level.creature_at(square_towards(level, cast.target, *cast.direction));
  if (pet != nullptr) tie_or_untie(cast.stage, cast.target, *pet);
}

void aggravate(const Cast& cast) {
  cast.stage.note(Fact::aggravated, cast.target);
  make_noise(cast.stage, cast.target.position, map_width);
}

}  // namespace warren::effects
