#include "game/party/joining.hpp"

#include <algorithm>

#include "game/combat/death.hpp"
#include "game/creatures/experience.hpp"
#include "game/creatures/hunger.hpp"
#include "game/generation/levels.hpp"
#include "game/heroes/prayer.hpp"
#include "game/items/creation.hpp"
#include "game/items/pack.hpp"
#include "game/items/piles.hpp"
#include "game/monsters/pets.hpp"
#include "game/primitives/equipment.hpp"
#include "game/primitives/movement_points.hpp"
#include "game/primitives/placement.hpp"
#include "game/time/departures.hpp"

namespace warren::game {
namespace {

struct Terms {
  int depth = 1;
  std::optional<Point> near;
  int level = 1;
};

// Nothing if there is nobody else to match.
std::optional<Terms> terms_for(const World& world, CreatureId newcomer) {
  std::vector<const Creature*> party = world.active_party();
  std::erase_if(party, [&](const Creature* hero) { return hero->id == newcomer; });
  if (party.empty()) return std::nullopt;
  const Creature* shallowest = std::ranges::min(party, {}, &Creature::depth);
  const Creature* weakest =
      std::ranges::min(party, {}, [](const Creature* other) { return other->stats.level; });
  return Terms{shallowest->depth, shallowest->position, std::max(1, weakest->stats.level - 1)};
}

void raise_to(Stats& stats, int level, Rng& rng) {
  if (level <= stats.level) return;
  rise_to_level(stats, level, rng);
  stats.experience = experience_for_level(level);
}

// Friends who start together may share their kits. After that, a kit could be farmed.
bool has_set_out(const World& world) { return world.levels.size() > 1 || world.count_fallen() > 0; }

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
  hero.movement = action_cost;
  if (has_set_out(world)) {
    // What is drunk or read would serve the whole party, however it was bound.
    std::erase_if(hero.pack, [](const Item& item) {
      return item.kind->family == Family::potion || item.kind->family == Family::scroll;
    });
    for (Item& item : hero.pack) item.bound_to = hero.id;
  }

  const Terms start{.near = find_terrain(level_at(world, 1), Terrain::stairs_up)};
  const Terms terms = terms_for(world, hero.id).value_or(start);
  raise_to(hero.stats, terms.level, world.rng);
  const RuleContext context{world, level_at(world, terms.depth), events};
  const Creature& arrived = arrive(context, std::move(hero), terms.near);
  give_first_pet(context, arrived);
  context.emit(Joined{snapshot_of(context.level, arrived)});
}

bool is_left_behind(const World& world, CreatureId id) {
  const Creature& hero = world.hero(id);
  const std::optional<Terms> terms = terms_for(world, id);
  return !world.is_absent(id) && terms && !has_relic(world, hero) &&
         (terms->depth != hero.depth || terms->level > hero.stats.level);
}

bool withholds_relic(const World& world, CreatureId id) {
  return world.is_absent(id) && has_relic(world, world.hero(id)) &&
         !world.is_absent(world.active_party().front()->id);
}

void relinquish_relic(World& world, CreatureId id, Events& events) {
  Creature& hero = world.hero(id);
  const RuleContext context{world, world.level_of(hero), events};
  const char letter = std::ranges::find(hero.pack, world.content->relic, &Item::kind)->letter;
  const Point square = nearest_firm_square(context.level, hero.position);
  put_down(context.level, square, take_from_pack(world, hero, letter));
  context.level.glimpses[square] = {pile_at(context.level, square).back()};
  context.emit_fact(Fact::relinquished, hero, std::to_string(hero.depth));
}

void rejoin_party(World& world, CreatureId id, Events& events) {
  const Terms terms = terms_for(world, id).value_or(Terms{});
  Creature& hero = world.hero(id);
  const RuleContext context{world, world.level_of(hero), events};
  raise_to(hero.stats, terms.level, world.rng);
  context.emit_fact(Fact::rejoined, hero);
  if (terms.depth == hero.depth) return;
  context.level.flag_to_leave({id, Exit::warped, terms.depth, terms.near});
  carry_out_departures(world, context.level, events);
}

void retire(World& world, const Retire& command, Events& events) {
  world.hero(command.hero).as_hero().stepping_out.reset();
  Events untold;
  if (world.is_absent(command.hero)) return_to_map(world, command.hero, untold);
  Creature& hero = world.hero(command.hero);
  const RuleContext context{world, world.level_of(hero), events};
  kill_hero(context, {.cause = std::string(command.is_expelled ? was_expelled : gave_up)}, hero);
  carry_out_departures(world, context.level, events);
}

}  // namespace warren::game
