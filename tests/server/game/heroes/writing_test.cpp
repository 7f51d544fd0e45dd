// What one player writes, others read.
#include <gmock/gmock.h>

#include "game/game.hpp"
#include "support/game/scene.hpp"

namespace warren::game {
namespace {

std::vector<Action> ways_to_write(const std::string& text) {
  return {Engrave{text}, Call{'c', text}, Talk{text}};
}

constexpr const char* with_a_potion = "hero.A.pack = ['unknown potion_of_healing']";

TEST(Writing, WhatIsNotPlainTextIsRefused) {
  Scene scene("#A#", with_a_potion);
  const std::string override{'\xE2', '\x80', '\xAE'};
  for (const std::string& text :
       std::vector<std::string>{"\x1b[2J", "a\nb", "\u009B", override, "\xFF", "\u0301", "\u200D",
                                "e\u0301\u0302\u0303\u0304\u0305"}) {
    for (const Action& action : ways_to_write(text)) {
      EXPECT_EQ(check(scene.world(), Act{scene.id('A'), action}), Refusal::bad_writing)
          << testing::PrintToString(text) << " in action " << action.index();
    }
  }
}

TEST(Writing, AnyScriptIsKeptAsItWasWritten) {
  for (const char* text : {"Zoë", "勇者", "किताब", "\u0645\u06CC\u200C\u0631\u0648\u0645"}) {
    Scene scene("#A#", with_a_potion);
    for (const Action& action : ways_to_write(text)) {
      EXPECT_EQ(check(scene.world(), Act{scene.id('A'), action}), std::nullopt) << text;
    }
    execute(scene.world(), Act{scene.id('A'), Call{'c', text}});
    EXPECT_THAT(scene.pack(), testing::HasSubstr(text));
  }
}

}  // namespace
}  // namespace warren::game
