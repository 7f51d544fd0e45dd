// Gold, offers and the bonuses that friends give.
#include <gmock/gmock.h>

#include "support/game/scene.hpp"

namespace warren::game {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

TEST(Gold, CanBeGivenDroppedAndOfferedInPart) {
  Scene scene("#AB....C#", "hero.A.gold = 100");
  scene.play("A give $ e 30");
  scene.play("A drop $ 20");
  scene.play("A offer-to $ C 10");
  scene.play("C accept $ A");
  EXPECT_EQ(std::tuple(scene['A'].gold, scene['B'].gold, scene['C'].gold), std::tuple(40, 30, 10));
  EXPECT_EQ(scene.view().floor.at('a').count, 20);
  EXPECT_EQ(scene.refusal("A drop $ 41"), Refusal::too_little_gold);
  scene.play("A give $ e");
  EXPECT_EQ(scene.refusal("A give $ e"), Refusal::too_little_gold);
}

TEST(Offers, CostTheGiverNoTimeAndAreTakenOnceByThatFriendFromAnywhereOnTheLevel) {
  Scene scene("#A#B#C#", "hero.A.pack = ['5 dagger']");
  EXPECT_THAT(scene.told('B', scene.play("A offer-to c b 2")), HasSubstr("A offers you 2"));
  EXPECT_EQ(scene['A'].as_hero().turn, 1);
  EXPECT_EQ(scene.view('B').party.at(0).offers.at(0).letter, 'c');
  EXPECT_THAT(scene.view('C').party.at(0).offers, IsEmpty());
  EXPECT_EQ(scene.refusal("C accept c A"), Refusal::no_such_offer);
  scene.play("B accept c A");
  EXPECT_THAT(scene.pack('B'), HasSubstr("2 "));
  EXPECT_THAT(scene.pack('A'), HasSubstr("3 "));
  EXPECT_EQ(scene['B'].as_hero().turn, 2);
  EXPECT_EQ(scene.refusal("B accept c A"), Refusal::no_such_offer);
}

TEST(Offers, LapseWhenTheItemIsDroppedOrWieldedAndDoNotReachAnotherLevel) {
  Scene scene("#A#B#", "hero.A.pack = ['long_sword', 'lantern']\nhero.B.under = '>'");
  scene.play("A offer-to c B");
  scene.play("A offer-to d B");
  scene.play("A equip c");
  scene.play("A drop d");
  scene.play("A pick-up");
  EXPECT_THAT(scene.view('B').party.at(0).offers, IsEmpty());
  EXPECT_EQ(scene.refusal("A offer-to c B"), Refusal::already_in_use);
  EXPECT_EQ(scene.refusal("A offer-to d A"), Refusal::no_such_friend);
  scene.play("A offer-to d B");
  scene.play("B down");
  EXPECT_EQ(scene.refusal("B accept d A"), Refusal::friend_not_here);
}

TEST(Bonuses, AreShownWhileTheFriendIsNear) {
  Scene scene("#AB......C#",
              "hero.A.role = 'fighter'\nhero.B.role = 'rogue'\nhero.C.role = 'rogue'");
  EXPECT_EQ(scene.view('B').party.at(0).bonus,
            "You take a quarter less damage. Your armour class is 2 better.");
  EXPECT_EQ(scene.view('C').party.at(0).bonus, "");
}

}  // namespace
}  // namespace warren::game
