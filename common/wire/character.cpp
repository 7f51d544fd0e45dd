#include "wire/character.hpp"

#include <algorithm>

#include "wire/bounded_reading.hpp"

namespace warren::wire {
namespace {

bool differs_only_in_readiness(AbilityEntry before, const AbilityEntry& after) {
  before.turns_left = after.turns_left;
  before.unavailable = after.unavailable;
  return before == after;
}

void write_ability(const AbilityEntry& ability, v1::AbilityEntry& out) {
  out.set_key(ability.key);
  out.set_name(ability.name);
  out.set_about(ability.about);
  out.set_aim(static_cast<v1::AbilityEntry::Aim>(ability.aim));
  write_targeting(ability.targeting, *out.mutable_targeting());
  out.set_cooldown(ability.cooldown);
  out.set_is_free(ability.is_free);
  out.set_hp_cost(ability.hp_cost);
  out.set_damage(ability.damage);
  out.set_healing(ability.healing);
  out.set_purposes(ability.purposes.bits());
  out.set_aids_allies(ability.aids_allies);
  out.set_impacts(ability.impacts.bits());
  out.set_icon(ability.icon);
}

AbilityEntry read_ability(const v1::AbilityEntry& ability) {
  return {.key = truncated(ability.key()),
          .name = truncated(ability.name()),
          .about = truncated(ability.about()),
          .aim = known_enum<AimAt>(ability.aim(), v1::AbilityEntry::Aim_MAX),
          .targeting = read_targeting(ability.targeting()),
          .cooldown = ability.cooldown(),
          .is_free = ability.is_free(),
          .hp_cost = ability.hp_cost(),
          .damage = ability.damage(),
          .healing = ability.healing(),
          .purposes = EnumSet<Purpose>::from_bits(ability.purposes()),
          .impacts = EnumSet<Impact>::from_bits(ability.impacts()),
          .aids_allies = ability.aids_allies(),
          .icon = truncated(ability.icon())};
}

using TalentMessages = google::protobuf::RepeatedPtrField<v1::Talent>;

void write_talents(const std::vector<TalentEntry>& talents, TalentMessages& out) {
  for (const TalentEntry& talent : talents) {
    v1::Talent& added = *out.Add();
    added.set_key(talent.key);
    added.set_name(talent.name);
    added.set_about(talent.about);
    added.set_level(talent.level);
  }
}

std::vector<TalentEntry> read_talents(const TalentMessages& messages) {
  std::vector<TalentEntry> talents;
  for (const v1::Talent& talent : messages) {
    if (talents.size() == max_character_entries) break;
    talents.push_back({truncated(talent.key()), truncated(talent.name()), truncated(talent.about()),
                       talent.level()});
  }
  return talents;
}

}  // namespace

void write_targeting(const Targeting& targeting, v1::Targeting& out) {
  out.set_shape(static_cast<v1::Targeting::Shape>(targeting.shape));
  out.set_range(targeting.range);
  out.set_harmless(targeting.is_harmless);
  out.set_radius(targeting.radius);
  out.set_roll(static_cast<v1::Targeting::Roll>(targeting.roll));
  out.set_accuracy(targeting.accuracy);
}

Targeting read_targeting(const v1::Targeting& targeting) {
  return {.shape = known_enum<AreaShape>(targeting.shape(), v1::Targeting::Shape_MAX),
          .range = targeting.range(),
          .is_harmless = targeting.harmless(),
          .radius = targeting.radius(),
          .roll = known_enum<HitRoll>(targeting.roll(), v1::Targeting::Roll_MAX),
          .accuracy = targeting.accuracy()};
}

void write_openings(const std::vector<Opening>& openings, v1::Thing& out) {
  for (const Opening& opening : openings) {
    v1::Opening& added = *out.add_openings();
    added.set_name(opening.name);
    added.set_impact(static_cast<v1::Impact>(opening.impact));
    added.set_damage_percent(opening.damage_percent);
  }
}

std::vector<Opening> read_openings(const v1::Thing& thing) {
  std::vector<Opening> openings;
  for (const v1::Opening& opening : thing.openings()) {
    if (openings.size() == max_openings) break;
    if (!v1::Impact_IsValid(opening.impact())) continue;
    openings.push_back({truncated(opening.name()), static_cast<Impact>(opening.impact()),
                        opening.damage_percent()});
  }
  return openings;
}

void diff_abilities(const std::vector<AbilityEntry>& before, const std::vector<AbilityEntry>& after,
                    v1::Abilities& out) {
  static const AbilityEntry ready;
  out.set_count(static_cast<std::uint32_t>(after.size()));
  for (std::uint32_t index = 0; index < after.size(); ++index) {
    const AbilityEntry& ability = after[index];
    const bool is_new =
        index >= before.size() || !differs_only_in_readiness(before[index], ability);
    if (is_new) {
      v1::AbilityEntry& added = *out.add_entries();
      added.set_index(index);
      write_ability(ability, added);
    }
    const AbilityEntry& old = is_new ? ready : before[index];
    if (old.turns_left == ability.turns_left && old.unavailable == ability.unavailable) continue;
    v1::Readiness& readiness = *out.add_readiness();
    readiness.set_index(index);
    readiness.set_turns_left(ability.turns_left);
    if (old.unavailable != ability.unavailable) readiness.set_unavailable(ability.unavailable);
  }
}

void patch_abilities(std::vector<AbilityEntry>& abilities, const v1::Abilities& diff) {
  abilities.resize(std::min<std::size_t>(diff.count(), max_character_entries));
  for (const v1::AbilityEntry& entry : diff.entries()) {
    if (entry.index() < abilities.size()) abilities[entry.index()] = read_ability(entry);
  }
  for (const v1::Readiness& readiness : diff.readiness()) {
    if (readiness.index() >= abilities.size()) continue;
    AbilityEntry& ability = abilities[readiness.index()];
    ability.turns_left = readiness.turns_left();
    if (readiness.has_unavailable()) ability.unavailable = truncated(readiness.unavailable());
  }
}

void write_character(const Character& character, v1::Character& out) {
  out.set_about(character.about);
  write_talents(character.talents, *out.mutable_talents());
  write_talents(character.offers, *out.mutable_offers());
  out.set_choices(character.choices);
  out.set_next_choice_level(character.next_choice_level);
  out.set_blow_damage(character.blow_damage);
  out.set_icon(character.icon);
}

Character read_character(const v1::Character& character) {
  return {.about = truncated(character.about()),
          .talents = read_talents(character.talents()),
          .offers = read_talents(character.offers()),
          .choices = character.choices(),
          .next_choice_level = character.next_choice_level(),
          .blow_damage = character.blow_damage(),
          .icon = truncated(character.icon())};
}

}  // namespace warren::wire
