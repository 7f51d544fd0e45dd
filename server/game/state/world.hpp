// One dungeon with its heroes: the whole state of a game. Worlds share nothing but content.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include <boost/container/flat_map.hpp>

#include "game/random/rng.hpp"
#include "game/state/content.hpp"
#include "game/state/levels.hpp"

namespace warren::game {

struct Seeds {
  RandomKey dungeon{};  // Generates the levels.
  RandomKey rolls{};    // Decides every random outcome in play.
};

// Derives both keys from a seed that a player chose. That player can predict the game's rolls.
[[nodiscard]] Seeds seeds_from(std::string_view seed);

enum class DungeonKind : std::uint8_t {
  real,
  bare,  // For scenarios: every level is one empty room, and no monster appears at random.
};

// A monster that left a level without a hero. It appears when a hero next enters its destination.
struct Migrant {
  Creature monster;
  HeroTurns since;
  Departure departure;
};

// A pet that has stepped out with its owner.
struct AbsentPet {
  Creature pet;
  std::size_t place_in_chain = 0;
  bool had_footing = false;  // If it had none, stepping out does not save it.
};

// What the party knows of a kind of item that has a look.
struct Discovery {
  const ItemKind* look = nullptr;  // The kind whose look this kind has in this world.
  bool known = false;
  bool tried = false;
  std::string called;  // The name that a player has given the kind.
};

// By the key of the kind. It is flat, so that ItemKind::look_number can find an entry at once.
using Discoveries = boost::container::flat_map<std::string, Discovery, std::less<>>;

// The state of the nemesis's revenge on the party, which begins when it is first killed.
struct Harassment {
  CreatureId slayer{};
  int deaths = 0;
  int turns_left = 0;
};

struct World {
  const Content* content = nullptr;
  std::string name;
  DungeonKind dungeon = DungeonKind::real;
  const Quest* quest = nullptr;  // Null only in a bare dungeon.
  std::vector<const Challenge*> challenges;
  RandomKey dungeon_seed{};
  Rng rng;
  std::uint32_t last_id = 0;
  Levels levels;
  // Heroes who have stepped out, have a plight, or have ended.
  std::map<CreatureId, Creature> absent;
  int forgotten_heroes = 0;  // How many dead heroes who took part have been removed from `absent`.
  std::vector<AbsentPet> absent_pets;
  std::vector<Migrant> migrants;
  Discoveries discoveries;
  std::set<std::string> extinct;  // The keys of species that have been wiped out.
  ByKey<int> kills;               // How many have been killed, by species key.
  std::optional<Harassment> hounding;
  bool won = false;
  bool is_death_final = false;  // Even in a party. Only a scenario sets it.
  int party_deaths = 0;         // The deaths that were not final.
  int entry_wait = 0;           // The turns for which a newcomer would have to wait.

  CreatureId new_creature_id() { return CreatureId{++last_id}; }
  ItemId new_item_id() { return ItemId{++last_id}; }

  // Finds a hero, on the map or not. Throws std::out_of_range for one who has been forgotten.
  Creature& hero(CreatureId id);
  [[nodiscard]] const Creature& hero(CreatureId id) const;
  [[nodiscard]] bool is_absent(CreatureId id) const { return absent.contains(id); }
  // Returns all living heroes, lowest id first, including those who have stepped out.
  [[nodiscard]] std::vector<const Creature*> living_heroes() const;
  // Returns the living heroes who are on the map or, if there are none, all living heroes.
  [[nodiscard]] std::vector<const Creature*> active_party() const;
  // Visitors are not counted.
  [[nodiscard]] int count_dead_heroes() const;
  [[nodiscard]] bool has_ended() const { return won || living_heroes().empty(); }

  Level& level_of(const Creature& creature) { return levels.at(creature.level_id); }
  [[nodiscard]] const Level& level_of(const Creature& creature) const {
    return levels.at(creature.level_id);
  }

  [[nodiscard]] HeroTurns hero_turns() const;
};

// What a new world's founder has chosen to play.
struct QuestChoice {
  const Quest* quest = nullptr;  // Null for the classic quest.
  std::vector<const Challenge*> challenges;
};

// Returns a new world, which has no level and no hero yet.
[[nodiscard]] World create_world(const Content& content, std::string name, const Seeds& seeds,
                                 QuestChoice choice = {});

// Returns how many turns a hero has had since a moment.
[[nodiscard]] int turns_since(const HeroTurns& moment, const Creature& hero);

}  // namespace warren::game
