// The client's main loop, which connects the terminal, the server and the open screen.
#pragma once

#include <string>

#include "watching/recording_source.hpp"
#include "widgets/screen.hpp"

namespace warren::client {

// Runs screens, starting with `first`, until the user quits. Returns the text to print once the
// terminal has been restored.
std::string run_screens(Profile& profile, const Destination& destination, const Navigation& first);

// Like run_screens(), but opens the lobby of this user's own server, and starts that if need be.
std::string run_on_own_server(Profile& profile, bool opens_to_lan);

// Like run_screens(), but replays a recording's file.
std::string run_replay(Profile& profile, std::unique_ptr<RecordingSource> source);

}  // namespace warren::client
