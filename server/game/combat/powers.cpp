#include "game/combat/powers.hpp"

#include <algorithm>

#include "game/combat/damage.hpp"
#include "game/combat/delivery.hpp"
#include "game/primitives/abilities.hpp"

namespace warren::game {
namespace {

constexpr int boss_turns_between_powers = 3;

void start_power_timer(const RuleContext& context, Creature& monster, const Ability& power) {
  Rng& rng = context.rng();
  int& timer = monster.as_monster().power_timer;
  if (power.trigger != Trigger::breath) {
    timer = monster.has(Trait::boss) ? boss_turns_between_powers
                                     : std::max(2, 10 - monster.stats.level);
    return;
  }
  if (rng.one_in(3)) timer = rng.between(10, 29);
  // Without this extra delay, a sleeping victim would never get the chance to wake.
  if (has_effect(power.effects, "sleep")) timer += rng.between(1, 20);
}

// An ability from a table of its own has its own words.
void announce_power(const RuleContext& context, const Creature& monster, const Ability& power,
                    const Creature& hero) {
  if (!power.key.empty()) return;
  switch (power.trigger) {
    case Trigger::breath: return context.emit_fact(Fact::breathed, monster, hero);
    case Trigger::spit: return context.emit_fact(Fact::spat, monster, hero);
    case Trigger::first_sight:
    case Trigger::gaze: return context.emit_fact(Fact::gazed, monster, hero);
    default: break;
  }
  if (power.shape == AreaShape::none) return context.emit_fact(Fact::cast, monster);
  context.emit_fact(Fact::cast_at, monster, hero);
}

Aim aim_at(const Creature& monster, const Ability& power, Point guess) {
  // A shot in one of the eight directions flies on past its target.
  const std::optional<Direction> way = direction_to(monster.position, guess);
  return way && power.shape == AreaShape::bolt ? Aim(*way) : guess;
}

}  // namespace

void use_power(const RuleContext& context, Creature& monster, const Ability& power, Creature& hero,
               Point guess) {
  if (power.acts_on_foes() && power.trigger != Trigger::spell) start_attack(context, monster, hero);
  if (power.trigger == Trigger::blast) {
    explode(context, monster, Trigger::blast);
    return kill_outright(context, {}, monster);
  }
  monster.as_monster().has_shown_itself |= power.trigger == Trigger::first_sight;
  announce_power(context, monster, power, hero);
  start_power_timer(context, monster, power);
  perform_ability(context, {power, monster, aim_at(monster, power, guess)});
}

void explode(const RuleContext& context, Creature& monster, Trigger trigger) {
  const std::vector<const Ability*> powers = abilities_of(monster, trigger);
  if (!powers.empty()) context.emit_fact(Fact::burst, monster);
  for (const Ability* power : powers) perform_ability(context, {*power, monster, monster.position});
}

}  // namespace warren::game
