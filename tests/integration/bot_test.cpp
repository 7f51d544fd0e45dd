#include "bot/bot.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "content/loader.hpp"
#include "game/game.hpp"
#include "support/game/bot_games.hpp"
#include "support/game/scene.hpp"

namespace warren::game {
namespace {

using testing::HasSubstr;

// Lets the bot play hero A for some moves, and returns what A is told.
std::string let_it_play(Scene& scene, int moves) {
  bot::Bot bot;
  std::string told;
  for (; moves > 0; --moves) {
    const Action action = bot.choose(scene.view()).value_or(Wait{});
    told += scene.told('A', execute(scene.world(), Act{scene.id('A'), action}));
  }
  return told;
}

TEST(Bot, ItEatsEquipsAndTriesWhatItDoesNotKnow) {
  Scene scene("#A#", R"(
    [hero.A]
    level = 3
    food = 200
    floor = ["chain_mail"]
    pack = ["food_ration", "unknown potion_of_healing"])");
  const std::string told = let_it_play(scene, 6);
  for (const char* deed : {"You eat", "You put on a +0 chain mail", "is a potion of healing"}) {
    EXPECT_THAT(told, HasSubstr(deed));
  }
}

TEST(Bot, ItFightsWhatItCanBeatAndFleesWhatItCannot) {
  Scene easy("#A..a#", "monster.a.species = 'jackal'");
  EXPECT_THAT(let_it_play(easy, 12), HasSubstr("You kill the jackal!"));

  Scene hard("#Aa#.#", "hero.A.pack = ['scroll_of_teleportation']\nmonster.a.species = 'troll'");
  hard['A'].stats.hp = 8;
  EXPECT_THAT(let_it_play(hard, 1), HasSubstr("You are suddenly somewhere else."));
}

// Whether an ability is used or goes off while the bot fights a crowd that is about its match.
bool comes_into_play(const std::string& key, int seed) {
  std::string tables = fmt::format(
      "hero.A = {{ hp = 60, level = 8, abilities = ['{}', 'sunbeam'], pack = ['30 dart'] }}\n",
      key);
  for (const char foe : {'a', 'b', 'c', 'd'})
    tables += fmt::format(
        "monster.{} = {{ hp = 25, level = 5, armour_class = 6, attacks = ['2d4'], conditions = "
        "['marked'] }}\n",
        foe);
  Scene scene("############\n#.....a....#\n#..A...b.d.#\n#.....c....#\n############", tables, seed);
  bot::Bot bot;
  for (int move = 0; move < 60 && !scene['A'].is_dead(); ++move) {
    const Act act{scene.id('A'), bot.choose(scene.view()).value_or(Wait{})};
    if (check(scene.world(), act)) return false;
    for (const AbilityUsed& used : events_of<AbilityUsed>(execute(scene.world(), act))) {
      if (used.ability->key == key) return true;
    }
  }
  return false;
}

bool is_a_monsters_power(const std::string& key) {
  return std::ranges::any_of(content::built_in_content().species, [&](const auto& entry) {
    return std::ranges::count(entry.second.powers, key, &Ability::key) > 0;
  });
}

TEST(Bot, ItUsesEveryAbilityThatCanBeChosen) {
  for (const auto& [key, ability] : content::built_in_content().abilities) {
    if (ability.trigger != Trigger::used || is_a_monsters_power(key)) continue;
    EXPECT_TRUE(std::ranges::any_of(std::array{1, 2, 3, 4, 5, 6}, [&, &key = key](int seed) {
      return comes_into_play(key, seed);
    })) << key;
  }
}

TEST(Bot, ItPicksItsTalentsAndTakesAFriendsOpening) {
  Scene scene("#b.A.a#", R"(
    hero.A = { role = "wizard", level = 2, hp = 99 }
    monster.a = { hp = 99, conditions = ["wet"], attacks = ["1d1"] }
    monster.b = { hp = 99, attacks = ["1d1"] })");
  EXPECT_THAT(let_it_play(scene, 1), HasSubstr("You learn"));
  EXPECT_THAT(let_it_play(scene, 3), HasSubstr("Conduction!"));
}

TEST(Bot, ItDoesNotKeepShockingWhatIsImmune) {
  Scene scene("#Aa#",
              "hero.A = { abilities = ['spark'], level = 9, hp = 99 }\nmonster.a = { hp = 99, "
              "traits = ['resists_shock'] }");
  EXPECT_THAT(let_it_play(scene, 5), testing::Not(HasSubstr("spark")));
}

TEST(Bot, ItSwapsItsWorstRingForABetterOneOnce) {
  Scene scene("#A#",
              "hero.A.pack = ['+1 ring_of_dexterity', '+3 ring_of_protection', '+2 "
              "ring_of_increase_damage']");
  scene.play("A equip c");
  scene.play("A equip d");
  let_it_play(scene, 2);
  EXPECT_TRUE(scene.view().pack.at('e').in_use);
}

TEST(Bot, OneThatFallsWaitsAndItsLeaderComesDown) {
  Scene scene("#>A.B^#");
  bot::Bot leader;
  bot::Bot follower;
  View alone = scene.view('A');
  alone.party.clear();
  static_cast<void>(leader.choose(alone));  // It was in the world first.
  static_cast<void>(follower.choose(scene.view('B')));
  scene.play("B move e");
  EXPECT_FALSE(follower.choose(scene.view('B')));
  for (int move = 0; move < 2; ++move)
    execute(scene.world(), Act{scene.id('A'), leader.choose(scene.view('A')).value()});
  EXPECT_EQ(scene['A'].level_id.depth, 2);
}

TEST(Bot, ItExploresAndDescends) {
  Scene scene("#A,,+,,,>#");
  EXPECT_THAT(let_it_play(scene, 9), HasSubstr("You go down to level 2."));
}

TEST(Bot, APartyOfThemKeepsTogether) {
  int commands = 0;
  int together = 0;
  const auto count = [&](auto&, auto&, const World& world) {
    const std::vector<const Creature*> heroes = world.living_heroes();
    ++commands;
    if (heroes.size() == 2 && heroes[0]->level_id == heroes[1]->level_id &&
        step_distance(heroes[0]->position, heroes[1]->position) <= 8) {
      ++together;
    }
  };
  for (const char* seed : {"1", "2", "3", "4"}) {
    const GameSetup setup{seed, {"fighter", "wizard"}, Player::bot, 1'500};
    EXPECT_GT(play_bot_game(content::built_in_content(), setup, count).levels.size(), 2U) << seed;
  }
  EXPECT_GT(together, commands * 3 / 4);
}

}  // namespace
}  // namespace warren::game
