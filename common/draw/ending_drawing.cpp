#include "draw/ending_drawing.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "draw/descriptions.hpp"
#include "draw/item_drawing.hpp"
#include "draw/layout.hpp"

namespace warren::draw {
namespace {

constexpr int inner_width = 46;
constexpr int left_edge = (min_screen_size.columns - inner_width - 2) / 2;

bool was_absent(const View& view) { return view.ending.kind == EndingKind::absent; }

bool is_winner(const View& view) {
  return view.status.standing == Standing::won && !was_absent(view);
}

const char* salute(const View& view) {
  if (was_absent(view)) return "Farewell,";
  return is_winner(view) ? "All hail" : "Here lies";
}

std::vector<std::string> inscription(const View& view) {
  const Status& status = view.status;
  const Ending& ending = view.ending;
  std::vector<std::string> lines{
      fmt::format("{} {} the {}", salute(view), status.name, status.role)};
  for (std::string& line : wrap(describe_ending(view), inner_width - 2))
    lines.push_back(std::move(line));
  lines.push_back(
      fmt::format("Experience level {}, {} gold, turn {}", status.level, status.gold, status.turn));
  lines.push_back(fmt::format("Score {}", ending.score));
  if (ending.heroes > 1)
    lines.back() += fmt::format("; {} played, {} fell", ending.heroes, ending.fallen);
  return lines;
}

// Returns the first row below the tombstone.
int draw_tombstone(Canvas& canvas, const View& view) {
  const bool has_won = is_winner(view);
  const Style edge = has_won ? Style{Colour::yellow, Emphasis::bold} : Style{};
  const std::string blank(inner_width, ' ');
  canvas.write({left_edge + 2, 0}, std::string(inner_width - 2, has_won ? '*' : '_'), edge);
  canvas.write({left_edge + 1, 1}, fmt::format("/{}\\", blank.substr(2)), edge);
  int row = 2;
  for (const std::string& line : inscription(view)) {
    canvas.write({left_edge, row}, fmt::format("|{}|", blank), edge);
    const int margin = std::max(0, (inner_width - columns_of(line)) / 2);
    canvas.write({left_edge + 1 + margin, row}, line, row == 2 ? bold_style : Style{});
    ++row;
  }
  canvas.write({left_edge - 4, row}, fmt::format(",.,,|{}|,,.,", std::string(inner_width, '_')),
               has_won ? edge : Style{Colour::green});
  return row + 1;
}

}  // namespace

std::string describe_ending(const View& view) {
  if (is_winner(view) || was_absent(view)) return view.ending.cause;
  return fmt::format("{} on {}", view.ending.cause, describe_level(view.status.level_id()));
}

int draw_ending(Canvas& canvas, const View& view, const std::string& prompt, int spare_rows,
                int gap_rows) {
  const int gap_top = draw_tombstone(canvas, view);
  const int row = gap_top + gap_rows;
  const int last_row = canvas.size().rows - 1;
  canvas.write({1, row},
               view.ending.is_last ? "The pack, with its secrets out:"
                                   : "The pack, which keeps its secrets while friends may find it:",
               dim_style);
  draw_items(canvas, {0, row + 1}, last_row - row - 1 - spare_rows, view.pack);
  canvas.write({0, last_row}, prompt, alert_style);
  return gap_top;
}

}  // namespace warren::draw
