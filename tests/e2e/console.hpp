// The real client on a real pty, read through a terminal emulator.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include <gtest/gtest.h>

#include "draw/canvas.hpp"
#include "rig/process.hpp"

struct VTerm;

namespace warren {

class Console {
 public:
  Console(Home& home, Arguments arguments, Size size = {80, 24});
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console();

  void type(const std::string& keys) const;
  void resize(Size size);

  // A line for each row, without trailing spaces.
  std::string screen();
  // Waits for some text to be on the screen.
  testing::AssertionResult shows(const std::string& text);
  // Waits for the program's end, reading what it writes meanwhile.
  int exit_code();
  Process& process() { return *process_; }

 private:
  int master_;
  Size size_;
  VTerm* emulator_;
  std::optional<Process> process_;
};

}  // namespace warren
