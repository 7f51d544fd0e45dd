#include "draw/view_drawing.hpp"

#include <set>

#include <gmock/gmock.h>

#include "draw/item_drawing.hpp"
#include "draw/layout.hpp"
#include "draw/theme.hpp"
#include "support/drawn_view.hpp"

namespace warren::draw {
namespace {

using testing::HasSubstr;

Canvas drawn_game(const View& view) {
  Canvas canvas(min_screen_size);
  draw_view(canvas, view, {});
  return canvas;
}

// Counts the different looks in the map's first row, on a terminal without colour.
std::size_t distinct_looks(const View& view, int squares) {
  const Canvas canvas = drawn_game(view);
  std::set<std::pair<std::string, Emphasis>> looks;
  for (int x = 0; x < squares; ++x) {
    const Cell& cell = canvas.at({x, layout_of(min_screen_size).map_top});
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
  EXPECT_THAT(drawn_game(view).to_text(), HasSubstr("}}||_"));
  EXPECT_EQ(distinct_looks(view, 5), 5U);
}

TEST(ViewDrawing, ABillIsShownAndCrowdsOutNothing) {
  View view = drawn_view({"@"});
  EXPECT_THAT(drawn_game(view).to_text(), testing::Not(HasSubstr("Bill")));
  view.status.name = "Twenty-columns-wide.";
  view.status.turn = 12'345;
  view.status.bill = 1'200;
  view.status.condition = "Hungry Burdened";
  for (const char* text : {"Dlvl:2", "HP:30(30)", "T:12345", "Bill:1200 Hungry Burdened"}) {
    EXPECT_THAT(drawn_game(view).to_text(), HasSubstr(text));
  }
}

TEST(ViewDrawing, NoTwoKindsOfGroundDifferOnlyInColour) {
  std::map<std::pair<std::string, Emphasis>, Colour> colours;
  for (int terrain = 0; terrain <= static_cast<int>(Terrain::obstacle); ++terrain) {
    View view;
    view.map[{0, 0}] = {static_cast<Terrain>(terrain), true};
    const Cell cell = drawn_game(view).at(layout_of(min_screen_size).cell_of({0, 0}));
    EXPECT_EQ(
        colours.try_emplace({cell.text, cell.style.emphasis}, cell.style.colour).first->second,
        cell.style.colour)
        << cell.text;
  }
}

TEST(ViewDrawing, UnicodeWallsJoinUpAndAThickOneIsNoLattice) {
  View view;
  const std::vector<std::string> rows{"#######", "#.##..#", "#.##..+", "#######"};
  for (const Point square : all_points) {
    if (square.y >= 4 || square.x >= 7) continue;
    const char symbol = rows[square.y][square.x];
    view.map[square].terrain = symbol == '#' ? Terrain::horizontal_wall : Terrain::floor;
    if (symbol == '+') view.map[square].terrain = Terrain::closed_door;
  }
  Canvas canvas(min_screen_size, LineCharset::unicode);
  draw_view(canvas, view, {});
  EXPECT_THAT(canvas.to_text(), HasSubstr("┌─┐┌──┐\n│.││..│\n│.││..+\n└─┘└──┘\n"));
}

TEST(ViewDrawing, ThePartyAndTheFoesAreNamedAtEverySizeAndTheItemsWhereThereIsRoom) {
  View view = drawn_view({"@m!"});
  view.things.at({1, 0}).state = "fleeing";
  view.party = {{.name = "Bo", .depth = 3, .hp = 2, .max_hp = 8, .holds_you_up = true}};
  for (const Size size :
       {min_screen_size, Size{99, 30}, Size{100, 24}, Size{80, 36}, Size{200, 60}}) {
    Canvas canvas(size);
    draw_view(canvas, view, {});
    const std::string text = canvas.to_text();
    for (const char* part : {"Bo", "2/8", "on level 3", "m worm, fleeing"})
      EXPECT_THAT(text, HasSubstr(part));
    const bool has_panel = size.columns >= 100 || size.rows > 30;
    for (const char* part : {"! a potion", "Bo, to move", "[==      ]"})
      EXPECT_EQ(text.find(part) != std::string::npos, has_panel) << text;
  }
}

TEST(ViewDrawing, ANoticeKeepsAwayFromTheHero) {
  for (const int hero_row : {2, 18}) {
    std::vector<std::string> rows(map_height, "....");
    rows[hero_row] = "@m..";
    Canvas canvas(min_screen_size);
    draw_view(canvas, drawn_view(rows), {.notices = {{std::string(300, 'x')}}});
    EXPECT_THAT(canvas.to_text(), testing::AllOf(HasSubstr("@m"), HasSubstr("xxx")));
  }
}

TEST(ViewDrawing, MessagesThatDoNotFitAreMarkedAndNeverWaitedFor) {
  View view;
  view.log.assign(2, {std::string(70, 'x')});
  EXPECT_THAT(drawn_game(view).to_text(), testing::Not(HasSubstr("(+)")));
  view.log.push_back({"The newest of them."});
  EXPECT_THAT(drawn_game(view).to_text(), HasSubstr("x (+)\nThe newest of them."));
}

TEST(ViewDrawing, TheMarkOfMoreMessagesHidesNoPartOfOne) {
  for (int length = 60; length <= 76; ++length) {
    View view;
    view.log = {
        {std::string(70, 'x')}, {std::string(length, 'y') + " end"}, {"The newest of them."}};
    EXPECT_THAT(drawn_game(view).to_text(), testing::AllOf(HasSubstr("end"), HasSubstr("(+)")))
        << length;
  }
}

TEST(ViewDrawing, ALongPromptAndTheConnectionStatusAreBothWhole) {
  Canvas canvas(min_screen_size);
  const std::string prompt(70, 'x');
  draw_view(canvas, {}, {.prompt = prompt, .connection_status = " 6 queued, Esc clears "});
  EXPECT_THAT(canvas.to_text(), testing::AllOf(HasSubstr(prompt), HasSubstr("Esc clears")));
}

TEST(ItemDrawing, ADescriptionIsWrappedWhileThereAreRowsAndOtherwiseVisiblyShortened) {
  ItemList items;
  for (const char letter : {'a', 'b', 'c', 'd'}) items[letter] = {.description = "a mace"};
  items['a'].description = "a blessed +2 ring of fire resistance (unpaid, 600 gold)";
  const auto drawn_in = [&](int rows) {
    Canvas canvas(min_screen_size);
    draw_items(canvas, {}, rows, items);
    return canvas.to_text();
  };
  EXPECT_THAT(drawn_in(3), testing::AllOf(HasSubstr("600 gold)"), HasSubstr("d - a mace")));
  EXPECT_THAT(drawn_in(2), testing::AllOf(HasSubstr("..."), HasSubstr("d - a mace")));
}

TEST(Themes, WhiteIsTheTerminalsOwnAndTheColourBlindGetNoRedOrGreen) {
  for (const int colours : {8, 256}) {
    for (const Theme theme : {Theme::dark, Theme::light, Theme::colour_blind}) {
      EXPECT_FALSE(colour_number(theme, Colour::white, colours));
      EXPECT_LT(colour_number(theme, Colour::red, colours).value(), colours);
    }
    EXPECT_FALSE(colour_number(Theme::mono, Colour::red, colours));
    for (const Colour colour : {Colour::red, Colour::green})
      EXPECT_NE(colour_number(Theme::colour_blind, colour, colours),
                colour_number(Theme::dark, colour, colours));
  }
}

}  // namespace
}  // namespace warren::draw
