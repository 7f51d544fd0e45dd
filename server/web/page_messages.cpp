#include "web/page_messages.hpp"

#include <array>
#include <map>

#include "core/text.hpp"

namespace warren::web {
namespace {

std::string css_classes_for(draw::Style style) {
  constexpr std::array colours{"", "red", "green", "yellow", "blue", "magenta", "cyan", ""};
  constexpr std::array emphases{"",         " dim",       " bold",
                                " reverse", " underline", " reverse underline"};
  return std::string(colours.at(static_cast<std::size_t>(style.colour))) +
         emphases.at(static_cast<std::size_t>(style.emphasis));
}

// A browser's fonts may give a non-ASCII character any width, so each gets a run of its own, which
// the page draws at a fixed width.
bool is_ascii(const draw::Cell& cell) { return cell.text.size() == 1; }

void write_row(const draw::Canvas& canvas, int y, v1::PageUpdate::Row& row) {
  row.set_y(y);
  v1::PageUpdate::Run* run = nullptr;
  for (int x = 0; x < canvas.size().columns; ++x) {
    const draw::Cell& cell = canvas.at({x, y});
    const draw::Cell& left = canvas.at({std::max(0, x - 1), y});
    const bool joins =
        cell.text.empty() || (is_ascii(cell) && is_ascii(left) && cell.style == left.style);
    if (run == nullptr || !joins) {
      run = row.add_runs();
      run->set_look(css_classes_for(cell.style));
    }
    run->mutable_text()->append(cell.text);
    run->set_columns(run->columns() + 1);
  }
}

}  // namespace

std::optional<client::Keystroke> key_named(const std::string& name) {
  static const std::map<std::string, client::Keystroke> named{
      {"Enter", {std::string(client::keys::enter)}},
      {"Escape", {std::string(client::keys::escape)}},
      {"Tab", {std::string(client::keys::tab)}},
      {"Backspace", {std::string(client::keys::backspace)}},
      {"Messages", {"\x10"}},  // A browser keeps Ctrl-P for itself.
      {"ArrowUp", {.arrow = Direction::n}},
      {"ArrowDown", {.arrow = Direction::s}},
      {"ArrowLeft", {.arrow = Direction::w}},
      {"ArrowRight", {.arrow = Direction::e}},
      {"Home", {.arrow = Direction::nw}},
      {"End", {.arrow = Direction::sw}},
      {"PageUp", {.arrow = Direction::ne}},
      {"PageDown", {.arrow = Direction::se}}};
  if (const auto found = named.find(name); found != named.end()) return found->second;
  if (glyphs_of(name).size() != 1 || printable(name) != name) return std::nullopt;
  return client::Keystroke{name};
}

void write_rows(const draw::Canvas& canvas, const std::optional<draw::Canvas>& shown,
                v1::PageUpdate& out) {
  out.set_height(canvas.size().rows);
  for (int y = 0; y < canvas.size().rows; ++y) {
    if (!shown || shown->size() != canvas.size() || !canvas.has_same_row(*shown, y))
      write_row(canvas, y, *out.add_rows());
  }
}

}  // namespace warren::web
