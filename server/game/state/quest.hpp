// Quests, the regions that they are made of, and challenges. docs/quests.md says what each field
// means.
#pragma once

#include <string>
#include <vector>

#include "game/state/terrain_kinds.hpp"

namespace warren::game {

struct RoomTemplate;
struct Species;

// How a quest, a region or a challenge changes the rules. Percentages multiply, and the rest add.
struct RuleChanges {
  int monster_hp_percent = 100;
  int monster_damage_percent = 100;
  int monsters_percent = 100;
  int wanderers_percent = 100;
  int experience_percent = 100;
  int loot_percent = 100;
  int hunger_percent = 100;
  int healing_percent = 100;
  int dark_percent = 0;
  int extra_hp = 0;
  Traits hero_traits;
  Traits monster_traits;
  bool has_sudden_death = false;
  bool forbids_prayer = false;
  bool forbids_pets = false;
};

enum class Layout : std::uint8_t { rooms, caves, maze, halls, canals };

// Patches of one terrain, such as three of grass with 30 squares each.
struct Patches {
  const TerrainKind* ground = nullptr;
  Dice count;
  int size = 1;
};

struct Region {
  std::string key;
  std::string name;
  std::string rule;
  Colour colour = Colour::plain;

  std::vector<Layout> layouts;
  const TerrainKind* lakes = nullptr;  // What fills its lakes and canals, if not water.
  const TerrainKind* bridges = nullptr;
  std::vector<Patches> patches;

  std::vector<const Species*> natives;
  std::vector<std::vector<const Species*>> squads;

  // Its last level has these two.
  const Species* boss = nullptr;
  const RoomTemplate* finale = nullptr;
  const TerrainKind* entrance = nullptr;  // The stairs into it, when it is a side branch.

  RuleChanges changes;
  const HazardKind* event = nullptr;  // It appears around a hero now and then.
  int turns_per_event = 0;
};

// A run of levels in one region.
struct Stage {
  std::vector<const Region*> regions;  // The dungeon's seed picks one.
  std::vector<int> dangers;            // One for each level: the rank of the monsters met there.
};

enum class Goal : std::uint8_t { escape_with_relic, take_relic };

struct Quest {
  std::string key;
  std::string name;
  std::string about;
  std::string goal_text;
  int order = 0;  // Its place in a list of quests.
  Goal goal = Goal::escape_with_relic;
  bool has_small_levels = false;
  std::vector<Stage> stages;
  std::map<int, Stage> branches;  // By the depth of the level that each leaves from.
  RuleChanges changes;
  // What is added to the percentage of monsters' hit points and damage for each hero after the
  // first, and to both for each death that a party comes back from.
  int party_hp_percent = 0;
  int party_damage_percent = 0;
  int toll_percent = 0;

  [[nodiscard]] int bottom_depth() const {
    int depth = 0;
    for (const Stage& stage : stages) depth += static_cast<int>(stage.dangers.size());
    return depth;
  }
};

// The quest of a world that names none, and of every world that Warren 0.1.0 made.
inline constexpr std::string_view classic_quest = "classic";

struct Challenge {
  std::string key;
  std::string name;
  std::string about;
  int score_percent = 100;  // Under 100 for a setting that makes the game easier.
  RuleChanges changes;
};

}  // namespace warren::game
