// The commands of `warren-server admin`.
#pragma once

#include <CLI/App.hpp>

#include "warren/v1/hosting.pb.h"

namespace warren::app {

// Adds the subcommands to `admin`. The one that is parsed fills in `request`.
void add_admin_commands(CLI::App& admin, v1::AdminRequest& request);

}  // namespace warren::app
