// The character sheet: the hero's role, numbers, abilities, talents and quest.
#include <fmt/ranges.h>

#include "actions/abilities.hpp"
#include "core/text.hpp"
#include "pages/pages.hpp"

namespace warren::client {
namespace {

void add_sheet_heading(Rows& rows, const std::string& title) {
  rows.emplace_back();
  add_text(rows, title, draw::alert_style);
}

void add_numbers(Rows& rows, const View& view) {
  const Status& status = view.status;
  const auto add = [&](const std::string& left, const std::string& middle,
                       const std::string& right) {
    rows.push_back({fmt::format("{:<25} {:<25} {}", left, middle, right)});
  };
  add(fmt::format("Hit points {} of {}", status.hp, status.max_hp), "Strength " + status.strength,
      fmt::format("Armour class {}", status.armour_class));
  add(fmt::format("Level {}, experience {}", status.level, status.experience),
      fmt::format("Weight {} of {}", status.burden, status.capacity),
      fmt::format("Gold {}", status.gold));
  add(fmt::format("{} {}, turn {}", status.branch != 0 ? "Branch" : "Depth", status.depth,
                  status.turn),
      fmt::format("Virtue {}", status.virtue),
      view.character.blow_damage > 0
          ? fmt::format("A blow does about {}", view.character.blow_damage)
          : "");
  if (!status.condition.empty())
    add_text(rows, status.condition, {Colour::red, draw::Emphasis::bold});
}

std::string describe_shape(const Targeting& targeting) {
  constexpr std::array shapes{"on yourself",        "a bolt",     "a bouncing ray",
                              "a burst around you", "a line",     "a cone",
                              "one creature",       "one square", "one direction"};
  static_assert(shapes.size() == static_cast<std::size_t>(AreaShape::direction) + 1);
  std::string text = shapes.at(static_cast<std::size_t>(targeting.shape));
  if (targeting.radius > 0) text += fmt::format(" and all within {} of it", targeting.radius);
  if (targeting.shape != AreaShape::none) text += fmt::format(", range {}", targeting.range);
  return text;
}

// "At a foe: a bolt, range 6. Cooldown 8 turns. About 5 damage."
std::string describe_numbers(const AbilityEntry& ability) {
  constexpr std::array aims{"Not aimed", "At a foe", "At an ally or yourself", "At anybody",
                            "At a free square"};
  static_assert(aims.size() == static_cast<std::size_t>(AimAt::free_square) + 1);
  std::vector<std::string> facts{
      fmt::format("{}: {}", aims.at(static_cast<std::size_t>(ability.aim)),
                  describe_shape(ability.targeting)),
      ability.cooldown > 0 ? "Cooldown " + count_with_noun(ability.cooldown, "turn")
                           : "No cooldown"};
  if (ability.damage > 0) facts.push_back(fmt::format("About {} damage", ability.damage));
  if (ability.healing > 0) facts.push_back(fmt::format("Heals about {}", ability.healing));
  if (ability.hp_cost > 0) facts.push_back(fmt::format("Costs {} HP", ability.hp_cost));
  if (ability.is_free) facts.emplace_back("Takes no time");
  return fmt::format("{}.", fmt::join(facts, ". "));
}

void add_indented(Rows& rows, const std::string& text, draw::Style style = {}) {
  constexpr int indent = 4;
  for (const std::string& line : draw::wrap(text, map_width - 2 - indent))
    rows.push_back({.text = std::string(indent, ' ') + line, .style = style});
}

void add_abilities(Rows& rows, const std::vector<AbilityEntry>& abilities) {
  if (abilities.empty()) return;
  add_sheet_heading(rows,
                    "Abilities, which recover while you fight or move on, and not while you rest");
  for (std::size_t index = 0; index < abilities.size(); ++index) {
    const AbilityEntry& ability = abilities[index];
    rows.push_back(
        {.text = describe_readiness(ability), .key = letter_for(index), .style = draw::bold_style});
    add_indented(rows, ability.about);
    add_indented(rows, describe_numbers(ability), {Colour::cyan});
  }
}

void add_talents(Rows& rows, const Character& character) {
  if (character.talents.empty() && character.choices <= 0 && character.next_choice_level <= 0)
    return;
  add_sheet_heading(rows, "Talents");
  for (const TalentEntry& talent : character.talents) {
    add_text(rows, talent.name + (talent.level > 0 ? fmt::format(" (level {})", talent.level) : ""),
             draw::bold_style);
    add_indented(rows, talent.about);
  }
  if (character.choices > 0)
    add_text(rows, fmt::format("{} to pick now.", count_with_noun(character.choices, "talent")));
  if (character.next_choice_level > 0)
    add_text(rows, fmt::format("The next choice comes at level {}.", character.next_choice_level));
}

Rows sheet_rows(const View& view) {
  Rows rows;
  if (!view.character.about.empty()) {
    add_text(rows, view.character.about);
    rows.emplace_back();
  }
  add_hero_rows(rows, view);
  const std::string& quest = view.status.quest.name;
  add_sheet_heading(rows, quest.empty() ? "The quest" : capitalised(quest));
  add_quest_rows(rows, view.status);
  return rows;
}

}  // namespace

void add_hero_rows(Rows& rows, const View& view) {
  add_numbers(rows, view);
  add_abilities(rows, view.abilities);
  add_talents(rows, view.character);
}

PromptResult character_sheet(const UiContext& ui) {
  const Status& status = ui.view().status;
  return open_menu(
      {.title = fmt::format("{}, the {} {}", status.name, status.alignment, status.role),
       .rows = [&ui](const std::string& /*typed*/) { return sheet_rows(ui.view()); },
       .footer = ui.bindings().expand_key_names(
                     ui.can_pick_talent() ? "{character} picks a talent; " : "") +
                 "Space goes on; Escape closes.",
       .on_key = [&ui](const Keystroke& key) -> std::optional<PromptResult> {
         if (ui.bindings().verb_of(key) != Verb::character || !ui.can_pick_talent())
           return std::nullopt;
         return talent_menu(ui);
       }});
}

}  // namespace warren::client
