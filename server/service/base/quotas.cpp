#include "service/base/quotas.hpp"

#include <fmt/core.h>

#include "service/base/replies.hpp"

namespace warren::service {
namespace {

constexpr Rate changes_by_account{60, std::chrono::seconds(1)};
constexpr Rate changes_by_address{240, std::chrono::milliseconds(500)};

wire::Frame refusal_after(Duration wait, std::string_view cause) {
  if (wait == Duration::zero()) return nullptr;
  return refusal_reply(v1::Refusal::TOO_FAST,
                       fmt::format("{} Wait {}.", cause, duration_text(wait)));
}

}  // namespace

wire::Frame Quotas::spend_game(const std::string& account, const std::string& address,
                               Instant now) {
  return refusal_after(spend(games_, {account, daily_rate(settings_.daily_games_per_account)},
                             {address, daily_rate(settings_.daily_games_per_address)}, now),
                       "Too many games have been started today by your name or from your address.");
}

wire::Frame Quotas::spend_change(const std::string& account, const std::string& address,
                                 Instant now) {
  return refusal_after(
      spend(changes_, {account, changes_by_account}, {address, changes_by_address}, now),
      "That was not stored: there have been too many changes at once.");
}

Duration Quotas::spend(Counts& counts, const Subject& account, const Subject& address,
                       Instant now) {
  const std::lock_guard lock(mutex_);
  Duration wait = counts.by_account.try_acquire(account.key, account.rate, now);
  if (wait > Duration::zero()) return wait;
  wait = counts.by_address.try_acquire(address.key, address.rate, now);
  if (wait > Duration::zero()) counts.by_account.refund(account.key, account.rate);
  return wait;
}

}  // namespace warren::service
