// A QR code for a command to print, outside curses.
#pragma once

#include <string>

namespace warren::client {

// Returns the lines of the code, each with its newline. Returns an empty text unless standard
// output is a UTF-8 terminal that can show the whole code and two lines after it.
[[nodiscard]] std::string printed_qr_code(const std::string& text);

}  // namespace warren::client
