// warren-picture: plays a real game of three, and prints one player's screen in a fight as SVG.
#include <list>
#include <thread>

#include <fmt/core.h>

#include "core/program.hpp"
#include "support/programs/terminal_client.hpp"

namespace warren {
namespace {

using namespace std::chrono_literals;

constexpr draw::Size window{112, 27};
constexpr int cell_width = 9;
constexpr int cell_height = 18;
constexpr const char* paper = "#14161a";
constexpr const char* ink = "#d0d0d0";

// The dark theme uses only the cube of 6x6x6 among the 256 colours.
std::string colour_of(const TerminalClient::Look& look) {
  if (!look.colour || *look.colour < 16) return ink;
  const auto level = [&](int unit) {
    const int step = (*look.colour - 16) / unit % 6;
    return step == 0 ? 0 : 55 + 40 * step;
  };
  return fmt::format("#{:02x}{:02x}{:02x}", level(36), level(6), level(1));
}

// Returns an SVG path for a wall glyph, or "" for any other glyph. Walls are drawn as strokes,
// since no font is sure to join them up.
std::string wall_of(const std::string& glyph, int x, int y) {
  const std::map<std::string, std::string> arms{
      {"─", "ew"},  {"│", "ns"},  {"┌", "es"},  {"┐", "sw"},  {"└", "ne"},  {"┘", "nw"},
      {"├", "nes"}, {"┤", "nsw"}, {"┬", "esw"}, {"┴", "new"}, {"┼", "nesw"}};
  const std::map<char, std::string> strokes{
      {'n', "v-9"}, {'e', "h4.5"}, {'s', "v9"}, {'w', "h-4.5"}};
  std::string path;
  for (const char arm : arms.contains(glyph) ? arms.at(glyph) : "")
    path += fmt::format("M{}.5 {}{}", x + cell_width / 2, y + cell_height / 2, strokes.at(arm));
  return path;
}

std::string svg_of(const TerminalClient& console) {
  std::string walls;
  std::string cells;
  for (int index = 0; index < window.columns * window.rows; ++index) {
    const Point cell{index % window.columns, index / window.columns};
    const TerminalClient::Look look = console.look_at(cell);
    const int x = (cell.x + 1) * cell_width;
    const int y = cell.y * cell_height + cell_width;
    if (look.is_reversed) {
      cells += fmt::format(R"(<rect x="{}" y="{}" width="{}" height="{}" fill="{}"/>)", x, y,
                           cell_width, cell_height, colour_of(look));
    }
    const std::string wall = wall_of(look.text, x, y);
    walls += wall;
    if (!wall.empty() || look.text.empty() || look.text == " ") continue;
    cells += fmt::format(
        R"(<text x="{}" y="{}" fill="{}"{}{}>{}</text>)"
        "\n",
        x, y + 14, look.is_reversed ? paper : colour_of(look),
        look.is_bold ? R"( font-weight="bold")" : "",
        look.is_underlined ? R"( text-decoration="underline")" : "",
        look.text == "<" || look.text == "&" ? fmt::format("&#{};", int{look.text[0]}) : look.text);
  }
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}" font-family="monospace" font-size="15">
<rect width="100%" height="100%" rx="6" fill="{}"/>
<path d="{}" stroke="#909090" stroke-linecap="square"/>
{}</svg>
)",
      (window.columns + 2) * cell_width, (window.rows + 1) * cell_height, paper, walls, cells);
}

// Bots take all three heroes down some levels. Then Ada takes over in the real client, and explores
// with the others following until they are in a fight together. Returns her screen as SVG.
std::string play(const std::string& seed, int moves) {
  TempHome home;
  home.variables["TERM"] = "xterm-256color";
  home.configure("hints = false");
  const Server server(home);
  std::list<Process> bots;
  const auto add_bot = [&](const std::string& name, const char* role, const Arguments& more) {
    Arguments arguments{WARREN_CLIENT, "bot",    server.address, "--name", name, "--world",
                        "caves",       "--role", role,           "--seed", seed};
    arguments.insert(arguments.end(), more.begin(), more.end());
    bots.emplace_back(home, arguments);
    eventually([&] { return !bots.back().errors().empty(); });
  };
  add_bot("Ada", "fighter", {"--moves", std::to_string(moves), "--pace", "5"});
  add_bot("Bo", "wizard", {"--pace", "0"});
  add_bot("Cy", "ranger", {"--pace", "0"});
  ensure(bots.front().exit_code() == 0, "the first bot did not finish");

  TerminalClient ada(
      home, {"play", server.address, "--name", "Ada", "--world", "caves", "--role", "fighter"},
      window);
  for (int key = 0; key < 2'000; ++key) {
    std::this_thread::sleep_for(100ms);
    const std::string screen = ada.screen();
    const auto has = [&](const char* text) { return screen.find(text) != std::string::npos; };
    const bool is_mid_fight = has("Your move") && has(" hits ") && has("wounded") && !has("idle");
    if (is_mid_fight && std::ranges::count(screen, '.') > 150) return svg_of(ada);
    if (has("Any key stops") || has("Waiting for")) continue;
    const bool is_fighting = has("Not with") || has("Your move") || has("Something is in the way");
    const bool has_seen_all = has("seen all") || has("locked door is") || !has(">");
    ada.type(std::string{is_fighting ? '\t' : "o>"[has_seen_all && key % 2 == 1 ? 1 : 0]});
  }
  throw std::runtime_error("no fight came of it; try another seed\n" + ada.screen());
}

}  // namespace
}  // namespace warren

int main(int argc, char** argv) {
  return warren::run_program("warren-picture", "Prints the README's picture.", [&](CLI::App& app) {
    std::string seed = "5";
    int moves = 1'000;
    app.add_option("--seed", seed)->capture_default_str();
    app.add_option("--moves", moves, "That a bot makes for Ada first")->capture_default_str();
    app.parse(argc, argv);
    std::cout << warren::play(seed, moves);
  });
}
