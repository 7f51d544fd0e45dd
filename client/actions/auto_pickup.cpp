#include "actions/auto_pickup.hpp"

#include "core/pathfinding.hpp"
#include "core/text.hpp"

namespace warren::client {
namespace {

bool is_wanted(const ItemEntry& entry, const PickupRules& rules) {
  const auto describes = [description = fold_name(entry.description)](const std::string& words) {
    return description.find(fold_name(words)) != std::string::npos;
  };
  if (std::ranges::any_of(rules.never, describes)) return false;
  return rules.families.contains(entry.family) || std::ranges::any_of(rules.always, describes);
}

}  // namespace

void AutoPickup::on_view(const View& view) {
  const std::optional<Point> here = view.self();
  if (here != square_) {
    square_ = here;
    const bool is_new_pile = here && level_ == view.status.level_id() && unvisited_.contains(*here);
    tries_left_ = is_new_pile ? view.floor.size() : 0;
  }
  level_ = view.status.level_id();
  unvisited_.clear();
  for (const auto& [square, thing] : view.things) {
    if (thing.unvisited) unvisited_.insert(square);
  }
}

// Picking up takes a turn, so it is never done in a fight. Items that cost gold or would burden the
// hero are skipped.
std::optional<char> AutoPickup::next(const View& view, const PickupRules& rules) {
  if (tries_left_ > 0 && rules.is_on && !is_in_a_fight(view)) {
    for (const auto& [letter, entry] : view.floor) {
      const std::int64_t burden = view.status.burden + std::int64_t{entry.weight} * entry.count;
      if (entry.price > 0 || burden > view.status.capacity || !is_wanted(entry, rules)) continue;
      --tries_left_;
      return letter;
    }
  }
  stop();
  return std::nullopt;
}

}  // namespace warren::client
