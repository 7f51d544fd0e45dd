// Learning about items at an altar and by dipping, and comparing gear.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "content/loader.hpp"
#include "core/trajectory.hpp"
#include "game/items/creation.hpp"
#include "game/items/pack.hpp"
#include "support/game/monster_trials.hpp"

namespace warren::game {
namespace {

using testing::HasSubstr;
using testing::Not;

void give_corpse(Scene& scene, const char* species) {
  add_to_pack(scene['A'], make_corpse(scene.world(), scene.world().content->species.at(species)));
}

TEST(Altars, SteppingOnOneShowsTheCursesInThePack) {
  Scene scene("#A_#", "hero.A.pack = ['cursed unknown ring_of_stealth', 'unknown helmet']");
  EXPECT_FALSE(scene.view().pack.at('c').is("cursed"));
  EXPECT_THAT(scene.tell("A move e"), HasSubstr("The altar's glow shows a cursed"));
  EXPECT_TRUE(scene.view().pack.at('c').is("cursed"));
  EXPECT_TRUE(scene.view().pack.at('c').is("unknown"));
}

TEST(Altars, OfferingOneOfAnUnknownKindIdentifiesTheRest) {
  Scene scene("#A.#", "hero.A = { under = '_', pack = ['2 unknown potion_of_speed'] }");
  EXPECT_EQ(scene.refusal("A offer a"), Refusal::unfit_offering);
  scene.play("A offer c");
  EXPECT_EQ(scene.pack(), "c a potion of speed");
  scene.play("A move e");
  EXPECT_EQ(scene.refusal("A offer c"), Refusal::no_altar);
}

TEST(Altars, ACorpseBringsPrayerNearerOrElseBlessesTheWeapon) {
  Scene scene("#A#", "hero.A.under = '_'");
  scene['A'].as_hero().prayer_timeout = 100;
  give_corpse(scene, "jackal");
  give_corpse(scene, "jackal");
  scene.play("A offer c");
  EXPECT_TRUE(scene.view().status.may_pray);
  EXPECT_EQ(scene['A'].pack.front().blessing, Blessing::plain);
  scene.play("A offer d");
  EXPECT_EQ(scene['A'].pack.front().blessing, Blessing::blessed);
}

TEST(Dipping, AWeaponCarriesThePotionForThreeHitsAndTheFirstIdentifiesIt) {
  Scene scene("#Aa#",
              "hero.A.pack = ['unknown potion_of_fire']\nmonster.a = { hp = 500, speed = 0, "
              "armour_class = 99 }");
  EXPECT_EQ(scene.refusal("A dip b c"), Refusal::cannot_dip);
  EXPECT_THAT(scene.tell("A dip a c"), Not(HasSubstr("fire")));
  EXPECT_THAT(scene.tell("A move e"), HasSubstr("is a potion of fire"));
  EXPECT_EQ(scene.view().pack.at('a').description, "a +1 mace (potion of fire, 2 hits) (wielded)");
  EXPECT_TRUE(has_fact(scene.play("A move e"), Fact::burnt));
  EXPECT_TRUE(has_fact(scene.play("A move e"), Fact::burnt));
  EXPECT_FALSE(has_fact(scene.play("A move e"), Fact::burnt));
}

TEST(Dipping, FiveOfAStackAreCoatedAndAreFiredFirst) {
  Scene scene("#A.a#",
              "hero.A.pack = ['12 dart', 'potion_of_sleep']\nmonster.a = { hp = 500, speed = 0, "
              "armour_class = 99 }");
  scene.play("A dip c d");
  EXPECT_EQ(scene.pack(), "c 7 +0 darts, d 5 +0 darts (potion of sleep, 1 hit)");
  scene.play("A fire e");
  EXPECT_TRUE(scene['a'].is_helpless());
  EXPECT_FALSE(scene.level().piles.begin()->second.back().coating);
}

TEST(Dipping, HolyWaterBlessesTheWeaponItself) {
  Scene scene("#A#", "hero.A.pack = ['unknown potion_of_holy_water']");
  EXPECT_THAT(scene.tell("A dip a c"), HasSubstr("is a potion of holy water"));
  EXPECT_EQ(scene.view().pack.at('a').description, "a blessed +1 mace (wielded)");
}

TEST(Comparing, EachPieceOfGearSaysHowItDiffersFromWhatIsInItsSlot) {
  Scene scene("#A#",
              "hero.A.pack = ['flail', 'unknown +3 plate_mail', 'unknown speed_boots', '9 "
              "arrow']\nhero.A.floor = ['+1 halberd']");
  const View view = scene.view();
  EXPECT_EQ(view.pack.at('a').comparison, "");
  EXPECT_EQ(view.pack.at('c').comparison, "damage -1, gains Sweep");
  EXPECT_EQ(view.pack.at('d').comparison, "armour +3 if plain");
  EXPECT_EQ(view.pack.at('e').comparison + view.pack.at('e').summary, "")
      << "their kind is a secret";
  EXPECT_EQ(view.pack.at('f').comparison, "");
  EXPECT_EQ(view.floor.at('a').comparison, "damage +3, gains Thrust");
  EXPECT_THAT(view.floor.at('a').summary, HasSubstr("Mean damage 9, in both hands."));
}

TEST(Aiming, AMissileAimedAtASquareStopsThereAndOneAimedInADirectionFliesOn) {
  Scene scene("#A.......#\n#........#", "hero.A.pack = ['2 dagger']");
  EXPECT_EQ(scene.refusal("A throw c 1,0"), Refusal::needs_aim);
  scene.play("A throw c 5,1");
  scene.play("A throw c e");
  EXPECT_TRUE(scene.level().piles.contains({5, 1}));
  EXPECT_TRUE(scene.level().piles.contains({8, 0}));
}

TEST(Aiming, ARayAtAnyAngleFliesAsItsPreviewShows) {
  const Scene start("#######\n#.....#\n#.A...#\n#..#..#\n#######",
                    "hero.A = { hp = 999, pack = ['wand_of_fire'] }");
  for (int index = 0; index < 35; ++index) {
    Scene scene = start;
    const Point square{index % 7, index / 7};
    if (square == scene['A'].position) continue;
    std::vector<Point> preview =
        trajectory(scene.view(), square, scene.view().pack.at('c').targeting);
    std::erase_if(preview, [&](Point one) { return !scene.view().map[one].in_sight; });
    EXPECT_EQ(events_of<Flew>(scene.play(fmt::format("A aim c {},{}", square.x, square.y)))
                  .at(0)
                  .flight.squares,
              preview)
        << index;
  }
}

}  // namespace
}  // namespace warren::game
