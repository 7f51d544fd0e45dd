#include "game/primitives/abilities.hpp"

#include <algorithm>

namespace warren::game {
namespace {

template <class Wanted>
std::vector<const Ability*> collect_abilities(const Creature& creature, Wanted is_wanted) {
  std::vector<const Ability*> found;
  const auto add = [&](const Ability* ability) {
    if (ability != nullptr && is_wanted(*ability) &&
        std::ranges::find(found, ability) == found.end())
      found.push_back(ability);
  };
  if (creature.is_hero()) {
    std::ranges::for_each(creature.as_hero().role->abilities, add);
    std::ranges::for_each(creature.as_hero().talents, add, &Talent::grants);
  } else {
    for (const Ability& power : creature.species().powers) add(&power);
  }
  for (const Item& item : creature.pack) {
    if (item.is_working()) std::ranges::for_each(item.kind->abilities, add);
  }
  if (!found.empty() && !creature.is_hero() && creature.has(Trait::cancelled)) found.clear();
  return found;
}

void apply_change(const AbilityChange& change, Ability& ability) {
  ability.shape = change.shape.value_or(ability.shape);
  ability.range = change.range.value_or(ability.range);
  ability.radius = change.radius.value_or(ability.radius);
  ability.cooldown = change.cooldown.value_or(ability.cooldown);
  ability.damage_percent = change.damage_percent.value_or(ability.damage_percent);
  ability.is_free = change.is_free.value_or(ability.is_free);
  std::ranges::copy(change.effects, std::back_inserter(ability.effects));
  std::ranges::copy(change.aid, std::back_inserter(ability.aid));
  std::ranges::copy(change.after, std::back_inserter(ability.after));
}

}  // namespace

std::vector<const Ability*> abilities_of(const Creature& creature) {
  return collect_abilities(creature, [](const Ability&) { return true; });
}

std::vector<const Ability*> abilities_of(const Creature& creature, Trigger trigger) {
  return collect_abilities(creature,
                           [&](const Ability& ability) { return ability.trigger == trigger; });
}

const Ability* find_ability(const Creature& hero, std::string_view key) {
  const std::vector<const Ability*> usable = abilities_of(hero, Trigger::used);
  const auto found = std::ranges::find(usable, key, &Ability::key);
  return found == usable.end() ? nullptr : *found;
}

Ability with_talents(const Creature& creature, Ability ability) {
  if (creature.is_hero()) {
    for (const Talent* talent : creature.as_hero().talents) {
      const Ability* changed = talent->change.ability;
      if (changed != nullptr && changed->key == ability.key) apply_change(talent->change, ability);
    }
  }
  // Otherwise a hero could use it any number of times in one turn.
  if (saves_a_move(ability)) ability.cooldown = std::max(1, ability.cooldown);
  return ability;
}

int turns_until_ready(const Creature& creature, const Ability& ability) {
  const auto found = creature.cooldowns.find(ability.key);
  return found == creature.cooldowns.end() ? 0 : found->second;
}

int hp_cost_of(const Creature& creature, const Ability& ability) {
  return static_cast<int>((std::int64_t{creature.stats.max_hp} * ability.hp_cost_percent + 99) /
                          100);
}

Dice grown(Dice dice, const Creature& user, const Ability& ability) {
  if (dice.count > 0 && ability.levels_per_die > 0)
    dice.count = std::min(max_dice_count, dice.count + user.stats.level / ability.levels_per_die);
  return dice;
}

EnumSet<Purpose> purposes_of(const Ability& ability) {
  EnumSet<Purpose> purposes;
  purposes.insert_if(ability.attack != AttackKind::none, Purpose::damage);
  ability.for_each_effect([&](const Effect& effect) {
    Purpose purpose = effect.rule->purpose;
    if (purpose == Purpose::other && effect.rule->disposition == Disposition::harms)
      purpose = Purpose::hinder;
    // One effect, a leap, serves both to reach a foe and to get away.
    if (purpose == Purpose::approach && !ability.acts_on_foes()) purpose = Purpose::escape;
    purposes.insert(purpose);
  });
  return purposes;
}

AimAt aim_of(const Ability& ability) {
  if (!is_aimed(ability.shape)) return AimAt::nothing;
  if (!ability.aid.empty()) return ability.acts_on_foes() ? AimAt::anybody : AimAt::ally;
  const bool is_for_ground = !ability.acts_on_foes() && ability.leaves.is_empty();
  return ability.shape == AreaShape::square && is_for_ground ? AimAt::free_square : AimAt::foe;
}

bool saves_a_move(const Ability& ability) {
  bool saves = ability.is_free;
  ability.for_each_effect(
      [&](const Effect& effect) { saves = saves || effect.rule->key == "extra_move"; });
  return saves;
}

}  // namespace warren::game
