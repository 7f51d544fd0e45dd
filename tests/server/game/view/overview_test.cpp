// What a party is told beside the view: its overview, and what it sees fly.
#include "game/view/overview.hpp"

#include <gmock/gmock.h>

#include "game/game.hpp"
#include "game/text/narration.hpp"
#include "support/game/scene.hpp"

namespace warren::game {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

std::vector<std::string> finds_of(Scene& scene) {
  std::vector<std::string> finds;
  for (const Overview::LevelSummary& floor : overview_of(scene.world()).levels) {
    for (const Overview::KnownItem& find : floor.items) finds.push_back(find.description);
  }
  return finds;
}

TEST(Overview, APileIsKnownInFullOnceItHasBeenStoodOnAndAsItWasLastSeen) {
  Scene scene("#A.B#", "hero.A.under = '>'\nhero.B.floor = ['lantern', 'mace']");
  scene.play("B step-out");
  scene.level().glimpses.clear();
  scene.play("A wait");
  EXPECT_THAT(finds_of(scene), ElementsAre(HasSubstr("mace, and 1 more")));
  scene.play("A move e", 2);
  scene.play("A move w", 2);
  scene.play("A down");
  scene.level().piles.clear();
  EXPECT_THAT(finds_of(scene), UnorderedElementsAre(HasSubstr("mace"), HasSubstr("lantern")));
}

TEST(Overview, NothingUnseenIsInIt) {
  Scene scene("#A#B{>#", "hero.B.floor = ['lantern']");
  scene.play("B step-out");
  EXPECT_THAT(overview_of(scene.world()).levels.at(0).features, ElementsAre("a fountain"));
  scene.level().glimpses.clear();
  scene.level().remembered = {};
  scene.play("A wait");
  EXPECT_THAT(finds_of(scene), ElementsAre());
  EXPECT_THAT(overview_of(scene.world()).levels.at(0).features, ElementsAre("no way down yet"));
}

TEST(Overview, KindsThatAreOnlyTriedOrNamedKeepTheirSecretEvenInTheirOrder) {
  Scene scene("#A#");
  EXPECT_TRUE(overview_of(scene.world()).known_kinds.empty());
  for (auto& [key, discovery] : scene.world().discoveries) discovery.tried = true;
  const auto told = [&] {
    std::string text;
    for (const Overview::KnownKind& known_kind : overview_of(scene.world()).known_kinds)
      text += known_kind.look + '=' + known_kind.name + ';';
    return text;
  };
  const std::string before = told();
  Discovery& healing = scene.world().discoveries.at("potion_of_healing");
  std::swap(healing.look, scene.world().discoveries.at("potion_of_poison").look);
  EXPECT_EQ(told(), before);
  healing.known = true;
  EXPECT_THAT(told(), HasSubstr(healing.look->look.one + "=potion of healing;"));
}

TEST(Flights, OnlyTheSquaresInSightAreToldAndOnlyToThoseOnTheLevel) {
  Scene scene("#A,,,,#B#", "hero.A = { under = ',', pack = ['dagger'] }\nhero.B.under = '>'");
  scene.play("B down");
  const Events events = scene.play("A throw c e");
  EXPECT_THAT(flights_seen(events, scene['A']), ElementsAre(Flight{{{2, 0}}}));
  EXPECT_THAT(flights_seen(events, scene['B']), ElementsAre());
}

TEST(Flights, ARayIsSeenToBounce) {
  Scene scene("#A..#", "hero.A = { hp = 999, pack = ['wand_of_fire'] }");
  const Events events = scene.play("A aim c e");
  const Flight ray = flights_seen(events, scene['A']).at(0);
  EXPECT_TRUE(ray.is_ray);
  EXPECT_EQ(ray.squares.at(1), (Point{3, 0}));
  EXPECT_EQ(ray.squares.at(3), (Point{2, 0}));
}

TEST(Retiring, NoCharmCheatsItAndOnlyTheLivingCan) {
  Scene scene("#AB#", "hero.A.pack = ['amulet_of_life_saving']");
  scene.play("A equip c");
  EXPECT_EQ(scene.told('B', execute(scene.world(), Retire{scene.id('A')})), "A gives up.");
  EXPECT_FALSE(scene.is_alive('A'));
  EXPECT_EQ(check(scene.world(), Retire{scene.id('A')}), Refusal::game_over);
}

}  // namespace
}  // namespace warren::game
