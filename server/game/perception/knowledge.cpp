#include "game/perception/knowledge.hpp"

#include <algorithm>

#include "game/combat/strength.hpp"
#include "game/items/equipment.hpp"
#include "game/perception/narration.hpp"
#include "game/time/clocks.hpp"

namespace warren {
namespace {

// The party shares what it sees on one level. The dead are shown their own last sight too.
Sight shared_sight(const Level& level, const Creature& hero) {
  Sight sight = hero.is_dead() ? hero.as_hero().sight : Sight{};
  for (const CreatureId other : level.heroes) sight |= level.creature(other).as_hero().sight;
  return sight;
}

Thing thing_for(const Creature& creature, CreatureId viewer) {
  if (creature.id == viewer) return {ThingKind::self, "@", Colour::white, creature.name()};
  if (creature.is_hero()) return {ThingKind::companion, "@", Colour::cyan, creature.name()};
  const Species& species = *creature.as_monster().species;
  return {ThingKind::monster, species.glyph, species.colour, species.name,
          creature.conditions.asleep};
}

void show_level(View& view, const Level& level, const Creature& hero) {
  const Sight sight = shared_sight(level, hero);
  for (const Point square : all_points) {
    view.map[square] = {level.remembered[square], sight[index_of(square)]};
  }
  for (const auto& [square, trap] : level.trap_doors) {
    if (trap.known) view.things[square] = {ThingKind::trap, "^", Colour::magenta, "trap door"};
  }
  for (const auto& [id, creature] : level.creatures) {
    if (!creature.is_dead() && sight[index_of(creature.position)]) {
      view.things[creature.position] = thing_for(creature, hero.id);
    }
  }
}

Standing standing_of(const World& world, const Creature& hero) {
  if (hero.is_dead()) return Standing::dead;
  if (world.is_absent(hero.id)) return Standing::stepped_out;
  return is_awaited(hero) ? Standing::to_move : Standing::waiting;
}

std::string condition_of(const Creature& hero) {
  if (hero.is_dead()) return "Killed by " + with_article(hero.as_hero().killed_by);
  return hero.is_helpless() ? "Frozen" : "";
}

Status status_of(const World& world, const Creature& hero) {
  return {.name = hero.name(),
          .world = world.name,
          .standing = standing_of(world, hero),
          .depth = hero.depth,
          .turn = hero.as_hero().turn,
          .hp = hero.stats.hp,
          .max_hp = hero.stats.max_hp,
          .strength = describe(hero.stats.strength),
          .armour_class = armour_class(hero),
          .level = hero.stats.level,
          .experience = hero.stats.experience,
          .condition = condition_of(hero)};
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
                     .stepped_out = world.is_absent(other->id),
                     .holds_you_up = shares_clock && is_awaited(*other) && !is_awaited(hero),
                     .waits_for_you = shares_clock && is_awaited(hero) && !is_awaited(*other)});
  }
  return party;
}

}  // namespace

View view_of(const World& world, CreatureId id) {
  const Creature& hero = world.hero(id);
  View view{.status = status_of(world, hero), .party = party_of(world, hero)};
  show_level(view, world.level_of(hero), hero);
  for (const Item& item : hero.pack) view.pack.push_back({{item.letter}, describe(item)});
  return view;
}

}  // namespace warren
