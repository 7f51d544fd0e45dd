// A small level and a script, run through the real rules (docs/scenarios.md).
#pragma once

#include <deque>
#include <map>
#include <memory>
#include <ostream>
#include <vector>

#include "game/state/commands.hpp"
#include "game/state/world.hpp"
#include "toml/toml_table.hpp"

namespace warren::scenario {

[[nodiscard]] constexpr bool is_hero_letter(char letter) { return letter >= 'A' && letter <= 'Z'; }

struct ScriptLine {
  char who = 'A';
  game::Command command;
};

struct Scenario {
  // Owns the species of the scenario's monsters and the roles of its heroes. `world` points to
  // them.
  std::shared_ptr<std::deque<game::Species>> species =
      std::make_shared<std::deque<game::Species>>();
  std::shared_ptr<std::deque<game::Role>> roles = std::make_shared<std::deque<game::Role>>();
  game::World world;
  std::map<char, game::CreatureId> creatures_by_letter;
  std::vector<ScriptLine> script;
};

// Reads a scenario. Its world is at the beginning of a turn: no clock has run yet.
[[nodiscard]] Scenario read_scenario(const toml::SourceFile& file, const game::Content& content);

// Reads a line such as "A move e".
[[nodiscard]] ScriptLine read_script_line(const toml::Token& line, const Scenario& scenario);

// Finds a creature that is on a level, has stepped out or is between levels. Returns null for a
// dead monster that has been purged.
[[nodiscard]] const game::Creature* find_creature(const game::World& world, game::CreatureId id);

// Writes what happens, as one JSON object a line.
void run_scenario(Scenario& scenario, std::ostream& out);

}  // namespace warren::scenario
