#include "game/view/view_builder.hpp"

#include <algorithm>
#include <cstring>

#include "game/combat/item_effects.hpp"
#include "game/combat/missiles.hpp"
#include "game/dungeon/traps.hpp"
#include "game/heroes/prayer.hpp"
#include "game/heroes/trading.hpp"
#include "game/items/bills.hpp"
#include "game/items/pack.hpp"
#include "game/items/piles.hpp"
#include "game/primitives/clocks.hpp"
#include "game/primitives/equipment.hpp"
#include "game/primitives/naming.hpp"
#include "game/primitives/odds.hpp"
#include "game/primitives/plights.hpp"
#include "game/primitives/quests.hpp"
#include "game/primitives/reach.hpp"
#include "game/primitives/sight.hpp"
#include "game/society/shops.hpp"
#include "game/time/migration.hpp"
#include "game/view/character_entries.hpp"
#include "game/view/creature_entries.hpp"
#include "game/view/ending.hpp"
#include "game/view/estimates.hpp"
#include "game/view/item_entries.hpp"
#include "game/view/map_entries.hpp"
#include "game/view/party_entries.hpp"

namespace warren::game {
namespace {

// The party shares what it sees on one level. The dead are shown their own last sight too.
Sight sight_for(const Level& level, const Creature& hero) {
  Sight sight = hero.is_dead() ? hero.as_hero().sight : Sight{};
  for (const CreatureId other : level.heroes) sight |= level.creature(other).as_hero().sight;
  return sight;
}

MapObject map_object_for(const World& world, const Creature& creature, const Creature& viewer) {
  if (!creature.is_hero()) return monster_entry(world, creature, viewer);
  const bool is_self = creature.id == viewer.id;
  return {.kind = is_self ? MapObjectKind::self : MapObjectKind::companion,
          .glyph = "@",
          .colour = is_self ? Colour::white : Colour::cyan,
          .name = creature.name(),
          .icon = creature.as_hero().role->icon};
}

MapObject map_object_for(const Trap& trap) {
  MapObject object{MapObjectKind::trap, "^", trap.kind->colour, trap.kind->name};
  object.icon = trap.kind->icon;
  object.marks.insert_if(leads_to_vault(*trap.kind), Mark::leads_to_vault);
  if (trap.laid_by) {
    object.state = "set for foes";
    object.marks.insert(Mark::harmless);
  }
  return object;
}

bool is_unique(const World& world, const Item& item) {
  if (!item.remains) return item.kind == world.content->relic;
  return item.remains->species->traits.contains(Trait::nemesis) && !item.remains->is_rotten();
}

MapObject map_object_for(const World& world, const RememberedPile& pile) {
  const ItemKind& kind = apparent_kind(world, *pile.top.kind);
  MapObject object{.kind = MapObjectKind::item,
                   .glyph = world.content->families.at(kind.family).glyph,
                   .colour = kind.colour,
                   .name = describe_pile(world, pile.top, pile.beneath),
                   .unvisited = !pile.visited,
                   .price = pile.top.price(),
                   .icon = kind.icon};
  object.marks.insert_if(&kind == world.content->corpse, Mark::corpse);
  object.marks.insert_if(pile.beneath > 0, Mark::heap);
  object.marks.insert_if(is_unique(world, pile.top), Mark::unique);
  return object;
}

void show(View& view, Point square, MapObject&& object) {
  MapObject& under = view.things[square];
  object.on_trap =
      (under.kind == MapObjectKind::trap && !under.is(Mark::harmless)) || under.on_trap;
  under = std::move(object);
}

void show_creature(View& view, const World& world, const Creature& creature, const Creature& hero) {
  const Level& level = world.level_of(hero);
  const auto shows_at = [&](Point square) {
    const bool saw_it_last = hero.is_dead() && sees(hero, square) && sees_creature(hero, creature);
    return saw_it_last || party_perceives_at(level, creature, square);
  };
  if (shows_at(creature.position)) {
    show(view, creature.position, map_object_for(world, creature, hero));
  } else if (creature.as_monster().has_fought_here && is_beside_a_hero(level, creature)) {
    show(view, creature.position,
         {.glyph = "*",
          .colour = Colour::red,
          .name = "unseen foe",
          .menacing = adjacent(creature.position, hero.position),
          .marks = {Mark::unseen}});
  }
  if (creature.is_hero() || !creature.as_monster().tail) return;
  for (const Point square : creature.as_monster().tail->squares) {
    if (shows_at(square)) show(view, square, tail_entry(world, creature, hero));
  }
}

void show_as_down(View& view, const World& world, const Creature& hero, const Creature& viewer) {
  MapObject object = map_object_for(world, hero, viewer);
  object.colour = Colour::red;
  object.state = "down";
  object.marks.insert(Mark::down);
  show(view, hero.position, std::move(object));
}

// Nothing hides a hero from themself. Otherwise later objects cover earlier ones, so the order is
// traps, items, heroes who are down, creatures.
void show_objects(View& view, const World& world, const Creature& hero) {
  const Level& level = world.level_of(hero);
  for (const auto& [square, trap] : level.traps) {
    if (trap.known) show(view, square, map_object_for(trap));
  }
  for (const auto& [square, pile] : level.glimpses) show(view, square, map_object_for(world, pile));
  for (const auto& [id, other] : world.absent) {
    const HeroPart& self = other.as_hero();
    if (self.is(Plight::down) && !self.is_suspended && other.level_id == hero.level_id)
      show_as_down(view, world, other, hero);
  }
  const bool senses_all = party_senses_monsters(level);
  for (const auto& [id, creature] : level.creatures) {
    if (creature.is_dead()) continue;
    const bool may_show = senses_all || creature.is_hero() ||
                          view.map[creature.position].in_sight ||
                          creature.as_monster().has_fought_here || creature.as_monster().tail;
    if (may_show) show_creature(view, world, creature, hero);
  }
  if (hero.as_hero().is(Plight::down)) show_as_down(view, world, hero, hero);
}

void show_underfoot(View& view, const World& world, const Creature& hero) {
  const Level& level = world.level_of(hero);
  if (!senses_floor(level, hero)) return;
  for (const Item& item : pile_at(level, hero.position)) {
    if (view.floor.size() == pack_letters) break;
    view.floor.emplace('a' + view.floor.size(), entry_for(world, hero, item));
  }
  const auto words = level.engravings.find(hero.position);
  if (words != level.engravings.end()) view.status.engraving = words->second;
}

// Adds what paying or taking the stairs would do from where the hero stands.
void show_consequences(Status& status, const World& world, const Creature& hero) {
  status.payment = payment_due(world, hero);
  const std::optional<LevelId> to = destination_of_stairs(world.level_of(hero), hero.position);
  if (to && to->depth > 0) status.pets_staying = pets_that_would_stay(world, hero);
}

// Every view calls this, and memchr is many times faster than a loop over the squares.
bool has_seen_altar(const Level& level) {
  static_assert(sizeof(Terrain) == 1);
  return std::memchr(&level.remembered[0], static_cast<int>(Terrain::altar), map_area) != nullptr;
}

Standing standing_of(const World& world, const Creature& hero) {
  if (hero.is_dead()) return Standing::dead;
  if (world.won) return Standing::won;
  if (hero.as_hero().plight && !hero.as_hero().stepping_out) return Standing::waiting;
  if (world.is_absent(hero.id)) return Standing::stepped_out;
  return is_awaited(hero) ? Standing::to_move : Standing::waiting;
}

Status status_of(const World& world, const Creature& hero) {
  const SpecialRoom place = world.level_of(hero).place_at(hero.position);
  const Strength strength = strength_of(hero);
  ShownCondition condition = hero.is_dead() ? ShownCondition{} : condition_of(world, hero);
  return {.name = hero.name(),
          .world = world.name,
          .role = hero.as_hero().role->key,
          .standing = standing_of(world, hero),
          .depth = hero.level_id.depth,
          .turn = hero.as_hero().turn,
          .hp = shown_hp(hero),
          .max_hp = hero.stats.max_hp,
          .strength = describe(strength),
          .armour_class = defence_of(world.level_of(hero), hero),
          .level = hero.stats.level,
          .experience = hero.stats.experience,
          .gold = hero.is_dead() ? hero.as_hero().last_gold : hero.gold,
          .burden = burden_of(hero),
          .capacity = capacity_of(hero),
          .condition = std::move(condition.words),
          .may_pray = may_pray(hero) && !rules_on(world, world.level_of(hero)).forbids_prayer,
          .alignment = describe(hero.as_hero().role->alignment),
          .virtue = hero.as_hero().virtue,
          .bill = bill_of(world, hero),
          .place = std::string(place == SpecialRoom::none
                                   ? ""
                                   : special_room_names.at(static_cast<std::size_t>(place))),
          .conditions = condition.values,
          .room = place,
          .whole_strength = strength.whole,
          .branch = hero.level_id.branch};
}

}  // namespace

View view_of(const World& world, CreatureId id) {
  const Creature& hero = world.hero(id);
  View view = ViewBuilder(world).view_without_pack(hero);
  view.pack = pack_of(world, hero);
  return view;
}

View ViewBuilder::view_without_pack(const Creature& hero) {
  View view{.status = status_of(world_, hero),
            .party = party_of(hero),
            .abilities = ability_entries(world_, hero),
            .character = character_of(world_, hero)};
  if (is_finished(view.status.standing)) view.ending = ending_of(world_, hero);
  const Level& level = world_.level_of(hero);
  show_map(view, world_, hero, sight_for(level, hero));
  show_setting(view.status, world_, level);
  show_objects(view, world_, hero);
  if (has_seen_altar(level)) view.status.altar_god = describe(level.altar_god);
  if (!view.party.empty() && !is_finished(view.status.standing))
    view.status.teamwork = teamwork_of(world_, hero, clock_mates_of(hero).size() > 1);
  if (world_.is_absent(hero.id)) return view;
  show_underfoot(view, world_, hero);
  show_consequences(view.status, world_, hero);
  return view;
}

std::vector<Companion> ViewBuilder::party_of(const Creature& hero) {
  if (living_.empty()) {
    const std::vector<const Creature*> heroes = world_.living_heroes();
    if (heroes.size() == 1 && heroes.front() == &hero) return {};
    for (const Creature* one : heroes) {
      if (!one->as_hero().is_suspended) living_.emplace_back(one, companion_for(world_, *one));
    }
  }
  const std::span<const CreatureId> mates = clock_mates_of(hero);
  std::vector<Companion> party;
  party.reserve(living_.size());
  for (const auto& [other, companion] : living_) {
    if (other == &hero) continue;
    Companion& added = party.emplace_back(companion);
    show_help_from(added, world_, *other, hero);
    if (!std::ranges::binary_search(mates, other->id)) continue;
    added.holds_you_up = is_awaited(*other) && !is_awaited(hero);
    added.waits_for_you = is_awaited(hero) && !is_awaited(*other);
  }
  return party;
}

std::span<const CreatureId> ViewBuilder::clock_mates_of(const Creature& hero) {
  if (world_.is_absent(hero.id)) return {};
  std::vector<Clock>& clocks = clocks_[hero.level_id];
  if (clocks.empty()) clocks = group_clocks(world_.level_of(hero));
  for (const Clock& clock : clocks) {
    if (std::ranges::binary_search(clock.heroes, hero.id)) return clock.heroes;
  }
  return {};
}

// A dead hero's pack is identified only once the whole game has ended, since friends who play on
// may yet find those items.
ItemList pack_of(const World& world, const Creature& hero) {
  const bool is_revealed = is_finished(standing_of(world, hero)) && ending_of(world, hero).is_last;
  const Item* quiver = best_missile(hero);
  ItemList pack;
  for (const Item& item : hero.is_dead() ? hero.as_hero().last_pack : hero.pack) {
    ItemEntry& entry = pack[item.letter];
    entry = is_revealed ? revealed_entry_for(world, hero, item) : entry_for(world, hero, item);
    entry.targeting = targeting_of(world, item);
    entry.throwing = throwing_of(hero, item);
    if (!entry.weapon_key.empty()) entry.thrown_damage = twice_missile_damage(hero, item) / 2;
    if (&item == quiver) entry.properties.emplace_back("quivered");
    entry.sale_price = sale_price_of(world, item);
  }
  return pack;
}

}  // namespace warren::game
