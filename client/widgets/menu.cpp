#include "widgets/menu.hpp"

#include <span>
#include <sstream>
#include <utility>

#include "core/text.hpp"
#include "draw/layout.hpp"
#include "draw/list_layout.hpp"
#include "widgets/line_editing.hpp"

namespace warren::client {
namespace {

constexpr int footer_rows = 2;
constexpr int unlimited_rows = 1'000'000;

// Returns the indices of the rows that can be chosen.
std::vector<int> choices_in(const Rows& rows) {
  std::vector<int> choices;
  for (int index = 0; index < std::ssize(rows); ++index) {
    if (rows[index].choose) choices.push_back(index);
  }
  return choices;
}

// Returns how many rows a key moves down: negative for up, and 0 if it does not move.
int motion_of(const Keystroke& key, const Rows& rows, int page_rows) {
  if (key.click && key.click->button == Click::Button::wheel_up) return -3;
  if (key.click && key.click->button == Click::Button::wheel_down) return 3;
  if (!key.arrow) return 0;
  const int across =
      std::ranges::any_of(rows, [](const Row& row) { return row.offset > 0; }) ? 1 : 0;
  const std::array motions{-1, 1 - page_rows,  across,  page_rows - 1,
                           1,  unlimited_rows, -across, -unlimited_rows};
  return motions.at(static_cast<std::size_t>(*key.arrow));
}

std::string label_of(const Row& row) {
  return row.key != 0 ? std::string{row.key, ' ', '-', ' '} : "";
}

// Each row's text is indented to leave room for the selection mark, its key and its glyph.
draw::ListLayout lay_out(const Rows& rows, draw::Size area, int max_columns) {
  std::vector<draw::ListEntry> entries;
  entries.reserve(rows.size());
  for (const Row& row : rows)
    entries.push_back(
        {row.text, 1 + columns_of(label_of(row)) + (row.glyph ? 2 : 0), row.detail, row.offset});
  return draw::lay_out_list(entries, area, max_columns);
}

class MenuPrompt : public Prompt {
 public:
  explicit MenuPrompt(Menu menu) : menu_(std::move(menu)) {
    reset_selection();
    if (selection_) selection_ = menu_.first_choice;
  }

  PromptResult press(const Keystroke& key) override {
    was_key_invalid_ = false;
    if (auto result = menu_.on_key ? menu_.on_key(key) : std::nullopt) return std::move(*result);
    const Rows rows = menu_.rows(typed_);
    if (const int motion = motion_of(key, rows, min_page_rows()); motion != 0)
      return move(rows, motion);
    if (const Row* row = row_chosen_by(key, rows)) return row->choose();
    if (const auto selected = selected_in(rows)) {
      const RowShortcut& shortcut = rows[*selected].shortcut;
      if (shortcut.run && key.text == std::string{shortcut.key}) return shortcut.run();
    }
    if (key.text == " " && typed_.empty()) return next_page_or_close(rows);
    if (type(key)) return PromptOpen{};
    if (key.text == "j" || key.text == "k") return move(rows, key.text == "j" ? 1 : -1);

    const bool is_read_only = choices_in(rows).empty() && menu_.typing == Menu::Typing::nothing;
    const bool is_click_outside = key.click && menu_.shape == Menu::Shape::popup;
    if ((is_read_only && key.pasted.empty()) || is_click_outside) return PromptClosed{};
    was_key_invalid_ = true;
    return PromptOpen{};
  }

  void draw(draw::Canvas& canvas) const override {
    const Rows rows = menu_.rows(typed_);
    menu_.shape == Menu::Shape::page ? draw_page(canvas, rows) : draw_popup(canvas, rows);
  }

  [[nodiscard]] bool covers_screen() const override { return menu_.shape == Menu::Shape::page; }
  [[nodiscard]] bool hides_hints() const override { return true; }
  [[nodiscard]] bool frees_mouse() const override { return menu_.frees_mouse; }

 private:
  void reset_selection() {
    scroll_ = 0;
    const bool preselects = menu_.shape == Menu::Shape::page || !typed_.empty();
    selection_ =
        preselects && menu_.typing != Menu::Typing::count ? std::optional(0) : std::nullopt;
  }

  [[nodiscard]] std::optional<int> selected_in(const Rows& rows) const {
    const std::vector<int> choices = choices_in(rows);
    if (!selection_ || choices.empty()) return std::nullopt;
    return choices.at(std::min<std::size_t>(*selection_, choices.size() - 1));
  }

  [[nodiscard]] const Row* row_chosen_by(const Keystroke& key, const Rows& rows) const {
    for (const int index : choices_in(rows)) {
      const bool is_clicked =
          key.click && key.click->spot == draw::ClickTarget{draw::ClickTarget::Kind::row, index};
      if (is_clicked || (rows[index].key != 0 && key.text == std::string{rows[index].key}))
        return &rows[index];
    }
    const std::optional<int> selected = selected_in(rows);
    return key.text == keys::enter && selected ? &rows[*selected] : nullptr;
  }

  bool type(const Keystroke& key) {
    const bool counts =
        menu_.typing == Menu::Typing::count && (key.is_digit() || key.text == keys::backspace);
    if (!counts && menu_.typing != Menu::Typing::search) return false;
    if (!edit_line(typed_, key, {counts ? 4 : 30})) return false;
    reset_selection();
    return true;
  }

  [[nodiscard]] int min_page_rows() const {
    return draw::min_screen_size.rows - menu_.top_row - footer_rows;
  }

  [[nodiscard]] int max_scroll(const Rows& rows) const {
    const draw::ListLayout layout =
        lay_out(rows, {draw::min_screen_size.columns, unlimited_rows}, 1);
    return std::max(0, layout.rows - min_page_rows());
  }

  PromptResult move(const Rows& rows, int motion) {
    const auto choices = static_cast<int>(choices_in(rows).size());
    if (choices == 0) {
      scroll_ = std::clamp(scroll_ + (menu_.starts_at_end ? -motion : motion), 0, max_scroll(rows));
    } else {
      const int outside = motion > 0 ? -1 : choices;
      const int from = selection_ ? std::min(*selection_, choices - 1) : outside;
      selection_ = std::abs(motion) == 1 ? (from + motion + choices) % choices
                                         : std::clamp(from + motion, 0, choices - 1);
    }
    return PromptOpen{};
  }

  PromptResult next_page_or_close(const Rows& rows) {
    const bool has_more =
        choices_in(rows).empty() && !menu_.starts_at_end && scroll_ < max_scroll(rows);
    return has_more ? move(rows, min_page_rows()) : PromptClosed{};
  }

  // Returns the lines of the page that holds the selection. A list with no choices scrolls line by
  // line instead.
  [[nodiscard]] std::span<draw::ListLine> lines_shown(const Rows& rows, draw::ListLayout& layout,
                                                      int height) const {
    std::vector<draw::ListLine>& lines = layout.lines;
    if (layout.pages == 1) return lines;
    if (!choices_in(rows).empty()) {
      const int page =
          std::ranges::find(lines, selected_in(rows).value_or(0), &draw::ListLine::entry)->page;
      return std::ranges::equal_range(lines, page, {}, &draw::ListLine::page);
    }
    const int hidden = std::max(0, static_cast<int>(lines.size()) - height);
    const int first = std::clamp(menu_.starts_at_end ? hidden - scroll_ : scroll_, 0, hidden);
    const std::span shown = std::span(lines).subspan(first, lines.size() - hidden);
    for (int row = 0; draw::ListLine & line : shown) line.at.y = row++;
    return shown;
  }

  // `area` is the area of one column. Returns whether more lines follow those that were drawn.
  bool draw_rows(draw::Canvas& canvas, const Rows& rows, draw::ListLayout layout,
                 draw::Rect area) const {
    const std::optional<int> selected = selected_in(rows);
    const std::span<const draw::ListLine> shown = lines_shown(rows, layout, area.size.rows);
    for (const draw::ListLine& line : shown) {
      const Row& row = rows[line.entry];
      const bool is_selected = line.entry == selected;
      const Point start{area.corner.x + line.at.x, area.corner.y + line.at.y};
      Point at = canvas.write(start, is_selected ? ">" : " ", draw::alert_style);
      at = canvas.write(at, label_of(row));
      if (row.glyph) at = canvas.write(canvas.write(at, row.glyph->text, row.glyph->style), " ");
      if (!line.is_first) canvas.clear({start, {at.x - start.x, 1}});
      const draw::Style style =
          is_selected ? draw::Style{row.style.colour, draw::Emphasis::reverse} : row.style;
      canvas.write(at, line.text, line.is_detail ? draw::Style{} : style);
      if (row.choose)
        canvas.set_click_target(start, area.size.columns,
                                {draw::ClickTarget::Kind::row, line.entry});
    }
    return !shown.empty() && &shown.back() != &layout.lines.back();
  }

  void draw_page(draw::Canvas& canvas, const Rows& rows) const {
    const draw::Size size = canvas.size();
    canvas.clear({{}, size});
    const Point after = canvas.write({1, 0}, menu_.title, draw::bold_style);
    if (menu_.typing == Menu::Typing::search)
      canvas.write(canvas.write(after, "   Search: ", draw::dim_style), typed_ + '_',
                   draw::alert_style);
    const draw::Rect area{{0, menu_.top_row},
                          {size.columns, std::max(1, size.rows - menu_.top_row - footer_rows)}};
    const bool has_more = draw_rows(canvas, rows, lay_out(rows, area.size, 1), area);
    if (has_more) canvas.write({1, size.rows - 2}, "(PageDown for more)", draw::dim_style);
    if (!menu_.keys.empty())
      return draw_key_hints(canvas, {1, size.rows - 1}, menu_.keys, draw::dim_style);
    canvas.write({1, size.rows - 1}, menu_.footer.empty() ? "Escape closes." : menu_.footer,
                 draw::dim_style);
  }

  // A popup covers as few rows of the map as it can, and the rest of the screen only if it must.
  void draw_popup(draw::Canvas& canvas, const Rows& rows) const {
    std::string question = menu_.title + ' ' + typed_;
    if (menu_.typing == Menu::Typing::search) question += '_';
    if (was_key_invalid_) question += " Choose one of these, or press Escape.";
    const draw::Size size = canvas.size();
    const draw::Layout screen = draw::layout_of(size);
    canvas.clear({{}, {map_width, screen.map_top + 1}});
    int top = 0;
    for (const std::string& line : draw::wrap(question, map_width)) draw_line(canvas, top++, line);

    draw::Size room{map_width, std::max(1, size.rows - top)};
    draw::ListLayout layout = lay_out(rows, room, 2);
    if (layout.pages > 1) {
      room.rows = std::max(1, room.rows - 1);  // The last row says that there is more.
      layout = lay_out(rows, room, 1);
    }
    int width = layout.columns > 1 ? map_width / layout.columns : 0;
    for (const Row& row : rows) {
      if (layout.columns == 1)
        width = std::max(
            width, std::max(columns_of(row.text), columns_of(row.detail)) + (row.glyph ? 9 : 7));
    }
    width = std::min(width, map_width);
    const int rows_above_status = screen.status_row - top;
    const bool covers_status = layout.pages > 1 || layout.rows > rows_above_status;
    canvas.clear({{0, top},
                  covers_status
                      ? draw::Size{map_width, size.rows - top}
                      : draw::Size{map_width, std::min(layout.rows + 1, rows_above_status)}});
    if (draw_rows(canvas, rows, std::move(layout), {{0, top}, {width, room.rows}}))
      canvas.write({1, size.rows - 1}, "(PageDown for more)", draw::dim_style);
  }

  Menu menu_;
  std::string typed_;
  std::optional<int> selection_;  // An index among the rows that can be chosen.
  int scroll_ = 0;  // For a list with no choices: rows scrolled from its initial position.
  bool was_key_invalid_ = false;
};

}  // namespace

PromptResult open_menu(Menu menu) { return std::make_shared<MenuPrompt>(std::move(menu)); }

PromptResult open_popup(std::string title, Rows rows) {
  return open_menu({.title = std::move(title),
                    .rows = [rows = std::move(rows)](const std::string& /*typed*/) { return rows; },
                    .shape = Menu::Shape::popup});
}

void add_text(Rows& rows, const std::string& text, draw::Style style) {
  if (text.empty()) rows.emplace_back();
  std::istringstream paragraphs(text);
  for (std::string paragraph; std::getline(paragraphs, paragraph);) {
    std::vector<std::string> lines = draw::wrap(paragraph, page_columns);
    if (lines.empty()) rows.emplace_back();
    for (std::string& line : lines) rows.push_back({.text = std::move(line), .style = style});
  }
}

void add_described_row(Rows& rows, Row row, int name_columns, const std::string& about) {
  const int label_columns = columns_of(label_of(row));
  const int margin = label_columns + name_columns;
  const std::vector<std::string> lines = draw::wrap(about, page_columns - margin);
  const draw::Style style = row.style;
  row.text = fit_to_columns(row.text, std::max(columns_of(row.text) + 1, name_columns)) +
             (lines.empty() ? "" : lines.front());
  rows.push_back(std::move(row));
  for (std::size_t line = 1; line < lines.size(); ++line)
    rows.push_back({.text = std::string(margin, ' ') + lines[line], .style = style});
}

draw::Cell glyph_of(const std::string& glyph, v1::Colour colour) {
  return {fit_to_columns(glyph, 1),
          {v1::Colour_IsValid(colour) ? static_cast<Colour>(colour) : Colour::plain}};
}

bool matches(const std::string& text, const std::string& search) {
  if (search.empty()) return true;
  const std::string plain = fold_name(text);
  std::istringstream words(fold_name(search));
  for (std::string word; words >> word;) {
    if (plain.find(word) == std::string::npos) return false;
  }
  return true;
}

}  // namespace warren::client
