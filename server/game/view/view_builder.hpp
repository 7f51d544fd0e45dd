// Builds a hero's view, and is the one place that decides what a hero may know. Nothing else about
// a world reaches the wire, apart from the messages of text/narration.hpp.
#pragma once

#include <map>
#include <span>
#include <vector>

#include "core/view.hpp"
#include "game/primitives/clocks.hpp"
#include "game/state/world.hpp"

namespace warren::game {

// Returns a hero's whole view. The view's log is empty: messages come from events, not from state.
[[nodiscard]] View view_of(const World& world, CreatureId id);

// Builds the views of several heroes for one moment of a world, and works out only once what they
// share. The views have no pack; pack_of() builds that separately.
class ViewBuilder {
 public:
  explicit ViewBuilder(const World& world) : world_(world) {}

  [[nodiscard]] const World& world() const { return world_; }
  [[nodiscard]] View view_without_pack(const Creature& hero);

 private:
  [[nodiscard]] std::vector<Companion> party_of(const Creature& hero);
  [[nodiscard]] std::span<const CreatureId> clock_mates_of(const Creature& hero);

  const World& world_;
  std::vector<std::pair<const Creature*, Companion>> living_;
  std::map<LevelId, std::vector<Clock>> clocks_;
};

[[nodiscard]] ItemList pack_of(const World& world, const Creature& hero);

}  // namespace warren::game
