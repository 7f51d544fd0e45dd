#include "draw/view_drawing.hpp"

#include <set>

#include <gmock/gmock.h>

#include "common/drawn_view.hpp"

namespace warren {
namespace {

using testing::HasSubstr;

Canvas drawn(const View& view) {
  Canvas canvas(least_screen);
  draw_view(canvas, view, {});
  return canvas;
}

// What a terminal without colour shows of the map's first row.
std::size_t distinct_looks(const View& view, int squares) {
  const Canvas canvas = drawn(view);
  std::set<std::pair<std::string, Emphasis>> looks;
  for (int x = 0; x < squares; ++x) {
    const Cell& cell = canvas.at({x, top_of_map(least_screen)});
    looks.emplace(cell.text, cell.style.emphasis);
  }
  return looks.size();
}

TEST(ViewDrawing, FoesPeacefulsAndPetsDifferWithoutColour) {
  View view = drawn_view({"mmpd"});
  view.things.at({0, 0}).asleep = true;
  for (auto& [square, thing] : view.things) thing.glyph = "d";
  EXPECT_EQ(distinct_looks(view, 4), 4U);
}

TEST(ViewDrawing, LavaIsNotWaterAndAGraveIsNoWallWithoutColour) {
  View view;
  int x = 0;
  for (const Terrain terrain :
       {Terrain::water, Terrain::lava, Terrain::vertical_wall, Terrain::grave, Terrain::altar}) {
    view.map[{x++, 0}] = {terrain, true};
  }
  EXPECT_THAT(drawn(view).to_text(), HasSubstr("}}||_"));
  EXPECT_EQ(distinct_looks(view, 5), 5U);
}

TEST(ViewDrawing, ABillIsShownAndCrowdsOutNothing) {
  View view = drawn_view({"@"});
  EXPECT_THAT(drawn(view).to_text(), testing::Not(HasSubstr("Bill")));
  view.status.name = "Twenty-columns-wide.";
  view.status.turn = 12'345;
  view.status.bill = 1'200;
  view.status.condition = "Hungry Burdened";
  for (const char* text : {"Dlvl:2", "HP:30(30)", "T:12345", "Bill:1200 Hungry Burdened"}) {
    EXPECT_THAT(drawn(view).to_text(), HasSubstr(text));
  }
}

}  // namespace
}  // namespace warren
