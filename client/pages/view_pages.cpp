// Pages that need only the view and the history: the pack, what is on the level, and past messages.
#include <fmt/core.h>

#include "actions/item_actions.hpp"
#include "actions/square_menu.hpp"
#include "draw/descriptions.hpp"
#include "draw/item_drawing.hpp"
#include "draw/map_drawing.hpp"
#include "draw/openings.hpp"
#include "draw/square_descriptions.hpp"
#include "pages/pages.hpp"
#include "widgets/menu.hpp"

namespace warren::client {

PromptResult pack_page(UiContext& ui) {
  const Status& status = ui.view().status;
  const auto make_rows = [&ui](const std::string& /*typed*/) {
    Rows rows;
    const ItemList& pack = ui.view().pack;
    for (const char letter : draw::letters_by_family(pack)) {
      rows.push_back({draw::describe_and_compare(pack.at(letter)),
                      [&ui, letter] { return item_menu(ui, letter); }, letter,
                      draw::style_for(pack.at(letter))});
    }
    return rows;
  };
  return open_menu({fmt::format("Pack: weight {} of {}. A {} {}, with virtue {}.", status.burden,
                                status.capacity, status.alignment, status.role, status.virtue),
                    make_rows, Menu::Shape::popup});
}

PromptResult visible_objects_page(UiContext& ui) {
  const auto make_rows = [&ui](const std::string& /*typed*/) {
    using enum MapObjectKind;
    const View& view = ui.view();
    const draw::Finishers finishers = draw::finishers_of(view);
    Rows rows;
    for (const draw::VisibleObject& seen :
         draw::visible_objects(view, {monster, peaceful, companion, pet, item, trap})) {
      rows.push_back({.text = fmt::format("{}, {}", draw::describe(*seen.thing, view.status),
                                          draw::describe_offset(ui.here(), seen.square)),
                      .choose = [&ui, square = seen.square] { return square_menu(ui, square); },
                      .glyph = draw::cell_for(*seen.thing, view),
                      .detail = draw::describe_opening(*seen.thing, finishers)});
    }
    for (const Point square : draw::known_features(view)) {
      rows.push_back({.text = fmt::format("{}, {}", draw::describe_square(view, square),
                                          draw::describe_offset(ui.here(), square)),
                      .choose = [&ui, square] { return square_menu(ui, square); },
                      .glyph = draw::cell_at(view, square)});
    }
    if (rows.empty()) add_text(rows, "Nobody and nothing.");
    return rows;
  };
  return open_menu(
      {.title = "On this level", .rows = make_rows, .footer = "Enter acts on one; Escape closes."});
}

PromptResult history_page(const UiContext& ui) {
  const auto make_rows = [&ui](const std::string& search) {
    Rows rows;
    for (const auto& [message, is_chat] : ui.history()) {
      if (!matches(message.text, search)) continue;
      for (const std::string& piece : draw::wrap(message.text, map_width - 10)) {
        rows.push_back({.text = fmt::format("{:>6}  {}", message.turn, piece),
                        .style = is_chat ? draw::Style{Colour::cyan} : draw::Style{}});
      }
    }
    return rows;
  };
  return open_menu({.title = "Messages",
                    .rows = make_rows,
                    .typing = Menu::Typing::search,
                    .footer = "Up and PageUp go back; Escape closes.",
                    .starts_at_end = true});
}

}  // namespace warren::client
