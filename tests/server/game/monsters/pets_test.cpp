#include "game/monsters/pets.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "content/loader.hpp"
#include "game/game.hpp"
#include "game/time/monster_upkeep.hpp"
#include "support/game/odds.hpp"
#include "support/game/scene.hpp"

namespace warren::game {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

Scene with_pet(std::string_view map, std::string_view tables = "") {
  Scene scene(map, tables);
  make_pet(scene.context(), scene['A'], scene['a']);
  return scene;
}

Pet& pet_state(Scene& scene) { return scene['a'].as_monster().pet.value(); }

bool is_shown_as(Scene& scene, MapObjectKind kind, char letter = 'a', char hero = 'A') {
  return scene.view(hero).has_at(scene[letter].position, kind);
}

// Returns how many of its owner's blows turn pet a wild.
int blows_to_go_wild(Scene& scene) {
  scene['a'].stats.hp = scene['a'].stats.max_hp = 9999;
  scene['a'].stats.armour_class = 30;
  int blows = 0;
  for (; scene['a'].is_pet() && blows < 99; ++blows) scene.play("A fight e");
  return blows;
}

// Hero A goes downstairs without the pet, and comes back `turns` turns later.
void leave_alone(Scene& scene, int turns) {
  scene.play("A down");
  scene['A'].as_hero().turn += turns;
  scene.play("A up");
}

TEST(Pets, EachNewHeroHasOneBesideThem) {
  World world = create_world(content::built_in_content(), "w", seeds_from("1"));
  execute(world, Join{"Ann", "fighter"});
  execute(world, Join{"Bob", "rogue"});
  const Level& level = world.levels.at({1});
  for (const CreatureId hero : level.heroes) {
    const auto is_theirs = [&](CreatureId id) {
      const Creature& pet = level.creature(id);
      return pet.side() == hero && pet.has(Trait::faithful) &&
             step_distance(pet.position, level.creature(hero).position) <= 2;
    };
    EXPECT_EQ(std::ranges::count_if(level.chain, is_theirs), 1);
  }
}

TEST(Pets, OneKeepsUpWithItsOwnerAndTradesPlaces) {
  Scene scene = with_pet("#a..A.#");
  scene.play("A wait", 3);
  scene.play("A move w");
  EXPECT_EQ(scene.map(), "#..Aa.#\n");
}

TEST(Pets, OneIsPacedByItsOwnerAndItsKillsAreTheOwners) {
  Scene scene = with_pet("#A#Bab#",
                         "monster.a.level = 30\nmonster.b = { hp = 1, speed = 0, experience = 5 }");
  EXPECT_EQ(scene.actions(scene.play("B wait")), "|");
  scene.play("A wait");
  EXPECT_FALSE(scene.is_alive('b'));
  EXPECT_EQ(scene['A'].stats.experience, 5);
}

TEST(Pets, OneStepsOutWithItsOwner) {
  Scene scene = with_pet("#Aa.B#");
  scene.play("A step-out");
  EXPECT_EQ(scene.map(), "#...B#\n");
  scene.play("A return");
  EXPECT_EQ(scene.map(), "#Aa.B#\n");
}

TEST(Pets, OneTakesTheStairsIfItIsAdjacentOrLeashed) {
  for (const bool is_leashed : {true, false}) {
    Scene scene = with_pet("#.A.a#", "hero.A = { under = '>', pack = ['leash'] }");
    scene['a'].as_monster().pet->leashed = is_leashed;
    scene.play("A down");
    EXPECT_EQ(scene['a'].level_id.depth, is_leashed ? 2 : 1);
  }
}

TEST(Pets, ATrappedOneWorksFreeWithoutItsOwner) {
  Scene scene = with_pet("#A#aB#", "hero.A.under = '>'");
  scene['a'].conditions.turns_left[Trait::trapped] = permanent;
  scene.play("A down");
  EXPECT_EQ(scene.refusal("B move w"), Refusal::cannot_swap);
  scene.play("B wait", 400);
  EXPECT_EQ(scene.refusal("B move w"), std::nullopt);
}

TEST(Pets, OneLeavesAloneTheSleepingAndTheMuchStronger) {
  for (const auto& [foe, dares] :
       {std::pair{"level = 2", true}, {"level = 3", false}, {"asleep = true", false}}) {
    Scene scene = with_pet("#Aab#", fmt::format("monster.b = {{ speed = 0, {} }}", foe));
    scene.play("A wait", 20);
    EXPECT_EQ(scene.is_alive('b') && scene['b'].stats.hp == 10, !dares) << foe;
  }
}

TEST(Pets, NobodyCanStrikeAFriendsPet) {
  Scene scene = with_pet("#AaB#", "hero.B.pack = ['dagger']\nmonster.a.armour_class = 30");
  EXPECT_EQ(scene.refusal("B fight w"), Refusal::friend_there);
  scene.play("B throw c w");
  EXPECT_EQ(scene['a'].stats.hp, 10);
}

TEST(Pets, OneWhoseOwnerDiesIsWildAndPeaceful) {
  Scene scene = with_pet("#bAaB#", "monster.b = { level = 30, attacks = ['99d1'] }");
  Events events = scene.play("A wait");
  if (scene.is_alive('A')) events = scene.play("B wait");
  EXPECT_THAT(scene.told('B', events), HasSubstr("is tame no longer"));
  EXPECT_TRUE(is_shown_as(scene, MapObjectKind::peaceful, 'a', 'B'));
}

TEST(Taming, AScrollTamesTheNeighboursAndEndsTheirFlight) {
  Scene scene("#bAa.c#", R"(
    hero.A.pack = ["scroll_of_taming"]
    monster.a.conditions = ["fleeing"]
    monster.b.peaceful = true
    monster.c.speed = 0)");
  EXPECT_THAT(scene.tell("A use c"), HasSubstr("takes a liking to you"));
  EXPECT_TRUE(is_shown_as(scene, MapObjectKind::pet, 'a'));
  EXPECT_FALSE(scene['a'].has(Trait::fleeing));
  EXPECT_TRUE(is_shown_as(scene, MapObjectKind::pet, 'b'));
  EXPECT_TRUE(is_shown_as(scene, MapObjectKind::monster, 'c'));
}

TEST(Taming, ItWorksOnNoOfficialNorTheWizardNorAFriendsPet) {
  for (const auto* who : {"species = 'shopkeeper'", "species = 'temple_priest'",
                          "species = 'wizard_of_yendor'", "owner = 'B'"}) {
    Scene scene("#AaB#", fmt::format(R"(
      hero.A.pack = ["scroll_of_taming"]
      monster.a = {{ level = 1, speed = 0, {} }})",
                                     who));
    EXPECT_THAT(scene.tell("A use c"), Not(HasSubstr("turns on"))) << who;
    EXPECT_NE(scene['a'].side(), scene.id('A')) << who;
  }
}

TEST(Taming, ThrownFoodWinsOverOnlyADomesticAnimal) {
  for (const bool is_domestic : {true, false}) {
    Scene scene("#A.a#", fmt::format("hero.A.pack = ['food_ration']\nmonster.a.traits = [{}]",
                                     is_domestic ? "'domestic'" : ""));
    scene.play("A throw c e");
    EXPECT_EQ(is_shown_as(scene, MapObjectKind::pet), is_domestic);
    EXPECT_EQ(scene.level().piles.empty(), is_domestic);
  }
}

TEST(Tameness, ItStartsAt5Or10IfDomesticAndEachBlowTakes1) {
  Scene beast = with_pet("#Aa#");
  EXPECT_EQ(blows_to_go_wild(beast), 5);
  EXPECT_TRUE(is_shown_as(beast, MapObjectKind::peaceful));
  Scene domestic = with_pet("#Aa#", "monster.a.traits = ['domestic']");
  EXPECT_EQ(blows_to_go_wild(domestic), 10);
}

TEST(Tameness, ABlowHalvesItIfTheOwnerAggravates) {
  Scene scene = with_pet("#Aa#", "monster.a.traits = ['domestic']");
  scene['A'].conditions.turns_left[Trait::aggravates] = permanent;
  EXPECT_EQ(blows_to_go_wild(scene), 4);  // Tameness goes 5, 2, 1, 0.
}

TEST(Tameness, EachMealAdds1UpTo20) {
  for (const auto& [meals, blows] : {std::pair{2, 7}, {17, 20}}) {
    Scene scene = with_pet("#Aa#", "hero.A.pack = ['17 tripe']");
    scene.play("A throw c e", meals);
    EXPECT_EQ(blows_to_go_wild(scene), blows);
  }
}

TEST(Tameness, APetShowsItWhenSpokenTo) {
  Scene scene = with_pet("#Aa#");
  for (const auto& [tameness, look] : {std::pair{4, "warily"}, {5, "fondly"}, {15, "devotion"}}) {
    pet_state(scene).tameness = tameness;
    EXPECT_THAT(scene.tell("A talk"), HasSubstr(look));
  }
}

TEST(Meals, APetGoesForATreatButLeavesARationUntilItIsHungry) {
  Scene scene = with_pet("#.Aa#", "hero.A.floor = ['food_ration', 'tripe']");
  scene.play("A move w");
  EXPECT_THAT(scene.tell("A wait", 20),
              AllOf(HasSubstr("eats a piece of tripe"), Not(HasSubstr("ration"))));
  pet_state(scene).food = 1;
  EXPECT_THAT(scene.tell("A wait", 3), HasSubstr("eats a food ration"));
}

TEST(Meals, APetThatIsEatingNeitherMovesNorTakesTheStairs) {
  Scene walk = with_pet("#..Aa#", "hero.A.pack = ['food_ration']");
  walk.play("A throw c e");
  walk.play("A move w", 2);
  EXPECT_EQ(walk.map(), "#A..a#\n");
  walk.play("A wait", 20);
  EXPECT_EQ(walk.map(), "#Aa..#\n");

  Scene stairs = with_pet("#Aa#", "hero.A = { under = '>', pack = ['food_ration'] }");
  stairs.play("A throw c e");
  stairs.play("A down");
  EXPECT_EQ(stairs['a'].level_id.depth, 1);
}

TEST(Meals, AMetalEaterEatsIronOffTheFloorAndTakesItsTime) {
  Scene scene("#A....a#", R"(
    monster.a = { traits = ["eats_metal"], floor = ["food_ration", "long_sword"] })");
  EXPECT_THAT(scene.tell("A wait"), HasSubstr("long sword"));
  EXPECT_EQ(scene.level().piles.at({6, 0}).size(), 1U);
  scene.play("A wait", content::built_in_content().items.at("long_sword").weight / 2 + 1);
  EXPECT_EQ(scene.map(), "#A....a#\n");
  scene.play("A wait");
  EXPECT_EQ(scene.map(), "#A...a.#\n");
}

TEST(Meals, AMetalEaterEatsItsWayOutOfABearTrap) {
  Scene scene("#A.^a#", "trap = 'bear_trap'\nmonster.a = { traits = ['eats_metal'], hp = 99 }");
  scene.play("A wait", 3);
  EXPECT_EQ(scene.map(), "#Aa..#\n");
}

TEST(Hunger, APetWhinesAfter1000TurnsWastesAway500LaterAndDies250AfterThat) {
  Scene scene = with_pet("#Aa#", "monster.a.hp = 30");
  scene['A'].as_hero().prayer_timeout = 0;  // Otherwise the timeout's end would be told too.
  EXPECT_EQ(scene.tell("A wait", 999), "");
  EXPECT_THAT(scene.tell("A wait"), HasSubstr("whines for food"));
  EXPECT_THAT(scene.tell("A talk"), HasSubstr("hungrily"));
  EXPECT_EQ(scene.tell("A wait", 499), "");
  EXPECT_THAT(scene.tell("A wait"), AllOf(HasSubstr("wasting away"), HasSubstr("spin")));
  EXPECT_EQ(scene['a'].stats.max_hp, 10);
  scene.play("A wait", 249);
  EXPECT_TRUE(scene.is_alive('a'));
  scene.play("A wait");
  EXPECT_FALSE(scene.is_alive('a'));
}

TEST(Hunger, AMealGivesBackWhatHadWastedAway) {
  Scene scene = with_pet("#Aa#", "monster.a.hp = 30\nhero.A.pack = ['tripe']");
  pet_state(scene).food = -500;
  scene.play("A wait");
  ASSERT_EQ(scene['a'].stats.max_hp, 10);
  EXPECT_THAT(scene.tell("A throw c e"), HasSubstr("stops spinning"));
  EXPECT_EQ(scene['a'].stats.max_hp, 30);
  scene.play("A wait", 300);
  EXPECT_TRUE(scene.is_alive('a'));
}

TEST(Neglect, WorkedValue8AFedPetLeftFor300TurnsHealsAndLoses2Tameness) {
  Scene scene = with_pet("#Aa#", "monster.a = { hp = 30, traits = ['domestic'] }");
  scene['a'].stats.hp = 5;
  scene['a'].conditions.turns_left[Trait::blind] = 40;
  apply_missed_turns(scene.context(), scene['a'], 300);
  EXPECT_EQ(pet_state(scene).tameness, 8);
  EXPECT_EQ(scene['a'].stats.hp, 20);
  EXPECT_TRUE(scene['a'].has(Trait::blind));
  scene.play("A wait");
  EXPECT_FALSE(scene['a'].has(Trait::blind));
}

TEST(Neglect, WorkedValue9OneThatDoesNotEatIsWildAfter1500TurnsAndHostileHalfOfTheTime) {
  Scene scene = with_pet("#Aa#", "monster.a.traits = ['fasts']");
  Creature& pet = scene['a'];
  const MonsterPart tame = pet.as_monster();
  auto odds = odds_of([&](Rng& /*rng*/) -> std::string {
    pet.as_monster() = tame;
    scene.context_events.clear();
    apply_missed_turns(scene.context(), pet, 1500);
    if (pet.is_pet()) return "tame";
    return pet.as_monster().attitude.is_peaceful ? "peaceful" : "hostile";
  });
  EXPECT_THAT(odds["peaceful"], about(1, 2));
  EXPECT_THAT(odds["hostile"], about(1, 2));
}

TEST(Neglect, APetThatIsLeftToStarveDoesNotDieButTurnsHostile) {
  for (const auto& [turns, hp, kind] : {std::tuple{1400, 2, MapObjectKind::pet},
                                        {1600, 3, MapObjectKind::pet},
                                        {1600, 2, MapObjectKind::monster},
                                        {1800, 9, MapObjectKind::monster}}) {
    Scene scene = with_pet("#A...a#", "hero.A.under = '>'\nmonster.a.speed = 0");
    pet_state(scene).tameness = 20;
    scene['a'].stats.hp = hp;
    leave_alone(scene, turns);
    EXPECT_TRUE(is_shown_as(scene, kind)) << turns << " turns with " << hp;
  }
}

TEST(Thieves, ANymphMakesOffWithOneMagicItemAndDropsItWhenSheDies) {
  Scene scene("#Aa......#", R"(
    hero.A.pack = ["2 potion_of_healing", "lantern", "wand_of_drain_life"]
    monster.a = { species = "nymph", level = 30, hp = 1 })");
  scene.play("A drop e");
  EXPECT_EQ(scene.pack(), "c a potion of healing, d a lantern");
  EXPECT_TRUE(scene['a'].has(Trait::fleeing));
  scene['a'].stats.speed = 0;
  scene.level().move(scene['a'], {8, 0});
  scene.play("A pick-up");
  scene.play("A use e");
  EXPECT_EQ(scene.level().piles.at({8, 0}).back().kind->key, "potion_of_healing");
}

TEST(Thieves, ALeprechaunTakesGoldAndAWraithALevel) {
  Scene scene("#aAb#", R"(
    hero.A = { gold = 1000, level = 5, hp = 99 }
    monster.a = { species = "leprechaun", level = 30 }
    monster.b = { level = 30, attacks = ["0d0 drain_level"] })");
  scene.play("A wait");
  EXPECT_GT(scene['a'].gold, 0);
  EXPECT_EQ(scene['a'].gold + scene['A'].gold, 1000);
  EXPECT_EQ(scene['A'].stats.level, 4);
  EXPECT_LT(scene['A'].stats.max_hp, 99);
}

}  // namespace
}  // namespace warren::game
