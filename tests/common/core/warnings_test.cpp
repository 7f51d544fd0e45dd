#include "core/warnings.hpp"

#include <gmock/gmock.h>

#include "support/drawn_view.hpp"

namespace warren {
namespace {

using testing::HasSubstr;

constexpr Targeting ray{AreaShape::ray, 8};

std::string warning_of_using(View view, const ItemEntry& item, std::optional<Direction> way = {}) {
  view.pack['a'] = item;
  return warning_for(view, Use{'a', way});
}

TEST(Warnings, ARayIsFollowedRoundItsBouncesAndABoltIsNot) {
  const View room = drawn_view({"#####", "....#", "@.p.#"});
  const ItemEntry wand{.targeting = ray};
  EXPECT_EQ(warning_of_using(drawn_view({"#####", "@.p.."}), wand, Direction::ne),
            "The ray would bounce back at you.");
  EXPECT_THAT(warning_of_using(room, wand, Direction::ne), HasSubstr("peaceful gnome"));
  EXPECT_EQ(warning_of_using(room, {.targeting = {AreaShape::bolt, 8}}, Direction::ne), "");
}

TEST(Warnings, OnlyAKnownRayThatReachesItsUserIsSaidToComeBack) {
  const View near = drawn_view({"@...#"});
  EXPECT_THAT(warning_of_using(near, {.targeting = ray}, Direction::e), HasSubstr("back at you"));
  EXPECT_EQ(warning_of_using(drawn_view({"@....#"}), {.targeting = ray}, Direction::e), "");
  EXPECT_EQ(warning_of_using(near, {.properties = {"unknown"}, .targeting = ray}, Direction::e),
            "");
}

TEST(Warnings, APeacefulBeyondDarkSquaresIsInTheLineOfFire) {
  View view = drawn_view({"@..p"});
  view.map[{2, 0}] = {};
  view.pack['a'] = {.properties = {"quivered"}, .throwing = {AreaShape::bolt, 8}};
  EXPECT_THAT(warning_for(view, Fire{Direction::e}), HasSubstr("line of fire"));
  view.status.conditions = {Condition::swallowed};
  EXPECT_EQ(warning_for(view, Fire{Direction::e}), "");
}

TEST(Warnings, ABurstIsWarnedOfOnlyIfItHarmsAndReaches) {
  const View view = drawn_view({"@..p"});
  EXPECT_THAT(warning_of_using(view, {.targeting = {AreaShape::burst, 3}}), HasSubstr("gnome"));
  EXPECT_EQ(warning_of_using(view, {.targeting = {AreaShape::burst, 2}}), "");
  EXPECT_EQ(warning_of_using(view, {.targeting = {AreaShape::burst, 3, true}}), "");
}

TEST(Warnings, AnItemKnownToBeUnpaidRottenOrCursedIsWarnedOf) {
  View view = drawn_view({"@"});
  for (const char* property : {"unpaid", "rotten"})
    EXPECT_THAT(warning_of_using(view, {.properties = {property}}), HasSubstr(property));
  view.pack['a'] = {.properties = {"cursed"}};
  EXPECT_THAT(warning_for(view, Equip{'a'}), HasSubstr("cursed"));
}

TEST(Warnings, TradingPlacesWithAPeacefulCostsNothing) {
  View view = drawn_view({"@p"});
  view.things.at({1, 0}).virtue_cost = 1;
  EXPECT_EQ(warning_for(view, Move{Direction::e}), "");
  EXPECT_EQ(warning_for(view, Fight{Direction::e}), "Striking the gnome would cost 1 virtue.");
}

}  // namespace
}  // namespace warren
