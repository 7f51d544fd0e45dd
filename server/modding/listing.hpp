// Lists and prints definitions, for `warren-server definitions`.
#pragma once

#include <string>
#include <vector>

#include "content/definitions.hpp"

namespace warren::modding {

// With no words, this lists the kinds, and with a kind alone it lists that kind's keys. A kind and
// keys, as "species jackal" or "species.jackal", or keys alone, give those definitions as TOML that
// a mod could hold. `prints_all` gives TOML in place of either list.
[[nodiscard]] std::string describe_definitions(const content::Definitions& definitions,
                                               const std::vector<std::string>& words,
                                               bool prints_all = false);

}  // namespace warren::modding
