#include "game/heroes/prayer.hpp"

#include "game/creatures/conditions.hpp"
#include "game/heroes/hunger.hpp"

namespace warren {
namespace {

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

bool end_blindness(const Stage& stage, Creature& hero) {
  const bool was_blind = hero.conditions.turns_left.contains(Trait::blind);
  end_condition(stage, hero, Trait::blind);
  return was_blind;
}

bool give_back_strength(Creature& hero) {
  const bool was_weak = hero.stats.strength < hero.as_hero().best_strength;
  hero.stats.strength = hero.as_hero().best_strength;
  return was_weak;
}

// The dire troubles all go. Failing those, so does the worst of the rest.
bool put_right(const Stage& stage, Creature& hero) {
  const bool was_dying = mend_wounds(hero.stats);
  const bool was_starving = end_famine(hero);
  return was_dying || was_starving || end_blindness(stage, hero) || lift_curses(hero) ||
         give_back_strength(hero);
}

}  // namespace

void pray(const Stage& stage, Creature& hero) {
  int& timeout = hero.as_hero().prayer_timeout;
  stage.note(Fact::prayed, hero);
  if (timeout > 0) {
    stage.note(Fact::prayer_too_soon, hero);
  } else {
    stage.note(put_right(stage, hero) ? Fact::prayer_answered : Fact::prayer_needless, hero);
  }
  timeout = stage.rng().between(800, 1'600);
}

void run_down_prayer_timeout(const Stage& stage, Creature& hero) {
  int& timeout = hero.as_hero().prayer_timeout;
  if (timeout > 0 && --timeout == 0) stage.note(Fact::prayer_ready, hero);
}

}  // namespace warren
