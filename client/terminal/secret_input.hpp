// Reading a password, which is never a flag, since others can read a command line.
#pragma once

#include <string>

namespace warren::client {

// On a terminal it asks, and does not show what is typed. Otherwise it is one line of standard
// input.
[[nodiscard]] std::string read_secret(const std::string& question);

// On a terminal it asks twice, and throws if the two differ.
[[nodiscard]] std::string read_new_secret(const std::string& question);

}  // namespace warren::client
