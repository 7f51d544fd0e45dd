#include "e2e/console.hpp"

#include <array>
#include <cstdlib>

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <vterm.h>

#include "core/errors.hpp"

namespace warren {

Console::Console(Home& home, Arguments arguments, Size size)
    : master_(posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC)),
      emulator_(vterm_new(size.rows, size.columns)) {
  ensure(master_ >= 0 && grantpt(master_) == 0 && unlockpt(master_) == 0, "cannot open a pty");
  vterm_set_utf8(emulator_, 1);
  vterm_screen_enable_altscreen(vterm_obtain_screen(emulator_), 1);
  vterm_screen_reset(vterm_obtain_screen(emulator_), 1);
  resize(size);
  arguments.insert(arguments.begin(), WARREN_CLIENT);
  process_.emplace(home, arguments, std::filesystem::path(ptsname(master_)));
}

Console::~Console() {
  process_.reset();
  vterm_free(emulator_);
  close(master_);
}

void Console::type(const std::string& keys) const {
  ensure(write(master_, keys.data(), keys.size()) == std::ssize(keys), "cannot type");
}

void Console::resize(Size size) {
  size_ = size;
  vterm_set_size(emulator_, size.rows, size.columns);
  const winsize window{static_cast<std::uint16_t>(size.rows),
                       static_cast<std::uint16_t>(size.columns)};
  ioctl(master_, TIOCSWINSZ, &window);
}

std::string Console::screen() {
  std::array<char, 4'096> bytes{};
  for (ssize_t size = 0; (size = read(master_, bytes.data(), bytes.size())) > 0;) {
    vterm_input_write(emulator_, bytes.data(), size);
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

testing::AssertionResult Console::shows(const std::string& text) {
  const auto is_shown = [&] { return screen().find(text) != std::string::npos; };
  eventually([&] { return is_shown() || process_->has_ended(); });
  if (is_shown()) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "wanted:\n"
                                     << text << "\nshown:\n"
                                     << screen() << process_->errors();
}

int Console::exit_code() {
  eventually([&] {
    screen();
    return process_->has_ended();
  });
  return process_->exit_code();
}

}  // namespace warren
