// The effects themselves, by the file that holds them. docs/content.md says what each does.
#pragma once

#include "game/effects/apply.hpp"

namespace warren::game::effects {

// body.cpp
void hurt(const EffectContext& cast);
void burn(const EffectContext& cast);
void chill(const EffectContext& cast);
void shock(const EffectContext& cast);
void corrode(const EffectContext& cast);
void petrify(const EffectContext& cast);
void disintegrate(const EffectContext& cast);
void poison(const EffectContext& cast);
void weaken(const EffectContext& cast);
void drain_level(const EffectContext& cast);
void drain_life(const EffectContext& cast);
void heal(const EffectContext& cast);
void cure(const EffectContext& cast);
void feed(const EffectContext& cast);
void strengthen(const EffectContext& cast);
void restore_strength(const EffectContext& cast);
void raise_level(const EffectContext& cast);

// mind.cpp
void freeze(const EffectContext& cast);
void sleep(const EffectContext& cast);
void transfix(const EffectContext& cast);
void grip(const EffectContext& cast);
void swallow(const EffectContext& cast);
void hold(const EffectContext& cast);
void frighten(const EffectContext& cast);
void snare(const EffectContext& cast);
void quicken(const EffectContext& cast);
void slow(const EffectContext& cast);
void turn_invisible(const EffectContext& cast);
void cancel(const EffectContext& cast);
void tame(const EffectContext& cast);
void leash(const EffectContext& cast);
void aggravate(const EffectContext& cast);

// motion.cpp
void teleport(const EffectContext& cast);
void enter_vault(const EffectContext& cast);
void shove(const EffectContext& cast);
void pull(const EffectContext& cast);
void seek_friend(const EffectContext& cast);
void level_teleport(const EffectContext& cast);
void rise(const EffectContext& cast);
void fall(const EffectContext& cast);
void banish(const EffectContext& cast);

// divining.cpp
void light(const EffectContext& cast);
void map(const EffectContext& cast);
void detect_magic(const EffectContext& cast);
void detect_gold(const EffectContext& cast);
void detect_secrets(const EffectContext& cast);
void identify(const EffectContext& cast);

// gear.cpp
void enchant_weapon(const EffectContext& cast);
void enchant_armour(const EffectContext& cast);
void rust(const EffectContext& cast);
void uncurse(const EffectContext& cast);
void bless(const EffectContext& cast);
void recharge(const EffectContext& cast);
void steal_gold(const EffectContext& cast);
void steal_item(const EffectContext& cast);
void steal_prize(const EffectContext& cast);
void curse(const EffectContext& cast);

// shaping.cpp
void summon(const EffectContext& cast);
void split(const EffectContext& cast);
void make_double(const EffectContext& cast);
void polymorph(const EffectContext& cast);
void genocide(const EffectContext& cast);
void turn_undead(const EffectContext& cast);
void dig(const EffectContext& cast);
void lay_trap(const EffectContext& cast);

}  // namespace warren::game::effects
