// Going down, being raised, dying and coming back.
#include <gmock/gmock.h>

#include "content/loader.hpp"
#include "game/combat/hero_death.hpp"
#include "game/game.hpp"
#include "game/items/pack.hpp"
#include "game/primitives/clocks.hpp"
#include "game/primitives/plights.hpp"
#include "game/primitives/quests.hpp"
#include "support/game/quest_worlds.hpp"
#include "support/game/scene.hpp"

namespace warren::game {
namespace {

using testing::HasSubstr;

// The monster strikes A down, and is then put out of the way.
Scene with_a_down(std::string_view map = "#aAB......>#", const std::string& more = "") {
  Scene scene(map,
              "rescues = true\nhero.A = { hp = 30, pack = ['wand_of_fire'] }\nhero.B.hp = 900\n"
              "monster.a = { level = 30, attacks = ['99d1'], hp = 1 }\n" +
                  more);
  for (int tries = 0; tries < 20 && !scene['A'].as_hero().plight; ++tries) {
    scene['a'].as_monster().target = scene.id('A');
    for (const char* line : {"A wait", "B wait"}) {
      if (!scene['A'].as_hero().plight && !scene.refusal(line)) scene.play(line);
    }
  }
  scene.level().remove(scene.id('a'));
  return scene;
}

Teamwork teamwork(Scene& scene, char hero = 'A') { return scene.view(hero).status.teamwork; }

TEST(Down, AHeroKeepsTheirGearAndIsShownToTheirFriend) {
  Scene scene = with_a_down();
  EXPECT_EQ(teamwork(scene).plight, Plight::down);
  EXPECT_EQ(scene.view().status.hp, 0);
  EXPECT_EQ(scene.view().status.standing, Standing::waiting);
  EXPECT_THAT(scene.pack(), HasSubstr("wand of fire"));
  EXPECT_TRUE(scene.level().piles.empty());
  EXPECT_TRUE(scene.view('B').things.at({2, 0}).is(Mark::down));
  EXPECT_EQ(teamwork(scene, 'B').can_raise, "A");
  EXPECT_EQ(scene.refusal("A wait"), Refusal::is_down);
}

TEST(Down, ThreeMovesOfAFriendRaiseThemWithAThirdOfTheirHitPointsAndTheMove) {
  Scene scene = with_a_down();
  const int turns_left = teamwork(scene).turns_left;
  scene.play("B raise", 2);
  EXPECT_EQ(teamwork(scene).turns_left, turns_left);
  EXPECT_THAT(scene.tell("B raise"), HasSubstr("You help A up!"));
  EXPECT_EQ(scene.view().status.hp, 10);
  EXPECT_TRUE(has_the_move(scene.world(), scene.id('A')));
  EXPECT_EQ(teamwork(scene).rescues, rescues_per_region - 1);
  EXPECT_EQ(scene.refusal("B raise"), Refusal::nobody_to_raise);
}

TEST(Down, AHeroCrawlsOnceForEachTurnOfTheNearestFriend) {
  Scene scene = with_a_down("#aAB#####\n#..######\n#######C#");
  scene.play("A move s");
  EXPECT_EQ(scene.refusal("A move w"), Refusal::must_lie_still);
  const int turns_left = teamwork(scene).turns_left;
  scene.play("C wait", 50);
  EXPECT_EQ(scene.refusal("A move w"), Refusal::must_lie_still);
  EXPECT_EQ(teamwork(scene).turns_left, turns_left);

  scene.play("B wait", 3);
  EXPECT_EQ(teamwork(scene).turns_left, turns_left - 3);
  EXPECT_EQ(scene.refusal("A move s"), Refusal::blocked);
  scene.play("A move w");
  EXPECT_EQ(scene['A'].position, (Point{1, 1}));
  EXPECT_EQ(scene.refusal("A move e"), Refusal::must_lie_still);
}

TEST(Down, WithNoRescueLeftAHeroFallsAtOnce) {
  Scene scene("#aAB#", "rescues = true\nmonster.a = { level = 30, attacks = ['99d1'] }");
  scene['A'].as_hero().rescues_used = rescues_per_region;
  while (!scene['A'].as_hero().plight) scene.play(scene.refusal("A wait") ? "B wait" : "A wait");
  EXPECT_EQ(teamwork(scene).plight, Plight::fallen);
}

TEST(Down, AloneOrWithAFriendWhoHasSteppedOutDeathIsFinal) {
  Scene scene("#aA#B#", "rescues = true\nmonster.a = { level = 30, attacks = ['99d1'] }");
  scene.play("B step-out");
  while (!scene.refusal("A wait")) scene.play("A wait");
  EXPECT_EQ(scene.view().status.standing, Standing::dead);
}

TEST(Down, WhenTheLastStandingHeroEndsSoDoTheRest) {
  Scene scene = with_a_down();
  scene.play("B give-up");
  EXPECT_TRUE(scene.world().has_ended());
  const Ending ending = scene.view().ending;
  EXPECT_EQ(ending.cause, "Killed by a creature");
  ASSERT_EQ(ending.party.size(), 2U);
  EXPECT_EQ(ending.party[1].cause, "Gave up");
}

TEST(Down, AFriendWhoLosesContactStopsTheTimeAndTheHeroMayGoOnAsOneWhoDied) {
  Scene scene = with_a_down();
  EXPECT_EQ(scene.refusal("A go-on"), Refusal::not_waiting);
  scene.play("B step-out");
  EXPECT_EQ(teamwork(scene).plight, Plight::down);
  scene.play("A go-on");
  EXPECT_TRUE(has_the_move(scene.world(), scene.id('A')));
  EXPECT_EQ(scene.world().party_deaths, 1);
}

TEST(Down, AHeroWhosePlayerHasLeftStepsOutOnceRaised) {
  Scene scene = with_a_down();
  scene.play("A step-out");
  scene.play("B raise", 3);
  EXPECT_EQ(scene.view().status.standing, Standing::stepped_out);
  scene.play("A return");
  EXPECT_EQ(scene.view().status.hp, 10);
}

TEST(Fallen, AHeroSeesThroughAFriendAndIsBackAfterAWhileWithTheSameThings) {
  Scene scene = with_a_down();
  item_at(scene['A'], 'c').charges = 1;
  const std::string pack = scene.pack();
  scene.play("B wait", teamwork(scene).turns_left);
  EXPECT_EQ(teamwork(scene).plight, Plight::fallen);
  EXPECT_EQ(teamwork(scene).sees_through, "B");
  EXPECT_EQ(scene.refusal("A move e"), Refusal::is_out_of_play);

  scene.play("B move e", 5);
  scene.play("B wait", turns_to_come_back - 6);
  EXPECT_EQ(teamwork(scene).turns_left, 1);
  EXPECT_THAT(scene.tell("B wait"), HasSubstr("A comes back to life!"));
  EXPECT_TRUE(adjacent(scene['A'].position, scene['B'].position));
  EXPECT_EQ(scene.view().status.hp, 30);
  EXPECT_EQ(scene.pack(), pack);
}

TEST(Fallen, ANewLevelEndsTheWait) {
  Scene scene = with_a_down();
  scene.play("B wait", teamwork(scene).turns_left);
  scene.play("B move e", 7);
  scene.play("B down");
  EXPECT_EQ(teamwork(scene).plight, Plight::none);
  EXPECT_EQ(scene['A'].level_id.depth, 2);
}

TEST(Fallen, AHeroChoosesWhoseLevelToSee) {
  Scene scene = with_a_down("#aAB#C#", "hero.C.under = '>'");
  scene.play("C down");
  scene.play("B wait", teamwork(scene).turns_left);
  EXPECT_EQ(scene.view().status.depth, 1);
  scene.play("A see-through C");
  EXPECT_EQ(scene.view().status.depth, 2);
  EXPECT_TRUE(scene.view().has_companion_at(scene['C'].position));
  EXPECT_EQ(scene.refusal("A see-through Z"), Refusal::no_such_friend);
  EXPECT_EQ(scene.refusal("B see-through C"), Refusal::has_own_eyes);
}

TEST(Fallen, TurnsInAFightDoNotCount) {
  Scene scene = with_a_down(
      "#aAB......b#", "monster.b = { asleep = true, speed = 0, hp = 999, attacks = ['0d0'] }");
  scene.play("B wait", teamwork(scene).turns_left);
  scene.play("B move e", 6);
  const int turns_left = teamwork(scene).turns_left;
  scene.play("B fight e", 20);
  EXPECT_EQ(teamwork(scene).turns_left, turns_left);
}

TEST(Fallen, AMonsterThatNobodyHasNoticedDoesNotStopTheCount) {
  Scene scene = with_a_down("#aAB......b#",
                            "monster.b = { asleep = true, speed = 1, traits = ['invisible'] }");
  scene.play("B wait", teamwork(scene).turns_left);
  scene['b'].conditions.asleep = false;
  ASSERT_TRUE(is_in_a_fight(scene.level(), scene['B']));
  const int turns_left = teamwork(scene).turns_left;
  scene.play("B wait");
  EXPECT_EQ(teamwork(scene).turns_left, turns_left - 1);
}

TEST(Fallen, TheirFoesAreWholeAgainWhenTheyComeBack) {
  Scene scene = with_a_down("#aAB..#b#c#", "monster.b.hp = 900\nmonster.c.hp = 900");
  scene['b'].as_monster().feuds[scene.id('A')] = {};
  scene['b'].stats.hp = scene['c'].stats.hp = 100;
  scene.play("B step-out");
  execute(scene.world(), GoOn{scene.id('A')});
  EXPECT_EQ(scene['b'].stats.hp, 900);
  EXPECT_EQ(scene['c'].stats.hp, 100);
}

TEST(Fallen, AVisitorWhoKeptADeathFromBeingFinalHasTakenPart) {
  Scene scene("#A#B#", "rescues = true");
  scene['B'].as_hero().is_visitor = true;
  strike_down_hero(scene.context(), {.cause = "a test"}, scene['A']);
  EXPECT_FALSE(scene['B'].as_hero().is_visitor);
}

TEST(Toll, EachDeathAndEachFriendMakesNewMonstersStronger) {
  const Quest quest{.stages = content::built_in_content().quests.at("short").stages,
                    .party_hp_percent = 30,
                    .party_damage_percent = 20,
                    .toll_percent = 10};
  World world = quest_world(quest);
  EXPECT_EQ(rules_on(world, {}).monster_hp_percent, 100);
  world.party_deaths = 2;
  const RuleChanges rules = rules_on(world, {.extra_heroes = 3});
  EXPECT_EQ(rules.monster_hp_percent, 210);
  EXPECT_EQ(rules.monster_damage_percent, 180);
}

}  // namespace
}  // namespace warren::game
