// Joins the terminal, the server and whichever screen is open.
#pragma once

#include <string>

#include "watching/recording_source.hpp"
#include "widgets/screen.hpp"

namespace warren::client {

// It returns the words to print once the terminal has been restored. With no destination it plays
// on the local server.
std::string run_screens(Profile& profile, const std::optional<Destination>& destination,
                        const Navigation& first);

// The same, of a file.
std::string run_replay(Profile& profile, std::unique_ptr<RecordingSource> source);

}  // namespace warren::client
