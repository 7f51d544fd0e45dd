// The commands of `warren-server admin`.
#pragma once

#include <CLI/App.hpp>

#include "warren/v1/hosting.pb.h"

namespace warren::app {

// Whichever is parsed fills in the order.
void add_admin_commands(CLI::App& admin, v1::AdminRequest& order);

}  // namespace warren::app
