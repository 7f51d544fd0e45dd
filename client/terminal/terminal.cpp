#include "terminal/terminal.hpp"

#include <array>
#include <atomic>
#include <climits>
#include <clocale>
#include <csignal>
#include <cstdlib>
#include <cwchar>
#include <stdexcept>
#include <utility>

#include <fmt/core.h>
#include <langinfo.h>
#include <unistd.h>

#include "core/text.hpp"

#define NCURSES_NOMACROS
#include <curses.h>

namespace warren {
namespace {

std::atomic<bool> asked_to_end = false;

constexpr int escape_wait_ms = 50;
constexpr int first_pointer_code = KEY_MAX + 1'000;  // One for each direction, then the centre.
constexpr int centre_code = first_pointer_code + 8;

// Terminal descriptions disagree about the number pad, and know the arrows in only one of their
// two forms, so we name every form ourselves.
void define_pointer_keys() {
  constexpr std::array<std::array<const char*, 5>, 9> sequences{{
      {"\033Ox", "\033[A", "\033OA"},
      {"\033Oy", "\033[5~"},
      {"\033Ov", "\033[C", "\033OC"},
      {"\033Os", "\033[6~"},
      {"\033Or", "\033[B", "\033OB"},
      {"\033Oq", "\033[F", "\033OF", "\033[4~", "\033[8~"},
      {"\033Ot", "\033[D", "\033OD"},
      {"\033Ow", "\033[H", "\033OH", "\033[1~", "\033[7~"},
      {"\033Ou", "\033[E", "\033OE", "\033[G", "\033On"},
  }};
  int code = first_pointer_code;
  for (const auto& forms : sequences) {
    for (const char* form : forms) {
      if (form != nullptr) define_key(form, code);
    }
    ++code;
  }
}

Keystroke special_key(int code) {
  if (code == centre_code) return {"."};
  if (code >= first_pointer_code && code < centre_code) {
    return {.pointer = all_directions.at(code - first_pointer_code)};
  }
  if (code == KEY_ENTER) return {std::string(keys::enter)};
  if (code == KEY_BACKSPACE) return {std::string(keys::backspace)};
  return {};
}

// The tail of a sequence that we do not know must not be read as moves.
Keystroke after_escape() {
  int byte = wgetch(stdscr);
  if (byte == ERR) return {std::string(keys::escape)};
  if (byte != '[' && byte != 'O') return {};
  do {
    byte = wgetch(stdscr);
  } while (byte != ERR && (byte < '@' || byte == '['));
  return {};
}

Keystroke character_key(wint_t character) {
  if (character == L'\033') return after_escape();
  if (character == '\r') return {std::string(keys::enter)};
  if (character == '\b') return {std::string(keys::backspace)};
  std::array<char, MB_LEN_MAX> bytes{};
  std::mbstate_t state{};
  const std::size_t size = std::wcrtomb(bytes.data(), static_cast<wchar_t>(character), &state);
  return size <= bytes.size() ? Keystroke{std::string(bytes.data(), size)} : Keystroke{};
}

// Pair n is the nth Colour, and the terminal numbers its colours in the same order.
bool start_colours() {
  const char* const no_colour = std::getenv("NO_COLOR");
  if ((no_colour != nullptr && *no_colour != '\0') || !has_colors()) return false;
  if (start_color() != OK || use_default_colors() != OK) return false;
  for (short colour = COLOR_RED; colour <= COLOR_WHITE; ++colour) init_pair(colour, colour, -1);
  return true;
}

attr_t attribute_for(Emphasis emphasis) {
  switch (emphasis) {
    case Emphasis::dim: return A_DIM;
    case Emphasis::bold: return A_BOLD;
    case Emphasis::reverse: return A_REVERSE;
    case Emphasis::underline: return A_UNDERLINE;
    case Emphasis::normal: break;
  }
  return A_NORMAL;
}

// Nothing if the C library does not know the glyph or gives it another width, since curses would
// then shift or overwrite the cells beside it.
std::optional<cchar_t> cell_for(const std::string& glyph, bool is_wide) {
  std::array<wchar_t, 2 + max_marks_on_glyph> codes{};
  const std::size_t count = std::mbstowcs(codes.data(), glyph.c_str(), codes.size() - 1);
  if (count >= codes.size() || wcswidth(codes.data(), count) != (is_wide ? 2 : 1)) return {};
  cchar_t cell{};
  if (setcchar(&cell, codes.data(), A_NORMAL, 0, nullptr) != OK) return {};
  return cell;
}

}  // namespace

Terminal::Terminal() {
  if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0) {
    throw std::runtime_error("this needs a terminal. For scripts there is `warren pipe`.");
  }
  std::setlocale(LC_CTYPE, "");
  has_unicode_ = std::string_view(nl_langinfo(CODESET)) == "UTF-8";
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    std::signal(signal, [](int /*signal*/) { asked_to_end = true; });
  }
  screen_ = newterm(nullptr, stdout, stdin);
  if (screen_ == nullptr || tigetstr("cup") == nullptr) {
    if (screen_ != nullptr) endwin();
    const char* const type = std::getenv("TERM");
    throw std::runtime_error(
        fmt::format("cannot draw on a terminal of type \"{}\". Try again with TERM=xterm.",
                    printable(type != nullptr ? type : "")));
  }
  window_ = stdscr;
  cbreak();
  noecho();
  curs_set(0);
  nodelay(window_, true);
  keypad(window_, true);
  set_escdelay(escape_wait_ms);
  define_pointer_keys();
  has_colour_ = start_colours();
}

Terminal::~Terminal() {
  endwin();
  delscreen(screen_);
}

Size Terminal::size() const { return {getmaxx(window_), getmaxy(window_)}; }

void Terminal::show(const Canvas& canvas) const {
  for (int y = 0; y < canvas.size().rows; ++y) {
    for (int x = 0; x < canvas.size().columns; ++x) {
      const auto& [text, style] = canvas.at({x, y});
      const bool is_wide = x + 1 < canvas.size().columns && canvas.at({x + 1, y}).text.empty();
      const short pair = has_colour_ ? static_cast<short>(style.colour) : short{0};
      wattr_set(window_, attribute_for(style.emphasis), pair, nullptr);
      const auto cell = has_unicode_ || text.size() == 1 ? cell_for(text, is_wide) : std::nullopt;
      cell ? mvwadd_wch(window_, y, x, &*cell) : mvwaddstr(window_, y, x, is_wide ? "??" : "?");
      if (is_wide) ++x;
    }
  }
  wrefresh(window_);
}

std::optional<Keystroke> Terminal::read_key() const {
  if (asked_to_end.exchange(false)) return Keystroke{std::string(keys::interrupt)};
  wint_t character = 0;
  for (int kind = 0; (kind = wget_wch(window_, &character)) != ERR;) {
    Keystroke key =
        kind == KEY_CODE_YES ? special_key(static_cast<int>(character)) : character_key(character);
    if (!key.text.empty() || key.pointer) return key;
  }
  return std::nullopt;
}

}  // namespace warren
