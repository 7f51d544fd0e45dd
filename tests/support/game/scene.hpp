// A scenario that a test plays by hand: draw the map, act through the real rules, compare pictures.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/events/rule_context.hpp"
#include "scenario/scenario.hpp"

namespace warren::game {

// Drops the blank first line and the indentation of a raw string.
std::string picture(std::string_view text);

class Scene {
 public:
  // `tables` is the rest of a scenario file. No clock has run yet when the constructor returns.
  explicit Scene(std::string_view map, std::string_view tables = "", int seed = 1);
  explicit Scene(const toml::SourceFile& file);

  World& world() { return scenario_.world; }
  Level& level(int depth = 1) { return world().levels.at({depth}); }
  RuleContext context() { return {world(), level(), context_events, level().heroes}; }
  [[nodiscard]] CreatureId id(char letter) const {
    return scenario_.creatures_by_letter.at(letter);
  }
  // Returns the creature with this letter: a hero anywhere, or a monster on any level.
  Creature& operator[](char letter);
  [[nodiscard]] bool is_alive(char letter);
  [[nodiscard]] const std::vector<scenario::ScriptLine>& script() const { return scenario_.script; }

  // refusal() and play() take a script line, such as "A move e". play() throws if the rules refuse
  // the line.
  [[nodiscard]] CheckResult refusal(const std::string& line);
  Events play(const std::string& line);
  Events play(const std::string& line, int times);

  // The letters of the monsters that acted, in order, with '|' where a hero's new turn began.
  [[nodiscard]] std::string actions(const Events& events) const;
  // The heroes of each clock on level 1: "AB C".
  [[nodiscard]] std::string clocks();
  // Draws a level in the symbols of a scenario's map.
  [[nodiscard]] std::string map(int depth = 1);
  // Returns what a hero is told of some events, as one string.
  [[nodiscard]] std::string told(char hero, const Events& events);
  // Plays a script line, and returns what its hero is told.
  std::string tell(const std::string& line, int times = 1);
  [[nodiscard]] View view(char hero = 'A');
  // Lists a hero's pack without the starting mace and ring mail: "c 2 daggers, d a lantern".
  [[nodiscard]] std::string pack(char hero = 'A');

  Events context_events;  // The events emitted by rules that were called with context().

 private:
  [[nodiscard]] char letter(CreatureId id) const;

  scenario::Scenario scenario_;
};

}  // namespace warren::game
