#include "game/combat/death.hpp"

#include <array>

#include "game/combat/powers.hpp"
#include "game/creatures/disguises.hpp"
#include "game/creatures/experience.hpp"
#include "game/creatures/grips.hpp"
#include "game/items/bills.hpp"
#include "game/items/creation.hpp"
#include "game/items/discoveries.hpp"
#include "game/items/pack.hpp"
#include "game/items/piles.hpp"
#include "game/monsters/growth.hpp"
#include "game/monsters/nemesis.hpp"
#include "game/monsters/pets.hpp"
#include "game/monsters/shapes.hpp"
#include "game/primitives/clocks.hpp"
#include "game/primitives/naming.hpp"
#include "game/primitives/sides.hpp"
#include "game/primitives/sight.hpp"
#include "game/society/attitudes.hpp"

namespace warren::game {
namespace {

bool is_saved_by_a_charm(const RuleContext& context, Creature& victim) {
  const auto charm = std::ranges::find_if(victim.pack, [](const Item& item) {
    return item.kind->traits.contains(Trait::saves_life) && item.is_working();
  });
  if (charm == victim.pack.end()) return false;
  const Item spent = take_from_pack(context.world, victim, charm->letter, 1);
  use_up(context, spent);
  victim.stats.hp = victim.stats.max_hp;
  context.emit_fact(Fact::life_saved, victim, short_name(context.world, spent));
  context.emit_alarm(victim, Alarm::low_health);
  if (victim.is_hero()) {
    discover(context, victim, *spent.kind);
  } else {
    victim.as_monster().must_review_gear = true;
  }
  return true;
}

// The nameless creatures of scenarios leave none.
void leave_corpse(const RuleContext& context, const Creature& monster) {
  const Species& species = true_species(monster);
  if (species.key.empty() || species.traits.contains(Trait::leaves_no_corpse)) return;
  const bool is_sure =
      species.traits.contains(Trait::big) && monster.as_monster().birth != BirthKind::cloned;
  if (!is_sure && !context.rng().one_in(3)) return;
  Item corpse = make_corpse(context.world, species);
  corpse.remains->may_rise =
      species.traits.contains(Trait::revives) && !monster.has(Trait::cancelled);
  put_down(context.level, monster.position, std::move(corpse));
}

// It is told while the victim is still there to be seen.
void announce_death(const RuleContext& context, const DamageSource& blame, Creature& victim) {
  Died died{.who = snapshot_of(context.level, victim), .cause = blame.cause};
  if (blame.by != nullptr) {
    died.killer = snapshot_of(context.level, *blame.by);
    if (died.cause.empty()) {
      died.cause = with_article(blame.by->is_hero() ? blame.by->name() : blame.by->species().name);
    }
  }
  if (victim.is_hero()) victim.as_hero().killed_by = died.cause;
  context.emit(std::move(died));
}

// The heroes who share the experience of a kill.
std::vector<CreatureId> sharers_of(const Level& level, const DamageSource& blame,
                                   const Creature& victim) {
  const Creature* victor = victim.is_pet() ? nullptr : responsible_hero(level, blame.by);
  return victor != nullptr ? clock_of(level, victor->id).heroes : std::vector<CreatureId>{};
}

void credit(const RuleContext& context, Creature& killer, const Creature& victim) {
  if (killer.is_hero()) return change_virtue(context, killer, virtue_of_killing(killer, victim));
  if (!context.is_gone(killer)) grow_by_killing(context, killer, victim);
}

void slay_monster(const RuleContext& context, const DamageSource& blame, Creature& monster) {
  Level& level = context.level;
  // Asked while the victim lives, since it may be all that holds the clock together.
  const std::vector<CreatureId> sharers = sharers_of(level, blame, monster);
  unmask(context, monster);
  announce_death(context, blame, monster);
  break_grips(context, monster);
  level.sight_is_stale |= glows(monster);
  monster.stats.hp = 0;
  leave_corpse(context, monster);
  drop_everything(context, monster);
  if (monster.office<Shopkeeper>() != nullptr) close_shop(context.world, monster);
  if (monster.has(Trait::nemesis)) start_harassment(context, monster);

  // Each gets all of it, so that company never costs progress.
  const int experience = experience_for(monster, ++context.world.kills[monster.species().key]);
  for (const CreatureId hero : sharers) gain_experience(context, level.creature(hero), experience);
  if (blame.by != nullptr && blame.by != &monster)
    credit(context, level.creature(blame.by->id), monster);
  // One that dies between actions, of hunger or genocide, goes quietly.
  if (!context.at_risk.empty()) explode(context, monster, PowerTrigger::death);
}

}  // namespace

void handle_fatal_wound(const RuleContext& context, const DamageSource& blame, Creature& victim) {
  if (is_saved_by_a_charm(context, victim)) return;
  if (victim.is_hero()) return kill_hero(context, blame, victim);
  if (!rise_in_true_form(context, victim)) slay_monster(context, blame, victim);
}

void kill_hero(const RuleContext& context, const DamageSource& blame, Creature& hero) {
  announce_death(context, blame, hero);
  hero.stats.hp = 0;
  hero.as_hero().last_pack = hero.pack;
  hero.as_hero().last_gold = hero.gold;
  context.level.flag_to_leave({hero.id, Exit::death});
  drop_everything(context, hero);
  close_dead_heros_bills(context, hero);
  orphan_pets(context, hero);
}

int experience_for(const Creature& monster, int kills) {
  int experience = monster.stats.experience;
  if (monster.as_monster().birth == BirthKind::natural) return experience;
  for (const int kills_before_halving : std::array{20, 40, 80, 120, 180, 240}) {
    if (kills > kills_before_halving) experience = (experience + 1) / 2;
  }
  return experience;
}

}  // namespace warren::game
