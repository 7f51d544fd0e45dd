// Searches for a way to the prizes of a drawn room. Every action goes through the real rules, so a
// solution is something that a player could type. The solver knows the room's secrets, but uses no
// ability and no magic item, and it meets no monsters.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/action.hpp"
#include "game/generation/room_templates.hpp"
#include "game/state/world.hpp"

namespace warren::game {

// One step of a solution: a walk to wherever it can be done from, and then the deed.
struct RoomMove {
  enum class Deed : std::uint8_t { take, tread, weigh_down, use, push, strike, throw_at, answer };

  Deed deed = Deed::take;
  Point square;                  // Counted from the room's top left corner.
  Direction way = Direction::n;  // Of a push or a throw.
};

using RoomSolution = std::vector<RoomMove>;

// Returns the squares with loot, gold or a rare item, counted from the room's top left corner.
[[nodiscard]] std::vector<Point> prizes_of(const RoomTemplate& room);

// A lone hero's visit to a room. It owns its world, so a copy can try a move out.
class RoomVisit {
 public:
  // Puts a new hero outside the room's first door, with the role's kit, gold for a toll, and an
  // experience level that suits the danger. The level must have been generated.
  RoomVisit(World world, LevelId level_id, PlacedRoom placed, const Role& role);

  // Each of these returns false if the hero cannot do it, leaves the level, or is brought below
  // half of their hit points. The visit is then of no further use.
  [[nodiscard]] bool play(const RoomMove& move);
  [[nodiscard]] bool walk_out();

  [[nodiscard]] bool has_taken(Point prize) const { return taken_.contains(prize); }
  [[nodiscard]] bool has_been_hurt() const { return has_been_hurt_; }
  [[nodiscard]] const Level& level() const { return world_.levels.at(level_id_); }
  [[nodiscard]] const Creature& hero() const { return world_.hero(hero_); }
  [[nodiscard]] const PlacedRoom& placed() const { return placed_; }

 private:
  bool act(const Action& action);
  void remove_monsters();
  bool step_towards(Point next);
  bool walk_to(const std::vector<Point>& goals);
  bool take(Point square);
  bool do_deed(const RoomMove& move);
  bool wait_out_own_hazards();

  World world_;
  LevelId level_id_;
  PlacedRoom placed_;
  Point entrance_;
  CreatureId hero_{};
  bool has_been_hurt_ = false;
  std::set<Point> taken_;  // Counted from the room's top left corner.
};

enum class RoomEffort : std::uint8_t { any, only_walking };

// Returns moves that take all of `prizes` and leave the hero able to walk out, or nothing if there
// are none. Throws std::runtime_error if the search grows too large to tell.
[[nodiscard]] std::optional<RoomSolution> solve_room(const RoomVisit& start,
                                                     const std::vector<Point>& prizes,
                                                     RoomEffort effort = RoomEffort::any);

// Returns a solution as text, such as "push 3,2 e; take 12,1".
[[nodiscard]] std::string describe_solution(const RoomSolution& solution);

}  // namespace warren::game
