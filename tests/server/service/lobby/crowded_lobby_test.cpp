// A crowded server lists games from a shortlist. That must not change which games a viewer gets.
#include <gmock/gmock.h>

#include "service/base/daily.hpp"
#include "support/server/crowded_directory.hpp"

namespace warren::service {
namespace {

using namespace std::chrono_literals;
using Names = std::vector<std::string>;

struct ACrowdedLobby : testing::Test {
  Names listed_for(const Viewer& viewer) {
    Names names;
    const v1::GameList list = directory.list_for(viewer, now);
    for (const v1::GameList::Game& game : list.games()) names.push_back(game.world());
    return names;
  }

  Names best_of_all_games_for(const Viewer& viewer) const {
    std::vector<const DirectoryEntry*> games;
    for (const auto& [key, game] : directory.worlds()) {
      if (game.is_listed_for(viewer, now)) games.push_back(&game);
    }
    keep_most_interesting(games, viewer, now);
    Names names(games.size());
    std::ranges::transform(games, names.begin(), &DirectoryEntry::name);
    return names;
  }

  void make_most_interesting(const std::string& key) {
    directory.set_hero_statuses(key, {{.recording = key, .danger = 1'000, .moved_at = now}});
  }

  Instant now = std::chrono::sys_days(std::chrono::year(2030) / 1 / 1);
  game::Rng rng{game::derive_key("lobby", "1")};
  WorldDirectory directory = crowded_directory(3'000, rng, now);
};

TEST_F(ACrowdedLobby, ListsTheSameGamesAsIfItLookedAtAllOfThem) {
  std::vector<Viewer> viewers{
      {},
      {"stranger", "Bo"},
      {"stranger", "Cy", {"cup"}},
      {"stranger", "Di", {store::daily_key(day_text(to_unix_seconds(now)), false)}}};
  for (int player = 0; player < 40; ++player)
    viewers.push_back({"id" + std::to_string(player), "hero" + std::to_string(player)});
  for (const Viewer& viewer : viewers)
    EXPECT_EQ(listed_for(viewer), best_of_all_games_for(viewer)) << viewer.name;
}

TEST_F(ACrowdedLobby, FillsAListWithHiddenGamesPastAnyThatTheViewerMayNotKnowOf) {
  v1::Audience audience;
  audience.set_visibility(v1::Wishes::NAMES);
  for (int number = 0; number < 3'000; ++number) {
    const std::string key = "w" + std::to_string(number);
    const bool is_unlisted = number < 1'000;
    directory.set_access(
        key, {.kind = is_unlisted ? store::WorldKind::by_invite : store::WorldKind::open,
              .audience = audience.SerializeAsString()});
    if (is_unlisted) make_most_interesting(key);
  }
  EXPECT_THAT(listed_for({}), testing::SizeIs(max_listed_games));
}

TEST_F(ACrowdedLobby, DropsAGameAtOnceWhenItEndsOrBecomesPrivate) {
  const Names before = listed_for({});
  directory.end(before.at(0), now);
  v1::Audience hidden;
  hidden.set_visibility(v1::Wishes::PARTY);
  directory.set_access(before.at(1), {.audience = hidden.SerializeAsString()});
  EXPECT_EQ(listed_for({}), best_of_all_games_for({}));
  EXPECT_THAT(listed_for({}), testing::Each(testing::Not(testing::AnyOf(before[0], before[1]))));
}

TEST_F(ACrowdedLobby, FindsAGameThatHasBecomeInterestingWithinASecondEvenIfTheClockIsPutBack) {
  for (const Duration passed : {Duration(1s), Duration(-1h)}) {
    listed_for({});
    const std::string key =
        directory.put(store::WorldListing{.name = "new" + std::to_string(directory.size())});
    directory.set_players(key, {{{"id", "Ada"}, true}});
    make_most_interesting(key);
    now += passed;
    EXPECT_THAT(listed_for({}), testing::Contains(key));
  }
}

}  // namespace
}  // namespace warren::service
