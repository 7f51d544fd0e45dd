#include "game/combat/hero_death.hpp"

#include <algorithm>

#include "game/creatures/grips.hpp"
#include "game/items/bills.hpp"
#include "game/items/piles.hpp"
#include "game/monsters/pets.hpp"
#include "game/primitives/placement.hpp"
#include "game/primitives/plights.hpp"
#include "game/state/dead_heroes.hpp"

namespace warren::game {
namespace {

// The hero keeps their permanent traits, and stands up with none that was on a timer.
void take_out_of_play(const RuleContext& context, Creature& hero, const PlightState& plight) {
  break_grips(context, hero);
  hero.stats.hp = 1;
  hero.conditions.helpless_turns = 0;
  std::erase_if(hero.conditions.turns_left,
                [](const auto& entry) { return entry.second != permanent; });
  hero.as_hero().plight = plight;
  if (context.level.has_creature(hero.id)) context.level.flag_to_leave({hero.id, Exit::plight});
}

}  // namespace

void strike_down_hero(const RuleContext& context, Died death, Creature& hero) {
  HeroPart& self = hero.as_hero();
  self.killed_by = death.cause;
  std::vector<const Creature*> friends = heroes_in_play(context.world);
  std::erase(friends, &hero);
  if (context.world.is_death_final) friends.clear();
  // A friend without whom this death would have been final has taken part in the game.
  const auto is_visitor = [](const Creature* other) { return other->as_hero().is_visitor; };
  if (!friends.empty() && std::ranges::all_of(friends, is_visitor))
    context.world.hero(friends.front()->id).as_hero().is_visitor = false;
  const bool has_friend_here = std::ranges::any_of(friends, [&](const Creature* other) {
    return other->level_id == hero.level_id && !context.is_gone(*other);
  });
  if (has_friend_here && self.rescues_used < rescues_per_region) {
    ++self.rescues_used;
    context.emit_fact(Fact::went_down, hero, death.cause);
    for (const Creature* other : friends) {
      if (other->level_id == hero.level_id) context.emit_alarm(*other, Alarm::friend_down);
    }
    return take_out_of_play(context, hero, {Plight::down, turns_to_bleed_out, raises_needed});
  }
  context.emit(std::move(death));
  friends.empty() ? end_hero(context, hero) : make_fallen(context, hero);
}

void make_fallen(const RuleContext& context, Creature& hero) {
  drop_relic(context, hero);
  take_out_of_play(context, hero, {Plight::fallen, turns_to_come_back});
  ++hero.as_hero().deeds.deaths;
  ++context.world.party_deaths;
  if (const int toll = toll_percent_of(context.world); toll > 0)
    context.emit_fact(Fact::toll_rose, hero, toll);
}

void end_hero(const RuleContext& context, Creature& hero) {
  HeroPart& self = hero.as_hero();
  hero.stats.hp = 0;
  self.last_pack = hero.pack;
  self.last_gold = hero.gold;
  self.plight.reset();
  self.offers.clear();
  if (context.level.has_creature(hero.id)) context.level.flag_to_leave({hero.id, Exit::death});
  drop_everything(context, hero);
  close_dead_heros_bills(context, hero);
  orphan_pets(context, hero);
}

void retire_hero(const RuleContext& context, Creature& hero, EndingKind how) {
  record_retirement(hero.as_hero(), how);
  context.emit(Died{.who = snapshot_of(context.level, hero), .how = how});
  dismiss_pets(context.world, hero.id, context.events);
  end_hero(context, hero);
}

}  // namespace warren::game
