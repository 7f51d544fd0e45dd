#include "service/seats/standing_follow.hpp"

#include <algorithm>
#include <utility>

#include "journeys/following.hpp"
#include "warren/v1/wire.pb.h"

namespace warren::service {
namespace {

bool shares_a_fight(const View& view) {
  return !view.status.teamwork.shared_foe.empty() ||
         std::ranges::any_of(view.party, &Companion::waits_for_you);
}

}  // namespace

void StandingFollow::begin(const std::string& leader) {
  leader_ = leader;
  planner_.emplace(Follow{leader});
  announce();
}

void StandingFollow::pause() {
  if (!planner_) return;
  planner_.reset();
  has_leader_moved_ = false;
  announce();
}

void StandingFollow::end(const std::string& why) {
  leader_.clear();
  planner_.reset();
  announce(why);
}

void StandingFollow::on_move_by(const std::string& name) {
  if (name == leader_) has_leader_moved_ = true;
}

std::optional<Action> StandingFollow::next_step(const View& view, const Followers& followers,
                                                bool is_busy) {
  end_if_leader_is_gone(view);
  if (leader_.empty()) return std::nullopt;
  if (is_busy || view.status.teamwork.plight != Plight::none || shares_a_fight(view)) {
    pause();
    return std::nullopt;
  }
  if (view.status.standing != Standing::to_move) return std::nullopt;
  if (!planner_) {
    if (!has_leader_moved_ || !journeys::should_resume_following(view, leader_))
      return std::nullopt;
    planner_.emplace(Follow{leader_});
  }

  journeys::JourneyStep step = planner_->next(view, followers);
  std::holds_alternative<journeys::StopJourney>(step) ? pause() : announce();
  if (auto* action = std::get_if<Action>(&step)) return std::move(*action);
  return std::nullopt;
}

void StandingFollow::end_if_leader_is_gone(const View& view) {
  if (leader_.empty()) return;
  if (is_finished(view.status.standing)) return end();
  const auto leader = std::ranges::find(view.party, leader_, &Companion::name);
  if (leader == view.party.end()) return end(leader_ + " has left the party.");
  if (leader->stepped_out) end(leader_ + " has stepped out.");
}

void StandingFollow::announce(const std::string& why_ended) {
  const std::pair state{leader_, !leader_.empty() && !planner_};
  if (std::exchange(announced_, state) == state) return;
  v1::ServerMessage message;
  v1::Following& following = *message.mutable_following();
  following.set_name(state.first);
  following.set_is_paused(state.second);
  following.set_text(why_ended);
  send_(wire::encode_frame(message));
}

}  // namespace warren::service
