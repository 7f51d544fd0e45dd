// No list or question loses the end of its text.
#include <fmt/core.h>

#include "support/client/screen_fixture.hpp"

namespace warren::client {
namespace {

using testing::HasSubstr;

// Returns a pack in which each description ends in a word of its own, such as "c-end".
std::string pack_of(int stacks, int long_ones, int long_words) {
  std::string pack;
  for (int index = 0; index < stacks; ++index) {
    std::string words;
    for (int left = index < long_ones ? long_words : 1; left > 0; --left) words += "word ";
    pack += fmt::format("entries {{ letter: '{0}' description: '{1}{0}-end' }}",
                        static_cast<char>('a' + index), words);
  }
  return "pack { " + pack + " }";
}

TEST_F(Screens, EveryStackOfAPackCanBeReadToItsEndWhateverTheSizes) {
  for (const draw::Size window : {draw::min_screen_size, draw::Size{132, 40}}) {
    for (const auto& [stacks, long_ones, words] :
         {std::tuple{24, 5, 9}, {22, 22, 9}, {26, 26, 9}, {3, 3, 30}, {26, 26, 30}}) {
      size = window;
      start_playing(pack_of(stacks, long_ones, words));
      type("i");
      std::string seen = shown();
      for (int step = 0; step < stacks; ++step) {
        screen->press({.arrow = Direction::s});
        seen += shown();
      }
      for (char letter = 'a'; letter < 'a' + stacks; ++letter)
        ASSERT_THAT(seen, HasSubstr(letter + std::string("-end"))) << stacks << ' ' << words;
    }
  }
}

TEST_F(Screens, APackIsOnOnePageWhileThereAreRowsToSpareAndOtherwiseSaysSo) {
  start_playing(pack_of(24, 12, 9));
  type("i");
  for (char letter = 'a'; letter < 'a' + 24; ++letter)
    EXPECT_THAT(shown(), HasSubstr(letter + std::string("-end")));
  start_playing(pack_of(26, 26, 9));
  type("i");
  EXPECT_THAT(shown(), HasSubstr("(PageDown for more)"));
}

TEST_F(Screens, AClickOnTheSecondLineOfAnEntryChoosesIt) {
  start_playing(pack_of(3, 3, 20));
  type("d");
  click("b-end");
  EXPECT_THAT(take_sent(), testing::ElementsAre(HasSubstr(R"(drop { letter: "b" })")));
}

TEST_F(Screens, ALongNameIsWholeInTheListAndWhileAiming) {
  start_playing(fmt::format(
      R"(squares {{ first: 401 count: 3 terrain: FLOOR }} things {{ square: 401 kind: SELF }}
         things {{ square: 403 name: "orc" state: "{} the-end" }}
         pack {{ entries {{ letter: "a" properties: "quivered" }} }})",
      std::string(70, 'x')));
  type("/");
  EXPECT_THAT(shown(), testing::AllOf(HasSubstr("the-end"), HasSubstr("2 east")));
  type("\033f");
  EXPECT_THAT(shown(), HasSubstr("the-end"));
}

}  // namespace
}  // namespace warren::client
