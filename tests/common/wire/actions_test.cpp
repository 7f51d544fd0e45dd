#include "wire/actions.hpp"

#include <gmock/gmock.h>

#include "warren/v1/action.pb.h"

namespace warren::wire {
namespace {

template <class Kind>
Kind sent_and_read(const Kind& action) {
  v1::Action message;
  write_action(action, message);
  v1::Action received;
  received.ParseFromString(message.SerializeAsString());
  return std::get<Kind>(read_action(received).value());
}

TEST(WireActions, TradeActionsArriveAsTheyWereSent) {
  EXPECT_EQ(sent_and_read(Fight{Direction::sw}).direction, Direction::sw);
  EXPECT_EQ(sent_and_read(Talk{"Croesus"}).text, "Croesus");
  EXPECT_EQ(sent_and_read(Talk{}).text, "");
  EXPECT_EQ(sent_and_read(Pay{800}).gold, 800);
  EXPECT_EQ(sent_and_read(Pay{}).gold, 0);
  EXPECT_EQ(sent_and_read(Sell{'c', 2}).letter, 'c');
  EXPECT_EQ(sent_and_read(Sell{'c', 2}).count, 2);
}

TEST(WireActions, AnAimArrivesAsADirectionOrAsASquare) {
  for (const Aim aim : {Aim(Direction::sw), Aim(Point{0, 0}), Aim(Point{79, 20})}) {
    EXPECT_EQ(sent_and_read(Fire{aim}).aim, aim);
    EXPECT_EQ(sent_and_read(Throw{'c', aim}).aim, aim);
    EXPECT_EQ(sent_and_read(Use{'c', aim}).aim, aim);
    EXPECT_EQ(sent_and_read(UseAbility{"spark", aim}).aim, aim);
  }
  EXPECT_EQ(sent_and_read(UseAbility{"mend"}).aim, std::nullopt);
  EXPECT_EQ(sent_and_read(Dip{'a', 'f'}).potion, 'f');
  EXPECT_EQ(sent_and_read(Offer{'g'}).letter, 'g');
  EXPECT_EQ(sent_and_read(Learn{"slam"}).key, "slam");
}

TEST(WireActions, AnAimOffTheMapOrGivenTwiceIsNotRead) {
  v1::Action message;
  message.set_fire_at(map_area);
  EXPECT_FALSE(read_action(message));
  message.mutable_ability()->set_square(map_area);
  EXPECT_FALSE(read_action(message));
  message.mutable_ability()->set_square(5);
  EXPECT_TRUE(read_action(message));
  message.mutable_ability()->set_direction(v1::N);
  EXPECT_FALSE(read_action(message));
}

TEST(WireActions, ATrekNamesALevelOfABranchThatCouldExist) {
  v1::Journey message;
  write_journey(Trek{4, Point{1, 2}, 3}, message);
  EXPECT_EQ(std::get<Trek>(read_journey(message).value()).level_id(), (LevelId{4, 3}));
  for (const int branch : {-1, 4}) {
    message.mutable_trek()->set_branch(branch);
    EXPECT_FALSE(read_journey(message));
  }
}

TEST(WireActions, GarbledTradeActionsAreNotRead) {
  v1::Action message;
  message.set_fight(v1::DIRECTION_UNSPECIFIED);
  EXPECT_FALSE(read_action(message));
  message.set_pay(0xFFFFFFFF);
  EXPECT_FALSE(read_action(message));
  message.mutable_sell();
  EXPECT_FALSE(read_action(message));
}

}  // namespace
}  // namespace warren::wire
