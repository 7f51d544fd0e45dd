#include "wire/actions.hpp"

#include <gmock/gmock.h>

#include "support/properties.hpp"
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

RC_GTEST_PROP(WireActionProperties, PartyActionsArriveAsTheyWereSent, ()) {
  const char letter = any(0, 1) == 0 ? gold_letter : static_cast<char>(any('a', 'z'));
  const std::string name = *rc::gen::element<std::string>("", "Bo", "Zoë");
  const int count = any(0, 100'000);
  const OfferTo offer = sent_and_read(OfferTo{letter, name, count});
  RC_ASSERT(offer.letter == letter && offer.name == name && offer.count == count);
  const Accept taking = sent_and_read(Accept{letter, name});
  RC_ASSERT(taking.letter == letter && taking.name == name);
  const Give gift = sent_and_read(Give{letter, Direction::e, count});
  RC_ASSERT(gift.letter == letter && gift.count == count);
  RC_ASSERT(sent_and_read(Drop{letter, count}).count == count);
  RC_ASSERT(sent_and_read(SeeThrough{name}).name == name);
}

TEST(WireActions, RaisingAndHoldingArriveThoughTheyHaveNoFields) {
  EXPECT_NO_THROW(sent_and_read(Raise{}));
  v1::Journey message;
  write_journey(Hold{}, message);
  v1::Journey received;
  received.ParseFromString(message.SerializeAsString());
  EXPECT_TRUE(std::holds_alternative<Hold>(read_journey(received).value()));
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
