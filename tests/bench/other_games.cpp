#include "bench/other_games.hpp"

#include <array>
#include <fstream>
#include <random>
#include <regex>

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <vterm.h>

#include "core/errors.hpp"
#include "core/files.hpp"
#include "core/geometry.hpp"
#include "support/programs/process.hpp"

namespace warren {
namespace {

namespace fs = std::filesystem;

constexpr int rows = 24;
constexpr int columns = 80;
constexpr const char* nethack_program = "/usr/lib/games/nethack/nethack-console";
constexpr const char* crawl_program = "/usr/games/crawl";

// Each NetHack process gets its own playground folder, since a playground holds only ten games.
Arguments set_up_nethack(TempHome& home, const std::string& name) {
  const fs::path ground = home.path() / name;
  fs::create_directories(ground / "save");
  for (const char* data : {"nhdat", "symbols"})
    fs::create_symlink(fs::path(nethack_program).parent_path() / data, ground / data);
  for (const char* file : {"logfile", "perm", "record", "xlogfile"})
    std::ofstream{ground / file}.flush();
  home.variables["NETHACKOPTIONS"] =
      "color,hilite_pet,time,!autopickup,!legacy,!mail,!news,!sparkle,!timed_delay,S_hodoor:+,S_"
      "vodoor:+";
  return {nethack_program, "-d", ground, "-u", name + "-Val-Dwa-Fem-Law"};
}

Arguments set_up_crawl(TempHome& home, const std::string& name) {
  Arguments command{crawl_program, "-dir", home.path(),   "-name", name,
                    "-species",    "Mi",   "-background", "Fi"};
  for (const char* option : {"char_set=ascii", "use_animations=", "view_delay=0", "weapon=war axe"})
    command.insert(command.end(), {"-extra-opt-last", option});
  return command;
}

struct GameProfile {
  const char* program;
  Arguments (*set_up)(TempHome&, const std::string& name);
  std::string_view turn_label;
  std::string_view ground;  // Glyphs that can be walked onto. So can letters, which are monsters.
  // The hero's fixed place on screen. Empty if the cursor marks the hero.
  std::optional<Point> hero;
  std::vector<std::pair<std::regex, char>> prompts;
};

GameProfile profile_of(OtherGame which) {
  if (which == OtherGame::nethack) {
    return {
        nethack_program, set_up_nethack,
        " T:",           R"(.#+<>$)[%?!/=("*)",
        std::nullopt,    {{std::regex(R"(--More--|\(end\))"), ' '}, {std::regex(R"(\[yn)"), 'n'}}};
  }
  return {crawl_program,
          set_up_crawl,
          "Time: ",
          R"(.'+<>$)[%?!/=(")",
          Point{16, 8},
          {{std::regex("--more--"), ' '},
           {std::regex(R"(\(S\)trength.*\s*$)"), 'S'},
           {std::regex(R"(Really .*\s*$)"), 'N'}}};
}

struct Spent {
  std::chrono::nanoseconds cpu{};
  double bytes = 0;
  double moves = 0;
};

class Game {
 public:
  Game(const GameProfile& profile, TempHome& home, int number)
      : profile_(profile), pty_("/dev/ptmx", O_RDWR | O_NOCTTY), rng_(number + 1) {
    const winsize size{rows, columns};
    ensure(unlockpt(pty_.descriptor()) == 0 && ioctl(pty_.descriptor(), TIOCSWINSZ, &size) == 0,
           "cannot make a pty");
    const fs::path terminal = ptsname(pty_.descriptor());
    slave_.emplace(terminal, O_RDWR | O_NOCTTY);
    vterm_screen_reset(vterm_obtain_screen(screen_.get()), 1);
    process_.emplace(home, profile.set_up(home, "walker" + std::to_string(number)), terminal);
    const auto shows_map = [this] {
      settle();
      return turn() && text_.find('@') != std::string::npos;
    };
    if (!eventually(shows_map)) throw std::runtime_error("no map appeared:\n" + text_);
  }

  [[nodiscard]] long pss_kib() const { return process_->pss_kib(); }
  [[nodiscard]] bool is_over() { return keys_wasted_ > 30 || is_dying() || process_->has_ended(); }

  void step(Spent& spent) {
    const std::optional<double> before = turn();
    const auto cpu = process_->cpu_time();
    press(choose());
    const double bytes = settle();
    const bool took_time = !is_over() && before && turn() > before;
    keys_wasted_ = took_time ? 0 : keys_wasted_ + 1;
    if (took_time)
      spent = {spent.cpu + process_->cpu_time() - cpu, spent.bytes + bytes, spent.moves + 1};
  }

 private:
  [[nodiscard]] bool is_dying() const { return text_.find("You die") != std::string::npos; }

  void press(char key) const {
    ensure(write(pty_.descriptor(), &key, 1) == 1, "cannot press a key");
  }

  // Reads and answers prompts until the game wants a move. Returns the number of bytes read.
  double settle() {
    double bytes = read_until_asleep();
    for (int answers = 0; answers < 30 && !is_dying(); ++answers) {
      const auto prompt = std::ranges::find_if(profile_.prompts, [this](const auto& one) {
        return std::regex_search(text_, one.first);
      });
      if (prompt == profile_.prompts.end()) break;
      press(prompt->second);
      bytes += read_until_asleep();
    }
    return bytes;
  }

  double read_until_asleep() {
    double bytes = 0;
    std::array<char, 65'536> chunk;
    for (pollfd ready{pty_.descriptor(), POLLIN}; poll(&ready, 1, 5) > 0 || is_busy();) {
      const ssize_t size = ready.revents == 0 ? 0 : read(ready.fd, chunk.data(), chunk.size());
      ensure(size >= 0, "cannot read a pty");
      vterm_input_write(screen_.get(), chunk.data(), size);
      bytes += static_cast<double>(size);
    }
    text_.clear();
    for (int row = 0; row < rows; ++row) {
      std::string line(columns, ' ');
      vterm_screen_get_text(vterm_obtain_screen(screen_.get()), line.data(), line.size(),
                            {row, row + 1, 0, columns});
      text_ += line + '\n';
    }
    return bytes;
  }

  [[nodiscard]] bool is_busy() const {
    const std::string status =
        read_file("/proc/" + std::to_string(process_->id()) + "/stat").value_or(") Z");
    return std::string_view("RD").find(status.at(status.rfind(')') + 2)) != std::string_view::npos;
  }

  [[nodiscard]] std::optional<double> turn() const {
    const std::size_t label = text_.rfind(profile_.turn_label);
    if (label == std::string::npos) return std::nullopt;
    return std::strtod(&text_[label + profile_.turn_label.size()], nullptr);
  }

  char choose() {
    VTermPos cursor{};
    vterm_state_get_cursorpos(vterm_obtain_state(screen_.get()), &cursor);
    const Point here = profile_.hero.value_or(Point{cursor.col, cursor.row});
    const auto is_open = [&](Direction way) {
      const Point next = here + way;
      if (next.x < 0 || next.x >= columns || next.y < 1 || next.y > map_height) return false;
      const char glyph = text_[next.y * (columns + 1) + next.x];
      return std::isalpha(static_cast<unsigned char>(glyph)) != 0 ||
             profile_.ground.find(glyph) != std::string_view::npos;
    };
    if (keys_wasted_ > 0 || rng_() % 5 == 0 || !is_open(heading_)) {
      std::vector<Direction> ways;
      std::ranges::copy_if(all_directions, std::back_inserter(ways), is_open);
      if (ways.empty() || keys_wasted_ > 3)
        ways.assign(all_directions.begin(), all_directions.end());
      heading_ = ways[rng_() % ways.size()];
    }
    return std::string_view("kulnjbhy").at(static_cast<std::size_t>(heading_));
  }

  const GameProfile& profile_;
  OpenFile pty_;
  std::optional<OpenFile> slave_;  // Held, so that the pty never reads as hung up.
  std::unique_ptr<VTerm, void (*)(VTerm*)> screen_{vterm_new(rows, columns), vterm_free};
  std::optional<Process> process_;
  std::string text_;
  std::minstd_rand rng_;
  Direction heading_ = Direction::e;
  int keys_wasted_ = 0;
};

}  // namespace

std::optional<Cost> cost_of(OtherGame which, int players, int keys_each) {
  const GameProfile profile = profile_of(which);
  if (!fs::exists(profile.program)) return std::nullopt;
  TempHome home;
  int started = 0;
  const auto start = [&] { return std::make_unique<Game>(profile, home, started++); };
  start();  // The first game builds caches that later games share.
  std::vector<std::unique_ptr<Game>> games(players);
  std::ranges::generate(games, start);

  Spent spent;
  for (int key = 0; key < keys_each; ++key) {
    for (std::unique_ptr<Game>& game : games) {
      game->step(spent);
      if (game->is_over()) game = start();
    }
  }
  ensure(2 * spent.moves > players * keys_each, "most of a peer's keys took no time");
  double kib = 0;
  for (const std::unique_ptr<Game>& game : games) kib += static_cast<double>(game->pss_kib());
  return Cost{std::chrono::duration<double, std::micro>(spent.cpu).count() / spent.moves,
              kib / players, spent.bytes / spent.moves};
}

}  // namespace warren
