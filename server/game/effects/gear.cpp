// Effects on what a creature carries.
#include "game/creatures/conditions.hpp"
#include "game/effects/handlers.hpp"
#include "game/items/creation.hpp"
#include "game/items/pack.hpp"
#include "game/monsters/nemesis.hpp"
#include "game/primitives/equipment.hpp"
#include "game/primitives/naming.hpp"
#include "game/primitives/odds.hpp"

namespace warren::game::effects {
namespace {

constexpr int max_enchantment = 9;
constexpr int max_charges = 20;

// Returns the item in the target's pack that the player chose, or null.
Item* chosen_item(const EffectContext& effect) {
  if (effect.choice.size() != 1 || find_item(effect.target, effect.choice[0]) == nullptr)
    return nullptr;
  return &item_at(effect.target, effect.choice[0]);
}

void emit_item_fact(const EffectContext& effect, Fact fact, const Item& item) {
  effect.context.emit_fact(fact, effect.target, short_name(effect.context.world, item));
}

// Raising an item's enchantment also lifts its curse.
void enchant(const EffectContext& effect, Item* item) {
  if (item == nullptr) return;
  const int change = std::clamp(effect.amount(), -max_enchantment, max_enchantment);
  item->enchantment = std::clamp(item->enchantment + change, -max_enchantment, max_enchantment);
  if (change > 0 && item->is_cursed()) item->blessing = Blessing::plain;
  emit_item_fact(effect, change > 0 ? Fact::enchanted : Fact::disenchanted, *item);
}

// A dead user cannot steal: it has already dropped its pack, so the item would never be dropped.
bool can_user_steal(const EffectContext& effect) {
  return effect.user != nullptr && effect.user != &effect.target && !effect.user->is_dead();
}

// A monster that has stolen teleports away and flees. Attacking it as it flees is not unchivalrous.
void escape_with_loot(const EffectContext& effect, Creature& thief, const std::string& what) {
  effect.context.emit_fact(Fact::stole, thief, effect.target, what);
  effect.context.emit_alarm(effect.target, Alarm::ailing);
  if (thief.is_hero()) return;
  thief.as_monster().attitude.has_earned_blows = true;
  thief.as_monster().must_review_gear = true;
  // A monster that covets has its own tactics, in ai/coveting.cpp.
  if (thief.species().covets) return;
  teleport({.context = effect.context, .user = &thief, .target = thief});
  start_condition(effect.context, thief, Trait::fleeing, permanent);
}

// Steals one item, chosen at random from those that match.
template <class Predicate>
void steal(const EffectContext& effect, Predicate matches) {
  if (!can_user_steal(effect)) return;
  std::vector<char> letters;
  for (const Item& item : effect.target.pack) {
    if (!item.bound_to && matches(item) && has_room_for(*effect.user, item))
      letters.push_back(item.letter);
  }
  if (letters.empty()) return;
  World& world = effect.context.world;
  Item stolen = take_from_pack(world, effect.target, world.rng.pick(letters), 1);
  const std::string what = describe(world, stolen);
  add_to_pack(*effect.user, std::move(stolen));
  effect.context.level.sight_is_stale = true;
  escape_with_loot(effect, *effect.user, what);
}

}  // namespace

void enchant_weapon(const EffectContext& effect) {
  enchant(effect, in_use(effect.target, Slot::weapon));
}

// Prefers a cursed piece, then one that can still be improved, then body armour.
void enchant_armour(const EffectContext& effect) {
  const auto priority = [](const Item& item) {
    return std::tuple{item.is_cursed(), item.enchantment < max_enchantment,
                      item.kind->slot == Slot::body};
  };
  Item* best = nullptr;
  for (Item& item : effect.target.pack) {
    if (!item.in_use || item.kind->family != Family::armour) continue;
    if (best == nullptr || priority(item) > priority(*best)) best = &item;
  }
  enchant(effect, best);
}

// Body armour rusts until it gives only one point of armour. Blessed armour does not rust.
void rust(const EffectContext& effect) {
  Item* armour = in_use(effect.target, Slot::body);
  if (armour == nullptr || armour->kind->rustproof || armour->blessing == Blessing::blessed) return;
  if (armour->kind->armour + armour->enchantment <= 1) return;
  --armour->enchantment;
  emit_item_fact(effect, Fact::rusted, *armour);
  effect.context.emit_alarm(effect.target, Alarm::ailing);
}

void uncurse(const EffectContext& effect) {
  for (Item& item : effect.target.pack) {
    if (item.is_cursed()) item.blessing = Blessing::plain;
    item.blessing_known = true;
  }
  effect.context.emit_fact(Fact::uncursed, effect.target);
}

void bless(const EffectContext& effect) {
  Item* item = chosen_item(effect);
  if (item == nullptr) return;
  item->blessing = Blessing::blessed;
  item->blessing_known = true;
  emit_item_fact(effect, Fact::blessed, *item);
}

void recharge(const EffectContext& effect) {
  Item* item = chosen_item(effect);
  if (item == nullptr || !item->kind->charges) return;
  item->charges += std::clamp(effect.amount(), 0, std::max(0, max_charges - item->charges));
  item->appraised = item->blessing_known = true;
  emit_item_fact(effect, Fact::recharged, *item);
}

void steal_gold(const EffectContext& effect) {
  if (!can_user_steal(effect) || effect.target.gold == 0) return;
  Rng& rng = effect.context.rng();
  int pieces = 0;
  for (int grab = saves_against_magic(effect.target, rng) ? 1 : 5; grab > 0; --grab) {
    pieces += roll_gold(effect.context.level.danger(), rng);
  }
  pieces = std::min(pieces, effect.target.gold);
  effect.target.gold -= pieces;
  effect.user->gold += pieces;
  escape_with_loot(effect, *effect.user, std::to_string(pieces) + " gold");
}

// Steals one magic item that is not in use. An item counts as magic if its kind has a randomised
// look, which the relic does not.
void steal_item(const EffectContext& effect) {
  steal(effect, [](const Item& item) { return !item.in_use && !item.kind->look.one.empty(); });
}

void steal_prize(const EffectContext& effect) {
  steal(effect, [&](const Item& item) {
    return !item.is_stuck() && covets(effect.context.world, *effect.user, item);
  });
}

// Curses random items. A blessed item only loses its blessing, and the relic cannot be cursed.
void curse(const EffectContext& effect) {
  std::vector<Item>& pack = effect.target.pack;
  if (pack.empty()) return;
  for (int left = std::min(effect.amount(), static_cast<int>(pack.size())); left > 0; --left) {
    Item& item = pack.at(effect.context.rng().below(static_cast<int>(pack.size())));
    if (item.kind == effect.context.world.content->relic) continue;
    item.blessing = item.blessing == Blessing::blessed ? Blessing::plain : Blessing::cursed;
    item.blessing_known = true;  // Otherwise a refused command would reveal the curse.
  }
  effect.context.emit_fact(Fact::hexed, effect.target);
  effect.context.emit_alarm(effect.target, Alarm::ailing);
}

}  // namespace warren::game::effects
