// A view that is kept up to date part by part must always equal one that is built afresh.
#include "game/view/view_tracker.hpp"

#include <gtest/gtest.h>

#include "content/loader.hpp"
#include "game/view/view_builder.hpp"
#include "support/game/bot_games.hpp"
#include "support/game/random_games.hpp"
#include "support/game/scene.hpp"

namespace warren::game {
namespace {

bool gives_an_unchanged_part(const ViewChanges& changes, const View& view) {
  return changes.ground_legend == view.ground_legend || changes.party == view.party ||
         changes.pack == view.pack || changes.abilities == view.abilities ||
         changes.character == view.character;
}

// Spoils two parts of the view, so that each shows as changed if the tracker builds it.
int count_rebuilds(ViewTracker tracker, View view, const World& world, CreatureId hero) {
  view.character.about = "spoiled";
  view.ground_legend.emplace_back();
  SharedView shared(world);
  const ViewChanges changes = tracker.changes_for(shared, world.hero(hero), view);
  return (changes.character ? 1 : 0) + (changes.ground_legend ? 1 : 0);
}

class TrackedViews {
 public:
  // Returns the name of a hero whose view has gone wrong, or "" if none has.
  std::string follow(const World& world) {
    for (const Creature* hero : world.living_heroes()) kept_[hero->id];
    SharedView shared(world);
    for (auto& [id, kept] : kept_) {
      auto& [tracker, view] = kept;
      ++updates;
      if (updates % sample_interval == 0)
        sampled_rebuilds += count_rebuilds(tracker, view, world, id);
      ViewChanges changes = tracker.changes_for(shared, world.hero(id), view);
      if (gives_an_unchanged_part(changes, view)) return world.hero(id).name();
      apply_changes(view, std::move(changes));
      if (view != view_of(world, id)) return world.hero(id).name();
    }
    return "";
  }

  static constexpr int sample_interval = 11;
  int updates = 0;
  int sampled_rebuilds = 0;

 private:
  std::map<CreatureId, std::pair<ViewTracker, View>> kept_;
};

RC_GTEST_PROP(ViewTracking, GivesFreshViewsInAnyFight, ()) {
  TrackedViews views;
  play_any_scenario([&](const World&, const Command&, const Events&, const World& after) {
    RC_ASSERT(views.follow(after).empty());
  });
}

TEST(ViewTracking, NoticesHitPointsPassingTheCostOfAnAbility) {
  Scene scene("#A#", "hero.A.hp = 100");
  const Content& content = content::built_in_content();
  scene['A'].as_hero().talents = {&content.talents.at("blood_magic")};
  TrackedViews views;
  for (const int hp : {100, 12, 11, 10, 9, 10, 11, 1, 50}) {
    scene['A'].stats.hp = hp;
    EXPECT_EQ(views.follow(scene.world()), "") << hp;
    const View view = view_of(scene.world(), scene.id('A'));
    ASSERT_NE(view.ability("blood_magic"), nullptr);
    EXPECT_EQ(view.ability("blood_magic")->unavailable.empty(), hp > 10) << hp;
  }
}

TEST(ViewTracking, GivesFreshViewsThroughWholeGamesAndSeldomBuildsTheirDearParts) {
  const Content& content = content::built_in_content();
  const std::vector<std::vector<std::string>> parties{
      {"rogue"}, {"fighter", "wizard"}, {"healer", "ranger", "alchemist", "fighter"}};
  for (const std::vector<std::string>& roles : parties) {
    TrackedViews views;
    std::string wrong;
    const World world =
        play_bot_game(content, {roles[0], roles, Player::bot, 2'500, {&content.quests.at("short")}},
                      [&](const Command&, const Events&, const World& now) {
                        if (wrong.empty()) wrong = views.follow(now);
                      });
    EXPECT_EQ(wrong, "") << "after " << views.updates << " updates";
    EXPECT_GT(world.levels.size(), 1U);
    EXPECT_LT(views.sampled_rebuilds, views.updates / TrackedViews::sample_interval);
  }
}

}  // namespace
}  // namespace warren::game
