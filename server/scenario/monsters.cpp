#include "scenario/monsters.hpp"

#include "content/species_reading.hpp"
#include "content/values.hpp"
#include "game/creatures/disguises.hpp"
#include "game/monsters/birth.hpp"
#include "game/monsters/pets.hpp"
#include "game/society/shops.hpp"
#include "game/society/temples.hpp"

namespace warren {
namespace {

// It has no special behaviour, so no wound makes it flee.
Species plain_species(char letter) {
  Species species{.name = "creature", .glyph = {letter}, .attacks = {{Dice{1, 1}}}};
  species.traits.insert(Trait::steadfast);
  return species;
}

void read_owner(const Table& table, Creature& monster, Scenario& scenario) {
  const auto owner = table.word("owner");
  if (!owner) return;
  const char letter = owner->text.size() == 1 ? owner->text.front() : ' ';
  if (!is_hero_letter(letter) || !scenario.creatures_by_letter.contains(letter))
    owner->reject(owner->text + " is not a hero on the map");
  if (!is_tameable(monster)) owner->reject("this monster cannot be tamed");
  Events unheard;
  World& world = scenario.world;
  make_pet({world, world.level_of(monster), unheard},
           world.hero(scenario.creatures_by_letter.at(letter)), monster);
}

void read_hiding(const Table& table, Creature& monster, World& world) {
  if (!table.flag("hidden").value_or(false)) return;
  Level& level = world.level_of(monster);
  if (level.terrain(monster.position) == Terrain::grave && monster.has(Trait::undead)) {
    monster.as_monster().disguise = HidingPlace::buried;
  } else if (can_hide(level, monster)) {
    hide(world, level, monster, world.rng);
  } else {
    table.name().reject("this monster has no way to hide on its square");
  }
}

}  // namespace

Creature read_monster(const Table& table, char letter, Scenario& scenario) {
  table.allow_only({"species", "hp", "speed", "level", "armour_class", "experience", "attacks",
                    "powers", "traits", "conditions", "asleep", "peaceful", "hidden", "owner",
                    "under", "gold", "pack", "floor"});
  World& world = scenario.world;
  const auto named = table.word("species");
  Species& species = scenario.species->emplace_back(
      named ? look_up(*named, world.content->species, "species") : plain_species(letter));
  read_fighting_keys(table, species);
  for (const Trait trait : read_traits(table, "traits").list()) species.traits.insert(trait);

  Creature monster = make_monster(world.new_creature_id(), species, species.level, world.rng);
  if (!named) monster.stats.hp = monster.stats.max_hp = 10;
  monster.conditions.asleep = table.flag("asleep").value_or(false);
  for (const Trait trait : read_traits(table, "conditions").list())
    monster.conditions.turns_left[trait] = permanent;
  const bool is_peaceful = table.flag("peaceful").value_or(species.nature == Temperament::peaceful);
  monster.as_monster().attitude = {.is_peaceful = is_peaceful, .began_peaceful = is_peaceful};
  monster.as_monster().must_review_gear = true;
  return monster;
}

void place_monsters(const std::map<char, Table>& tables, Scenario& scenario) {
  Level& level = scenario.world.levels.at(1);
  for (const CreatureId id : level.chain) {
    Creature& monster = level.creature(id);
    if (!monster.as_monster().attitude.is_peaceful) continue;
    if (monster.has(Trait::keeps_shop)) open_shop(level, monster);
    if (monster.has(Trait::tends_temple)) assign_altar(level, monster);
  }
  for (const auto& [letter, table] : tables) {
    if (is_hero_letter(letter)) continue;
    read_owner(table, level.creature(scenario.creatures_by_letter.at(letter)), scenario);
    read_hiding(table, level.creature(scenario.creatures_by_letter.at(letter)), scenario.world);
  }
}

}  // namespace warren
