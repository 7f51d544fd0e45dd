// Joins the terminal, the server and whichever screen is open.
#pragma once

#include <string>

#include "link/remote.hpp"
#include "screens/screen.hpp"

namespace warren {

// Returns the words to print once the terminal has been restored.
std::string run_screens(Remote& remote, const Next& first);

}  // namespace warren
