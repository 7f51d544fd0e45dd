// A fixture that runs a client screen with no terminal or server. Messages to and from the screen
// are written in protobuf's text form.
#pragma once

#include <gmock/gmock.h>
#include <google/protobuf/text_format.h>

#include "draw/layout.hpp"
#include "screens/open_screen.hpp"
#include "support/proto_text.hpp"
#include "widgets/screen.hpp"
#include "wire/diff.hpp"

namespace warren::client {

class Screens : public testing::Test, public ServerLink {
 protected:
  Screens() { profile.preferences.hints = false; }

  [[nodiscard]] bool is_connected() const override { return connected; }
  void send(const v1::ClientMessage& message) override {
    if (!message.has_get_lore()) sent_.push_back(one_line(message));
  }
  [[nodiscard]] const v1::Welcome& welcome() const override { return greeting; }
  void sign_in(const std::string& name) override { sent_.push_back("sign in " + name); }
  [[nodiscard]] Destination destination() const override { return server; }
  [[nodiscard]] Duration round_trip() const override { return lag; }

  std::vector<std::string> take_sent() { return std::exchange(sent_, {}); }

  void show(const Navigation& next) { screen = open_screen(next, *this, profile); }

  void hear(const std::string& text) const {
    v1::ServerMessage message;
    ASSERT_TRUE(google::protobuf::TextFormat::ParseFromString(text, &message));
    screen->receive(message);
  }

  void update(const std::string& diff, const std::string& more = "") {
    hear("update { number: " + std::to_string(++update_number_) + " diff { " + diff + " } " + more +
         " }");
  }

  void type(const std::string& keys) const {
    for (const char key : keys) screen->press({{key}});
  }

  // Clicks on the first cell that shows this text.
  void click(const std::string& text, Click::Button button = Click::Button::left) const {
    const std::string all = shown();
    const std::size_t at = all.find(text);
    ASSERT_NE(at, std::string::npos) << all;
    const std::string before = all.substr(0, at);
    const Point cell{static_cast<int>(at - before.rfind('\n') - 1),
                     static_cast<int>(std::ranges::count(before, '\n'))};
    screen->press({.click = Click{button, cell, drawn().at(cell).click_target}});
  }

  void pass_seconds(int seconds) const {
    for (; seconds > 0; --seconds) screen->on_second();
  }

  [[nodiscard]] draw::Canvas drawn() const {
    draw::Canvas canvas(size);
    screen->draw(canvas);
    return canvas;
  }
  [[nodiscard]] std::string shown() const { return drawn().to_text(); }

  void start_playing(const std::string& diff = "", const std::string& playing = "") {
    show(ToPlay{{"Ada", "w", "fighter"}});
    hear("playing { ticket: 't' next_command: 1 " + playing + " }");
    hear("update { number: 5 keyframe: true diff { " + diff + " } }");
    update_number_ = 5;
  }

  void start_playing_in(const View& view) {
    start_playing(one_line(wire::diff({}, view)));
    view_ = view;
  }

  // Answers the first `commands` commands, and updates the view of start_playing_in().
  void change_to(const View& view, int commands = 0) {
    update(one_line(wire::diff(view_, view)));
    view_ = view;
    for (int number = 1; number <= commands; ++number)
      hear("answer { command: " + std::to_string(number) + " }");
  }

  bool connected = true;
  v1::Welcome greeting;
  Destination server;
  Duration lag{};
  draw::Size size = draw::min_screen_size;
  Profile profile;
  std::unique_ptr<Screen> screen;

 private:
  std::vector<std::string> sent_;
  int update_number_ = 0;
  View view_;
};

// A view diff of one row of floor, with the hero at square 81, Bo beside them, and stairs at 90.
inline constexpr const char* adventurer = R"(
  status { name: "Ada" world: "w" depth: 1 hp: 12 max_hp: 12 capacity: 100 whole_strength: 16 }
  squares { first: 81 count: 9 terrain: FLOOR } squares { first: 90 count: 1 terrain: STAIRS_DOWN }
  squares { first: 161 count: 1 terrain: OPEN_DOOR }
  things { square: 81 kind: SELF glyph: "@" }
  things { square: 82 kind: COMPANION glyph: "@" name: "Bo" }
  party { companions { name: "Bo" depth: 1 hp: 5 max_hp: 9 role: "rogue" } }
  pack {
    entries { letter: "a" description: "a mace" name: "mace" family: WEAPON slot: WIELDED in_use: true }
    entries { letter: "b" description: "9 darts" family: WEAPON slot: WIELDED count: 9 properties: ["missile", "quivered"] }
    entries { letter: "c" description: "a murky potion" family: POTION count: 1 properties: "unknown" }
    entries { letter: "d" description: "a scroll" family: SCROLL needs: ITEM count: 1 }
    entries { letter: "e" description: "a wand" family: WAND needs: DIRECTION }
    entries { letter: "f" description: "a ring" family: RING slot: FINGER }
  })";

}  // namespace warren::client
