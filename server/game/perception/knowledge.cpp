#include "game/perception/knowledge.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "game/combat/odds.hpp"
#include "game/heroes/ending.hpp"
#include "game/heroes/prayer.hpp"
#include "game/items/equipment.hpp"
#include "game/items/pack.hpp"
#include "game/items/piles.hpp"
#include "game/perception/item_entries.hpp"
#include "game/perception/naming.hpp"
#include "game/perception/sight.hpp"
#include "game/perception/sizing_up.hpp"
#include "game/society/shops.hpp"
#include "game/time/clocks.hpp"

namespace warren {
namespace {

// The party shares what it sees on one level. The dead are shown their own last sight too.
void show_ground(View& view, const Level& level, const Creature& hero) {
  Sight sight = hero.is_dead() ? hero.as_hero().sight : Sight{};
  for (const CreatureId other : level.heroes) sight |= level.creature(other).as_hero().sight;
  for (int index = 0; index < map_area; ++index) {
    view.map[all_points[index]] = {level.remembered[all_points[index]], sight[index]};
  }
}

Thing thing_for(const World& world, const Creature& creature, const Creature& viewer) {
  if (creature.id == viewer.id) return {ThingKind::self, "@", Colour::white, creature.name()};
  if (creature.is_hero()) return {ThingKind::companion, "@", Colour::cyan, creature.name()};
  return size_up(world, creature, viewer);
}

void show(View& view, Point square, Thing thing) {
  const Thing* under = view.thing_at(square);
  thing.on_trap = under != nullptr && (under->kind == ThingKind::trap || under->on_trap);
  view.things[square] = std::move(thing);
}

void show_creature(View& view, const World& world, const Creature& creature, const Creature& hero) {
  const Level& level = world.level_of(hero);
  const auto shows_at = [&](Point square) {
    const bool saw_it_last = hero.is_dead() && sees(hero, square) && sees_creature(hero, creature);
    return saw_it_last || party_perceives_at(level, creature, square);
  };
  if (shows_at(creature.position)) {
    show(view, creature.position, thing_for(world, creature, hero));
  } else if (creature.as_monster().has_fought_here && is_beside_a_hero(level, creature)) {
    show(view, creature.position,
         {.glyph = "*",
          .colour = Colour::red,
          .name = "unseen foe",
          .menacing = adjacent(creature.position, hero.position)});
  }
  if (creature.is_hero() || !creature.as_monster().tail) return;
  for (const Point square : creature.as_monster().tail->squares) {
    if (shows_at(square)) show(view, square, size_up_tail(world, creature, hero));
  }
}

// From the bottom up: traps, items, creatures.
void show_things(View& view, const World& world, const Creature& hero) {
  const Level& level = world.level_of(hero);
  for (const auto& [square, trap] : level.traps) {
    if (trap.known) show(view, square, {ThingKind::trap, "^", trap.kind->colour, trap.kind->name});
  }
  for (const auto& [square, glimpse] : level.glimpses) {
    const ItemKind& kind = seeming_kind(world, *glimpse.top.kind);
    show(view, square,
         {.kind = ThingKind::item,
          .glyph = world.content->families.at(kind.family).glyph,
          .colour = kind.colour,
          .name = describe_pile(world, glimpse.top, glimpse.beneath),
          .unvisited = !glimpse.visited,
          .price = glimpse.top.price()});
  }
  for (const auto& [id, creature] : level.creatures) {
    if (!creature.is_dead()) show_creature(view, world, creature, hero);
  }
}

// While friends play on they may yet find what the dead carried, so it keeps its secrets.
void show_pack(View& view, const World& world, const Creature& hero) {
  const auto list = view.ending.is_last ? revealed_entry_for : entry_for;
  for (const Item& item : hero.is_dead() ? hero.as_hero().last_pack : hero.pack) {
    view.pack[item.letter] = list(world, item);
  }
}

void show_underfoot(View& view, const World& world, const Creature& hero) {
  const Level& level = world.level_of(hero);
  for (const Item& item : pile_at(level, hero.position)) {
    if (view.floor.size() == pack_letters) break;
    view.floor.emplace('a' + view.floor.size(), entry_for(world, item));
  }
  const auto words = level.engravings.find(hero.position);
  if (words != level.engravings.end()) view.status.engraving = words->second;
}

Standing standing_of(const World& world, const Creature& hero) {
  if (hero.is_dead()) return Standing::dead;
  if (world.won) return Standing::won;
  if (world.is_absent(hero.id)) return Standing::stepped_out;
  return is_awaited(hero) ? Standing::to_move : Standing::waiting;
}

Status status_of(const World& world, const Creature& hero) {
  const Place place = world.level_of(hero).place_at(hero.position);
  return {.name = hero.name(),
          .world = world.name,
          .role = hero.as_hero().role->key,
          .standing = standing_of(world, hero),
          .depth = hero.depth,
          .turn = hero.as_hero().turn,
          .hp = hero.stats.hp,
          .max_hp = hero.stats.max_hp,
          .strength = describe(strength_of(hero)),
          .armour_class = defence_of(world.level_of(hero), hero),
          .level = hero.stats.level,
          .experience = hero.stats.experience,
          .gold = hero.is_dead() ? hero.as_hero().last_gold : hero.gold,
          .burden = burden_of(hero),
          .capacity = capacity_of(hero),
          .condition = hero.is_dead() ? "" : condition_of(world, hero),
          .may_pray = may_pray(hero),
          .alignment = describe(hero.as_hero().role->alignment),
          .virtue = hero.as_hero().virtue,
          .bill = bill_of(world.level_of(hero), hero),
          .place = std::string(
              place == Place::none ? "" : place_names.at(static_cast<std::size_t>(place)))};
}

std::vector<Companion> party_of(const World& world, const Creature& hero) {
  const std::vector<CreatureId> same_clock = world.is_absent(hero.id)
                                                 ? std::vector<CreatureId>{}
                                                 : clock_of(world.level_of(hero), hero.id).heroes;
  std::vector<Companion> party;
  for (const Creature* other : world.living_heroes()) {
    if (other == &hero) continue;
    const bool shares_clock = std::ranges::binary_search(same_clock, other->id);
    party.push_back({.name = other->name(),
                     .depth = other->depth,
                     .hp = other->stats.hp,
                     .max_hp = other->stats.max_hp,
                     .stepped_out = !world.won && world.is_absent(other->id),
                     .holds_you_up = shares_clock && is_awaited(*other) && !is_awaited(hero),
                     .waits_for_you = shares_clock && is_awaited(hero) && !is_awaited(*other),
                     .role = other->as_hero().role->key,
                     .condition = condition_of(world, *other)});
  }
  return party;
}

}  // namespace

View view_of(const World& world, CreatureId id) {
  const Creature& hero = world.hero(id);
  View view{.status = status_of(world, hero), .party = party_of(world, hero)};
  if (is_finished(view.status.standing)) view.ending = ending_of(world, hero);
  show_ground(view, world.level_of(hero), hero);
  show_things(view, world, hero);
  show_pack(view, world, hero);
  if (!world.is_absent(id)) show_underfoot(view, world, hero);
  return view;
}

}  // namespace warren
