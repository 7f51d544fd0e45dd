#include <gmock/gmock.h>

#include "draw/layout.hpp"
#include "draw/view_drawing.hpp"

namespace warren::draw {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST(Canvas, TextIsCleanedAndCutBetweenCharacters) {
  Canvas canvas({5, 2});
  canvas.write({0, 0}, "勇者勇者");
  canvas.write({0, 1}, "\x1b[2J");
  EXPECT_EQ(canvas.to_text(), "勇者\n?[2J\n");
}

TEST(Canvas, WritingOverHalfAWideCharacterShiftsNothing) {
  Canvas canvas({5, 1});
  canvas.write({0, 0}, "勇者x");
  canvas.write({1, 0}, "a");
  EXPECT_EQ(canvas.to_text(), " a者x\n");
}

TEST(Canvas, APileOfAccentsStaysInItsCell) {
  std::string pile = "e";
  for (int i = 0; i < 1'000; ++i) pile += "\u0301";
  Canvas canvas({3, 1});
  canvas.write({0, 0}, pile + "x");
  EXPECT_EQ(canvas.at({0, 0}).text, "e\u0301\u0301\u0301\u0301");
  EXPECT_EQ(canvas.at({1, 0}).text, "x");
}

TEST(Canvas, WrappingCountsColumns) {
  EXPECT_THAT(wrap("勇者 e\u0301 ab \x1b \u0301", 6),
              testing::ElementsAre("勇者 e\u0301", "ab ? ?"));
}

std::string drawn(const View& view) {
  Canvas canvas(min_screen_size);
  draw_view(canvas, view, {});
  return canvas.to_text();
}

TEST(ViewDrawing, TheStatusLineHasThePublicSpelling) {
  const std::string screen = drawn({.status = {.depth = 1, .turn = 1, .hp = 12, .max_hp = 12}});
  for (const char* part : {"HP:12(12)", "Dlvl:1", "T:1"}) EXPECT_THAT(screen, HasSubstr(part));
}

TEST(ViewDrawing, MessagesLingerForAFewTurns) {
  View view{.status = {.turn = 7}, .log = {{"Stale.", 1}, {"Old.", 5}, {"New.", 7}, {"Too.", 7}}};
  EXPECT_THAT(drawn(view), StartsWith("Old.\nNew. Too.\n"));
}

}  // namespace
}  // namespace warren::draw
