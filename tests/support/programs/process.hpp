// Real programs, run as a user would run them.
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

// False if it has still not come true after far longer than it could take. It measures nothing.
bool eventually(const std::function<bool()>& condition);

using Arguments = std::vector<std::string>;

// It is killed, if it still runs, when it goes out of scope.
class Process {
 public:
  // Its input is some text, and its output is kept.
  Process(TempHome& home, const Arguments& arguments, const std::string& input = "");
  // It runs on a terminal.
  Process(TempHome& home, const Arguments& arguments, const std::filesystem::path& terminal);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  [[nodiscard]] pid_t id() const { return pid_; }
  // It takes effect some time later.
  void signal(int number) const;
  // Returns once all of its threads have stopped.
  void freeze() const;
  void thaw() const;
  [[nodiscard]] bool has_ended();
  // Waits for its end. It is negative if a signal ended it, or nothing did.
  int exit_code();

  // What it holds of the memory that no file backs.
  [[nodiscard]] long memory_kib() const;
  // All of its memory, with its part of what it shares with others.
  [[nodiscard]] long pss_kib() const;
  // Of all its threads, in the kernel too.
  [[nodiscard]] std::chrono::nanoseconds cpu_time() const;
  [[nodiscard]] std::string out() const;
  [[nodiscard]] std::string errors() const;
  // Waits for some text to be among its errors.
  [[nodiscard]] bool logs(const std::string& text) const;

 private:
  void start(const TempHome& home, Arguments arguments, const std::filesystem::path& in);

  std::filesystem::path out_;
  std::filesystem::path errors_;
  pid_t pid_ = 0;
  std::optional<int> exit_code_;
};

// The HOST:PORT that a server says it is listening on. It throws if the server ends instead.
[[nodiscard]] std::string await_address(Process& server);

// `warren-server serve` on a free port of loopback, once it is listening.
class Server : public Process {
 public:
  explicit Server(TempHome& home, const Arguments& more = {}, const std::string& wanted_port = "0");

  std::string address;
  std::string port;
  std::string web_port;      // With --http.
  std::string metrics_port;  // With --metrics.
};

}  // namespace warren
