#include "host/watching/audience.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "host/daily.hpp"

namespace warren {
namespace {

bool holds(const auto& accounts, const std::string& account) {
  return std::ranges::find(accounts, account) != accounts.end();
}

std::string objection_to(const v1::Audience& audience, const Viewer& viewer) {
  if (audience.visibility() == v1::Wishes::PARTY || holds(audience.barred(), viewer.account))
    return "That game is private.";
  if (audience.visibility() == v1::Wishes::NAMES && viewer.account.empty())
    return "That game is shown only to those who have a name on this server.";
  return "";
}

}  // namespace

Permit permit(const v1::Audience& audience, const Viewer& viewer, Instant now) {
  if (holds(audience.players(), viewer.account)) return {};
  Permit permit{.objection = objection_to(audience, viewer),
                .delay = std::chrono::seconds(audience.delay_seconds())};
  // Whoever is still on their own try would gain most by looking.
  const std::string& day = audience.day();
  if (permit.is_given() && !day.empty() && day >= day_text(to_unix_seconds(now)) &&
      viewer.finished_day != day) {
    permit.objection =
        "Today's dungeon is hidden until you have finished your own try, or until midnight UTC.";
    permit.lapses = std::chrono::floor<std::chrono::days>(now) + std::chrono::days(1);
  }
  return permit;
}

v1::Audience stored_audience(const std::string& bytes) {
  v1::Audience audience;
  if (audience.ParseFromString(bytes)) return audience;
  audience.Clear();
  audience.set_visibility(v1::Wishes::PARTY);
  return audience;
}

v1::Audience audience_of(const v1::Customs& customs, const std::string& world,
                         const std::vector<std::string>& players) {
  v1::Audience audience;
  audience.set_day(day_of_world(world).value_or(""));
  *audience.mutable_barred() = customs.removed();
  for (const std::string& account : players) {
    if (holds(customs.removed(), account)) continue;
    audience.add_players(account);
    const v1::Wishes wishes = wishes_of(customs, account);
    // A bar would mean nothing if leaving one's name off got round it.
    const auto least = wishes.barred().empty() ? v1::Wishes::ANYBODY : v1::Wishes::NAMES;
    audience.set_visibility(std::max({audience.visibility(), wishes.visibility(), least}));
    audience.set_delay_seconds(std::max(audience.delay_seconds(), wishes.delay_seconds()));
    for (const std::string& name : wishes.barred()) audience.add_barred(folded(name));
  }
  return audience;
}

v1::Wishes wishes_of(const v1::Customs& customs, const std::string& account) {
  const auto found = std::ranges::find(customs.wishers(), account, &v1::Customs::Wisher::account);
  v1::Wishes wishes = found == customs.wishers().end() ? v1::Wishes{} : found->wishes();
  if (!wishes.has_visibility()) {
    wishes.set_visibility(customs.kind() == v1::Charter::PRIVATE ? v1::Wishes::PARTY
                                                                 : v1::Wishes::ANYBODY);
  }
  return wishes;
}

}  // namespace warren
