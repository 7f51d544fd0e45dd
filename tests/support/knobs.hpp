// How a test that is quick by default is asked to be long.
#pragma once

#include <cstdlib>
#include <string>

namespace warren {

[[nodiscard]] inline int knob(const char* variable, int usual) {
  const char* const value = std::getenv(variable);
  return value == nullptr ? usual : std::stoi(value);
}

}  // namespace warren
