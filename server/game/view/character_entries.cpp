#include "game/view/character_entries.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "game/combat/missiles.hpp"
#include "game/heroes/abilities.hpp"
#include "game/primitives/abilities.hpp"
#include "game/primitives/odds.hpp"
#include "game/primitives/openings.hpp"
#include "game/primitives/talents.hpp"
#include "game/text/reasons.hpp"
#include "game/view/estimates.hpp"

namespace warren::game {
namespace {

// Returns the mean of the effects that have a purpose, with their chances counted.
int mean_amount(const Effects& effects, Purpose purpose, const Creature& hero,
                const Ability& ability) {
  std::int64_t total = 0;
  for (const Effect& effect : effects) {
    if (effect.rule->purpose != purpose) continue;
    const int rolls = effect.rule->key == "heal" ? hero.stats.level : 1;
    total +=
        std::int64_t{rolls} * grown(effect.amount, hero, ability).twice_the_mean() * effect.percent;
  }
  return static_cast<int>(std::clamp<std::int64_t>((total + 100) / 200, 0, max_dice_number));
}

int mean_damage(const Creature& hero, const Ability& ability) {
  int twice_attack = 0;
  if (ability.attack == AttackKind::weapon) twice_attack = twice_blow_damage(hero);
  if (const Item* missile = ability.attack == AttackKind::missile ? best_missile(hero) : nullptr)
    twice_attack = twice_missile_damage(hero, *missile);
  return scaled(twice_attack, ability.damage_percent) / 2 +
         mean_amount(ability.effects, Purpose::damage, hero, ability);
}

Targeting targeting_for(const Creature& hero, const Ability& ability) {
  Targeting targeting = ability.targeting();
  targeting.is_harmless = ability.shape != AreaShape::ray;
  if (ability.allows_save || ability.shape == AreaShape::ray) targeting.roll = HitRoll::dodge;
  if (ability.attack == AttackKind::none) return targeting;
  targeting.roll = ability.attack == AttackKind::weapon ? HitRoll::melee : HitRoll::missile;
  targeting.accuracy = 5 * ability.accuracy;
  if (const Item* missile = ability.attack == AttackKind::missile ? best_missile(hero) : nullptr)
    targeting.accuracy += throwing_of(hero, *missile).accuracy;
  return targeting;
}

AbilityEntry ability_entry(const Level& level, const Creature& hero, Ability ability) {
  const CheckResult refusal = check_readiness(level, hero, ability);
  AbilityEntry entry{.aim = aim_of(ability),
                     .targeting = targeting_for(hero, ability),
                     .cooldown = ability.cooldown,
                     .is_free = ability.is_free,
                     .hp_cost = hp_cost_of(hero, ability),
                     .damage = mean_damage(hero, ability),
                     .purposes = purposes_of(ability),
                     .impacts = impacts_of(ability.effects),
                     .aids_allies = !ability.aid.empty() && ability.shape != AreaShape::none,
                     .turns_left = turns_until_ready(hero, ability),
                     .unavailable = refusal ? describe(*refusal) : ""};
  entry.healing = mean_amount(ability.aid.empty() ? ability.effects : ability.aid, Purpose::heal,
                              hero, ability);
  entry.impacts.insert_if(ability.attack == AttackKind::weapon, Impact::blow);
  entry.impacts.insert_if(ability.attack == AttackKind::missile, Impact::missile);
  entry.key = std::move(ability.key);
  entry.name = std::move(ability.name);
  entry.about = std::move(ability.about);
  entry.icon = std::move(ability.icon);
  return entry;
}

// Returns the numbers that a player weighs in picking a talent, as sentences that each begin with a
// space.
std::string facts_of(const Creature& hero, const Talent& talent) {
  if (talent.grants == nullptr) return "";
  const Ability& ability = *talent.grants;
  std::string facts = ability.is_free ? " Takes no time." : "";
  if (const int damage = mean_damage(hero, ability); damage > 0)
    facts += fmt::format(" About {} damage.", damage);
  if (ability.cooldown > 0) facts += fmt::format(" Cooldown {}.", ability.cooldown);
  return facts;
}

int level_offering(const Role& role, const Talent* talent) {
  for (const auto& [level, offers] : role.talents) {
    if (std::ranges::find(offers, talent) != offers.end()) return level;
  }
  return 0;
}

// Whether a shove from the hero's side would put a monster on a known trap, or in water, lava or a
// chasm.
bool has_hazard_behind(const Level& level, const Creature& monster, const Creature& hero) {
  const Traits& traits = monster.apparent_species().traits;
  const Point behind = monster.position + nearest_direction(hero.position, monster.position);
  if (!on_map(behind) || !can_be_shoved(traits)) return false;
  const bool flies = traits.contains(Trait::flies);
  if (const auto trap = level.traps.find(behind); trap != level.traps.end() && trap->second.known)
    return !flies || !trap->second.kind->underfoot;
  const bool swims = traits.contains(Trait::swims) || traits.contains(Trait::aquatic);
  const Terrain terrain = level.remembered[behind];
  return !flies && !traits.contains(Trait::clings) &&
         (terrain == Terrain::lava || terrain == Terrain::chasm ||
          (terrain == Terrain::water && !swims));
}

}  // namespace

std::vector<AbilityEntry> ability_entries(const World& world, const Creature& hero) {
  std::vector<AbilityEntry> entries;
  if (hero.is_dead()) return entries;
  for (const Ability* ability : abilities_of(hero, Trigger::used))
    entries.push_back(ability_entry(world.level_of(hero), hero, with_talents(hero, *ability)));
  return entries;
}

Character character_of(const Creature& hero, const std::vector<const Creature*>& gift_givers) {
  const HeroPart& self = hero.as_hero();
  Character character{.about = self.role->about,
                      .blow_damage = twice_blow_damage(hero) / 2,
                      .icon = self.role->icon};
  for (const Talent* talent : self.talents)
    character.talents.push_back(
        {talent->key, talent->name, talent->about, level_offering(*self.role, talent)});
  if (hero.is_dead()) return character;
  for (const Ability* ability : abilities_of(hero)) {
    if (ability->trigger != Trigger::used &&
        std::ranges::find(self.talents, ability, &Talent::grants) == self.talents.end())
      character.talents.push_back({ability->key, ability->name, ability->about});
  }
  for (const Creature* giver : gift_givers) {
    const Role& role = *giver->as_hero().role;
    character.talents.push_back({role.key, giver->name() + "'s gift", role.gift_about});
  }
  const auto next = self.role->talents.upper_bound(hero.stats.level);
  character.next_choice_level = next == self.role->talents.end() ? 0 : next->first;
  const std::vector<int> levels = levels_with_a_choice(hero);
  character.choices = static_cast<int>(levels.size());
  if (levels.empty()) return character;
  for (const Talent* talent : self.role->talents.at(levels.front()))
    character.offers.push_back(
        {talent->key, talent->name, talent->about + facts_of(hero, *talent), levels.front()});
  return character;
}

std::vector<Opening> openings_on(const World& world, const Creature& monster,
                                 const Creature& hero) {
  const Level& level = world.level_of(hero);
  std::vector<Opening> openings;
  if (!monster.is_hostile_to(hero)) return openings;
  const EnumSet<Impact> immunities = immunities_of(monster.apparent_species());
  // A monster in a false shape shows only the conditions that it was given.
  const bool is_as_it_seems = monster.disguise<const Species*>() == nullptr;
  for (const auto& [key, combination] : world.content->combinations) {
    if (!is_as_it_seems && !monster.conditions.turns_left.contains(combination.condition)) continue;
    if (is_open_to(level, monster, hero, combination) && !immunities.contains(combination.impact))
      openings.push_back({combination.name, combination.impact, combination.damage_percent});
  }
  if (has_hazard_behind(level, monster, hero))
    openings.push_back({"Danger behind it", Impact::shove});
  if (const std::optional<Bonus> stab = backstab_bonus(hero, monster))
    openings.push_back({"Backstab", Impact::blow,
                        100 + 200 * stab->damage / std::max(2, twice_blow_damage(hero))});
  return openings;
}

EnumSet<Impact> impacts_of(const Effects& effects) {
  EnumSet<Impact> impacts;
  for (const Effect& effect : effects) {
    if (effect.rule->impact) impacts.insert(*effect.rule->impact);
  }
  return impacts;
}

EnumSet<Impact> immunities_of(const Species& species) {
  EnumSet<Impact> immunities;
  for (const Impact impact : {Impact::fire, Impact::cold, Impact::shock, Impact::acid}) {
    const std::optional<Trait> resistance = resistance_to(impact);
    immunities.insert_if(resistance && species.traits.contains(*resistance), impact);
  }
  return immunities;
}

}  // namespace warren::game
