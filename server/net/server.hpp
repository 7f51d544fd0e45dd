// The running server: its threads, its listener and its signals.
#pragma once

#include <functional>

#include "settings/settings.hpp"

namespace warren::service {
class Rulesets;
}

namespace warren::net {

// Runs the server. Returns after SIGINT or SIGTERM, once every client has been told and every task
// has finished. On SIGHUP it calls `reread_settings` and applies the result.
void run_server(const settings::Settings& settings,
                const std::function<settings::Settings()>& reread_settings,
                service::Rulesets& rulesets);

}  // namespace warren::net
