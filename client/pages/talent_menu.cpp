// The choice of one talent from those that the hero is offered.
#include <fmt/core.h>

#include "pages/pages.hpp"

namespace warren::client {
namespace {

Rows talent_rows(const UiContext& ui) {
  Rows rows;
  const std::vector<TalentEntry>& offers = ui.view().character.offers;
  for (std::size_t index = 0; index < offers.size(); ++index) {
    rows.emplace_back();
    rows.push_back({.text = offers[index].name,
                    .choose = [key = offers[index].key] { return act(Learn{key}); },
                    .key = letter_for(index),
                    .style = draw::bold_style,
                    .detail = offers[index].about});
  }
  const std::string key = ui.bindings().key_of(Verb::character);
  rows.emplace_back();
  rows.push_back({"See your character sheet first", [&ui] { return character_sheet(ui); },
                  key.size() == 1 ? key.front() : '\0'});
  return rows;
}

}  // namespace

// A talent is for good, so this is a popup, in which a stray Enter chooses nothing.
PromptResult talent_menu(const UiContext& ui) {
  const int choices = ui.view().character.choices;
  return open_menu(
      {.title = fmt::format("Pick a talent{}. It takes no time, and Escape puts it off.",
                            choices > 1 ? fmt::format(" (1 of {} choices)", choices) : ""),
       .rows = [&ui](const std::string& /*typed*/) { return talent_rows(ui); },
       .shape = Menu::Shape::popup,
       .on_key = [&ui](const Keystroke& key) -> std::optional<PromptResult> {
         if (ui.bindings().verb_of(key) != Verb::character) return std::nullopt;
         return character_sheet(ui);
       }});
}

}  // namespace warren::client
