// The messages of one client that were handed on without waiting for those before them. They count
// as handled in the order in which they were added.
#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "service/base/caller.hpp"

namespace warren::service {

// Only one thread at a time may use it, but any thread may release a guard that it has returned.
class CommandPipeline {
 public:
  [[nodiscard]] bool is_empty() const { return newest_.expired(); }
  // How many messages have been added since it was last empty.
  [[nodiscard]] std::size_t length() const { return is_empty() ? 0 : length_; }

  // Returns the guard for another message. `held` is released with it.
  [[nodiscard]] RequestGuard add(RequestGuard held);
  // Keeps the guard until all messages that have been added so far are handled.
  void hold(RequestGuard guard);
  // Runs the task at that time, on the thread that handles the last of them, or now if it is empty.
  void when_handled(Task task) { is_empty() ? task() : hold(make_request_guard(std::move(task))); }

 private:
  // Each message holds the guard of the next, so the newest is the last to go.
  using HeldGuards = std::vector<RequestGuard>;

  std::weak_ptr<HeldGuards> newest_;
  std::size_t length_ = 0;
};

}  // namespace warren::service
