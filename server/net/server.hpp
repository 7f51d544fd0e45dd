// The running server: its threads, its listener and its signals.
#pragma once

#include <functional>

#include "game/state/content.hpp"
#include "settings/settings.hpp"

namespace warren {

// Returns after SIGINT or SIGTERM, once every client has been told and every task has finished. On
// SIGHUP it reads its settings again.
void run_server(const Settings& settings, const std::function<Settings()>& read_again,
                const Content& content);

}  // namespace warren
