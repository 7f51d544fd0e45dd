// Chooses the steps of a journey: a run, rest, travel or other command that takes many actions. The
// planner sees only the hero's view, so it can neither use a secret nor reveal one, and the rules
// see only ordinary actions.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <variant>

#include "core/action.hpp"
#include "core/view.hpp"

namespace warren::journeys {

inline constexpr int max_journey_steps = 1'000;

// There is nothing to do until somebody else moves.
struct WaitForOthers {};
struct StopJourney {
  std::string reason;  // Shown to the player. Empty if the screen makes the reason plain.
};
using JourneyStep = std::variant<Action, WaitForOthers, StopJourney>;

// What a hero who holds their place in a fight could act on.
struct HeldPlace {
  Point square;
  int foes_beside = 0;
  int menaces = 0;
  bool has_a_way = false;  // The first step towards a foe is free.
  int ready_abilities = 0;
  int friends_in_need = 0;

  friend bool operator==(const HeldPlace&, const HeldPlace&) = default;
};

class JourneyPlanner {
 public:
  explicit JourneyPlanner(Journey journey) : journey_(std::move(journey)) {}

  // Returns the next step. It must be the hero's move in `view`. If the step is an action, the
  // planner assumes that the caller performs it. `followers` has the names of the heroes who are
  // following anybody.
  JourneyStep next(const View& view, const std::set<std::string>& followers = {});

  [[nodiscard]] bool has_started() const { return steps_ > 0; }
  [[nodiscard]] bool is_following() const { return std::holds_alternative<Follow>(journey_); }

 private:
  JourneyStep choose(const View& view, Point here, Run& run);
  JourneyStep choose(const View& view, Point here, Rest rest);
  JourneyStep choose(const View& view, Point here, Travel travel) const;
  JourneyStep choose(const View& view, Point here, Explore explore);
  JourneyStep choose(const View& view, Point here, const Follow& follow);
  JourneyStep choose(const View& view, Point here, Hold hold);
  JourneyStep choose(const View& view, Point here, const Trek& trek) const;
  JourneyStep choose(const View& view, Point here, const Repeat& repeat) const;

  bool is_going_in_circles(const View& view, Point here);

  Journey journey_;
  std::set<std::string> followers_;
  std::optional<HeldPlace> held_;
  int steps_ = 0;
  std::optional<int> last_hp_;
  std::optional<Point> last_square_;
  std::ptrdiff_t unseen_squares_ = 0;
  std::map<Point, int> visits_;  // Since exploring last found anything.
  bool is_cut_off_ = false;    // A search would take the hero out of a shut room, so a rest waits.
  bool knew_of_shop_ = false;  // At the last step.
  bool is_on_new_item_ = false;  // The last step was onto an item that nobody had visited.
};

}  // namespace warren::journeys
