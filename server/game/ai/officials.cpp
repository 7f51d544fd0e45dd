// The work of shopkeepers, priests and vault guards.
#include <functional>

#include "game/ai/behaviours.hpp"
#include "game/ai/steps.hpp"
#include "game/items/bills.hpp"
#include "game/primitives/equipment.hpp"
#include "game/primitives/shopkeepers.hpp"
#include "game/primitives/sight.hpp"
#include "game/society/attitudes.hpp"
#include "game/society/vaults.hpp"

namespace warren::game::ai {
namespace {

Plan step_to_square(const DecisionContext& now, Point square) {
  return intent::Step{step_towards(now.level, now.monster, square, now.rng)};
}

// One that is far off hurries back by ways of its own, as soon as nobody is looking.
Plan return_to(const DecisionContext& now, HomeSquare post) {
  const Creature& monster = now.monster;
  if (post.depth != monster.depth)
    return intent::Leave{{monster.id, Exit::warped, post.depth, post.square}};
  if (step_distance(monster.position, post.square) <= 1) return std::nullopt;
  if (!party_perceives(now.level, monster) && !party_sees(now.level, post.square))
    return intent::Jump{post.square};
  return step_to_square(now, post.square);
}

template <class Suits>
Plan step_where(const DecisionContext& now, Suits suits) {
  std::vector<Point> squares = legal_steps(now.level, now.monster);
  std::erase_if(squares, std::not_fn(suits));
  return squares.empty() ? Intent(intent::Stay{}) : intent::Step{now.rng.pick(squares)};
}

Plan accuse(const DecisionContext& now, const Shopkeeper& books) {
  for (const auto& [id, bill] : books.bills) {
    // To step out is not to steal.
    if (bill <= 0 || now.world.is_absent(id)) continue;
    const Creature& debtor = now.world.hero(id);
    const bool has_left = !is_in_shop(now.world.level_of(debtor), now.monster, debtor.position);
    if (has_left && !now.monster.is_hostile_to(debtor)) return intent::Accuse{id};
  }
  return std::nullopt;
}

Plan mind_the_door(const DecisionContext& now, const Shopkeeper& books) {
  const Creature& keeper = now.monster;
  const Point post = books.post.square;
  const bool must_block = std::ranges::any_of(now.level.heroes, [&](CreatureId id) {
    const Creature& hero = now.level.creature(id);
    const bool brings_a_pick = step_distance(hero.position, books.door) <= 1 &&
                               now.level.place_at(hero.position) != SpecialRoom::shop &&
                               digging_tool_of(hero) != nullptr;
    const bool must_pay = owed_to(keeper, hero) > 0 || carries_goods_of(keeper, hero);
    return brings_a_pick || (must_pay && is_in_shop(now.level, keeper, hero.position));
  });
  if (must_block) return step_where(now, [&](Point square) { return square == post; });
  const auto is_aside = [&](Point square) {
    return adjacent(square, post) && now.level.place_at(square) == SpecialRoom::shop;
  };
  if (is_aside(keeper.position)) return intent::Stay{};
  return step_where(now, [&](Point square) { return is_aside(square) || square == post; });
}

}  // namespace

// Even a keeper who is after one thief notices the next.
Plan catch_thief(const DecisionContext& now) {
  const auto* books = now.monster.office<Shopkeeper>();
  return books != nullptr ? accuse(now, *books) : std::nullopt;
}

Plan keep_shop(const DecisionContext& now) {
  const auto* books = now.monster.office<Shopkeeper>();
  if (books == nullptr) return std::nullopt;
  if (Plan homing = return_to(now, books->post)) return homing;
  return mind_the_door(now, *books);
}

Plan tend_altar(const DecisionContext& now) {
  const auto* priest = now.monster.office<Priest>();
  if (priest == nullptr) return std::nullopt;
  if (Plan homing = return_to(now, priest->altar)) return homing;
  return step_where(now, [&](Point square) { return adjacent(square, priest->altar.square); });
}

// Angry or not, he has no business beyond the vault.
Plan go_off_duty(const DecisionContext& now) {
  const bool is_done =
      now.monster.office<VaultGuard>() != nullptr && visitor_of(now.level, now.monster) == nullptr;
  return is_done ? Plan(intent::Withdraw{}) : std::nullopt;
}

Plan escort(const DecisionContext& now) {
  const auto* duty = now.monster.office<VaultGuard>();
  if (duty == nullptr) return std::nullopt;
  const Creature& visitor = *visitor_of(now.level, now.monster);
  if (visitor.gold > 0 || duty->demands == 0 || visitor.id != duty->visitor)
    return intent::Demand{visitor.id};
  // A fight may have drawn him away from the end of his corridor.
  const Point head = duty->corridor.back().square;
  if (now.monster.position != head && now.level.creature_at(head) == nullptr)
    return intent::Jump{head};
  if (step_distance(head, visitor.position) > 1) return intent::Stay{};
  return duty->way_ahead.empty() ? Intent(intent::Withdraw{}) : intent::Lead{};
}

void carry_out(const RuleContext& context, Creature& keeper, intent::Accuse accusation) {
  const Creature& thief = context.world.hero(accusation.thief);
  anger(context, keeper, thief);
  add_damages(keeper, thief, Offence::theft);
  context.emit_fact(Fact::accused, keeper, thief, std::to_string(owed_to(keeper, thief)));
  context.emit_alarm(thief, Alarm::ailing);
}

void carry_out(const RuleContext& context, Creature& guard, intent::Demand demand) {
  demand_gold(context, guard, context.level.creature(demand.visitor));
}

void carry_out(const RuleContext& context, Creature& guard, intent::Lead /*lead*/) {
  lead_visitor_out(context, guard);
}

void carry_out(const RuleContext& context, Creature& guard, intent::Withdraw /*withdrawal*/) {
  withdraw(context, guard);
}

}  // namespace warren::game::ai
