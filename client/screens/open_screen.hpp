// Creates the screen that a Navigation leads to.
#pragma once

#include <memory>

#include "session/server_link.hpp"
#include "widgets/screen.hpp"

namespace warren::client {

// Returns null for ToServer and Quit, which are not screens.
[[nodiscard]] std::unique_ptr<Screen> open_screen(const Navigation& next, ServerLink& server,
                                                  Profile& profile);

}  // namespace warren::client
