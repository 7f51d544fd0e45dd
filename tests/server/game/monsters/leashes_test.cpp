#include <fmt/core.h>
#include <gmock/gmock.h>

#include "support/game/scene.hpp"

namespace warren::game {
namespace {

using testing::HasSubstr;
using testing::Not;

// The pet is to the west of A, and never takes a step of its own.
Scene leashed(std::string_view leash = "leash", std::string_view tables = "",
              std::string_view map = "#aA.......#") {
  Scene scene(map, fmt::format(R"(
    hero.A.pack = ["{}"]
    monster.a = {{ owner = "A", speed = 0 }}
    {})",
                               leash, tables));
  EXPECT_THAT(scene.tell("A aim c w"), HasSubstr("on the leash"));
  return scene;
}

TEST(Leashes, WalkingBeyond3SquaresTugsThePetAlong) {
  Scene scene = leashed();
  EXPECT_EQ(scene.tell("A move e", 2), "");
  EXPECT_EQ(scene.map(), "#a..A.....#\n");
  EXPECT_THAT(scene.tell("A move e"), HasSubstr("You haul"));
  EXPECT_TRUE(adjacent(scene['a'].position, scene['A'].position));
}

TEST(Leashes, Beyond5SquaresItSlips) {
  for (const auto& [length, told] : {std::pair{5, "You haul"}, {6, "slips your leash"}}) {
    Scene scene = leashed();
    scene['A'].position.x = 1 + length;
    EXPECT_THAT(scene.tell("A wait"), HasSubstr(told));
    EXPECT_EQ(scene.tell("A wait"), "");
  }
}

TEST(Leashes, UsedAgainItComesOff) {
  Scene scene = leashed();
  EXPECT_THAT(scene.tell("A aim c w"), HasSubstr("off the leash"));
  scene.play("A move e", 4);
  EXPECT_EQ(scene.map(), "#a....A...#\n");
}

TEST(Leashes, OneSlipsWhenItIsDroppedOrHandedOver) {
  EXPECT_THAT(leashed().tell("A drop c"), HasSubstr("slips your leash."));
  EXPECT_THAT(leashed("leash", "", "#aAB#").tell("A give c e"), HasSubstr("slips your leash."));
}

TEST(Leashes, ACursedOneChokesInsteadOfTuggingAndKillsBeyond5Squares) {
  Scene scene = leashed("cursed leash");
  EXPECT_THAT(scene.tell("A move e", 3), HasSubstr("Your leash chokes"));
  EXPECT_THAT(scene['a'].stats.hp, testing::AnyOf(8, 9));
  scene.play("A move e");
  EXPECT_EQ(scene.map(), "#a....A...#\n");
  scene.play("A move e");
  EXPECT_FALSE(scene.is_alive('a'));
}

TEST(Leashes, EachHoldsOnePetAndAHeroLeadsTwoAtMost) {
  for (const auto& [pack, most] : {std::pair{"'leash'", 1}, {"'leash', 'leash', 'leash'", 2}}) {
    Scene scene(R"(
      #aAb#
      ##c##)",
                fmt::format(R"(
      hero.A.pack = [{}]
      monster = {{ a.owner = "A", b.owner = "A", c.owner = "A" }})",
                            pack));
    int tied = 0;
    for (const auto* line : {"A aim c w", "A aim c e", "A aim c s"})
      tied += scene.tell(line).find("on the leash") != std::string::npos ? 1 : 0;
    EXPECT_EQ(tied, most);
  }
}

TEST(Leashes, OneFitsOnlyTheHerosOwnPet) {
  Scene scene("#aAbB#", R"(
    hero.A.pack = ["leash"]
    monster = { a.peaceful = true, b = { owner = "B", speed = 0 } })");
  EXPECT_THAT(scene.tell("A aim c w"), HasSubstr("No pet of yours"));
  EXPECT_THAT(scene.tell("A aim c e"), HasSubstr("No pet of yours"));
}

TEST(Leashes, ALeashedPetDoesNotRunOffAfterAFoe) {
  for (const bool is_leashed : {true, false}) {
    Scene scene("#b..aA#", R"(
      hero.A.pack = ["leash"]
      monster = { a.owner = "A", b.speed = 0 })");
    scene.play(is_leashed ? "A aim c w" : "A wait");
    EXPECT_EQ(scene.map(), is_leashed ? "#b..aA#\n" : "#b.a.A#\n");
  }
}

TEST(Leashes, ItComesOffAPetThatIsLeftBehind) {
  Scene scene = leashed("leash", "hero.A.under = '>'");
  scene['a'].conditions.helpless_turns = 50;
  scene.play("A down");
  EXPECT_EQ(scene['a'].level_id.depth, 1);
  scene.play("A up");
  EXPECT_THAT(scene.tell("A move e", 4), Not(HasSubstr("haul")));
}

TEST(Leashes, APetThatFallsToAnotherLevelLosesItsLeashAnd1Tameness) {
  Scene scene = leashed("leash", R"(
    hero.A.under = ">"
    monster.b = { level = 30, attacks = ["0d0 banish"], speed = 0 })",
                        "#baA#");
  scene['b'].movement = 12;
  scene.play("A wait");
  ASSERT_EQ(scene.map(), "#b.A#\n");
  EXPECT_THAT(scene.tell("A down") + scene.tell("A wait"), Not(HasSubstr("leash")));
  ASSERT_EQ(scene['a'].level_id.depth, 2);
  scene.level(2).move(scene['a'], {6, 5});
  EXPECT_THAT(scene.tell("A talk"), HasSubstr("warily"));
  EXPECT_THAT(scene.tell("A aim c e"), HasSubstr("on the leash"));
}

}  // namespace
}  // namespace warren::game
