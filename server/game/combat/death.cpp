#include "game/combat/death.hpp"

#include <array>

#include "game/combat/hero_death.hpp"
#include "game/combat/powers.hpp"
#include "game/combat/reactions.hpp"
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
#include "game/monsters/shapes.hpp"
#include "game/primitives/clocks.hpp"
#include "game/primitives/naming.hpp"
#include "game/primitives/odds.hpp"
#include "game/primitives/quests.hpp"
#include "game/primitives/sides.hpp"
#include "game/primitives/sight.hpp"
#include "game/society/attitudes.hpp"

namespace warren::game {
namespace {

bool try_life_saving_item(const RuleContext& context, Creature& victim) {
  const auto life_saver = std::ranges::find_if(victim.pack, [](const Item& item) {
    return item.kind->traits.contains(Trait::saves_life) && item.is_working();
  });
  if (life_saver == victim.pack.end()) return false;
  const Item spent = take_from_pack(context.world, victim, life_saver->letter, 1);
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

// A scenario's ad hoc creatures have no species key, and leave no corpse.
void leave_corpse(const RuleContext& context, const Creature& monster) {
  const Species& species = true_species(monster);
  if (species.key.empty() || species.traits.contains(Trait::leaves_no_corpse)) return;
  const bool is_sure =
      species.traits.contains(Trait::big) && monster.as_monster().birth != BirthKind::cloned;
  if (!is_sure && !context.rng().one_in(3)) return;
  Item corpse = make_corpse(context.world, species);
  corpse.remains->may_rise =
      (species.traits.contains(Trait::revives) || monster.has(Trait::revives)) &&
      !monster.has(Trait::cancelled) && !monster.has(Trait::boss);
  put_down(context.level, monster.position, std::move(corpse));
}

// Call before the victim's hit points are set to 0, while it can still be seen.
Died death_of(const Level& level, const DamageSource& source, const Creature& victim) {
  Died died{.who = snapshot_of(level, victim), .cause = source.cause};
  if (source.by != nullptr) {
    died.killer = snapshot_of(level, *source.by);
    if (died.cause.empty()) {
      died.cause =
          with_article(source.by->is_hero() ? source.by->name() : source.by->species().name);
    }
  }
  return died;
}

// Returns the heroes who share the experience for a kill: those in the fight, and those who stand
// just behind the killer, where the foe could not see them.
std::vector<CreatureId> heroes_sharing_kill(const Level& level, const DamageSource& source,
                                            const Creature& victim) {
  const Creature* victor = victim.is_pet() ? nullptr : responsible_hero(level, source.by);
  if (victor == nullptr) return {};
  const std::vector<CreatureId> in_fight = clock_of(level, victor->id).heroes;
  std::vector<CreatureId> sharers = level.heroes;
  std::erase_if(sharers, [&](CreatureId id) {
    constexpr int range = 3;
    return !std::ranges::binary_search(in_fight, id) &&
           step_distance(level.creature(id).position, victor->position) > range;
  });
  return sharers;
}

void record_kill(Deeds& deeds, const Creature& victim) {
  ++deeds.kills;
  if (victim.stats.experience <= deeds.greatest_kill_worth) return;
  deeds.greatest_kill_worth = victim.stats.experience;
  deeds.greatest_kill = with_article(victim.species().name);
}

void reward_killer(const RuleContext& context, Creature& killer, const Creature& victim) {
  if (killer.is_hero()) {
    record_kill(killer.as_hero().deeds, victim);
    return change_virtue(context, killer, virtue_of_killing(killer, victim));
  }
  if (!context.is_gone(killer)) grow_by_killing(context, killer, victim);
}

void slay_monster(const RuleContext& context, const DamageSource& source, Creature& monster) {
  Level& level = context.level;
  // Computed while the victim is alive, since it may be all that keeps these heroes on one clock.
  const std::vector<CreatureId> sharers = heroes_sharing_kill(level, source, monster);
  unmask(context, monster);
  context.emit(death_of(level, source, monster));
  break_grips(context, monster);
  level.sight_is_stale |= glows(monster);
  if (monster.has(Trait::boss) && !level.is_bottom) context.emit_fact(Fact::unsealed, monster);
  monster.stats.hp = 0;
  leave_corpse(context, monster);
  drop_everything(context, monster);
  if (monster.office<Shopkeeper>() != nullptr) close_shop(context.world, monster);
  if (monster.has(Trait::nemesis)) start_harassment(context, monster);

  // Each hero gets the full amount, so that playing together never slows anybody's progress.
  const int experience =
      scaled(experience_for(monster, ++context.world.kills[monster.species().key]),
             rules_on(context.world, level).experience_percent);
  for (const CreatureId hero : sharers) gain_experience(context, level.creature(hero), experience);
  if (source.by != nullptr && source.by != &monster)
    reward_killer(context, level.creature(source.by->id), monster);
  if (source.by != nullptr && source.by != &monster)
    react(context, level.creature(source.by->id), Trigger::kill, monster);
  // A monster that dies between actions, as of hunger, genocide or bleeding, does not explode.
  if (!context.at_risk.empty()) explode(context, monster, Trigger::death);
}

}  // namespace

void handle_fatal_wound(const RuleContext& context, const DamageSource& source, Creature& victim) {
  if (try_life_saving_item(context, victim)) return;
  if (victim.is_hero())
    return strike_down_hero(context, death_of(context.level, source, victim), victim);
  if (!rise_in_true_form(context, victim)) slay_monster(context, source, victim);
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
