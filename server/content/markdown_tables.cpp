#include "content/markdown_tables.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "content/values.hpp"
#include "game/primitives/quests.hpp"
#include "game/text/phrases.hpp"

namespace warren::content {
namespace {

using Cells = std::vector<std::string>;

std::string row(const Cells& cells) {
  std::string line = "|";
  for (const std::string& cell : cells) {
    line += ' ';
    for (const char letter : cell) line += letter == '|' ? "\\|" : std::string(1, letter);
    line += cell.empty() ? "|" : " |";
  }
  return line + '\n';
}

std::string heading(const std::string& title, const Cells& columns) {
  return "\n## " + title + "\n\n" + row(columns) + row(Cells(columns.size(), "---"));
}

std::string trait_name(game::Trait trait) {
  return std::string(game::trait_names.at(static_cast<std::size_t>(trait)));
}

std::string to_text(const game::Dice& dice) {
  if (dice.count == 0) return std::to_string(dice.bonus);
  return fmt::format("{}d{}{}", dice.count, dice.sides,
                     dice.bonus != 0 ? fmt::format("{:+}", dice.bonus) : "");
}

std::string to_text(const std::vector<game::Attack>& attacks) {
  Cells dice;
  for (const game::Attack& attack : attacks) dice.push_back(to_text(attack.damage));
  return fmt::format("{}", fmt::join(dice, ", "));
}

std::string to_text(const game::KitItem& item) {
  const bool is_one = item.count.max_roll() == 1;
  return (is_one ? "" : to_text(item.count) + ' ') +
         (item.enchantment != 0 ? fmt::format("{:+} ", item.enchantment) : "") +
         (is_one ? item.kind->name.one : item.kind->name.many);
}

std::string numbers_of(const game::ItemKind& kind) {
  Cells numbers;
  if (!kind.attacks.empty()) numbers.push_back(to_text(kind.attacks));
  if (kind.launcher != nullptr) numbers.push_back(to_text(kind.fired) + " fired");
  if (kind.armour != 0) numbers.push_back(fmt::format("armour {}", kind.armour));
  if (kind.charges) numbers.push_back(to_text(*kind.charges) + " charges");
  return fmt::format("{}", fmt::join(numbers, "; "));
}

std::string role_table(const game::Content& content) {
  std::string text = heading("Roles", {"Role", "About", "Kit"});
  for (const auto& [key, role] : content.roles) {
    Cells kit;
    for (const game::KitItem& item : role.kit) kit.push_back(to_text(item));
    text += row({key, role.about, fmt::format("{}", fmt::join(kit, ", "))});
  }
  return text;
}

std::string describe_use(const game::Ability& ability) {
  Cells words;
  if (ability.trigger != game::Trigger::used) words.emplace_back("by itself");
  if (ability.is_free) words.emplace_back("takes no time");
  if (ability.trigger == game::Trigger::used && ability.range > 1)
    words.push_back(fmt::format("range {}", ability.range));
  if (ability.cooldown > 0) words.push_back(fmt::format("cooldown {}", ability.cooldown));
  return fmt::format("{}", fmt::join(words, ", "));
}

std::string ability_table(const game::Role& role) {
  std::string text = heading("The " + role.key, {"Level", "Ability or talent", "Use", "About"});
  for (const game::Ability* ability : role.abilities)
    text += row({"start", ability->name, describe_use(*ability), ability->about});
  for (const auto& [level, offers] : role.talents) {
    for (const game::Talent* talent : offers)
      text += row({std::to_string(level), talent->name,
                   talent->grants != nullptr ? describe_use(*talent->grants) : "", talent->about});
  }
  return text;
}

std::string combination_table(const game::Content& content) {
  std::string text =
      heading("Combinations", {"Combination", "The foe is", "Finish with", "Damage", "About"});
  for (const auto& [key, combination] : content.combinations) {
    text += row(
        {combination.name, trait_name(combination.condition),
         std::string(impact_names.at(static_cast<std::size_t>(combination.impact))) +
             (combination.needs_two ? ", by a friend" : ""),
         combination.damage_percent == 100 ? "" : fmt::format("{}%", combination.damage_percent),
         combination.about});
  }
  return text;
}

std::string about_item(const game::ItemKind& kind) {
  std::string text = kind.about;
  for (const game::Ability* ability : kind.abilities)
    text += fmt::format(" *{}:* {}", ability->name, ability->about);
  return text;
}

std::string monster_table(const game::Content& content) {
  std::vector<const game::Species*> by_rank;
  for (const auto& [key, species] : content.species) by_rank.push_back(&species);
  std::ranges::stable_sort(by_rank, {}, &game::Species::rank);
  std::string text = heading(
      "Monsters", {"", "Monster", "Depth", "Level", "AC", "Speed", "Attacks", "XP", "About"});
  for (const game::Species* species : by_rank) {
    text += row({'`' + species->glyph + '`', species->name, std::to_string(species->rank),
                 std::to_string(species->level), std::to_string(species->armour_class),
                 std::to_string(species->speed), to_text(species->attacks),
                 std::to_string(species->experience), species->about});
  }
  return text;
}

std::string trap_table(const game::Content& content) {
  std::string text = heading("Traps", {"Trap", "From depth", "About"});
  for (const auto& [key, trap] : content.traps) {
    text += row({trap.name, std::to_string(trap.min_depth), trap.about});
  }
  return text;
}

std::string item_table(const game::Content& content, Family family,
                       const game::FamilyRules& rules) {
  const std::string& name = family_names().at(static_cast<std::size_t>(family));
  std::string text = heading(game::capitalised(name) + " `" + rules.glyph + '`',
                             {"Item", "Weight", "Numbers", "About"});
  for (const auto& [key, kind] : content.items) {
    if (kind.family != family) continue;
    text += row({kind.name.one, std::to_string(kind.weight), numbers_of(kind), about_item(kind)});
  }
  return text;
}

std::string joined(const Cells& cells, std::string_view separator = ", ") {
  return fmt::format("{}", fmt::join(cells, separator));
}

// Lists the keys of a quest, region or challenge that change the rules, as content writes them.
std::string to_text(const game::RuleChanges& changes) {
  Cells words;
  for (const auto& [key, percent] :
       {std::pair{"monster_hp", changes.monster_hp_percent},
        std::pair{"monster_damage", changes.monster_damage_percent},
        std::pair{"monsters", changes.monsters_percent},
        std::pair{"wanderers", changes.wanderers_percent},
        std::pair{"experience", changes.experience_percent},
        std::pair{"loot", changes.loot_percent}, std::pair{"hunger", changes.hunger_percent},
        std::pair{"healing", changes.healing_percent}}) {
    if (percent != 100) words.push_back(fmt::format("`{}` {}%", key, percent));
  }
  if (changes.dark_percent != 0) words.push_back(fmt::format("`dark` {}%", changes.dark_percent));
  if (changes.extra_hp != 0) words.push_back(fmt::format("`extra_hp` {:+}", changes.extra_hp));
  for (const game::Trait trait : changes.hero_traits.list())
    words.push_back(fmt::format("heroes have `{}`", trait_name(trait)));
  for (const game::Trait trait : changes.monster_traits.list())
    words.push_back(fmt::format("monsters have `{}`", trait_name(trait)));
  if (changes.has_sudden_death) words.emplace_back("`sudden_death`");
  if (changes.forbids_prayer) words.emplace_back("`no_prayer`");
  if (changes.forbids_pets) words.emplace_back("`no_pets`");
  return joined(words);
}

std::string stage_row(const std::string& levels, const game::Stage& stage) {
  Cells regions;
  for (const game::Region* region : stage.regions) regions.push_back(region->name);
  return row({levels, joined(regions, " or "), fmt::format("{}", fmt::join(stage.dangers, ", "))});
}

std::string stage_table(const game::Quest& quest) {
  std::string text = heading(quest.name, {"Levels", "Region", "Danger of each level"});
  std::size_t last = 0;
  for (const game::Stage& stage : quest.stages) {
    const std::size_t first = last + 1;
    last += stage.dangers.size();
    text += stage_row(first == last ? std::to_string(last) : fmt::format("{} to {}", first, last),
                      stage);
  }
  for (const auto& [depth, stage] : quest.branches)
    text += stage_row(fmt::format("A branch from {}", depth), stage);
  return text;
}

std::string quest_tables(const game::Content& content) {
  const std::vector<const game::Quest*> quests = game::quests_in_order(content);
  std::string text = heading("Quests", {"Key", "Quest", "About", "Changes"});
  for (const game::Quest* quest : quests)
    text += row({'`' + quest->key + '`', quest->name, quest->about + ' ' + quest->goal_text,
                 to_text(quest->changes)});
  for (const game::Quest* quest : quests) text += stage_table(*quest);
  return text;
}

std::string names_of(const std::vector<const game::Species*>& list) {
  Cells names;
  for (const game::Species* species : list) names.push_back(species->name);
  return joined(names);
}

std::string region_table(const game::Content& content) {
  std::string text = heading("Regions", {"Region", "Rule", "Changes", "Boss", "Natives", "Squads"});
  for (const auto& [key, region] : content.regions) {
    Cells squads;
    for (const std::vector<const game::Species*>& squad : region.squads)
      squads.push_back(names_of(squad));
    text += row({region.name, region.rule, to_text(region.changes),
                 region.boss != nullptr ? region.boss->name : "", names_of(region.natives),
                 joined(squads, "; ")});
  }
  return text;
}

std::string challenge_table(const game::Content& content) {
  std::string text = heading("Challenges", {"Key", "Score", "About", "Changes"});
  for (const auto& [key, challenge] : content.challenges)
    text += row({'`' + key + '`', fmt::format("{}%", challenge.score_percent), challenge.about,
                 to_text(challenge.changes)});
  return text;
}

std::string glyph_of(const game::Appearance& appearance) {
  return appearance.glyph == "`" ? "`` ` ``" : '`' + appearance.glyph + '`';
}

std::string to_text(const game::Effects& effects) {
  Cells words;
  for (const game::Effect& effect : effects)
    words.push_back(std::string(effect.rule->key) +
                    (effect.amount.max_roll() > 0 ? ' ' + to_text(effect.amount) : ""));
  return joined(words);
}

std::string terrain_table(const game::Content& content) {
  std::string text = heading("Terrain", {"", "Key", "Terrain", "Effects", "About"});
  for (const auto& [key, kind] : content.terrain) {
    if (kind.is_plain) continue;
    text += row({glyph_of(kind.appearance), '`' + key + '`', kind.appearance.name,
                 to_text(kind.effects), kind.appearance.about});
  }
  return text;
}

std::string hazard_table(const game::Content& content) {
  std::string text = heading("Hazards", {"", "Key", "Hazard", "Turns", "Effects", "About"});
  for (const auto& [key, kind] : content.hazards) {
    text += row({glyph_of(kind.appearance), '`' + key + '`', kind.appearance.name,
                 to_text(kind.turns) + (kind.is_announced ? ", announced" : ""),
                 to_text(kind.effects), kind.appearance.about});
  }
  return text;
}

}  // namespace

std::string markdown_tables(const game::Content& content) {
  std::string text =
      "# Roles, monsters, the dungeon and items\n\n"
      "`warren-server tables` makes this page from the content. A monster has d8 hit points a\n"
      "level, and is met from about 4 levels above its depth to 5 below. It gains a level for\n"
      "every 5 that it is born deeper than its own level, up to half as many again. A boss\n"
      "or a region's native has these numbers where the [danger](quests.md) equals its depth, and\n"
      "is weaker or stronger elsewhere.\n";
  text += role_table(content);
  for (const auto& [key, role] : content.roles) text += ability_table(role);
  text += combination_table(content) + monster_table(content) + trap_table(content);
  text += quest_tables(content) + region_table(content) + challenge_table(content);
  text += terrain_table(content) + hazard_table(content);
  for (const auto& [family, rules] : content.families) text += item_table(content, family, rules);
  return text;
}

}  // namespace warren::content
