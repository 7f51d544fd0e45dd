#include "game/view/party_entries.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "game/items/offers.hpp"
#include "game/primitives/clocks.hpp"
#include "game/primitives/naming.hpp"
#include "game/primitives/odds.hpp"
#include "game/primitives/plights.hpp"
#include "game/primitives/sight.hpp"
#include "game/view/creature_entries.hpp"

namespace warren::game {
namespace {

std::string bonus_from(const Level& level, const Creature& helper, const Creature& hero,
                       bool gives_gift) {
  std::string text = gives_gift ? helper.as_hero().role->gift_about : std::string();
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

void show_help(Companion& companion, const World& world, const Creature& helper,
               const Creature& viewer, bool gives_gift) {
  companion.bonus = bonus_from(world.level_of(viewer), helper, viewer, gives_gift);
  for (const OpenOffer& offer : open_offers(world, helper, viewer.id))
    companion.offers.push_back({offer.letter, describe(world, offer.item)});
}

}  // namespace

int shown_hp(const Creature& hero) {
  const HeroPart& self = hero.as_hero();
  return self.is(Plight::down) || self.is(Plight::fallen) ? 0 : hero.stats.hp;
}

PartyEntries::PartyEntries(const World& world) : world_(world) {
  const std::vector<const Creature*> heroes = world.living_heroes();
  living_.reserve(heroes.size());
  for (const Creature* hero : heroes) {
    if (!hero->as_hero().is_suspended) living_.push_back({hero, !world.is_absent(hero->id)});
  }
}

std::optional<std::vector<Companion>> PartyEntries::changes_for(
    const Creature& viewer, const std::vector<const Creature*>& gift_givers,
    const std::vector<Companion>& before) {
  const std::span<const CreatureId> mates = clock_mates_of(viewer);
  const bool is_on_map = !world_.is_absent(viewer.id);
  std::size_t count = 0;
  bool has_changed = false;
  for (Member& member : living_) {
    const Creature& other = *member.hero;
    if (&other == &viewer) continue;
    if (!member.entry) member.entry = companion_for(world_, other);
    Companion& entry = *member.entry;
    entry.bonus.clear();
    entry.offers.clear();
    if (is_on_map && member.is_on_map && other.level_id == viewer.level_id)
      show_help(entry, world_, other, viewer,
                std::ranges::find(gift_givers, &other) != gift_givers.end());
    const bool shares_clock = std::ranges::binary_search(mates, other.id);
    entry.holds_you_up = shares_clock && is_awaited(other) && !is_awaited(viewer);
    entry.waits_for_you = shares_clock && is_awaited(viewer) && !is_awaited(other);
    has_changed = has_changed || count == before.size() || entry != before[count];
    ++count;
  }
  if (!has_changed && count == before.size()) return std::nullopt;

  std::vector<Companion> party;
  party.reserve(count);
  for (const Member& member : living_) {
    if (member.hero != &viewer && member.entry) party.push_back(*member.entry);
  }
  return party;
}

std::span<const CreatureId> PartyEntries::clock_mates_of(const Creature& hero) {
  if (world_.is_absent(hero.id) || world_.level_of(hero).heroes.size() == 1) return {};
  std::vector<Clock>& clocks = clocks_[hero.level_id];
  if (clocks.empty()) clocks = group_clocks(world_.level_of(hero));
  for (const Clock& clock : clocks) {
    if (std::ranges::binary_search(clock.heroes, hero.id)) return clock.heroes;
  }
  return {};
}

Teamwork PartyEntries::teamwork_of(const Creature& hero) {
  const World& world = world_;
  const bool shares_a_clock = clock_mates_of(hero).size() > 1;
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
