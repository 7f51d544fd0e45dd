#include "game/view/party_entries.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "game/items/offers.hpp"
#include "game/primitives/clocks.hpp"
#include "game/primitives/gifts.hpp"
#include "game/primitives/naming.hpp"
#include "game/primitives/odds.hpp"
#include "game/primitives/plights.hpp"
#include "game/primitives/sight.hpp"
#include "game/view/creature_entries.hpp"

namespace warren::game {
namespace {

std::string bonus_from(const Level& level, const Creature& helper, const Creature& hero) {
  const std::vector<const Creature*> givers = gift_givers(level, hero);
  std::string text =
      std::ranges::find(givers, &helper) != givers.end() ? helper.as_hero().role->gift_about : "";
  if (const int armour = cover_from(level, helper, hero); armour > 0)
    text +=
        (text.empty() ? "" : " ") + ("Your armour class is " + std::to_string(armour) + " better.");
  return text;
}

std::string name_of_shared_foe(const Level& level, const Creature& hero) {
  const Creature* foe = shared_foe_of(level, hero);
  if (foe == nullptr) return "";
  return party_perceives(level, *foe) ? with_the(foe->name()) : "an unseen foe";
}

}  // namespace

int shown_hp(const Creature& hero) {
  const HeroPart& self = hero.as_hero();
  return self.is(Plight::down) || self.is(Plight::fallen) ? 0 : hero.stats.hp;
}

Companion companion_for(const World& world, const Creature& hero) {
  const HeroPart& self = hero.as_hero();
  const PlightState plight = self.plight.value_or(PlightState{Plight::none});
  ShownCondition condition = condition_of(world, hero);
  return {
      .name = hero.name(),
      .depth = hero.level_id.depth,
      .hp = shown_hp(hero),
      .max_hp = hero.stats.max_hp,
      .stepped_out = !world.won && world.is_absent(hero.id) && (!self.plight || self.stepping_out),
      .role = self.role->key,
      .condition = std::move(condition.words),
      .conditions = condition.values,
      .branch = hero.level_id.branch,
      .plight = plight.kind,
      .turns_left = plight.turns_left,
      .raises_left = plight.raises_left,
      .icon = self.role->icon};
}

void show_help_from(Companion& companion, const World& world, const Creature& helper,
                    const Creature& viewer) {
  const Level& level = world.level_of(viewer);
  if (!level.has_creature(helper.id) || !level.has_creature(viewer.id)) return;
  companion.bonus = bonus_from(level, helper, viewer);
  for (const OpenOffer& offer : open_offers(world, helper, viewer.id))
    companion.offers.push_back({offer.letter, describe(world, offer.item)});
}

Teamwork teamwork_of(const World& world, const Creature& hero, bool shares_a_clock) {
  const HeroPart& self = hero.as_hero();
  const PlightState plight = self.plight.value_or(PlightState{Plight::none});
  const Creature* patient = world.is_absent(hero.id) ? nullptr : friend_to_raise(world, hero);
  return {.plight = plight.kind,
          .turns_left = plight.turns_left,
          .may_crawl = plight.may_crawl,
          .rescues = world.is_death_final ? 0 : rescues_per_region - self.rescues_used,
          .sees_through = plight.sees_through ? world.hero(*plight.sees_through).name() : "",
          .shared_foe = shares_a_clock ? name_of_shared_foe(world.level_of(hero), hero) : "",
          .can_raise = patient != nullptr ? patient->name() : "",
          .toll_percent = toll_percent_of(world)};
}

}  // namespace warren::game
