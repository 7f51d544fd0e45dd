// Getting items into the pack and out of it: picking up, dropping, handing over and throwing.
#include <fmt/core.h>

#include "core/errors.hpp"
#include "game/combat/missiles.hpp"
#include "game/primitives/reach.hpp"
#include "game/heroes/handlers.hpp"
#include "game/items/discoveries.hpp"
#include "game/primitives/equipment.hpp"
#include "game/items/pack.hpp"
#include "game/items/piles.hpp"
#include "game/primitives/naming.hpp"
#include "game/text/reasons.hpp"
#include "game/primitives/sight.hpp"
#include "game/items/bills.hpp"

namespace warren::deeds {
namespace {

// Unpaid goods go on a hero's bill as they are lifted, which decides the stack that they join.
bool has_room_to_lift(const Creature& hero, Item item) {
  if (item.tag) item.tag->debtor = hero.id;
  return has_room_for(hero, item);
}

Verdict check_lifting(const Creature& hero, const Item& item) {
  if (item.kind->family == Family::gold) return {};
  if (item.bound_to && item.bound_to != hero.id) return Refusal::bound;
  if (!has_room_to_lift(hero, item)) return Refusal::pack_full;
  const bool crushes = load_of(hero, item.count * weight_of(item)) == Load::overloaded;
  return crushes ? Refusal::too_heavy : Verdict();
}

// Just to carry it does harm.
bool is_a_jinx(const Item& item) {
  constexpr std::array banes{Trait::blind,   Trait::confused,  Trait::stunned,
                             Trait::trapped, Trait::teleports, Trait::aggravates};
  return item.kind->slot == Slot::none &&
         std::ranges::any_of(banes, [&](Trait bane) { return item.kind->traits.contains(bane); });
}

void lift(const Stage& stage, Creature& hero, std::size_t index) {
  World& world = stage.world;
  Item item = take_from_pile(stage.level, hero.position, index);
  put_on_bill(stage, hero, item);
  const std::string what = describe(world, item);
  if (item.kind->family == Family::gold) {
    hero.gold += std::min(item.count, most_gold - hero.gold);
    stage.note(Fact::picked_up, hero, what);
    use_up(stage, item);
  } else if (item.kind->scares && item.was_carried) {
    stage.note(Fact::crumbled, hero, what);
    discover(stage, hero, *item.kind);
    use_up(stage, item);
  } else {
    const Item& stack = add_to_pack(hero, std::move(item));
    if (stack.kind == world.content->relic) return stage.note(Fact::took_relic, hero, what);
    stage.note(Fact::picked_up, hero, fmt::format("{} ({})", what, stack.letter));
  }
}

template <class Wanted>
void lift_all(const Stage& stage, Creature& hero, Wanted is_wanted) {
  for (std::size_t index = pile_at(stage.level, hero.position).size(); index-- > 0;) {
    const Item& item = pile_at(stage.level, hero.position)[index];
    if (is_wanted(item) && !check_lifting(hero, item)) lift(stage, hero, index);
  }
}

}  // namespace

Verdict check_parting(const Creature& hero, char letter, int count) {
  const Item* item = find_item(hero, letter);
  if (item == nullptr) return Refusal::no_such_item;
  if (count < 0 || count > item->count) return Refusal::too_few;
  return item->is_stuck() ? Refusal::cursed : Verdict();
}

Verdict check(const Asker& asker, PickUp pick) {
  const std::span<const Item> pile = pile_at(asker.level, asker.hero.position);
  if (pile.empty()) return Refusal::nothing_here;
  if (pick.letter) {
    const int index = *pick.letter - 'a';
    if (index < 0 || *pick.letter > 'z' || index >= std::ssize(pile)) return Refusal::no_such_item;
    return check_lifting(asker.hero, pile[index]);
  }
  const auto is_refused = [&](const Item& item) {
    return check_lifting(asker.hero, item).has_value();
  };
  return std::ranges::all_of(pile, is_refused) ? check_lifting(asker.hero, pile.back()) : Verdict();
}

Verdict check(const Asker& asker, Drop drop) {
  return check_parting(asker.hero, drop.letter, drop.count);
}

// A gift never slows a friend down or makes them a thief, since heroes do not harm each other.
Verdict check(const Asker& asker, Give give) {
  if (const Verdict refusal = check_parting(asker.hero, give.letter, give.count)) return refusal;
  const Creature* taker = asker.level.creature_at(asker.hero.position + give.direction);
  if (taker == nullptr || !taker->is_hero()) return Refusal::no_friend_there;
  if (!can_affect(asker.level, asker.hero, *taker)) return Refusal::friend_swallowed;
  const Item& item = *find_item(asker.hero, give.letter);
  if (item.bound_to) return Refusal::bound;
  if (item.tag && !is_among_stock(asker.world, asker.level, taker->position, *item.tag))
    return Refusal::unpaid_gift;
  const int weight = (give.count == 0 ? item.count : give.count) * weight_of(item);
  if (!has_room_for(*taker, item)) return Refusal::friends_pack_full;
  const bool fits = load_of(*taker, weight) == load_of(*taker) && !is_a_jinx(item);
  return fits ? Verdict() : Refusal::friend_cannot_carry;
}

Verdict check(const Asker& asker, Throw hurl) { return check_parting(asker.hero, hurl.letter, 1); }

Verdict check(const Asker& asker, Fire /*fire*/) {
  return best_missile(asker.hero) == nullptr ? Refusal::nothing_to_fire : Verdict();
}

void perform(const Stage& stage, Creature& hero, PickUp pick) {
  if (pick.letter) return lift(stage, hero, *pick.letter - 'a');
  lift_all(stage, hero, [](const Item&) { return true; });
  const std::span<const Item> rest = pile_at(stage.level, hero.position);
  if (const Verdict why = rest.empty() ? Verdict() : check_lifting(hero, rest.back())) {
    stage.note(Fact::left_some, hero, describe(*why));
  }
}

void perform(const Stage& stage, Creature& hero, Drop drop) {
  Item item = take_from_pack(stage.world, hero, drop.letter, drop.count);
  stage.note(Fact::dropped, hero, describe(stage.world, item));
  let_fall(stage, hero.position, std::move(item));
}

void perform(const Stage& stage, Creature& hero, Give give) {
  Creature* taker = stage.level.creature_at(hero.position + give.direction);
  ensure(taker != nullptr, "a gift to nobody");
  Item item = take_from_pack(stage.world, hero, give.letter, give.count);
  stage.note(Fact::gave, hero, *taker, describe(stage.world, item));
  add_to_pack(*taker, std::move(item));
  look_around(stage.level, *taker);
}

void perform(const Stage& stage, Creature& hero, Throw hurl) {
  warren::hurl(stage, hero, take_from_pack(stage.world, hero, hurl.letter, 1), hurl.direction);
}

void perform(const Stage& stage, Creature& hero, Fire fire) {
  if (const Item* missile = best_missile(hero)) {
    perform(stage, hero, Throw{missile->letter, fire.direction});
  }
}

void look_underfoot(const Stage& stage, Creature& hero) {
  const Level& level = stage.level;
  if (!senses_floor(level, hero)) return;
  if (level.terrain(hero.position) == Terrain::altar)
    stage.note(Fact::found_altar, hero, describe(level.altar_god));
  if (is_able_to(level, hero, Ability::touch_floor)) {
    lift_all(stage, hero, [&](const Item& item) {
      const bool is_light = load_of(hero, item.count * weight_of(item)) == load_of(hero);
      const bool runs_up_a_bill = item.tag && item.tag->debtor != hero.id;
      return item.kind->family == Family::gold || (item.was_thrown && is_light && !runs_up_a_bill);
    });
  }
  if (const auto pile = pile_at(level, hero.position); !pile.empty()) {
    stage.note(Fact::stood_on, hero,
               describe_pile(stage.world, pile.back(), static_cast<int>(pile.size()) - 1));
  }
  if (const auto words = level.engravings.find(hero.position); words != level.engravings.end()) {
    stage.note(Fact::read_engraving, hero, words->second);
  }
}

}  // namespace warren::deeds
