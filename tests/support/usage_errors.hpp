#pragma once

#include <string>

#include "core/errors.hpp"

namespace warren {

// What the user would be told.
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
