// Handles signals while the game controls the terminal. Only one Signals may exist at a time.
#pragma once

#include <string_view>

#include <termios.h>

namespace warren::client {

class Signals {
 public:
  // If the program crashes, `reset_bytes` are written to the terminal and `modes` are restored.
  Signals(std::string_view reset_bytes, const termios& modes);
  Signals(const Signals&) = delete;
  Signals& operator=(const Signals&) = delete;
  ~Signals();

  // Each take_ function returns whether its signal has arrived since it was last called.
  [[nodiscard]] static bool take_end();
  [[nodiscard]] static bool take_suspend();
  [[nodiscard]] static bool take_resume();

  // Suspends the program. Returns once the shell resumes it, or at once if no shell could.
  static void suspend();
};

}  // namespace warren::client
