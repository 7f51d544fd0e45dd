#include "game/combat/harm.hpp"

#include "game/creatures/conditions.hpp"
#include "game/dungeon/engravings.hpp"
#include "game/heroes/growth.hpp"
#include "game/items/discoveries.hpp"
#include "game/items/making.hpp"
#include "game/items/pack.hpp"
#include "game/items/piles.hpp"
#include "game/perception/naming.hpp"
#include "game/time/clocks.hpp"

namespace warren {
namespace {

bool is_below_a_third(const Stats& stats) { return std::int64_t{3} * stats.hp < stats.max_hp; }

// A hero answers for themself, and for their pets on the same level. Null for anybody else.
const Creature* answerable_hero(const Level& level, const Creature* creature) {
  if (creature == nullptr || creature->is_hero()) return creature;
  const std::optional<CreatureId> owner = creature->as_monster().owner;
  return owner && level.holds(*owner) ? &level.creature(*owner) : nullptr;
}

bool cheats_death(const Stage& stage, Creature& victim) {
  const auto charm = std::ranges::find_if(victim.pack, [](const Item& item) {
    return item.kind->traits.contains(Trait::saves_life) && item.is_working();
  });
  if (charm == victim.pack.end()) return false;
  const Item spent = take_from_pack(stage.world, victim, charm->letter, 1);
  use_up(stage, spent);
  victim.stats.hp = victim.stats.max_hp;
  stage.note(Fact::life_saved, victim, short_name(stage.world, spent));
  stage.alarm(victim, Alarm::low_health);
  if (victim.is_hero()) discover(stage, victim, *spent.kind);
  return true;
}

// The nameless creatures of scenarios leave none.
void leave_corpse(const Stage& stage, const Creature& monster) {
  const Species& species = *monster.as_monster().species;
  if (species.key.empty() || monster.has(Trait::leaves_no_corpse)) return;
  if (stage.rng().one_in(3)) {
    put_down(stage.level, monster.position, make_corpse(stage.world, species));
  }
}

void slay(const Stage& stage, const Blame& blame, Creature& victim) {
  Level& level = stage.level;
  // Asked while the victim lives, since it may be all that holds the clock together.
  const Creature* victor = victim.is_hostile() ? answerable_hero(level, blame.by) : nullptr;
  const auto sharers =
      victor != nullptr ? clock_of(level, victor->id).heroes : std::vector<CreatureId>{};

  Died died{.who = actor(level, victim), .cause = blame.cause};
  if (blame.by != nullptr) {
    died.killer = actor(level, *blame.by);
    if (died.cause.empty()) died.cause = with_article(blame.by->name());
  }
  victim.stats.hp = 0;
  if (victim.is_hero()) {
    victim.as_hero().killed_by = died.cause;
    victim.as_hero().last_pack = victim.pack;
    victim.as_hero().last_gold = victim.gold;
    level.flag_to_leave({victim.id, Exit::death});
  } else {
    leave_corpse(stage, victim);
  }
  stage.emit(std::move(died));
  spill(stage, victim);
  // Each gets all of it, so that company never costs progress.
  for (const CreatureId hero : sharers) {
    gain_experience(stage, level.creature(hero), victim.stats.experience);
  }
}

}  // namespace

void wound(const Stage& stage, const Blame& blame, Creature& victim, int damage) {
  if (damage <= 0) return;
  if (damage >= victim.stats.hp) {
    if (!cheats_death(stage, victim)) slay(stage, blame, victim);
    return;
  }
  const bool was_low = is_below_a_third(victim.stats);
  victim.stats.hp -= damage;
  if (!was_low && is_below_a_third(victim.stats)) stage.alarm(victim, Alarm::low_health);
  if (victim.is_hostile() && blame.by != nullptr && blame.by->is_hero()) {
    victim.as_monster().feuds[blame.by->id].damage_taken += damage;
  }
}

void come_to_blows(const Stage& stage, Creature& attacker, Creature& target) {
  if (are_allies(attacker, target)) return;
  Creature& foe = attacker.is_hostile() ? attacker : target;
  Creature& ally = attacker.is_hostile() ? target : attacker;
  if (const Creature* hero = answerable_hero(stage.level, &ally)) {
    foe.as_monster().feuds[hero->id].last_turn = hero->as_hero().turn;
  }
  if (ally.is_hero()) ally.as_hero().quiet_turns = 0;
  target.conditions.asleep = false;
  end_condition(stage, target, Trait::held);
  spoil_ward(stage, attacker);
}

}  // namespace warren
