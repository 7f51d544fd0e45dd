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

Plan step_to_square(const DecisionContext& context, Point square) {
  return intent::Step{step_towards(context.level, context.monster, square, context.rng)};
}

// An official who is away from their post walks back, or teleports as soon as the party is not
// looking. Returns nothing for one who is at or beside the post.
Plan return_to(const DecisionContext& context, HomeSquare post) {
  const Creature& monster = context.monster;
  if (post.level_id != monster.level_id)
    return intent::Leave{{monster.id, Exit::warped, post.level_id, post.square}};
  if (step_distance(monster.position, post.square) <= 1) return std::nullopt;
  if (!party_perceives(context.level, monster) && !party_sees(context.level, post.square))
    return intent::Jump{post.square};
  return step_to_square(context, post.square);
}

template <class Predicate>
Plan step_where(const DecisionContext& context, Predicate matches) {
  std::vector<Point> squares = legal_steps(context.level, context.monster);
  std::erase_if(squares, std::not_fn(matches));
  return squares.empty() ? Intent(intent::Stay{}) : intent::Step{context.rng.pick(squares)};
}

Plan accuse(const DecisionContext& context, const Shopkeeper& shop) {
  for (const auto& [id, bill] : shop.bills) {
    // A hero who has stepped out of the game has not stolen anything.
    if (bill <= 0 || context.world.is_absent(id)) continue;
    const Creature& debtor = context.world.hero(id);
    const bool has_left =
        !is_in_shop(context.world.level_of(debtor), context.monster, debtor.position);
    if (has_left && !context.monster.is_hostile_to(debtor)) return intent::Accuse{id};
  }
  return std::nullopt;
}

Plan guard_door(const DecisionContext& context, const Shopkeeper& shop) {
  const Creature& keeper = context.monster;
  const Point post = shop.post.square;
  const bool must_block = std::ranges::any_of(context.level.heroes, [&](CreatureId id) {
    const Creature& hero = context.level.creature(id);
    const bool brings_a_pick = step_distance(hero.position, shop.door) <= 1 &&
                               context.level.place_at(hero.position) != SpecialRoom::shop &&
                               digging_tool_of(hero) != nullptr;
    const bool must_pay = owed_to(keeper, hero) > 0 || carries_goods_of(keeper, hero);
    return brings_a_pick || (must_pay && is_in_shop(context.level, keeper, hero.position));
  });
  if (must_block) return step_where(context, [&](Point square) { return square == post; });
  const auto is_aside = [&](Point square) {
    return adjacent(square, post) && context.level.place_at(square) == SpecialRoom::shop;
  };
  if (is_aside(keeper.position)) return intent::Stay{};
  return step_where(context, [&](Point square) { return is_aside(square) || square == post; });
}

}  // namespace

// A shopkeeper who is already chasing one thief still notices the next.
Plan catch_thief(const DecisionContext& context) {
  const auto* shop = context.monster.office<Shopkeeper>();
  return shop != nullptr ? accuse(context, *shop) : std::nullopt;
}

Plan keep_shop(const DecisionContext& context) {
  const auto* shop = context.monster.office<Shopkeeper>();
  if (shop == nullptr) return std::nullopt;
  if (Plan going_back = return_to(context, shop->post)) return going_back;
  return guard_door(context, *shop);
}

Plan tend_altar(const DecisionContext& context) {
  const auto* priest = context.monster.office<Priest>();
  if (priest == nullptr) return std::nullopt;
  if (Plan going_back = return_to(context, priest->altar)) return going_back;
  return step_where(context, [&](Point square) { return adjacent(square, priest->altar.square); });
}

// A vault guard, even an angry one, withdraws once no hero is in the vault or his corridor.
Plan go_off_duty(const DecisionContext& context) {
  const bool is_done = context.monster.office<VaultGuard>() != nullptr &&
                       visitor_of(context.level, context.monster) == nullptr;
  return is_done ? Plan(intent::Withdraw{}) : std::nullopt;
}

Plan escort(const DecisionContext& context) {
  const auto* office = context.monster.office<VaultGuard>();
  if (office == nullptr) return std::nullopt;
  const Creature& visitor = *visitor_of(context.level, context.monster);
  if (visitor.gold > 0 || office->demands == 0 || visitor.id != office->visitor)
    return intent::Demand{visitor.id};
  // A fight may have drawn the guard away from the end of his corridor.
  const Point head = office->corridor.back().square;
  if (context.monster.position != head && context.level.creature_at(head) == nullptr)
    return intent::Jump{head};
  if (step_distance(head, visitor.position) > 1) return intent::Stay{};
  return office->way_ahead.empty() ? Intent(intent::Withdraw{}) : intent::Lead{};
}

void carry_out(const RuleContext& context, Creature& keeper, intent::Accuse accusation) {
  const Creature& thief = context.world.hero(accusation.thief);
  anger(context, keeper, thief);
  add_damages(keeper, thief, Offence::theft);
  context.emit_fact(Fact::accused, keeper, thief, owed_to(keeper, thief));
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
