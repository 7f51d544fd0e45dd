// The server's log, on standard error.
#pragma once

#include "settings/settings.hpp"

namespace warren::ops {

// Each line from now on has the ids of its thread's LogScope.
void start_logging(settings::LogFormat format);

}  // namespace warren::ops
