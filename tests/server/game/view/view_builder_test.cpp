#include "game/view/view_builder.hpp"

#include <gmock/gmock.h>

#include "draw/layout.hpp"
#include "draw/view_drawing.hpp"
#include "game/primitives/line_of_sight.hpp"
#include "support/game/random_games.hpp"
#include "support/game/scene.hpp"

namespace warren::game {
namespace {

// The map as a hero's player sees it.
std::string seen_by(Scene& scene, char hero) {
  draw::Canvas canvas(draw::min_screen_size);
  draw::draw_view(canvas, view_of(scene.world(), scene.id(hero)), {});
  const std::string screen = canvas.to_text();
  return screen.substr(1, screen.find("\n\n"));
}

TEST(Sight, ALitRoomIsSeenWholeAndNothingBeyondItsDoor) {
  Scene scene(R"(
    #########
    #A.^a+.b#
    #########)");
  EXPECT_EQ(seen_by(scene, 'A'), picture(R"(
    ------
    -@..a+
    ------)"));
}

TEST(Sight, InTheDarkOnlyNeighboursAreSeenAndThenRemembered) {
  Scene scene(R"(
    #######
    #A,,,a#
    #######)",
              "hero.A.under = ','\nmonster.a = { under = ',', speed = 0 }");
  scene.play("A move e", 2);
  EXPECT_EQ(seen_by(scene, 'A'), picture(R"(
    -----
    -..@.
    -----)"));
  const View view = view_of(scene.world(), scene.id('A'));
  EXPECT_FALSE((view.map[{1, 1}].in_sight));
  EXPECT_TRUE((view.map[{2, 1}].in_sight));
}

TEST(Sight, ThePartySharesWhatItSeesOnOneLevel) {
  Scene scene("#A#Ba#");
  EXPECT_EQ(seen_by(scene, 'A'), "-@-@a-\n");
  scene.play("B step-out");
  EXPECT_EQ(seen_by(scene, 'A'), "-@-..-\n");
}

RC_GTEST_PROP(Sight, ALineIsClearBothWaysOrNeither, ()) {
  Level level;
  Rng rng(derive_key("walls", std::to_string(any(0, 1'000'000))));
  for (const Point square : all_points) {
    level.squares.set(square, &Square::terrain,
                      rng.one_in(6) ? Terrain::vertical_wall : Terrain::floor);
  }
  const Point eye = point_at(any(0, map_area - 1));
  for (const Point square : all_points) {
    RC_ASSERT(has_clear_line(level, eye, square) == has_clear_line(level, square, eye));
  }
}

TEST(Alarms, AHostileComingIntoViewIsOneAlarm) {
  Scene scene("#A+..a#", "monster.a.speed = 0");
  EXPECT_EQ(events_of<Alarmed>(scene.play("A move e")).size(), 1U);
  EXPECT_EQ(events_of<Alarmed>(scene.play("A move e")).size(), 0U);
}

TEST(Narration, EachHeroIsToldInTheirOwnWords) {
  Scene scene("#Aa.B#C#", R"(
    hero.C.under = ">"
    monster.a = { species = "jackal", hp = 1, armour_class = 99 })");
  scene.play("C down");
  const Events events = scene.play("A move e");
  EXPECT_EQ(scene.told('A', events), "You hit the jackal. You kill the jackal!");
  EXPECT_EQ(scene.told('B', events), "A hits the jackal. A kills the jackal!");
  EXPECT_EQ(scene.told('C', events), "");
}

}  // namespace
}  // namespace warren::game
