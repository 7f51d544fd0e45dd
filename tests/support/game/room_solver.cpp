#include "support/game/room_solver.hpp"

#include <algorithm>
#include <map>
#include <queue>
#include <stdexcept>

#include <fmt/format.h>

#include "core/trajectory.hpp"
#include "game/creatures/disguises.hpp"
#include "game/creatures/experience.hpp"
#include "game/game.hpp"
#include "game/party/joining.hpp"
#include "game/primitives/ground.hpp"
#include "game/primitives/movement_points.hpp"
#include "game/terrain/exposure.hpp"
#include "game/time/departures.hpp"

namespace warren::game {
namespace {

using Deed = RoomMove::Deed;

constexpr int max_actions_per_walk = 120;
constexpr int max_turns_of_waiting = 60;
constexpr std::size_t max_states = 4'000;
constexpr int throwing_range = 6;  // Any item of a starting kit flies this far.
constexpr int gold_for_tolls = 100;

Point on_level(const PlacedRoom& placed, Point square) {
  return {placed.area.first.x + square.x, placed.area.first.y + square.y};
}

Point in_room(const PlacedRoom& placed, Point square) {
  return {square.x - placed.area.first.x, square.y - placed.area.first.y};
}

bool is_inside(const PlacedRoom& placed, Point square) {
  return placed.area.overlaps({square, square});
}

// Returns the first door in the outer wall, and the square outside it.
std::pair<Point, Point> way_into(const PlacedRoom& placed) {
  for (const Point door : placed.squares_of("+")) {
    for (const Direction way : straight_directions) {
      if (!is_inside(placed, door + way)) return {door, door + way};
    }
  }
  throw std::runtime_error(placed.room->key + " has no plain outer door");
}

bool has_supplies(const PlacedRoom& placed, Point square) {
  const RoomSymbol* meaning = placed.meaning_at(square);
  return meaning != nullptr && !meaning->items.empty();
}

bool feels_weight(const TerrainKind& kind) {
  return kind.changes_by(TerrainCause::weight) || kind.changes_by(TerrainCause::no_weight);
}

// The cheapest walks from the hero's square to the rest of the room. A walk goes round whatever
// would harm the hero or be set off, if it can.
class RoomRoutes {
 public:
  explicit RoomRoutes(const RoomVisit& visit) : start_(visit.hero().position) {
    const Level& level = visit.level();
    using Entry = std::pair<int, Point>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier;
    frontier.emplace(costs_[start_] = 1, start_);
    while (!frontier.empty()) {
      const auto [cost, square] = frontier.top();
      frontier.pop();
      if (cost > costs_[square]) continue;
      reached_.push_back(square);
      for (const Direction way : all_directions) {
        const Point next = square + way;
        const Terrain terrain = level.terrain(next);
        if (!is_inside(visit.placed(), next) || (!is_ground(terrain) && !is_shut(terrain)) ||
            cuts_door_corner(level.terrain(square), way, terrain))
          continue;
        const int total = cost + cost_of_entering(visit, next);
        if (reaches(next) && costs_[next] <= total) continue;
        last_steps_[next] = way;
        frontier.emplace(costs_[next] = total, next);
      }
    }
  }

  [[nodiscard]] bool reaches(Point square) const { return costs_[square] > 0; }
  // Cheapest first.
  [[nodiscard]] const std::vector<Point>& reached() const { return reached_; }

  [[nodiscard]] std::optional<Point> nearest(const std::vector<Point>& goals) const {
    const auto found = std::ranges::find_first_of(reached_, goals);
    return found != reached_.end() ? std::optional(*found) : std::nullopt;
  }

  [[nodiscard]] Point first_step_to(Point goal) const {
    const auto before = [&](Point square) { return square + turned(last_steps_[square], 4); };
    while (before(goal) != start_) goal = before(goal);
    return goal;
  }

 private:
  static int cost_of_entering(const RoomVisit& visit, Point square) {
    const TerrainKind* kind = special_kind_at(visit.level(), square);
    if (visit.level().traps.contains(square) ||
        (kind != nullptr && would_harm(*kind, visit.hero())))
      return 40;
    return kind != nullptr && (kind->changes_by(TerrainCause::step) || feels_weight(*kind)) ? 10
                                                                                            : 1;
  }

  Point start_;
  Grid<int> costs_;  // 0 for a square that cannot be reached.
  Grid<Direction> last_steps_;
  std::vector<Point> reached_;
};

// A missile that is aimed at an obstacle hits it from the square before.
bool can_hit(const Level& level, Point from, Point target) {
  const std::vector<Point> path =
      path_of(from, target, throwing_range, [](Point square) { return on_map(square); });
  return !path.empty() && path.back() == target &&
         std::all_of(path.begin(), path.end() - 1,
                     [&](Point square) { return is_clear(level.terrain(square)); });
}

// Returns the squares from which a move's deed can be done.
std::vector<Point> stands_for(const RoomVisit& visit, const RoomMove& move) {
  const Point target = on_level(visit.placed(), move.square);
  if (move.deed == Deed::take || move.deed == Deed::tread || move.deed == Deed::weigh_down)
    return {target};
  if (move.deed == Deed::push) return {target + turned(move.way, 4)};
  std::vector<Point> stands = visit.placed().area.squares();
  std::erase_if(stands, [&](Point square) {
    if (move.deed != Deed::throw_at) return !adjacent(square, target);
    return step_distance(square, target) < 2 || nearest_direction(square, target) != move.way ||
           !is_ground(visit.level().terrain(square)) || !can_hit(visit.level(), square, target);
  });
  return stands;
}

// Returns the letter of the item that the hero would miss least. A potion would shatter, and a tool
// might be a key.
std::optional<char> spare_item(const Creature& hero) {
  const auto worth = [](const Item& item) { return std::pair{item.in_use, item.kind->weight}; };
  const Item* spare = nullptr;
  for (const Item& item : hero.pack) {
    if (item.kind->family == Family::potion || item.kind->family == Family::tool) continue;
    if (spare == nullptr || worth(item) < worth(*spare)) spare = &item;
  }
  return spare != nullptr ? std::optional(spare->letter) : std::nullopt;
}

void add_moves_on_terrain(const TerrainKind& kind, Point square, bool is_reached,
                          std::vector<RoomMove>& moves) {
  const auto add_if = [&](bool is_apt, Deed deed) {
    if (is_apt) moves.push_back({deed, square});
  };
  const TerrainKind* pressed = kind.is_on ? &kind : kind.change_by(TerrainCause::weight).into;
  const TerrainKind* trodden = kind.change_by(TerrainCause::step).into;
  const bool is_a_plate = feels_weight(kind) && pressed != nullptr && pressed->is_on;
  add_if(is_a_plate || (trodden != nullptr && trodden->is_on), Deed::tread);
  add_if(is_a_plate, Deed::weigh_down);
  add_if(kind.changes_by(TerrainCause::use), Deed::use);
  add_if(kind.changes_by(TerrainCause::blow), Deed::strike);
  add_if(kind.changes_by(TerrainCause::writing), Deed::answer);
  const bool is_a_target = kind.changes_by(TerrainCause::blow) || (is_a_plate && !is_reached);
  for (const Direction way : all_directions) {
    if (kind.is_pushable) moves.push_back({Deed::push, square, way});
    if (is_a_target) moves.push_back({Deed::throw_at, square, way});
  }
}

// A best-first search. Its states are copies of the visit, one for each arrangement of the room.
class RoomSearch {
 public:
  RoomSearch(std::vector<Point> prizes, RoomEffort effort)
      : prizes_(std::move(prizes)), effort_(effort) {}

  std::optional<RoomSolution> run(const RoomVisit& start) {
    add({start, {}});
    while (!frontier_.empty()) {
      if (seen_.size() > max_states)
        throw std::runtime_error(start.placed().room->key + " is too large to search");
      const State state = std::move(frontier_.extract(frontier_.begin()).mapped());
      if (prizes_left(state.visit).empty() && RoomVisit(state.visit).walk_out()) return state.moves;
      for (const RoomMove& move : moves_from(state.visit)) {
        State next = state;
        next.moves.push_back(move);
        if (next.visit.play(move)) add(std::move(next));
      }
    }
    return std::nullopt;
  }

 private:
  struct State {
    RoomVisit visit;
    RoomSolution moves;
  };

  void add(State state) {
    const RoomRoutes routes(state.visit);
    if (!seen_.insert(arrangement_of(state.visit, routes)).second) return;
    const int rank = work_left(state.visit, routes) + static_cast<int>(state.moves.size());
    frontier_.emplace(rank, std::move(state));
  }

  // Returns squares of the level.
  [[nodiscard]] std::vector<Point> prizes_left(const RoomVisit& visit) const {
    std::vector<Point> left;
    for (const Point prize : prizes_) {
      if (!visit.has_taken(prize)) left.push_back(on_level(visit.placed(), prize));
    }
    return left;
  }

  [[nodiscard]] std::vector<RoomMove> moves_from(const RoomVisit& visit) const {
    const RoomRoutes routes(visit);
    std::vector<RoomMove> moves;
    for (const Point square : visit.placed().area.squares()) {
      const Point relative = in_room(visit.placed(), square);
      const bool is_wanted =
          std::ranges::count(prizes_, relative) > 0 || has_supplies(visit.placed(), square);
      if (is_wanted && !visit.has_taken(relative)) moves.push_back({Deed::take, relative});
      const TerrainKind* kind = special_kind_at(visit.level(), square);
      if (kind != nullptr && effort_ == RoomEffort::any)
        add_moves_on_terrain(*kind, relative, routes.reaches(square), moves);
    }
    std::erase_if(moves,
                  [&](const RoomMove& move) { return !routes.nearest(stands_for(visit, move)); });
    return moves;
  }

  // Two visits with the same arrangement count as one state. Exactly where the hero stands matters
  // only while something that they started is counting down.
  static std::string arrangement_of(const RoomVisit& visit, const RoomRoutes& routes) {
    const Level& level = visit.level();
    std::string text = visit.has_been_hurt() ? "hurt" : "";
    bool is_timed = false;
    for (const Point square : visit.placed().area.squares()) {
      text += static_cast<char>(level.terrain(square));
      if (visit.has_taken(in_room(visit.placed(), square))) text += '!';
      const TerrainKind* kind = special_kind_at(level, square);
      if (kind == nullptr) continue;
      text += kind->key;
      if (feels_weight(*kind) && level.piles.contains(square)) text += '*';
      if (const auto timer = level.timers.find(square);
          timer != level.timers.end() && timer->second.origin.started_by) {
        text += std::to_string(timer->second.turns_left);
        is_timed = true;
      }
    }
    std::vector<Point> region = routes.reached();
    std::erase_if(region, [&](Point square) { return !is_inside(visit.placed(), square); });
    return text +
           std::to_string(index_of(is_timed ? visit.hero().position : std::ranges::min(region)));
  }

  static int gap_between(const std::vector<Point>& squares, Point target) {
    int gap = squares.empty() ? 0 : map_width;
    for (const Point square : squares) gap = std::min(gap, step_distance(square, target));
    return gap;
  }

  // A guess, which only decides the order of the search.
  [[nodiscard]] int work_left(const RoomVisit& visit, const RoomRoutes& routes) const {
    const Level& level = visit.level();
    std::vector<Point> boulders = visit.placed().area.squares();
    std::erase_if(boulders, [&](Point square) {
      const TerrainKind* kind = special_kind_at(level, square);
      return kind == nullptr || !kind->is_pushable;
    });
    // A painless solution is preferred to any other, since damage varies from level to level.
    int work = visit.has_been_hurt() ? 10'000 : 0;
    // So is one that uses the room's supplies, since kits vary too.
    for (const Point square : visit.placed().area.squares()) {
      if (has_supplies(visit.placed(), square) && !visit.has_taken(in_room(visit.placed(), square)))
        work += 500;
    }
    for (const Point prize : prizes_left(visit)) {
      const int gap = gap_between(routes.reached(), prize);
      work += 100 + (gap > 0 ? 30 * gap + 2 * gap_between(boulders, prize) : 0);
    }
    for (const Circuit& circuit : level.circuits) {
      for (const Point input : circuit.is_on ? std::vector<Point>{} : circuit.on) {
        const TerrainKind* kind = special_kind_at(level, input);
        if (kind != nullptr && !kind->is_on && !kind->is_pushable)
          work += 3 + (feels_weight(*kind) ? 4 * gap_between(boulders, input) : 0);
      }
    }
    return work;
  }

  std::vector<Point> prizes_;
  RoomEffort effort_;
  std::multimap<int, State> frontier_;
  std::set<std::string> seen_;
};

}  // namespace

std::vector<Point> prizes_of(const RoomTemplate& room) {
  std::vector<Point> prizes;
  for (int y = 0; y < std::ssize(room.rows); ++y) {
    for (int x = 0; x < std::ssize(room.rows[y]); ++x) {
      const char symbol = room.rows[y][x];
      const auto own = room.legend.find(symbol);
      if (own != room.legend.end() ? own->second.contents.overlaps(
                                         {RoomContent::loot, RoomContent::rare, RoomContent::gold})
                                   : symbol == '*' || symbol == '$')
        prizes.push_back({x, y});
    }
  }
  return prizes;
}

RoomVisit::RoomVisit(World world, LevelId level_id, PlacedRoom placed, const Role& role)
    : world_(std::move(world)),
      level_id_(level_id),
      placed_(placed),
      entrance_(way_into(placed).first) {
  Creature visitor = make_hero(world_, "Ada", role);
  rise_to_level(visitor.stats, 1 + level().danger() / 2, world_.rng);
  visitor.gold = gold_for_tolls;
  visitor.movement = action_cost;
  hero_ = visitor.id;
  remove_monsters();
  Events events;
  arrive({world_, world_.levels.at(level_id_), events}, std::move(visitor),
         way_into(placed).second);
}

bool RoomVisit::play(const RoomMove& move) { return do_deed(move) && wait_out_own_hazards(); }

bool RoomVisit::walk_out() { return walk_to({entrance_}); }

bool RoomVisit::act(const Action& action) {
  remove_monsters();
  const Act command{hero_, action};
  if (check(world_, command)) return false;
  const int old_hp = hero().stats.hp;
  execute(world_, command);
  has_been_hurt_ |= hero().stats.hp < old_hp;
  return level().has_creature(hero_) && 2 * hero().stats.hp >= hero().stats.max_hp;
}

void RoomVisit::remove_monsters() {
  Level& here = world_.levels.at(level_id_);
  for (const CreatureId id : std::vector(here.chain)) {
    drop_disguise(here, here.creature(id));
    here.remove(id);
  }
}

// Rather than step into a hazard, the hero waits, or dodges if their own square has one too.
bool RoomVisit::step_towards(Point next) {
  const Point here = hero().position;
  if (has_harmful_hazard(level(), hero(), next)) {
    if (!has_harmful_hazard(level(), hero(), here)) return act(Wait{});
    if (const std::vector<Point> safe = safe_steps(level(), hero()); !safe.empty())
      next = safe.front();
  }
  return next == here ? act(Wait{}) : act(Move{nearest_direction(here, next)});
}

// The route is planned again after each step, since a step can open or shut a way.
bool RoomVisit::walk_to(const std::vector<Point>& goals) {
  for (int left = max_actions_per_walk; left > 0; --left) {
    if (std::ranges::count(goals, hero().position) > 0) return true;
    const RoomRoutes routes(*this);
    const std::optional<Point> goal = routes.nearest(goals);
    if (!goal || !step_towards(routes.first_step_to(*goal))) return false;
  }
  return false;
}

bool RoomVisit::take(Point square) {
  const Point target = on_level(placed_, square);
  // Gold may have been picked up in passing, but anything else that is missing has been destroyed.
  const RoomSymbol* meaning = placed_.meaning_at(target);
  const bool is_gold = meaning != nullptr ? meaning->contents.contains(RoomContent::gold)
                                          : placed_.symbol_at(target) == '$';
  taken_.insert(square);
  return level().piles.contains(target) ? act(PickUp{}) && !level().piles.contains(target)
                                        : is_gold;
}

bool RoomVisit::do_deed(const RoomMove& move) {
  if (!walk_to(stands_for(*this, move))) return false;
  const Point target = on_level(placed_, move.square);
  const Direction way = nearest_direction(hero().position, target);
  const std::optional<char> spare = spare_item(hero());
  const TerrainKind* kind = special_kind_at(level(), target);
  switch (move.deed) {
    case Deed::take: return take(move.square);
    case Deed::tread: return true;
    case Deed::weigh_down: return spare && act(Drop{*spare, 1});
    case Deed::use:
    case Deed::push: return act(Move{way});
    case Deed::strike: return act(Fight{way});
    case Deed::throw_at: return spare && act(Throw{*spare, target});
    case Deed::answer: return kind != nullptr && act(Engrave{kind->password});
  }
  return false;
}

// Fire spreads by chance, so a solution holds on every level only if it lets each fire burn out.
bool RoomVisit::wait_out_own_hazards() {
  const auto is_own = [](const auto& entry) { return entry.second.origin.started_by.has_value(); };
  for (int left = max_turns_of_waiting; left > 0 && std::ranges::any_of(level().hazards, is_own);
       --left) {
    if (!step_towards(hero().position)) return false;
  }
  return true;
}

std::optional<RoomSolution> solve_room(const RoomVisit& start, const std::vector<Point>& prizes,
                                       RoomEffort effort) {
  return RoomSearch(prizes, effort).run(start);
}

std::string describe_solution(const RoomSolution& solution) {
  constexpr std::array deeds{"take", "tread",  "weigh down", "use",
                             "push", "strike", "throw at",   "answer"};
  constexpr std::array ways{" n", " ne", " e", " se", " s", " sw", " w", " nw"};
  std::vector<std::string> parts;
  parts.reserve(solution.size());
  for (const RoomMove& move : solution) {
    parts.push_back(fmt::format("{} {},{}{}", deeds.at(static_cast<std::size_t>(move.deed)),
                                move.square.x, move.square.y,
                                move.deed == Deed::push || move.deed == Deed::throw_at
                                    ? ways.at(static_cast<std::size_t>(move.way))
                                    : ""));
  }
  return fmt::format("{}", fmt::join(parts, "; "));
}

}  // namespace warren::game
