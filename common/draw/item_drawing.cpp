#include "draw/item_drawing.hpp"

#include <algorithm>
#include <cctype>
#include <tuple>

#include "core/text.hpp"
#include "draw/list_layout.hpp"

namespace warren::draw {

Style style_for(const ItemEntry& entry) {
  if (entry.is("cursed")) return {Colour::red};
  return entry.in_use ? Style{Colour::green} : Style{};
}

std::string describe_and_compare(const ItemEntry& entry) {
  return entry.description + (entry.comparison.empty() ? "" : " [" + entry.comparison + ']');
}

std::vector<char> letters_by_family(const ItemList& items) {
  std::vector<char> letters;
  letters.reserve(items.size());
  for (const auto& [letter, entry] : items) letters.push_back(letter);
  std::ranges::stable_sort(letters, {}, [&](char letter) {
    const Family family = items.at(letter).family;
    return std::tuple{std::isalpha(static_cast<unsigned char>(letter)) != 0, family == Family::tool,
                      family};
  });
  return letters;
}

void draw_items(Canvas& canvas, Point corner, int max_rows, const ItemList& items) {
  constexpr int label_columns = 5;
  const std::vector<char> letters = letters_by_family(items);
  std::vector<ListEntry> entries;
  entries.reserve(letters.size());
  for (const char letter : letters)
    entries.push_back({items.at(letter).description, label_columns});

  const Size area{canvas.size().columns - corner.x, std::max(1, max_rows)};
  ListLayout layout = lay_out_list(entries, area, 2);
  // This list cannot be paged, so as a last resort its descriptions are cut short with "...".
  if (layout.pages > 1) {
    const int max_columns = area.columns / 2 - label_columns;
    for (ListEntry& entry : entries) {
      if (columns_of(entry.text) > max_columns)
        entry.text = fit_to_columns(entry.text, max_columns - 3) + "...";
    }
    layout = lay_out_list(entries, area, 2);
  }
  for (const ListLine& line : layout.lines) {
    if (line.page > 0) break;
    const char letter = letters[line.entry];
    const Point at{corner.x + line.at.x, corner.y + line.at.y};
    if (line.is_first) canvas.write(at, std::string{' ', letter, ' ', '-', ' '});
    canvas.write({at.x + label_columns, at.y}, line.text, style_for(items.at(letter)));
  }
}

}  // namespace warren::draw
