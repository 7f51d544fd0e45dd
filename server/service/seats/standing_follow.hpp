// A player's standing order to follow a friend (Command.stay_with). Unlike a journey, it pauses
// when something needs the player, and goes on by itself. It is not stored.
#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>

#include "journeys/journey_planner.hpp"
#include "wire/frames.hpp"

namespace warren::service {

// The names of the heroes who are following somebody, and of the server's bots.
using Followers = std::set<std::string>;

class StandingFollow {
 public:
  // `send` is given a Following message at each change.
  explicit StandingFollow(std::function<void(wire::Frame)> send) : send_(std::move(send)) {}

  // Empty if there is no order.
  [[nodiscard]] const std::string& leader() const { return leader_; }
  // True if there is an order, and it is not paused.
  [[nodiscard]] bool is_active() const { return planner_.has_value(); }

  // The name must be spelt as in the view's party.
  void begin(const std::string& leader);
  void pause();
  // `why` is empty if the player ended it.
  void end(const std::string& why = {});

  void on_command() { has_leader_moved_ = false; }
  void on_move_by(const std::string& name);
  // `update` is the number of the update that shows the step.
  void on_step(std::uint64_t update) { last_step_update_ = update; }
  [[nodiscard]] bool has_stepped_since(std::uint64_t update) const {
    return update < last_step_update_;
  }

  // Returns the next step, if there is one now. The call may pause, resume or end the order. It
  // does not resume while the hero `is_busy` with the player's own commands.
  std::optional<Action> next_step(const View& view, const Followers& followers, bool is_busy);

 private:
  void end_if_leader_is_gone(const View& view);
  void announce(const std::string& why_ended = {});

  std::function<void(wire::Frame)> send_;
  std::string leader_;
  std::optional<journeys::JourneyPlanner> planner_;
  // Since the player's last command and the last pause. So a stop that does not go away costs one
  // try for each of the leader's moves.
  bool has_leader_moved_ = false;
  std::uint64_t last_step_update_ = 0;
  std::pair<std::string, bool> announced_;  // The leader, and whether the order was paused.
};

}  // namespace warren::service
