#include "bot/bot.hpp"

#include <algorithm>

#include "bot/abilities.hpp"
#include "bot/fighting.hpp"
#include "bot/inventory.hpp"
#include "bot/rescuing.hpp"
#include "bot/spending.hpp"
#include "bot/terrain.hpp"

namespace warren::bot {
namespace {

// A server may send any numbers. Within these limits, the bot's sums over a whole map or pack fit
// in an int.
View clamp_numbers(View view) {
  const auto limit = [](int low, int high, std::initializer_list<int*> numbers) {
    for (int* number : numbers) *number = std::clamp(*number, low, high);
  };
  Status& status = view.status;
  limit(0, 1'000'000'000, {&status.turn, &status.gold, &status.bill, &status.burden});
  limit(0, 10'000'000, {&status.hp, &status.max_hp});
  limit(0, 500, {&status.depth, &status.branch});
  limit(-500, 500, {&status.armour_class});
  for (auto& [square, thing] : view.things) limit(0, 100'000, {&thing.danger, &thing.worst_round});
  limit(0, 1'000'000, {&view.character.blow_damage});
  for (AbilityEntry& ability : view.abilities)
    limit(0, 1'000'000, {&ability.damage, &ability.healing});
  for (ItemList* items : {&view.pack, &view.floor}) {
    for (auto& [letter, entry] : *items) {
      limit(0, 30'000, {&entry.count, &entry.weight});
      limit(-30'000, 30'000, {&entry.rating});
    }
  }
  return view;
}

}  // namespace

std::optional<Action> Bot::choose(const View& seen) {
  const View view = clamp_numbers(seen);
  threats_.observe(view);
  Situation situation(view, navigator_.ignores_distractions(), threats_);
  // An ability can be refused for a reason that the view does not show, so none is tried just
  // after.
  situation.may_use_abilities = uses_abilities_ && moves_since_refusal_ > 2;
  if (auto plan = situation.may_use_abilities ? pick_talent(situation) : Plan()) return plan;
  navigator_.observe(situation);
  vault_visitor_.observe(situation);
  const bool was_refused = moves_since_refusal_ == 0;
  moves_since_refusal_ = std::min(moves_since_refusal_ + 1, refusal_cooldown_moves);
  if (was_refused) return strike(situation).value_or(Search{});
  Plan plan = patience_.has_run_out() ? press_on(situation) : leave_hazard(situation);
  if (!plan && !patience_.has_run_out()) plan = unless_into_hazard(situation, plan_move(situation));
  if (navigator_.must_give_way(situation, plan)) plan.reset();
  patience_.observe(situation, plan);
  const bool is_waited_for = std::ranges::any_of(view.party, &Companion::waits_for_you);
  return !plan && is_waited_for ? Plan(Search{}) : plan;
}

// The bot goes on its way whatever lies in it, and hits only what is beside it.
Plan Bot::press_on(const Situation& situation) const {
  if (auto plan = strike(situation)) return plan;
  return navigator_.roam(situation);
}

// The bot follows the first plan below that applies.
Plan Bot::plan_move(const Situation& situation) {
  if (auto plan = pet_owner_.tame(situation)) return plan;
  if (auto plan = survive(situation)) return plan;
  if (auto plan = rescue(situation)) return plan;
  const bool is_in_melee = situation.is_caught() ||
                           (!situation.menaces.empty() && situation.menaces.front().distance == 1);
  if (auto plan = is_in_melee || !navigator_.ignores_distractions() ? fight(situation) : Plan())
    return plan;
  return plan_in_peace(situation);
}

Plan Bot::plan_in_peace(const Situation& situation) {
  if (auto plan = vault_visitor_.obey_guard(situation)) return plan;
  if (auto plan = settle_up(situation, may_give_or_pay())) return plan;
  if (auto plan = do_chores(situation)) return plan;
  if (auto plan = recover(situation)) return plan;
  if (auto plan = await_guard(situation)) return plan;
  if (auto plan = pursue_side_goal(situation)) return plan;
  return pet_owner_.wait_for_pet(situation, navigator_.roam(situation));
}

Plan Bot::do_chores(const Situation& situation) {
  if (auto plan = eat(situation)) return plan;
  if (auto plan = may_give_or_pay() ? share(situation) : Plan()) return plan;
  if (auto plan = may_give_or_pay() ? accept_offer(situation) : Plan()) return plan;
  if (auto plan = pet_owner_.tend(situation)) return plan;
  if (auto plan = tidy_up(situation)) return plan;
  if (auto plan = pick_up(situation, navigator_.has_claim_to(situation, situation.here)))
    return plan;
  if (auto plan = may_give_or_pay() ? buy(situation) : Plan()) return plan;
  return experiment(situation);
}

Plan Bot::recover(const Situation& situation) {
  // A boss is best met at full health.
  const int rest_below = situation.status.is_sealed ? 90 : 65;
  is_resting_ = !situation.is_famished() && situation.is_hp_below(is_resting_ ? 90 : rest_below);
  if (situation.is_under_fire) return std::nullopt;
  if (!is_resting_ && !situation.is_dizzy() && !situation.status.is(Condition::blind))
    return std::nullopt;
  const bool needs_cover =
      situation.is_hp_below(50) && !situation.is_warded() && situation.can_engrave();
  return needs_cover ? Action(Engrave{"Elbereth"}) : Search{};
}

Plan Bot::pursue_side_goal(const Situation& situation) const {
  if (navigator_.is_homeward() || navigator_.ignores_distractions()) return std::nullopt;
  if (auto plan = hunt(situation)) return plan;
  if (auto plan = may_give_or_pay() ? donate(situation) : Plan()) return plan;
  return vault_visitor_.enter(situation);
}

}  // namespace warren::bot
