#include "support/programs/terminal_client.hpp"

#include <array>
#include <bit>
#include <cstdlib>

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>
#include <vterm.h>

#include "core/errors.hpp"
#include "core/text.hpp"

namespace warren {
namespace {

// How many bytes come before any UTF-8 character that is cut short at the end. The emulator can
// garble a character that reaches it in two parts.
std::size_t whole_characters_in(std::string_view bytes) {
  for (std::size_t tail = 1; tail <= std::min<std::size_t>(3, bytes.size()); ++tail) {
    const std::size_t ones =
        std::countl_one(static_cast<unsigned char>(bytes[bytes.size() - tail]));
    if (ones != 1) return ones > tail ? bytes.size() - tail : bytes.size();
  }
  return bytes.size();
}

}  // namespace

TerminalClient::TerminalClient(TempHome& home, Arguments arguments, draw::Size size)
    : master_(posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC)),
      emulator_(vterm_new(size.rows, size.columns)) {
  ensure(master_ >= 0 && grantpt(master_) == 0 && unlockpt(master_) == 0, "cannot open a pty");
  vterm_set_utf8(emulator_, 1);
  vterm_screen_enable_altscreen(vterm_obtain_screen(emulator_), 1);
  vterm_screen_reset(vterm_obtain_screen(emulator_), 1);
  resize(size);
  if (arguments.empty() || !arguments.front().starts_with('/'))
    arguments.insert(arguments.begin(), WARREN_CLIENT);
  process_.emplace(home, arguments, std::filesystem::path(ptsname(master_)));
}

TerminalClient::~TerminalClient() {
  process_.reset();
  vterm_free(emulator_);
  close(master_);
}

void TerminalClient::type(const std::string& keys) const {
  ensure(write(master_, keys.data(), keys.size()) == std::ssize(keys), "cannot type");
}

void TerminalClient::resize(draw::Size size) {
  size_ = size;
  vterm_set_size(emulator_, size.rows, size.columns);
  const winsize window{static_cast<std::uint16_t>(size.rows),
                       static_cast<std::uint16_t>(size.columns)};
  ioctl(master_, TIOCSWINSZ, &window);
}

bool TerminalClient::await_output(std::chrono::milliseconds limit) const {
  pollfd wanted{master_, POLLIN};
  return poll(&wanted, 1, static_cast<int>(limit.count())) > 0 && (wanted.revents & POLLIN) != 0;
}

std::string TerminalClient::screen() {
  std::array<char, 4'096> bytes{};
  for (ssize_t size = 0; (size = read(master_, bytes.data(), bytes.size())) > 0;) {
    const std::size_t fed = whole_characters_in(bytes_);
    bytes_.append(bytes.data(), size);
    vterm_input_write(emulator_, bytes_.data() + fed, whole_characters_in(bytes_) - fed);
  }
  std::string text;
  for (int row = 0; row < size_.rows; ++row) {
    const std::size_t size = vterm_screen_get_text(vterm_obtain_screen(emulator_), bytes.data(),
                                                   bytes.size(), {row, row + 1, 0, size_.columns});
    text.append(bytes.data(), size);
    text.erase(text.find_last_not_of(' ') + 1) += '\n';
  }
  return text;
}

testing::AssertionResult TerminalClient::shows(const std::string& text) {
  const auto is_shown = [&] { return screen().find(text) != std::string::npos; };
  eventually([&] { return is_shown() || process_->has_ended(); });
  if (is_shown()) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "wanted:\n"
                                     << text << "\nshown:\n"
                                     << screen() << process_->errors();
}

testing::AssertionResult TerminalClient::ceases_to_show(const std::string& text) {
  if (eventually([&] { return screen().find(text) == std::string::npos; }))
    return testing::AssertionSuccess();
  return testing::AssertionFailure() << text << " is still shown:\n" << screen();
}

TerminalClient::Look TerminalClient::look_at(Point cell) const {
  VTermScreenCell found{};
  vterm_screen_get_cell(vterm_obtain_screen(emulator_), {cell.y, cell.x}, &found);
  std::array<char, 32> text{};
  const std::size_t size =
      vterm_screen_get_text(vterm_obtain_screen(emulator_), text.data(), text.size(),
                            {cell.y, cell.y + 1, cell.x, cell.x + 1});
  const bool is_coloured =
      VTERM_COLOR_IS_INDEXED(&found.fg) && !VTERM_COLOR_IS_DEFAULT_FG(&found.fg);
  return {std::string(text.data(), size),
          is_coloured ? std::optional<int>(found.fg.indexed.idx) : std::nullopt,
          found.attrs.bold != 0, found.attrs.reverse != 0, found.attrs.underline != 0};
}

Point TerminalClient::find(const std::string& text) {
  EXPECT_TRUE(shows(text));
  const std::string all = screen();
  const std::string before = all.substr(0, all.find(text));
  return {columns_of(before.substr(before.rfind('\n') + 1)),
          static_cast<int>(std::ranges::count(before, '\n'))};
}

bool TerminalClient::is_restored() {
  screen();
  termios modes{};
  tcgetattr(master_, &modes);
  bool is_as_expected =
      (modes.c_lflag & ICANON) != 0 && (modes.c_lflag & ECHO) != 0 && (modes.c_iflag & IXON) != 0;
  for (const auto& [on, off] : {std::pair{"\033[?1049h", "\033[?1049l"},
                                {"\033[?25l", "\033[?25h"},
                                {"\033[?1h", "\033[?1l"},
                                {"\033=", "\033>"},
                                {"\033[?1000h", "\033[?1000l"},
                                {"\033[?2004h", "\033[?2004l"}}) {
    const std::size_t last = bytes_.rfind(on);
    is_as_expected = is_as_expected &&
                     (last == std::string::npos || bytes_.find(off, last) != std::string::npos);
  }
  return is_as_expected;
}

int TerminalClient::exit_code() {
  eventually([&] {
    screen();
    return process_->has_ended();
  });
  return process_->exit_code();
}

}  // namespace warren
