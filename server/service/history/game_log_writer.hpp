// Moves lines from the store to the xlogfile and livelog, each once, when anybody may read it. Its
// methods may be called from anywhere.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "service/base/runtime.hpp"
#include "service/base/server_context.hpp"

namespace warren::service {

class GameLogWriter {
 public:
  // It throws if it cannot. It must pass over lines that it has lately been given already, since a
  // crash may come between their writing and their leaving the store.
  using Append = std::function<void(store::GameLog, const std::vector<std::string>&)>;

  // It starts on whatever the last run left.
  GameLogWriter(const ServerContext& context, Append append);

  // There may be more.
  void wake();
  // Once it has written what is due.
  void stop(Task when_stopped);

 private:
  void load_due_lines();
  void on_lines_loaded(const store::PendingLogLines& chronicle);
  [[nodiscard]] std::vector<store::LogLineUpdate> write(
      const std::vector<store::LogLine>& due) const;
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
