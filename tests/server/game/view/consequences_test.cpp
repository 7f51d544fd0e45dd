// What a view says that an action would do is what the rules then do, and tells no secret.
#include <set>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "content/loader.hpp"
#include "core/warnings.hpp"
#include "game/game.hpp"
#include "game/monsters/pets.hpp"
#include "game/view/overview.hpp"
#include "support/game/scene.hpp"

namespace warren::game {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

Scene shop(std::string_view tables) {
  return Scene(R"(
    ###########
    ##.########
    #BAk'....>#
    ###########)",
               fmt::format("monster.k = {{ species = 'shopkeeper', speed = 0 }}\n{}", tables));
}

TEST(Consequences, ARayFliesWhereItsPreviewSays) {
  for (const Direction way : all_directions) {
    Scene scene(R"(
      #######
      #.....#
      #.A...#
      #.....#
      #######)",
                "hero.A = { hp = 999, pack = ['wand_of_fire'] }");
    const Use zap{'c', way};
    const std::vector<Point> preview = line_of_fire(scene.view(), zap);
    const Events events = execute(scene.world(), Act{scene.id('A'), zap});
    EXPECT_EQ(preview, events_of<Flew>(events).at(0).flight.squares);
  }
}

TEST(Consequences, UnknownItemsOfAFamilyAllHaveOneTargetingAndPrice) {
  std::map<Family, ItemEntry> firsts;
  for (const auto& [key, kind] : content::built_in_content().items) {
    if (kind.look.one.empty()) continue;
    Scene scene("#A#", fmt::format("hero.A.pack = ['unknown {}']", key));
    const ItemEntry entry = scene.view().pack.at('c');
    const ItemEntry& first = firsts.try_emplace(kind.family, entry).first->second;
    EXPECT_EQ(entry.targeting, first.targeting) << key;
    EXPECT_EQ(entry.sale_price, first.sale_price) << key;
    EXPECT_THAT(kind.price / 2, testing::AllOf(testing::Ge(entry.sale_price.least),
                                               testing::Le(entry.sale_price.most)));
  }
  EXPECT_EQ(firsts.at(Family::wand).targeting.shape, AreaShape::ray);
}

TEST(Consequences, ASaleBringsItsPrice) {
  Scene scene = shop("hero.A.pack = ['3 food_ration']");
  const SalePrice price = scene.view().pack.at('c').sale_price;
  const int before = scene['A'].gold;
  scene.play("A sell c");
  const int brought = scene['A'].gold - before;
  EXPECT_GT(brought, 0);
  EXPECT_EQ(price, (SalePrice{brought, brought}));
}

TEST(Consequences, APaymentIsTheSumThatWasShownAndNamesAFriendsBill) {
  Scene scene = shop("hero.A.floor = ['food_ration']\nhero.B.gold = 500");
  const int price = content::built_in_content().items.at("food_ration").price;
  EXPECT_EQ(scene.view().status.payment, Payment{});
  scene.play("A pick-up");
  EXPECT_EQ(scene.view('A').status.payment, (Payment{Payee::shopkeeper, price, 0}));
  EXPECT_EQ(scene.view('B').status.payment, (Payment{Payee::shopkeeper, price, price, "A"}));
  scene.play("B pay");
  EXPECT_EQ(scene['B'].gold, 500 - price);
  EXPECT_EQ(scene.view().status.payment, Payment{});
}

TEST(Consequences, APriestAtHandIsThePayee) {
  Scene scene("#Ap_#", "monster.p = { species = 'temple_priest', speed = 0 }\nhero.A.gold = 500");
  EXPECT_EQ(scene.view().status.payment, (Payment{Payee::priest, 400, 400}));
}

TEST(Consequences, ABlowCostsTheVirtueThatWasShown) {
  std::set<int> costs;
  for (const char* role : {"fighter", "rogue"}) {
    for (const int kind : {0, 1, 2, 3}) {
      Scene scene("#Aa#", fmt::format("hero.A.role = '{}'\nmonster.a.hp = 999", role));
      scene['a'].conditions.asleep = kind % 2 == 1;
      scene['a'].as_monster().attitude.is_peaceful = kind >= 2;
      const int cost = scene.view().thing_at(scene['a'].position)->virtue_cost;
      const int before = scene['A'].as_hero().virtue;
      scene.play("A fight e");
      EXPECT_EQ(before - scene['A'].as_hero().virtue, cost) << role << kind;
      costs.insert(cost);
    }
  }
  EXPECT_THAT(costs, ElementsAre(0, 1, 2));
}

Scene on_stairs_with_pet(std::string_view map) {
  Scene scene(map, "hero.A.under = '>'\nmonster.a = { species = 'jackal', speed = 0 }");
  make_pet(scene.context(), scene['A'], scene['a']);
  return scene;
}

TEST(Consequences, APetThatWouldStayIsNamedBeforeAndAfterAndInTheOverview) {
  Scene far = on_stairs_with_pet("#A..a#");
  Scene eating = on_stairs_with_pet("#Aa#");
  eating['a'].as_monster().meal_left = 5;
  for (Scene* scene : {&far, &eating}) {
    EXPECT_THAT(scene->view().status.pets_staying, ElementsAre("jackal"));
    EXPECT_THAT(overview_of(scene->world()).levels.at(0).features, Not(Contains("A's jackal")));
    EXPECT_THAT(scene->tell("A down"), HasSubstr("You leave your jackal behind on level 1."));
    EXPECT_THAT(overview_of(scene->world()).levels.at(0).features, Contains("A's jackal"));
  }
}

TEST(Consequences, NothingIsSaidOfAPetThatFollowsOrOffTheStairs) {
  Scene scene = on_stairs_with_pet("#Aa#");
  EXPECT_THAT(scene.view().status.pets_staying, IsEmpty());
  EXPECT_THAT(scene.tell("A down"), Not(HasSubstr("behind")));

  Scene away = on_stairs_with_pet("#.A..a#");
  away.play("A move w");
  EXPECT_THAT(away.view().status.pets_staying, IsEmpty());
}

TEST(Consequences, AnAltarsGodIsGivenOnceItHasBeenSeen) {
  Scene scene("#A+._#");
  scene.level().altar_god = Alignment::chaotic;
  scene.level().remembered.set(Point{4, 0}, Terrain::rock);
  EXPECT_EQ(scene.view().status.altar_god, "");
  scene.play("A move e", 2);
  EXPECT_EQ(scene.view().status.altar_god, "chaotic");
}

}  // namespace
}  // namespace warren::game
