// The two kinds of mistake that are not ordinary failures: ours, and those of whoever ran us.
#pragma once

#include <stdexcept>

namespace warren {

// A mistake on the command line or in a file that the user wrote. The program exits with 2.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Asserts, in every build. It throws so that a bug stops one world and not the whole server.
inline void ensure(bool holds, const char* invariant) {
  if (!holds) throw std::logic_error(invariant);
}

}  // namespace warren
