#include "service/base/watch_permission.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "core/text.hpp"
#include "service/base/daily.hpp"
#include "store/store.hpp"

namespace warren::service {
namespace {

bool is_listed(const auto& accounts, const std::string& account) {
  return std::ranges::find(accounts, account) != accounts.end();
}

bool is_secret_from(const v1::Audience& audience, const Viewer& viewer) {
  const std::string name = store::folded_name_in(viewer.account);
  return (audience.visibility() == v1::Wishes::PARTY && !is_listed(audience.guests(), name)) ||
         is_listed(audience.removed(), viewer.account) || is_listed(audience.barred(), name);
}

}  // namespace

WatchPermission watch_permission(const v1::Audience& audience, const Viewer& viewer, Instant now) {
  if (is_listed(audience.players(), viewer.account)) return {};
  WatchPermission permission{.delay = std::chrono::seconds(audience.delay_seconds()),
                             .is_secret = is_secret_from(audience, viewer)};
  if (permission.is_secret) {
    permission.denial = "That game is private.";
  } else if (audience.visibility() == v1::Wishes::NAMES && viewer.account.empty()) {
    permission.denial = "That game is shown only to those who have a name on this server.";
  }
  // A viewer who is still on their own attempt would gain most by looking, so only a finished
  // attempt counts.
  const std::string& day = audience.day();
  if (permission.is_granted() && !day.empty() && day >= day_text(to_unix_seconds(now)) &&
      !is_listed(viewer.earned_dailies, daily_key_of(audience))) {
    permission.denial = fmt::format(
        "Today's dungeon is hidden until midnight UTC, or until you have finished a try of your "
        "own "
        "that won or reached level {}.",
        daily_depth_to_watch);
    permission.denied_until = std::chrono::floor<std::chrono::days>(now) + std::chrono::days(1);
  }
  return permission;
}

v1::Audience stored_audience(const std::string& bytes) {
  v1::Audience audience;
  const bool is_valid = audience.ParseFromString(bytes);
  if (!is_valid) audience.Clear();
  // Warren 0.1.0 showed a world to anybody once all of its players had been removed and so barred.
  if (!is_valid || (audience.players().empty() && !audience.barred().empty()))
    audience.set_visibility(v1::Wishes::PARTY);
  return audience;
}

v1::Audience audience_of(const v1::WorldOptions& options, const std::string& world,
                         const std::vector<std::string>& players) {
  v1::Audience audience;
  audience.set_day(day_of_world(world).value_or(options.day()));
  audience.set_is_party_daily(!options.day().empty());
  *audience.mutable_removed() = options.removed();
  std::set<std::string> barred;
  std::set<std::string> guests;
  for (const std::string& account : players) {
    if (is_listed(options.removed(), account)) continue;
    audience.add_players(account);
    const v1::Wishes wishes = wishes_of(options, account);
    // Barring a name keeps out the nameless too, or the barred viewer need only not sign in.
    const auto min_visibility = wishes.barred().empty() ? v1::Wishes::ANYBODY : v1::Wishes::NAMES;
    audience.set_visibility(std::max({audience.visibility(), wishes.visibility(), min_visibility}));
    audience.set_delay_seconds(std::max(audience.delay_seconds(), wishes.delay_seconds()));
    for (const std::string& name : wishes.barred()) barred.insert(fold_name(name));
    for (const std::string& name : wishes.guests()) guests.insert(fold_name(name));
  }
  audience.mutable_guests()->Assign(guests.begin(), guests.end());
  audience.mutable_barred()->Assign(barred.begin(), barred.end());
  // With no players, nobody is left to say that the game may be seen.
  if (audience.players().empty()) audience.set_visibility(v1::Wishes::PARTY);
  for (const std::string& account : options.former_players()) {
    if (!is_listed(options.removed(), account)) audience.add_players(account);
  }
  return audience;
}

v1::Wishes wishes_of(const v1::WorldOptions& options, const std::string& account) {
  const auto found =
      std::ranges::find(options.wishers(), account, &v1::WorldOptions::Wisher::account);
  v1::Wishes wishes = found == options.wishers().end() ? v1::Wishes{} : found->wishes();
  if (!wishes.has_visibility()) {
    wishes.set_visibility(options.kind() == v1::Charter::PRIVATE ? v1::Wishes::PARTY
                                                                 : v1::Wishes::ANYBODY);
  }
  return wishes;
}

}  // namespace warren::service
