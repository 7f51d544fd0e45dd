// The handler of each effect, grouped by source file. docs/content.md says what each effect does.
#pragma once

#include "game/effects/apply.hpp"

namespace warren::game::effects {

// body.cpp
void hurt(const EffectContext& effect);
void crush(const EffectContext& effect);
void burn(const EffectContext& effect);
void chill(const EffectContext& effect);
void shock(const EffectContext& effect);
void corrode(const EffectContext& effect);
void smite(const EffectContext& effect);
void petrify(const EffectContext& effect);
void disintegrate(const EffectContext& effect);
void poison(const EffectContext& effect);
void weaken(const EffectContext& effect);
void drain_level(const EffectContext& effect);
void drain_life(const EffectContext& effect);
void heal(const EffectContext& effect);
void mend(const EffectContext& effect);
void cure(const EffectContext& effect);
void feed(const EffectContext& effect);
void strengthen(const EffectContext& effect);
void restore_strength(const EffectContext& effect);
void raise_level(const EffectContext& effect);

// mind.cpp
void freeze(const EffectContext& effect);
void sleep(const EffectContext& effect);
void transfix(const EffectContext& effect);
void grip(const EffectContext& effect);
void swallow(const EffectContext& effect);
void hold(const EffectContext& effect);
void frighten(const EffectContext& effect);
void snare(const EffectContext& effect);
void quicken(const EffectContext& effect);
void slow(const EffectContext& effect);
void turn_invisible(const EffectContext& effect);
void cancel(const EffectContext& effect);
void tame(const EffectContext& effect);
void leash(const EffectContext& effect);
void aggravate(const EffectContext& effect);

// motion.cpp
void teleport(const EffectContext& effect);
void enter_vault(const EffectContext& effect);
void pull(const EffectContext& effect);
void seek_friend(const EffectContext& effect);
void level_teleport(const EffectContext& effect);
void rise(const EffectContext& effect);
void fall(const EffectContext& effect);
void banish(const EffectContext& effect);

// footwork.cpp
void shove(const EffectContext& effect);
void leap(const EffectContext& effect);
void step_behind(const EffectContext& effect);
void trade_places(const EffectContext& effect);
void haul(const EffectContext& effect);

// tactics.cpp
// Gives the target a condition for the effect's amount of turns, unless it has longer left.
void renew(const EffectContext& effect, Trait condition);
void soak(const EffectContext& effect);
void ignite(const EffectContext& effect);
void daze(const EffectContext& effect);
void pin(const EffectContext& effect);
void taunt(const EffectContext& effect);
void refresh(const EffectContext& effect);
void extra_move(const EffectContext& effect);

// detection.cpp
void light(const EffectContext& effect);
void map(const EffectContext& effect);
void detect_magic(const EffectContext& effect);
void detect_gold(const EffectContext& effect);
void detect_secrets(const EffectContext& effect);
void identify(const EffectContext& effect);

// gear.cpp
void enchant_weapon(const EffectContext& effect);
void enchant_armour(const EffectContext& effect);
void rust(const EffectContext& effect);
void uncurse(const EffectContext& effect);
void bless(const EffectContext& effect);
void recharge(const EffectContext& effect);
void steal_gold(const EffectContext& effect);
void steal_item(const EffectContext& effect);
void steal_prize(const EffectContext& effect);
void curse(const EffectContext& effect);

// transformation.cpp
void summon(const EffectContext& effect);
void split(const EffectContext& effect);
void make_double(const EffectContext& effect);
void polymorph(const EffectContext& effect);
void genocide(const EffectContext& effect);
void turn_undead(const EffectContext& effect);
void dig(const EffectContext& effect);
void lay_trap(const EffectContext& effect);

}  // namespace warren::game::effects
