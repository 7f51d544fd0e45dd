// A setting that a reload may change while any thread reads it.
#pragma once

#include <mutex>
#include <utility>

namespace warren::settings {

template <class Value>
class Reloadable {
 public:
  Reloadable(Value value = {}) : value_(std::move(value)) {}
  Reloadable(const Reloadable& other) : value_(other.get()) {}
  Reloadable& operator=(const Reloadable& other) {
    Value value = other.get();
    const std::lock_guard lock(mutex_);
    if (this != &other) value_ = std::move(value);
    return *this;
  }
  ~Reloadable() = default;

  [[nodiscard]] Value get() const {
    const std::lock_guard lock(mutex_);
    return value_;
  }
  operator Value() const { return get(); }

 private:
  mutable std::mutex mutex_;
  Value value_;
};

}  // namespace warren::settings
