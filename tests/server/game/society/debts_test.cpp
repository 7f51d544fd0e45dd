// Goods leave a shop only paid for, or as a theft that is answered.
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "game/items/piles.hpp"
#include "game/primitives/shopkeepers.hpp"
#include "support/game/invariants.hpp"
#include "support/game/random_games.hpp"
#include "support/game/scene.hpp"

namespace warren::game {
namespace {

using testing::HasSubstr;

constexpr int lantern_price = 40;

// A has picked up the stock. B is inside the shop, and C is just outside its door.
Scene small_shop(std::string_view stock = "lantern", std::string_view tables = "") {
  Scene scene(R"(
    ###########
    #.B.#.....#
    #.Ak'C...>#
    #...#.....#
    ###########)",
              fmt::format(R"(
    monster.k = {{ species = "shopkeeper", speed = 12, hp = 999, attacks = ["1d1"] }}
    hero.A.hp = 999
    hero.B.hp = 999
    hero.C.hp = 999
    hero.A.floor = ["{}"]
    {})",
                          stock, tables));
  scene.play("A pick-up");
  return scene;
}

int owed_by(Scene& scene, char hero) { return owed_to(scene['k'], scene[hero]); }

// C strikes the keeper and goes downstairs with him at their heels.
void lure_keeper_away(Scene& scene) {
  scene.level().move(scene['k'], {8, 2});
  scene.level().move(scene['C'], {9, 2});
  scene.play("C fight w");
  scene.play("C down");
  ASSERT_EQ(scene['k'].level_id.depth, 2);
}

TEST(Debts, UnpaidGoodsAreNotHandedToAFriendInTheDoorwayOrBeyond) {
  Scene scene = small_shop();
  scene.level().move(scene['A'], {3, 1});
  scene.play("C move w");
  EXPECT_EQ(scene.refusal("A give c se"), Refusal::unpaid_gift);
  EXPECT_EQ(scene.refusal("A give c w"), std::nullopt);
}

TEST(Debts, AFriendWhoCarriesTheGoodsOutIsTheThiefWhereverTheBuyerIs) {
  for (const bool steps_out : {true, false}) {
    Scene scene = small_shop("lantern", "hero.B.pack = ['wand_of_digging']");
    scene.play("A give c n");
    if (steps_out) scene.play("A step-out");
    scene.level().move(scene['B'], {2, 3});
    scene.play("B aim c e");
    const std::string told = scene.tell("B move e", 3);
    EXPECT_THAT(told, HasSubstr("You now owe for a lantern (unpaid, 40 gold), in place of A."));
    EXPECT_THAT(told + scene.tell("B wait"), HasSubstr("Thief!"));
    EXPECT_EQ(owed_by(scene, 'A'), 0);
    EXPECT_EQ(owed_by(scene, 'B'), lantern_price + lantern_price / 3);
  }
}

TEST(Debts, AFriendWhoFallsThroughTheFloorWithTheGoodsOwesForThem) {
  Scene scene = small_shop("lantern", "hero.B.pack = ['wand_of_digging']");
  scene.play("A give c n");
  scene.play("B use c");
  EXPECT_EQ(scene.view('B').status.bill, lantern_price);
  EXPECT_EQ(scene.view('A').status.bill, 0);
}

TEST(Debts, WhatIsThrownOutGoesOnTheBillOfWhoeverChoosesToPickItUp) {
  Scene scene = small_shop("dagger");
  const int price = owed_by(scene, 'A');
  scene.level().move(scene['k'], {3, 1});
  scene.play("A throw c e");
  scene.play("A step-out");
  scene.play("C move e", 4);
  EXPECT_EQ(scene.pack('C'), "") << "walking over it runs up no bill";
  EXPECT_THAT(scene.tell("C pick-up"), HasSubstr("Thief!"));
  EXPECT_EQ(owed_by(scene, 'A'), 0);
  EXPECT_EQ(owed_by(scene, 'C'), price + price / 3);
}

TEST(Debts, GoodsThatAreAlreadyOutsideOnAnAbsentHerosBillPassToTheirBearer) {
  Scene scene = small_shop();
  scene.play("A give c n");
  scene.play("A step-out");
  scene.level().move(scene['B'], {7, 1});
  scene.play("C wait");
  EXPECT_EQ(owed_by(scene, 'B'), lantern_price);
  EXPECT_THAT(scene.tell("B wait"), HasSubstr("Thief!"));
}

TEST(Debts, NeitherADebtorNorABearerIsSwappedOutOfTheShopOrItsDoorway) {
  for (const char inside : {'A', 'B'}) {
    Scene scene = small_shop();
    scene.play("A give c n");
    scene.level().move(scene[inside], {4, 2});
    EXPECT_EQ(scene.refusal("C move w"), Refusal::cannot_swap) << inside;
  }
}

TEST(Debts, AHeroWhoseSquareWasTakenComesBackInsideTheShop) {
  Scene scene = small_shop();
  scene.level().move(scene['k'], {3, 1});
  scene.level().move(scene['A'], {3, 2});
  scene.play("A step-out");
  scene.level().move(scene['B'], {3, 2});
  scene.play("A return");
  EXPECT_EQ(scene.level().place_at(scene['A'].position), SpecialRoom::shop);
}

TEST(Debts, StockDoesNotSlideOutOfTheDoorOffATrap) {
  Scene scene("#.kA#\n###'#", R"(
    monster.k = { species = 'shopkeeper', speed = 0 }
    hero.A = { floor = ['lantern'], pack = ['trappers_kit'] })");
  scene.play("A use c");
  EXPECT_EQ(pile_at(scene.level(), {2, 0}).size(), 1U);
}

TEST(Debts, GoodsArePaidForOnceAPartPaymentAndAReturnHaveClearedTheBill) {
  Scene scene = small_shop("2 food_ration");
  scene['A'].gold = owed_by(scene, 'A') / 2;
  scene.play("A give c n");
  scene.play("A pay");
  scene.play("B drop c 1");
  EXPECT_EQ(owed_by(scene, 'A'), 0);
  EXPECT_EQ(scene.pack('B'), "c a food ration");
}

TEST(Debts, AMissileThatKillsItsKeeperIsAnybodys) {
  Scene scene = small_shop("dagger");
  scene['k'].stats.hp = 1;
  scene['k'].stats.armour_class = 99;
  scene.play("A throw c e");
  ASSERT_FALSE(scene.is_alive('k'));
  for (const Item& item : pile_at(scene.level(), {3, 2})) EXPECT_FALSE(item.tag) << item.kind->key;
}

TEST(Debts, ADebtorWhoIdlesInTheShopDoesNotKeepTheKeeperFromNoticingAnother) {
  Scene scene = small_shop("lantern", "hero.B.floor = ['leash']");
  scene.play("B pick-up");
  scene.level().move(scene['B'], {7, 1});
  EXPECT_THAT(scene.tell("B wait", 2), HasSubstr("Thief!"));
}

TEST(KeeperAway, TheBillStillShowsAndWhatIsPutBackComesOffIt) {
  Scene scene = small_shop();
  lure_keeper_away(scene);
  EXPECT_EQ(scene.view().status.bill, lantern_price);
  EXPECT_EQ(scene.refusal("A pay"), Refusal::keeper_unavailable);
  scene.play("A drop c");
  EXPECT_EQ(owed_by(scene, 'A'), 0);
  EXPECT_THAT(scene.view().floor.at('a').description, HasSubstr("for sale"));
}

TEST(KeeperAway, OncePaidHeIsBackAtOnceInAShopThatHasCustomers) {
  Scene scene = small_shop("lantern", "hero.C.gold = 9000");
  lure_keeper_away(scene);
  scene.play("C pay");
  scene.play("C wait");
  ASSERT_TRUE(scene.level().has_creature(scene.id('k')));
  EXPECT_EQ(scene['k'].position, (Point{3, 2}));
}

std::string one_of(const std::vector<std::string>& choices) { return *rc::gen::elementOf(choices); }

// Returns a scenario with a thief and three heroes, who have ways out of a shop and ways to lure or
// stop its keeper.
std::string any_shop() {
  std::string text = fmt::format("seed = {}\nmap = '''\n{}'''\n", any(0, 1'000'000), picture(R"(
    #########
    ##B.#...#
    #CAk'..>#
    #####..n#
    #########)"));
  for (const char hero : {'A', 'B', 'C'}) {
    text += fmt::format(
        "hero.{} = {{ under = '{}', hp = {}, gold = {}, "
        "floor = ['3 dagger', '{}'], pack = ['{}', '{}'] }}\n",
        hero, hero == 'B' ? '>' : '.', one_of({"4", "500", "500", "500"}),
        one_of({"0", "15", "9000"}),
        one_of({"2 potion_of_healing", "wand_of_light", "cursed helmet", "2 food_ration"}),
        one_of({"wand_of_digging", "3 scroll_of_teleportation", "cursed scroll_of_teleportation"}),
        one_of({"wand_of_sleep", "wand_of_teleport_away", "trappers_kit", "2 dagger"}));
  }
  text += fmt::format(
      "monster.k = {{ species = 'shopkeeper', hp = {}, armour_class = 20, attacks = ['1d1'] }}\n",
      one_of({"1", "999", "999", "999"}));
  return text + fmt::format("monster.n = {{ hp = 1, speed = {}, attacks = ['0d0 steal_item'] }}\n",
                            one_of({"0", "0", "12"}));
}

// Returns a random script line, favouring unpaid goods and the direction of a friend.
std::string any_line(Scene& scene) {
  const char who = static_cast<char>(any('A', 'C'));
  const Creature& hero = scene[who];
  std::vector<std::string> goods;
  for (const Item& item : hero.pack) {
    if (item.tag) goods.push_back({item.letter});
  }
  const std::string item = goods.empty() ? one_of({"c", "d", "e"}) : one_of(goods);
  const std::string tool = one_of({"c", "d"});
  const std::vector<std::string> ways{"n", "ne", "e", "se", "s", "sw", "w", "nw"};
  const std::string way = any(0, 2) == 0 ? "e" : one_of(ways);
  const auto to_friend =
      direction_to(hero.position, scene[static_cast<char>(any('A', 'C'))].position);
  const std::string gift =
      "give " + item + ' ' + (to_friend ? ways.at(static_cast<std::size_t>(*to_friend)) : way);
  const std::string rare = one_of({"fight " + way, "sell " + item, "equip " + item, "use " + item,
                                   "step-out", "go-on", "down", "up"});
  return who +
         (' ' + one_of({"pick-up", "pick-up", gift, gift, gift + " 1", "drop " + item + " 1",
                        "throw " + item + ' ' + way, "move " + way, "move " + way, "move " + way,
                        "use " + tool, "aim " + tool + ' ' + way, "pay", "return", rare, rare}));
}

struct Goods {
  const Item& item;
  const Creature* bearer;  // Null if the item is on the floor.
  int depth;
  Point square;
};

std::vector<Goods> tagged_goods(const World& world) {
  std::vector<Goods> goods;
  const auto add = [&](const std::vector<Item>& items, const Creature* bearer, int depth,
                       Point square) {
    for (const Item& item : items) {
      if (item.tag) goods.push_back({item, bearer, depth, square});
    }
  };
  for (const auto& [level_id, level] : world.levels.unpack_all()) {
    for (const auto& [square, pile] : level.piles) add(pile, nullptr, level.id.depth, square);
    for (const auto& [id, one] : level.creatures) add(one.pack, &one, level.id.depth, one.position);
  }
  for (const auto& [id, hero] : world.absent)
    add(hero.pack, &hero, hero.level_id.depth, hero.position);
  return goods;
}

// Returns the sum of the keeper's gold, his bills, and the goods that are on nobody's bill.
int assets_of(const World& world, const Creature& keeper) {
  int assets = keeper.gold;
  for (const auto& [debtor, bill] : keeper.office<Shopkeeper>()->bills) assets += bill;
  for (const Goods& goods : tagged_goods(world))
    assets += goods.item.tag->debtor ? 0 : goods.item.price();
  return assets;
}

std::string fault_in_tags(Scene& scene, const Creature& keeper, bool has_anybody_died) {
  const World& world = scene.world();
  for (const auto& [item, bearer, depth, square] : tagged_goods(world)) {
    const std::optional<CreatureId> debtor = item.tag->debtor;
    const bool is_stock =
        bearer == nullptr && depth == 1 && scene.level().place_at(square) == SpecialRoom::shop;
    const bool is_on_a_hero = bearer != nullptr && bearer->is_hero();
    if (is_stock && debtor) return "stock is on a bill";
    if (debtor && owed_to(keeper, world.hero(*debtor)) <= 0) return "a debtor owes nothing";
    if (!is_stock && !debtor && (is_on_a_hero || !has_anybody_died))
      return "goods have left the stock on nobody's bill";
    if (is_on_a_hero && debtor != bearer->id && !is_in_shop(scene.level(depth), keeper, square)) {
      return "goods have been carried out on another hero's bill";
    }
  }
  return "";
}

// Plays a line, and describes any fault. Only the death of a debtor may cost the keeper anything.
std::string fault_in_playing(Scene& scene, const std::string& line) {
  const auto keeper = [&] { return scenario::find_creature(scene.world(), scene.id('k')); };
  const int assets = assets_of(scene.world(), *keeper());
  const std::size_t living = scene.world().living_heroes().size();
  const Events events = scene.play(line);
  if (std::string fault = broken_invariant(scene.world(), events); !fault.empty()) return fault;
  if (!scene.is_alive('k'))
    return tagged_goods(scene.world()).empty() ? "" : "a dead keeper has goods";
  const std::size_t survivors = scene.world().living_heroes().size();
  if (survivors == living && assets_of(scene.world(), *keeper()) < assets)
    return "the keeper is out of pocket";
  return fault_in_tags(scene, *keeper(), survivors < 3);
}

// Makes every hero wait. A keeper who is able to act must by then have turned on each debtor
// outside his shop.
std::string unanswered_theft(Scene& scene) {
  const auto is_able = [&] {
    const Creature* keeper = scenario::find_creature(scene.world(), scene.id('k'));
    return scene.is_alive('k') && scene.level(keeper->level_id.depth).has_creature(keeper->id) &&
           !scene.level(keeper->level_id.depth).heroes.empty() && !keeper->is_helpless();
  };
  const auto unaccused_thieves = [&] {
    std::string thieves;
    for (const char hero : {'A', 'B', 'C'}) {
      if (is_able() && !scene.world().is_absent(scene.id(hero)) && owed_by(scene, hero) > 0 &&
          !is_in_shop(scene.level(scene[hero].level_id.depth), scene['k'], scene[hero].position) &&
          !scene['k'].is_hostile_to(scene[hero])) {
        thieves += hero;
      }
    }
    return thieves;
  };
  for (int round = 0; round < 8 && !unaccused_thieves().empty(); ++round) {
    for (const char* line : {"A wait", "B wait", "C wait"}) {
      if (!scene.refusal(line)) scene.play(line);
    }
  }
  return unaccused_thieves();
}

RC_GTEST_PROP(Debts, GoodsLeaveAShopOnlyPaidForOrAsATheftThatIsAnswered, ()) {
  const std::string text = any_shop();
  Scene scene(toml::SourceFile{"random", text});
  std::vector<std::string> script;
  std::string fault;
  // One game in three opens with B luring the keeper off the level.
  std::vector<std::string> opening;
  if (any(0, 2) == 0) opening = {"B fight se", "B down"};
  const std::size_t length = any(1, 120);
  for (std::size_t step = 0; step < length && fault.empty() && scene.is_alive('k'); ++step) {
    const std::string line = step < opening.size() ? opening[step] : any_line(scene);
    if (scene.refusal(line)) continue;
    script.push_back(line);
    fault = fault_in_playing(scene, line);
  }
  RC_LOG() << fmt::format("{}script = ['{}']\n", text, fmt::join(script, "', '"));
  RC_ASSERT(fault == "");
  RC_ASSERT(unanswered_theft(scene) == "");
}

}  // namespace
}  // namespace warren::game
