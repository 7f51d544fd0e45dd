// What is shown and asked before a costly or hostile act.
#include "support/client/screen_fixture.hpp"

namespace warren::client {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

// One row of floor between two walls, with the hero at its east end.
const std::string shop = R"(
  status { hp: 9 max_hp: 9 depth: 1 gold: 100 room: SHOP whole_strength: 16 }
  squares { first: 400 count: 1 terrain: VERTICAL_WALL } squares { first: 401 count: 5 terrain: FLOOR }
  squares { first: 406 count: 1 terrain: VERTICAL_WALL }
  things { square: 405 kind: SELF glyph: "@" }
  pack {
    entries { letter: "a" name: "fire" family: WAND needs: DIRECTION targeting { shape: RAY range: 8 } }
    entries { letter: "b" name: "identify" family: SCROLL needs: ITEM count: 2 properties: "identify" }
    entries { letter: "c" description: "4 darts" count: 4 sale_price { least: 8 most: 8 } }
    entries { letter: "d" description: "a pink potion" count: 1 properties: "unknown"
              sale_price { least: 25 most: 150 } }
  })";
const std::string keeper = R"(things { square: 401 kind: PEACEFUL glyph: "k" name: "shopkeeper" })";
const std::string sleeper = R"(things { square: 404 name: "mould" asleep: true virtue_cost: 1 })";

TEST_F(Screens, ARaysBounceIsDrawnAndAskedAboutByHandAndOnRepeating) {
  start_playing(shop + keeper);
  for (const char* keys : {"zal", "\x01"}) {
    type(keys);
    EXPECT_THAT(shown(), AllOf(HasSubstr("The peaceful shopkeeper is in the line of fire."),
                               HasSubstr("k***@")));
    EXPECT_THAT(take_sent(), IsEmpty());
    type("y");
    EXPECT_THAT(take_sent(), ElementsAre(AllOf(HasSubstr("direction: E"), Not(HasSubstr("wary")))));
  }
}

TEST_F(Screens, AimingARayShowsItsWayBeyondTheTarget) {
  start_playing(shop + R"(things { square: 403 glyph: "o" name: "orc" })");
  type("za");
  EXPECT_THAT(shown(), HasSubstr("**o*@"));
}

TEST_F(Screens, RepeatingAScrollAsksForItsItemAnewAndIsRefusedIfThereIsNone) {
  start_playing(shop);
  type("rbd\x01");
  EXPECT_THAT(shown(), HasSubstr("On which item?"));
  type("\033");
  update(R"(pack { entries { letter: "d" description: "a potion of healing" } })");
  type("\x01");
  EXPECT_THAT(shown(), HasSubstr("You have nothing that it could act on."));
  EXPECT_EQ(take_sent().size(), 1U);
}

TEST_F(Screens, SellingShowsThePriceByHandAndOnRepeating) {
  start_playing(shop);
  type("$");
  EXPECT_THAT(shown(), HasSubstr("4 darts, for 8 gold"));
  type("d");
  EXPECT_THAT(shown(),
              HasSubstr("Sell a pink potion for 25 to 150 gold, depending on what it is?"));
  type("n$1c");
  EXPECT_THAT(shown(), HasSubstr("Sell 1 of your 4 darts for about 2 gold?"));
  EXPECT_THAT(take_sent(), IsEmpty());
  type("y\x01n");
  EXPECT_THAT(take_sent(), ElementsAre(HasSubstr(R"(sell { letter: "c" count: 1 })")));
}

TEST_F(Screens, PayingShowsTheBillAndWhoseItIs) {
  start_playing(shop);
  update(R"(status { payment { payee: SHOPKEEPER asked: 60 gold: 60 } }
            pack { entries { letter: "e" description: "a bow" properties: "unpaid" } })");
  type("p");
  EXPECT_THAT(shown(),
              HasSubstr("Your bill is 60 gold. You carry a bow. Pay 60 of your 100 gold?"));
  type("n");
  update(R"(status { payment { payee: SHOPKEEPER asked: 160 } })");
  type("p");
  EXPECT_THAT(shown(), HasSubstr("You have only 100."));
  update(R"(status { payment { payee: SHOPKEEPER asked: 7 gold: 7 debtor: "Bo" } })");
  type("p");
  EXPECT_THAT(shown(), HasSubstr("Bo's bill is 7 gold."));
  EXPECT_THAT(take_sent(), IsEmpty());
  type("y");
  EXPECT_THAT(take_sent(), ElementsAre(HasSubstr("pay: 0")));
  type("p");
  EXPECT_THAT(shown(), HasSubstr("Wait for your last keys")) << "the bill on show may be stale";
}

TEST_F(Screens, APriestOutsideHisTempleIsNotPaidUnasked) {
  start_playing("status { gold: 900 payment { payee: PRIEST asked: 400 gold: 400 } }");
  type("p");
  EXPECT_THAT(shown(), HasSubstr("donate? 400_"));
}

TEST_F(Screens, EveryKeyThatWouldCostVirtueAsksFirst) {
  for (const char* keys : {"\t", "h", "Fh"}) {
    start_playing(shop + sleeper);
    type(keys);
    EXPECT_THAT(shown(), HasSubstr("Striking the sleeping mould would cost 1 virtue.")) << keys;
    EXPECT_THAT(take_sent(), IsEmpty());
    type("y");
    EXPECT_THAT(take_sent(), ElementsAre(AllOf(HasSubstr(": W"), Not(HasSubstr("wary")))));
  }
}

TEST_F(Screens, StairsThatWouldLeaveAPetAreAskedAboutOrLeftToTheServerIfTypedAhead) {
  start_playing(shop);
  update(R"(squares { first: 405 count: 1 terrain: STAIRS_DOWN }
            status { pets_staying { names: "kitten" } })");
  type(">");
  EXPECT_THAT(shown(), HasSubstr("Your kitten would stay behind. Go anyway?"));
  type("y>");
  EXPECT_THAT(take_sent(),
              ElementsAre(HasSubstr("action { down { } } }"), HasSubstr("down { } } wary: true")));
}

TEST_F(Screens, LookingNamesAnAltarsGod) {
  start_playing(shop);
  update(R"(squares { first: 404 count: 2 terrain: ALTAR } status { altar_god: "chaotic" })");
  type(":");
  EXPECT_THAT(shown(), HasSubstr("Underfoot: a chaotic altar."));
  type(";");
  EXPECT_THAT(shown(), HasSubstr(", on a chaotic altar"));
  type("h");
  EXPECT_THAT(shown(), testing::StartsWith("a chaotic altar"));
}

}  // namespace
}  // namespace warren::client
