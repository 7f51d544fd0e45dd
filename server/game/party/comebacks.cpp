#include "game/party/comebacks.hpp"

#include <algorithm>

#include "game/combat/hero_death.hpp"
#include "game/creatures/tails.hpp"
#include "game/monsters/pets.hpp"
#include "game/party/joining.hpp"
#include "game/primitives/clocks.hpp"
#include "game/primitives/movement_points.hpp"
#include "game/primitives/placement.hpp"
#include "game/primitives/plights.hpp"
#include "game/time/departures.hpp"
#include "game/time/unfinished_fights.hpp"

namespace warren::game {
namespace {

std::vector<CreatureId> heroes_with_plights(const World& world) {
  std::vector<CreatureId> ids;
  for (const auto& [id, hero] : world.absent) {
    if (hero.as_hero().plight && !hero.as_hero().is_suspended) ids.push_back(id);
  }
  return ids;
}

int turns_begun(const Events& events, CreatureId hero) {
  return static_cast<int>(std::ranges::count_if(events, [&](const Event& event) {
    const auto* began = std::get_if<TurnBegan>(&event);
    return began != nullptr && began->hero == hero;
  }));
}

int turns_at_peace(const World& world, const Events& events, const Creature& hero) {
  return is_in_a_known_fight(world.level_of(hero), hero) ? 0 : turns_begun(events, hero.id);
}

// The hero comes back with the move, so they see where they are before anything can harm them.
Creature& put_back(World& world, CreatureId id, Point near, int hp, Events& events) {
  Creature hero = std::move(world.absent.extract(id).mapped());
  HeroPart& self = hero.as_hero();
  self.plight.reset();
  self.killed_by.clear();
  self.has_acted = false;
  hero.movement = action_cost;
  hero.stats.hp = std::max(1, hp);
  const RuleContext context{world, world.level_of(hero), events};
  Creature& placed = arrive(context, std::move(hero), near);
  for (AbsentPet& absent : world.absent_pets) {
    if (absent.pet.side() != id) continue;
    absent.pet.position = placed.position;
    coil_up(absent.pet);
  }
  return_pets_to_map(world, context.level, id);
  context.emit_alarm(placed, Alarm::displaced);
  return context.level.creature(id);
}

void stand_up(World& world, const Creature& hero, Events& events) {
  put_back(world, hero.id, hero.position, (hero.stats.max_hp + 2) / 3, events);
}

void come_back_at(World& world, Creature& hero, Point near, Events& events) {
  const bool was_dead = !hero.as_hero().is(Plight::arriving);
  if (was_dead) heal_foes_of(world, hero.id);
  keep_up_with_party(world, hero);
  Creature& placed = put_back(world, hero.id, near, hero.stats.max_hp, events);
  const RuleContext context{world, world.level_of(placed), events};
  context.emit_fact(was_dead ? Fact::came_back_to_life : Fact::entered_play, placed);
  if (!was_dead) start_newcomer(context, placed, /*follows_a_leaver=*/true);
}

void bleed_out(World& world, Creature& hero, Events& events) {
  const RuleContext context{world, world.level_of(hero), events};
  context.emit(Died{.who = snapshot_of(context.level, hero), .cause = hero.as_hero().killed_by});
  make_fallen(context, hero);
}

void see_through(Creature& hero, PlightState& plight, const Creature& keeper) {
  plight.sees_through = keeper.id;
  hero.level_id = keeper.level_id;
  hero.position = keeper.position;
}

void update_plight(World& world, Creature& hero, Events& events) {
  std::optional<PlightState>& plight = hero.as_hero().plight;
  const Creature* keeper = timekeeper_of(world, hero);
  if (!plight) return;
  if (plight->kind == Plight::down) {
    if (plight->raises_left == 0) return stand_up(world, hero, events);
    const int turns = keeper != nullptr ? turns_begun(events, keeper->id) : 0;
    plight->may_crawl |= turns > 0;
    plight->turns_left -= turns;
    if (plight->turns_left > 0) return;
    bleed_out(world, hero, events);
  }
  if (keeper == nullptr || !plight) return;
  // The turns of the command in which the hero fell do not count.
  if (plight->sees_through)
    plight->turns_left = std::max(0, plight->turns_left - turns_at_peace(world, events, *keeper));
  see_through(hero, *plight, *keeper);
  if (plight->turns_left == 0) come_back_at(world, hero, keeper->position, events);
}

}  // namespace

bool update_plights(World& world, Events& events) {
  if (world.entry_wait > 0) {
    for (const Creature* hero : heroes_in_play(world))
      world.entry_wait = std::max(0, world.entry_wait - turns_at_peace(world, events, *hero));
  }
  bool has_returned = false;
  for (const CreatureId id : heroes_with_plights(world)) {
    update_plight(world, world.hero(id), events);
    has_returned |= !world.is_absent(id);
  }
  return has_returned;
}

bool may_come_back_alone(const World& world, CreatureId id) {
  const HeroPart& self = world.hero(id).as_hero();
  return self.plight && !self.is_suspended && heroes_in_play(world).empty();
}

void come_back_alone(World& world, CreatureId id, Events& events) {
  Creature& hero = world.hero(id);
  if (hero.as_hero().is(Plight::down)) bleed_out(world, hero, events);
  come_back_at(world, hero,
               find_terrain(world.level_of(hero), Terrain::stairs_up).value_or(hero.position),
               events);
}

}  // namespace warren::game
