// Runs real programs as child processes, as a user would run them.
#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <sys/types.h>

#include "support/temp_home.hpp"

namespace warren {

// Polls until `condition` is true, and returns false if it is still false after a minute. The limit
// only stops a test from hanging, and is no test of speed.
bool eventually(const std::function<bool()>& condition);

using Arguments = std::vector<std::string>;

// A child process. The destructor kills it if it is still running.
class Process {
 public:
  // Runs a program with `input` as its standard input, and keeps its output.
  Process(TempHome& home, const Arguments& arguments, const std::string& input = "");
  // Runs a program with its standard input and output on a terminal.
  Process(TempHome& home, const Arguments& arguments, const std::filesystem::path& terminal);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  [[nodiscard]] pid_t id() const { return pid_; }
  // Returns without waiting for the signal to take effect.
  void signal(int number) const;
  // Suspends the process, and returns once all of its threads have stopped.
  void freeze() const;
  void thaw() const;
  [[nodiscard]] bool has_ended();
  // Waits for the process to end. Returns -1 if a signal ended it, or if it is still running after
  // a minute.
  int exit_code();

  // Resident memory that no file backs (RssAnon).
  [[nodiscard]] long memory_kib() const;
  // Proportional set size: the process's own memory, and its part of any that it shares.
  [[nodiscard]] long pss_kib() const;
  // User and kernel time, summed over all threads.
  [[nodiscard]] std::chrono::nanoseconds cpu_time() const;
  [[nodiscard]] std::string out() const;
  [[nodiscard]] std::string errors() const;
  // Waits for some text to appear on standard error. Returns false if it never does.
  [[nodiscard]] bool logs(const std::string& text) const;

 private:
  void start(const TempHome& home, Arguments arguments, const std::filesystem::path& in);

  std::filesystem::path out_;
  std::filesystem::path errors_;
  pid_t pid_ = 0;
  std::optional<int> exit_code_;
};

// Waits for a server to print the HOST:PORT that it is listening on, and returns that address.
// Throws if the server ends instead.
[[nodiscard]] std::string await_address(Process& server);

// Runs `warren-server serve` on loopback, by default on a free port. The constructor returns once
// the server is listening.
class Server : public Process {
 public:
  explicit Server(TempHome& home, const Arguments& more = {}, const std::string& wanted_port = "0");

  // The server that is started. It is this build's, unless a benchmark names another.
  static std::string& program();

  std::string address;
  std::string port;
  std::string web_port;      // Empty without --http.
  std::string metrics_port;  // Empty without --metrics.
};

}  // namespace warren
