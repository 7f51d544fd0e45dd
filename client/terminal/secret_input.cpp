#include "terminal/secret_input.hpp"

#include <csignal>
#include <iostream>

#include <termios.h>
#include <unistd.h>

#include "core/errors.hpp"
#include "core/text.hpp"

namespace warren::client {
namespace {

termios saved_settings;

// Restores the settings, so that Ctrl-C does not leave the terminal with echo off.
void restore_and_end(int signal) {
  tcsetattr(STDIN_FILENO, TCSANOW, &saved_settings);
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

std::string read_line() {
  std::string line;
  std::getline(std::cin, line);
  strip_byte_order_mark(line);
  if (line.ends_with('\r')) line.pop_back();
  return line;
}

}  // namespace

std::string read_secret(const std::string& question) {
  if (tcgetattr(STDIN_FILENO, &saved_settings) != 0) return read_line();
  for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, restore_and_end);
  termios quiet = saved_settings;
  quiet.c_lflag &= ~ECHO;
  tcsetattr(STDIN_FILENO, TCSANOW, &quiet);
  std::cerr << question << ' ' << std::flush;
  std::string line = read_line();
  tcsetattr(STDIN_FILENO, TCSANOW, &saved_settings);
  std::cerr << '\n';
  return line;
}

std::string read_new_secret(const std::string& question) {
  std::string secret = read_secret(question);
  if (isatty(STDIN_FILENO) != 0 && read_secret("The same again:") != secret) {
    throw UsageError("the two differ, so nothing was changed");
  }
  return secret;
}

}  // namespace warren::client
