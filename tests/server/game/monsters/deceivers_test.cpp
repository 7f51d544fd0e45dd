// Mimics, hiders and the buried. Nothing tells them from what they pass for until they are found.
#include <gmock/gmock.h>

#include "game/creatures/disguises.hpp"
#include "game/creatures/searching.hpp"
#include "game/items/piles.hpp"
#include "game/primitives/sight.hpp"
#include "support/game/monster_trials.hpp"

namespace warren::game {
namespace {

using testing::HasSubstr;

// Returns a copy of the scene with monster a gone, and the real thing in place of what it posed as.
Scene honest_twin(Scene scene) {
  Level& level = scene.level();
  const Creature monster = level.remove(scene.id('a'));
  Square square = level.squares[monster.position];
  square.terrain = std::exchange(square.facade, std::nullopt).value_or(square.terrain);
  level.squares.set(monster.position, square);
  const Item* pose = monster.disguise<Item>();
  if (pose != nullptr && !level.piles.contains(monster.position))
    put_down(level, monster.position, *pose);
  level.sight_is_stale = true;
  return scene;
}

void expect_same_refusals(Scene& scene, Scene& twin) {
  for (const std::string verb : {"A move ", "A fight ", "A close ", "A throw a ", "A give a "}) {
    for (const char* way : {"n", "ne", "e", "se", "s", "sw", "w", "nw"}) {
      EXPECT_EQ(scene.refusal(verb + way), twin.refusal(verb + way)) << verb << way;
    }
  }
}

// Plays the lines in the scene and in its honest twin, and compares all that hero A could learn.
void expect_same_as_twin(Scene scene, const std::vector<std::string>& lines) {
  Scene twin = honest_twin(scene);
  for (const std::string& line : lines) {
    SCOPED_TRACE(line);
    const Events events = scene.play(line);
    const Events honest = twin.play(line);
    EXPECT_EQ(scene.told('A', events), twin.told('A', honest));
    EXPECT_EQ(events_of<Alarmed>(events).size(), events_of<Alarmed>(honest).size());
    EXPECT_TRUE(scene.view() == twin.view());
    expect_same_refusals(scene, twin);
  }
}

constexpr auto room = R"(
  #######
  #.....#
  #A..a.#
  #######)";

// Returns a script that walks hero A up to the monster and round it.
std::vector<std::string> stroll() {
  return {"A wait", "A move e", "A move e", "A move ne", "A move e"};
}

Scene hiding(const std::string& monster, std::string_view map = room, int seed = 1) {
  return Scene(map, "monster.a = { hidden = true, " + monster + " }", seed);
}

TEST(Disguises, AMimicIsTheItemOrFurnitureThatItPosesAs) {
  int items = 0;
  int furniture = 0;
  for (int seed = 1; seed <= 20; ++seed) {
    Scene scene = hiding("traits = ['mimics']", room, seed);
    ++(scene['a'].disguise<Item>() != nullptr ? items : furniture);
    expect_same_as_twin(scene, stroll());
  }
  EXPECT_GT(items, 0);
  EXPECT_GT(furniture, 0);
}

TEST(Disguises, AMimicOnAPileIsItsTopItem) {
  expect_same_as_twin(hiding("traits = ['mimics'], floor = ['dagger', 'plum']"), stroll());
}

constexpr auto two_rooms = R"(
  ########
  #...#..#
  #A..a..#
  #...#..#
  ########)";

TEST(Disguises, AMimicInADoorwayIsAClosedDoorAndBlocksSight) {
  Scene scene = hiding("traits = ['mimics'], under = ':'", two_rooms);
  EXPECT_EQ(scene.view().terrain({4, 2}), Terrain::closed_door);
  EXPECT_EQ(scene.view().terrain({5, 2}), Terrain::rock);
  expect_same_as_twin(scene, {"A move e", "A move e", "A move n", "A move s", "A move s"});
}

TEST(Disguises, AMimicInAnOpenDoorIsAClosedOneToo) {
  Scene scene = hiding("traits = ['mimics'], under = ':'", two_rooms);
  scene.level().squares.set({4, 2}, &Square::terrain, Terrain::open_door);
  expect_same_as_twin(scene, {"A move e", "A move e", "A move n"});
}

TEST(Disguises, ALurkerIsAnEmptySquare) {
  expect_same_as_twin(hiding("traits = ['lurks']"), stroll());
}

TEST(Disguises, ASnakeUnderAPileAndAnEelUnderWaterAreNotThereUntilTheyStrike) {
  expect_same_as_twin(hiding("traits = ['hides_under_items'], floor = ['plum'], speed = 0"),
                      stroll());
  expect_same_as_twin(hiding("traits = ['aquatic'], under = '}', speed = 0"), stroll());
  expect_same_as_twin(hiding("traits = ['aquatic'], under = '}'", "#A.}}a}#"),
                      {"A wait", "A wait", "A wait"});
}

TEST(Disguises, TheBuriedAreAGrave) {
  Scene scene = hiding("traits = ['undead'], under = '|'");
  give_trait(scene['A'], Trait::stealthy);
  expect_same_as_twin(scene, stroll());
}

TEST(Disguises, NoiseWakesAHiderInSilenceAndItsGlowIsHiddenToo) {
  expect_same_as_twin(Scene("#A,,,a#", R"(
    hero.A.pack = ['scroll_of_aggravate_monsters']
    monster.a = { hidden = true, asleep = true, under = ',', traits = ['mimics', 'lights'] })"),
                      {"A use c", "A wait"});
}

TEST(Disguises, AHiderPutsNoTwoHeroesOnOneClock) {
  EXPECT_EQ(hiding("traits = ['mimics']", "#A.a.B#").clocks(), "A B");
  EXPECT_EQ(Scene("#A.a.B#").clocks(), "AB");
}

TEST(Disguises, AFalseShapeIsAnOrdinaryMonsterOfThatKind) {
  Scene scene("#A...a#", "monster.a = { level = 20, attacks = ['9d9'], armour_class = -5 }");
  Scene twin("#A...a#", "monster.a = { species = 'jackal', speed = 12 }");
  scene['a'].as_monster().disguise = &scene.world().content->species.at("jackal");
  scene['a'].as_monster().birth = BirthKind::cloned;
  for (int turn = 0; turn < 3; ++turn) {
    EXPECT_EQ(scene.tell("A wait"), twin.tell("A wait"));
    EXPECT_TRUE(scene.view() == twin.view());
    expect_same_refusals(scene, twin);
  }
  EXPECT_THAT(scene.tell("A move e"), HasSubstr("That was no jackal, but the creature!"));
}

TEST(Mimics, OneChoosesWhatWouldLeastBeOutOfPlace) {
  const auto pose_in = [](SpecialRoom place) {
    Scene scene("#A.a#", "monster.a.traits = ['mimics']");
    scene.level().squares.set({3, 0}, &Square::place, place);
    hide(scene.world(), scene.level(), scene['a'], scene.world().rng);
    const std::string name = shown_at(scene, {3, 0}).name;
    return std::pair{name, scene.view().terrain({3, 0})};
  };
  EXPECT_THAT(pose_in(SpecialRoom::zoo).first, HasSubstr("gold"));
  EXPECT_THAT(pose_in(SpecialRoom::vault).first, HasSubstr("gold"));
  EXPECT_EQ(pose_in(SpecialRoom::temple).second, Terrain::altar);
  EXPECT_EQ(pose_in(SpecialRoom::graveyard).second, Terrain::grave);
}

TEST(Mimics, OneDoesNothingUntilItIsBumpedAndThatBlowIsLost) {
  Scene scene =
      hiding("traits = ['mimics'], floor = ['plum'], level = 30, armour_class = 99", "#Aa#");
  EXPECT_EQ(scene.tell("A wait", 20), "");
  EXPECT_EQ(scene.tell("A move e"), "That was no plum, but the creature! The creature hits you.");
  EXPECT_EQ(scene['a'].stats.hp, 10);
  EXPECT_EQ(shown_at(scene, {2, 0}).name, "creature");
}

TEST(Mimics, AFalseDoorThatIsFoundOutNoLongerBlocksSight) {
  Scene scene = hiding("traits = ['mimics'], under = ':'", "#Aa..#");
  EXPECT_THAT(scene.tell("A move e"), HasSubstr("That was no door"));
  EXPECT_EQ(scene.view().terrain({2, 0}), Terrain::doorway);
  EXPECT_TRUE((scene.view().map[{4, 0}].in_sight));
}

TEST(Mimics, ABoltFindsOneOutAndItsFalseItemLeavesTheMap) {
  Scene scene("#A..a#", R"(
    hero.A.pack = ['wand_of_slow_monster']
    monster.a = { traits = ['mimics'], hidden = true, under = '$', speed = 24 })");
  EXPECT_THAT(shown_at(scene, {4, 0}).name, HasSubstr("gold"));
  EXPECT_THAT(scene.tell("A aim c e"), HasSubstr("That was no gold"));
  EXPECT_EQ(shown_at(scene, {4, 0}).name, "");
}

TEST(Hiders, SearchingFindsOneOneTimeInThreeAndSensingMindsShowsIt) {
  Scene scene = hiding("traits = ['lurks']", "#Aa#");
  EXPECT_THAT(odds_that(scene,
                        [](Scene& trial) {
                          search(trial.context(), trial['A']);
                          return has_fact(trial.context_events, Fact::came_out);
                        }),
              roughly(1, 3));
  give_trait(scene['A'], Trait::senses_monsters);
  EXPECT_EQ(shown_at(scene, {2, 0}).state, "hidden");
}

bool hides(Scene& scene) {
  act(scene);
  return scene['a'].is_concealed();
}

TEST(Hiders, OneHidesAgainOneActionInThreeWhereNoHeroSees) {
  for (const std::string trait : {"mimics", "lurks"}) {
    const std::string tables = "monster.a.traits = ['" + trait + "']";
    EXPECT_THAT(odds_that(Scene("#A#a#", tables), hides), roughly(1, 3));
    EXPECT_TRUE(never(Scene("#A#a}B#", tables), hides));
  }
}

TEST(Hiders, NoneHidesIfItIsCancelledOrInAWebOrIsALurkerOffTheFloor) {
  for (const std::string state :
       {"conditions = ['cancelled']", "conditions = ['trapped']", "under = ':'"}) {
    EXPECT_TRUE(never(Scene("#A#a#", "monster.a = { traits = ['lurks'], " + state + " }"), hides))
        << state;
  }
}

TEST(Hiders, NoneHidesWhileItHoldsABlindHeroOrIsSensedBesideThem) {
  Scene scene("#Aa#", "monster.a.traits = ['lurks']");
  give_trait(scene['A'], Trait::blind);
  update_sight(scene.level(), scene['A']);
  EXPECT_FALSE(never(scene, hides));
  Scene holding = scene;
  holding['a'].as_monster().grip = Grip{.hero = holding.id('A')};
  EXPECT_TRUE(never(holding, hides));
  give_trait(scene['A'], Trait::senses_monsters);
  EXPECT_TRUE(never(scene, hides));
}

TEST(Hiders, AnEelSubmergesOneActionInFourWhereNoHeroSees) {
  constexpr auto eel = "monster.a = { traits = ['aquatic'], under = '}' }";
  EXPECT_THAT(odds_that(Scene("#A#a#", eel), hides), roughly(1, 4));
  EXPECT_TRUE(never(Scene("#A.a#", eel), hides));
}

TEST(Hiders, AnEelSwimsUpUnseenAndSurfacesToBite) {
  Scene scene = hiding("traits = ['aquatic'], under = '}', level = 30", "#A}}a#");
  EXPECT_EQ(scene.tell("A wait", 2), "");
  EXPECT_EQ(shown_at(scene, {2, 0}).name, "");
  EXPECT_EQ(scene.tell("A wait"), "The creature comes out of hiding! The creature hits you.");
}

TEST(Hiders, ASnakeSlipsUnderAPileAndStaysThereNineActionsInTen) {
  Scene scene("#A...ba#", "monster.a.traits = ['hides_under_items']\nmonster.b.floor = ['plum']");
  scene.level().remove(scene.id('b'));
  EXPECT_EQ(watch(scene), "The creature slips under a plum.");
  EXPECT_EQ(shown_at(scene, {5, 0}).name, "a plum");
  EXPECT_THAT(odds_that(scene, moves), roughly(1, 10));

  scene.level().piles.clear();
  EXPECT_EQ(watch(scene), "The creature comes out of hiding!");
}

TEST(Buried, TheDeadDigOutWhenAHeroDisturbsThemAndThenGiveChase) {
  const std::string buried = "traits = ['undead'], under = '|'";
  EXPECT_TRUE(never(hiding(buried, "#A#a#"), does(Fact::dug_out)));
  Scene scene = hiding(buried, "#A..a#");
  EXPECT_THAT(odds_that(scene, does(Fact::dug_out)), roughly(1, 7));
  give_trait(scene['A'], Trait::aggravates);
  EXPECT_EQ(watch(scene), "The earth heaves, and the creature claws its way out!");
  EXPECT_TRUE(moves(scene));
}

TEST(Buried, ABoltPassesOverThem) {
  Scene scene("#A.a.b#", R"(
    hero.A.pack = ['wand_of_striking']
    monster.a = { traits = ['undead'], under = '|', hidden = true, speed = 0 }
    monster.b.hp = 1)");
  scene.play("A aim c e");
  EXPECT_EQ(shown_at(scene, {3, 0}).name, "");
  EXPECT_FALSE(scene.is_alive('b'));
}

TEST(Mimics, OneInAShopIsShownAsGoodsWithTheirPrice) {
  Scene scene("#A+k.a#", R"(
    monster.k = { species = "shopkeeper", floor = ["unknown potion_of_healing"] }
    monster.a = { traits = ["mimics"], hidden = true })");
  scene.level().squares.set({2, 0}, &Square::terrain, Terrain::open_door);
  scene.level().sight_is_stale = true;
  scene.level().move(scene['k'], {4, 0});
  const MapObject goods = shown_at(scene, {3, 0});
  EXPECT_GT(goods.price, 0);
  EXPECT_EQ(shown_at(scene, {5, 0}), goods);
}

TEST(Mimics, OneThatAlsoHidesUnderItemsCanCrossBareFloor) {
  Scene scene("#A..a#", "monster.a.traits = ['mimics', 'hides_under_items']");
  scene.play("A wait");
  EXPECT_EQ(scene.map(), "#A.a.#\n");
}

}  // namespace
}  // namespace warren::game
