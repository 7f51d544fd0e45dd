#include "bot/navigation.hpp"

#include <bitset>

namespace warren::bot {
namespace {

constexpr int bottom = 26;
constexpr int most_moves_on_a_level = 1'200;
constexpr int party_spread = 4;

bool bears_relic(const Companion& companion) {
  return companion.condition.find("Amulet") != std::string::npos;
}

const Foe* find_thief(const Situation& now) {
  const auto thief =
      std::ranges::find_if(now.foes, [](const Foe& foe) { return foe.is("carrying the Amulet"); });
  return thief == now.foes.end() ? nullptr : &*thief;
}

std::optional<Point> square_of(const View& view, const Companion& companion) {
  for (const auto& [square, thing] : view.things) {
    if (thing.kind == MapObjectKind::companion && thing.name == companion.name) return square;
  }
  return std::nullopt;
}

Plan by_any_means(const Situation& now, const std::function<bool(Point)>& is_goal) {
  for (const RouteOptions options :
       {RouteOptions{.locked_doors = true}, RouteOptions{true, false, true},
        RouteOptions{true, true, true}, through_anything}) {
    if (auto plan = now.walk_to(is_goal, options)) return plan;
  }
  return std::nullopt;
}

Plan explore(const Situation& now) {
  return now.walk_to([&](Point square) {
    if (!borders_unseen_squares(now.view, square)) return false;
    const MapObject* thing = now.view.thing_at(square);
    const bool is_hazard =
        thing != nullptr && (thing->kind == MapObjectKind::monster ||
                             thing->kind == MapObjectKind::trap || is_immovable_peaceful(*thing));
    return !is_hazard && now.view.terrain(square) != Terrain::locked_door;
  });
}

Plan explore_boldly(const Situation& now) {
  return by_any_means(now, [&](Point square) { return borders_unseen_squares(now.view, square); });
}

bool has_a_straggler(const Situation& now) {
  return std::ranges::any_of(now.view.party, [&](const Companion& companion) {
    const auto square = square_of(now.view, companion);
    return !companion.stepped_out && (!square || step_distance(*square, now.here) > party_spread);
  });
}

}  // namespace

Plan fetch_relic(const Situation& now) {
  if (const Foe* thief = find_thief(now)) {
    return by_any_means(now, [&](Point square) { return square == thief->square; });
  }
  for (const auto& [square, thing] : now.view.things) {
    if (thing.kind != MapObjectKind::item || !thing.name.starts_with("the ")) continue;
    return by_any_means(now, [goal = square](Point point) { return point == goal; });
  }
  return std::nullopt;
}

Plan take_stairs(const Situation& now, Terrain stairs) {
  if (now.view.terrain(now.here) == stairs) {
    if (now.status.is("Trapped") || (now.status.is("Floating") && stairs == Terrain::stairs_down))
      return Search{};
    return stairs == Terrain::stairs_up ? Action(GoUp{}) : GoDown{};
  }
  if (const auto goal = now.view.find(stairs)) {
    if (auto plan = by_any_means(now, [&](Point square) { return square == *goal; })) return plan;
  }
  if (auto plan = explore(now)) return plan;
  return explore_boldly(now).value_or(Search{});
}

void Navigator::observe(const Situation& now) {
  if (!seniors_) {
    seniors_.emplace();
    for (const Companion& companion : now.view.party) seniors_->insert(companion.name);
  }
  if (!now.view.floor.empty() && !now.status.is("Floating"))
    checked_.emplace(now.status.depth, now.here);
  ++moves_at_depth_[now.status.depth];
  detect_dithering(now.here);
  moves_on_its_own_ = std::max(0, moves_on_its_own_ - 1);
  is_homeward_ = now.find([](const ItemEntry& entry) { return entry.is("relic"); }).has_value();
  track_relic(now);
}

void Navigator::track_relic(const Situation& now) {
  const Foe* thief = find_thief(now);
  // If it dies there, the relic may be hidden in a pile that had been checked.
  if (thief != nullptr) checked_.erase({now.status.depth, thief->square});
  const auto bearer = std::ranges::find_if(now.view.party, bears_relic);
  const bool is_with_friend = bearer != now.view.party.end();
  if (is_homeward_ || is_with_friend || thief != nullptr) {
    relic_depth_ = is_with_friend ? bearer->depth : now.status.depth;
    moves_without_relic_ = 0;
  } else if (++moves_without_relic_ > most_moves_on_a_level) {
    relic_depth_.reset();
  }
}

// Two aims can pull it to and fro, as when a step towards a monster takes it out of sight.
void Navigator::detect_dithering(Point here) {
  constexpr std::size_t steps_judged = 48;
  if (!footsteps_.empty() && footsteps_.back() == here) return;
  single_minded_steps_ = std::max(0, single_minded_steps_ - 1);
  footsteps_.push_back(here);
  if (footsteps_.size() < steps_judged) return;
  if (std::set(footsteps_.begin(), footsteps_.end()).size() <= steps_judged / 3)
    single_minded_steps_ = 40;
  footsteps_.clear();
}

bool Navigator::has_claim_to(const Situation& now, Point square) const {
  int members = 1;
  int rank = 0;
  for (const Companion& companion : now.view.party) {
    if (companion.stepped_out || companion.depth != now.status.depth) continue;
    ++members;
    if (seniors_ && seniors_->contains(companion.name)) ++rank;
  }
  return (square.x + square.y) % members == rank;
}

Plan Navigator::roam(const Situation& now) const {
  if (auto plan = fetch_relic(now)) return plan;
  const Companion* ahead = leader(now.view);
  if (ahead == nullptr) return lead(now);
  // Only the leader pushes past friends, or two of them could trade places for ever.
  const Plan plan = keep_with(now, *ahead);
  return now.would_swap(plan) ? std::nullopt : plan;
}

// The bearer of the relic leads everybody.
const Companion* Navigator::leader(const View& view) const {
  if (is_homeward_ || moves_on_its_own_ > 0) return nullptr;
  const Companion* senior = nullptr;
  for (const Companion& companion : view.party) {
    if (companion.stepped_out) continue;
    if (bears_relic(companion)) return &companion;
    if (senior == nullptr && seniors_ && seniors_->contains(companion.name)) senior = &companion;
  }
  return senior;
}

bool Navigator::is_unchecked(const Situation& now, Point square, const MapObject& thing) const {
  if (thing.kind != MapObjectKind::item || thing.on_trap || thing.price > now.status.gold ||
      checked_.contains({now.status.depth, square}))
    return false;
  return !thing.name.ends_with("corpse") || now.is_hungry();
}

Plan Navigator::fetch_loot(const Situation& now, int range) const {
  if (now.status.is("Floating") || is_single_minded()) return std::nullopt;
  // The leader goes to every pile, which brings the others within reach of theirs.
  const bool leads = leader(now.view) == nullptr;
  std::bitset<map_area> goals;
  for (const auto& [square, thing] : now.view.things) {
    const bool is_gear = thing.glyph == ")" || thing.glyph == "[" || thing.glyph == "%";
    goals[index_of(square)] = is_unchecked(now, square, thing) &&
                              step_distance(square, now.here) <= range &&
                              (is_gear || leads || has_claim_to(now, square));
  }
  if (goals.none()) return std::nullopt;
  const auto route =
      find_route(now.view, now.here, [&](Point square) { return goals[index_of(square)]; });
  return route && route->steps <= range ? Plan(Move{route->first_step}) : std::nullopt;
}

Plan Navigator::keep_with(const Situation& now, const Companion& leader) const {
  const auto square = square_of(now.view, leader);
  if (!square) {
    return take_stairs(now,
                       leader.depth > now.status.depth ? Terrain::stairs_down : Terrain::stairs_up);
  }
  if (auto plan = fetch_loot(now, 2 * party_spread); plan && !now.would_swap(plan)) return plan;
  if (auto plan = by_any_means(now, [&](Point point) { return point == *square; })) return plan;
  return explore_boldly(now);
}

// Its thief comes back to fight, and in between heals on the up stairs.
Plan Navigator::recover_relic(const Situation& now, int depth) const {
  if (depth != now.status.depth) {
    return take_stairs(now, depth > now.status.depth ? Terrain::stairs_down : Terrain::stairs_up);
  }
  if (auto plan = fetch_loot(now, map_area)) return plan;
  const auto stairs = now.view.find(Terrain::stairs_up);
  if (!stairs || moves_without_relic_ > most_moves_on_a_level / 4)
    return explore_boldly(now).value_or(Search{});
  if (step_distance(now.here, *stairs) <= 1) return Search{};
  return by_any_means(now, [&](Point square) { return adjacent(square, *stairs); })
      .value_or(Search{});
}

Plan Navigator::lead(const Situation& now) const {
  if (moves_on_its_own_ == 0 && has_a_straggler(now)) return std::nullopt;
  if (is_homeward_) return take_stairs(now, Terrain::stairs_up);
  if (relic_depth_ && moves_without_relic_ > 0) return recover_relic(now, *relic_depth_);
  const bool is_at_bottom = now.status.depth == bottom;
  // The deep has little to give and much to take.
  const bool is_hurried = moves_at_depth_.at(now.status.depth) > most_moves_on_a_level ||
                          (now.status.depth >= 19 && now.view.find(Terrain::stairs_down));
  if (auto plan = fetch_loot(now, is_hurried ? 4 : map_area)) return plan;
  if (auto plan = is_hurried && !is_at_bottom ? Plan() : explore(now)) return plan;
  if (!is_at_bottom) return take_stairs(now, Terrain::stairs_down);
  return explore_boldly(now).value_or(Search{});
}

}  // namespace warren::bot
