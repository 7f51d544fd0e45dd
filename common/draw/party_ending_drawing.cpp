#include "draw/party_ending_drawing.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/text.hpp"
#include "draw/list_layout.hpp"

namespace warren::draw {
namespace {

constexpr int first_result_row = 2;
constexpr int result_indent = 3;

std::string party_headline(const View& view) {
  // A hero who gave up may belong to a party that went on to win.
  const bool has_won =
      view.ending.fallen < view.ending.heroes || view.ending.kind == EndingKind::absent;
  return fmt::format("The party of {} has {}", view.status.world, has_won ? "won!" : "fallen.");
}

std::string as_sentence(const std::string& text) {
  return capitalised(text) + (text.ends_with('.') || text.ends_with('!') ? "" : ".");
}

ListEntry entry_for(const HeroResult& result) {
  ListEntry entry{fmt::format("{} the {}, level {}, {}: {}", result.name, result.role, result.level,
                              count_with_noun(result.score, "point"), result.cause),
                  result_indent};
  for (const std::string& moment : result.moments)
    entry.detail += (entry.detail.empty() ? "" : " ") + as_sentence(moment);
  return entry;
}

// Heroes have an empty row between them if the whole party then still fits on one page.
ListLayout lay_out_results(const std::vector<HeroResult>& party, Size area) {
  std::vector<ListEntry> entries;
  entries.reserve(party.size());
  for (const HeroResult& result : party) entries.push_back(entry_for(result));
  ListLayout layout = lay_out_list(entries, area, 1);
  if (layout.pages == 1 && layout.rows + std::ssize(party) - 1 <= area.rows) {
    for (ListLine& line : layout.lines) line.at.y += line.entry;
  }
  return layout;
}

}  // namespace

void draw_party_ending(Canvas& canvas, const View& view, int page, const std::string& prompt,
                       int spare_rows) {
  const int last_row = canvas.size().rows - 1;
  const ListLayout layout = lay_out_results(
      view.ending.party, {map_width - 1, std::max(1, last_row - spare_rows - first_result_row)});
  const int shown = (page % layout.pages + layout.pages) % layout.pages;
  const Point after = canvas.write({1, 0}, party_headline(view), alert_style);
  if (layout.pages > 1)
    canvas.write(after, fmt::format("  Page {} of {}: Tab turns it.", shown + 1, layout.pages));
  for (const ListLine& line : layout.lines) {
    if (line.page != shown) continue;
    canvas.write({line.is_first ? 1 : result_indent, first_result_row + line.at.y}, line.text,
                 line.is_detail ? Style{} : bold_style);
  }
  canvas.write({0, last_row}, prompt, alert_style);
}

}  // namespace warren::draw
