// What a hero is told agrees with what happens.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "content/loader.hpp"
#include "game/events/noticing.hpp"
#include "game/primitives/item_knowledge.hpp"
#include "game/primitives/sight.hpp"
#include "game/text/phrases.hpp"
#include "game/view/overview.hpp"
#include "support/game/monster_trials.hpp"

namespace warren::game {
namespace {

using testing::HasSubstr;
using testing::Not;

void blind(Scene& scene) {
  give_trait(scene['A'], Trait::blind);
  update_sight(scene.level(), scene['A']);
}

TEST(Messages, ATraitHasWordsForExactlyTheChangesThatAreFelt) {
  for (std::size_t index = 0; index < trait_names.size(); ++index) {
    const auto trait = static_cast<Trait>(index);
    EXPECT_NE(is_felt(trait, true), phrases_for(trait).begins.empty()) << trait_names.at(index);
    EXPECT_NE(is_felt(trait, false), phrases_for(trait).ends.empty()) << trait_names.at(index);
  }
}

TEST(Messages, DiggingDownTellsOnlyOfTheFall) {
  Scene scene("#A#", "hero.A.pack = ['wand_of_digging']");
  EXPECT_EQ(scene.tell("A use c"), "You zap your wand of digging. You drop through a trap door!");
}

TEST(Messages, NoItemThatTakesItsUserOffTheLevelIsSaidToHaveDoneNothing) {
  int departures = 0;
  for (const auto& [key, kind] : content::built_in_content().items) {
    for (const std::string blessing : {"", "cursed ", "blessed "}) {
      if (kind.share == 0) continue;
      Scene scene(
          "#A#", fmt::format("hero.A = {{ under = '>', pack = ['unknown {}{}'] }}", blessing, key));
      scene.play("A down");
      scene.world()
          .level_of(scene['A'])
          .move(scene['A'], {6, 6});  // Off the stairs, which cannot be dug.
      if (scene.refusal("A use c")) continue;
      const Events events = scene.play("A use c");
      if (scene['A'].level_id.depth == 2) continue;
      ++departures;
      EXPECT_FALSE(has_fact(events, Fact::nothing_happened)) << blessing << key;
      EXPECT_TRUE(is_known(scene.world(), kind)) << blessing << key;
    }
  }
  EXPECT_GE(departures, 4);
}

TEST(Messages, AMonsterThatIsSeenToDigItsWayOutShowsWhatItsWandIs) {
  Scene scene("#Aa#",
              "monster.a = { traits = ['uses_magic'], pack = ['unknown wand_of_digging'] }");
  scene['a'].stats.hp = 1;
  EXPECT_THAT(scene.tell("A wait"), HasSubstr("is a wand of digging"));
}

TEST(Messages, AnUnseenShopkeeperIsKnownByVoiceButNotByHisBlows) {
  Scene scene("#.k'A#", R"(
    hero.A = { hp = 999, gold = 99 }
    monster.k = { species = 'shopkeeper', speed = 12, level = 30, attacks = ['1d1'] })");
  scene['k'].office<Shopkeeper>()->bills[scene.id('A')] = 30;
  blind(scene);
  EXPECT_EQ(scene.tell("A wait"),
            "The shopkeeper turns on you! "
            "The shopkeeper shouts after you, \"Thief! You owe me 40 gold!\"");
  EXPECT_EQ(scene.tell("A wait", 2), "Something hits you.");
  scene.level().move(scene['k'], {2, 0});
  scene.level().move(scene['A'], {1, 0});
  EXPECT_THAT(scene.tell("A pay"),
              HasSubstr("You pay the shopkeeper 40 gold. The shopkeeper makes peace with you."));
  EXPECT_EQ(scene.tell("A talk"), "The shopkeeper has nothing to say to you.");
}

TEST(Messages, AnyOtherUnseenMonsterThatIsAngeredIsOnlyHeard) {
  Scene scene("#Aa#", "monster.a = { peaceful = true, hp = 99, speed = 0 }");
  Scene sighted = scene;
  blind(scene);
  EXPECT_THAT(sighted.tell("A fight e"), HasSubstr("The creature turns on you!"));
  EXPECT_THAT(scene.tell("A fight e"), testing::StartsWith("You hear a cry of anger."));
}

TEST(Messages, AShopWhoseKeeperIsAwayIsNotSaidToBeFree) {
  Scene scene("#Ak'B#", "monster.k.species = 'shopkeeper'\nhero.B = { hp = 999, under = '>' }");
  scene.level().move(scene['k'], {3, 0});
  scene.play("B fight w");
  scene.play("B down");
  scene.play("A move e", 2);
  EXPECT_EQ(scene.tell("A move w"),
            "The shopkeeper is away. What you pick up here still goes on your bill.");
}

TEST(Messages, AnAltarsGodIsNamedUnderfootAndInTheOverview) {
  Scene scene("#A_>#", "god = 'chaotic'");
  EXPECT_EQ(scene.tell("A move e"), "There is an altar of the chaotic god here.");
  EXPECT_THAT(overview_of(scene.world()).levels.at(0).features,
              testing::ElementsAre("a chaotic altar"));
}

TEST(Messages, AHeroInDisgraceIsNotToldThatAPrayerWouldBeHeard) {
  Scene scene("#A#", "hero.A.virtue = -1");
  const std::string told = scene.tell("A wait", 100);
  EXPECT_THAT(told, Not(HasSubstr("would now be heard")));
  EXPECT_THAT(told, HasSubstr("your god is still turned away"));
}

}  // namespace
}  // namespace warren::game
