// The running server: its threads, its listener and its signals.
#pragma once

#include <functional>

#include "settings/settings.hpp"

namespace warren::service {
class Rulesets;
}

namespace warren::net {

// Returns after SIGINT or SIGTERM, once every client has been told and every task has finished. On
// SIGHUP it reads its settings again.
void run_server(const settings::Settings& settings,
                const std::function<settings::Settings()>& read_again, service::Rulesets& rulesets);

}  // namespace warren::net
