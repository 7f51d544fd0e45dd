// Errors that are not ordinary failures: the user's mistakes, and our own broken invariants.
#pragma once

#include <stdexcept>

namespace warren {

// A mistake on the command line or in a file that the user wrote. The program exits with 2.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// An assertion that is checked in every build. It throws, so that a bug stops one world and not the
// whole server.
inline void ensure(bool condition, const char* invariant) {
  if (!condition) throw std::logic_error(invariant);
}

}  // namespace warren
