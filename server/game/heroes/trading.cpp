// Talking, paying and selling.
#include "game/heroes/trading.hpp"

#include "core/errors.hpp"
#include "game/dungeon/noise.hpp"
#include "game/heroes/handlers.hpp"
#include "game/items/bills.hpp"
#include "game/items/pack.hpp"
#include "game/monsters/pets.hpp"
#include "game/primitives/line_of_sight.hpp"
#include "game/primitives/shopkeepers.hpp"
#include "game/primitives/sight.hpp"
#include "game/society/offices.hpp"
#include "game/society/shops.hpp"
#include "game/society/temples.hpp"
#include "game/society/vaults.hpp"

namespace warren::game::actions {
namespace {

constexpr int earshot = 5;

bool can_answer(const Creature& monster) {
  return !monster.is_dead() && !monster.conditions.asleep && !monster.is_helpless();
}

// Returns the keeper of the shop that the hero is in, or a keeper who is within earshot, as one who
// has chased the hero is. Null if there is none.
const Creature* keeper_for(const Level& level, const Creature& hero) {
  for (const auto& [id, keeper] : level.creatures) {
    if (keeper.office<Shopkeeper>() == nullptr || !can_answer(keeper)) continue;
    const bool is_at_hand = step_distance(keeper.position, hero.position) <= earshot &&
                            party_perceives(level, keeper) &&
                            has_clear_line(level, hero.position, keeper.position);
    if (is_at_hand || is_in_shop(level, keeper, hero.position)) return &keeper;
  }
  return nullptr;
}

const Creature* priest_for(const Level& level, const Creature& hero) {
  const Creature* priest = holder_of_office<Priest>(level);
  if (priest == nullptr || !can_answer(*priest) || priest->is_hostile_to(hero) ||
      !party_perceives(level, *priest))
    return nullptr;
  const bool is_at_hand = adjacent(priest->position, hero.position) ||
                          level.place_at(hero.position) == SpecialRoom::temple;
  return is_at_hand ? priest : nullptr;
}

// Returns the official who has the first claim on the hero's gold, or null.
const Creature* payee_of(const Level& level, const Creature& hero) {
  if (const Creature* guard = guard_of(level, hero); guard != nullptr && hero.gold > 0)
    return guard;
  if (const Creature* keeper = keeper_for(level, hero);
      keeper != nullptr && debtor_for(*keeper, hero))
    return keeper;
  return priest_for(level, hero);
}

// Returns who hears the hero talk: an official who has business with them, or else the nearest
// friendly monster, with pets last. Null if there is nobody.
const Creature* listener_of(const Level& level, const Creature& hero) {
  for (const Creature* official :
       {guard_of(level, hero), keeper_for(level, hero), priest_for(level, hero)}) {
    if (official != nullptr && can_answer(*official)) return official;
  }
  const auto rank = [&](const Creature& one) {
    return std::pair{one.is_pet(), step_distance(one.position, hero.position)};
  };
  const Creature* best = nullptr;
  for (const CreatureId id : level.chain) {
    const Creature& other = level.creature(id);
    if (other.is_hostile_to(hero) || !can_answer(other) || !sees_creature(hero, other) ||
        step_distance(other.position, hero.position) > earshot) {
      continue;
    }
    if (best == nullptr || rank(other) < rank(*best)) best = &other;
  }
  return best;
}

std::string mood_of(const Creature& pet) {
  const int tameness = pet.as_monster().pet->tameness;
  if (is_hungry_pet(pet)) return "hungrily";
  if (tameness < 5) return "warily";
  return tameness < 15 ? "fondly" : "with devotion";
}

int donation(const Creature& hero, Pay pay) {
  return pay.gold == 0 ? donation_asked_of(hero) : pay.gold;
}

}  // namespace

CheckResult check(const ActionContext& /*context*/, const Talk& talk) {
  return check_writing(talk.text);
}

CheckResult check(const ActionContext& context, Pay pay) {
  const Creature& hero = context.hero;
  const Creature* payee = payee_of(context.level, hero);
  if (payee == nullptr)
    return bill_of(context.world, hero) > 0 ? Refusal::keeper_unavailable : Refusal::nobody_to_pay;
  if (payee->office<Shopkeeper>() != nullptr && !can_pay(*payee, hero))
    return Refusal::cannot_afford;
  const bool is_too_much = payee->office<Priest>() != nullptr && donation(hero, pay) > hero.gold;
  return is_too_much || pay.gold < 0 ? Refusal::cannot_afford : CheckResult();
}

CheckResult check(const ActionContext& context, Sell sale) {
  const auto& [world, level, hero] = context;
  if (const CheckResult refusal = check_can_release(hero, sale.letter, sale.count)) return refusal;
  const Creature* keeper = keeper_of_shop(level);
  if (keeper == nullptr || level.place_at(hero.position) != SpecialRoom::shop ||
      !can_answer(*keeper) || keeper->is_hostile_to(hero)) {
    return Refusal::nobody_to_sell_to;
  }
  Item offered = *find_item(hero, sale.letter);
  if (sale.count > 0) offered.count = sale.count;
  return offer_for(world, offered) > 0 ? CheckResult() : Refusal::not_wanted;
}

void perform(const RuleContext& context, Creature& hero, const Talk& talk) {
  make_noise(context, hero.position, 1);
  const Creature* found = listener_of(context.level, hero);
  if (found == nullptr) return context.emit_fact(Fact::unheard, hero);
  Creature& listener = context.level.creature(found->id);
  if (listener.office<VaultGuard>() != nullptr)
    return give_name(context, listener, hero, talk.text);
  if (listener.office<Priest>() != nullptr) {
    return context.emit_fact(Fact::asked_for_alms, listener, hero, donation_asked_of(hero));
  }
  if (const int owed = owed_to(listener, hero); owed > 0)
    return context.emit_fact(Fact::quoted_bill, listener, hero, owed);
  if (listener.is_pet())
    return context.emit_fact(Fact::pet_answered, listener, hero, mood_of(listener));
  // A species' phrase reaches only the heroes who perceive the speaker.
  if (listener.species().says.empty() || !party_perceives(context.level, listener))
    return context.emit_fact(Fact::ignored, listener, hero);
  context.emit_phrase(listener.species().says, listener);
}

void perform(const RuleContext& context, Creature& hero, Pay pay) {
  const Creature* found = payee_of(context.level, hero);
  ensure(found != nullptr, "a payment to nobody");
  Creature& payee = context.level.creature(found->id);
  if (payee.office<VaultGuard>() != nullptr) return hand_over_gold(context, payee, hero);
  if (payee.office<Shopkeeper>() != nullptr) return pay_bill(context, payee, hero);
  donate(context, payee, hero, donation(hero, pay));
}

void perform(const RuleContext& context, Creature& hero, Sell sale) {
  const Creature* keeper = keeper_of_shop(context.level);
  ensure(keeper != nullptr, "a sale to nobody");
  sell(context, *keeper, hero, take_from_pack(context.world, hero, sale.letter, sale.count));
}

}  // namespace warren::game::actions

namespace warren::game {

Payment payment_due(const World& world, const Creature& hero) {
  const Level& level = world.level_of(hero);
  // A fast path: every view calls this function, and most levels have nobody to pay.
  const auto has_office = [](const auto& entry) {
    return !entry.second.is_hero() && entry.second.as_monster().office.has_value();
  };
  if (std::ranges::none_of(level.creatures, has_office)) return {};

  const Creature* payee = actions::payee_of(level, hero);
  if (payee == nullptr) return {};
  if (payee->office<VaultGuard>() != nullptr) return {Payee::guard, hero.gold, hero.gold};
  if (payee->office<Priest>() != nullptr) {
    const int asked = donation_asked_of(hero);
    return {Payee::priest, asked, asked <= hero.gold ? asked : 0};
  }
  const Creature& debtor = world.hero(debtor_for(*payee, hero).value_or(hero.id));
  const int bill = std::max(0, owed_to(*payee, debtor));
  return {.payee = Payee::shopkeeper,
          .asked = bill,
          .gold = can_pay(*payee, hero) ? std::min(bill, hero.gold) : 0,
          .debtor = debtor.id == hero.id ? "" : debtor.name()};
}

}  // namespace warren::game
