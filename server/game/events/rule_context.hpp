// Where a rule plays out: one level of a world, and the events so far.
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
  // The heroes whose time is being spent. Whatever flies or bursts here passes the others by.
  std::span<const CreatureId> at_risk;

  [[nodiscard]] Rng& rng() const { return world.rng; }

  void emit(Event event) const;
  void emit_fact(Fact fact, const Creature& who, std::string what = {}) const;
  void emit_fact(Fact fact, const Creature& who, const Creature& whom, std::string what = {}) const;
  // Nothing is said for an empty phrase.
  void emit_phrase(const std::string& phrase, const Creature& who) const;
  // As much of it as the party sees.
  void emit_flight(Flight flight) const;
  // Only a hero can be alarmed.
  void emit_alarm(const Creature& who, Alarm alarm) const;

  [[nodiscard]] bool puts_at_risk(const Creature& hero) const {
    return std::ranges::find(at_risk, hero.id) != at_risk.end();
  }

  // Dead, or flagged to leave: either way, nothing more happens to it here.
  [[nodiscard]] bool is_gone(const Creature& creature) const {
    return creature.is_dead() || level.is_leaving(creature.id);
  }
};

}  // namespace warren::game
