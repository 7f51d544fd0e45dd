#include "draw/item_drawing.hpp"

#include <algorithm>
#include <cctype>
#include <tuple>

#include "core/text.hpp"

namespace warren {
namespace {

Style style_for(const ItemEntry& entry) {
  if (entry.is("cursed")) return {Colour::red};
  return entry.in_use ? Style{Colour::green} : Style{};
}

}  // namespace

int draw_items(Canvas& canvas, Point corner, int most_rows, const ItemList& items) {
  std::vector<const ItemList::value_type*> listed;
  int widest = 0;
  for (const auto& item : items) {
    listed.push_back(&item);
    widest = std::max(widest, columns_of(item.second.description));
  }
  std::ranges::stable_sort(listed, {}, [](const auto* item) {
    return std::tuple{std::isalpha(static_cast<unsigned char>(item->first)) != 0,
                      item->second.family == Family::tool, item->second.family};
  });

  const auto count = static_cast<int>(listed.size());
  const int rows = count <= most_rows ? count : (count + 1) / 2;
  const int width = rows == count ? widest + 7 : (canvas.size().columns - corner.x) / 2;
  for (int index = 0; index < count; ++index) {
    const auto& [letter, entry] = *listed[index];
    const Point at{corner.x + index / rows * width, corner.y + index % rows};
    canvas.write(at, std::string(width, ' '));
    canvas.write(canvas.write(at, std::string{' ', letter, ' ', '-', ' '}), entry.description,
                 style_for(entry));
  }
  return rows;
}

}  // namespace warren
