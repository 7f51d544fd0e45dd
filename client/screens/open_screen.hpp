// Makes the screen that another one has led to.
#pragma once

#include <memory>

#include "session/server_port.hpp"
#include "widgets/screen.hpp"

namespace warren::client {

// Null for a Next that is no screen.
[[nodiscard]] std::unique_ptr<Screen> open_screen(const Navigation& next, ServerPort& sender,
                                                  Profile& profile);

}  // namespace warren::client
