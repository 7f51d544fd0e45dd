#include "actions/last_shot.hpp"

#include "actions/abilities.hpp"
#include "actions/confirmations.hpp"
#include "actions/targets.hpp"
#include "core/trajectory.hpp"

namespace warren::client {
namespace {

std::optional<Point> first_foe_on(const View& view, const std::vector<Point>& squares) {
  for (const Point square : squares) {
    if (view.has_at(square, MapObjectKind::monster)) return square;
  }
  return std::nullopt;
}

const char* reason_gone(const Action& action) {
  if (std::holds_alternative<Fire>(action)) return "You have nothing to fire.";
  return std::holds_alternative<UseAbility>(action) ? "You no longer have that ability."
                                                    : item_changed_notice;
}

}  // namespace

bool LastShot::remember(const Action& action) {
  const View& view = ui_.view();
  const std::optional<Shot> shot = shot_of(view, action);
  const std::optional<Aim> aim = aim_of(action);
  if (!shot || !aim || (shot->aim != AimAt::foe && shot->aim != AimAt::anybody)) return false;
  // A potion that was thrown to a friend must not be repeated at a foe.
  const Point* square = std::get_if<Point>(&*aim);
  if (square != nullptr && has_ally_at(view, *square)) return false;

  action_ = action;
  item_name_ = shot->item_name;
  const bool is_at_foe = square != nullptr && view.has_at(*square, MapObjectKind::monster);
  const std::optional<Point> foe =
      is_at_foe ? *square : first_foe_on(view, trajectory(view, *aim, shot->targeting));
  if (foe) ui_.last_foe = target_at(view, *foe);
  return is_at_foe;
}

PromptResult LastShot::repeat() const {
  if (!action_) return PromptClosed{"There is no shot to repeat."};
  const std::optional<Shot> shot = shot_of(ui_.view(), *action_);
  if (!shot || shot->item_name != item_name_) return PromptClosed{reason_gone(*action_)};
  const std::optional<Point> foe = foe_in_reach(ui_, *shot);
  if (!foe) return PromptClosed{"No foe is in reach."};
  const Action action = with_aim(*action_, *foe);
  const auto* use = std::get_if<UseAbility>(&action);
  return use != nullptr ? use_ability(ui_, *use) : act_after_warning(ui_, action);
}

}  // namespace warren::client
