// The ability bar, and how openings are shown.
#include <gmock/gmock.h>

#include "draw/layout.hpp"
#include "draw/view_drawing.hpp"
#include "support/client/arena.hpp"

namespace warren::draw {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string screen_of(const View& view, Size size = min_screen_size,
                      std::vector<Notice> notices = {}) {
  Canvas canvas(size);
  draw_view(canvas, view, {.notices = std::move(notices), .bar_keys = {"m", "+"}});
  return canvas.to_text();
}

View with_wall_on_last_row(View view) {
  for (int x = 0; x < 30; ++x) view.map[{x, map_height - 1}] = {Terrain::horizontal_wall, true};
  return view;
}

TEST(AbilityBar, ReadyAndUnreadyDifferInTheirText) {
  const View view = arena({"@"}, {spark(), recovering(mend(), 12), recovering(bash(), 0)});
  EXPECT_THAT(screen_of(view), HasSubstr("\n[m] a:Spark  b:Mend(12)  c:Shield Bash(-)\n  Dlvl"));
}

TEST(AbilityBar, SevenLongNamesAndTheReminderFitAndStillDiffer) {
  View view = arena({"@"}, std::vector(7, recovering(bash(), 9)));
  view.abilities.back().name = "Shield Wall";
  view.character.offers.emplace_back();
  EXPECT_THAT(screen_of(view), HasSubstr("f:ShB(9) g:ShW(9) + talent\n"));
}

TEST(AbilityBar, ItCoversTheLastRowOnlyIfItMustAndNeverACreature) {
  const std::string wall(30, '-');
  View view = with_wall_on_last_row(arena({"@"}));
  EXPECT_THAT(screen_of(view), HasSubstr(wall));
  view.abilities = {spark()};
  EXPECT_THAT(screen_of(view), HasSubstr("[m] a:Spark  ---"));
  EXPECT_THAT(screen_of(view, {80, 25}), HasSubstr(wall + "\n[m] a:Spark\n"));
  view.things[{8, map_height - 1}] = {.glyph = "X"};
  EXPECT_THAT(screen_of(view), HasSubstr("a:SpXrk"));
}

TEST(AbilityBar, NoNoticeCoversIt) {
  EXPECT_THAT(screen_of(arena({"@"}, {spark()}), min_screen_size, {{"Bo: run!"}}),
              HasSubstr("Bo: run!\n[m] a:Spark"));
}

View with_opening(Impact impact, std::vector<AbilityEntry> abilities) {
  View view = arena({"....", "@.o."}, std::move(abilities));
  view.things.at({3, 3}).openings = {{"Combo", impact, 200}};
  return view;
}

TEST(Openings, TheMapTheBarAndTheListsShowOneThatTheHeroCanTake) {
  const View view = with_opening(Impact::shock, {bash(), spark()});
  for (const Size size : {min_screen_size, Size{120, 24}})
    EXPECT_THAT(
        screen_of(view, size),
        AllOf(HasSubstr("..!."), HasSubstr("a:Shield Bash  b:Spark!"), HasSubstr("Combo: Spark")));
}

TEST(Openings, OneThatTheHeroCannotTakeNowIsNotShown) {
  View no_quiver = with_opening(Impact::missile, {});
  no_quiver.pack.erase('a');
  View empty_wand = with_opening(Impact::cold, {});
  empty_wand.pack.at('c').properties = {"empty"};
  for (const View& view :
       {with_opening(Impact::shock, {recovering(spark(), 1)}), no_quiver, empty_wand})
    EXPECT_THAT(screen_of(view), AllOf(Not(HasSubstr("!")), Not(HasSubstr("Combo"))));
}

TEST(Openings, ABlowAMissileOrAnItemCanTakeOne) {
  EXPECT_THAT(screen_of(with_opening(Impact::blow, {})), HasSubstr("Combo: a blow"));
  EXPECT_THAT(screen_of(with_opening(Impact::missile, {})), HasSubstr("Combo: a missile"));
  EXPECT_THAT(screen_of(with_opening(Impact::cold, {})), HasSubstr("Combo: wand of cold"));
}

TEST(Openings, TheFlagHidesNothingAndTheLastLineHasRoomForTheOpening) {
  View view = arena({"..>.", "@no!", "..n."});
  view.things.at({3, 3}).openings = {{"Combo", Impact::blow, 200}};
  view.things.at({3, 3}).state = view.things.at({2, 3}).state = std::string(70, 'x');
  EXPECT_THAT(screen_of(view),
              AllOf(HasSubstr("..>!\n @no!\n ..n.\n"), HasSubstr("\no Combo: a blow")));
}

}  // namespace
}  // namespace warren::draw
