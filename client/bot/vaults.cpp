#include "bot/vaults.hpp"

namespace warren::bot {
namespace {

constexpr int little_gold = 100;
constexpr int vault_width = 2;

}  // namespace

void VaultVisitor::observe(const Situation& now) {
  if (now.status.place == "vault") depths_visited_.insert(now.status.depth);
  if (!now.status.is("Escorted")) guard_.reset();
  if (const auto seen = now.nearest(MapObjectKind::peaceful, "guard")) guard_ = seen;
}

Plan VaultVisitor::enter(const Situation& now) const {
  if (now.status.gold > little_gold || now.is_hungry() ||
      depths_visited_.contains(now.status.depth)) {
    return std::nullopt;
  }
  const auto trap = now.nearest(MapObjectKind::trap, "vault teleporter");
  return trap ? now.walk_to([&](Point square) { return square == *trap; }) : std::nullopt;
}

Plan VaultVisitor::obey_guard(const Situation& now) const {
  if (now.status.is("Challenged")) return Pay{};
  if (!now.status.is("Escorted")) return std::nullopt;
  if (!guard_ || guard_ == now.here) {
    return now.walk_to([&](Point square) { return borders_unseen_squares(now.view, square); })
        .value_or(Search{});
  }
  if (adjacent(now.here, *guard_) && now.view.has_at(*guard_, MapObjectKind::peaceful))
    return Search{};
  return now.walk_to([&](Point square) { return square == *guard_; }).value_or(Search{});
}

Plan await_guard(const Situation& now) {
  if (now.status.place != "vault") return std::nullopt;
  const auto is_outside = [&](Point square) {
    return step_distance(now.here, square) > vault_width;
  };
  if (now.walk_to(is_outside)) return std::nullopt;
  const auto has_loot = [&](Point square) {
    return now.view.has_at(square, MapObjectKind::item) && now.view.thing_at(square)->unvisited;
  };
  return now.walk_to(has_loot).value_or(Search{});
}

}  // namespace warren::bot
