#include "game/heroes/prayer.hpp"

#include "game/creatures/conditions.hpp"
#include "game/creatures/hunger.hpp"
#include "game/primitives/reach.hpp"
#include "game/society/minions.hpp"

namespace warren::game {
namespace {

constexpr int max_virtue_for_avenger = -10;
constexpr int min_virtue_for_guardian = 14;

bool deserves_a_guardian(const Level& level, const Creature& hero) {
  return level.terrain(hero.position) == Terrain::altar &&
         is_able_to(level, hero, Capability::reach_out) &&
         level.altar_god == hero.as_hero().role->alignment &&
         hero.as_hero().virtue >= min_virtue_for_guardian;
}

// Each of the next five functions cures one problem, and returns true if the hero had that problem.

bool cure_grave_wounds(Stats& stats) {
  if (stats.hp == stats.max_hp || (stats.hp > 5 && std::int64_t{4} * stats.hp > stats.max_hp)) {
    return false;
  }
  stats.hp = stats.max_hp;
  return true;
}

bool cure_starvation(Creature& hero) {
  if (hunger_of(hero) < Hunger::weak) return false;
  hero.as_hero().food = 900;
  return true;
}

bool lift_curses(Creature& hero) {
  const bool any = std::ranges::any_of(hero.pack, &Item::is_stuck);
  for (Item& item : hero.pack) {
    if (item.is_stuck()) item.blessing = Blessing::plain;
  }
  return any;
}

bool cure_blindness(const RuleContext& context, Creature& hero) {
  const bool was_blind = hero.conditions.turns_left.contains(Trait::blind);
  end_condition(context, hero, Trait::blind);
  return was_blind;
}

bool cure_weakness(Creature& hero) {
  const bool was_weak = hero.stats.strength < hero.as_hero().best_strength;
  hero.stats.strength = hero.as_hero().best_strength;
  return was_weak;
}

// Cures grave wounds and starvation together. If the hero has neither, cures only the worst lesser
// problem. Returns true if anything was cured.
bool cure_worst_problems(const RuleContext& context, Creature& hero) {
  const bool was_dying = cure_grave_wounds(hero.stats);
  const bool was_starving = cure_starvation(hero);
  return was_dying || was_starving || cure_blindness(context, hero) || lift_curses(hero) ||
         cure_weakness(hero);
}

}  // namespace

bool may_pray(const Creature& hero) {
  return hero.as_hero().prayer_timeout == 0 && hero.as_hero().virtue >= 0;
}

void pray(const RuleContext& context, Creature& hero) {
  HeroPart& self = hero.as_hero();
  int& timeout = self.prayer_timeout;
  context.emit_fact(Fact::prayed, hero);
  if (self.virtue < 0) {
    context.emit_fact(Fact::prayer_spurned, hero);
    if (self.virtue <= max_virtue_for_avenger) send_avenger(context, hero, self.role->alignment);
  } else if (timeout > 0) {
    context.emit_fact(Fact::prayer_too_soon, hero);
  } else if (cure_worst_problems(context, hero)) {
    context.emit_fact(Fact::prayer_answered, hero);
  } else if (deserves_a_guardian(context.level, hero) && send_guardian(context, hero)) {
    self.virtue = 0;
  } else {
    context.emit_fact(Fact::prayer_needless, hero);
  }
  timeout = context.rng().between(800, 1'600);
}

void tick_prayer_timeout(const RuleContext& context, Creature& hero) {
  int& timeout = hero.as_hero().prayer_timeout;
  if (timeout <= 0) return;
  if (--timeout == 0)
    context.emit_fact(may_pray(hero) ? Fact::prayer_ready : Fact::prayer_ready_but_unwelcome, hero);
}

}  // namespace warren::game
