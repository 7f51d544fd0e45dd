// Combinations, in which one hit takes the opening that another has made.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "content/loader.hpp"
#include "game/creatures/conditions.hpp"
#include "game/primitives/abilities.hpp"
#include "support/game/monster_trials.hpp"

namespace warren::game {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr const char* sturdy_foe = "monster.a = { hp = 5000, speed = 0, armour_class = 99 }\n";

// Returns a hero's table for each way that a role has of hitting a foe: a blow, a missile, and each
// ability. With it comes the command, which still lacks its aim.
std::vector<std::pair<std::string, std::string>> ways_of(const std::string& key, const Role& role) {
  const std::string plain = fmt::format("{{ role = '{}' }}\n", key);
  std::vector<std::pair<std::string, std::string>> ways{{plain, "move"}, {plain, "fire"}};
  for (const Ability* ability : role.abilities) ways.emplace_back(plain, "ability " + ability->key);
  for (const auto& [level, offers] : role.talents) {
    for (const Talent* talent : offers) {
      const Ability* ability = talent->grants != nullptr ? talent->grants : talent->change.ability;
      if (ability != nullptr && ability->trigger == Trigger::used)
        ways.emplace_back(fmt::format("{{ role = '{}', talents = ['{}'] }}\n", key, talent->key),
                          "ability " + ability->key);
    }
  }
  return ways;
}

// Returns the combinations that B finishes after A has prepared them.
std::set<std::string> combinations_between(Scene scene, const std::string& first,
                                           const std::string& second) {
  std::set<std::string> keys;
  if (scene.refusal("A " + first + " e")) return keys;
  scene.play("A " + first + " e");
  if (scene.refusal("B " + second + " w")) return keys;
  for (const Combined& event : events_of<Combined>(scene.play("B " + second + " w"))) {
    if (event.preparer && event.preparer->id == scene.id('A')) keys.insert(event.combination->key);
  }
  return keys;
}

TEST(Combinations, EachCanBePreparedByOneRoleAndFinishedByAnother) {
  const Content& content = content::built_in_content();
  std::set<std::string> seen;
  for (const auto& [first_key, first_role] : content.roles) {
    for (const auto& [first_table, first] : ways_of(first_key, first_role)) {
      for (const auto& [second_key, second_role] : content.roles) {
        if (second_key == first_key) continue;
        for (const auto& [second_table, second] : ways_of(second_key, second_role))
          seen.merge(combinations_between(
              Scene("#AaB#",
                    fmt::format("{}hero.A = {}hero.B = {}", sturdy_foe, first_table, second_table)),
              first, second));
      }
    }
  }
  for (const auto& [key, combination] : content.combinations) EXPECT_THAT(seen, Contains(key));
  EXPECT_GE(seen.size(), 12U);
}

TEST(Combinations, TheOpeningShowsTheLogCreditsBothAndTheDamageIsAsShown) {
  Scene scene("#A.aB#",
              std::string(sturdy_foe) + "hero.A.role = 'wizard'\nhero.B.role = 'fighter'");
  EXPECT_THAT(scene.view('B').thing_at({3, 0})->openings, IsEmpty());
  scene.play("A ability frost 3,0");
  EXPECT_THAT(scene.view('B').thing_at({3, 0})->openings,
              Contains(Opening{"Shatter", Impact::blow, 250}));

  Scene thawed = scene;
  end_helplessness(thawed.context(), thawed['a']);
  const int usual = events_of<Attacked>(thawed.play("B move w")).at(0).damage;
  const Events events = scene.play("B move w");
  EXPECT_EQ(events_of<Attacked>(events).at(0).damage, (usual * 250 + 50) / 100);
  EXPECT_THAT(scene.told('A', events), HasSubstr("Shatter! You set the creature up for B."));
  EXPECT_THAT(scene.told('B', events), HasSubstr("Shatter! A set the creature up for you."));
  EXPECT_FALSE(scene['a'].is_helpless());
  EXPECT_EQ(scene['B'].as_hero().virtue, 10) << "shattering is not unchivalrous";
}

TEST(Combinations, AnySourceOfAConditionOrOfAnImpactWillDo) {
  Scene splashed("#A.a.........#",
                 "hero.A.pack = ['potion_of_confusion', 'wand_of_lightning']\nmonster.a = { hp = "
                 "500, speed = 0, traits = ['stationary'] }");
  splashed.play("A throw c e");
  EXPECT_THAT(splashed.tell("A aim d e"), HasSubstr("Conduction!"));

  Scene swimming("#A.a#",
                 "hero.A.role = 'wizard'\nmonster.a = { hp = 99, speed = 0, under = '}', traits = "
                 "['swims'] }");
  EXPECT_THAT(swimming.tell("A ability spark e"), HasSubstr("Conduction!"));
}

TEST(Combinations, OneSpreadsAlongAChainOfFoesInTheSameCondition) {
  std::string tables = "hero.A.role = 'wizard'\nmonster.d = { hp = 99, speed = 0 }\n";
  for (const char foe : {'a', 'b', 'c', 'e'})
    tables +=
        fmt::format("monster.{} = {{ hp = 99, speed = 0, conditions = ['wet', 'pinned'] }}\n", foe);
  Scene scene("#Aa..bBdc....e#", tables);
  give_trait(scene['B'], Trait::wet);
  scene.play("A ability spark e");
  EXPECT_LT(scene['a'].stats.hp, 99);
  for (const char foe : {'b', 'c'}) EXPECT_EQ(scene[foe].stats.hp, scene['a'].stats.hp);
  for (const char foe : {'d', 'e'}) EXPECT_EQ(scene[foe].stats.hp, 99);
  EXPECT_EQ(scene['B'].stats.hp, scene['B'].stats.max_hp);
}

TEST(Combinations, NobodyCanStabFromBehindAFoeThatTheyTauntedThemselves) {
  Scene scene("#AaB#", std::string(sturdy_foe) + "hero.A.role = 'fighter'");
  scene.play("A ability challenge");
  EXPECT_THAT(scene.view('A').thing_at({2, 0})->openings, IsEmpty());
  scene.play("B wait");
  EXPECT_THAT(scene.tell("A move e"), Not(HasSubstr("From Behind")));
  EXPECT_THAT(scene.tell("B move w"), HasSubstr("From Behind! A set the creature up for you."));
}

TEST(Combinations, AFoeCanBeShovedIntoAFriendsTrapWhichSparesTheParty) {
  const Scene start("#Aa..B#",
                    "hero.A.role = 'fighter'\nhero.B.abilities = ['set_snare']\nmonster.a = { hp = "
                    "99, speed = 0, armour_class = 99, traits = ['knows_traps'] }");
  Scene scene = start;
  scene.play("B ability set_snare 3,0");
  EXPECT_THAT(scene.view('A').thing_at({2, 0})->openings,
              Contains(Opening{"Danger behind it", Impact::shove}));
  EXPECT_THAT(scene.tell("A ability shield_bash e"),
              HasSubstr("Into the trap! B set the creature up for you."));
  EXPECT_TRUE(scene['a'].has(Trait::trapped));

  Scene friends("#A.B#", "hero.B.abilities = ['set_snare']");
  friends.play("B ability set_snare w");
  EXPECT_FALSE(friends.view('A').leads_to_trap(Direction::e));
  friends.play("A move e");
  EXPECT_FALSE(friends['A'].has(Trait::trapped));
}

TEST(Combinations, AFoeThatIsShovedIntoWaterAndDrownsIsTheShoversKill) {
  Scene scene(
      "#Aa}#",
      "hero.A.role = 'fighter'\nmonster.a = { hp = 99, armour_class = 99, experience = 5 }");
  scene.play("A ability shield_bash e");
  EXPECT_FALSE(scene.is_alive('a'));
  EXPECT_EQ(scene['A'].stats.experience, 5);
}

}  // namespace
}  // namespace warren::game
