// Makes the screen that another one has led to.
#pragma once

#include <memory>

#include "widgets/screen.hpp"

#include "session/server_port.hpp"

namespace warren {

// Null for a Next that is no screen.
[[nodiscard]] std::unique_ptr<Screen> open_screen(const Next& next, Sender& sender,
                                                  Profile& profile);

}  // namespace warren
