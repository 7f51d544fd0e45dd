// Combinations: a hero's hit takes whatever openings its target's conditions give.
#pragma once

#include <vector>

#include "game/combat/damage.hpp"

namespace warren::game {

// The combinations that one hit finishes. Make it as the hit lands, ask it for the damage, deal
// that, and then call follow_through().
class FinishingHit {
 public:
  // Announces each combination, and ends the conditions that they use up. There are none unless
  // `user` is a hero and `target` a foe.
  FinishingHit(const RuleContext& context, Creature* user, Creature& target, Impact impact);

  [[nodiscard]] int increase(int damage) const;

  // Applies the combinations' effects, and spreads them. `damage` is that of the hit by itself.
  void follow_through(int damage) const;

 private:
  const RuleContext& context_;
  Creature* user_;
  Creature& target_;
  std::vector<const Combination*> taken_;
};

// Deals damage that needs no roll to hit, with any combinations that it finishes.
void deal_impact(const RuleContext& context, Creature* user, Creature& victim, Impact impact,
                 int damage, const std::string& cause = {});

}  // namespace warren::game
