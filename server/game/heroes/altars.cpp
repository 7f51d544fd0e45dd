#include "game/heroes/altars.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "game/heroes/handlers.hpp"
#include "game/heroes/prayer.hpp"
#include "game/items/discoveries.hpp"
#include "game/items/pack.hpp"
#include "game/primitives/equipment.hpp"
#include "game/primitives/item_knowledge.hpp"
#include "game/primitives/naming.hpp"
#include "game/society/attitudes.hpp"

namespace warren::game {
namespace {

constexpr int prayer_turns_per_level = 100;

// A corpse brings the next prayer nearer. For a hero who may pray already, the corpse of a worthy
// foe blesses their weapon instead, or lifts its curse.
void reward_for_corpse(const RuleContext& context, Creature& hero, const Species& species) {
  HeroPart& self = hero.as_hero();
  if (context.level.altar_god == self.role->alignment) change_virtue(context, hero, 1);
  if (self.prayer_timeout > 0) {
    self.prayer_timeout -= std::min(self.prayer_timeout, prayer_turns_per_level * species.level);
    return context.emit_fact(may_pray(hero) ? Fact::prayer_ready : Fact::offering_accepted, hero);
  }
  Item* weapon = in_use(hero, Slot::weapon);
  if (weapon == nullptr || weapon->blessing == Blessing::blessed ||
      2 * species.level < hero.stats.level)
    return context.emit_fact(Fact::nothing_happened, hero);
  weapon->blessing = weapon->is_cursed() ? Blessing::plain : Blessing::blessed;
  context.emit_fact(Fact::blessed, hero, short_name(context.world, *weapon));
}

}  // namespace

void show_blessings(const RuleContext& context, Creature& hero) {
  bool has_looked = false;
  bool has_found_curse = false;
  for (Item& item : hero.pack) {
    if (std::exchange(item.blessing_known, true)) continue;
    has_looked = true;
    has_found_curse = has_found_curse || item.is_cursed();
    if (item.blessing == Blessing::plain) continue;
    context.emit_fact(Fact::altar_showed, hero,
                      fmt::format("{} ({})", describe(context.world, item), item.letter));
  }
  if (has_looked && !has_found_curse) context.emit_fact(Fact::altar_showed_nothing, hero);
}

bool is_fit_offering(const World& world, const Item& item) {
  return item.remains ? !item.remains->is_rotten() : !is_known(world, *item.kind);
}

namespace actions {

CheckResult check(const ActionContext& context, Offer offer) {
  if (context.level.terrain(context.hero.position) != Terrain::altar) return Refusal::no_altar;
  if (const CheckResult refusal = check_can_release(context.hero, offer.letter, 1)) return refusal;
  return is_fit_offering(context.world, *find_item(context.hero, offer.letter))
             ? CheckResult()
             : Refusal::unfit_offering;
}

void perform(const RuleContext& context, Creature& hero, Offer offer) {
  const Item item = take_from_pack(context.world, hero, offer.letter, 1);
  use_up(context, item);
  context.emit_fact(Fact::offered, hero, describe(context.world, item));
  if (item.remains) return reward_for_corpse(context, hero, *item.remains->species);
  discover(context, hero, *item.kind);
}

}  // namespace actions
}  // namespace warren::game
