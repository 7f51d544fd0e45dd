#include "draw/panel_drawing.hpp"

#include <utility>

#include <fmt/core.h>

#include "core/text.hpp"
#include "draw/descriptions.hpp"
#include "draw/map_drawing.hpp"
#include "draw/openings.hpp"

namespace warren::draw {
namespace {

struct Entry {
  Cell glyph;
  std::string text;
  Style style;
};

struct Section {
  std::string title;
  std::vector<Entry> entries;
};

std::string health_text(int hp, int max_hp) {
  return fmt::format("{} {}/{}", health_bar(hp, max_hp), hp, max_hp);
}

void add_wrapped(Section& section, const std::string& text, Style style, int columns) {
  for (std::string& line : wrap(text, columns - 2))
    section.entries.push_back({{}, std::move(line), style});
}

Entry name_entry(Colour colour, const std::string& name, bool is_awaited) {
  return {{"@", {colour}},
          is_awaited ? name + ", to move" : name,
          is_awaited ? alert_style : bold_style};
}

Entry health_entry(int hp, int max_hp) {
  return {{}, health_text(hp, max_hp), health_style(hp, max_hp)};
}

void add_companion(Section& section, const Companion& other, const View& view, int columns) {
  section.entries.push_back(name_entry(Colour::cyan, other.name, other.holds_you_up));
  if (other.plight == Plight::none) {
    section.entries.push_back(health_entry(other.hp, other.max_hp));
  } else if (other.plight == Plight::down) {
    add_wrapped(section, describe_plight(other), {Colour::red, Emphasis::bold}, columns);
  } else {
    return add_wrapped(section, describe_plight(other), dim_style, columns);
  }
  std::string place = describe_location(other, view);
  if (other.plight == Plight::none && !other.condition.empty()) place += ", " + other.condition;
  section.entries.push_back({{}, std::move(place), dim_style});
  if (!other.bonus.empty()) add_wrapped(section, "+ " + other.bonus, {Colour::green}, columns);
  add_wrapped(section, describe_offers(other), alert_style, columns);
}

Section party_section(const View& view, int columns) {
  const Status& status = view.status;
  const bool is_awaited = std::ranges::any_of(view.party, &Companion::waits_for_you);
  Section section{
      "Party",
      {name_entry(Colour::plain, status.name, is_awaited), health_entry(status.hp, status.max_hp)}};
  for (const Companion& other : view.party) add_companion(section, other, view, columns);
  return section;
}

Section object_section(const View& view, std::string title,
                       std::initializer_list<MapObjectKind> kinds, int columns) {
  Section section{std::move(title)};
  const Finishers finishers = finishers_of(view);
  for (const auto& [square, thing] : visible_objects(view, kinds)) {
    const bool is_deadly_foe =
        thing->kind == MapObjectKind::monster && is_deadly(*thing, view.status);
    Cell glyph = cell_for(*thing, view);
    const ClickTarget target{ClickTarget::Kind::square, index_of(square)};
    for (std::string& line :
         wrap(describe(*thing) + (is_deadly_foe ? ", deadly" : ""), columns - 2)) {
      glyph.click_target = target;
      section.entries.push_back({std::exchange(glyph, {}), std::move(line),
                                 is_deadly_foe ? Style{Colour::red} : Style{}});
    }
    for (std::string& line : wrap(describe_opening(*thing, finishers), columns - 2))
      section.entries.push_back({{.click_target = target}, std::move(line), alert_style});
  }
  return section;
}

// Returns the number of rows used, including a blank one after the section.
int draw_section(Canvas& canvas, const Section& section, Rect area) {
  if (section.entries.empty() || area.size.rows < 2) return 0;
  const int shown = std::min(static_cast<int>(section.entries.size()), area.size.rows - 1);
  canvas.write(area.corner,
               shown < std::ssize(section.entries) ? section.title + ", and more" : section.title,
               dim_style);
  for (int index = 0; index < shown; ++index) {
    const auto& [glyph, text, style] = section.entries[index];
    const Point at{area.corner.x, area.corner.y + 1 + index};
    canvas.write(at, glyph.text, glyph.style);
    canvas.write({at.x + 2, at.y}, fit_to_columns(text, area.size.columns - 2), style);
    canvas.set_click_target(at, area.size.columns, glyph.click_target);
  }
  return shown + 2;
}

}  // namespace

Style health_style(int hp, int max_hp) {
  if (std::int64_t{3} * hp < max_hp) return {Colour::red, Emphasis::bold};
  return std::int64_t{3} * hp < std::int64_t{2} * max_hp ? Style{Colour::yellow} : Style{};
}

std::string health_bar(int hp, int max_hp) {
  constexpr std::int64_t width = 8;
  const std::int64_t whole = std::max(1, max_hp);
  const std::int64_t full = std::clamp<std::int64_t>((width * hp + whole - 1) / whole, 0, width);
  return fmt::format("[{:{}}]", std::string(full, '='), width);
}

void draw_panel(Canvas& canvas, const View& view, Rect area) {
  const bool is_wide = area.size.columns >= map_width;
  if (is_wide) area.size.columns = area.size.columns / 3 - 1;
  const int columns = area.size.columns;
  const std::array sections{
      party_section(view, columns),
      object_section(view, "In view",
                     {MapObjectKind::monster, MapObjectKind::peaceful, MapObjectKind::pet},
                     columns),
      object_section(view, "Items", {MapObjectKind::item}, columns)};
  for (const Section& section : sections) {
    Rect section_area = area;
    // A large party must not crowd out the monsters.
    if (!is_wide && &section == &sections.front())
      section_area.size.rows = section_area.size.rows * 3 / 5;
    const int rows = draw_section(canvas, section, section_area);
    if (is_wide) {
      area.corner.x += columns + 1;
    } else {
      area.corner.y += rows;
      area.size.rows -= rows;
    }
  }
}

}  // namespace warren::draw
