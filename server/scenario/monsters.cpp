#include "scenario/monsters.hpp"

#include "content/species_reading.hpp"
#include "content/values.hpp"
#include "game/creatures/disguises.hpp"
#include "game/monsters/birth.hpp"
#include "game/monsters/pets.hpp"
#include "game/society/shops.hpp"
#include "game/society/temples.hpp"

namespace warren::scenario {
namespace {

// The species of a monster whose table names none. It has no special behaviour, so no wound makes
// it flee.
game::Species plain_species(char letter) {
  game::Species species{.name = "creature", .glyph = {letter}, .attacks = {{game::Dice{1, 1}}}};
  species.traits.insert(game::Trait::steadfast);
  return species;
}

void read_owner(const toml::Table& table, game::Creature& monster, Scenario& scenario) {
  const auto owner = table.word("owner");
  if (!owner) return;
  const char letter = owner->text.size() == 1 ? owner->text.front() : ' ';
  if (!is_hero_letter(letter) || !scenario.creatures_by_letter.contains(letter))
    owner->reject(owner->text + " is not a hero on the map");
  if (!game::is_tameable(monster)) owner->reject("this monster cannot be tamed");
  game::Events ignored_events;
  game::World& world = scenario.world;
  game::make_pet({world, world.level_of(monster), ignored_events},
                 world.hero(scenario.creatures_by_letter.at(letter)), monster);
}

void read_hiding(const toml::Table& table, game::Creature& monster, game::World& world) {
  if (!table.flag("hidden").value_or(false)) return;
  game::Level& level = world.level_of(monster);
  if (level.terrain(monster.position) == Terrain::grave && monster.has(game::Trait::undead)) {
    monster.as_monster().disguise = game::HidingPlace::buried;
  } else if (game::can_hide(level, monster)) {
    game::hide(world, level, monster, world.rng);
  } else {
    table.name().reject("this monster has no way to hide on its square");
  }
}

}  // namespace

game::Creature read_monster(const toml::Table& table, char letter, Scenario& scenario) {
  table.allow_only({"species", "hp", "speed", "level", "armour_class", "experience", "attacks",
                    "powers", "abilities", "traits", "conditions", "asleep", "peaceful", "hidden",
                    "owner", "under", "gold", "pack", "floor"});
  game::World& world = scenario.world;
  const auto named = table.word("species");
  game::Species& species = scenario.species->emplace_back(
      named ? content::look_up(*named, world.content->species, "species") : plain_species(letter));
  content::read_fighting_keys(table, *world.content, species);
  for (const game::Trait trait : content::read_traits(table, "traits").list())
    species.traits.insert(trait);

  game::Creature monster =
      game::make_monster(world.new_creature_id(), species, species.level, world.rng);
  if (!named) monster.stats.hp = monster.stats.max_hp = 10;
  monster.conditions.asleep = table.flag("asleep").value_or(false);
  for (const game::Trait trait : content::read_traits(table, "conditions").list())
    monster.conditions.turns_left[trait] = game::permanent;
  const bool is_peaceful =
      table.flag("peaceful").value_or(species.nature == game::Temperament::peaceful);
  monster.as_monster().attitude = {.is_peaceful = is_peaceful, .began_peaceful = is_peaceful};
  monster.as_monster().must_review_gear = true;
  return monster;
}

void finish_monsters(const std::map<char, toml::Table>& tables, Scenario& scenario) {
  game::Level& level = scenario.world.levels.at({});
  for (const game::CreatureId id : level.chain) {
    game::Creature& monster = level.creature(id);
    if (!monster.as_monster().attitude.is_peaceful) continue;
    if (monster.has(game::Trait::keeps_shop)) game::open_shop(level, monster);
    if (monster.has(game::Trait::tends_temple)) game::assign_altar(level, monster);
  }
  for (const auto& [letter, table] : tables) {
    if (is_hero_letter(letter)) continue;
    read_owner(table, level.creature(scenario.creatures_by_letter.at(letter)), scenario);
    read_hiding(table, level.creature(scenario.creatures_by_letter.at(letter)), scenario.world);
  }
}

}  // namespace warren::scenario
