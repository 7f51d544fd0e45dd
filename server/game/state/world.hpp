// One dungeon with its heroes: the whole state of a game. Worlds share nothing but content.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "game/random/rng.hpp"
#include "game/state/content.hpp"
#include "game/state/level.hpp"

namespace warren::game {

struct Seeds {
  RandomKey dungeon{};  // Makes the levels.
  RandomKey rolls{};    // Decides everything that happens in them.
};

// The seeds of a game whose player chose its seed, and so may predict its rolls.
[[nodiscard]] Seeds seeds_from(std::string_view seed);

enum class DungeonKind : std::uint8_t {
  real,
  bare,  // For scenarios: every level is one empty room, and no monster appears at random.
};

// A monster that left a level by itself, and appears when a hero next enters the one it fell to.
struct Migrant {
  Creature monster;
  HeroTurns since;
  Departure departure;
};

// A pet that has stepped out with its owner.
struct AbsentPet {
  Creature pet;
  std::size_t place_in_chain = 0;
};

// What the party knows of a kind of item that has a look.
struct Discovery {
  const ItemKind* look = nullptr;  // The kind whose look it has in this world.
  bool known = false;
  bool tried = false;
  std::string called;

  friend bool operator==(const Discovery&, const Discovery&) = default;
};

// The nemesis has been killed, and will not let it rest.
struct Harassment {
  CreatureId slayer{};
  int deaths = 0;
  int turns_left = 0;
};

struct World {
  const Content* content = nullptr;
  std::string name;
  DungeonKind dungeon = DungeonKind::real;
  RandomKey dungeon_seed{};
  Rng rng;
  std::uint32_t last_id = 0;
  std::map<int, Level> levels;
  std::map<CreatureId, Creature> absent;  // Heroes who have stepped out, died or won.
  int forgotten_heroes = 0;               // Dead ones who are no longer kept there.
  std::vector<AbsentPet> absent_pets;
  std::vector<Migrant> migrants;
  ByKey<Discovery> discoveries;
  std::set<std::string> extinct;  // Keys of species.
  ByKey<int> kills;               // By key of species.
  std::optional<Harassment> hounding;
  bool won = false;

  CreatureId new_creature_id() { return CreatureId{++last_id}; }
  ItemId new_item_id() { return ItemId{++last_id}; }

  // Any hero who has joined and is not forgotten, on the map or not.
  Creature& hero(CreatureId id);
  [[nodiscard]] const Creature& hero(CreatureId id) const;
  [[nodiscard]] bool is_absent(CreatureId id) const { return absent.contains(id); }
  // Lowest id first, with those who have stepped out.
  [[nodiscard]] std::vector<const Creature*> living_heroes() const;
  // Those who are playing now, or if there are none, all the living.
  [[nodiscard]] std::vector<const Creature*> active_party() const;
  [[nodiscard]] int count_fallen() const;
  [[nodiscard]] bool has_ended() const { return won || living_heroes().empty(); }

  Level& level_of(const Creature& creature) { return levels.at(creature.depth); }
  [[nodiscard]] const Level& level_of(const Creature& creature) const {
    return levels.at(creature.depth);
  }

  [[nodiscard]] HeroTurns hero_turns() const;
};

// A world with no level and no hero yet.
[[nodiscard]] World create_world(const Content& content, std::string name, const Seeds& seeds);

// How long ago a moment was for one hero.
[[nodiscard]] int turns_since(const HeroTurns& moment, const Creature& hero);

}  // namespace warren::game
