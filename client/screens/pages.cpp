#include "screens/pages.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/core.h>

#include "draw/item_drawing.hpp"
#include "draw/view_drawing.hpp"

namespace warren {
namespace {

constexpr const char* help_text =
    R"( y k u   7 8 9   Move with these, the number pad or the arrows; capitals run.
 h   l   4 5 6   Move into a foe to attack, a door to open it, and a friend or
 b j n   1 2 3   peaceful to trade places. Digits move: they never count.

 o  explore     ,  pick up    q  drink     w  wield      i  your pack
 _  travel      d  drop       r  read      W  put on     /  list   ;  look
 F  follow      g  give       e  eat       T  take off   Ctrl-P  messages
 Z  rest        t  throw      z  zap       C  name       Ctrl-G  go on
 .  wait        f  fire       a  apply     E  engrave    Ctrl-R  catch up
 s  search      c  close      #pray        d5c  drop 5   S  save and leave
 -  fight       p  pay        $  sell      #talk
 < >  take the stairs, or walk to them.   Watching: Tab is next, and q quits.

 @ hero  A-z monster (underlined if peaceful, reversed if tame)  ~ worm's tail
 ^ trap  + ' door  { fountain  } water, lava  _ altar  | grave  $ gold  ( tool
 ! potion  ? scroll  / wand  = ring  " amulet  ) weapon  [ armour  % food

 Fetch the Amulet from level 26, and bring it back up. Nothing can hurt you on
 your move, and you wait for friends only in the same fight. Near death, pray
 (seldom), or engrave Elbereth, which most monsters fear until you attack.)";

std::vector<std::string> help_lines() {
  std::vector<std::string> lines;
  std::istringstream text(help_text);
  for (std::string line; std::getline(text, line);) lines.push_back(line);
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

// A worm is listed by its head or, if that cannot be seen, by the first square of its tail.
bool repeats_a_worm(const View& view, const Thing& thing) {
  if (!thing.is_tail()) return false;
  const auto first = std::ranges::find(view.things, thing.name,
                                       [](const auto& other) { return other.second.name; });
  return &first->second != &thing || std::ranges::any_of(view.things, [&](const auto& other) {
    return other.second.name + " tail" == thing.name;
  });
}

std::vector<std::string> sight_lines(const View& view) {
  std::vector<std::string> lines;
  // Monsters come last, since it is the first lines that go if there are too many.
  for (const bool monsters : {false, true}) {
    for (const auto& [square, thing] : view.things) {
      if (thing.kind == ThingKind::self || repeats_a_worm(view, thing)) continue;
      if ((thing.kind == ThingKind::monster) != monsters) continue;
      lines.push_back(fmt::format(" {}  {}", thing.glyph, describe(thing, view.status)));
    }
  }
  if (lines.empty()) lines.emplace_back(" Nobody and nothing.");
  return lines;
}

void draw_pack(Canvas& canvas, const View& view) {
  const Status& status = view.status;
  canvas.write({1, 0},
               fmt::format("Pack of {} the {}: weight {} of {}", status.name, status.role,
                           status.burden, status.capacity),
               bold_style);
  if (!status.alignment.empty()) {
    canvas.write({1, 1},
                 fmt::format("You are {}, with virtue {}{}.", status.alignment, status.virtue,
                             status.virtue < 0 ? ": no prayer is heard below 0" : ""),
                 dim_style);
  }
  const int rows = draw_items(canvas, {0, 2}, canvas.size().rows - 4, view.pack);
  canvas.write({1, rows + 3}, "Press any key.", dim_style);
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
    case Page::pack: return draw_pack(canvas, view);
    case Page::log: return draw_lines(canvas, "Messages", log_lines(view));
    case Page::sights: return draw_lines(canvas, "On this level", sight_lines(view));
  }
}

std::string describe(const Thing& thing, const Status& status) {
  std::string text = thing.name;
  if (thing.kind == ThingKind::peaceful) text += ", peaceful";
  if (thing.kind == ThingKind::pet) text += ", tame";
  if (!thing.state.empty()) text += ", " + thing.state;
  if (thing.danger > 0) {
    text += fmt::format(" ({}: a fight would cost about {} HP)",
                        thing.danger >= status.hp ? "deadly" : "beatable", thing.danger);
  }
  return thing.on_trap ? text + ", on a trap" : text;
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
