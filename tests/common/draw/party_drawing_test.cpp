// How friends are drawn on the map, in the last line and in the panel.
#include <gmock/gmock.h>

#include "draw/descriptions.hpp"
#include "draw/layout.hpp"
#include "draw/map_drawing.hpp"
#include "draw/party_ending_drawing.hpp"
#include "draw/view_drawing.hpp"
#include "support/client/party_views.hpp"

namespace warren::draw {
namespace {

using testing::HasSubstr;

std::string party_screen(const View& view, Size size = min_screen_size) {
  Canvas canvas(size);
  draw_view(canvas, view, {});
  return canvas.to_text();
}

TEST(PartyDrawing, AFriendWhoIsDownDiffersWithoutColour) {
  const View view = party_arena({"@XC"});
  const Emphasis down = cell_at(view, {2, 2}).style.emphasis;
  EXPECT_NE(down, cell_at(view, {1, 2}).style.emphasis);
  EXPECT_NE(down, cell_at(view, {3, 2}).style.emphasis);
}

TEST(PartyDrawing, AHeroWhoIsNotShownLooksFromAFriendsSquare) {
  View view = party_arena({"B.C"});
  EXPECT_EQ(viewpoint_of(view), (Point{1, 2}));
  view.status.teamwork.sees_through = "Cy";
  EXPECT_EQ(viewpoint_of(view), (Point{3, 2}));
}

TEST(PartyDrawing, TheLastLinePutsWhoIsDownFirstAndMarksABonus) {
  View view = party_arena({"@CX"});
  view.party[0].bonus = "You heal faster.";
  view.party.push_back({.name = "Di", .plight = Plight::fallen, .turns_left = 40});
  EXPECT_THAT(party_screen(view), HasSubstr("\nBo DOWN(17)  Cy 10/20+  Di fallen(40)\n"));
}

TEST(PartyDrawing, ThePanelSpellsOutPlightsBonusesAndOffers) {
  View view = party_arena({"@CX"});
  view.party[0].bonus = "You heal faster.";
  view.party[0].offers = {{'a', "a dagger"}};
  EXPECT_THAT(party_screen(view, {120, 30}),
              testing::AllOf(HasSubstr("down, 17 turns left"), HasSubstr("+ You heal faster."),
                             HasSubstr("Offers you a dagger.")));
}

TEST(PartyDrawing, AnEndingSaysWhetherThePartyWonEvenToAHeroWhoGaveUp) {
  for (const auto& [fallen, headline] : {std::pair{1, "has won!"}, {2, "has fallen."}}) {
    Canvas canvas(min_screen_size);
    draw_party_ending(canvas,
                      {.status = {.standing = Standing::dead},
                       .ending = {.heroes = 2, .fallen = fallen, .party = {{"Ada"}, {"Bo"}}}},
                      -1, "");
    EXPECT_THAT(canvas.to_text(), HasSubstr(headline));
  }
}

}  // namespace
}  // namespace warren::draw
