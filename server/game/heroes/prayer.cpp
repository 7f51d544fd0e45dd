#include "game/heroes/prayer.hpp"

#include "game/creatures/conditions.hpp"
#include "game/creatures/hunger.hpp"
#include "game/primitives/reach.hpp"
#include "game/society/minions.hpp"

namespace warren::game {
namespace {

constexpr int virtue_of_the_damned = -10;
constexpr int virtue_of_the_devout = 14;

bool deserves_a_guardian(const Level& level, const Creature& hero) {
  return level.terrain(hero.position) == Terrain::altar &&
         is_able_to(level, hero, Capability::reach_out) &&
         level.altar_god == hero.as_hero().role->alignment &&
         hero.as_hero().virtue >= virtue_of_the_devout;
}

// Each says whether there was such a trouble to put right.

bool mend_wounds(Stats& stats) {
  if (stats.hp == stats.max_hp || (stats.hp > 5 && std::int64_t{4} * stats.hp > stats.max_hp)) {
    return false;
  }
  stats.hp = stats.max_hp;
  return true;
}

bool end_famine(Creature& hero) {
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

bool end_blindness(const RuleContext& context, Creature& hero) {
  const bool was_blind = hero.conditions.turns_left.contains(Trait::blind);
  end_condition(context, hero, Trait::blind);
  return was_blind;
}

bool give_back_strength(Creature& hero) {
  const bool was_weak = hero.stats.strength < hero.as_hero().best_strength;
  hero.stats.strength = hero.as_hero().best_strength;
  return was_weak;
}

// The dire troubles all go. Failing those, so does the worst of the rest.
bool put_right(const RuleContext& context, Creature& hero) {
  const bool was_dying = mend_wounds(hero.stats);
  const bool was_starving = end_famine(hero);
  return was_dying || was_starving || end_blindness(context, hero) || lift_curses(hero) ||
         give_back_strength(hero);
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
    if (self.virtue <= virtue_of_the_damned) send_avenger(context, hero, self.role->alignment);
  } else if (timeout > 0) {
    context.emit_fact(Fact::prayer_too_soon, hero);
  } else if (put_right(context, hero)) {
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
