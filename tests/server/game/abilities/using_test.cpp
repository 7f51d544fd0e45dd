// Using abilities: aiming, refusals, cooldowns and reactions.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "content/loader.hpp"
#include "core/trajectory.hpp"
#include "game/creatures/conditions.hpp"
#include "game/creatures/stepping.hpp"
#include "game/primitives/odds.hpp"
#include "support/game/monster_trials.hpp"

namespace warren::game {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

// A foe that stands still, never dies and is always hit.
constexpr const char* dummy_a = "monster.a = { hp = 500, speed = 0, armour_class = 99 }\n";

int turns_left(Scene& scene, const std::string& key) {
  return scene.view().ability(key)->turns_left;
}

TEST(Abilities, ABoltFliesToAnySquareAndPastFriendsAndPeacefulMonsters) {
  Scene scene(
      R"(
    ########
    #AB....#
    #...p.a#
    ########)",
      std::string(dummy_a) + "hero.A.role = 'wizard'\nmonster.p = { peaceful = true, speed = 0 }");
  EXPECT_THAT(scene.tell("A ability spark 6,2"), HasSubstr("A spark leaps from your hand."));
  EXPECT_LT(scene['a'].stats.hp, 500);
  EXPECT_EQ(scene['B'].stats.hp, scene['B'].stats.max_hp);
  EXPECT_EQ(scene['p'].stats.hp, 10);
  EXPECT_FALSE(scene['p'].is_hostile_to(scene['A']));
}

TEST(Abilities, AUseThatMakesNoSenseIsRefusedWithItsReason) {
  Scene scene("#BA.p#b#\n#.}.....a#", std::string(dummy_a) + R"(
    hero.A = { hp = 100, abilities = ['frost', 'mend', 'tumble', 'spark', 'pinning_shot', 'blood_magic', 'riposte'] }
    monster.p = { peaceful = true, speed = 0 })");
  scene['A'].stats.hp = 10;
  const std::vector<std::pair<std::string, Refusal>> refusals{
      {"fireball 8,1", Refusal::no_such_ability}, {"riposte e", Refusal::no_such_ability},
      {"frost 8,1", Refusal::out_of_reach},       {"frost 6,0", Refusal::out_of_reach},
      {"frost 3,0", Refusal::no_foe_there},       {"frost 4,0", Refusal::no_foe_there},
      {"frost w", Refusal::no_foe_there},         {"spark", Refusal::needs_aim},
      {"mend 4,0", Refusal::no_ally_there},       {"tumble s", Refusal::no_room_there},
      {"tumble w", Refusal::no_room_there},       {"pinning_shot e", Refusal::nothing_to_fire},
      {"blood_magic", Refusal::too_hurt}};
  for (const auto& [use, refusal] : refusals)
    EXPECT_EQ(scene.refusal("A ability " + use), refusal) << use;
  EXPECT_THAT(scene.view().ability("pinning_shot")->unavailable,
              HasSubstr("nothing that is made to be thrown"));
}

TEST(Abilities, NoRefusalGivesAwayAHiddenMonster) {
  Scene scene(
      "#A.a.#",
      "hero.A.abilities = ['frost', 'tumble']\nmonster.a = { traits = ['invisible'], speed = 0 }");
  EXPECT_EQ(scene.refusal("A ability frost 3,0"), scene.refusal("A ability frost 4,0"));
  scene.play("A ability tumble 3,0");
  EXPECT_EQ(scene.map(), picture("#.Aa.#"));
}

TEST(Cooldowns, RunWhileAHeroMovesOnButNotWhileTheyRestOrPace) {
  Scene scene("#A.........#", "hero.A.abilities = ['mend']");
  scene.play("A wait");
  scene.play("A ability mend");
  const int full = scene.view().ability("mend")->cooldown;
  scene.play("A search", 30);
  EXPECT_EQ(turns_left(scene, "mend"), full);
  EXPECT_EQ(scene.refusal("A ability mend"), Refusal::not_ready);

  scene.play("A move e", 4);
  EXPECT_EQ(turns_left(scene, "mend"), full - 4);
  scene.play("A move w", 4);
  scene.play("A move e", 4);
  EXPECT_EQ(turns_left(scene, "mend"), full - 4);
}

TEST(Cooldowns, RunInAFight) {
  Scene scene("#Aa#", "hero.A = { hp = 99, abilities = ['sunbeam'] }\nmonster.a.hp = 99");
  scene.play("A ability sunbeam e");
  scene.play("A wait", 2);
  EXPECT_EQ(scene.refusal("A ability sunbeam e"), Refusal::not_ready);
  scene.play("A wait");
  EXPECT_EQ(scene.refusal("A ability sunbeam e"), std::nullopt);
}

TEST(Abilities, AFreeOneGivesNoMonsterAMove) {
  Scene scene("#Aa#", "hero.A.abilities = ['ward']");
  EXPECT_EQ(scene.actions(scene.play("A ability ward")), "");
  EXPECT_TRUE(scene['A'].has(Trait::shielded));
  EXPECT_EQ(scene.refusal("A ability ward"), Refusal::not_ready);
}

TEST(Abilities, DiceGrowWithTheUsersLevelAndTheViewSaysSo) {
  for (const auto& [level, mean] : {std::pair{1, 4}, {9, 6}}) {
    Scene scene("#Aa#", fmt::format("hero.A = {{ role = 'wizard', level = {} }}\nmonster.a = {{ hp "
                                    "= 99999, speed = 0, traits = ['stationary'] }}",
                                    level));
    EXPECT_EQ(scene.view().ability("spark")->damage, mean);
    scene.play("A ability spark e", 400);
    EXPECT_NEAR((99'999 - scene['a'].stats.hp) / 400.0, mean, 0.8);
  }
}

TEST(Abilities, TheChanceToHitInTheViewIsTheRealOne) {
  Scene scene("#Aa#",
              "hero.A = { role = 'ranger', level = 2 }\nmonster.a = { hp = 9999, speed = 0, "
              "armour_class = 0 }");
  const View view = scene.view();
  const std::vector<std::pair<std::string, Targeting>> attacks{
      {"A move e", {.roll = HitRoll::melee}},
      {"A fire 2,0", view.quiver()->throwing},
      {"A ability pinning_shot e", view.ability("pinning_shot")->targeting}};
  for (const auto& [line, targeting] : attacks) {
    const int chance = chance_to_hit(*view.thing_at({2, 0}), targeting).value();
    int hits = 0;
    for (int seed = 0; seed < replays; ++seed) {
      Scene trial = scene;
      trial.world().rng = Rng(derive_key("chance", std::to_string(seed)));
      hits += events_of<Attacked>(trial.play(line)).at(0).hit ? 1 : 0;
    }
    EXPECT_THAT(static_cast<double>(hits) / replays, roughly(chance, 100)) << line;
  }
}

TEST(Abilities, TheChanceToHitHidesAnUnknownEnchantment) {
  const auto chance_with = [](const char* weapon) {
    Scene scene("#Aa#", fmt::format("hero.A.pack = ['unknown {} long_sword']\nmonster.a.speed = 0",
                                    weapon));
    scene.play("A equip c");
    return scene.view().thing_at({2, 0})->chances;
  };
  EXPECT_EQ(chance_with("+3"), chance_with("+0"));
}

TEST(Abilities, ATauntedFoeTurnsFromTheFriendWhoHurtItMost) {
  Scene scene("#AaB#",
              "hero.A = { role = 'fighter', hp = 99 }\nhero.B.hp = 99\nmonster.a = { hp = 500, "
              "level = 30, armour_class = 99 }");
  scene.play("B move w");
  EXPECT_EQ(events_of<Attacked>(scene.play("A wait")).at(0).target.id, scene.id('B'));
  scene.play("B wait");
  EXPECT_EQ(events_of<Attacked>(scene.play("A ability challenge")).at(0).target.id, scene.id('A'));
}

TEST(Abilities, APinnedFoeStaysPutAndADazedOneLosesItsAction) {
  Scene pinned("#A....a#", "hero.A.abilities = ['glue']");
  pinned.play("A ability glue 6,0");
  pinned.play("A wait", 3);
  EXPECT_EQ(pinned.map(), picture("#A....a#"));
  pinned.play("A wait");
  EXPECT_EQ(pinned.map(), picture("#A...a.#"));

  Scene dazed("#Aa#", "hero.A.abilities = ['trip']");
  dazed.play("A ability trip e");
  EXPECT_FALSE(has_attack(dazed.play("A wait")));
  EXPECT_TRUE(has_attack(dazed.play("A wait")));
}

TEST(Abilities, AShieldHalvesDamageAndAnUndyingHeroKeepsOneHitPoint) {
  Scene scene("#Aa#",
              "hero.A = { hp = 50, abilities = ['ward', 'guardian'] }\nmonster.a = { level = 40, "
              "attacks = ['40d1'] }");
  scene.play("A ability ward");
  scene.play("A wait");
  EXPECT_EQ(scene['A'].stats.hp, 30);
  scene.play("A ability guardian");
  scene.play("A wait", 4);
  EXPECT_EQ(scene['A'].stats.hp, 1);
}

TEST(Abilities, AFoeThatBleedsToDeathIsTheKillOfWhoeverCutIt) {
  Scene scene(
      "#Aa#",
      "hero.A.abilities = ['fan_of_knives']\nmonster.a = { hp = 500, speed = 0, experience = 7 }");
  scene.play("A ability fan_of_knives");
  scene['a'].stats.hp = 1;
  EXPECT_THAT(scene.tell("A wait"), HasSubstr("You kill the creature!"));
  EXPECT_EQ(scene['A'].stats.experience, 7);
}

TEST(Abilities, BurningNeverTakesAHerosLastHitPoint) {
  Scene scene("#A#", "hero.A.hp = 3");
  start_condition(scene.context(), scene['A'], Trait::burning, 9);
  scene.play("A wait", 9);
  EXPECT_EQ(scene['A'].stats.hp, 1);
}

TEST(Abilities, ARescueFreesAFriendFromAGrip) {
  for (const auto& [key, after] : {std::pair{"intervene", "#B..Aa#"}, {"lifeline", "#AB..a#"}}) {
    Scene scene("#A..Ba#", fmt::format("hero.A.abilities = ['{}']", key));
    scene['a'].as_monster().grip = Grip{.hero = scene.id('B')};
    scene.play(fmt::format("A ability {} 4,0", key));
    EXPECT_EQ(scene.map(), picture(after));
    EXPECT_FALSE(scene.view('B').status.is(Condition::held));
  }
}

TEST(Abilities, NobodyIsPutOverWaterThatTheyCannotCross) {
  Scene scene("#A.B#", "hero.A = { abilities = ['intervene'], under = '}' }");
  give_trait(scene['A'], Trait::flies);
  EXPECT_THAT(scene.tell("A ability intervene 3,0"), HasSubstr("Something is in the way."));
  EXPECT_EQ(scene['B'].position, (Point{3, 0}));
}

TEST(Abilities, NoRefreshGivesMoveAfterMoveInOneTurn) {
  Scene scene("#Aa#", std::string(dummy_a) +
                          "hero.A = { role = 'rogue', abilities = ['opportunist', 'momentum', "
                          "'ward', 'blood_magic'] }");
  give_trait(scene['A'], Trait::invisible);
  scene.play("A ability ward");
  scene.play("A ability blood_magic");
  EXPECT_EQ(scene.refusal("A ability ward"), Refusal::not_ready);
  scene.play("A move e", 12);
  EXPECT_GE(scene['A'].as_hero().turn, 7);
}

TEST(Abilities, AChargeNeedsRoomBesideItsTarget) {
  Scene scene("#####\n#A.Ba#\n######", std::string(dummy_a) + "hero.A.abilities = ['rush']");
  for (const Point square : all_points) {
    if (scene.level().remembered[square] == Terrain::rock)
      scene.level().remembered.set(square, Terrain::stone);
  }
  EXPECT_EQ(scene.refusal("A ability rush 4,1"), Refusal::no_room_beside);

  Scene hidden(
      "######\n#A.ba#\n######",
      std::string(dummy_a) +
          "hero.A.abilities = ['rush']\nmonster.b = { traits = ['invisible'], speed = 0 }");
  EXPECT_THAT(hidden.tell("A ability rush 4,1"), HasSubstr("Something is in the way."));
  EXPECT_EQ(hidden['a'].stats.hp, 500);
}

TEST(Abilities, AThawedFoeCannotBeFrozenAgainAtOnce) {
  Scene scene("#AaB#",
              "hero.A.abilities = ['frost']\nhero.B.abilities = ['frost']\nmonster.a = { hp = 500, "
              "speed = 0 }");
  scene.play("A ability frost e");
  scene.play("B wait");
  for (int round = 0; round < 3; ++round) {
    scene.play("A wait");
    if (!scene.refusal("B wait") && scene['a'].is_helpless()) scene.play("B wait");
  }
  ASSERT_FALSE(scene['a'].is_helpless());
  scene.play("B ability frost w");
  EXPECT_FALSE(scene['a'].is_helpless());
}

TEST(Abilities, AHerosTrapSparesAPeacefulMonster) {
  Scene scene("#A.p#",
              "hero.A.abilities = ['set_snare']\nmonster.p = { peaceful = true, speed = 0 }");
  scene.play("A ability set_snare e");
  step_to(scene.context(), scene['p'], {2, 0});
  EXPECT_EQ(scene['p'].stats.hp, 10);
}

TEST(Reactions, OneNeverSetsOffAnother) {
  Scene scene("#Aa#",
              "hero.A = { hp = 99, abilities = ['riposte'] }\nmonster.a = { hp = 99, armour_class "
              "= -99, abilities = ['riposte'], speed = 0 }");
  scene['A'].stats.armour_class = -99;
  const Events events = scene.play("A move e");
  EXPECT_EQ(events_of<Attacked>(events).size(), 2U);
  EXPECT_EQ(events_of<AbilityUsed>(events).size(), 1U);
}

TEST(Reactions, ASweepLeavesAPeacefulMonsterAlone) {
  Scene scene("#pAa#",
              std::string(dummy_a) +
                  "hero.A.abilities = ['sweep']\nmonster.p = { peaceful = true, speed = 0 }");
  EXPECT_THAT(events_of<AbilityUsed>(scene.play("A move e")), IsEmpty());
  EXPECT_FALSE(scene['p'].is_hostile_to(scene['A']));
}

TEST(Abilities, AMonsterUsesOneFromItsSpeciesWhenItsTargetIsInReach) {
  Scene scene("#A......a#", "hero.A.hp = 500\nmonster.a.abilities = ['flame_fan']");
  EXPECT_THAT(scene.tell("A wait", 4), Not(HasSubstr("Flame Fan")));
  EXPECT_THAT(scene.tell("A wait", 20), HasSubstr("The creature uses Flame Fan."));
}

TEST(Gifts, AHealersReachesTheFriendsNearbyWhileTheHealerThinks) {
  Scene scene("#A.....B#C#", "hero.A.role = 'healer'");
  for (const char hero : {'A', 'B', 'C'}) {
    scene[hero].stats.hp = 1;
    scene.play(fmt::format("{} wait", hero), 5);
  }
  EXPECT_THAT((std::array{scene['A'].stats.hp, scene['B'].stats.hp, scene['C'].stats.hp}),
              ElementsAre(1, 6, 1));
  EXPECT_EQ(scene.view('B').character.talents.at(0).name, "A's gift");
}

TEST(Gifts, TwoWizardsSpeedACooldownNoMoreThanOne) {
  Scene scene("#BCA....#",
              "hero.A.abilities = ['mend']\nhero.B.role = 'wizard'\nhero.C.role = 'wizard'");
  scene.play("A wait");
  scene.play("A ability mend");
  scene.play("A move e", 2);
  EXPECT_EQ(turns_left(scene, "mend"), scene.view().ability("mend")->cooldown - 3);
}

TEST(Gifts, AFightersAndARangersChangeDamageButNotForAHeroOfTheSameRole) {
  const auto blows_with = [](const std::string& own_role, const std::string& friends_role) {
    Scene scene("#aA#B#",
                fmt::format("hero.A = {{ role = '{}', hp = 99 }}\nhero.B.role = '{}'\nmonster.a = "
                            "{{ hp = 99, level = 40, attacks = ['20d1'] }}",
                            own_role, friends_role));
    scene.play("A wait");
    return std::pair{after_conditions(20, &scene['A'], scene['a']),
                     events_of<Attacked>(scene.play("A wait")).at(0).damage};
  };
  EXPECT_EQ(blows_with("fighter", "ranger"), std::pair(25, 20));
  EXPECT_EQ(blows_with("ranger", "fighter"), std::pair(20, 15));
  EXPECT_EQ(blows_with("ranger", "ranger"), std::pair(20, 20));
}

TEST(Gifts, AnAlchemistsHalvesTheDamageOfFire) {
  Scene scene("#aA#B#",
              "hero.A.hp = 99\nhero.B.role = 'alchemist'\nmonster.a = { level = 40, attacks = "
              "['0d0 burn 20'] }");
  scene.play("A wait", 2);
  EXPECT_EQ(scene['A'].stats.hp, 99 - 20 - 10);
}

TEST(Reactions, AStepStartsNoFight) {
  Scene scene("#A.a#",
              "hero.A.abilities = ['flanking', 'lunge']\nmonster.a = { asleep = true, speed = 0 }");
  EXPECT_FALSE(has_attack(scene.play("A move e")));
}

TEST(Experience, AFriendJustBehindTheKillerSharesIt) {
  Scene scene("#C###B#Aa#", "monster.a = { hp = 1, armour_class = 99, experience = 3 }");
  scene.play("A move e");
  EXPECT_THAT((std::array{scene['B'].stats.experience, scene['C'].stats.experience}),
              ElementsAre(3, 0));
}

TEST(Knacks, AnAlchemistIdentifiesThePotionsThatTheyCarry) {
  Scene scene("#A#",
              "hero.A = { role = 'alchemist', pack = ['unknown potion_of_speed', 'unknown "
              "wand_of_fire'] }");
  const std::string told = scene.tell("A wait");
  EXPECT_THAT(told, HasSubstr("is a potion of speed"));
  EXPECT_THAT(told, Not(HasSubstr("wand of fire")));
}

}  // namespace
}  // namespace warren::game
