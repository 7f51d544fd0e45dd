#include "bot/vaults.hpp"

namespace warren::bot {
namespace {

constexpr int little_gold = 100;
constexpr int vault_width = 2;

}  // namespace

void VaultVisitor::observe(const Situation& situation) {
  if (situation.status.room == SpecialRoom::vault) depths_visited_.insert(situation.status.depth);
  if (!situation.status.is(Condition::escorted)) guard_.reset();
  if (const auto seen = situation.nearest(MapObjectKind::peaceful, Mark::guard)) guard_ = seen;
}

Plan VaultVisitor::enter(const Situation& situation) const {
  if (situation.status.gold > little_gold || situation.is_hungry() ||
      depths_visited_.contains(situation.status.depth)) {
    return std::nullopt;
  }
  const auto trap = situation.nearest(MapObjectKind::trap, Mark::leads_to_vault);
  return trap ? situation.walk_to([&](Point square) { return square == *trap; }) : std::nullopt;
}

Plan VaultVisitor::obey_guard(const Situation& situation) const {
  if (situation.status.is(Condition::challenged)) return Pay{};
  if (!situation.status.is(Condition::escorted)) return std::nullopt;
  if (!guard_ || guard_ == situation.here) {
    return situation
        .walk_to([&](Point square) { return borders_unseen_squares(situation.view, square); })
        .value_or(Search{});
  }
  if (adjacent(situation.here, *guard_) && situation.view.has_at(*guard_, MapObjectKind::peaceful))
    return Search{};
  return situation.walk_to([&](Point square) { return square == *guard_; }).value_or(Search{});
}

Plan await_guard(const Situation& situation) {
  if (situation.status.room != SpecialRoom::vault) return std::nullopt;
  const auto is_outside = [&](Point square) {
    return step_distance(situation.here, square) > vault_width;
  };
  if (situation.walk_to(is_outside)) return std::nullopt;
  const auto has_loot = [&](Point square) {
    return situation.view.has_at(square, MapObjectKind::item) &&
           situation.view.thing_at(square)->unvisited;
  };
  return situation.walk_to(has_loot).value_or(Search{});
}

}  // namespace warren::bot
