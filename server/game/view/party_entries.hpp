// The parts of a view that concern a hero's friends.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "core/view.hpp"
#include "game/primitives/clocks.hpp"
#include "game/state/world.hpp"

namespace warren::game {

// A hero who is down or fallen is shown with no hit points.
[[nodiscard]] int shown_hp(const Creature& hero);

// The party at one moment of a world. What is the same for every viewer is worked out once.
class PartyEntries {
 public:
  explicit PartyEntries(const World& world);

  // Returns the viewer's list of friends, or nothing if it is the same as `before`.
  [[nodiscard]] std::optional<std::vector<Companion>> changes_for(
      const Creature& viewer, const std::vector<const Creature*>& gift_givers,
      const std::vector<Companion>& before);
  [[nodiscard]] Teamwork teamwork_of(const Creature& hero);

 private:
  struct Member {
    const Creature* hero = nullptr;
    bool is_on_map = false;
    std::optional<Companion> entry;  // As the last viewer was shown it.
  };

  // Empty for a hero who is alone on their level, or not on the map.
  [[nodiscard]] std::span<const CreatureId> clock_mates_of(const Creature& hero);

  const World& world_;
  std::vector<Member> living_;
  std::map<LevelId, std::vector<Clock>> clocks_;
};

}  // namespace warren::game
