// What ground and hazards do to the creatures on them. A hazard harms a hero only in that hero's
// own time, and only if they made their last move with it in view.
#pragma once

#include <vector>

#include "game/events/rule_context.hpp"

namespace warren::game {

// Returns the adjacent squares that a hero could step to now, and be safe on.
[[nodiscard]] std::vector<Point> safe_steps(const Level& level, const Creature& hero);

[[nodiscard]] bool is_a_foes_blow(const Hazard* hazard);

// Whether a hero stands on a foe's announced blow, with no step that is sure to escape it. Such a
// hero is spared.
[[nodiscard]] bool has_no_answer(const Level& level, const Creature& hero);

// What a hero had in view as they chose a move. Make one before the move, and call record() after.
class HazardsInView {
 public:
  HazardsInView(const Level& level, const Creature& hero);

  // Sets HeroPart::faced_hazard.
  void record(const Level& level, Creature& hero) const;

 private:
  Sight sight_;
  std::uint32_t newest_id_;
  bool had_no_answer_;
};

// Applies a hazard's effects to a creature, if the hazard may harm it now.
void expose_to(const RuleContext& context, Creature& creature, const Hazard& hazard);

// Applies one turn of the fire or cloud on a creature's square. Call it in the creature's own turn.
void expose_to_surroundings(const RuleContext& context, Creature& creature);

// Applies the ground that a creature has stepped or been shoved onto, and tramples it.
void tread_on_ground(const RuleContext& context, Creature& creature);

}  // namespace warren::game
