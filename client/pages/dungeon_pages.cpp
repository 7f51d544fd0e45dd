// Pages on what the party remembers of the whole dungeon.
#include <utility>

#include <fmt/core.h>

#include "core/text.hpp"
#include "draw/descriptions.hpp"
#include "pages/pages.hpp"
#include "widgets/menu.hpp"
#include "widgets/questions.hpp"

namespace warren::client {
namespace {

LevelId id_of(const v1::Overview::Level& level) { return {level.depth(), level.branch()}; }

PromptResult write_note(UiContext& ui, const v1::Overview::Level& level) {
  return ask_text({fmt::format("Note on {}:", draw::describe_level(id_of(level))),
                   level.note().text(), max_note_columns},
                  [&ui, id = id_of(level)](const std::string& text) {
                    v1::Note note;
                    note.set_depth(id.depth);
                    note.set_branch(id.branch);
                    note.set_text(text);
                    return ui.ask_world(&v1::ClientMessage::mutable_note, note) ? overview_page(ui)
                                                                                : PromptOpen{};
                  });
}

PromptResult level_menu(UiContext& ui, const v1::Overview::Level& level) {
  Rows rows;
  const Trek trek{.depth = level.depth(), .branch = level.branch()};
  if (ui.can_act() && id_of(level) != ui.view().status.level_id())
    rows.push_back({"Travel there", [trek] { return start_journey(trek); }, 't'});
  rows.push_back(
      {"Write the party's note on it", [&ui, level] { return write_note(ui, level); }, 'n'});
  return open_popup(capitalised(draw::describe_level(id_of(level))), std::move(rows));
}

std::string summary_of(const v1::Overview::Level& level, const View& view) {
  std::vector<std::string> heroes;
  if (view.status.level_id() == id_of(level)) heroes.emplace_back("you");
  for (const Companion& other : view.party) {
    if (other.level_id() == id_of(level)) heroes.push_back(other.name);
  }
  std::string text = fmt::format(
      "{:<9} ", fmt::format("{} {}", level.branch() != 0 ? "Branch" : "Level", level.depth()));
  if (!heroes.empty()) text += fmt::format("[{}] ", join_with_and(heroes));
  if (!level.region().empty()) text += capitalised(level.region()) + ": ";
  for (const std::string& feature : level.features()) text += feature + ", ";
  return text + count_with_noun(level.items_size(), "item");
}

}  // namespace

void add_quest_rows(Rows& rows, const Status& status) {
  add_text(rows, draw::describe_goal(status.quest));
  if (!status.quest.challenges.empty())
    add_text(rows, fmt::format("Challenges: {}.", join_with_and(status.quest.challenges)));
  if (const RegionInfo& region = status.region; !region.name.empty())
    add_text(rows, fmt::format("You are in {}. {}", region.name, region.rule), {region.colour});
}

PromptResult overview_page(UiContext& ui) {
  ui.ask_for_overview();
  const auto make_rows = [&ui](const std::string& /*typed*/) {
    Rows rows;
    add_quest_rows(rows, ui.view().status);
    rows.emplace_back();
    std::size_t index = 0;
    for (const v1::Overview::Level& level : ui.overview().levels()) {
      rows.push_back({summary_of(level, ui.view()), [&ui, &level] { return level_menu(ui, level); },
                      letter_for(index++)});
      if (const v1::Note& note = level.note(); !note.text().empty())
        rows.push_back({.text = fmt::format("      {} ({})", note.text(), note.author()),
                        .style = {Colour::cyan}});
    }
    if (index == 0) add_text(rows, loading_text);
    return rows;
  };
  return open_menu({.title = "The dungeon",
                    .rows = make_rows,
                    .footer = "Choose a level to travel there or write a note; Escape closes."});
}

PromptResult find_page(UiContext& ui) {
  ui.ask_for_overview();
  const auto make_rows = [&ui](const std::string& search) {
    const LevelId own = ui.view().status.level_id();
    std::vector<const v1::Overview::Level*> levels;
    for (const v1::Overview::Level& level : ui.overview().levels()) levels.push_back(&level);
    std::ranges::stable_sort(levels, {}, [&](const auto* level) {
      return std::pair{id_of(*level) != own, std::abs(std::int64_t{level->depth()} - own.depth)};
    });

    Rows rows;
    for (const v1::Overview::Level* level : levels) {
      for (const v1::Overview::Item& item : level->items()) {
        if (item.square() >= map_area || !matches(item.description(), search)) continue;
        const Point square = point_at(static_cast<int>(item.square()));
        const std::string place = id_of(*level) == own ? draw::describe_offset(ui.here(), square)
                                                       : draw::describe_level(id_of(*level));
        rows.push_back({.text = fmt::format("{} ({})", item.description(), place),
                        .glyph = glyph_of(item.glyph(), item.colour())});
        if (ui.can_act())
          rows.back().choose = [trek = Trek{level->depth(), square, level->branch()}] {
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
