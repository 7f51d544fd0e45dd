// A world is held when this server cannot open it without changing or losing something. It then
// stays exactly as it is stored. This file explains a hold to the host, with what they can do.
#pragma once

#include <string>
#include <vector>

#include "settings/settings.hpp"
#include "store/store.hpp"

namespace warren::service {

struct HoldReason {
  std::string cause;
  // True if the problem is in the journal, so that the world could be opened at its last snapshot.
  bool is_for_journal = false;
};

// Returns how many turns the world's heroes have taken since its last snapshot.
[[nodiscard]] std::int64_t turns_in_journal(const store::StoredWorld& stored);

// Returns lines for the host that explain the hold, with the commands to run.
[[nodiscard]] std::vector<std::string> describe_hold(const std::string& world,
                                                     const HoldReason& hold,
                                                     const store::StoredWorld& stored,
                                                     const settings::Settings& settings);

}  // namespace warren::service
