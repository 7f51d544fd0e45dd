// The commands `profile` and `events`. Each returns the text to print, and throws if the server
// refuses.
#pragma once

#include <string>

#include "config/state_file.hpp"
#include "core/invite.hpp"

namespace warren::client {

struct ClubQuery {
  std::string name;  // The asker's. If empty, the name last used on that server, if there is one.
  std::string subject;    // A player's name or an event's key. It may be empty.
  bool is_whole = false;  // Print the long lists in full.
};

[[nodiscard]] std::string run_profile(const Destination& destination, const ClubQuery& query,
                                      const ClientStateFile& state);
[[nodiscard]] std::string run_events(const Destination& destination, const ClubQuery& query,
                                     const ClientStateFile& state);

}  // namespace warren::client
