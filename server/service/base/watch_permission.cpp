#include "service/base/watch_permission.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "core/text.hpp"
#include "service/base/daily.hpp"

namespace warren::service {
namespace {

constexpr std::chrono::seconds event_look_up_retry{10};

bool is_listed(const auto& accounts, const std::string& account) {
  return std::ranges::find(accounts, account) != accounts.end();
}

bool is_secret_from(const v1::Audience& audience, const Viewer& viewer) {
  const std::string name = fold_name(viewer.name);
  return (audience.visibility() == v1::Wishes::PARTY && !is_listed(audience.guests(), name)) ||
         is_listed(audience.removed(), viewer.account) || is_listed(audience.barred(), name);
}

void hide_shared_seed(const v1::Audience& audience, const Viewer& viewer, Instant now,
                      WatchPermission& permission) {
  const auto known = viewer.event_ends.find(audience.event());
  if (known == viewer.event_ends.end() && viewer.may_lack_event_ends) {
    permission.denial = "The server cannot tell just now whether that game's event is over.";
    permission.denied_until = now + event_look_up_retry;
    return;
  }
  const std::int64_t ends =
      known == viewer.event_ends.end() ? audience.event_ends() : known->second;
  if (to_unix_seconds(now) >= ends || is_listed(viewer.earned_dungeons, audience.event())) return;
  permission.denial = fmt::format(
      "Every game of that event has the same dungeon. It is hidden until {}, or until you have "
      "finished all of your tries, and one has won or reached level {}.",
      date_text(ends), daily_depth_to_watch);
  permission.denied_until = Instant(std::chrono::seconds(ends));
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
      !is_listed(viewer.earned_dungeons, daily_key_of(audience))) {
    permission.denial = fmt::format(
        "Today's dungeon is hidden until midnight UTC, or until you have finished a try of your "
        "own "
        "that won or reached level {}.",
        daily_depth_to_watch);
    permission.denied_until = std::chrono::floor<std::chrono::days>(now) + std::chrono::days(1);
  }
  if (permission.is_granted() && audience.has_shared_seed())
    hide_shared_seed(audience, viewer, now, permission);
  if (permission.is_secret && audience.has_shared_seed()) {
    WatchPermission if_public;
    hide_shared_seed(audience, viewer, now, if_public);
    if (!if_public.is_granted())
      permission.denial =
          "That game is hidden until its event ends. It is also private, so it stays hidden then "
          "unless its players show it.";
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

std::string audience_after(const std::string& bytes, const AccountChange& change) {
  v1::Audience audience;
  if (!audience.ParseFromString(bytes)) return bytes;
  const std::string name = fold_name(change.name);
  const bool has_guest = follow_in_list(*audience.mutable_guests(), change.old_name, name);
  const bool has_bar =
      !name.empty() && follow_in_list(*audience.mutable_barred(), change.old_name, name);
  return has_guest || has_bar ? audience.SerializeAsString() : bytes;
}

bool follow_in_list(google::protobuf::RepeatedPtrField<std::string>& names,
                    const std::string& old_name, const std::string& name) {
  const auto old = std::ranges::remove(names, fold_name(old_name), fold_name);
  if (old.empty()) return false;
  names.erase(old.begin(), old.end());
  if (!name.empty()) *names.Add() = name;
  return true;
}

v1::Audience audience_of(const v1::WorldOptions& options, const std::string& world,
                         const std::vector<std::string>& players) {
  v1::Audience audience;
  audience.set_day(day_of_world(world).value_or(options.day()));
  audience.set_is_party_daily(!options.day().empty());
  audience.set_event(options.event());
  audience.set_has_shared_seed(options.has_shared_seed());
  audience.set_event_ends(options.event_ends());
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
