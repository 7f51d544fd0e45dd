#include "draw/ability_bar.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "draw/layout.hpp"
#include "draw/map_drawing.hpp"
#include "draw/openings.hpp"

namespace warren::draw {
namespace {

constexpr int max_bar_abilities = 26;  // One for each letter.
constexpr int max_bar_name_columns = 20;
// With names shorter than this, the gaps and the reminder are shortened too.
constexpr int min_roomy_name_columns = 8;

struct BarEntry {
  std::string label;
  std::string name;
  std::string mark;
  Style style;
  ClickTarget target;
};

bool would_take_an_opening(const View& view, const AbilityEntry& ability) {
  return std::ranges::any_of(view.things, [&](const auto& one) {
    return best_opening(one.second, ability.impacts) != nullptr;
  });
}

// The mark repeats what the style says, for terminals that cannot dim.
BarEntry bar_entry(const View& view, int index) {
  const AbilityEntry& ability = view.abilities[index];
  BarEntry entry{.label = {static_cast<char>('a' + index), ':'},
                 .name = printable(ability.name),
                 .style = {Colour::cyan, Emphasis::bold},
                 .target = {ClickTarget::Kind::ability, index}};
  if (!ability.is_ready()) {
    entry.mark = ability.turns_left > 0 ? fmt::format("({})", ability.turns_left) : "(-)";
    entry.style = dim_style;
  } else if (would_take_an_opening(view, ability)) {
    entry.mark = "!";
    entry.style = opening_style;
  }
  return entry;
}

// Keeps part of the last word, so that "Shield Bash" and "Shield Wall" still differ.
std::string abbreviated(const std::string& name, int columns) {
  if (columns_of(name) <= columns) return name;
  const std::size_t space = name.rfind(' ');
  if (space == std::string::npos) return fit_to_columns(name, columns);
  const std::string head = name.substr(0, space);
  const std::string tail = name.substr(space + 1);
  const int tail_columns =
      std::min(columns_of(tail), std::max(columns / 2, columns - columns_of(head)));
  return fit_to_columns(head, columns - tail_columns) + fit_to_columns(tail, tail_columns);
}

// Returns the most columns that a name may have, if every entry and the gap after it are to fit.
int name_columns_for(const std::vector<BarEntry>& entries, int room, int gap) {
  for (int columns = max_bar_name_columns; columns > 0; --columns) {
    int used = 0;
    for (const BarEntry& entry : entries)
      used +=
          columns_of(entry.label + entry.mark) + std::min(columns, columns_of(entry.name)) + gap;
    if (used <= room) return columns;
  }
  return 0;
}

Point draw_bar_text(Canvas& canvas, Point at, const std::string& text, Style style,
                    ClickTarget target) {
  const Point end = canvas.write(at, text, style);
  canvas.set_click_target(at, end.x - at.x, target);
  return end;
}

void draw_things_over_bar(Canvas& canvas, const View& view) {
  for (const auto& [square, thing] : view.things) {
    if (square.y != map_height - 1) continue;
    const Cell cell = cell_at(view, square);
    draw_on_square(canvas, square, cell.text, cell.style);
  }
}

}  // namespace

bool bar_covers_map(const View& view, Size screen) {
  const Layout layout = layout_of(screen);
  return layout.bar_row < layout.map_top + map_height &&
         !(view.abilities.empty() && view.character.offers.empty());
}

void draw_ability_bar(Canvas& canvas, const View& view, const BarKeys& keys) {
  std::vector<BarEntry> entries;
  for (int index = 0; index < std::ssize(view.abilities) && index < max_bar_abilities; ++index)
    entries.push_back(bar_entry(view, index));
  Point at{0, layout_of(canvas.size()).bar_row};
  if (!entries.empty() && !keys.abilities.empty())
    at = canvas.write(at, '[' + keys.abilities + "] ", dim_style);

  const bool reminds = !view.character.offers.empty() && !keys.talent.empty();
  std::string reminder = reminds ? keys.talent + " picks a talent" : "";
  const bool is_roomy = name_columns_for(entries, map_width - at.x - columns_of(reminder), 2) >=
                        min_roomy_name_columns;
  if (reminds && !is_roomy) reminder = keys.talent + " talent";
  const int gap = is_roomy ? 2 : 1;
  const int end = map_width - columns_of(reminder);
  const int name_columns = name_columns_for(entries, end - at.x, gap);

  for (const BarEntry& entry : entries) {
    const std::string text = entry.label + abbreviated(entry.name, name_columns) + entry.mark;
    if (at.x + columns_of(text) + gap > end) break;
    at = draw_bar_text(canvas, at, text, entry.style, entry.target);
    at = canvas.write(at, std::string(gap, ' '));
  }
  if (reminds) {
    at = draw_bar_text(canvas, at, reminder, alert_style, {ClickTarget::Kind::talent});
    canvas.write(at, " ");
  }
  if (bar_covers_map(view, canvas.size())) draw_things_over_bar(canvas, view);
}

}  // namespace warren::draw
