#include "bot/bot.hpp"

#include <algorithm>

#include "bot/fighting.hpp"
#include "bot/housekeeping.hpp"

namespace warren {

// It does the first of these that applies.
std::optional<Action> Bot::choose(const View& view) {
  const bot::Situation now(view, roamer_.is_single_minded());
  roamer_.take_note(now);
  const bool was_refused = moves_since_refusal_ == 0;
  moves_since_refusal_ = std::min(moves_since_refusal_ + 1, long_ago);
  if (was_refused) return bot::fight(now).value_or(Search{});
  if (auto plan = bot::survive(now)) return plan;
  const bool is_at_grips = !now.menaces.empty() && now.menaces.front().distance == 1;
  if (auto plan = is_at_grips || !roamer_.is_single_minded() ? bot::fight(now) : bot::Plan())
    return plan;
  if (auto plan = in_peace(now)) return plan;
  const bool is_waited_for = std::ranges::any_of(view.party, &Companion::waits_for_you);
  return is_waited_for ? bot::Plan(Search{}) : std::nullopt;
}

bot::Plan Bot::in_peace(const bot::Situation& now) {
  if (auto plan = bot::eat(now)) return plan;
  // A gift is refused by a friend whose pack is full, which does not show.
  if (auto plan = moves_since_refusal_ == long_ago ? bot::share(now) : bot::Plan()) return plan;
  if (auto plan = bot::tidy_up(now)) return plan;
  if (auto plan = bot::pick_up(now, roamer_.has_claim_to(now, now.here))) return plan;
  if (auto plan = bot::experiment(now)) return plan;

  is_resting_ = !now.is_famished() && now.is_below(is_resting_ ? 90 : 65);
  if (is_resting_ || now.is_dizzy() || now.status.is("Blind")) {
    const bool needs_cover = now.is_below(50) && !now.is_warded() && now.can_engrave();
    return needs_cover ? Action(Engrave{"Elbereth"}) : Search{};
  }
  const bool has_time = !roamer_.is_homeward() && !roamer_.is_single_minded();
  if (auto plan = has_time ? bot::hunt(now) : bot::Plan()) return plan;
  return roamer_.roam(now);
}

}  // namespace warren
