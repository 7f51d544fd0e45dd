// Effects on whether, how fast and for whom a creature acts.
#include "game/creatures/conditions.hpp"
#include "game/creatures/disguises.hpp"
#include "game/creatures/grips.hpp"
#include "game/dungeon/noise.hpp"
#include "game/effects/handlers.hpp"
#include "game/monsters/leashes.hpp"
#include "game/monsters/pets.hpp"
#include "game/monsters/shapes.hpp"
#include "game/primitives/odds.hpp"
#include "game/primitives/reach.hpp"

namespace warren::game::effects {
namespace {

void make_helpless_unless_free(const EffectContext& cast, Helplessness how) {
  if (cast.target.has(Trait::free_action))
    return cast.context.emit_fact(Fact::unharmed, cast.target);
  make_helpless(cast.context, cast.target, cast.amount(), how);
}

// One step along slow, normal, fast.
void change_pace(const EffectContext& cast, Trait from, Trait to) {
  if (cast.target.conditions.turns_left.contains(from)) {
    end_condition(cast.context, cast.target, from);
  } else {
    start_condition(cast.context, cast.target, to, permanent);
  }
}

}  // namespace

void freeze(const EffectContext& cast) { make_helpless_unless_free(cast, Helplessness::frozen); }

void sleep(const EffectContext& cast) {
  if (cast.target.has(Trait::resists_sleep))
    return cast.context.emit_fact(Fact::unharmed, cast.target);
  make_helpless_unless_free(cast, Helplessness::asleep);
}

void transfix(const EffectContext& cast) {
  if (!cast.target.has(Trait::blind) && !cast.target.has(Trait::eyeless)) freeze(cast);
}

void grip(const EffectContext& cast) {
  if (cast.user != nullptr) grab_hero(cast.context, *cast.user, cast.target, std::nullopt);
}

void swallow(const EffectContext& cast) {
  if (cast.user != nullptr) grab_hero(cast.context, *cast.user, cast.target, cast.effect.amount);
}

// Until it is attacked.
void hold(const EffectContext& cast) {
  if (!cast.target.is_hero()) start_condition(cast.context, cast.target, Trait::held, permanent);
}

void frighten(const EffectContext& cast) {
  if (cast.target.is_hero()) return;
  if (cast.target.has(Trait::fearless)) return cast.context.emit_fact(Fact::unharmed, cast.target);
  start_condition(cast.context, cast.target, Trait::fleeing, cast.amount());
}

// A hero is out in a few turns. A monster has to struggle.
void snare(const EffectContext& cast) {
  if (cast.target.has(Trait::trapped)) return;
  const int turns = cast.target.is_hero() ? cast.amount() : permanent;
  start_condition(cast.context, cast.target, Trait::trapped, turns);
}

void quicken(const EffectContext& cast) { change_pace(cast, Trait::slowed, Trait::fast); }

// A hero can lose their speed, and no more.
void slow(const EffectContext& cast) {
  end_condition(cast.context, cast.target, Trait::very_fast);
  if (cast.target.is_hero()) return end_condition(cast.context, cast.target, Trait::fast);
  change_pace(cast, Trait::fast, Trait::slowed);
}

void turn_invisible(const EffectContext& cast) {
  const int turns = cast.target.is_hero() ? cast.amount() : permanent;
  start_condition(cast.context, cast.target, Trait::invisible, turns);
}

void cancel(const EffectContext& cast) {
  for (const Trait spell : {Trait::invisible, Trait::very_fast, Trait::confusing_touch}) {
    end_condition(cast.context, cast.target, spell);
  }
  if (cast.target.is_hero()) return;
  start_condition(cast.context, cast.target, Trait::outlined, permanent);
  start_condition(cast.context, cast.target, Trait::cancelled, permanent);
  unmask(cast.context, cast.target);
  fix_shape(cast.context, cast.target);
  if (cast.target.has(Trait::magical))
    kill_outright(cast.context, cast.damage_source(), cast.target);
}

void tame(const EffectContext& cast) {
  if (cast.user == nullptr || !cast.user->is_hero() || cast.target.is_of_party()) return;
  const bool is_greater = cast.target.stats.level > cast.user->stats.level;
  if (!is_tameable(cast.target) ||
      (is_greater && saves_against_magic(cast.target, cast.context.rng()))) {
    return cast.context.emit_fact(Fact::unharmed, cast.target);
  }
  make_pet(cast.context, *cast.user, cast.target);
}

void leash(const EffectContext& cast) {
  if (!cast.direction || cast.item == nullptr) return;
  Level& level = cast.context.level;
  Creature* pet = level.creature_at(square_towards(level, cast.target, *cast.direction));
  if (pet != nullptr) tie_or_untie(cast.context, cast.target, *pet);
}

void aggravate(const EffectContext& cast) {
  cast.context.emit_fact(Fact::aggravated, cast.target);
  make_noise(cast.context, cast.target.position, map_width);
}

}  // namespace warren::game::effects
