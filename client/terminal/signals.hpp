// What signals do while the game has the terminal. There is one of these at a time.
#pragma once

#include <string_view>

#include <termios.h>

namespace warren::client {

class Signals {
 public:
  // Should the program crash, the terminal is first sent these bytes and given these modes.
  Signals(std::string_view farewell, const termios& modes);
  Signals(const Signals&) = delete;
  Signals& operator=(const Signals&) = delete;
  ~Signals();

  // Each says whether one has come since it was last asked.
  [[nodiscard]] static bool take_end();
  [[nodiscard]] static bool take_suspend();
  [[nodiscard]] static bool take_resume();

  // It returns once the shell has brought the program back, or at once if no shell could.
  static void suspend();
};

}  // namespace warren::client
