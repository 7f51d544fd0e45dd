#include "bot/navigation.hpp"

namespace warren::bot {
namespace {

constexpr int max_moves_per_level = 1'200;
constexpr int party_spread = 4;

bool bears_relic(const Companion& companion) { return companion.is(Condition::has_relic); }

const Foe* find_thief(const Situation& situation) {
  const auto thief = std::ranges::find_if(
      situation.foes, [](const Foe& foe) { return foe.is(Mark::carrying_relic); });
  return thief == situation.foes.end() ? nullptr : &*thief;
}

Plan walk_at_any_risk(const Situation& situation, const std::function<bool(Point)>& is_goal) {
  for (const RouteOptions options :
       {RouteOptions{.locked_doors = true}, RouteOptions{true, false, true},
        RouteOptions{true, true, true}, through_anything}) {
    if (auto plan = situation.walk_to(is_goal, options)) return plan;
  }
  return std::nullopt;
}

Plan explore_boldly(const Situation& situation) {
  const View& view = situation.view;
  if (auto plan = walk_at_any_risk(
          situation, [&](Point square) { return borders_unseen_squares(view, square); }))
    return plan;
  // A level that has been mapped by magic has no unseen squares, but may have unopened rooms.
  return walk_at_any_risk(situation, [&](Point square) { return is_shut(view.terrain(square)); });
}

bool has_a_straggler(const Situation& situation, bool ignores_those_below) {
  return std::ranges::any_of(situation.view.party, [&](const Companion& companion) {
    if (ignores_those_below && companion.depth > situation.status.depth) return false;
    const auto square = situation.view.square_of(companion);
    return companion.is_on_the_map() &&
           (!square || step_distance(*square, situation.here) > party_spread);
  });
}

// The boss is not far from the stairs that it seals.
Plan seek_boss(const Situation& situation) {
  const auto boss = situation.nearest(MapObjectKind::monster, Mark::boss);
  if (auto plan = boss ? walk_at_any_risk(situation, [&](Point square) { return square == *boss; })
                       : Plan())
    return plan;
  return situation.view.terrain(situation.here) == Terrain::stairs_down
             ? explore_boldly(situation).value_or(Search{})
             : Plan();
}

}  // namespace

Plan explore(const Situation& situation) {
  return situation.walk_to([&](Point square) {
    if (!borders_unseen_squares(situation.view, square)) return false;
    const MapObject* thing = situation.view.thing_at(square);
    const bool is_hazard =
        thing != nullptr && (thing->kind == MapObjectKind::monster ||
                             thing->kind == MapObjectKind::trap || is_immovable_peaceful(*thing));
    return !is_hazard && !situation.view.is_harmful(square) &&
           situation.view.terrain(square) != Terrain::locked_door;
  });
}

Plan fetch_relic(const Situation& situation) {
  if (const Foe* thief = find_thief(situation)) {
    return walk_at_any_risk(situation, [&](Point square) { return square == thief->square; });
  }
  for (const auto& [square, thing] : situation.view.things) {
    if (thing.kind != MapObjectKind::item || !thing.is(Mark::unique) || thing.is(Mark::corpse))
      continue;
    return walk_at_any_risk(situation, [goal = square](Point point) { return point == goal; });
  }
  return std::nullopt;
}

Plan take_stairs(const Situation& situation, Terrain stairs) {
  if (situation.status.branch != 0) stairs = Terrain::stairs_up;
  if (stairs == Terrain::stairs_down && situation.status.is_sealed) {
    if (auto plan = seek_boss(situation)) return plan;
  }
  if (situation.view.terrain(situation.here) == stairs) {
    if (situation.status.is(Condition::trapped) ||
        (situation.status.is(Condition::floating) && stairs == Terrain::stairs_down))
      return Search{};
    return stairs == Terrain::stairs_up ? Action(GoUp{}) : GoDown{};
  }
  if (const auto goal = situation.view.find(stairs)) {
    if (auto plan = walk_at_any_risk(situation, [&](Point square) { return square == *goal; }))
      return plan;
  }
  if (auto plan = explore(situation)) return plan;
  return explore_boldly(situation).value_or(Search{});
}

Plan follow_to_level(const Situation& situation, LevelId level) {
  const Status& status = situation.status;
  const bool is_by_branch_stairs = level.branch == status.depth && status.branch == 0;
  const bool is_deeper_in_branch =
      status.branch != 0 && level.branch == status.branch && level.depth > status.depth;
  if (!is_by_branch_stairs && !is_deeper_in_branch)
    return take_stairs(situation, (level.branch != 0 ? level.branch : level.depth) > status.depth
                                      ? Terrain::stairs_down
                                      : Terrain::stairs_up);
  const auto is_way_in = [&](Point square) {
    return is_by_branch_stairs ? situation.view.has_branch_stairs_at(square)
                               : situation.view.terrain(square) == Terrain::stairs_down;
  };
  return is_way_in(situation.here) ? Plan(GoDown{}) : walk_at_any_risk(situation, is_way_in);
}

void Navigator::observe(const Situation& situation) {
  if (!earlier_members_) {
    earlier_members_.emplace();
    for (const Companion& companion : situation.view.party)
      earlier_members_->insert(companion.name);
  }
  if (!situation.view.floor.empty() && !situation.status.is(Condition::floating))
    checked_.emplace(situation.status.depth, situation.here);
  ++moves_at_depth_[situation.status.depth];
  track_sight(situation);
  detect_fall(situation);
  detect_dithering(situation.here);
  moves_on_its_own_ = std::max(0, moves_on_its_own_ - 1);
  is_homeward_ =
      situation.find([](const ItemEntry& entry) { return entry.is("relic"); }).has_value();
  track_relic(situation);
}

void Navigator::track_sight(const Situation& situation) {
  if (situation.status.depth != situation.status.quest.bottom_depth) return;
  for (const Point square : all_points) {
    if (situation.view.map[square].in_sight) looked_at_.set(index_of(square));
  }
}

void Navigator::detect_fall(const Situation& situation) {
  const int depth = situation.status.depth;
  const bool is_with_a_friend =
      std::ranges::any_of(situation.view.party, [&](const Companion& companion) {
        return companion.depth == depth && companion.is_on_the_map();
      });
  if (depth != last_depth_)
    has_fallen_ = last_depth_ > 0 && depth > last_depth_ &&
                  situation.view.terrain(situation.here) != Terrain::stairs_up;
  has_fallen_ = has_fallen_ && !is_with_a_friend;
  last_depth_ = depth;
}

void Navigator::track_relic(const Situation& situation) {
  const Foe* thief = find_thief(situation);
  // If the thief dies there, the relic may be hidden in a pile that was already checked.
  if (thief != nullptr) checked_.erase({situation.status.depth, thief->square});
  const auto bearer = std::ranges::find_if(situation.view.party, bears_relic);
  const bool is_with_friend = bearer != situation.view.party.end();
  if (is_homeward_ || is_with_friend || thief != nullptr) {
    relic_depth_ = is_with_friend ? bearer->depth : situation.status.depth;
    moves_without_relic_ = 0;
  } else if (++moves_without_relic_ > max_moves_per_level) {
    relic_depth_.reset();
  }
}

// Two goals can pull the bot to and fro, as when a step towards a monster takes that monster out of
// sight.
void Navigator::detect_dithering(Point here) {
  constexpr std::size_t steps_judged = 48;
  if (!recent_squares_.empty() && recent_squares_.back() == here) return;
  focused_steps_left_ = std::max(0, focused_steps_left_ - 1);
  recent_squares_.push_back(here);
  if (recent_squares_.size() < steps_judged) return;
  if (std::set(recent_squares_.begin(), recent_squares_.end()).size() <= steps_judged / 3)
    focused_steps_left_ = 40;
  recent_squares_.clear();
}

bool Navigator::has_claim_to(const Situation& situation, Point square) const {
  int members = 1;
  int rank = 0;
  for (const Companion& companion : situation.view.party) {
    if (!companion.is_on_the_map() || companion.depth != situation.status.depth) continue;
    ++members;
    if (earlier_members_ && earlier_members_->contains(companion.name)) ++rank;
  }
  return (square.x + square.y) % members == rank;
}

Plan Navigator::roam(const Situation& situation) const {
  if (auto plan = fetch_relic(situation)) return plan;
  const Companion* ahead = leader(situation.view);
  if (ahead == nullptr) return lead(situation);
  // No time passes for a hero who stands still, so waiting for the others is safer than seeking
  // them.
  if (has_fallen_ && ahead->depth < situation.status.depth && !bears_relic(*ahead))
    return std::nullopt;
  const Plan plan = follow_leader(situation, *ahead);
  return situation.would_swap(plan) ? std::nullopt : plan;
}

// Of any two heroes, only one pushes past the other. Otherwise they could trade places for ever.
bool Navigator::must_give_way(const Situation& situation, const Plan& plan) const {
  const Move* move = plan ? std::get_if<Move>(&*plan) : nullptr;
  if (move == nullptr || !situation.would_swap(plan) || is_homeward_) return false;
  // A vault's guard goes on only once his visitor is beside him, so everybody is waiting for this.
  if (situation.status.is(Condition::escorted)) return false;
  const std::string& name = situation.view.thing_at(situation.here + move->direction)->name;
  const Companion* ahead = leader(situation.view);
  return ahead != nullptr &&
         (ahead->name == name || (earlier_members_ && earlier_members_->contains(name)));
}

// Returns the friend to follow, or null if the bot leads. Whoever carries the relic leads
// everybody.
const Companion* Navigator::leader(const View& view) const {
  for (const Companion& companion : view.party) {
    if (may_lead_ && companion.is_on_the_map() && may_lead_(companion.name)) return &companion;
  }
  if (is_homeward_ || moves_on_its_own_ > 0 || may_lead_) return nullptr;
  const Companion* earlier_member = nullptr;
  for (const Companion& companion : view.party) {
    if (!companion.is_on_the_map()) continue;
    if (bears_relic(companion)) return &companion;
    if (earlier_member == nullptr && earlier_members_ && earlier_members_->contains(companion.name))
      earlier_member = &companion;
  }
  return earlier_member;
}

bool Navigator::is_unchecked(const Situation& situation, Point square,
                             const MapObject& thing) const {
  if (thing.kind != MapObjectKind::item || thing.on_trap || situation.view.is_harmful(square) ||
      thing.price > situation.status.gold || checked_.contains({situation.status.depth, square}))
    return false;
  const bool is_only_carrion = thing.is(Mark::corpse) && !thing.is(Mark::heap) && thing.price == 0;
  return !is_only_carrion || situation.is_hungry();
}

Plan Navigator::fetch_loot(const Situation& situation, int range) const {
  if (situation.status.is(Condition::floating) || ignores_distractions()) return std::nullopt;
  // The leader goes to every pile, which brings the others within reach of theirs.
  const bool leads = leader(situation.view) == nullptr;
  std::bitset<map_area> goals;
  for (const auto& [square, thing] : situation.view.things) {
    const bool is_gear = thing.glyph == ")" || thing.glyph == "[" || thing.glyph == "%";
    goals[index_of(square)] = is_unchecked(situation, square, thing) &&
                              step_distance(square, situation.here) <= range &&
                              (is_gear || leads || has_claim_to(situation, square));
  }
  if (goals.none()) return std::nullopt;
  const auto route = find_route(situation.view, situation.here,
                                [&](Point square) { return goals[index_of(square)]; });
  return route && route->steps <= range ? Plan(Move{route->first_step}) : std::nullopt;
}

Plan Navigator::follow_leader(const Situation& situation, const Companion& leader) const {
  const auto square = situation.view.square_of(leader);
  if (!square) {
    return follow_to_level(situation, leader.level_id());
  }
  if (auto plan = fetch_loot(situation, 2 * party_spread); plan && !situation.would_swap(plan))
    return plan;
  if (auto plan = walk_at_any_risk(situation, [&](Point point) { return point == *square; }))
    return plan;
  return explore_boldly(situation);
}

// The relic's thief comes back to fight, and heals on the up stairs in between, so the bot waits
// beside them.
Plan Navigator::recover_relic(const Situation& situation, int depth) const {
  if (depth != situation.status.depth) {
    return take_stairs(situation,
                       depth > situation.status.depth ? Terrain::stairs_down : Terrain::stairs_up);
  }
  if (auto plan = fetch_loot(situation, map_area)) return plan;
  const auto stairs = situation.view.find(Terrain::stairs_up);
  if (!stairs || moves_without_relic_ > max_moves_per_level / 4)
    return explore_boldly(situation).value_or(Search{});
  if (step_distance(situation.here, *stairs) <= 1) return Search{};
  return walk_at_any_risk(situation, [&](Point square) { return adjacent(square, *stairs); })
      .value_or(Search{});
}

// Magic shows a level's map but not its monsters, so the boss may be on a square that is known and
// has never been in sight.
Plan Navigator::search_level(const Situation& situation) const {
  if (auto plan = explore_boldly(situation)) return plan;
  return walk_at_any_risk(situation, [&](Point square) {
    return situation.view.terrain(square) == Terrain::floor && !looked_at_[index_of(square)];
  });
}

Plan Navigator::lead(const Situation& situation) const {
  const bool has_friend_below =
      std::ranges::any_of(situation.view.party, [&](const Companion& companion) {
        return companion.is_on_the_map() && companion.branch == 0 &&
               companion.depth > situation.status.depth;
      });
  const bool is_going_down = !is_homeward_ && !relic_depth_ && has_friend_below;
  if (moves_on_its_own_ == 0 && !may_lead_ && has_a_straggler(situation, is_going_down))
    return std::nullopt;
  if (is_going_down) return take_stairs(situation, Terrain::stairs_down);
  if (is_homeward_) return take_stairs(situation, Terrain::stairs_up);
  if (relic_depth_ && moves_without_relic_ > 0) return recover_relic(situation, *relic_depth_);
  const bool is_at_bottom = situation.status.depth == situation.status.quest.bottom_depth;
  // The deep levels offer little loot for their danger.
  const bool is_hurried =
      moves_at_depth_.at(situation.status.depth) > max_moves_per_level ||
      (situation.status.depth >= 19 && situation.view.find(Terrain::stairs_down));
  if (auto plan = fetch_loot(situation, is_hurried ? 4 : map_area)) return plan;
  if (auto plan = is_hurried && !is_at_bottom ? Plan() : explore(situation)) return plan;
  if (!is_at_bottom) return take_stairs(situation, Terrain::stairs_down);
  return search_level(situation).value_or(Search{});
}

}  // namespace warren::bot
