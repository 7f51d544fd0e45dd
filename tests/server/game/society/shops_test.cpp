
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "content/loader.hpp"
#include "game/combat/damage.hpp"
#include "game/primitives/shopkeepers.hpp"
#include "support/game/scene.hpp"

namespace warren::game {
namespace {

using testing::HasSubstr;
using testing::Not;

// The keeper is at his post, and has one square to stand aside on.
constexpr std::string_view alone = R"(
    ###########
    ##.########
    #.Ak'....>#
    ###########)";
constexpr std::string_view together = R"(
    ###########
    ##.########
    #BAk'....>#
    ###########)";

int price_of(const std::string& key) { return content::built_in_content().items.at(key).price; }

// The stock lies under A.
Scene shop(std::string_view map, std::string_view stock, std::string_view tables = "",
           int seed = 1) {
  return Scene(map,
               fmt::format(R"(
    monster.k = {{ species = "shopkeeper", speed = 12, level = 30, hp = 999, attacks = ["1d1"] }}
    hero.A.hp = 999
    hero.A.floor = ["{}"]
    {})",
                           stock, tables),
               seed);
}

int bill(Scene& scene, char hero = 'A') { return scene.view(hero).status.bill; }

bool is_hurt(const Creature& hero) { return hero.stats.hp < hero.stats.max_hp; }

// A takes the stock, and is suddenly just outside the door.
void slip_out(Scene& scene) {
  scene.play("A pick-up");
  scene.level().move(scene['A'], {5, 2});
}

TEST(Shops, GoodsShowTheirPriceAndGoOnTheBillOfWhoeverPicksThemUp) {
  Scene scene = shop(together, "3 food_ration");
  const int price = 3 * price_of("food_ration");
  EXPECT_THAT(scene.view().floor.at('a').description,
              HasSubstr(fmt::format("(for sale, {} gold)", price)));
  EXPECT_THAT(scene.tell("A pick-up"), HasSubstr(fmt::format("(unpaid, {} gold)", price)));
  EXPECT_EQ(bill(scene, 'A'), price);
  EXPECT_EQ(bill(scene, 'B'), 0);
  EXPECT_THAT(scene.tell("A talk"), HasSubstr(fmt::format("stands at {} gold", price)));
}

TEST(Shops, WhatIsPutBackComesOffTheBillAndWhatIsEatenDoesNot) {
  Scene scene = shop(alone, "3 food_ration");
  scene.play("A pick-up");
  scene.play("A use c");
  EXPECT_THAT(scene.tell("A drop c 1"), HasSubstr("drop"));
  EXPECT_EQ(bill(scene), 2 * price_of("food_ration"));
  scene.play("A drop c");
  EXPECT_EQ(bill(scene), price_of("food_ration"));
  EXPECT_THAT(scene.view().floor.at('a').description, HasSubstr("2 food rations (for sale"));
}

TEST(Shops, EachChargeOfAnUnpaidWandCostsAQuarterOfItsPrice) {
  Scene scene = shop(alone, "wand_of_light");
  scene.play("A pick-up");
  EXPECT_THAT(scene.tell("A use c"), HasSubstr("gold on your bill"));
  scene.play("A drop c");
  EXPECT_EQ(bill(scene), price_of("wand_of_light") / 4);
}

TEST(Shops, WhatIsThrownOutOfTheDoorStaysOnTheBill) {
  Scene scene = shop(alone, "dagger");
  scene.play("A wait");
  scene.play("A move e");
  scene.level().piles[scene['A'].position] = scene.level().piles.extract({2, 2}).mapped();
  scene.play("A pick-up");
  scene.play("A throw c e");
  EXPECT_EQ(bill(scene), price_of("dagger"));
}

TEST(Shops, AHerosOwnThingsAreNotChargedFor) {
  Scene scene = shop(alone, "lantern", "hero.A.pack = ['leash']");
  scene.play("A drop c");
  scene.play("A pick-up b");
  EXPECT_EQ(scene.pack(), "c a leash");
  EXPECT_EQ(bill(scene), 0);
}

TEST(Shops, TheKeeperBlocksTheDoorUntilTheBillIsPaid) {
  Scene scene = shop(alone, "lantern", "hero.A.gold = 9000");
  scene.play("A wait");
  EXPECT_EQ(scene['k'].position, (Point{2, 1}));
  scene.play("A pick-up");
  EXPECT_THAT(scene.map(), HasSubstr("#.Ak'"));
  EXPECT_EQ(scene.refusal("A move e"), Refusal::unpaid);

  scene.play("A pay");
  EXPECT_EQ(scene.view().status.gold, 9000 - price_of("lantern"));
  EXPECT_EQ(scene.pack(), "c a lantern");
  EXPECT_EQ(scene.refusal("A pay"), Refusal::nobody_to_pay);
  EXPECT_THAT(scene.tell("A move e", 5), Not(HasSubstr("Thief")));
}

TEST(Shops, ADebtorWhoGetsToThePostFirstIsStillKeptIn) {
  Scene scene = shop(alone, "lantern", "hero.A.speed = 36\nhero.A.gold = 9000");
  scene.play("A wait");
  scene.play("A pick-up");
  scene.play("A move e");
  EXPECT_EQ(scene.refusal("A move e"), Refusal::unpaid);
}

TEST(Shops, AFriendWhoOwesNothingMayPassTheKeeperWhoBlocksADebtor) {
  Scene scene = shop(together, "lantern");
  scene.play("A pick-up");
  scene.play("B move e", 4);
  EXPECT_EQ(scene['B'].position, (Point{5, 2}));
}

TEST(Shops, NobodyBuysWhatTheyCannotAffordButADebtMayBePaidInPart) {
  Scene scene = shop(alone, "food_ration", "hero.A.gold = 1");
  scene.play("A pick-up");
  EXPECT_EQ(scene.refusal("A pay"), Refusal::cannot_afford);
  scene.play("A use c");
  EXPECT_THAT(scene.tell("A pay"),
              HasSubstr(fmt::format("stands at {} gold", price_of("food_ration") - 1)));
}

TEST(Shops, GoodsHandedToAFriendStayOnTheBillOfWhoeverPickedThemUp) {
  Scene scene = shop(together, "lantern");
  scene.play("A pick-up");
  scene.play("A give c w");
  EXPECT_EQ(bill(scene, 'A'), price_of("lantern"));
  EXPECT_EQ(bill(scene, 'B'), 0);
  EXPECT_EQ(scene.refusal("B sell c"), Refusal::not_wanted);
  scene.play("B drop c");
  EXPECT_EQ(bill(scene, 'A'), 0);
  EXPECT_EQ(bill(scene, 'B'), 0);
}

TEST(Shops, AHeroMayPayAFriendsBill) {
  Scene scene = shop(together, "lantern", "hero.B.gold = 9000");
  scene.play("A pick-up");
  scene.play("B pay");
  EXPECT_EQ(scene['B'].gold, 9000 - price_of("lantern"));
  EXPECT_EQ(scene.pack('A'), "c a lantern");
  EXPECT_EQ(bill(scene, 'A'), 0);
}

TEST(Shops, TheKeeperBuysAtHalfOfWhatHeThenAsks) {
  Scene scene = shop(alone, "dagger", "hero.A.pack = ['lantern']");
  EXPECT_THAT(scene.tell("A sell c"), HasSubstr("You sell a lantern"));
  EXPECT_EQ(scene.view().status.gold, price_of("lantern") / 2);
  scene.play("A pick-up b");
  EXPECT_EQ(bill(scene), price_of("lantern"));
  EXPECT_EQ(scene.refusal("A sell c"), Refusal::not_wanted);
}

TEST(Shops, TheKeeperBuysNeitherTheAmuletNorALatecomersKitAndNothingOutsideHisShop) {
  Scene scene = shop(alone, "dagger", "hero.A.pack = ['amulet_of_yendor', 'lantern']");
  EXPECT_EQ(scene.refusal("A sell c"), Refusal::not_wanted);
  scene['A'].pack.front().bound_to = scene.id('A');
  EXPECT_EQ(scene.refusal("A sell a"), Refusal::not_wanted);
  scene.play("A move e", 3);
  EXPECT_EQ(scene.refusal("A sell d"), Refusal::nobody_to_sell_to);
}

TEST(Shops, WhatCreditCoversIsPaidForAtOnce) {
  Scene scene = shop(alone, "dagger");
  scene['k'].office<Shopkeeper>()->bills[scene.id('A')] = -price_of("dagger");
  scene.play("A pick-up");
  EXPECT_THAT(scene.pack(), Not(HasSubstr("unpaid")));
  EXPECT_EQ(scene.refusal("A sell c"), std::nullopt);
}

TEST(Shops, APickIsKeptOutAndItsOwnerIsWelcomeWithoutIt) {
  Scene scene(R"(
    #######
    ##.####
    #..k'A#
    #######)",
              "monster.k.species = 'shopkeeper'\nhero.A.pack = ['pick_axe']");
  scene.play("A move w");
  EXPECT_THAT(scene.map(), HasSubstr("#..kA.#"));
  EXPECT_EQ(scene.refusal("A move w"), Refusal::no_picks);
  scene.play("A drop c");
  EXPECT_THAT(scene.tell("A move w"), HasSubstr("A bell jingles."));
}

TEST(Shops, APetLeavesTheStockAlone) {
  Scene scene = shop("#aAk'#", "tripe", "monster.a.owner = 'A'");
  scene.play("A move w");
  EXPECT_THAT(scene.tell("A wait", 5), Not(HasSubstr("eats")));
}

TEST(Theft, EveryWayOutWithABillIsTheftAndAddsAThird) {
  const std::vector<std::pair<std::string, std::vector<std::string>>> exits{
      {"wand_of_digging", {"A aim c s", "A move s"}},
      {"wand_of_digging", {"A use c", "B wait"}},
      {"scroll_of_teleportation", {"A use c", "B wait"}},
      {"cursed scroll_of_teleportation", {"A use c", "B wait"}},
  };
  for (const auto& [means, lines] : exits) {
    Scene scene = shop(R"(
      ####################################
      #BAk'..............................#
      #####..............................#
      ####################################)",
                       "lantern", fmt::format("hero.A.pack = ['{}']", means));
    scene.play("A pick-up");
    std::string seen;
    for (const std::string& line : lines) seen += scene.told('B', scene.play(line));
    const int owed = price_of("lantern") + price_of("lantern") / 3;
    EXPECT_THAT(seen, HasSubstr(fmt::format("Thief! You owe me {} gold!", owed))) << means;
  }
}

TEST(Theft, AKeeperWhoIsFrozenBarsNobodyAndRaisesTheCryWhenHeComesTo) {
  Scene scene = shop(alone, "lantern");
  scene.play("A wait");
  scene['k'].conditions.helpless_turns = 5;
  scene.play("A pick-up");
  EXPECT_THAT(scene.tell("A move e", 3), Not(HasSubstr("Thief!")));
  EXPECT_THAT(scene.tell("A wait", 3), HasSubstr("Thief!"));
}

TEST(Theft, AHeroWhoFellThroughTheFloorAloneIsAccusedOnComingBack) {
  Scene scene = shop(alone, "lantern", "hero.A.pack = ['wand_of_digging']");
  scene.play("A pick-up");
  scene.play("A use c");
  ASSERT_EQ(scene['A'].level_id.depth, 2);
  scene.world().level_of(scene['A']).move(scene['A'], {5, 5});
  const std::string told = scene.tell("A up");
  EXPECT_THAT(told + scene.tell("A wait"), HasSubstr("Thief!"));
}

TEST(Theft, TheKeeperChasesOnlyTheThiefUntilHeIsPaidAndThenGoesHome) {
  Scene scene = shop(together, "lantern", "hero.A.gold = 9000");
  slip_out(scene);
  EXPECT_THAT(scene.tell("A wait"), HasSubstr("Thief!"));
  scene.play("A move e", 3);
  scene.play("A wait", 6);
  EXPECT_THAT(scene.map(), HasSubstr("#B..'..kA>#"));
  EXPECT_TRUE(is_hurt(scene['A']));
  EXPECT_FALSE(is_hurt(scene['B']));

  EXPECT_THAT(scene.tell("A pay"), HasSubstr("makes peace with you"));
  EXPECT_EQ(scene['A'].gold, 9000 - price_of("lantern") - price_of("lantern") / 3);
  for (int turn = 0; turn < 6; ++turn) {
    EXPECT_THAT(scene.tell("A wait") + scene.tell("B wait"), Not(HasSubstr("hits")));
  }
  EXPECT_EQ(scene.level().place_at(scene['k'].position), SpecialRoom::shop);
}

TEST(Theft, AFriendMayBuyAThiefsPeace) {
  Scene scene = shop(together, "lantern", "hero.B.gold = 9000");
  slip_out(scene);
  scene.play("A wait", 2);
  EXPECT_THAT(scene.told('A', scene.play("B pay")), HasSubstr("makes peace with you"));
}

TEST(Theft, TheKeeperFollowsOnStairsAndIsBackInHisShopOncePaid) {
  Scene scene = shop(alone, "lantern", "hero.A.gold = 9000");
  slip_out(scene);
  scene.play("A move e", 4);
  scene.play("A wait", 6);
  EXPECT_THAT(scene.tell("A down"), HasSubstr("comes after you"));
  EXPECT_GT(bill(scene), price_of("lantern"));
  scene.play("A pay");
  scene.play("A wait");
  EXPECT_THAT(scene.map(2), Not(HasSubstr("k")));
  scene.world().level_of(scene['A']).move(scene['A'], {5, 5});
  scene.play("A up");
  EXPECT_EQ(scene.level().place_at(scene['k'].position), SpecialRoom::shop);
}

TEST(Theft, ABlowIsABillOfItsOwnAndAnAngryKeeperAsksAThirdMore) {
  Scene scene = shop(alone, "lantern", "hero.A.gold = 9000\nhero.A.pack = ['leash']");
  EXPECT_THAT(scene.tell("A fight e"), HasSubstr("turns on you"));
  const int damages = bill(scene);
  EXPECT_GT(damages, 0);
  EXPECT_EQ(scene.refusal("A sell c"), Refusal::nobody_to_sell_to);
  scene.play("A pick-up");
  EXPECT_EQ(bill(scene), damages + price_of("lantern") + price_of("lantern") / 3);
  EXPECT_THAT(scene.tell("A pay"), HasSubstr("makes peace"));
}

TEST(Theft, ASmallBillDoesNotMakeABlowCheap) {
  Scene empty_handed = shop(alone, "dart");
  empty_handed.play("A fight e");
  Scene scene = shop(alone, "dart");
  scene.play("A pick-up");
  scene.play("A fight e");
  EXPECT_GE(bill(scene), bill(empty_handed));
}

TEST(Theft, WithTheKeeperDeadTheGoodsAreAnybodys) {
  Scene scene = shop(alone, "2 food_ration", "hero.A.level = 20");
  scene['k'].stats.hp = 1;
  scene['k'].stats.armour_class = 30;
  scene.play("A pick-up");
  scene.play("A drop c 1");
  scene.play("A fight e");
  ASSERT_FALSE(scene.is_alive('k'));
  scene.play("A pick-up");
  EXPECT_EQ(scene.pack(), "c 2 food rations");
  EXPECT_EQ(bill(scene), 0);
  scene.play("A move e", 2);
  EXPECT_THAT(scene.tell("A move w"), HasSubstr("Nobody is minding this shop."));
}

TEST(Theft, SteppingOutIsNotTheftAndTheBillWaits) {
  Scene scene = shop(together, "lantern");
  scene.play("A pick-up");
  scene.play("A step-out");
  EXPECT_THAT(scene.tell("B wait", 5), Not(HasSubstr("Thief")));
  scene.play("A return");
  EXPECT_THAT(scene.tell("A wait", 2), Not(HasSubstr("Thief")));
  EXPECT_EQ(bill(scene), price_of("lantern"));
}

TEST(Theft, NobodyIsMadeAThiefByAFriendWhoTradesPlaces) {
  Scene scene = shop(together, "lantern");
  scene.play("A pick-up");
  scene.level().move(scene['k'], {2, 1});
  scene.level().move(scene['A'], {3, 2});
  scene.level().move(scene['B'], {4, 2});
  EXPECT_EQ(scene.refusal("B move w"), Refusal::cannot_swap);
}

TEST(Theft, NobodyIsMadeAThiefByAFriendWhoTakesTheirSquareWhileTheyAreOut) {
  Scene scene = shop(R"(
    ......
    ####.#
    #ABk'#
    ######)",
                     "lantern");
  for (const Point square : {Point{1, 2}, {2, 2}, {3, 2}})
    scene.level().squares.set(square, &Square::secluded, true);  // As in a real shop.
  scene.play("A pick-up");
  scene.play("A step-out");
  scene.play("B move w");
  scene.play("A return");
  EXPECT_THAT(scene.tell("A wait", 2), Not(HasSubstr("Thief")));
}

TEST(Theft, AFriendCannotWalkOffWithTheGoodsOfAHeroWhoHasSteppedOut) {
  Scene scene = shop(together, "lantern");
  scene.play("A pick-up");
  scene.play("A give c w");
  scene.play("A step-out");
  std::string told;
  for (int step = 0; step < 6 && !scene.refusal("B move e"); ++step) told += scene.tell("B move e");
  EXPECT_TRUE(is_in_shop(scene.level(), scene['k'], scene['B'].position) ||
              told.find("Thief") != std::string::npos);
}

TEST(Theft, AHeroWhoCanNeitherPayNorPutBackIsLetOutToBeAThief) {
  Scene scene = shop(alone, "food_ration");
  scene.play("A pick-up");
  scene.play("A use c");
  std::string told;
  for (int step = 0; step < 4; ++step) told += scene.tell("A move e");
  EXPECT_THAT(told, HasSubstr("Thief!"));
}

TEST(Theft, TheGoodsOfADeadHeroGoOnTheBillOfWhoeverHasThem) {
  Scene scene = shop(together, "2 food_ration");
  scene.play("A pick-up");
  scene.play("A give c w 1");
  kill_outright(scene.context(), {}, scene['A']);
  EXPECT_EQ(bill(scene, 'B'), price_of("food_ration"));
}

TEST(Theft, WhatIsTakenWhileTheKeeperIsOnAnotherLevelIsStillHis) {
  Scene scene = shop("#AkB#", "lantern", "hero.B = { hp = 999, under = '>' }");
  scene.play("B fight w");
  scene.play("B down");
  ASSERT_EQ(scene['k'].level_id.depth, 2);
  scene.play("A pick-up");
  EXPECT_THAT(scene.pack(), HasSubstr("gold)"));
}

TEST(Shops, AFriendWhoIdlesBesideTheKeeperDoesNotKeepHimFromNoticingATheft) {
  Scene scene("#..#.+kBA#",
              "monster.k.species = 'shopkeeper'\nhero.A.floor = ['potion_of_healing']");
  scene.play("A pick-up");
  scene.level().move(scene['A'], {1, 0});
  EXPECT_THAT(scene.tell("A wait", 2), testing::HasSubstr("Thief!"));
}

TEST(Shops, NobodyCarriesUnpaidGoodsPastTheKeeperWhoeverOwesForThem) {
  Scene scene("#.'kBA#", "monster.k.species = 'shopkeeper'\nhero.A.floor = ['potion_of_healing']");
  scene.play("A pick-up");
  EXPECT_EQ(scene.refusal("B move w"), std::nullopt);
  scene.play("A give c w");
  EXPECT_EQ(scene.refusal("B move w"), Refusal::unpaid);
}

}  // namespace
}  // namespace warren::game
