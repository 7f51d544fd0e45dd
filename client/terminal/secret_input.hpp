// Reads passwords. A password is never a flag, since other users can read a command line.
#pragma once

#include <string>

namespace warren::client {

// On a terminal, asks the question and reads a line without echo. Otherwise reads one line of
// standard input.
[[nodiscard]] std::string read_secret(const std::string& question);

// Like read_secret(), but on a terminal it asks twice, and throws if the answers differ.
[[nodiscard]] std::string read_new_secret(const std::string& question);

}  // namespace warren::client
