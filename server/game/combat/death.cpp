#include "game/combat/death.hpp"

#include <array>

#include "game/creatures/experience.hpp"
#include "game/items/discoveries.hpp"
#include "game/items/creation.hpp"
#include "game/items/pack.hpp"
#include "game/items/piles.hpp"
#include "game/creatures/disguises.hpp"
#include "game/creatures/grips.hpp"
#include "game/monsters/growth.hpp"
#include "game/monsters/nemesis.hpp"
#include "game/monsters/pets.hpp"
#include "game/combat/powers.hpp"
#include "game/monsters/shapes.hpp"
#include "game/primitives/naming.hpp"
#include "game/primitives/sight.hpp"
#include "game/society/attitudes.hpp"
#include "game/primitives/clocks.hpp"
#include "game/items/bills.hpp"

#include "game/primitives/sides.hpp"

namespace warren {
namespace {

bool is_saved_by_a_charm(const Stage& stage, Creature& victim) {
  const auto charm = std::ranges::find_if(victim.pack, [](const Item& item) {
    return item.kind->traits.contains(Trait::saves_life) && item.is_working();
  });
  if (charm == victim.pack.end()) return false;
  const Item spent = take_from_pack(stage.world, victim, charm->letter, 1);
  use_up(stage, spent);
  victim.stats.hp = victim.stats.max_hp;
  stage.note(Fact::life_saved, victim, short_name(stage.world, spent));
  stage.alarm(victim, Alarm::low_health);
  if (victim.is_hero()) {
    discover(stage, victim, *spent.kind);
  } else {
    victim.as_monster().must_review_gear = true;
  }
  return true;
}

// The nameless creatures of scenarios leave none.
void leave_corpse(const Stage& stage, const Creature& monster) {
  const Species& species = true_species(monster);
  if (species.key.empty() || species.traits.contains(Trait::leaves_no_corpse)) return;
  const bool is_sure =
      species.traits.contains(Trait::big) && monster.as_monster().birth != Birth::cloned;
  if (!is_sure && !stage.rng().one_in(3)) return;
  Item corpse = make_corpse(stage.world, species);
  corpse.remains->may_rise =
      species.traits.contains(Trait::revives) && !monster.has(Trait::cancelled);
  put_down(stage.level, monster.position, std::move(corpse));
}

// It is told while the victim is still there to be seen.
void announce_death(const Stage& stage, const Blame& blame, Creature& victim) {
  Died died{.who = actor(stage.level, victim), .cause = blame.cause};
  if (blame.by != nullptr) {
    died.killer = actor(stage.level, *blame.by);
    if (died.cause.empty()) {
      died.cause = with_article(blame.by->is_hero() ? blame.by->name() : blame.by->species().name);
    }
  }
  if (victim.is_hero()) victim.as_hero().killed_by = died.cause;
  stage.emit(std::move(died));
}

// The heroes who share the experience of a kill.
std::vector<CreatureId> sharers_of(const Level& level, const Blame& blame, const Creature& victim) {
  const Creature* victor = victim.is_pet() ? nullptr : answerable_hero(level, blame.by);
  return victor != nullptr ? clock_of(level, victor->id).heroes : std::vector<CreatureId>{};
}

void credit(const Stage& stage, Creature& killer, const Creature& victim) {
  if (killer.is_hero()) return change_virtue(stage, killer, virtue_of_killing(killer, victim));
  if (!stage.is_gone(killer)) grow_by_killing(stage, killer, victim);
}

void slay_monster(const Stage& stage, const Blame& blame, Creature& monster) {
  Level& level = stage.level;
  // Asked while the victim lives, since it may be all that holds the clock together.
  const std::vector<CreatureId> sharers = sharers_of(level, blame, monster);
  unmask(stage, monster);
  announce_death(stage, blame, monster);
  break_grips(stage, monster);
  level.sight_is_stale |= glows(monster);
  monster.stats.hp = 0;
  leave_corpse(stage, monster);
  spill(stage, monster);
  if (monster.office<Shopkeeper>() != nullptr) close_shop(stage.world, monster);
  if (monster.has(Trait::nemesis)) start_hounding(stage, monster);

  // Each gets all of it, so that company never costs progress.
  const int experience = experience_for(monster, ++stage.world.kills[monster.species().key]);
  for (const CreatureId hero : sharers) gain_experience(stage, level.creature(hero), experience);
  if (blame.by != nullptr && blame.by != &monster)
    credit(stage, level.creature(blame.by->id), monster);
  // One that dies between actions, of hunger or genocide, goes quietly.
  if (!stage.at_risk.empty()) burst(stage, monster, Means::death);
}

}  // namespace

void meet_death(const Stage& stage, const Blame& blame, Creature& victim) {
  if (is_saved_by_a_charm(stage, victim)) return;
  if (victim.is_hero()) return slay_hero(stage, blame, victim);
  if (!rise_in_true_form(stage, victim)) slay_monster(stage, blame, victim);
}

void slay_hero(const Stage& stage, const Blame& blame, Creature& hero) {
  announce_death(stage, blame, hero);
  hero.stats.hp = 0;
  hero.as_hero().last_pack = hero.pack;
  hero.as_hero().last_gold = hero.gold;
  stage.level.flag_to_leave({hero.id, Exit::death});
  spill(stage, hero);
  settle_estate(stage, hero);
  orphan_pets(stage, hero);
}

int experience_for(const Creature& monster, int kills) {
  int experience = monster.stats.experience;
  if (monster.as_monster().birth == Birth::natural) return experience;
  for (const int kills_before_halving : std::array{20, 40, 80, 120, 180, 240}) {
    if (kills > kills_before_halving) experience = (experience + 1) / 2;
  }
  return experience;
}

}  // namespace warren
