// Comparing gear, dipping and offering.
#include "support/client/arena.hpp"
#include "support/client/screen_fixture.hpp"

namespace warren::client {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

ItemEntry sword() {
  return {.description = "a long sword",
          .name = "long sword",
          .family = Family::weapon,
          .slot = Slot::weapon,
          .summary = "Damage 1d10.",
          .comparison = "damage +1.5"};
}

TEST_F(Screens, GearIsComparedWhereverItIsChosen) {
  View view = arena({"@"});
  view.pack['d'] = sword();
  view.floor = {{'a', sword()}, {'b', {.description = "a rock"}}};
  for (const char* keys : {"i", "w", ",", ":"}) {
    start_playing_in(view);
    type(keys);
    EXPECT_THAT(shown(), HasSubstr("a long sword [damage +1.5]")) << keys;
  }
  EXPECT_THAT(shown(), HasSubstr("\nlong sword: damage +1.5"));
  type("id");
  EXPECT_THAT(shown(), AllOf(HasSubstr("Damage 1d10."), HasSubstr("now: damage +1.5.")));
}

TEST_F(Screens, AWeaponIsDippedByTheVerbOrFromEitherItemsMenu) {
  const auto dips = ElementsAre(HasSubstr(R"(dip { letter: "a" text: "b" })"));
  start_playing_in(arena({"@"}));
  screen->press({.name = "Alt-d"});
  type("ab");
  EXPECT_THAT(take_sent(), dips);
  type("ia");
  click("dip");
  type("b");
  EXPECT_THAT(take_sent(), dips);
  type("ib");
  click("dip a weapon in it");
  type("a");
  EXPECT_THAT(take_sent(), dips);
}

TEST_F(Screens, DippingIsRepeatedOnlyWithTheSamePotion) {
  View view = arena({"@"});
  start_playing_in(view);
  type("#dip\nab\x01");
  view.pack.at('b').name = "potion of healing";
  change_to(view, 2);
  type("\x01");
  EXPECT_THAT(shown(), HasSubstr("That item is gone"));
  EXPECT_EQ(take_sent().size(), 2U);
}

TEST_F(Screens, OnlyAnOfferingIsOfferedAndOnlyOnAnAltar) {
  View view = arena({"@"});
  view.pack.at('b').properties = {"offering"};
  start_playing_in(view);
  type("#offer\n");
  EXPECT_THAT(shown(), HasSubstr("only on an altar"));
  type("\n");
  EXPECT_THAT(shown(), Not(HasSubstr("Make an offering")));
  view.map[{1, 2}].terrain = Terrain::altar;
  start_playing_in(view);
  type("\n");
  click("Make an offering");
  type("ab\x01");
  const auto offers = HasSubstr(R"(offer { letter: "b" })");
  EXPECT_THAT(take_sent(), ElementsAre(offers, offers));
}

}  // namespace
}  // namespace warren::client
