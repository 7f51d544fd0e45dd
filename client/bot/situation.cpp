#include "bot/situation.hpp"

namespace warren::bot {

int Foe::cost() const {
  if (is("badly wounded")) return danger / 4;
  return is("wounded") ? danger / 2 : danger;
}

Situation::Situation(const View& seen, bool bold)
    : view(seen), status(seen.status), here(seen.self().value_or(Point{})), is_bold(bold) {
  for (const auto& [square, thing] : view.things) {
    if (thing.kind != ThingKind::monster) continue;
    Foe& foe = foes.emplace_back(
        Foe{square, &thing, kings_moves(here, square), thing.danger, thing.worst_round});
    // One that cannot be seen cannot be sized up, but the deep is where the worst are.
    if (thing.name == "unseen foe") {
      foe.danger = status.depth * (4 + std::max(0, status.armour_class)) / 3;
      foe.worst_round = 4 + status.depth;
    }
  }
  std::ranges::stable_sort(foes, {}, &Foe::distance);
  std::ranges::copy_if(foes, std::back_inserter(menaces),
                       [](const Foe& foe) { return foe.thing->menacing; });
}

std::optional<char> Situation::find(const std::function<bool(const ItemEntry&)>& suits) const {
  for (const auto& [letter, entry] : view.pack) {
    if (suits(entry)) return letter;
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

std::optional<Direction> Situation::line_to(const Foe& foe) const {
  const auto way = direction_to(here, foe.square);
  if (!way || foe.distance > 7) return std::nullopt;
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
  return route ? Plan(Move{route->first_step}) : std::nullopt;
}

}  // namespace warren::bot
