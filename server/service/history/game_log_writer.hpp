// Moves lines from the store to the xlogfile and livelog. Each line is written once, and only when
// anybody may read it. The methods may be called from any thread.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "service/base/runtime.hpp"
#include "service/base/server_context.hpp"
#include "service/base/watch_permission.hpp"

namespace warren::service {

class GameLogWriter {
 public:
  // Appends lines to a log, or throws. It must skip lines that it has recently been given, since
  // the server may crash after writing lines and before removing them from the store.
  using Append = std::function<void(store::GameLog, const std::vector<std::string>&)>;

  // The writer starts at once on any lines that the last run left in the store.
  GameLogWriter(const ServerContext& context, Append append);

  // Call this when the store may have new lines.
  void wake();
  // Writes the lines that are due, and then runs `when_stopped`.
  void stop(Task when_stopped);

 private:
  void load_due_lines();
  void on_lines_loaded(const store::PendingLogLines& pending);
  [[nodiscard]] std::vector<store::LogLineUpdate> write(const std::vector<store::LogLine>& due,
                                                        const Viewer& anybody) const;
  void fail(const std::string& error);
  void sleep_until(std::optional<Instant> when);

  ServerContext context_;
  Append append_;
  std::shared_ptr<Strand> strand_;
  bool is_busy_ = false;
  bool has_more_ = false;
  bool is_failing_ = false;
  Task when_stopped_;
};

}  // namespace warren::service
