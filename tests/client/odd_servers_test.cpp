// What the screens and the bot make of things that no honest server sends.
#include <climits>
#include <ctime>

#include <gmock/gmock.h>

#include "bot/bot.hpp"
#include "common/drawn_view.hpp"
#include "draw/ending_drawing.hpp"
#include "draw/view_drawing.hpp"
#include "screens/line_editing.hpp"
#include "screens/lobby_screen.hpp"
#include "screens/orders.hpp"
#include "screens/watch_screen.hpp"

namespace warren {
namespace {

using testing::HasSubstr;

template <class Draw>
std::string shown(Draw draw) {
  Canvas canvas(least_screen);
  draw(canvas);
  return canvas.to_text();
}

TEST(OddViews, EveryTextIsDrawnClean) {
  const std::string bad = "<\x1b\xC2\x9B\xFF>";
  const View view{
      .things = {{{3, 3}, {.glyph = "\x1b", .name = bad, .state = bad}}},
      .status = {.name = bad, .role = bad, .strength = bad, .condition = bad, .alignment = bad},
      .party = {{.name = bad}},
      .pack = {{'\x1b', {.description = bad}}},
      .ending = {.cause = bad},
      .log = {{bad}}};
  std::vector screens{shown([&](Canvas& canvas) {
                        draw_view(canvas, view, {bad, bad});
                      }),
                      shown([&](Canvas& canvas) { draw_ending(canvas, view, bad); })};
  for (const Page page : {Page::pack, Page::log, Page::sights}) {
    screens.push_back(shown([&](Canvas& canvas) { draw_page(canvas, page, view); }));
  }
  for (const std::string& screen : screens) {
    EXPECT_THAT(screen, HasSubstr("<?\?\?>"));
    EXPECT_EQ(screen.find_first_of("\x1b\x9B\xFF"), std::string::npos) << screen;
  }
}

TEST(OddViews, AnItemLetteredLikeBareHandsIsWielded) {
  const View view{.pack = {{'-', {.slot = Slot::weapon}}}};
  const Reply reply = std::get<std::shared_ptr<Prompt>>(reply_to({"w"}, view))->press({"-"}, view);
  EXPECT_EQ(std::get<Equip>(std::get<Action>(std::get<Order>(reply))).letter, '-');
}

std::string edited(std::string line, const std::vector<std::string_view>& keys) {
  for (const std::string_view key : keys) {
    static_cast<void>(edit_line(line, {std::string(key)}, {.most_columns = 20}));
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
  EXPECT_EQ(std::get<Move>(Bot().choose(view).value()).direction, Direction::e);
}

TEST(OddViews, TheBotKeepsAPotionIfItCannotReadItsStrength) {
  View view = drawn_view({"@"});
  view.pack['a'] = {.family = Family::potion, .properties = {"restore_strength"}};
  for (const std::string strength : {"", "mighty", "99999999999", "18/50", "15"}) {
    view.status.strength = strength;
    EXPECT_EQ(std::holds_alternative<Use>(Bot().choose(view).value()), strength == "15");
  }
}

// Each list is about as long as a frame allows. Work that grew with its square would take minutes.
class LongLists : public testing::Test, public Sender {
 protected:
  [[nodiscard]] bool is_connected() const override { return true; }
  [[nodiscard]] const v1::Welcome& welcome() const override { return greeting; }
  void send(const v1::ClientMessage& sent) override { watched = sent.watch().player(); }
  void sign_in(const std::string& /*name*/) override {}

  void TearDown() override { EXPECT_LT((std::clock() - start) / CLOCKS_PER_SEC, 60); }

  std::clock_t start = std::clock();
  v1::Welcome greeting;
  v1::ServerMessage message;
  std::string watched;
};

TEST_F(LongLists, TheLobbyDrawsThem) {
  message.mutable_game_list()->add_games()->set_world(std::string(400'000, 'w'));
  for (int i = 0; i < 250'000; ++i) {
    greeting.add_roles("x");
    message.mutable_game_list()->add_games();
  }
  LobbyScreen screen(*this, {});
  screen.receive(message);
  screen.press({.pointer = Direction::s});
  EXPECT_THAT(shown([&](Canvas& canvas) { screen.draw(canvas); }), HasSubstr("> www"));
}

TEST_F(LongLists, AWatcherChoosesFromThem) {
  v1::GameList::Game& game = *message.mutable_game_list()->add_games();
  game.set_world("w");
  for (int i = 0; i < 250'000; ++i) {
    v1::GameList::Player& player = *game.add_players();
    player.set_name("x");
    player.set_connected(true);
  }
  game.mutable_players()->rbegin()->set_name("Bo");
  WatchScreen screen(*this, {.world = "w"});
  screen.receive(message);
  EXPECT_EQ(watched, "Bo");
}

}  // namespace
}  // namespace warren
