// The commands of `warren-server` that read content and need no server: those for making mods.
#pragma once

#include <CLI/App.hpp>

namespace warren::app {

// Each command does its work, and prints its result, when the command line has been parsed.
void add_content_commands(CLI::App& app);

}  // namespace warren::app
