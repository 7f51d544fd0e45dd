#include "net/connection_limiter.hpp"

#include <fmt/core.h>

namespace warren::net {
namespace {

constexpr int max_being_refused = 256;
constexpr Rate explanations_per_address{8, std::chrono::seconds(1)};

}  // namespace

ConnectionLimiter::Admission ConnectionLimiter::acquire(const std::string& address, Instant now) {
  const std::lock_guard lock(mutex_);
  Admission admission{.address = address, .reason = reason_to_refuse(address, now)};
  if (admission.reason.empty()) {
    ++admitted_;
    ++admitted_by_address_[address];
  } else if (being_refused_ < max_being_refused &&
             explanations_.try_acquire(address, explanations_per_address, now) ==
                 Duration::zero()) {
    admission.verdict = Verdict::refused;
    ++being_refused_;
  } else {
    admission.verdict = Verdict::ignored;
  }
  return admission;
}

void ConnectionLimiter::release(const Admission& admission) {
  const std::lock_guard lock(mutex_);
  if (admission.verdict == Verdict::refused) --being_refused_;
  if (admission.verdict != Verdict::admitted) return;
  --admitted_;
  if (--admitted_by_address_[admission.address] == 0) admitted_by_address_.erase(admission.address);
}

std::string ConnectionLimiter::reason_to_refuse(const std::string& address, Instant now) {
  const int per_address = settings_.connections_per_address;
  if (const auto open = admitted_by_address_.find(address);
      open != admitted_by_address_.end() && open->second >= per_address) {
    return fmt::format(
        "Your address has as many connections as this server allows ({}). Close one first.",
        per_address);
  }
  if (admitted_ >= settings_.max_connections) return "This server is full. Try again later.";
  // All of an address's connections may come back at once, as after a dropped link.
  const int per_second = settings_.connects_per_second;
  const Rate rate{per_address + per_second, Duration(std::chrono::seconds(1)) / per_second};
  return connects_.try_acquire(address, rate, now) > Duration::zero()
             ? "Your address is connecting too often. Wait a second."
             : "";
}

}  // namespace warren::net
