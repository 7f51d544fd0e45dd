// The effects themselves, by the file that holds them. docs/content.md says what each does.
#pragma once

#include "game/effects/apply.hpp"

namespace warren::effects {

// body.cpp
void hurt(const Cast& cast);
void burn(const Cast& cast);
void chill(const Cast& cast);
void shock(const Cast& cast);
void corrode(const Cast& cast);
void petrify(const Cast& cast);
void disintegrate(const Cast& cast);
void poison(const Cast& cast);
void weaken(const Cast& cast);
void drain_level(const Cast& cast);
void drain_life(const Cast& cast);
void heal(const Cast& cast);
void cure(const Cast& cast);
void feed(const Cast& cast);
void strengthen(const Cast& cast);
void restore_strength(const Cast& cast);
void raise_level(const Cast& cast);

// mind.cpp
void freeze(const Cast& cast);
void sleep(const Cast& cast);
void transfix(const Cast& cast);
void grip(const Cast& cast);
void swallow(const Cast& cast);
void hold(const Cast& cast);
void frighten(const Cast& cast);
void snare(const Cast& cast);
void quicken(const Cast& cast);
void slow(const Cast& cast);
void turn_invisible(const Cast& cast);
void cancel(const Cast& cast);
void tame(const Cast& cast);
void leash(const Cast& cast);
void aggravate(const Cast& cast);

// motion.cpp
void teleport(const Cast& cast);
void enter_vault(const Cast& cast);
void shove(const Cast& cast);
void pull(const Cast& cast);
void seek_friend(const Cast& cast);
void level_teleport(const Cast& cast);
void rise(const Cast& cast);
void fall(const Cast& cast);
void banish(const Cast& cast);

// divining.cpp
void light(const Cast& cast);
void map(const Cast& cast);
void detect_magic(const Cast& cast);
void detect_gold(const Cast& cast);
void detect_secrets(const Cast& cast);
void identify(const Cast& cast);

// gear.cpp
void enchant_weapon(const Cast& cast);
void enchant_armour(const Cast& cast);
void rust(const Cast& cast);
void uncurse(const Cast& cast);
void bless(const Cast& cast);
void recharge(const Cast& cast);
void steal_gold(const Cast& cast);
void steal_item(const Cast& cast);
void steal_prize(const Cast& cast);
void curse(const Cast& cast);

// shaping.cpp
void summon(const Cast& cast);
void split(const Cast& cast);
void make_double(const Cast& cast);
void polymorph(const Cast& cast);
void genocide(const Cast& cast);
void turn_undead(const Cast& cast);
void dig(const Cast& cast);
void lay_trap(const Cast& cast);

}  // namespace warren::effects
