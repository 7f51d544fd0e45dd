#include "bot/situation.hpp"

#include "core/trajectory.hpp"

namespace warren::bot {
namespace {

constexpr int max_effect_range = 8;
constexpr int moves_between_shots = 6;
constexpr std::size_t max_kinds_remembered = 1'000;
constexpr const char* unseen_foe = "";

// Monsters with equal names are of one kind. All unseen foes count as the kind `unseen_foe`.
std::string kind_of(const MapObject& monster) {
  return monster.is(Mark::unseen) ? unseen_foe : monster.name;
}

std::set<std::string> assailants_of(const View& view, Point here) {
  std::set<std::string> kinds;
  for (const Direction way : all_directions) {
    const MapObject* thing = view.thing_at(here + way);
    if (thing != nullptr && thing->menacing && !thing->is(Mark::fleeing) &&
        !thing->is(Mark::helpless))
      kinds.insert(kind_of(*thing));
  }
  return kinds;
}

bool endangers_a_peaceful(const Situation& situation, Direction way) {
  for (Point square = situation.here + way; is_clear(situation.view.terrain(square));
       square = square + way) {
    if (situation.view.has_at(square, MapObjectKind::peaceful)) return true;
  }
  return false;
}

}  // namespace

bool is_in_line_of_fire(const View& view, Point square) {
  return std::ranges::any_of(view.things, [&](const auto& entry) {
    return entry.second.menacing && direction_to(square, entry.first);
  });
}

int Foe::cost() const {
  if (is(Mark::badly_wounded)) return danger / 4;
  return is(Mark::wounded) ? danger / 2 : danger;
}

void DamageHistory::observe(const View& view) {
  const Point here = view.self().value_or(Point{});
  Snapshot current{view.status.depth, here, view.status.hp, assailants_of(view, here),
                   is_in_line_of_fire(view, here)};
  const int harm = last_.hp - current.hp;
  recent_harm_ = std::max(harm, recent_harm_ * 3 / 4);
  moves_under_fire_ = current.depth == last_.depth ? std::max(0, moves_under_fire_ - 1) : 0;
  // Damage that follows a step is ignored, since it may have come from a trap.
  if (harm > 0 && current.depth == last_.depth && current.square == last_.square)
    on_damage(current, view.status.engraving == "Elbereth");
  // The next unseen foe may be of another kind.
  if (!current.assailants.contains(unseen_foe)) ward_ignorers_.erase(unseen_foe);
  last_ = std::move(current);
}

bool DamageHistory::ignores_wards(const MapObject& monster) const {
  return ward_ignorers_.contains(kind_of(monster));
}

void DamageHistory::on_damage(const Snapshot& current, bool is_warded) {
  if (current.assailants.empty() && last_.assailants.empty()) {
    moves_under_fire_ = moves_between_shots;
    was_shot_in_line_ = current.is_in_line;
  }
  if (!is_warded) return;
  // A monster that has only just arrived has had no chance to be scared by the ward.
  for (const std::string& kind : current.assailants) {
    if (last_.assailants.contains(kind) && ward_ignorers_.size() < max_kinds_remembered)
      ward_ignorers_.insert(kind);
  }
}

Situation::Situation(const View& seen, bool bold, const DamageHistory& threats)
    : view(seen),
      status(seen.status),
      here(seen.self().value_or(Point{})),
      is_bold(bold),
      is_under_fire(threats.is_under_fire()),
      could_dodge(threats.could_dodge()),
      recent_harm(threats.recent_harm()) {
  for (const auto& [square, thing] : view.things) {
    if (thing.kind != MapObjectKind::monster || thing.is(Mark::tail)) continue;
    Foe& foe = foes.emplace_back(
        Foe{square, &thing, step_distance(here, square), thing.danger, thing.worst_round});
    // An unseen foe has no rating, so estimate one from the depth.
    if (thing.is(Mark::unseen)) {
      foe.danger = status.depth * (4 + std::max(0, status.armour_class)) / 3;
      foe.worst_round = 4 + status.depth;
    }
    foe.ignores_wards = thing.is(Mark::boss) || threats.ignores_wards(thing);
  }
  std::ranges::stable_sort(foes, {}, &Foe::distance);
  std::ranges::copy_if(foes, std::back_inserter(menaces), [&](const Foe& foe) {
    return foe.thing->menacing || (is_caught() && foe.distance <= 1);
  });
}

std::optional<char> Situation::find(const std::function<bool(const ItemEntry&)>& accepts) const {
  for (const auto& [letter, entry] : view.pack) {
    if (!entry.is("unpaid") && accepts(entry)) return letter;
  }
  return std::nullopt;
}

std::optional<char> Situation::find_usable(Family family, std::string_view property) const {
  if (family == Family::scroll && status.is(Condition::blind)) return std::nullopt;
  return find([&](const ItemEntry& entry) {
    return entry.family == family && entry.is(property) && !entry.is("empty");
  });
}

Plan Situation::use(Family family, std::string_view property) const {
  const auto letter = find_usable(family, property);
  return letter ? Plan(Use{*letter}) : std::nullopt;
}

const ItemEntry* Situation::in_slot(Slot slot) const {
  const auto letter =
      find([&](const ItemEntry& entry) { return entry.in_use && entry.slot == slot; });
  return letter ? &view.pack.at(*letter) : nullptr;
}

std::optional<Point> Situation::nearest(
    const std::function<bool(const MapObject&)>& accepts) const {
  std::optional<Point> best;
  for (const auto& [square, thing] : view.things) {
    if (!accepts(thing)) continue;
    if (!best || step_distance(here, square) < step_distance(here, *best)) best = square;
  }
  return best;
}

std::optional<Point> Situation::nearest(MapObjectKind kind) const {
  return nearest([&](const MapObject& thing) { return thing.kind == kind; });
}

std::optional<Point> Situation::nearest(MapObjectKind kind, Mark mark) const {
  return nearest([&](const MapObject& thing) { return thing.kind == kind && thing.is(mark); });
}

bool Situation::has_bystanders() const {
  const auto square = nearest(MapObjectKind::peaceful);
  return square && step_distance(here, *square) <= max_effect_range;
}

std::optional<Direction> Situation::line_to(const Foe& foe) const {
  const auto way = direction_to(here, foe.square);
  if (!way || foe.distance >= max_effect_range || endangers_a_peaceful(*this, *way))
    return std::nullopt;
  for (Point square = here + *way; square != foe.square; square = square + *way) {
    const MapObject* thing = view.thing_at(square);
    if (!is_clear(view.terrain(square)) ||
        (thing != nullptr && thing->kind == MapObjectKind::monster)) {
      return std::nullopt;
    }
  }
  return way;
}

Plan Situation::walk_to(const std::function<bool(Point)>& is_goal, RouteOptions options) const {
  options.monsters = options.monsters || is_bold;
  const auto route = find_route(view, here, is_goal, options);
  if (!route) return std::nullopt;
  const MapObject* ahead = view.thing_at(here + route->first_step);
  if (ahead == nullptr || !is_immovable_peaceful(*ahead)) return Move{route->first_step};
  // Talking may wake a sleeping peaceful monster. One that is awake must be waited for.
  return ahead->asleep ? Action(Talk{}) : Search{};
}

bool Situation::can_shoot(const Foe& foe) const {
  const ItemEntry* missile = view.quiver();
  if (missile == nullptr || missile->is("unpaid") || foe.distance <= 1 ||
      foe.distance >= max_effect_range)
    return false;
  for (const Point square : trajectory(view, foe.square, missile->throwing)) {
    if (square == foe.square) return true;
    if (view.has_at(square, MapObjectKind::peaceful) || view.has_at(square, MapObjectKind::monster))
      return false;
  }
  return false;
}

std::int64_t opening_bonus(const Foe& foe, EnumSet<Impact> impacts, std::int64_t damage) {
  std::int64_t bonus = 0;
  for (const Opening& opening : foe.thing->openings) {
    if (!impacts.contains(opening.impact)) continue;
    const int percent = std::clamp(opening.damage_percent, 100, 1'000);
    bonus += percent > 100 ? damage * (percent - 100) / 100 : foe.worst_round;
  }
  return bonus;
}

}  // namespace warren::bot
