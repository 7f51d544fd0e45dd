// The part of a view that shows the creatures, items and traps on the map.
#pragma once

#include <forward_list>
#include <map>
#include <optional>
#include <vector>

#include "core/view_changes.hpp"
#include "game/state/world.hpp"

namespace warren::game {

// What the party is shown of one level at one moment. Only a hero's own square and most monsters
// differ from one hero's view to another's.
class ThingsOnLevel {
 public:
  // A dead hero is also shown the monsters that they saw last, and so needs an object of their own.
  ThingsOnLevel(const World& world, const Level& level, const Sight& sight,
                const Creature* dead_viewer = nullptr);

  // `last_square` is where the hero was when `before` was built. Give it only if they were alive
  // and on this level then, and that was the same moment as for every other hero who gives it.
  [[nodiscard]] ThingChanges changes_for(const Creature& hero,
                                         const std::map<Point, MapObject>& before,
                                         std::optional<Point> last_square);

 private:
  // The uppermost thing on each square, in the order of View::things.
  class Placed {
   public:
    using List = std::vector<PlacedThing>;

    explicit Placed(const List& under = {});
    [[nodiscard]] const List& list() const { return list_; }
    void show(Point square, MapObject&& object);

   private:
    List list_;
    std::forward_list<MapObject> owned_;
  };

  struct Sighting {
    enum class Part : std::uint8_t { body, tail, unseen };
    const Creature* monster = nullptr;
    Point square;
    Part part = Part::body;
  };

  void add_sightings(const Creature& monster, const Creature* dead_viewer);
  void note_unsettled(const ThingChanges& changes, const Creature& hero);
  [[nodiscard]] MapObject object_for(const Sighting& sighting, const Creature& hero) const;

  const World& world_;
  const Level& level_;
  Placed common_;
  std::vector<Sighting> sightings_;
  // The only squares, besides a hero's own, that can have changed for anybody since the last
  // moment. The first hero's changes show which they are.
  std::optional<std::vector<Point>> unsettled_;
};

}  // namespace warren::game
