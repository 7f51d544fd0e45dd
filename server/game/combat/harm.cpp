#include "game/combat/harm.hpp"

#include "game/heroes/growth.hpp"
#include "game/time/clocks.hpp"

namespace warren {
namespace {

bool is_below_a_third(const Stats& stats) { return std::int64_t{3} * stats.hp < stats.max_hp; }

void slay(Level& level, const Creature& killer, Creature& victim, Rng& rng, Events& events) {
  // Asked while the victim lives, since it may be all that holds the clock together.
  const auto sharers =
      killer.is_hero() ? clock_of(level, killer.id).heroes : std::vector<CreatureId>{};
  victim.stats.hp = 0;
  events.emplace_back(Died{actor(level, victim), actor(level, killer)});
  if (victim.is_hero()) {
    victim.as_hero().killed_by = killer.name();
    level.flag_to_leave(victim.id, Exit::death);
  }
  // Each gets all of it, so that company never costs progress.
  for (const CreatureId hero : sharers) {
    gain_experience(level, level.creature(hero), victim.stats.experience, rng, events);
  }
}

}  // namespace

void wound(Level& level, const Creature& attacker, Creature& victim, int damage, Rng& rng,
           Events& events) {
  if (damage >= victim.stats.hp) {
    slay(level, attacker, victim, rng, events);
    return;
  }
  const bool was_low = is_below_a_third(victim.stats);
  victim.stats.hp -= damage;
  if (victim.is_hero() && !was_low && is_below_a_third(victim.stats)) {
    events.emplace_back(Alarmed{victim.id, Alarm::low_health});
  }
}

void make_helpless(const Level& level, Creature& victim, int turns, Events& events) {
  if (victim.is_helpless()) return;
  victim.conditions.helpless_turns = turns;
  events.emplace_back(Frozen{actor(level, victim)});
  if (victim.is_hero()) events.emplace_back(Alarmed{victim.id, Alarm::helpless});
}

}  // namespace warren
