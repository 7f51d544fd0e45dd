// The running server: its threads, its listener and its signals.
#pragma once

#include <functional>

#include "settings/settings.hpp"

namespace warren {

class Rulesets;

// Returns after SIGINT or SIGTERM, once every client has been told and every task has finished. On
// SIGHUP it reads its settings again.
void run_server(const Settings& settings, const std::function<Settings()>& read_again,
                Rulesets& rulesets);

}  // namespace warren
