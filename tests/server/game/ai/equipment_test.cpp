// What monsters pick up, and what they do with it.
#include <gmock/gmock.h>

#include "game/combat/damage.hpp"
#include "game/combat/melee.hpp"
#include "game/items/creation.hpp"
#include "game/items/pack.hpp"
#include "game/items/piles.hpp"
#include "support/game/monster_trials.hpp"

namespace warren::game {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

Scene equipped(std::string_view map, const std::string& traits, const std::string& pack,
               const std::string& more = "") {
  return Scene(map, "hero.A.hp = 999\n[monster.a]\ntraits = [" + traits + "]\npack = [" + pack +
                        "]\n" + more);
}

void lay(Scene& scene, Point square, const std::string& key) {
  World& world = scene.world();
  put_down(scene.level(), square, make_item(world, world.content->items.at(key), world.rng));
}

int actions_in_300_turns(Scene& scene) {
  return static_cast<int>(events_of<MonsterActed>(scene.play("A wait", 300)).size());
}

TEST(Collecting, AMonsterTakesOnlyWhatItsKindLikes) {
  const auto takes = [](const std::string& trait, const std::string& item) {
    Scene scene = equipped("#A}}}}}a#", "'" + trait + "'", "");
    lay(scene, scene['a'].position, item);
    return has_fact(act(scene), Fact::took) && scene.level().piles.empty();
  };
  const std::map<std::string, std::string> likings{{"greedy", "gold"},
                                                   {"wields", "long_sword"},
                                                   {"wears", "helmet"},
                                                   {"uses_magic", "potion_of_healing"}};
  for (const auto& [trait, liked] : likings) {
    for (const auto& [other, item] : likings) {
      EXPECT_EQ(takes(trait, item), item == liked) << trait << ' ' << item;
    }
  }
  EXPECT_FALSE(takes("uses_magic", "scroll_of_scare_monster"));
  EXPECT_FALSE(takes("wears", "amulet_of_yendor"));
}

TEST(Collecting, ItTurnsAsideForSomethingWithinFiveSquaresUnlessTheHeroIsNearer) {
  const auto turns_aside = [](std::string_view map, int distance) {
    Scene scene = equipped(map, "'wields'", "");
    const Point from = scene['a'].position;
    lay(scene, {from.x + distance, 0}, "long_sword");
    act(scene);
    return scene['a'].position.x > from.x;
  };
  EXPECT_TRUE(turns_aside("#A........a......#", 5));
  EXPECT_FALSE(turns_aside("#A........a......#", 6));
  EXPECT_FALSE(turns_aside("#A..a......#", 5));
}

TEST(Collecting, WhatIsPickedUpIsUsedAndAllOfItFallsAtDeath) {
  Scene scene = equipped("#A}}a#", "'wears', 'greedy'", "'plum'", "floor = ['helmet']\ngold = 30");
  EXPECT_THAT(scene.tell("A wait", 2),
              AllOf(HasSubstr("picks up"), HasSubstr("pulls on a helmet")));
  kill_outright(scene.context(), {}, scene['a']);
  EXPECT_THAT(shown_at(scene, {4, 0}).name, HasSubstr(", and 2 more"));
  for (const Item& item : pile_at(scene.level(), {4, 0})) EXPECT_FALSE(item.in_use);
}

TEST(Wielding, AMonsterSpendsAnActionToDrawItsBestWeaponWithinTwoSquares) {
  Scene scene = equipped("#A...a#", "'wields'", "'mace', 'two_handed_sword'");
  EXPECT_EQ(scene.tell("A wait", 2), "");
  EXPECT_EQ(scene.tell("A wait"), "The creature takes a two-handed sword in its hand.");
  EXPECT_EQ(scene.map(), "#A.a..#\n");
  EXPECT_EQ(shown_at(scene, {3, 0}).state, "wielding a two-handed sword");
  EXPECT_TRUE(moves(scene));
}

TEST(Wielding, AWeaponAddsItsDiceAndEnchantmentToTheFirstAttackOnly) {
  Scene scene = equipped("#Aa#", "'wields'", "'+3 mace'", "level = 30\nattacks = ['1d1', '1d1']");
  act(scene);
  const auto damages = replay(
      scene,
      [](Scene& trial) {
        const std::vector<Attacked> blows = events_of<Attacked>(act(trial));
        EXPECT_EQ(blows.at(1).damage, 1);
        return blows.at(0).damage;
      },
      200);
  EXPECT_EQ(damages.begin()->first, 1 + 2 + 3);
  EXPECT_EQ(damages.rbegin()->first, 1 + 8 + 3);
}

TEST(Wielding, ACursedWeaponWeldsOnAndABetterOneIsNeverDrawn) {
  const auto told = [](const std::string& mace) {
    Scene scene = equipped("#A}a#", "'wields'", mace);
    const std::string first = watch(scene);
    World& world = scene.world();
    add_to_pack(scene['a'],
                make_item(world, world.content->items.at("two_handed_sword"), world.rng));
    return first + ' ' + scene.tell("A wait", 5);
  };
  EXPECT_THAT(told("'mace'"), AllOf(Not(HasSubstr("grows fast")), HasSubstr("sword")));
  EXPECT_THAT(told("'cursed mace'"), AllOf(HasSubstr("grows fast"), Not(HasSubstr("sword"))));
}

TEST(Wearing, BodyArmourTakesFiveTurnsToPutOnAndACloakOnlyItsAction) {
  const auto idle_turns = [](const std::string& armour) {
    Scene scene = equipped("#Aa#", "'wears'", armour);
    int turns = 0;
    while (turns < 20 && !has_attack(scene.play("A wait"))) ++turns;
    return turns;
  };
  EXPECT_EQ(idle_turns("'plate_mail'"), 5);
  EXPECT_EQ(idle_turns("'travelling_cloak'"), 1);
  EXPECT_EQ(idle_turns("'plum'"), 0);
}

TEST(Wearing, TheBestArmourIsWornAndTurnsBlowsAside) {
  Scene scene = equipped("#A}a#", "'wears'", "'leather_armour', 'plate_mail'");
  const auto is_hit = [](Scene& trial) { return melee(trial.context(), trial['A'], trial['a']); };
  EXPECT_THAT(odds_that(scene, is_hit), roughly(12, 20));
  scene.play("A wait", 10);
  EXPECT_EQ(shown_at(scene, {3, 0}).state, "wearing a plate mail");
  EXPECT_THAT(odds_that(scene, is_hit), roughly(12 - 7, 20));
}

TEST(Wearing, ARingLendsItsResistanceOnlyToOneThatWearsIt) {
  const auto is_burnt = [](const std::string& traits) {
    Scene scene = equipped("#A.^a#", traits, "'ring_of_warding'", "hp = 99");
    scene.level().traps.at({3, 0}).kind = &scene.world().content->traps.at("fire_trap");
    scene.play("A wait", 2);
    return scene['a'].stats.hp < 99;
  };
  EXPECT_TRUE(is_burnt(""));
  EXPECT_FALSE(is_burnt("'wears'"));
}

TEST(Wearing, SpeedBootsMakeEvenASlowedMonsterFastUntilTheyAreLost) {
  Scene scene = equipped("#A#a#", "'wears'", "'speed_boots'", "conditions = ['slowed']");
  EXPECT_NEAR(actions_in_300_turns(scene), 400, 30);
  scene['a'].pack.clear();
  EXPECT_NEAR(actions_in_300_turns(scene), 200, 30);
}

TEST(Wearing, AMummyWrappingShowsTheInvisibleForAsLongAsItIsWorn) {
  Scene scene = equipped("#A}a#", "'wears', 'invisible'", "'mummy_wrapping'");
  EXPECT_EQ(shown_at(scene, {3, 0}).name, "");
  scene.play("A wait");
  EXPECT_EQ(shown_at(scene, {3, 0}).state, "wearing a mummy wrapping");
  scene['a'].pack.clear();
  EXPECT_EQ(shown_at(scene, {3, 0}).name, "");
}

TEST(Wearing, AnAmuletSavesAMonstersLifeOnceAndItPutsOnItsNextBest) {
  Scene scene = equipped("#A}a#", "'wears'", "'amulet_of_life_saving', 'amulet_of_reflection'");
  EXPECT_THAT(scene.tell("A wait"), HasSubstr("pulls on"));
  EXPECT_EQ(scene.tell("A wait", 3), "");
  kill_outright(scene.context(), {}, scene['a']);
  EXPECT_THAT(scene.told('A', scene.context_events), HasSubstr("death passes by"));
  EXPECT_EQ(scene['a'].stats.hp, 10);
  EXPECT_THAT(scene.tell("A wait"), HasSubstr("pulls on"));
  kill_outright(scene.context(), {}, scene['a']);
  EXPECT_FALSE(scene.is_alive('a'));
}

TEST(Shooting, AMonsterThrowsUntilItHasNoMoreAndTheMissilesCanBePickedUp) {
  Scene scene = equipped("#A}}a#", "'wields'", "'2 dagger'", "level = 30");
  EXPECT_EQ(scene.tell("A wait", 5),
            "The creature's dagger hits you. The creature's dagger hits you.");
  scene.play("A pick-up");
  EXPECT_THAT(scene.pack(), HasSubstr("daggers"));
}

TEST(Shooting, ItHoldsItsFireOutOfLineOrWithAnotherMonsterInTheWay) {
  EXPECT_TRUE(never(equipped("A}}\n}}a", "'wields'", "'dagger'"), attacks));
  EXPECT_TRUE(never(equipped("#A}ba#", "'wields'", "'dagger'"), attacks));
  EXPECT_TRUE(never(equipped("#A}}a#", "", "'dagger'"), attacks));
}

TEST(Shooting, AnArcherDrawsItsBowFirstAndChangesToItsSwordAtCloseQuarters) {
  Scene scene =
      equipped("#A...}a#", "'wields'", "'short_bow', '20 arrow', 'long_sword'", "level = 30");
  EXPECT_EQ(scene.tell("A wait"), "The creature takes a short bow in its hand.");
  EXPECT_EQ(scene.tell("A wait"), "The creature's arrow hits you.");
  EXPECT_THAT(scene.tell("A move e", 3), HasSubstr("takes a long sword in its hand"));
}

TEST(Magic, AMonsterZapsAWandUntilItIsEmpty) {
  Scene scene = equipped("#A}}a#", "'uses_magic'", "'wand_of_striking'");
  scene['a'].pack.front().charges = 2;
  EXPECT_THAT(scene.tell("A wait"), HasSubstr("zaps its"));
  EXPECT_LT(scene['A'].stats.hp, 999);
  EXPECT_THAT(scene.tell("A wait"), HasSubstr("zaps its"));
  EXPECT_EQ(scene.tell("A wait", 5), "");
}

TEST(Magic, AStrongWandIsBeyondAWeakMonster) {
  EXPECT_TRUE(never(equipped("#A}}a#", "'uses_magic'", "'wand_of_fire'"), does(Fact::zapped)));
  Scene adept = equipped("#A}}a#", "'uses_magic'", "'wand_of_fire'", "level = 8");
  EXPECT_THAT(watch(adept), HasSubstr("Flame roars"));
}

TEST(Magic, AHarmfulPotionIsThrownAndNotDrunk) {
  Scene scene = equipped("#A}}a#", "'uses_magic'", "'potion_of_confusion'");
  EXPECT_THAT(scene.tell("A wait"), HasSubstr("bursts over you"));
  EXPECT_EQ(scene.view().status.condition, "Confused");
}

TEST(Magic, UnderAThirdOfItsHitPointsItHealsAndFailingThatGetsAway) {
  Scene scene = equipped("#Aa#.#", "'uses_magic'", "'scroll_of_teleportation', 'potion_of_healing'",
                         "hp = 90");
  scene['a'].stats.hp = 30;
  EXPECT_TRUE(attacks(scene));
  scene['a'].stats.hp = 20;
  EXPECT_THAT(watch(scene), AllOf(HasSubstr("drinks"), HasSubstr("wounds close")));
  EXPECT_GT(scene['a'].stats.hp, 20);
  Scene blind = scene;
  give_trait(blind['a'], Trait::blind);
  EXPECT_TRUE(never(blind, does(Fact::read)));
  EXPECT_THAT(watch(scene), HasSubstr("reads"));
  EXPECT_EQ(scene.map(), "#A.#a#\n");
}

TEST(Magic, AWandOfDiggingIsAWayOutThroughTheFloor) {
  Scene scene = equipped("#Aa#", "'uses_magic'", "'wand_of_digging'");
  scene['a'].stats.hp = 1;
  EXPECT_THAT(scene.tell("A wait"), HasSubstr("drops through"));
  EXPECT_TRUE(scene.level().chain.empty());
}

TEST(Magic, ItDrinksABoonOnlyOnceAHeroIsInSight) {
  EXPECT_TRUE(never(equipped("#A#a#", "'uses_magic'", "'potion_of_speed'"), does(Fact::drank)));
  Scene swift = equipped("#A}a#", "'uses_magic'", "'2 potion_of_speed'");
  EXPECT_THAT(watch(swift), HasSubstr("The creature picks up speed."));
  EXPECT_TRUE(never(swift, does(Fact::drank)));
  Scene unseen = equipped("#A}a#", "'uses_magic'", "'potion_of_invisibility'");
  EXPECT_THAT(watch(unseen), HasSubstr("The creature fades from sight."));
  unseen.play("A wait", 300);
  EXPECT_EQ(shown_at(unseen, {3, 0}).name, "");
}

TEST(Digging, ATunnellerWithHandsNeedsAPickAndDrawsItFirst) {
  constexpr auto map = R"(
    ######
    ######
    #A##a#
    ######)";
  EXPECT_TRUE(never(equipped(map, "'tunnels', 'wields'", ""), does(Fact::tunnelled)));
  Scene miner = equipped(map, "'tunnels', 'wields'", "'pick_axe'");
  EXPECT_TRUE(has_fact(act(miner), Fact::drew));
  EXPECT_TRUE(has_attack(miner.play("A wait", 8)));
}

}  // namespace
}  // namespace warren::game
