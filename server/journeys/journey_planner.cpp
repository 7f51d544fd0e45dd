#include "journeys/journey_planner.hpp"

#include <utility>

#include "core/pathfinding.hpp"
#include "core/text.hpp"
#include "core/warnings.hpp"
#include "journeys/exploring.hpp"
#include "journeys/following.hpp"
#include "journeys/walking.hpp"

namespace warren::journeys {
namespace {

constexpr const char* no_way_there = "You know no way there.";

const MapObject* find_menace(const View& view) {
  for (const auto& [square, thing] : view.things) {
    if (thing.menacing) return &thing;
  }
  return nullptr;
}

bool is_unsteady(const View& view) {
  return view.status.is(Condition::confused) || view.status.is(Condition::stunned);
}

bool is_friendly(const MapObject& thing) {
  return thing.kind == MapObjectKind::companion || thing.kind == MapObjectKind::pet ||
         thing.kind == MapObjectKind::peaceful;
}

bool shows_goods_for_sale(const View& view) {
  return std::ranges::any_of(view.things, [](const auto& entry) { return entry.second.price > 0; });
}

bool has_notable_ground(const View& view, Point square) {
  return view.ground_at(square) != nullptr && !view.ground_is(square, LegendMark::ordinary);
}

bool is_landmark(const View& view, Point square) {
  const Terrain terrain = view.terrain(square);
  const MapObject* thing = view.thing_at(square);
  const bool is_plain = is_solid(terrain) || terrain == Terrain::floor ||
                        terrain == Terrain::corridor || has_no_footing(terrain);
  return !is_plain || has_notable_ground(view, square) || view.has_harmful_hazard_at(square) ||
         (thing != nullptr && !is_friendly(*thing));
}

// Returns the direction in which a corridor goes on, or nullopt unless there is exactly one.
std::optional<Direction> corridor_direction(const View& view, Point here, Direction heading) {
  std::vector<Direction> ways;
  for (const Direction way : straight_directions) {
    if (way != turned(heading, 4) && can_step(view, here, way)) ways.push_back(way);
  }
  return ways.size() == 1 ? std::optional(ways.front()) : std::nullopt;
}

}  // namespace

JourneyStep JourneyPlanner::next(const View& view, const std::set<std::string>& followers) {
  if (is_following()) followers_ = followers;
  const Point here = view.self().value_or(Point{});
  // A player who names a direction, a square or an action gets one step of it, whatever is about.
  const bool is_deliberate = !has_started() && (std::holds_alternative<Run>(journey_) ||
                                                std::holds_alternative<Travel>(journey_) ||
                                                std::holds_alternative<Repeat>(journey_));
  if (const auto stop = stop_in_hazard(view, here); stop && !is_deliberate) return *stop;
  if (std::exchange(last_hp_, view.status.hp).value_or(0) > view.status.hp) return StopJourney{};
  if (steps_ == max_journey_steps) return StopJourney{"You stop for breath."};
  const bool is_holding = std::holds_alternative<Hold>(journey_);
  if (const MapObject* menace = find_menace(view);
      menace != nullptr && !is_deliberate && !is_holding) {
    if (has_started()) return StopJourney{};
    return StopJourney{"Not with " + with_the(menace->name) +
                       " about. Fight it, or move a step at a time."};
  }
  // The vault guard is peaceful, but would not stay so through a rest.
  if (view.status.is(Condition::challenged)) return StopJourney{"The guard is waiting to be paid."};
  const auto* repeat = std::get_if<Repeat>(&journey_);
  const bool stays_put = is_holding || std::holds_alternative<Rest>(journey_) ||
                         (repeat != nullptr && !std::holds_alternative<Move>(repeat->action));
  if (is_unsteady(view) && !stays_put) {
    return StopJourney{"You are too dizzy to find your way. Wait until it passes."};
  }
  JourneyStep planned =
      std::visit([&](auto& journey) { return choose(view, here, journey); }, journey_);
  if (std::holds_alternative<Action>(planned)) ++steps_;
  last_square_ = here;
  return planned;
}

JourneyStep JourneyPlanner::choose(const View& view, Point here, Run& run) {
  if (!has_started()) return step(view, here, run.direction);
  if (here == last_square_ || !view.floor.empty() || has_notable_ground(view, here))
    return StopJourney{};
  const Terrain underfoot = view.terrain(here);
  if (underfoot == Terrain::corridor && !is_diagonal(run.direction)) {
    const auto way = corridor_direction(view, here, run.direction);
    if (!way || is_shut(view.terrain(here + *way)) || has_notable_ground(view, here + *way))
      return StopJourney{};
    run.direction = *way;
    return step(view, here, *way);
  }
  const bool is_beside_something = std::ranges::any_of(std::array{-2, 0, 2}, [&](int eighths) {
    return is_landmark(view, here + turned(run.direction, eighths));
  });
  const bool can_go_on = can_step(view, here, run.direction);
  if (underfoot != Terrain::floor || is_beside_something || !can_go_on) return StopJourney{};
  return step(view, here, run.direction);
}

JourneyStep JourneyPlanner::choose(const View& view, Point here, Rest /*rest*/) {
  if (!has_started()) is_cut_off_ = view.find(Terrain::stairs_up) && is_cut_off(view, here);
  const bool is_ailing = is_unsteady(view) || view.status.is(Condition::blind) ||
                         view.status.is(Condition::trapped) || view.status.is(Condition::floating);
  if (view.status.hp < view.status.max_hp || is_ailing)
    return is_cut_off_ ? Action(Wait{}) : Search{};
  return StopJourney{has_started() ? "You are rested." : "You need no rest."};
}

JourneyStep JourneyPlanner::choose(const View& view, Point here, Travel travel) const {
  // Nobody can stand on a lever or a boulder, so the way to one ends beside it.
  const bool ends_beside = view.terrain(travel.goal) == Terrain::obstacle;
  const auto is_goal = [&](Point square) {
    return ends_beside ? adjacent(square, travel.goal) : square == travel.goal;
  };
  if (is_goal(here)) return StopJourney{has_started() ? "" : "You are there already."};
  return head_for(view, here, is_goal).value_or(StopJourney{no_way_there});
}

// A route avoids sleepers and clouds only while they are in sight, so it can lead to and fro.
bool JourneyPlanner::is_going_in_circles(const View& view, Point here) {
  constexpr int max_visits = 3;
  const auto unseen = std::ranges::count(view.map, Terrain::rock, &Tile::terrain);
  if (std::exchange(unseen_squares_, unseen) != unseen || is_on_new_item_) visits_.clear();
  return here != last_square_ && ++visits_[here] > max_visits;
}

JourneyStep JourneyPlanner::choose(const View& view, Point here, Explore /*explore*/) {
  if (is_on_new_item_ && !view.floor.empty()) return StopJourney{};
  // Exploring leaves a shop's goods alone, so it would otherwise pass the door without a word.
  const bool knows_of_shop = shows_goods_for_sale(view);
  if (!std::exchange(knew_of_shop_, knows_of_shop) && knows_of_shop && has_started())
    return StopJourney{"There is a shop."};
  if (is_going_in_circles(view, here))
    return StopJourney{"Something out of sight keeps turning you back. Choose your own way."};
  JourneyStep planned = plan_exploring(view, here);
  const Move* move = std::get_if<Move>(std::get_if<Action>(&planned));
  is_on_new_item_ = move != nullptr && is_new_item(view.thing_at(here + move->direction));
  return planned;
}

JourneyStep JourneyPlanner::choose(const View& view, Point here, const Follow& follow) {
  const Companion* leader = companion_named(view, follow.name);
  if (leader == nullptr) return StopJourney{"No living hero of the party has that name."};
  if (leader->stepped_out) return StopJourney{leader->name + " has stepped out."};
  if (!leader->is_on_the_map()) return StopJourney{leader->name + " cannot lead just now."};
  JourneyStep planned = leader->level_id() == view.status.level_id()
                            ? step_after(view, here, *leader, followers_)
                            : step_after_to_level(view, here, leader->level_id(), followers_);
  if (!std::holds_alternative<WaitForOthers>(planned)) return planned;
  // The step limit applies to each chase, not to the whole time spent following.
  steps_ = std::min(steps_, 1);
  // WaitForOthers in a fight would keep the other heroes waiting for this one.
  if (std::ranges::any_of(view.party, &Companion::waits_for_you))
    return StopJourney{"There is a fight."};
  return planned;
}

JourneyStep JourneyPlanner::choose(const View& view, Point here, Hold /*hold*/) {
  // Without a limit, two heroes who both hold could spend a thousand turns in a moment.
  constexpr int max_rounds = 30;
  if (view.status.teamwork.shared_foe.empty())
    return StopJourney{
        has_started() ? "" : "You share no fight with a friend, so nobody waits for you."};
  const HeldPlace place = held_place(view, here);
  if (std::exchange(held_, place).value_or(place) != place || steps_ == max_rounds)
    return StopJourney{};
  return Wait{};
}

JourneyStep JourneyPlanner::choose(const View& view, Point here, const Trek& trek) const {
  if (trek.level_id() == view.status.level_id())
    return choose(view, here, Travel{trek.goal.value_or(here)});
  JourneyStep planned = head_for_level(view, here, trek.level_id());
  // The player has chosen the level, so the risk of a branch is no reason to stop.
  const auto* action = std::get_if<Action>(&planned);
  const bool takes_stairs = action != nullptr && !std::holds_alternative<Move>(*action);
  const std::string warning = takes_stairs ? pets_warning(view) : "";
  if (warning.empty()) return planned;
  return StopJourney{warning + " Wait for it, or take the stairs yourself."};
}

JourneyStep JourneyPlanner::choose(const View& view, Point here, const Repeat& repeat) const {
  if (steps_ == repeat.times) return StopJourney{};
  const auto* move = std::get_if<Move>(&repeat.action);
  return move != nullptr ? step(view, here, move->direction) : repeat.action;
}

}  // namespace warren::journeys
