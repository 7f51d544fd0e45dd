#include <gmock/gmock.h>

#include "bot/bot.hpp"
#include "support/drawn_view.hpp"
#include "support/proto_text.hpp"
#include "warren/v1/action.pb.h"
#include "wire/actions.hpp"

namespace warren::bot {
namespace {

using testing::HasSubstr;
using testing::Not;

class BotManners : public testing::Test {
 protected:
  // Returns the bot's next action, in protobuf's text form.
  std::string choice() {
    v1::Action message;
    wire::write_action(bot.choose(view).value_or(Wait{}), message);
    return one_line(message);
  }

  void redraw(const std::vector<std::string>& rows) {
    const View picture = drawn_view(rows);
    view.map = picture.map;
    view.things = picture.things;
  }

  Bot bot;
  View view = drawn_view({"@"});
};

ItemEntry healing(const std::string& property) {
  return {.family = Family::potion, .properties = {"heal", property}, .price = 100};
}

TEST_F(BotManners, ItDoesNotShootThroughAPeaceful) {
  view.pack['a'] = {.name = "dagger",
                    .family = Family::weapon,
                    .properties = {"quivered"},
                    .throwing = {AreaShape::bolt, 8}};
  redraw({"@..m.."});
  EXPECT_EQ(choice(), "fire_at: 3");
  redraw({"@.pm.."});
  EXPECT_THAT(choice(), Not(HasSubstr("fire")));
}

TEST_F(BotManners, ItSetsOffNoBurstNearAPeaceful) {
  view.pack['a'] = {.family = Family::scroll, .properties = {"shock"}};
  redraw({"p.@m"});
  view.things.at({3, 0}).danger = 100;
  EXPECT_EQ(choice(), "move: E");
  view.things.erase({0, 0});
  EXPECT_EQ(choice(), R"(use { letter: "a" })");
}

TEST_F(BotManners, ItPushesPastItsLeaderOnlyToFollowAVaultsGuard) {
  redraw({"@.p"});
  view.things[{1, 0}] = {.kind = MapObjectKind::companion, .glyph = "@", .name = "A"};
  view.party = {{.name = "A", .depth = view.status.depth}};
  view.things.at({2, 0}).marks.insert(Mark::guard);
  EXPECT_THAT(choice(), Not(HasSubstr("move")));
  view.status.conditions.insert(Condition::escorted);
  EXPECT_EQ(choice(), "move: E");
}

TEST_F(BotManners, ItLooksOverABottomLevelThatItKnowsOnlyFromAMap) {
  redraw({"@...."});
  view.status.quest.bottom_depth = view.status.depth;
  view.map[{4, 0}].in_sight = false;
  EXPECT_EQ(choice(), "move: E");
}

TEST_F(BotManners, ItWaitsForAVaultsGuardForAsLongAsItTakes) {
  view.party = {{.name = "A", .depth = view.status.depth}};
  view.status.room = SpecialRoom::vault;
  for (int turn = 0; turn < 40; ++turn) ASSERT_THAT(choice(), HasSubstr("search")) << turn;
}

TEST_F(BotManners, ItLeadsThoseWhoJoinedAfterIt) {
  redraw({"..@.>"});
  view.things[{0, 0}] = {.kind = MapObjectKind::companion, .glyph = "@", .name = "A"};
  view.party = {{.name = "A", .depth = view.status.depth}};
  EXPECT_EQ(choice(), "move: W");
  bot.set_earlier_members({});
  EXPECT_EQ(choice(), "move: E");
}

TEST_F(BotManners, ItPassesAPeacefulInACorridorAndWakesASleepingOne) {
  redraw({"@p>"});
  EXPECT_EQ(choice(), "move: E");
  redraw({"@z>"});
  EXPECT_EQ(choice(), R"(talk: "")");
}

TEST_F(BotManners, ItBuysWhatItCanAffordAndPutsBackWhatItCannot) {
  view.status.room = SpecialRoom::shop;
  view.floor['a'] = healing("for_sale");
  EXPECT_THAT(choice(), Not(HasSubstr("pick_up")));
  view.status.gold = 100;
  EXPECT_EQ(choice(), R"(pick_up { letter: "a" })");

  view.floor.clear();
  view.pack['b'] = healing("unpaid");
  view.status.bill = 100;
  EXPECT_EQ(choice(), "pay: 0");
  view.status.gold = 99;
  EXPECT_EQ(choice(), R"(drop { letter: "b" })");
}

TEST_F(BotManners, ItUsesNothingUnpaidEvenInPeril) {
  redraw({"@m"});
  view.status.hp = 2;
  view.pack['a'] = healing("unpaid");
  EXPECT_THAT(choice(), Not(HasSubstr("use")));
}

TEST_F(BotManners, ItDonatesOnceItHasTheSuggestedSum) {
  redraw({">@p"});
  view.things.at({2, 0}).marks = {Mark::priest};
  view.status.gold = 1'199;
  EXPECT_EQ(choice(), "move: W");
  view.status.gold = 1'200;
  EXPECT_EQ(choice(), "pay: 0");
}

TEST_F(BotManners, ItVisitsAVaultOnceAndLeavesWithTheGuard) {
  redraw({">@^"});
  view.status.gold = 500;
  EXPECT_EQ(choice(), "move: W");
  view.status.gold = 5;
  EXPECT_EQ(choice(), "move: E");

  redraw({".@", ".."});
  view.status.room = SpecialRoom::vault;
  EXPECT_EQ(choice(), "search { }");
  view.status.conditions = {Condition::challenged};
  EXPECT_EQ(choice(), "pay: 0");
  view.status.conditions = {Condition::escorted};
  redraw({".@p"});
  view.things.at({2, 0}).marks = {Mark::guard};
  EXPECT_EQ(choice(), "search { }");
  redraw({".@."});
  EXPECT_EQ(choice(), "move: E") << "to where he was last seen";

  view.status.conditions = {};
  view.status.room = SpecialRoom::none;
  redraw({">@^"});
  EXPECT_EQ(choice(), "move: W");
}

TEST_F(BotManners, ItFightsWhatHoldsOrSwallowsIt) {
  redraw({"m@m"});
  view.status.conditions = {Condition::held};
  view.things.at({2, 0}).marks = {Mark::holding_you};
  EXPECT_EQ(choice(), "move: E");
  redraw({"@"});
  view.status.conditions = {Condition::swallowed};
  EXPECT_THAT(choice(), HasSubstr("move"));
}

TEST_F(BotManners, ItGoesForAWormsTailOnlyIfThatBarsTheWayToItsHead) {
  redraw({"@~~~m", "....."});
  EXPECT_EQ(choice(), "move: SE");
  redraw({"@~~~m"});
  EXPECT_EQ(choice(), "move: E");
}

TEST_F(BotManners, ItFeedsAndLeashesItsPet) {
  redraw({">@d"});
  view.pack['a'] = {.family = Family::food, .properties = {"treat"}};
  view.pack['b'] = {.properties = {"leash"}};
  view.things.at({2, 0}).marks = {Mark::hungry};
  EXPECT_EQ(choice(), R"(hurl { letter: "a" direction: E })");
  view.things.at({2, 0}).marks = {};
  EXPECT_EQ(choice(), R"(use { letter: "b" direction: E })");
  EXPECT_EQ(choice(), "move: W") << "it does not keep trying";
}

TEST_F(BotManners, ItThrowsFoodToAHostileDogButDoesNotKeepTrying) {
  redraw({"@m"});
  view.things.at({1, 0}).glyph = "d";
  view.pack['a'] = {.family = Family::food, .properties = {"treat"}};
  EXPECT_EQ(choice(), R"(hurl { letter: "a" direction: E })");
  EXPECT_EQ(choice(), "move: E");
}

TEST_F(BotManners, ItStopsTrustingAWardThatHasBeenStruckOver) {
  redraw({"@m"});
  view.things.at({1, 0}).danger = 100;
  view.status.engraving = "Elbereth";
  view.status.max_hp = 100;
  view.status.hp = 40;
  EXPECT_EQ(choice(), "search { }");
  view.status.hp = 38;
  EXPECT_EQ(choice(), "move: E");
}

TEST_F(BotManners, ShotOnItsWardItStepsOutOfLine) {
  redraw({"@...m", "....."});
  view.status.engraving = "Elbereth";
  view.status.max_hp = 100;
  view.status.hp = 40;
  EXPECT_EQ(choice(), "search { }");
  view.status.hp = 35;
  EXPECT_THAT(choice(), HasSubstr("move: S"));
}

TEST_F(BotManners, ItDoesNotRepeatARefusedStep) {
  redraw({"@dm"});
  view.status.turn = 8;  // Now and then the bot stops waiting for a foe to come.
  EXPECT_EQ(choice(), "move: E");
  bot.on_refusal();
  EXPECT_EQ(choice(), "search { }");
}

TEST_F(BotManners, ItWaitsOnTheStairsForItsPetButNotForEver) {
  redraw({"@..d"});
  view.map[{0, 0}].terrain = Terrain::stairs_down;
  for (int turn = 0; turn < 6; ++turn) EXPECT_EQ(choice(), "search { }");
  EXPECT_EQ(choice(), "down { }");
}

TEST_F(BotManners, RobbedOfTheAmuletItStaysToWinItBack) {
  redraw({"<..@..>"});
  view.pack['a'] = {.properties = {"relic"}};
  EXPECT_EQ(choice(), "move: W");
  view.pack.clear();
  EXPECT_EQ(choice(), "move: W") << "to where the thief heals";
  redraw({"<@....>"});
  EXPECT_EQ(choice(), "search { }");
  view.things[{5, 0}] = {.danger = 100, .marks = {Mark::carrying_relic}};
  EXPECT_EQ(choice(), "move: E");
  view.things[{5, 0}] = {.kind = MapObjectKind::item, .marks = {Mark::corpse, Mark::heap}};
  EXPECT_EQ(choice(), "move: E");
}

TEST_F(BotManners, ItGoesForTheAmuletButNotForTheCorpseOfAUniqueMonster) {
  redraw({"!...@..>"});
  view.things.at({0, 0}).marks = {Mark::unique};
  EXPECT_TRUE(fetch_relic(Situation(view)).has_value());
  view.things.at({0, 0}).marks = {Mark::unique, Mark::corpse};
  EXPECT_FALSE(fetch_relic(Situation(view)).has_value());
}

}  // namespace
}  // namespace warren::bot
