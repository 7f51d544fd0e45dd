// Keeps one hero's view up to date at little cost. For each part that is dear to build and seldom
// changes, it remembers what the part was built from, and builds it again only when that differs.
// A new tracker builds every part.
#pragma once

#include <optional>
#include <vector>

#include "core/view_changes.hpp"
#include "game/view/pack_change_detector.hpp"
#include "game/view/shared_view.hpp"

namespace warren::game {

// All the trackers of a world must be given the same moments, except that a dead hero's may miss
// any. Use a new one whenever the world is replaced, or a hero is renamed.
class ViewTracker {
 public:
  // `view` must have been given the changes that the last call returned.
  [[nodiscard]] ViewChanges changes_for(SharedView& shared, const Creature& hero, const View& view);

 private:
  // With the pack, this decides what a hero can do and what would harm them.
  struct Build {
    CreatureId hero{};
    int level = 0;
    int max_hp = 0;
    std::size_t talents = 0;
    Traits conditions;
    friend bool operator==(const Build&, const Build&) = default;
  };

  struct MapVersion {
    LevelId level;
    std::uint64_t terrain = 0;
    std::uint64_t kinds = 0;
    friend bool operator==(const MapVersion&, const MapVersion&) = default;
  };

  void track_map(const World& world, const Creature& hero, const Sight& sight, bool has_new_build,
                 const View& view, ViewChanges& changes);
  // These two also keep what they compare, and so must be called every time.
  [[nodiscard]] bool has_new_readiness(const Level& level, const Creature& hero,
                                       const std::vector<AbilityEntry>& shown);
  [[nodiscard]] bool has_new_gifts(const std::vector<const Creature*>& givers);

  PackChangeDetector pack_;
  std::optional<Build> build_;
  int hp_ = 0;
  bool is_swallowed_ = false;
  ByKey<int> cooldowns_;
  std::vector<CreatureId> gift_givers_;
  std::optional<MapVersion> map_version_;
  std::size_t seen_kinds_ = 0;
  bool has_seen_altar_ = false;
  Sight sight_;
  std::optional<Point> square_;  // Empty if the hero was dead.
};

}  // namespace warren::game
