#include "terminal/terminal.hpp"

#include <array>
#include <clocale>
#include <cstdlib>
#include <cwchar>
#include <stdexcept>
#include <utility>

#include <fmt/core.h>
#include <langinfo.h>
#include <openssl/evp.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "core/text.hpp"
#include "widgets/qr_code.hpp"

#define NCURSES_NOMACROS
#include <curses.h>

// Declared here instead of including term.h, whose macros take names such as `lines` and `columns`.
extern "C" {
struct term;
int setupterm(const char* type, int descriptor, int* status);
term* set_curterm(term* description);
int del_curterm(term* description);
}

namespace warren::client {
namespace {

constexpr std::string_view pastes_on = "\x1b[?2004h";
constexpr std::string_view pastes_off = "\x1b[?2004l";
constexpr std::string_view mouse_on = "\x1b[?1000h\x1b[?1006h";
constexpr std::string_view mouse_off = "\x1b[?1006l\x1b[?1000l";
constexpr draw::Size max_screen_size{500, 200};
constexpr short black_on_white_pair = static_cast<short>(Colour::white) + 1;

std::string terminal_type() {
  const char* const type = std::getenv("TERM");
  return type != nullptr ? type : "";
}

// Returns a terminfo string without any padding delay; empty if the terminal lacks the capability.
std::string capability(const char* name) {
  const char* const bytes = tigetstr(name);
  const std::string text = bytes != nullptr ? bytes : "";
  return text.substr(0, text.find("$<"));
}

// Errors are ignored: they mean that the terminal is gone, which the next read will detect.
void send(std::string_view bytes) {
  [[maybe_unused]] const auto written = ::write(STDOUT_FILENO, bytes.data(), bytes.size());
}

// Whether the terminal supports bracketed paste. Terminfo does not say, so this goes by a list of
// the types that are known not to.
bool marks_pastes(const std::string& type) {
  return std::ranges::none_of(std::array{"vt", "linux", "screen", "ansi"},
                              [&](const char* old) { return type.starts_with(old); });
}

// Some terminals cannot underline or reverse coloured text. The colour is then dropped, since the
// emphasis matters more.
bool clashes_with_colour(draw::Emphasis emphasis) {
  const auto lost = static_cast<unsigned>(std::max(0, tigetnum("ncv")));
  return (emphasis == draw::Emphasis::underline && (lost & 2U) != 0) ||
         (emphasis == draw::Emphasis::reverse && (lost & 4U) != 0) ||
         (emphasis == draw::Emphasis::reverse_underline && (lost & 6U) != 0);
}

attr_t attribute_for(draw::Emphasis emphasis) {
  switch (emphasis) {
    case draw::Emphasis::dim: return A_DIM;
    case draw::Emphasis::bold: return A_BOLD;
    case draw::Emphasis::reverse: return A_REVERSE;
    case draw::Emphasis::underline: return A_UNDERLINE;
    case draw::Emphasis::reverse_underline: return A_REVERSE | A_UNDERLINE;
    case draw::Emphasis::black_on_white:
    case draw::Emphasis::normal: break;
  }
  return A_NORMAL;
}

// Returns nothing if the C library does not know the glyph or gives it another width, since curses
// would then shift or overwrite the cells beside it.
std::optional<cchar_t> cell_for(const std::string& glyph, bool is_wide) {
  std::array<wchar_t, 2 + max_marks_on_glyph> codes{};
  const std::size_t count = std::mbstowcs(codes.data(), glyph.c_str(), codes.size() - 1);
  if (count >= codes.size() || wcswidth(codes.data(), count) != (is_wide ? 2 : 1)) return {};
  cchar_t cell{};
  if (setcchar(&cell, codes.data(), A_NORMAL, 0, nullptr) != OK) return {};
  return cell;
}

// Without colours, the background is taken to be dark unless the theme says otherwise.
void show_qr_cell(Point at, const std::string& block, bool has_colour, draw::Theme theme) {
  const auto [text, is_reversed] = without_seams(block);
  const bool is_coloured = has_colour && theme != draw::Theme::mono;
  const bool is_on_white = is_coloured || theme == draw::Theme::light;
  wattr_set(stdscr, is_reversed == is_on_white ? A_REVERSE : A_NORMAL,
            is_coloured ? black_on_white_pair : short{0}, nullptr);
  if (const auto cell = cell_for(text, false)) mvwadd_wch(stdscr, at.y, at.x, &*cell);
}

// A terminal selects and opens a link as one line only if it has wrapped that line itself, which
// curses never lets it do. So the cells on both sides of each break are written again, in one go.
void join_wrapped_links(const draw::Canvas& canvas) {
  const auto is_link = [](const draw::Cell& cell) {
    return cell.click_target.kind == draw::ClickTarget::Kind::link && cell.text.size() == 1;
  };
  const auto [columns, rows] = canvas.size();
  for (int y = 0; y + 1 < rows; ++y) {
    const draw::Cell& last = canvas.at({columns - 1, y});
    const draw::Cell& first = canvas.at({0, y + 1});
    if (!is_link(last) || !is_link(first) || tigetflag("am") <= 0) continue;
    // The cursor and its attributes are saved and restored, so that curses still knows them.
    send(fmt::format("\0337\033[{};{}H\033[0;1m{}{}\0338", y + 1, columns, last.text, first.text));
  }
}

// Each set-up loads the terminfo entry again, and would leak the previous one.
void free_terminfo() { del_curterm(set_curterm(nullptr)); }

}  // namespace

void expect_terminal() {
  if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0) {
    throw std::runtime_error("this needs a terminal. For scripts there is `warren pipe`.");
  }
  free_terminfo();
  if (int status = 0;
      setupterm(nullptr, STDOUT_FILENO, &status) != OK || capability("cup").empty()) {
    throw std::runtime_error(
        fmt::format("cannot draw on a terminal of type \"{}\". Try again with TERM=xterm.",
                    printable(terminal_type())));
  }
}

Terminal::Terminal(const Preferences& preferences)
    : preferences_(preferences), decoder_(marks_pastes(terminal_type())) {
  expect_terminal();
  std::setlocale(LC_CTYPE, "");
  has_unicode_ = std::string_view(nl_langinfo(CODESET)) == "UTF-8";
  supports_ansi_ = capability("cup").starts_with("\x1b[");
  has_mouse_ = supports_ansi_ && !capability("kmous").empty();

  termios modes{};
  tcgetattr(STDIN_FILENO, &modes);
  // Curses leaves alone the signals that have handlers already.
  signals_.emplace(
      fmt::format("{}{}{}{}{}{}\r\n", has_mouse_ ? mouse_off : "", supports_ansi_ ? pastes_off : "",
                  capability("sgr0"), capability("rmkx"), capability("cnorm"), capability("rmcup")),
      modes);
  free_terminfo();
  screen_ = newterm(nullptr, stdout, stdin);
  if (screen_ == nullptr) throw std::runtime_error("cannot set up the terminal");
  cbreak();
  noecho();
  curs_set(0);
  typeahead(-1);
  has_colour_ = has_colors() && start_color() == OK && use_default_colors() == OK;

  // Ctrl-S would otherwise seem to hang the game.
  tcgetattr(STDIN_FILENO, &modes);
  modes.c_iflag &= ~static_cast<tcflag_t>(IXON);
  modes.c_lflag &= ~static_cast<tcflag_t>(IEXTEN);
  tcsetattr(STDIN_FILENO, TCSANOW, &modes);
  def_prog_mode();
  enter();
}

Terminal::~Terminal() {
  leave();
  delscreen(screen_);
}

void Terminal::enter() {
  reset_prog_mode();
  wrefresh(stdscr);
  // Curses would turn the number pad's mode back on only in getch, which is never called.
  keypad(stdscr, true);
  if (supports_ansi_) send(pastes_on);
  is_capturing_mouse_ = false;
  invalidate();
}

void Terminal::leave() {
  capture_mouse(false);
  if (supports_ansi_) send(pastes_off);
  // Keys that were meant for the game must not reach the shell.
  tcflush(STDIN_FILENO, TCIFLUSH);
  endwin();
}

draw::Canvas Terminal::blank() const {
  draw::Size size{getmaxx(stdscr), getmaxy(stdscr)};
  if (winsize window{};
      ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 && window.ws_row > 0)
    size = {window.ws_col, window.ws_row};
  return draw::Canvas(
      {std::min(size.columns, max_screen_size.columns), std::min(size.rows, max_screen_size.rows)},
      has_unicode_ && preferences_.unicode ? draw::LineCharset::unicode : draw::LineCharset::ascii);
}

void Terminal::show(draw::Canvas canvas) {
  const draw::Size size = canvas.size();
  if (theme_ != preferences_.theme) use_theme();
  if (!shown_ || shown_->size() != size) {
    resize_term(size.rows, size.columns);
    clearok(curscr, true);
    shown_.reset();
  }
  bool has_changed = false;
  for (int y = 0; y < size.rows; ++y) {
    if (shown_ && canvas.has_same_row(*shown_, y)) continue;
    show_row(canvas, y);
    has_changed = true;
  }
  wrefresh(stdscr);
  if (has_changed && supports_ansi_) join_wrapped_links(canvas);
  shown_ = std::move(canvas);
}

// Colour pair n is the Colour whose value is n.
void Terminal::use_theme() {
  theme_ = preferences_.theme;
  for (short pair = 1; has_colour_ && pair <= static_cast<short>(Colour::white); ++pair) {
    const auto number = draw::colour_number(*theme_, static_cast<Colour>(pair), COLORS);
    init_pair(pair, static_cast<short>(number.value_or(-1)), -1);
  }
  // The first 16 colours are the user's to choose, and the rest are the same everywhere.
  if (has_colour_) init_pair(black_on_white_pair, COLORS >= 256 ? 16 : 0, COLORS >= 256 ? 231 : 7);
  invalidate();
}

void Terminal::show_row(const draw::Canvas& canvas, int row) const {
  const int columns = canvas.size().columns;
  for (int x = 0; x < columns; ++x) {
    const auto& [text, style, click_target] = canvas.at({x, row});
    if (style.emphasis == draw::Emphasis::black_on_white) {
      show_qr_cell({x, row}, text, has_colour_, preferences_.theme);
      continue;
    }
    const bool is_wide = x + 1 < columns && canvas.at({x + 1, row}).text.empty();
    const bool is_coloured = has_colour_ &&
                             draw::colour_number(preferences_.theme, style.colour, COLORS) &&
                             !clashes_with_colour(style.emphasis);
    wattr_set(stdscr, attribute_for(style.emphasis),
              is_coloured ? static_cast<short>(style.colour) : short{0}, nullptr);
    const auto cell = has_unicode_ || text.size() == 1 ? cell_for(text, is_wide) : std::nullopt;
    cell ? mvwadd_wch(stdscr, row, x, &*cell) : mvwaddstr(stdscr, row, x, is_wide ? "??" : "?");
    if (is_wide) ++x;
  }
}

void Terminal::capture_mouse(bool captures) {
  if (has_mouse_ && std::exchange(is_capturing_mouse_, captures) != captures)
    send(captures ? mouse_on : mouse_off);
}

void Terminal::ring_bell() { send(capability("bel")); }

void Terminal::copy(const std::string& text) const {
  if (!supports_ansi_ || !marks_pastes(terminal_type())) return;
  std::vector<unsigned char> base64((text.size() + 2) / 3 * 4 + 1);
  EVP_EncodeBlock(base64.data(), reinterpret_cast<const unsigned char*>(text.data()),
                  static_cast<int>(text.size()));
  send(fmt::format("\x1b]52;c;{}\a", reinterpret_cast<const char*>(base64.data())));
}

void Terminal::wait(int other_descriptor, std::chrono::milliseconds max_wait) {
  if (const auto decoder_timeout = decoder_.timeout()) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(last_byte_at_ +
                                                                   *decoder_timeout - Clock::now());
    max_wait = std::clamp(left, {}, max_wait);
  }
  std::array<pollfd, 2> ready{{{STDIN_FILENO, POLLIN}, {other_descriptor, POLLIN}}};
  ::poll(ready.data(), ready.size(), static_cast<int>(max_wait.count()));

  const bool is_suspended = Signals::take_suspend();
  if (is_suspended) {
    leave();
    Signals::suspend();
  }
  if (Signals::take_resume() || is_suspended) enter();
}

std::vector<Keystroke> Terminal::read_keys() {
  const Keystroke interrupt{std::string(keys::interrupt)};
  if (Signals::take_end()) return {interrupt};
  if (pollfd ready{STDIN_FILENO, POLLIN}; ::poll(&ready, 1, 0) <= 0) {
    const auto decoder_timeout = decoder_.timeout();
    return decoder_timeout && Clock::now() >= last_byte_at_ + *decoder_timeout
               ? decoder_.on_timeout()
               : std::vector<Keystroke>{};
  }
  std::array<char, 4'096> bytes{};
  const auto size = ::read(STDIN_FILENO, bytes.data(), bytes.size());
  if (size < 0 && (errno == EINTR || errno == EAGAIN)) return {};
  if (size <= 0) return {interrupt};

  last_byte_at_ = Clock::now();
  std::vector<Keystroke> keys = decoder_.feed({bytes.data(), static_cast<std::size_t>(size)});
  for (Keystroke& key : keys) {
    if (key.click && shown_ && shown_->contains(key.click->cell))
      key.click->spot = shown_->at(key.click->cell).click_target;
  }
  return keys;
}

}  // namespace warren::client
