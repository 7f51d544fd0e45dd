#include "draw/item_drawing.hpp"

#include <algorithm>
#include <cctype>
#include <tuple>

#include "core/text.hpp"

namespace warren {

Style style_for(const ItemEntry& entry) {
  if (entry.is("cursed")) return {Colour::red};
  return entry.in_use ? Style{Colour::green} : Style{};
}

std::vector<char> in_order(const ItemList& items) {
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

void draw_items(Canvas& canvas, Point corner, int most_rows, const ItemList& items) {
  const auto count = static_cast<int>(items.size());
  const int rows = count <= most_rows ? count : (count + 1) / 2;
  const int width = (canvas.size().columns - corner.x) / (rows == count ? 1 : 2);
  int index = 0;
  for (const char letter : in_order(items)) {
    const ItemEntry& entry = items.at(letter);
    const Point at{corner.x + index / rows * width, corner.y + index % rows};
    canvas.write(canvas.write(at, std::string{' ', letter, ' ', '-', ' '}),
                 fitted(entry.description, width - 5), style_for(entry));
    ++index;
  }
}

}  // namespace warren
