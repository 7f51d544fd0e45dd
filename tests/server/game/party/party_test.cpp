// Roles, handing over, latecomers and endings.
#include <gmock/gmock.h>

#include "game/game.hpp"
#include "game/items/pack.hpp"
#include "support/game/scene.hpp"

namespace warren::game {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Roles, AllFourStartFromTheSameStats) {
  for (const char* role : {"fighter", "ranger", "rogue", "wizard"}) {
    Scene scene("#A#", std::string("hero.A.role = '") + role + "'");
    const Status status = scene.view().status;
    EXPECT_EQ(std::tuple(status.hp, status.strength, status.level), std::tuple(12, "16", 1))
        << role;
    EXPECT_LE(status.burden, status.capacity) << role;
  }
}

TEST(Roles, AFighterShieldsTheFriendAtTheirSide) {
  Scene scene("#BA.C#", "hero.A.role = 'fighter'");
  EXPECT_EQ(scene.view('B').status.armour_class, 4);
  EXPECT_EQ(scene.view('C').status.armour_class, 6);
}

TEST(Roles, ARangersPreyIsEasierForEverybodyToHit) {
  Scene scene("#AaB#",
              "hero.A.role = 'ranger'\nmonster.a = { hp = 999, speed = 0, armour_class = 99 }");
  scene.play("A move e");
  scene['a'].stats.armour_class = 15;  // B would now miss 3 times in 20.
  for (int blow = 0; blow < 40; ++blow) {
    ASSERT_TRUE(blow > 0 || scene['a'].has(Trait::marked));
    scene['a'].conditions.turns_left[Trait::marked] = 9;
    if (!scene.refusal("A wait")) scene.play("A wait");
    EXPECT_GE(events_of<Attacked>(scene.play("B move w")).at(0).damage, 5);
  }
}

TEST(Roles, ARogueStabsAFoeThatFacesAFriend) {
  Scene scene(
      "#BaA#",
      "hero.A.role = 'rogue'\nmonster.a = { hp = 999, armour_class = 99, attacks = ['0d0'] }");
  scene.play("B move e");
  scene.play("A wait");
  EXPECT_THAT(scene.tell("A move w"), HasSubstr("off guard"));
  scene.play("B step-out");
  EXPECT_THAT(scene.tell("A move w"), Not(HasSubstr("off guard")));
}

TEST(Roles, AWizardRechargesAFriendsWand) {
  Scene scene("#AB#", "hero.A.role = 'wizard'\nhero.B.pack = ['wand_of_cold']");
  item_at(scene['B'], 'c').charges = 0;
  scene.play("B wait", 300);
  scene.play("B give c w");
  EXPECT_THAT(scene.pack(), HasSubstr("cold (0 charges)"));
  scene.play("A wait", 300);
  EXPECT_THAT(scene.pack(), HasSubstr("cold (1 charge)"));
}

TEST(Giving, AFriendGetsPartOfAStackButNeverABurden) {
  Scene scene("#AB#", "hero.A.pack = ['100 rock']");
  EXPECT_EQ(scene.refusal("A give c w"), Refusal::no_friend_there);
  EXPECT_EQ(scene.refusal("A give c e"), Refusal::friend_cannot_carry);
  EXPECT_EQ(scene.told('B', scene.play("A give c e 40")), "A hands you 40 +0 rocks.");
  EXPECT_EQ(scene.pack('A') + scene.pack('B'), "c 60 +0 rocksc 40 +0 rocks");
  EXPECT_EQ(scene['B'].as_hero().turn, 1);
}

CreatureId join(Scene& scene) {
  return events_of<Joined>(execute(scene.world(), Join{"Cy", "wizard"})).at(0).who.id;
}

TEST(Latecomers, TheirKitServesNobodyElseAndEndsWithThem) {
  Scene scene("#A.#", "hero.A.under = '>'");
  scene.play("A down");
  const CreatureId cy = join(scene);
  World& world = scene.world();
  const Direction to_a = direction_to(world.hero(cy).position, scene['A'].position).value();
  EXPECT_EQ(check(world, Act{cy, Give{'c', to_a}}), Refusal::bound);

  EXPECT_EQ(find_item(world.hero(cy), 'e'), nullptr) << "the scrolls";
  execute(world, Act{cy, Drop{'d'}});
  execute(world, Act{cy, Move{to_a}});
  EXPECT_EQ(scene.refusal("A pick-up"), Refusal::bound);

  EXPECT_EQ(item_at(world.hero(cy), 'c').charges, 0);
  item_at(world.hero(cy), 'c').charges = 1;
  world.hero(cy).stats.hp = 1;
  execute(world, Act{cy, Use{'c'}});
  ASSERT_TRUE(world.hero(cy).is_dead());
  EXPECT_TRUE(scene.level(2).piles.empty());
}

TEST(Latecomers, ThoseWhoJoinBeforeThePartySetsOutHaveAWholeKitOfTheirOwn) {
  Scene scene("#A.#");
  const CreatureId cy = join(scene);
  EXPECT_EQ(check(scene.world(), Act{cy, Give{'c', Direction::w}}), Refusal::bound);
  EXPECT_GT(item_at(scene.world().hero(cy), 'c').charges, 0);
  EXPECT_NE(find_item(scene.world().hero(cy), 'e'), nullptr) << "the scrolls";
}

TEST(Rejoining, ItIsOnALateJoinersTermsAndNotForTheRelic) {
  Scene scene("#AB#", "hero.A = { under = '>', level = 7 }\nhero.B.pack = ['amulet_of_yendor']");
  scene.play("A down");
  EXPECT_EQ(scene.refusal("B rejoin"), Refusal::not_left_behind);
  scene.play("B drop c");
  scene.play("B rejoin");
  EXPECT_EQ(std::pair(scene['B'].level_id.depth, scene['B'].stats.level), std::pair(2, 6));
  EXPECT_TRUE(adjacent(scene['A'].position, scene['B'].position));
  EXPECT_EQ(scene.refusal("B rejoin"), Refusal::not_left_behind);
}

TEST(Rejoining, TheRelicCanBeMadeToFallFromAnAbsentBearerOnlyWhileOthersPlay) {
  Scene scene("#A#B#", "hero.A.pack = ['amulet_of_yendor']");
  const Relinquish command{scene.id('A')};
  EXPECT_TRUE(check(scene.world(), command));
  scene.play("A step-out");
  scene.play("B step-out");
  EXPECT_TRUE(check(scene.world(), command));
  scene.play("B return");
  EXPECT_THAT(scene.told('B', execute(scene.world(), command)), HasSubstr("lies on level 1"));
  EXPECT_EQ(scene.view('B').things.at({1, 0}).name, "the Amulet of Yendor");
  EXPECT_EQ(scene.pack(), "");
}

TEST(Rejoining, ARelicThatFallsFromAnAbsentBearerRollsOutOfAGatedSetPiece) {
  Scene scene("#A...B#", "hero.A.pack = ['amulet_of_yendor']");
  scene.level().circuits.emplace_back();
  Point square = scene['A'].position;
  for (int step = 0; step < 2; ++step, ++square.x)
    scene.level().squares.set(square, &Square::secluded, true);
  scene.play("A step-out");

  static_cast<void>(execute(scene.world(), Relinquish{scene.id('A')}));

  EXPECT_EQ(scene.level().piles.size(), 1U);
  EXPECT_EQ(scene.level().piles.at(square).back().kind, scene.world().content->relic);
  EXPECT_TRUE(scene.level().glimpses.contains(square));
}

TEST(Endings, TheDeadLeaveTheirThingsAndKeepTheirSecretsUntilTheLastHasFallen) {
  Scene scene("#A^#B^#", R"(
    trap = "fire_trap"
    hero.A = { hp = 1, gold = 100, pack = ["unknown potion_of_healing"] }
    hero.B.hp = 1)");
  scene.play("A move e");
  EXPECT_EQ(scene.view().ending,
            (Ending{"Killed by a fire trap", 100 + 90, 2, 1, false, EndingKind::killed}));
  EXPECT_THAT(scene.pack(), Not(HasSubstr("healing")));
  EXPECT_EQ(scene.level().piles.at({1, 0}).size(), 4U);

  scene.play("B move e");
  EXPECT_EQ(scene.pack(), "c a potion of healing");
  EXPECT_EQ(scene.view().ending.fallen, 2);
}

TEST(Endings, WhenTheRelicLeavesEveryLivingHeroWinsWhereverTheyAre) {
  Scene scene("#ABCD^#", R"(
    trap = "fire_trap"
    hero.A = { under = "<", pack = ["amulet_of_yendor"] }
    hero.B.under = ">"
    hero.D.hp = 1)");
  for (const char* line : {"B down", "C step-out", "D move e", "A up"}) scene.play(line);
  for (const char hero : {'A', 'B', 'C'})
    EXPECT_EQ(scene.view(hero).status.standing, Standing::won);
  EXPECT_EQ(scene.view('D').status.standing, Standing::dead);
  Ending ending = scene.view('B').ending;
  EXPECT_EQ(std::exchange(ending.party, {}).size(), 4U);
  EXPECT_EQ(ending,
            (Ending{"Won, with the Amulet of Yendor", 25'200, 4, 1, true, EndingKind::won}));
  EXPECT_EQ(scene.refusal("C return"), Refusal::game_over);
}

}  // namespace
}  // namespace warren::game
