// Picking talents, and the choices that the built-in roles offer.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "content/loader.hpp"
#include "game/creatures/experience.hpp"
#include "support/game/monster_trials.hpp"

namespace warren::game {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;

auto has_key(const char* key) { return Field(&TalentEntry::key, key); }

TEST(Talents, EachOfSixRolesStartsWithAnAbilityAndHasFourChoicesOfThree) {
  std::set<const Talent*> talents;
  for (const auto& [key, role] : content::built_in_content().roles) {
    EXPECT_TRUE(std::ranges::any_of(role.abilities, [](const Ability* one) {
      return one->trigger == Trigger::used;
    })) << key;
    EXPECT_EQ(role.talents.size(), 4U) << key;
    for (const auto& [level, offers] : role.talents) {
      EXPECT_EQ(offers.size(), 3U) << key;
      talents.insert(offers.begin(), offers.end());
      // A talent must not depend on an earlier choice.
      for (const Talent* talent : offers) {
        if (talent->change.ability != nullptr) {
          EXPECT_THAT(role.abilities, testing::Contains(talent->change.ability)) << talent->key;
        }
      }
    }
  }
  EXPECT_EQ(talents.size(), 72U);
}

TEST(Talents, AChoiceComesWithItsLevelAndCanBePutOff) {
  Scene scene("#A#", "hero.A.role = 'fighter'");
  EXPECT_EQ(scene.refusal("A learn rush"), Refusal::not_offered);
  EXPECT_EQ(scene.view().character.next_choice_level, 2);

  gain_experience(scene.context(), scene['A'], experience_for_level(4));
  EXPECT_THAT(scene.told('A', scene.context_events), HasSubstr("You may pick a talent"));
  scene.play("A wait", 50);
  EXPECT_EQ(scene.view().character.choices, 2);
  EXPECT_THAT(scene.view().character.offers,
              ElementsAre(has_key("slam"), has_key("rush"), has_key("riposte")));

  EXPECT_EQ(scene.tell("A learn rush"), "You learn Rush.");
  EXPECT_NE(scene.view().ability("rush"), nullptr);
  EXPECT_EQ(scene.refusal("A learn slam"), Refusal::not_offered);
  EXPECT_EQ(scene.refusal("A learn whirlwind"), Refusal::not_offered);
  scene.play("A learn cleave");
  EXPECT_THAT(scene.view().character.offers, IsEmpty());
  EXPECT_THAT(scene.view().character.talents, ElementsAre(has_key("rush"), has_key("cleave")));
}

TEST(Talents, PickingOneTakesNoTimeAndNeedsNoMove) {
  Scene scene("#AaB#", "hero.A = { role = 'wizard', level = 6 }");
  EXPECT_EQ(scene.actions(scene.play("A learn blink")), "");
  scene.play("A wait");
  ASSERT_EQ(scene.view().status.standing, Standing::waiting);
  EXPECT_EQ(scene.actions(scene.play("A learn static")), "");
  scene.play("B wait");
  scene.play("A step-out");
  scene.play("A learn ward");
  EXPECT_EQ(scene.view().status.standing, Standing::stepped_out);
  EXPECT_EQ(scene['A'].as_hero().talents.size(), 3U);
}

TEST(Talents, LosingALevelAndRegainingItBringsNoSecondChoice) {
  Scene scene("#A#", "hero.A = { role = 'rogue', level = 2 }");
  scene.play("A learn flanking");
  scene['A'].stats.level = 1;
  gain_experience(scene.context(), scene['A'], 1);
  EXPECT_EQ(scene.view().status.level, 2);
  EXPECT_EQ(scene.view().character.choices, 0);
}

TEST(Talents, OneThatChangesAnAbilityChangesItInPlayAndInTheView) {
  Scene scene("#A.ab#",
              "hero.A = { role = 'wizard', level = 4 }\nmonster.a = { hp = 99, speed = 0 "
              "}\nmonster.b = { hp = 99, speed = 0 }");
  scene.play("A ability spark e");
  EXPECT_EQ(scene['b'].stats.hp, 99);
  scene.play("A learn long_spark");
  EXPECT_EQ(scene.view().ability("spark")->targeting.shape, AreaShape::line);
  scene.play("A ability spark e", 5);  // A foe may dodge.
  EXPECT_LT(scene['b'].stats.hp, 99);
}

TEST(Talents, SlamHurtsAndDazesBothFoesButNeverAFriend) {
  const std::string tables = "hero.A = { abilities = ['head_butt'], talents = ['slam'] }\n";
  Scene foes("#Aab#", tables);
  foes.play("A ability head_butt e");
  for (const char foe : {'a', 'b'}) {
    EXPECT_LT(foes[foe].stats.hp, 10);
    EXPECT_TRUE(foes[foe].has(Trait::dazed));
  }
  Scene friends("#AaB#", tables);
  friends.play("A ability head_butt e");
  EXPECT_LT(friends['a'].stats.hp, 10);
  EXPECT_EQ(friends['B'].stats.hp, friends['B'].stats.max_hp);
}

}  // namespace
}  // namespace warren::game
