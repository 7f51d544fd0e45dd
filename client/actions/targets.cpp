#include "actions/targets.hpp"

#include <iterator>

#include "core/trajectory.hpp"
#include "draw/descriptions.hpp"
#include "draw/openings.hpp"
#include "draw/square_descriptions.hpp"

namespace warren::client {
namespace {

// Each target costs a trajectory on every redraw, and a server may fill the whole map with foes.
constexpr std::size_t max_targets = 40;

std::vector<Point> nearest_squares_of(const View& view,
                                      std::initializer_list<MapObjectKind> kinds) {
  std::vector<Point> squares;
  for (const draw::VisibleObject& seen : draw::visible_objects(view, kinds)) {
    if (squares.size() < max_targets && !seen.thing->is(Mark::down)) squares.push_back(seen.square);
  }
  return squares;
}

std::vector<Point> those_in_reach(const View& view, const Shot& shot, std::vector<Point> squares) {
  std::erase_if(squares, [&](Point square) { return !can_reach(view, shot, square); });
  return squares;
}

std::int64_t percent_of(int hp, int max_hp) { return std::int64_t{100} * hp / std::max(1, max_hp); }

// A pet's hit points are not in the view, so its marks stand in for them.
std::int64_t health_percent(const View& view, const MapObject& ally) {
  if (ally.kind == MapObjectKind::self) return percent_of(view.status.hp, view.status.max_hp);
  const auto hero = std::ranges::find(view.party, ally.name, &Companion::name);
  if (ally.kind == MapObjectKind::companion && hero != view.party.end())
    return percent_of(hero->hp, hero->max_hp);
  if (ally.is(Mark::badly_wounded)) return 33;
  return ally.is(Mark::wounded) ? 66 : 100;
}

// The most hurt comes first. Nobody can rescue or approach themselves, so there the hero is last.
std::vector<Point> allies_in_reach(const View& view, const Shot& shot) {
  using enum MapObjectKind;
  const bool is_for_others = shot.ability != nullptr &&
                             shot.ability->purposes.overlaps({Purpose::rescue, Purpose::approach});
  std::vector<Point> allies =
      those_in_reach(view, shot, nearest_squares_of(view, {self, companion, pet}));
  std::ranges::stable_sort(allies, {}, [&](Point square) {
    const MapObject& ally = view.things.at(square);
    return std::pair{is_for_others && ally.kind == self, health_percent(view, ally)};
  });
  return allies;
}

std::vector<Point> breakables_in_reach(const View& view, const Shot& shot) {
  std::vector<Point> squares = draw::known_features(view);
  std::erase_if(squares, [&](Point square) {
    return !view.map[square].in_sight || !view.ground_is(square, LegendMark::breakable);
  });
  squares.resize(std::min(squares.size(), max_targets));
  std::erase_if(squares, [&](Point square) {
    return view.has_at(square, MapObjectKind::monster) || !can_hit_breakable(view, shot, square);
  });
  return squares;
}

}  // namespace

// An item of an unknown kind has no shape, so nothing can be ruled out for it.
bool can_reach(const View& view, const Shot& shot, Point square) {
  return view.has_at(square, MapObjectKind::self) || !is_aimed(shot.targeting.shape) ||
         is_in_reach(view, square, shot.targeting) || can_hit_breakable(view, shot, square);
}

// An obstacle stops a shot, so it is within reach if the shot would get there without it.
bool can_hit_breakable(const View& view, const Shot& shot, Point square) {
  const AreaShape shape = shot.targeting.shape;
  const bool flies =
      shape == AreaShape::bolt || shape == AreaShape::ray || shape == AreaShape::line;
  const bool is_for_foes = shot.aim == AimAt::foe || shot.aim == AimAt::anybody;
  if (!flies || !is_for_foes || !view.ground_is(square, LegendMark::breakable)) return false;
  const std::vector<Point> path =
      path_of(view.self().value_or(Point{}), square, shot.targeting.range,
              [&](Point crossed) { return crossed == square || is_open_to_shots(view, crossed); });
  return !path.empty() && path.back() == square;
}

bool has_ally_at(const View& view, Point square) {
  return view.has_at(square, MapObjectKind::self) || view.has_companion_at(square) ||
         view.has_at(square, MapObjectKind::pet);
}

bool is_meant_for(const View& view, const Shot& shot, Point square) {
  const bool has_foe = view.has_at(square, MapObjectKind::monster);
  const bool has_ally = has_ally_at(view, square);
  const bool is_free = !has_foe && !has_ally && !view.has_at(square, MapObjectKind::peaceful) &&
                       is_ground(view.terrain(square));
  switch (shot.aim) {
    case AimAt::foe: return has_foe || (is_free && shot.targeting.shape == AreaShape::square);
    case AimAt::ally: return has_ally;
    case AimAt::anybody: return has_foe || has_ally;
    case AimAt::free_square: return is_free;
    case AimAt::nothing: break;
  }
  return false;
}

std::vector<Point> targets_for(const View& view, const Shot& shot) {
  if (shot.aim == AimAt::free_square) return {};
  if (shot.aim == AimAt::ally) return allies_in_reach(view, shot);
  std::vector<Point> targets = nearest_squares_of(view, {MapObjectKind::monster});
  const auto out_of_reach = std::ranges::stable_partition(
      targets, [&](Point square) { return can_reach(view, shot, square); });
  if (shot.aim == AimAt::anybody) {
    const std::vector<Point> allies = allies_in_reach(view, shot);
    targets.insert(out_of_reach.begin(), allies.begin(), allies.end());
  } else if (shot.ability == nullptr) {
    // A friend or a pet might be thrown food or a potion.
    std::ranges::copy(
        those_in_reach(view, shot,
                       nearest_squares_of(view, {MapObjectKind::companion, MapObjectKind::pet})),
        std::back_inserter(targets));
  }
  std::ranges::copy(breakables_in_reach(view, shot), std::back_inserter(targets));
  return targets;
}

std::optional<Point> foe_in_reach(const UiContext& ui, const Shot& shot) {
  const View& view = ui.view();
  const std::optional<Point> last = find_again(view, ui.last_foe);
  const std::vector<Point> foes =
      those_in_reach(view, shot, nearest_squares_of(view, {MapObjectKind::monster}));
  if (foes.empty()) return std::nullopt;
  return std::ranges::max(foes, {}, [&](Point square) {
    const MapObject& foe = view.things.at(square);
    return std::tuple{!foe.asleep, draw::best_opening(foe, shot.impacts) != nullptr,
                      square == last};
  });
}

std::optional<Point> default_target(const UiContext& ui, const Shot& shot) {
  const View& view = ui.view();
  if (shot.aim == AimAt::foe || shot.aim == AimAt::anybody) {
    if (const auto foe = foe_in_reach(ui, shot)) return foe;
    // An ability that hurts foes is not spent on the hero by default, just because none is in
    // reach.
    const std::vector<Point> foes = nearest_squares_of(view, {MapObjectKind::monster});
    if (shot.damage > 0 && !foes.empty()) return foes.front();
  }
  // A foe that is out of reach is still selected, so that the player sees why nothing would happen.
  const std::vector<Point> targets = targets_for(view, shot);
  if (targets.empty() || !is_meant_for(view, shot, targets.front())) return std::nullopt;
  return targets.front();
}

std::optional<Target> target_at(const View& view, Point square) {
  const MapObject* thing = view.thing_at(square);
  if (thing == nullptr) return std::nullopt;
  return Target{thing->kind, thing->name, view.status.level_id(), square};
}

std::optional<Point> find_again(const View& view, const std::optional<Target>& target) {
  if (!target || target->level != view.status.level_id()) return std::nullopt;
  std::optional<Point> nearest;
  for (const auto& [square, thing] : view.things) {
    if (thing.kind != target->kind || thing.name != target->name) continue;
    if (!nearest ||
        squared_distance(square, target->square) < squared_distance(*nearest, target->square))
      nearest = square;
  }
  return nearest;
}

}  // namespace warren::client
