// Catches a UsageError, so that a test can compare its text.
#pragma once

#include <string>

#include "core/errors.hpp"

namespace warren {

// Returns the text of the UsageError that `attempt` throws, or "no mistake" if it throws none.
template <class Attempt>
std::string mistake_in(Attempt attempt) {
  try {
    static_cast<void>(attempt());
  } catch (const UsageError& error) {
    return error.what();
  }
  return "no mistake";
}

}  // namespace warren
