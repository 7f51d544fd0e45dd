// The world and connection that this thread is working for, which the log adds to each line.
#pragma once

#include <utility>

#include "service/base/runtime.hpp"
#include "store/store.hpp"

namespace warren::service {

class LogScope {
 public:
  // An id of 0 means none.
  struct Ids {
    store::WorldId world{};
    std::uint64_t connection = 0;
  };

  explicit LogScope(const Outbox* outbox, store::WorldId world = {})
      : outer_(std::exchange(current(), {world, outbox != nullptr ? outbox->id() : 0})) {}
  LogScope(const LogScope&) = delete;
  LogScope& operator=(const LogScope&) = delete;
  ~LogScope() { current() = outer_; }

  static Ids& current() {
    thread_local Ids ids;
    return ids;
  }

 private:
  Ids outer_;
};

}  // namespace warren::service
