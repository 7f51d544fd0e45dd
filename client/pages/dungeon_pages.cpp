// Pages on what the party remembers of the whole dungeon.
#include <fmt/core.h>

#include "core/text.hpp"
#include "draw/descriptions.hpp"
#include "pages/pages.hpp"
#include "widgets/menu.hpp"
#include "widgets/questions.hpp"

namespace warren::client {
namespace {

constexpr const char* loading_text = "Asking the server...";

draw::Cell glyph_of(const std::string& glyph, v1::Colour colour) {
  return {fit_to_columns(glyph, 1),
          {v1::Colour_IsValid(colour) ? static_cast<Colour>(colour) : Colour::plain}};
}

PromptResult write_note(UiContext& ui, const v1::Overview::Level& level) {
  return ask_text(
      {fmt::format("Note on level {}:", level.depth()), level.note().text(), max_note_columns},
      [&ui, depth = level.depth()](const std::string& text) {
        v1::Note note;
        note.set_depth(depth);
        note.set_text(text);
        return ui.ask_world(&v1::ClientMessage::mutable_note, note) ? overview_page(ui)
                                                                    : PromptOpen{};
      });
}

PromptResult level_menu(UiContext& ui, const v1::Overview::Level& level) {
  Rows rows;
  if (ui.can_act() && level.depth() != ui.view().status.depth)
    rows.push_back(
        {"Travel there", [depth = level.depth()] { return start_journey(Trek{depth}); }, 't'});
  rows.push_back(
      {"Write the party's note on it", [&ui, level] { return write_note(ui, level); }, 'n'});
  return open_popup(fmt::format("Level {}", level.depth()), std::move(rows));
}

std::string summary_of(const v1::Overview::Level& level, const View& view) {
  std::vector<std::string> heroes;
  if (view.status.depth == level.depth()) heroes.emplace_back("you");
  for (const Companion& other : view.party) {
    if (other.depth == level.depth()) heroes.push_back(other.name);
  }
  std::string text = fmt::format("Level {:<2}  ", level.depth());
  if (!heroes.empty()) text += fmt::format("[{}] ", join_with_and(heroes));
  for (const std::string& feature : level.features()) text += feature + ", ";
  return text + count_with_noun(level.items_size(), "item");
}

}  // namespace

PromptResult overview_page(UiContext& ui) {
  ui.ask_for_overview();
  const auto make_rows = [&ui](const std::string& /*typed*/) {
    Rows rows;
    std::size_t index = 0;
    for (const v1::Overview::Level& level : ui.overview().levels()) {
      rows.push_back({summary_of(level, ui.view()), [&ui, &level] { return level_menu(ui, level); },
                      letter_for(index++)});
      if (const v1::Note& note = level.note(); !note.text().empty())
        rows.push_back({.text = fmt::format("      {} ({})", note.text(), note.author()),
                        .style = {Colour::cyan}});
    }
    if (rows.empty()) add_text(rows, loading_text);
    return rows;
  };
  return open_menu({.title = "The dungeon",
                    .rows = make_rows,
                    .footer = "Choose a level to travel there or write a note; Escape closes."});
}

PromptResult find_page(UiContext& ui) {
  ui.ask_for_overview();
  const auto make_rows = [&ui](const std::string& search) {
    const int depth = ui.view().status.depth;
    std::vector<const v1::Overview::Level*> levels;
    for (const v1::Overview::Level& level : ui.overview().levels()) levels.push_back(&level);
    std::ranges::stable_sort(levels, {}, [&](const auto* level) {
      return std::abs(std::int64_t{level->depth()} - depth);
    });

    Rows rows;
    for (const v1::Overview::Level* level : levels) {
      for (const v1::Overview::Item& item : level->items()) {
        if (item.square() >= map_area || !matches(item.description(), search)) continue;
        const Point square = point_at(static_cast<int>(item.square()));
        const std::string place = level->depth() == depth ? draw::describe_offset(ui.here(), square)
                                                          : fmt::format("level {}", level->depth());
        rows.push_back({.text = fmt::format("{} ({})", item.description(), place),
                        .glyph = glyph_of(item.glyph(), item.colour())});
        if (ui.can_act())
          rows.back().choose = [trek = Trek{level->depth(), square}] {
            return start_journey(trek);
          };
      }
    }
    if (rows.empty())
      add_text(rows,
               levels.empty() ? loading_text : "Nothing like that has been seen lying about.");
    return rows;
  };
  return open_menu({.title = "Items seen",
                    .rows = make_rows,
                    .typing = Menu::Typing::search,
                    .footer = "Type to search; Enter travels to the item; Escape closes."});
}

PromptResult discoveries_page(UiContext& ui) {
  ui.ask_for_overview();
  const auto make_rows = [&ui](const std::string& search) {
    Rows rows;
    for (const v1::Overview::Discovery& one : ui.overview().discoveries()) {
      std::string known = one.called().empty() ? "(tried)" : "called " + one.called();
      if (!one.name().empty()) known = one.name();
      const std::string text = fit_to_columns(one.look(), 30) + "  " + known;
      if (matches(text, search))
        rows.push_back({.text = text, .glyph = glyph_of(one.glyph(), one.colour())});
    }
    if (rows.empty())
      add_text(rows, ui.overview().levels().empty() ? loading_text : "Nothing yet.");
    return rows;
  };
  return open_menu({.title = "Discoveries", .rows = make_rows, .typing = Menu::Typing::search});
}

}  // namespace warren::client
