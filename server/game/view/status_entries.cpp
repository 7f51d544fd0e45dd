#include "game/view/status_entries.hpp"

#include "game/heroes/prayer.hpp"
#include "game/heroes/trading.hpp"
#include "game/items/bills.hpp"
#include "game/items/pack.hpp"
#include "game/primitives/clocks.hpp"
#include "game/primitives/equipment.hpp"
#include "game/primitives/naming.hpp"
#include "game/primitives/odds.hpp"
#include "game/primitives/quests.hpp"
#include "game/primitives/reach.hpp"
#include "game/time/migration.hpp"
#include "game/view/creature_entries.hpp"
#include "game/view/party_entries.hpp"

namespace warren::game {
namespace {

Status own_numbers_of(const World& world, const Creature& hero) {
  const SpecialRoom place = world.level_of(hero).place_at(hero.position);
  const Strength strength = strength_of(hero);
  ShownCondition condition = hero.is_dead() ? ShownCondition{} : condition_of(world, hero);
  return {.name = hero.name(),
          .world = world.name,
          .role = hero.as_hero().role->key,
          .standing = standing_of(world, hero),
          .depth = hero.level_id.depth,
          .turn = hero.as_hero().turn,
          .hp = shown_hp(hero),
          .max_hp = hero.stats.max_hp,
          .strength = describe(strength),
          .armour_class = defence_of(world.level_of(hero), hero),
          .level = hero.stats.level,
          .experience = hero.stats.experience,
          .gold = hero.is_dead() ? hero.as_hero().last_gold : hero.gold,
          .burden = burden_of(hero),
          .capacity = capacity_of(hero),
          .condition = std::move(condition.words),
          .may_pray = may_pray(hero) && !rules_on(world, world.level_of(hero)).forbids_prayer,
          .alignment = describe(hero.as_hero().role->alignment),
          .virtue = hero.as_hero().virtue,
          .bill = bill_of(world, hero),
          .place = std::string(place == SpecialRoom::none
                                   ? ""
                                   : special_room_names.at(static_cast<std::size_t>(place))),
          .conditions = condition.values,
          .room = place,
          .whole_strength = strength.whole,
          .branch = hero.level_id.branch};
}

BossInfo info_for(const Creature& boss) {
  const Stats& stats = boss.stats;
  BossInfo info{boss.name(),
                static_cast<int>((std::int64_t{100} * stats.hp + stats.max_hp - 1) / stats.max_hp),
                1, 1};
  for (const Ability& power : boss.species().powers) {
    if (power.trigger != Trigger::phase) continue;
    ++info.phases;
    if (info.hp_percent <= power.below_percent) ++info.phase;
  }
  return info;
}

// Adds the quest, the region and the boss.
void show_setting(Status& status, const World& world, const Level& level) {
  if (const Quest* quest = world.quest) {
    status.quest = {quest->name, quest->goal_text, quest->bottom_depth()};
    for (const Challenge* challenge : world.challenges)
      status.quest.challenges.push_back(challenge->name);
  }
  if (const Region* region = level.region)
    status.region = {region->name, region->rule, region->colour};
  const Creature* boss = boss_of(level);
  status.is_sealed = boss != nullptr;
  if (boss != nullptr && boss->as_monster().strategy.vigil == WakeCondition::none &&
      boss->as_monster().target)
    status.boss = info_for(*boss);
}

// Adds what paying or taking the stairs would do from where the hero stands.
void show_consequences(Status& status, const World& world, const Creature& hero) {
  status.payment = payment_due(world, hero);
  const std::optional<LevelId> to = destination_of_stairs(world.level_of(hero), hero.position);
  if (to && to->depth > 0) status.pets_staying = pets_that_would_stay(world, hero);
}

}  // namespace

Standing standing_of(const World& world, const Creature& hero) {
  if (hero.is_dead()) return Standing::dead;
  if (world.won) return Standing::won;
  if (hero.as_hero().plight && !hero.as_hero().stepping_out) return Standing::waiting;
  if (world.is_absent(hero.id)) return Standing::stepped_out;
  return is_awaited(hero) ? Standing::to_move : Standing::waiting;
}

Status status_of(const World& world, const Creature& hero) {
  const Level& level = world.level_of(hero);
  Status status = own_numbers_of(world, hero);
  show_setting(status, world, level);
  if (world.is_absent(hero.id)) return status;
  if (const auto words = level.engravings.find(hero.position);
      words != level.engravings.end() && senses_floor(level, hero))
    status.engraving = words->second;
  show_consequences(status, world, hero);
  return status;
}

}  // namespace warren::game
