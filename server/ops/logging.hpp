// The server's log, on standard error.
#pragma once

#include "settings/settings.hpp"

namespace warren::ops {

// Installs the logger. Each line then carries the world and connection ids of its thread's
// LogScope.
void start_logging(settings::LogFormat format);

}  // namespace warren::ops
