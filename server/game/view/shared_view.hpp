// What the views of a world's heroes have in common at one moment. Each part is worked out once,
// when the first hero needs it. The world must not change meanwhile.
#pragma once

#include <map>

#include "game/view/party_entries.hpp"
#include "game/view/thing_entries.hpp"

namespace warren::game {

class SharedView {
 public:
  // What the party sees on one level.
  struct OnLevel {
    OnLevel(const World& world, const Level& level, const Creature* dead_viewer);

    Sight sight;
    ThingsOnLevel things;
  };

  explicit SharedView(const World& world) : world_(world), party_(world) {}

  [[nodiscard]] const World& world() const { return world_; }
  [[nodiscard]] PartyEntries& party() { return party_; }
  [[nodiscard]] OnLevel& on_level_of(const Creature& hero);

 private:
  const World& world_;
  PartyEntries party_;
  // The living share an entry, under the id 0. A dead hero is also shown their own last sight.
  std::map<std::pair<LevelId, CreatureId>, OnLevel> levels_;
};

}  // namespace warren::game
