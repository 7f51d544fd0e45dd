#include "support/server/crowded_directory.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "service/base/daily.hpp"

namespace warren::service {
namespace {

store::WorldAccess random_access(const std::string& account, game::Rng& rng, Instant now) {
  v1::Audience audience;
  audience.add_players(account);
  audience.set_visibility(
      rng.pick(std::vector{v1::Wishes::ANYBODY, v1::Wishes::NAMES, v1::Wishes::PARTY}));
  if (rng.one_in(100)) rng.one_in(2) ? audience.add_guests("bo") : audience.add_barred("bo");
  if (rng.one_in(4)) {
    audience.set_day(day_text(to_unix_seconds(now)));
  } else if (rng.one_in(3)) {
    audience.set_event("cup");
    audience.set_has_shared_seed(true);
    audience.set_event_ends(to_unix_seconds(now + std::chrono::hours(1)));
  }
  return {.kind = rng.one_in(4) ? store::WorldKind::by_invite : store::WorldKind::open,
          .audience = audience.SerializeAsString()};
}

}  // namespace

WorldDirectory crowded_directory(int games, game::Rng& rng, Instant now) {
  WorldDirectory directory;
  for (int number = 0; number < games; ++number) {
    const store::PartyMember hero{fmt::format("id{}", number), fmt::format("hero{}", number), 1};
    const std::string key =
        directory.put(store::WorldListing{.id = store::WorldId{number},
                                          .name = fmt::format("w{}", number),
                                          .access = random_access(hero.account, rng, now)});
    directory.set_players(key, {{hero, true}});
    directory.set_hero_statuses(
        key, {{.name = hero.name, .recording = key, .danger = rng.below(100), .moved_at = now}});
  }
  return directory;
}

}  // namespace warren::service
