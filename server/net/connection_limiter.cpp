#include "net/connection_limiter.hpp"

#include <fmt/core.h>

namespace warren::net {
namespace {

constexpr int max_turned_away = 256;
constexpr Rate explanations_per_address{8, std::chrono::seconds(1)};

}  // namespace

ConnectionLimiter::Admission ConnectionLimiter::acquire(const std::string& address, Instant now) {
  const std::lock_guard lock(mutex_);
  Admission visit{.address = address, .reason = reason_to_refuse(address, now)};
  if (visit.reason.empty()) {
    ++admitted_;
    ++admitted_by_address_[address];
  } else if (being_refused_ < max_turned_away &&
             explanations_.try_acquire(address, explanations_per_address, now) ==
                 Duration::zero()) {
    visit.verdict = Verdict::refused;
    ++being_refused_;
  } else {
    visit.verdict = Verdict::ignored;
  }
  return visit;
}

void ConnectionLimiter::release(const Admission& visit) {
  const std::lock_guard lock(mutex_);
  if (visit.verdict == Verdict::refused) --being_refused_;
  if (visit.verdict != Verdict::admitted) return;
  --admitted_;
  if (--admitted_by_address_[visit.address] == 0) admitted_by_address_.erase(visit.address);
}

std::string ConnectionLimiter::reason_to_refuse(const std::string& address, Instant now) {
  const int most = settings_.connections_per_address;
  if (const auto open = admitted_by_address_.find(address);
      open != admitted_by_address_.end() && open->second >= most) {
    return fmt::format(
        "Your address has as many connections as this server allows ({}). Close one first.", most);
  }
  if (admitted_ >= settings_.max_connections) return "This server is full. Try again later.";
  // All of an address's connections may come back at once, as after a dropped link.
  const int per_second = settings_.connects_per_second;
  const Rate rate{most + per_second, Duration(std::chrono::seconds(1)) / per_second};
  return connects_.try_acquire(address, rate, now) > Duration::zero()
             ? "Your address is connecting too often. Wait a second."
             : "";
}

}  // namespace warren::net
