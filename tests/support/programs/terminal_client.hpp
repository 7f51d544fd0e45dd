// The real client on a real pty, read through a terminal emulator.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include <gtest/gtest.h>

#include "draw/canvas.hpp"
#include "support/programs/process.hpp"

struct VTerm;

namespace warren {

class TerminalClient {
 public:
  // How one cell looks.
  struct Look {
    std::string text;
    std::optional<int> colour;  // The palette index, or nothing for the default colour.
    bool is_bold = false;
    bool is_reversed = false;
    bool is_underlined = false;
  };

  // The arguments are the client's, unless the first is another program's full path.
  TerminalClient(TempHome& home, Arguments arguments, draw::Size size = {80, 24});
  TerminalClient(const TerminalClient&) = delete;
  TerminalClient& operator=(const TerminalClient&) = delete;
  ~TerminalClient();

  void type(const std::string& keys) const;
  void resize(draw::Size size);

  // Waits until the program has written something new. Returns false if it has not in that time.
  [[nodiscard]] bool await_output(std::chrono::milliseconds limit) const;
  // Reads any new output, and returns a line for each row, without trailing spaces.
  std::string screen();
  // Waits for some text to be on the screen.
  testing::AssertionResult shows(const std::string& text);
  testing::AssertionResult ceases_to_show(const std::string& text);
  // Returns a cell as it was at the last call of screen().
  [[nodiscard]] Look look_at(Point cell) const;
  // Waits for some text to be shown, and returns the cell where it starts.
  Point find(const std::string& text);
  // All that has been written to the terminal.
  [[nodiscard]] const std::string& bytes() const { return bytes_; }
  // True if the terminal's modes, cursor, screen, number pad, mouse and pasting are as a shell
  // expects them.
  bool is_restored();

  // Waits for the program's end, reading what it writes meanwhile.
  int exit_code();
  Process& process() { return *process_; }

 private:
  int master_;
  draw::Size size_;
  VTerm* emulator_;
  std::string bytes_;
  std::optional<Process> process_;
};

}  // namespace warren
