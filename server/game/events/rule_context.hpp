// What a rule works on: a world, one of its levels, and the list to which events are added.
#pragma once

#include <span>
#include <string>

#include "game/events/events.hpp"
#include "game/state/world.hpp"

namespace warren::game {

struct RuleContext {
  World& world;
  Level& level;
  Events& events;
  // The heroes whose time is being spent. Missiles, rays and explosions miss all other heroes.
  std::span<const CreatureId> at_risk;
  // How many reactions and combinations this rule is inside. Limits on it stop content from setting
  // itself off for ever.
  int nesting = 0;

  [[nodiscard]] RuleContext nested() const { return {world, level, events, at_risk, nesting + 1}; }

  [[nodiscard]] Rng& rng() const { return world.rng; }

  void emit(Event event) const;
  void emit_fact(Fact fact, const Creature& who, FactDetail what = {}) const;
  void emit_fact(Fact fact, const Creature& who, const Creature& whom, FactDetail what = {}) const;
  // Emits nothing if the phrase is empty.
  void emit_phrase(const std::string& phrase, const Creature& who) const;
  // Emits nothing unless the party sees the square, nor if the same words have just been said.
  void emit_change(const std::string& phrase, Point square) const;
  // Emits only the squares of the flight that the party sees, and nothing if it sees none.
  void emit_flight(Flight flight) const;
  // Does nothing unless `who` is a hero.
  void emit_alarm(const Creature& who, Alarm alarm) const;

  [[nodiscard]] bool puts_at_risk(const Creature& hero) const {
    return std::ranges::find(at_risk, hero.id) != at_risk.end();
  }

  // Whether a creature is dead or about to leave. Nothing more happens to it on this level.
  [[nodiscard]] bool is_gone(const Creature& creature) const {
    return creature.is_dead() || level.is_leaving(creature.id);
  }
};

}  // namespace warren::game
