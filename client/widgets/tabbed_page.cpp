#include "widgets/tabbed_page.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"

namespace warren::client {
namespace {

constexpr int tabs_row = 3;
constexpr int heading_row = 4;

// Returns 1 for a key that goes to the next tab, -1 for the tab before, and otherwise 0.
int tabs_moved_by(const Keystroke& key) {
  if (key.arrow == Direction::e || key.text == "l" || key.text == keys::tab) return 1;
  return key.arrow == Direction::w || key.text == "h" || key.name == "Shift-Tab" ? -1 : 0;
}

void draw_head(draw::Canvas& canvas, const TabbedContent& content) {
  const int status_columns = std::min(columns_of(content.status), page_columns / 2);
  canvas.write({1, 0}, table_cell(content.title, page_columns - status_columns - 2),
               draw::bold_style);
  canvas.write({1 + page_columns - status_columns, 0}, table_cell(content.status, status_columns),
               draw::alert_style);
  std::vector<std::string> lines = draw::wrap(content.subtitle, page_columns);
  lines.resize(tabs_row - 1);
  for (int row = 1; const std::string& line : lines) canvas.write({1, row++}, line);
}

void draw_tabs(draw::Canvas& canvas, const std::vector<Tab>& tabs, int shown) {
  const char* const rule = canvas.charset() == draw::LineCharset::unicode ? "─" : "-";
  for (int column = 1; column <= page_columns; ++column)
    canvas.write({column, tabs_row}, rule, draw::dim_style);
  Point at{2, tabs_row};
  for (int index = 0; index < std::ssize(tabs) && tabs.size() > 1; ++index) {
    const std::string& name = tabs[index].name;
    const Point end = index == shown ? canvas.write(at, '[' + name + ']', draw::alert_style)
                                     : canvas.write(at, ' ' + name + ' ');
    canvas.set_click_target(at, end.x - at.x, {draw::ClickTarget::Kind::tab, index});
    at.x = end.x + 1;
  }
}

class TabbedPrompt : public Prompt {
 public:
  explicit TabbedPrompt(TabbedPage page) : page_(std::move(page)), tab_(page_.first_tab) {
    open_list();
  }

  PromptResult press(const Keystroke& key) override {
    if (auto result = page_.on_key ? page_.on_key(key) : std::nullopt) return std::move(*result);
    const TabbedContent content = page_.content();
    const auto count = static_cast<int>(content.tabs.size());
    const std::optional<int> clicked = key.clicked(draw::ClickTarget::Kind::tab);
    if (const int moved = tabs_moved_by(key); count > 1 && (clicked || moved != 0)) {
      tab_ = clicked.value_or(index_in(content) + moved + count) % count;
      open_list();
      if (page_.on_tab) page_.on_tab(tab_);
      return PromptOpen{};
    }
    // A list with nothing to choose closes on any key, but this page has more to it than the list.
    PromptResult result = list_->press(key);
    const auto* closed = std::get_if<PromptClosed>(&result);
    return closed != nullptr && closed->text.empty() ? PromptOpen{} : std::move(result);
  }

  void draw(draw::Canvas& canvas) const override {
    const TabbedContent content = page_.content();
    const Tab& tab = content.tabs.at(index_in(content));
    list_->draw(canvas);
    draw_head(canvas, content);
    draw_tabs(canvas, content.tabs, index_in(content));
    KeyHints keys;
    if (const Table table = tab.table(); !table.rows.empty()) {
      canvas.write({1, heading_row}, table.heading, draw::dim_style);
      keys = tab.row_keys;
    }
    keys.insert(keys.end(), content.keys.begin(), content.keys.end());
    if (content.tabs.size() > 1) keys.insert(keys.begin(), {"Tab", "next tab"});
    keys.push_back({"Escape", "back"});
    const int last_row = canvas.size().rows - 1;
    canvas.clear({{0, last_row}, {canvas.size().columns, 1}});
    draw_key_hints(canvas, {1, last_row}, keys, draw::dim_style);
  }

  [[nodiscard]] bool covers_screen() const override { return true; }

 private:
  [[nodiscard]] int index_in(const TabbedContent& content) const {
    return std::min(tab_, static_cast<int>(content.tabs.size()) - 1);
  }

  void open_list() {
    const auto make_rows = [this](const std::string& /*typed*/) {
      const TabbedContent content = page_.content();
      Table table = content.tabs.at(index_in(content)).table();
      if (table.rows.empty()) add_text(table.rows, table.if_empty);
      return std::move(table.rows);
    };
    list_ = std::get<std::shared_ptr<Prompt>>(
        open_menu({.rows = make_rows, .top_row = heading_row + 1}));
  }

  TabbedPage page_;
  int tab_;
  std::shared_ptr<Prompt> list_;
};

}  // namespace

PromptResult open_tabbed_page(TabbedPage page) {
  return std::make_shared<TabbedPrompt>(std::move(page));
}

TabbedContent notice_content(std::string title, const std::string& text) {
  return {.title = std::move(title),
          .tabs = {{.table = [text] { return Table{.if_empty = text}; }}}};
}

}  // namespace warren::client
