// The names by which commands and links ask for a table of scores, and the words for a game's
// quest.
#pragma once

#include <algorithm>
#include <map>
#include <string>

#include "warren/v1/wire.pb.h"

namespace warren::wire {

[[nodiscard]] inline std::map<std::string, v1::ListScores::Table> score_tables() {
  return {{"solo", v1::ListScores::SOLO},
          {"party", v1::ListScores::PARTY},
          {"daily", v1::ListScores::DAILY},
          {"party-daily", v1::ListScores::PARTY_DAILY},
          {"latest", v1::ListScores::RECENT}};
}

// Returns a text such as "short quest: darkness, sudden death", from the keys. It leaves out the
// quest if that is empty.
[[nodiscard]] inline std::string describe_quest(
    const std::string& quest, const google::protobuf::RepeatedPtrField<std::string>& challenges) {
  std::string text = quest.empty() ? "" : quest + " quest";
  const char* separator = quest.empty() ? "" : ": ";
  for (const std::string& challenge : challenges) {
    text += separator + challenge;
    separator = ", ";
  }
  std::ranges::replace(text, '_', ' ');
  return text;
}

}  // namespace warren::wire
