// The names by which commands and links ask for a table of scores.
#pragma once

#include <map>
#include <string>

#include "warren/v1/wire.pb.h"

namespace warren::wire {

[[nodiscard]] inline std::map<std::string, v1::ListScores::Table> score_tables() {
  return {{"solo", v1::ListScores::SOLO},
          {"party", v1::ListScores::PARTY},
          {"daily", v1::ListScores::DAILY},
          {"latest", v1::ListScores::RECENT}};
}

}  // namespace warren::wire
