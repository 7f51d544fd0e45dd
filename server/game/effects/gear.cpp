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

constexpr int most_enchantment = 9;
constexpr int most_charges = 20;

// Null if nothing was chosen.
Item* chosen_item(const EffectContext& cast) {
  if (cast.choice.size() != 1 || find_item(cast.target, cast.choice[0]) == nullptr) return nullptr;
  return &item_at(cast.target, cast.choice[0]);
}

void tell(const EffectContext& cast, Fact fact, const Item& item) {
  cast.context.emit_fact(fact, cast.target, short_name(cast.context.world, item));
}

// To enchant something also lifts its curse.
void enchant(const EffectContext& cast, Item* item) {
  if (item == nullptr) return;
  const int change = std::clamp(cast.amount(), -most_enchantment, most_enchantment);
  item->enchantment = std::clamp(item->enchantment + change, -most_enchantment, most_enchantment);
  if (change > 0 && item->is_cursed()) item->blessing = Blessing::plain;
  tell(cast, change > 0 ? Fact::enchanted : Fact::disenchanted, *item);
}

// The dead have dropped all that they will ever drop.
bool has_a_thief(const EffectContext& cast) {
  return cast.user != nullptr && cast.user != &cast.target && !cast.user->is_dead();
}

// A thief is off with what it has, and can be hunted down for it.
void make_off(const EffectContext& cast, Creature& thief, const std::string& what) {
  cast.context.emit_fact(Fact::stole, thief, cast.target, what);
  cast.context.emit_alarm(cast.target, Alarm::ailing);
  if (thief.is_hero()) return;
  thief.as_monster().attitude.has_earned_blows = true;
  thief.as_monster().must_review_gear = true;
  // One that covets has tactics of its own.
  if (thief.species().covets) return;
  teleport({.context = cast.context, .user = &thief, .target = thief});
  start_condition(cast.context, thief, Trait::fleeing, permanent);
}

// One, at random, of the items that suit.
template <class Suits>
void steal(const EffectContext& cast, Suits suits) {
  if (!has_a_thief(cast)) return;
  std::vector<char> letters;
  for (const Item& item : cast.target.pack) {
    if (!item.bound_to && suits(item) && has_room_for(*cast.user, item))
      letters.push_back(item.letter);
  }
  if (letters.empty()) return;
  World& world = cast.context.world;
  Item stolen = take_from_pack(world, cast.target, world.rng.pick(letters), 1);
  const std::string what = describe(world, stolen);
  add_to_pack(*cast.user, std::move(stolen));
  cast.context.level.sight_is_stale = true;
  make_off(cast, *cast.user, what);
}

}  // namespace

void enchant_weapon(const EffectContext& cast) { enchant(cast, in_use(cast.target, Slot::weapon)); }

// A cursed piece first, then body armour, then whatever else is worn.
void enchant_armour(const EffectContext& cast) {
  const auto claim = [](const Item& item) {
    return std::tuple{item.is_cursed(), item.enchantment < most_enchantment,
                      item.kind->slot == Slot::body};
  };
  Item* best = nullptr;
  for (Item& item : cast.target.pack) {
    if (!item.in_use || item.kind->family != Family::armour) continue;
    if (best == nullptr || claim(item) > claim(*best)) best = &item;
  }
  enchant(cast, best);
}

// As far as one point of armour. A blessing keeps it off.
void rust(const EffectContext& cast) {
  Item* armour = in_use(cast.target, Slot::body);
  if (armour == nullptr || armour->kind->rustproof || armour->blessing == Blessing::blessed) return;
  if (armour->kind->armour + armour->enchantment <= 1) return;
  --armour->enchantment;
  tell(cast, Fact::rusted, *armour);
  cast.context.emit_alarm(cast.target, Alarm::ailing);
}

void uncurse(const EffectContext& cast) {
  for (Item& item : cast.target.pack) {
    if (item.is_cursed()) item.blessing = Blessing::plain;
    item.blessing_known = true;
  }
  cast.context.emit_fact(Fact::uncursed, cast.target);
}

void bless(const EffectContext& cast) {
  Item* item = chosen_item(cast);
  if (item == nullptr) return;
  item->blessing = Blessing::blessed;
  item->blessing_known = true;
  tell(cast, Fact::blessed, *item);
}

void recharge(const EffectContext& cast) {
  Item* item = chosen_item(cast);
  if (item == nullptr || !item->kind->charges) return;
  item->charges += std::clamp(cast.amount(), 0, std::max(0, most_charges - item->charges));
  item->appraised = item->blessing_known = true;
  tell(cast, Fact::recharged, *item);
}

void steal_gold(const EffectContext& cast) {
  if (!has_a_thief(cast) || cast.target.gold == 0) return;
  Rng& rng = cast.context.rng();
  int pieces = 0;
  for (int grab = saves_against_magic(cast.target, rng) ? 1 : 5; grab > 0; --grab) {
    pieces += roll_gold(cast.context.level.depth, rng);
  }
  pieces = std::min(pieces, cast.target.gold);
  cast.target.gold -= pieces;
  cast.user->gold += pieces;
  make_off(cast, *cast.user, std::to_string(pieces) + " gold");
}

// One magic item that is not in use. What has a look is magic; the relic has none.
void steal_item(const EffectContext& cast) {
  steal(cast, [](const Item& item) { return !item.in_use && !item.kind->look.one.empty(); });
}

void steal_prize(const EffectContext& cast) {
  steal(cast, [&](const Item& item) {
    return !item.is_stuck() && covets(cast.context.world, *cast.user, item);
  });
}

// A blessing is lost instead. The relic is beyond it.
void curse(const EffectContext& cast) {
  std::vector<Item>& pack = cast.target.pack;
  if (pack.empty()) return;
  for (int left = std::min(cast.amount(), static_cast<int>(pack.size())); left > 0; --left) {
    Item& item = pack.at(cast.context.rng().below(static_cast<int>(pack.size())));
    if (item.kind == cast.context.world.content->relic) continue;
    item.blessing = item.blessing == Blessing::blessed ? Blessing::plain : Blessing::cursed;
    item.blessing_known = true;  // Or a refusal to let go of it would tell.
  }
  cast.context.emit_fact(Fact::hexed, cast.target);
  cast.context.emit_alarm(cast.target, Alarm::ailing);
}

}  // namespace warren::game::effects
