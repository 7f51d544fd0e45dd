#include "draw/message_drawing.hpp"

#include <utility>

#include <fmt/core.h>

#include "core/text.hpp"
#include "draw/ability_bar.hpp"
#include "draw/descriptions.hpp"
#include "draw/layout.hpp"

namespace warren::draw {
namespace {

constexpr int lingering_turns = 5;
constexpr int max_notice_rows = 4;

// Styled sentences, run together and wrapped into lines.
class Paragraph {
 public:
  struct Piece {
    std::string text;
    Style style;
  };

  explicit Paragraph(int columns) : columns_(columns) {}

  void add(const std::string& text, Style style) {
    for (std::string& piece : wrap(text, columns_)) {
      if (lines.empty() || used_ + columns_of(piece) > columns_) {
        lines.emplace_back();
        used_ = 0;
      }
      used_ += columns_of(piece) + 1;
      lines.back().push_back({std::move(piece), style});
    }
  }
  void break_line() { used_ = columns_; }

  // Returns the index of the first line to show, if only the last `rows` lines fit.
  [[nodiscard]] int first_shown(int rows) const {
    return std::max(0, static_cast<int>(lines.size()) - rows);
  }
  [[nodiscard]] bool has_new_message_before(int line) const {
    return line > 0 && lines[line - 1].back().style != dim_style;
  }
  [[nodiscard]] int width_of(int line) const {
    int width = -1;
    for (const Piece& piece : lines[line]) width += columns_of(piece.text) + 1;
    return width;
  }

  std::vector<std::vector<Piece>> lines;

 private:
  int columns_;
  int used_ = 0;
};

bool are_rows_empty(const View& view, int first_row, int rows) {
  return std::ranges::all_of(all_points, [&](Point square) {
    if (square.y < first_row || square.y >= first_row + rows) return true;
    const Terrain terrain = view.terrain(square);
    return is_rock_or_wall(terrain) && !is_wall(terrain) && view.ground_at(square) == nullptr &&
           view.thing_at(square) == nullptr;
  });
}

int row_for_notices(const View& view, Size screen, int rows) {
  const int lowest = map_height - rows - (bar_covers_map(view, screen) ? 1 : 0);
  if (are_rows_empty(view, lowest, rows)) return lowest;
  if (are_rows_empty(view, 1, rows)) return 1;
  return viewpoint_of(view).y <= map_height / 2 ? lowest : 1;
}

Paragraph recent_messages(const View& view, const std::string& note, int columns) {
  Paragraph paragraph(columns);
  int turn = 0;
  for (const Message& message : view.log) {
    const std::int64_t age = std::int64_t{view.status.turn} - message.turn;
    if (age > lingering_turns) continue;
    if (std::exchange(turn, message.turn) != message.turn) paragraph.break_line();
    paragraph.add(message.text, age == 0 ? Style{} : dim_style);
  }
  paragraph.add(note, {Colour::yellow});
  return paragraph;
}

}  // namespace

// The messages of this turn stand out, and those of the last few turns stay on, dimmed. If there
// are too many, the oldest are left out, and can still be read in the log.
void draw_messages(Canvas& canvas, const View& view, const std::string& note) {
  constexpr std::string_view more = "(+)";
  constexpr int columns_beside_mark = map_width - static_cast<int>(more.size()) - 1;
  const int rows = layout_of(canvas.size()).map_top + 1;
  Paragraph paragraph = recent_messages(view, note, map_width);
  int first = paragraph.first_shown(rows);
  if (paragraph.has_new_message_before(first) && paragraph.width_of(first) > columns_beside_mark) {
    paragraph = recent_messages(view, note, columns_beside_mark);
    first = paragraph.first_shown(rows);
  }

  for (int line = first; line < std::ssize(paragraph.lines); ++line) {
    Point at{0, line - first};
    for (const auto& [text, style] : paragraph.lines[line])
      at = canvas.write(at, text + ' ', style);
    if (line == first && paragraph.has_new_message_before(first))
      canvas.write(at, more, alert_style);
  }
}

void draw_log(Canvas& canvas, const View& view, Rect area) {
  constexpr int turn_columns = 8;
  std::vector<std::string> lines;
  for (const Message& message : view.log) {
    for (const std::string& piece : wrap(message.text, area.size.columns - turn_columns))
      lines.push_back(fmt::format("{:>6}  {}", message.turn, piece));
  }
  const int first = std::max(0, static_cast<int>(lines.size()) - area.size.rows);
  for (int line = first; line < std::ssize(lines); ++line)
    canvas.write({area.corner.x, area.corner.y + line - first}, lines[line], dim_style);
}

void draw_notices(Canvas& canvas, const View& view, const std::vector<Notice>& notices) {
  std::vector<Notice> lines;
  for (const auto& [text, style] : notices) {
    for (std::string& line : wrap(text, map_width - 2)) lines.push_back({std::move(line), style});
  }
  const int rows = std::min(static_cast<int>(lines.size()), max_notice_rows);
  if (rows == 0) return;
  const Point corner =
      layout_of(canvas.size()).cell_of({0, row_for_notices(view, canvas.size(), rows)});
  for (int row = 0; row < rows; ++row)
    canvas.write({0, corner.y + row}, ' ' + lines[row].text + ' ', lines[row].style);
}

}  // namespace warren::draw
