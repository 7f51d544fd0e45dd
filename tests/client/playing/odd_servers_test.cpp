// What the screens and the bot make of things that no honest server sends.
#include <climits>
#include <ctime>

#include <gmock/gmock.h>

#include "bot/bot.hpp"
#include "support/client/arena.hpp"
#include "support/client/screen_fixture.hpp"
#include "support/drawn_view.hpp"
#include "support/proto_text.hpp"
#include "widgets/line_editing.hpp"
#include "wire/diff.hpp"

namespace warren::client {
namespace {

using testing::HasSubstr;

TEST_F(Screens, EveryTextIsDrawnClean) {
  const std::string bad = "<\x1b\xC2\x9B\u202E>";
  const View view{.things = {{{3, 3}, {.glyph = "\x1b", .name = bad, .state = bad}}},
                  .status = {.name = bad,
                             .world = bad,
                             .role = bad,
                             .strength = bad,
                             .condition = bad,
                             .alignment = bad},
                  .party = {{.name = bad}},
                  .pack = {{'\x1b', {.description = bad}}},
                  .ending = {.cause = bad},
                  .log = {{bad}}};
  size = {120, 40};
  for (const char* keys : {"", "i", "\x10", "/", "&", "I", ";\t", "d"}) {
    start_playing(one_line(wire::diff({}, view)));
    type(keys);
    EXPECT_THAT(shown(), HasSubstr("<?\?\?>")) << keys;
    EXPECT_EQ(shown().find_first_of("\x1b\x9B\xAE"), std::string::npos) << shown();
  }
}

TEST_F(Screens, AbilitiesTalentsAndOpeningsAreDrawnCleanWhateverTheirNumbers) {
  const std::string bad = "<\x1b\xC2\x9B\u202E> 勇者";
  for (const int number : {INT_MIN, -1, 0, INT_MAX}) {
    View view = arena({"@.o"});
    view.status.hp = view.status.max_hp = number;
    view.things.at({3, 2}).chances = {number, number, number};
    view.things.at({3, 2}).openings = {{bad, Impact::shock, number}};
    view.character = {bad,   {{bad, bad, bad, number}}, {{bad, bad, bad, number}}, number, number,
                      number};
    AbilityEntry ability = spark();
    ability.name = ability.about = bad;
    ability.cooldown = ability.hp_cost = ability.damage = ability.healing = ability.turns_left =
        number;
    ability.aim = AimAt::anybody;
    ability.targeting = {AreaShape::creature, number, false, number, HitRoll::dodge, number};
    view.abilities.assign(wire::max_character_entries, ability);
    view.abilities.front().key = "first";
    for (const char* keys : {"m", "ma", "ma\t\t-L", "+", "++", ";\t", "/", "\n"}) {
      start_playing_in(view);
      type(keys);
      EXPECT_THAT(shown(), HasSubstr("<?\?\?>")) << keys;
      EXPECT_EQ(shown().find_first_of("\x1b\x9B\xAE"), std::string::npos) << shown();
    }
  }
}

TEST_F(Screens, AnAbilityThatGoesWhileItIsAimedIsNotUsed) {
  for (const AbilityEntry& ability : {spark(), challenge()}) {
    start_playing_in(arena({"@.o"}, {ability}));
    type("ma");
    change_to(arena({"@.o"}));
    EXPECT_THAT(shown(), testing::Not(HasSubstr(ability.name)));
    type("\n");
    EXPECT_THAT(shown(), HasSubstr("You no longer have that."));
    EXPECT_THAT(take_sent(), testing::IsEmpty());
  }
}

TEST_F(Screens, AnItemLetteredLikeBareHandsIsWielded) {
  start_playing("pack { entries { letter: '-' slot: WIELDED } }");
  type("w-");
  EXPECT_THAT(take_sent(), testing::ElementsAre(HasSubstr(R"({ equip { letter: "-" })")));
}

std::string edited(std::string line, const std::vector<std::string_view>& keys) {
  for (const std::string_view key : keys) {
    static_cast<void>(edit_line(line, {std::string(key)}, {.max_columns = 20}));
  }
  return line;
}

TEST(LineEditing, WhateverWasOfferedCanBeErased) {
  EXPECT_EQ(edited("\u0301", {keys::backspace}), "");
  EXPECT_EQ(edited("a\xC2\x9B", {keys::backspace}), "a");
}

TEST(LineEditing, AccentsAndJoinersAreTypedAfterALetterAndErasedWithIt) {
  EXPECT_EQ(edited("", {"\u200C", "\u0301", "\u06CC", "\u200C", "\x1b"}), "\u06CC\u200C");
  EXPECT_EQ(edited("", {"a", "e", "\u0301", keys::backspace}), "a");
}

TEST(OddViews, TheBotStrikesTheWorstFoeWhateverTheNumbers) {
  View view = drawn_view({"m@m"});
  view.status.hp = view.status.max_hp = view.status.turn = INT_MAX;
  view.things.at({0, 0}).danger = -1;
  view.things.at({2, 0}).worst_round = INT_MAX;
  EXPECT_EQ(std::get<Move>(bot::Bot().choose(view).value()).direction, Direction::e);
}

// Each list is about as long as a frame allows. Work that grew with its square would take minutes.
class LongLists : public Screens {
 protected:
  void TearDown() override { EXPECT_LT((std::clock() - start) / CLOCKS_PER_SEC, 60); }

  std::clock_t start = std::clock();
  v1::ServerMessage message;
};

TEST_F(LongLists, TheLobbyDrawsThem) {
  message.mutable_game_list()->add_games()->set_world(std::string(400'000, 'w'));
  for (int i = 0; i < 250'000; ++i) {
    greeting.add_roles("x");
    message.mutable_game_list()->add_games();
  }
  show(ToLobby{});
  screen->receive(message);
  type("j");
  EXPECT_THAT(shown(), HasSubstr("a - www"));
}

TEST_F(LongLists, AWatcherChoosesFromThem) {
  v1::GameList::Game& game = *message.mutable_game_list()->add_games();
  game.set_world("w");
  for (int i = 0; i < 250'000; ++i) {
    v1::GameList::Player& player = *game.add_players();
    player.set_name("x");
    player.set_connected(true);
  }
  game.mutable_players()->begin()->set_name("Bo");
  show(ToWatch{.world = "w"});
  screen->receive(message);
  EXPECT_THAT(take_sent(), testing::ElementsAre(HasSubstr("Bo")));
}

}  // namespace
}  // namespace warren::client
