// Pages on what the view holds.
#include <fmt/core.h>

#include "draw/item_drawing.hpp"
#include "draw/map_drawing.hpp"
#include "draw/descriptions.hpp"
#include "actions/item_actions.hpp"
#include "actions/square_menu.hpp"
#include "pages/pages.hpp"
#include "widgets/menu.hpp"

namespace warren {

Reply pack_page(Desk& desk) {
  const Status& status = desk.view().status;
  const auto rows = [&desk](const std::string& /*typed*/) {
    Rows made;
    const ItemList& pack = desk.view().pack;
    for (const char letter : in_order(pack)) {
      made.push_back({pack.at(letter).description,
                      [&desk, letter] { return item_menu(desk, letter); }, letter,
                      style_for(pack.at(letter))});
    }
    return made;
  };
  return open({fmt::format("Pack: weight {} of {}. A {} {}, with virtue {}.", status.burden,
                           status.capacity, status.alignment, status.role, status.virtue),
               rows, Menu::Shape::popup});
}

Reply sightings_page(Desk& desk) {
  const auto rows = [&desk](const std::string& /*typed*/) {
    using enum ThingKind;
    const View& view = desk.view();
    Rows made;
    for (const Sighting& seen :
         sightings_of(view, {monster, peaceful, companion, pet, item, trap})) {
      made.push_back({.text = fmt::format("{}, {}", describe(*seen.thing, view.status),
                                          bearing(desk.here(), seen.square)),
                      .choose = [&desk, square = seen.square] { return square_menu(desk, square); },
                      .glyph = cell_for(*seen.thing, view)});
    }
    if (made.empty()) add_text(made, "Nobody and nothing.");
    return made;
  };
  return open(
      {.title = "On this level", .rows = rows, .footer = "Enter acts on one; Escape closes."});
}

Reply history_page(const Desk& desk) {
  const auto rows = [&desk](const std::string& search) {
    Rows made;
    for (const auto& [message, is_chat] : desk.history()) {
      if (!matches(message.text, search)) continue;
      for (const std::string& piece : wrap(message.text, map_width - 10)) {
        made.push_back({.text = fmt::format("{:>6}  {}", message.turn, piece),
                        .style = is_chat ? Style{Colour::cyan} : Style{}});
      }
    }
    return made;
  };
  return open({.title = "Messages",
               .rows = rows,
               .typing = Menu::Typing::search,
               .footer = "Up and PageUp go back; Escape closes.",
               .starts_at_end = true});
}

}  // namespace warren
