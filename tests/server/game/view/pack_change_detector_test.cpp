// A seat describes a pack again only when its PackChangeDetector reports a change.
#include "game/view/pack_change_detector.hpp"

#include <gtest/gtest.h>

#include "content/loader.hpp"
#include "game/view/item_entries.hpp"
#include "support/game/bot_games.hpp"
#include "support/game/scene.hpp"

namespace warren::game {
namespace {

TEST(PackChangeDetector, SeesEveryChangeInAPacksWordsAndFewBesides) {
  std::map<CreatureId, std::pair<PackChangeDetector, ItemList>> watched;
  int looks = 0;
  int alarms = 0;
  int changes = 0;
  const auto look = [&](const Command&, const Events& events, const World& world) {
    for (const Joined& joined : events_of<Joined>(events)) watched[joined.who.id];
    for (auto& [id, kept] : watched) {
      auto& [watch, pack] = kept;
      const bool is_alarmed = watch.has_changed(world, world.hero(id));
      const ItemList before = std::exchange(pack, pack_of(world, world.hero(id)));
      const bool has_changed = before != pack;
      ASSERT_TRUE(is_alarmed || !has_changed);
      ++looks;
      alarms += is_alarmed ? 1 : 0;
      changes += has_changed ? 1 : 0;
    }
  };
  for (const char* seed : {"1", "2", "3"}) {
    watched.clear();
    play_bot_game(content::built_in_content(),
                  {seed, {"wizard", "rogue", "ranger"}, Player::bot, 1'000}, look);
  }
  EXPECT_GT(changes, 50);
  EXPECT_LT(alarms, looks / 4);
}

TEST(PackChangeDetector, SeesAChangeOfStrengthInTheDamageOfAMissile) {
  Scene scene("#A#", "hero.A.pack = ['3 dagger']");
  PackChangeDetector detector;
  static_cast<void>(detector.has_changed(scene.world(), scene['A']));
  const ItemList before = pack_of(scene.world(), scene['A']);
  scene['A'].stats.strength = {3};
  EXPECT_NE(pack_of(scene.world(), scene['A']), before);
  EXPECT_TRUE(detector.has_changed(scene.world(), scene['A']));
}

}  // namespace
}  // namespace warren::game
