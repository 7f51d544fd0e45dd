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
