// The page that shows what a friend carries and can do.
#include "draw/item_drawing.hpp"
#include "pages/pages.hpp"

namespace warren::client {
namespace {

Rows friend_rows(const std::optional<View>& view) {
  Rows rows;
  if (!view) {
    add_text(rows, "Asking the server...");
    return rows;
  }
  add_text(rows, view->pack.empty() ? "An empty pack" : "Pack", draw::alert_style);
  for (const char letter : draw::letters_by_family(view->pack)) {
    const ItemEntry& entry = view->pack.at(letter);
    rows.push_back({.text = "    " + entry.description, .style = draw::style_for(entry)});
  }
  rows.emplace_back();
  add_hero_rows(rows, *view);
  return rows;
}

}  // namespace

PromptResult friend_page(UiContext& ui, const std::string& name) {
  if (!ui.ask_to_inspect(name)) return PromptClosed{not_sent_notice};
  return open_menu(
      {.title = "What " + name + " carries and can do",
       .rows = [&ui](const std::string& /*typed*/) { return friend_rows(ui.inspected()); },
       .footer = "Space goes on; Escape closes."});
}

}  // namespace warren::client
