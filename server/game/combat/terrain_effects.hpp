// What an ability does to the level: fire and frost on the ground, lightning through water, the
// marks of blows to come, and calls for help.
#pragma once

#include <vector>

#include "game/combat/delivery.hpp"

namespace warren::game {

// Make one before an ability reaches its targets, and call apply() after.
class TerrainEffects {
 public:
  TerrainEffects(const RuleContext& context, const AbilityUse& use);

  void apply() const;

 private:
  // A creature that stands in the same water as one of the squares hit.
  struct Wader {
    Creature* creature = nullptr;
    int hp = 0;
  };

  void find_waders();
  void shock_waders() const;

  const RuleContext& context_;
  const AbilityUse& use_;
  EnumSet<Impact> impacts_;
  std::vector<Point> squares_;
  std::vector<Wader> waders_;
};

// Returns the squares within an ability's range of its user that have the terrain `at`.
[[nodiscard]] std::vector<Point> squares_named_by(const World& world, const Creature& user,
                                                  const Ability& ability);

// Applies impacts to the obstacle or shut door, if any, that stopped a shot after `path`.
void hit_end_of_path(const RuleContext& context, const Creature& shooter,
                     const std::vector<Point>& path, const Aim& aim, int range,
                     EnumSet<Impact> impacts);

}  // namespace warren::game
