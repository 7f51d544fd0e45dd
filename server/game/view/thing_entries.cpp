#include "game/view/thing_entries.hpp"

#include <algorithm>

#include "game/dungeon/traps.hpp"
#include "game/items/piles.hpp"
#include "game/primitives/clocks.hpp"
#include "game/primitives/item_knowledge.hpp"
#include "game/primitives/naming.hpp"
#include "game/primitives/sight.hpp"
#include "game/view/creature_entries.hpp"

namespace warren::game {
namespace {

MapObject hero_entry(const Creature& hero, MapObjectKind kind) {
  return {.kind = kind,
          .glyph = "@",
          .colour = kind == MapObjectKind::self ? Colour::white : Colour::cyan,
          .name = hero.name(),
          .icon = hero.as_hero().role->icon};
}

MapObject downed_hero_entry(const Creature& hero, MapObjectKind kind) {
  MapObject object = hero_entry(hero, kind);
  object.colour = Colour::red;
  object.state = "down";
  object.marks.insert(Mark::down);
  return object;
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

// Keeps the list sorted, with no square twice.
void add_square(std::vector<Point>& squares, Point square) {
  const auto place = std::ranges::lower_bound(squares, square);
  if (place == squares.end() || *place != square) squares.insert(place, square);
}

}  // namespace

ThingsOnLevel::Placed::Placed(const List& under) {
  constexpr std::size_t usual_most_added = 16;
  list_.reserve(under.size() + usual_most_added);
  list_.assign(under.begin(), under.end());
}

void ThingsOnLevel::Placed::show(Point square, MapObject&& object) {
  MapObject& shown = owned_.emplace_front(std::move(object));
  const auto place = std::ranges::lower_bound(list_, square, {}, &PlacedThing::square);
  if (place == list_.end() || place->square != square)
    return void(list_.insert(place, {square, &shown}));
  const MapObject& under = *std::exchange(place->thing, &shown);
  shown.on_trap = (under.kind == MapObjectKind::trap && !under.is(Mark::harmless)) || under.on_trap;
}

// Later objects cover earlier ones, so the order is traps, items, heroes who are down, creatures.
ThingsOnLevel::ThingsOnLevel(const World& world, const Level& level, const Sight& sight,
                             const Creature* dead_viewer)
    : world_(world), level_(level) {
  for (const auto& [square, trap] : level.traps) {
    if (trap.known) common_.show(square, map_object_for(trap));
  }
  for (const auto& [square, pile] : level.glimpses)
    common_.show(square, map_object_for(world, pile));
  for (const auto& [id, other] : world.absent) {
    const HeroPart& self = other.as_hero();
    if (self.is(Plight::down) && !self.is_suspended && other.level_id == level.id)
      common_.show(other.position, downed_hero_entry(other, MapObjectKind::companion));
  }
  const bool senses_all = party_senses_monsters(level);
  for (const auto& [id, creature] : level.creatures) {
    if (creature.is_dead()) continue;
    if (creature.is_hero()) {
      common_.show(creature.position, hero_entry(creature, MapObjectKind::companion));
    } else if (senses_all || sight[index_of(creature.position)] ||
               creature.as_monster().has_fought_here || creature.as_monster().tail) {
      add_sightings(creature, dead_viewer);
    }
  }
}

void ThingsOnLevel::add_sightings(const Creature& monster, const Creature* dead_viewer) {
  const auto shows_at = [&](Point square) {
    const bool was_seen_last = dead_viewer != nullptr && sees(*dead_viewer, square) &&
                               sees_creature(*dead_viewer, monster);
    return was_seen_last || party_perceives_at(level_, monster, square);
  };
  if (shows_at(monster.position)) {
    if (looks_the_same_to_all(monster) && !level_.heroes.empty()) {
      common_.show(monster.position,
                   monster_entry(world_, monster, level_.creature(level_.heroes.front())));
    } else {
      sightings_.push_back({&monster, monster.position, Sighting::Part::body});
    }
  } else if (monster.as_monster().has_fought_here && is_beside_a_hero(level_, monster)) {
    sightings_.push_back({&monster, monster.position, Sighting::Part::unseen});
  }
  if (!monster.as_monster().tail) return;
  for (const Point square : monster.as_monster().tail->squares) {
    if (shows_at(square)) sightings_.push_back({&monster, square, Sighting::Part::tail});
  }
}

MapObject ThingsOnLevel::object_for(const Sighting& sighting, const Creature& hero) const {
  if (sighting.part == Sighting::Part::body) return monster_entry(world_, *sighting.monster, hero);
  if (sighting.part == Sighting::Part::tail) return tail_entry(world_, *sighting.monster, hero);
  return {.glyph = "*",
          .colour = Colour::red,
          .name = "unseen foe",
          .menacing = adjacent(sighting.square, hero.position),
          .marks = {Mark::unseen}};
}

// Nothing hides a hero from themself.
ThingChanges ThingsOnLevel::changes_for(const Creature& hero,
                                        const std::map<Point, MapObject>& before,
                                        std::optional<Point> last_square) {
  Placed things(common_.list());
  for (const Sighting& sighting : sightings_)
    things.show(sighting.square, object_for(sighting, hero));
  if (hero.as_hero().is(Plight::down)) {
    things.show(hero.position, downed_hero_entry(hero, MapObjectKind::self));
  } else if (!hero.is_dead() && level_.has_creature(hero.id)) {
    things.show(hero.position, hero_entry(hero, MapObjectKind::self));
  }
  if (!last_square || !unsettled_) {
    ThingChanges changes = changed_things(before, things.list());
    if (last_square && level_.heroes.size() > 1) note_unsettled(changes, hero);
    return changes;
  }

  std::vector<Point> squares = *unsettled_;
  add_square(squares, *last_square);
  add_square(squares, hero.position);
  return changed_things(before, things.list(), squares);
}

// Whatever this hero is shown in place of the common thing may hide a change to that.
void ThingsOnLevel::note_unsettled(const ThingChanges& changes, const Creature& hero) {
  std::vector<Point>& squares = unsettled_.emplace();
  for (const auto& [square, thing] : changes) add_square(squares, square);
  for (const Sighting& sighting : sightings_) add_square(squares, sighting.square);
  add_square(squares, hero.position);
}

}  // namespace warren::game
