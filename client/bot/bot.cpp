#include "bot/bot.hpp"

#include <algorithm>

#include "bot/fighting.hpp"
#include "bot/inventory.hpp"
#include "bot/spending.hpp"

namespace warren::bot {
namespace {

// A server may send any numbers. Within these limits, the bot's sums over a whole map or pack fit
// in an int.
View within_reason(View view) {
  const auto limit = [](int least, int most, std::initializer_list<int*> numbers) {
    for (int* number : numbers) *number = std::clamp(*number, least, most);
  };
  Status& status = view.status;
  limit(0, 1'000'000'000, {&status.turn, &status.gold, &status.bill, &status.burden});
  limit(0, 10'000'000, {&status.hp, &status.max_hp});
  limit(0, 500, {&status.depth});
  limit(-500, 500, {&status.armour_class});
  for (auto& [square, thing] : view.things) limit(0, 100'000, {&thing.danger, &thing.worst_round});
  for (ItemList* items : {&view.pack, &view.floor}) {
    for (auto& [letter, entry] : *items) {
      limit(0, 30'000, {&entry.count, &entry.weight});
      limit(-30'000, 30'000, {&entry.rating});
    }
  }
  return view;
}

}  // namespace

// It does the first of these that applies.
std::optional<Action> Bot::choose(const View& seen) {
  const View view = within_reason(seen);
  threats_.observe(view);
  const Situation now(view, navigator_.is_single_minded(), threats_);
  navigator_.observe(now);
  vault_visitor_.observe(now);
  const bool was_refused = moves_since_refusal_ == 0;
  moves_since_refusal_ = std::min(moves_since_refusal_ + 1, long_ago);
  if (was_refused) return strike(now).value_or(Search{});
  if (auto plan = pet_owner_.tame(now)) return plan;
  if (auto plan = survive(now)) return plan;
  const bool is_at_grips =
      now.is_caught() || (!now.menaces.empty() && now.menaces.front().distance == 1);
  if (auto plan = is_at_grips || !navigator_.is_single_minded() ? fight(now) : Plan()) return plan;
  if (auto plan = plan_in_peace(now)) return plan;
  const bool is_waited_for = std::ranges::any_of(view.party, &Companion::waits_for_you);
  return is_waited_for ? Plan(Search{}) : std::nullopt;
}

Plan Bot::plan_in_peace(const Situation& now) {
  if (auto plan = vault_visitor_.obey_guard(now)) return plan;
  if (auto plan = settle_up(now, may_deal())) return plan;
  if (auto plan = do_chores(now)) return plan;
  if (auto plan = recover(now)) return plan;
  if (auto plan = await_guard(now)) return plan;
  if (auto plan = seek_diversion(now)) return plan;
  return pet_owner_.wait_for_pet(now, navigator_.roam(now));
}

Plan Bot::do_chores(const Situation& now) {
  if (auto plan = eat(now)) return plan;
  if (auto plan = may_deal() ? share(now) : Plan()) return plan;
  if (auto plan = pet_owner_.tend(now)) return plan;
  if (auto plan = tidy_up(now)) return plan;
  if (auto plan = pick_up(now, navigator_.has_claim_to(now, now.here))) return plan;
  if (auto plan = may_deal() ? buy(now) : Plan()) return plan;
  return experiment(now);
}

Plan Bot::recover(const Situation& now) {
  is_resting_ = !now.is_famished() && now.is_below(is_resting_ ? 90 : 65);
  if (now.is_under_fire) return std::nullopt;
  if (!is_resting_ && !now.is_dizzy() && !now.status.is("Blind")) return std::nullopt;
  const bool needs_cover = now.is_below(50) && !now.is_warded() && now.can_engrave();
  return needs_cover ? Action(Engrave{"Elbereth"}) : Search{};
}

Plan Bot::seek_diversion(const Situation& now) const {
  if (navigator_.is_homeward() || navigator_.is_single_minded()) return std::nullopt;
  if (auto plan = hunt(now)) return plan;
  if (auto plan = may_deal() ? donate(now) : Plan()) return plan;
  return vault_visitor_.enter(now);
}

}  // namespace warren::bot
