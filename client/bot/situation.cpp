#include "bot/situation.hpp"

namespace warren::bot {
namespace {

constexpr int longest_reach = 8;

bool endangers_a_peaceful(const Situation& now, Direction way) {
  for (Point square = now.here + way; is_clear(now.view.terrain(square)); square = square + way) {
    if (now.view.has_at(square, ThingKind::peaceful)) return true;
  }
  return false;
}

}  // namespace

int Foe::cost() const {
  if (is("badly wounded")) return danger / 4;
  return is("wounded") ? danger / 2 : danger;
}

Situation::Situation(const View& seen, bool bold)
    : view(seen), status(seen.status), here(seen.self().value_or(Point{})), is_bold(bold) {
  for (const auto& [square, thing] : view.things) {
    if (thing.kind != ThingKind::monster || thing.is_tail()) continue;
    Foe& foe = foes.emplace_back(
        Foe{square, &thing, kings_moves(here, square), thing.danger, thing.worst_round});
    // One that cannot be seen cannot be sized up, but the deep is where the worst are.
    if (thing.name == "unseen foe") {
      foe.danger = status.depth * (4 + std::max(0, status.armour_class)) / 3;
      foe.worst_round = 4 + status.depth;
    }
  }
  std::ranges::stable_sort(foes, {}, &Foe::distance);
  std::ranges::copy_if(foes, std::back_inserter(menaces), [&](const Foe& foe) {
    return foe.thing->menacing || (is_caught() && foe.distance <= 1);
  });
}

std::optional<char> Situation::find(const std::function<bool(const ItemEntry&)>& suits) const {
  for (const auto& [letter, entry] : view.pack) {
    if (!entry.is("unpaid") && suits(entry)) return letter;
  }
  return std::nullopt;
}

std::optional<char> Situation::ready(Family family, std::string_view property) const {
  if (family == Family::scroll && status.is("Blind")) return std::nullopt;
  return find([&](const ItemEntry& entry) {
    return entry.family == family && entry.is(property) && !entry.is("empty");
  });
}

Plan Situation::use(Family family, std::string_view property) const {
  const auto letter = ready(family, property);
  return letter ? Plan(Use{*letter}) : std::nullopt;
}

const ItemEntry* Situation::in_slot(Slot slot) const {
  const auto letter =
      find([&](const ItemEntry& entry) { return entry.in_use && entry.slot == slot; });
  return letter ? &view.pack.at(*letter) : nullptr;
}

std::optional<Point> Situation::nearest(ThingKind kind, std::string_view word) const {
  std::optional<Point> best;
  for (const auto& [square, thing] : view.things) {
    if (thing.kind != kind || thing.name.find(word) == std::string::npos) continue;
    if (!best || kings_moves(here, square) < kings_moves(here, *best)) best = square;
  }
  return best;
}

bool Situation::has_bystanders() const {
  const auto square = nearest(ThingKind::peaceful);
  return square && kings_moves(here, *square) <= longest_reach;
}

std::optional<Direction> Situation::line_to(const Foe& foe) const {
  const auto way = direction_to(here, foe.square);
  if (!way || foe.distance >= longest_reach || endangers_a_peaceful(*this, *way))
    return std::nullopt;
  for (Point square = here + *way; square != foe.square; square = square + *way) {
    const Thing* thing = view.thing_at(square);
    if (!is_clear(view.terrain(square)) ||
        (thing != nullptr && thing->kind == ThingKind::monster)) {
      return std::nullopt;
    }
  }
  return way;
}

Plan Situation::walk_to(const std::function<bool(Point)>& is_goal, Daring daring) const {
  daring.monsters = daring.monsters || is_bold;
  const auto route = find_route(view, here, is_goal, daring);
  if (!route) return std::nullopt;
  const Thing* ahead = view.thing_at(here + route->first_step);
  if (ahead == nullptr || !is_unyielding(*ahead)) return Move{route->first_step};
  // A word may wake a sleeper. Any other must be waited for.
  return ahead->asleep ? Action(Talk{}) : Search{};
}

}  // namespace warren::bot
