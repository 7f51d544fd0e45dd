// The shared main() of both programs. The exit code is 0 for success, 2 for a mistake in usage or
// settings, and 1 for any other failure.
#pragma once

#include <csignal>
#include <iostream>

#include <CLI/CLI.hpp>

#include "core/errors.hpp"

namespace warren {

// `define` adds the flags and commands, and runs whichever the command line names.
template <class Define>
int run_program(const char* name, const char* description, Define define) noexcept {
  try {
    std::signal(SIGPIPE, SIG_IGN);
    CLI::App app(description, name);
    app.set_version_flag("--version", std::string(name) + " " + WARREN_VERSION);
    try {
      define(app);
      return 0;
    } catch (const CLI::ParseError& error) {
      return app.exit(error) == 0 ? 0 : 2;
    }
  } catch (const std::exception& error) {
    std::cerr << name << ": " << error.what() << '\n';
    return dynamic_cast<const UsageError*>(&error) != nullptr ? 2 : 1;
  }
}

}  // namespace warren
