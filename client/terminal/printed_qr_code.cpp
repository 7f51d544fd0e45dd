#include "terminal/printed_qr_code.hpp"

#include <clocale>
#include <cstdlib>

#include <langinfo.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "core/text.hpp"
#include "widgets/qr_code.hpp"

namespace warren::client {

std::string printed_qr_code(const std::string& text) {
  winsize window{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0) return "";
  std::setlocale(LC_CTYPE, "");
  const draw::Size room{window.ws_col, window.ws_row - 2};
  const std::optional<QrCode> code = QrCode::of(text);
  if (!code || std::string_view(nl_langinfo(CODESET)) != "UTF-8" ||
      code->min_size().columns > room.columns || code->min_size().rows > room.rows)
    return "";

  // Without colours, the background is taken to be dark.
  const char* const no_colour = std::getenv("NO_COLOR");
  const bool is_coloured = no_colour == nullptr || *no_colour == '\0';
  std::string printed;
  for (const std::string& line : code->lines(room)) {
    printed += is_coloured ? "\033[30;107m" : "";
    for (const Glyph& block : glyphs_of(line)) {
      const auto [cell, is_reversed] = without_seams(block.text);
      printed += (is_reversed == is_coloured ? "\033[7m" : "\033[27m") + cell;
    }
    printed += "\033[0m\n";
  }
  return printed;
}

}  // namespace warren::client
