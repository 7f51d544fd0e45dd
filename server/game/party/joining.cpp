#include "game/party/joining.hpp"

#include <algorithm>

#include "game/creatures/experience.hpp"
#include "game/creatures/hunger.hpp"
#include "game/dungeon/places.hpp"
#include "game/generation/levels.hpp"
#include "game/heroes/prayer.hpp"
#include "game/items/creation.hpp"
#include "game/items/pack.hpp"
#include "game/items/piles.hpp"
#include "game/monsters/pets.hpp"
#include "game/primitives/clocks.hpp"
#include "game/primitives/equipment.hpp"
#include "game/primitives/movement_points.hpp"
#include "game/primitives/placement.hpp"
#include "game/primitives/plights.hpp"
#include "game/primitives/quests.hpp"
#include "game/time/departures.hpp"

namespace warren::game {
namespace {

struct JoinPlacement {
  LevelId level_id;
  std::optional<Point> near;
  int level = 1;
};

// Returns nothing if the party has no other hero to match.
std::optional<JoinPlacement> placement_for(const World& world, CreatureId newcomer) {
  std::vector<const Creature*> party = world.active_party();
  std::erase_if(party,
                [&](const Creature* hero) { return hero->id == newcomer || !is_standing(*hero); });
  if (party.empty()) return std::nullopt;
  const Creature* shallowest = std::ranges::min(party, {}, &Creature::level_id);
  const Creature* weakest =
      std::ranges::min(party, {}, [](const Creature* other) { return other->stats.level; });
  return JoinPlacement{shallowest->level_id, shallowest->position,
                       std::max(1, weakest->stats.level - 1)};
}

void raise_to(Stats& stats, int level, Rng& rng) {
  if (level <= stats.level) return;
  rise_to_level(stats, level, rng);
  stats.experience = experience_for_level(level);
}

void bind_kit(Creature& hero) {
  for (Item& item : hero.pack) item.bound_to = hero.id;
}

// What could serve the party even though it is bound is left out once the party has left level 1 or
// lost a hero. A player who starts again then gets only plain arms, so that ending a hero never
// pays.
void limit_kit(const World& world, Creature& hero, bool is_returning) {
  if (world.levels.size() == 1 && world.count_dead_heroes() == 0) return;
  std::erase_if(hero.pack, [&](const Item& item) {
    const Family family = item.kind->family;
    if (is_returning) return family != Family::weapon && family != Family::armour;
    return family == Family::potion || family == Family::scroll;
  });
  for (Item& item : hero.pack) {
    if (item.kind->family == Family::wand) item.charges = 0;
    if (is_returning) item.enchantment = 0;
  }
}

// Only a founder who has taken part before anybody joins keeps a kit that others can use.
void keep_kits_apart(World& world, Creature& newcomer, bool is_returning) {
  if (world.levels.empty()) return;
  limit_kit(world, newcomer, is_returning);
  bind_kit(newcomer);
  // Once there has been a second hero, a visitor's pack may hold a friend's gifts.
  const std::vector<const Creature*> others = world.living_heroes();
  if (others.size() == 1 && world.count_dead_heroes() == 0 && others[0]->as_hero().is_visitor)
    bind_kit(world.hero(others[0]->id));
}

void wait_to_enter(const RuleContext& context, Creature hero, Point near) {
  hero.level_id = context.level.id;
  hero.position = near;
  hero.as_hero().plight = {Plight::arriving, context.world.entry_wait};
  const Creature& waiting = context.world.absent.emplace(hero.id, std::move(hero)).first->second;
  context.emit(Joined{snapshot_of(context.level, waiting), context.world.quest});
  context.emit_fact(Fact::waits_to_enter, waiting);
}

}  // namespace

Creature make_hero(World& world, std::string name, const Role& role) {
  Creature hero{.id = world.new_creature_id(),
                .stats = {.strength = {16}, .hp = 12, .max_hp = 12, .attacks = {{Dice{1, 4}}}},
                .part = HeroPart{.name = std::move(name),
                                 .role = &role,
                                 .best_strength = {16},
                                 .prayer_timeout = first_prayer_timeout}};
  for (const KitItem& part : role.kit) {
    Item item = make_kit_item(world, part, world.rng);
    item.in_use = part.kind->slot != Slot::none && in_use(hero, part.kind->slot) == nullptr;
    item.blessing_known = item.blessing_known || item.in_use;
    add_to_pack(hero, std::move(item));
  }
  return hero;
}

void join_party(World& world, const Join& join, Events& events) {
  Creature hero = make_hero(world, join.name, world.content->roles.at(join.role));
  if (world.rng.one_in(100)) {
    hero.as_hero().best_strength = hero.stats.strength = {18, world.rng.between(1, 100)};
  }
  hero.as_hero().food = starting_food;
  hero.as_hero().is_visitor = true;
  hero.movement = action_cost;
  keep_kits_apart(world, hero, join.is_returning);

  const JoinPlacement start{.near = find_terrain(level_at(world, {}), Terrain::stairs_up)};
  const JoinPlacement placement = placement_for(world, hero.id).value_or(start);
  raise_to(hero.stats, placement.level, world.rng);
  const RuleContext context{world, level_at(world, placement.level_id), events};
  hero.stats.hp = hero.stats.max_hp =
      std::max(1, hero.stats.max_hp + rules_on(world, context.level).extra_hp);
  if (world.entry_wait > 0 && placement.near && !heroes_in_play(world).empty())
    return wait_to_enter(context, std::move(hero), *placement.near);
  Creature& arrived = arrive(context, std::move(hero), placement.near);
  start_newcomer(context, arrived, world.entry_wait > 0);
  context.emit(Joined{snapshot_of(context.level, arrived), world.quest});
  announce_region(context, arrived);
}

void start_newcomer(const RuleContext& context, Creature& hero, bool follows_a_leaver) {
  const bool joins_a_fight = follows_a_leaver ? is_in_a_fight(context.level, hero)
                                              : shared_foe_of(context.level, hero) != nullptr;
  if (joins_a_fight) hero.movement = 0;
  give_first_pet(context, hero);
}

void keep_up_with_party(World& world, Creature& hero) {
  raise_to(hero.stats, placement_for(world, hero.id).value_or(JoinPlacement{}).level, world.rng);
}

bool is_left_behind(const World& world, CreatureId id) {
  const Creature& hero = world.hero(id);
  const std::optional<JoinPlacement> placement = placement_for(world, id);
  return !world.is_absent(id) && placement && !has_relic(world, hero) &&
         (placement->level_id != hero.level_id || placement->level > hero.stats.level);
}

bool withholds_relic(const World& world, CreatureId id) {
  return world.is_absent(id) && is_standing(world.hero(id)) && has_relic(world, world.hero(id)) &&
         !world.is_absent(world.active_party().front()->id);
}

void relinquish_relic(World& world, CreatureId id, Events& events) {
  Creature& hero = world.hero(id);
  const RuleContext context{world, world.level_of(hero), events};
  if (const std::optional<Point> square = drop_relic(context, hero))
    context.level.glimpses[*square] = {pile_at(context.level, *square).back()};
  context.emit_fact(Fact::relinquished, hero, hero.level_id.depth);
}

void rejoin_party(World& world, CreatureId id, Events& events) {
  const JoinPlacement placement = placement_for(world, id).value_or(JoinPlacement{});
  Creature& hero = world.hero(id);
  const RuleContext context{world, world.level_of(hero), events};
  raise_to(hero.stats, placement.level, world.rng);
  context.emit_fact(Fact::rejoined, hero);
  if (placement.level_id == hero.level_id) return;
  context.level.flag_to_leave({id, Exit::warped, placement.level_id, placement.near});
  carry_out_departures(world, context.level, events);
}

}  // namespace warren::game
