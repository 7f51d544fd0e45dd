#include "screens/pages.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/core.h>

#include "draw/view_drawing.hpp"

namespace warren {
namespace {

constexpr const char* help_text =
    R"( y k u    7 8 9    Move with these keys, the number pad or the arrows.
  \|/      \|/     Move into a monster to attack it, into a door to open
 h- -l    4- -6    it, and into a friend to trade places.
  /|\      /|\
 b j n    1 2 3

 . or 5   wait a turn              i        look in your pack
 > <      take the stairs          /        list what is in sight
 Ctrl-G   go on without a          Ctrl-P   read past messages
          friend who is slow       S        save and leave

 Watching: Tab goes to the next player, and q quits.

 @ a hero    A-z a monster    > < stairs    + ' doors    ^ a trap door

 Nothing can hurt you while it is your move, so think as long as you like.
 You wait for friends only when you are in the same fight. Wounds heal
 slowly while you are not fighting. Death is final.)";

std::vector<std::string> help_lines() {
  std::vector<std::string> lines;
  std::istringstream text(help_text);
  for (std::string line; std::getline(text, line);) lines.push_back(line);
  return lines;
}

std::vector<std::string> pack_lines(const View& view) {
  std::vector<std::string> lines;
  lines.reserve(view.pack.size());
  for (const PackEntry& entry : view.pack) {
    lines.push_back(fmt::format(" {} - {}", entry.letter, entry.description));
  }
  return lines;
}

std::vector<std::string> log_lines(const View& view) {
  std::vector<std::string> lines;
  for (const Message& message : view.log) {
    for (const std::string& piece : wrap(message.text, least_screen.columns - 8)) {
      lines.push_back(fmt::format("{:>6}  {}", message.turn, piece));
    }
  }
  return lines;
}

std::vector<std::string> sight_lines(const View& view) {
  std::vector<std::string> lines;
  for (const auto& [square, thing] : view.things) {
    if (thing.kind == ThingKind::self) continue;
    lines.push_back(
        fmt::format(" {}  {}{}", thing.glyph, thing.name, thing.asleep ? ", asleep" : ""));
  }
  if (lines.empty()) lines.emplace_back(" Nobody and nothing.");
  return lines;
}

// If there are too many lines, the first ones go.
void draw_lines(Canvas& canvas, const std::string& title, const std::vector<std::string>& lines) {
  const int room = canvas.size().rows - 4;
  const int first = std::max(0, static_cast<int>(lines.size()) - room);
  canvas.write({1, 0}, title, bold_style);
  int row = 2;
  for (int line = first; line < std::ssize(lines); ++line) canvas.write({0, row++}, lines[line]);
  canvas.write({1, row + 1}, "Press any key.", dim_style);
}

}  // namespace

std::optional<Page> page_for(const Keystroke& key) {
  if (key.text == "?") return Page::help;
  if (key.text == "i") return Page::pack;
  if (key.text == "/") return Page::sights;
  if (key.text == keys::control_p) return Page::log;
  return std::nullopt;
}

void draw_page(Canvas& canvas, Page page, const View& view) {
  switch (page) {
    case Page::help: return draw_lines(canvas, "Help", help_lines());
    case Page::pack: return draw_lines(canvas, "Pack", pack_lines(view));
    case Page::log: return draw_lines(canvas, "Messages", log_lines(view));
    case Page::sights: return draw_lines(canvas, "In sight", sight_lines(view));
  }
}

void draw_notice(Canvas& canvas, const std::string& text) {
  int row = 0;
  for (const std::string& line : wrap(text, canvas.size().columns)) canvas.write({0, row++}, line);
}

void draw_too_small(Canvas& canvas) {
  draw_notice(canvas, fmt::format("This window is too small: Warren needs {}x{}, and it is {}x{}.",
                                  least_screen.columns, least_screen.rows, canvas.size().columns,
                                  canvas.size().rows));
}

}  // namespace warren
