#include "bot/bot.hpp"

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

TEST(Bot, ItExploresAndDescends) {
  Scene scene("#A,,+,,,>#");
  EXPECT_THAT(let_it_play(scene, 9), HasSubstr("You go down to level 2."));
}

TEST(Bot, APartyOfThemKeepsTogether) {
  int commands = 0;
  int together = 0;
  const GameSetup setup{"3", {"fighter", "wizard"}, Player::bot, 1'500};
  const World end =
      play_bot_game(content::built_in_content(), setup, [&](auto&, auto&, const World& world) {
        const std::vector<const Creature*> heroes = world.living_heroes();
        ++commands;
        if (heroes.size() == 2 && heroes[0]->depth == heroes[1]->depth &&
            step_distance(heroes[0]->position, heroes[1]->position) <= 8) {
          ++together;
        }
      });
  EXPECT_GT(end.levels.size(), 2U);
  EXPECT_GT(together, commands * 3 / 4);
}

}  // namespace
}  // namespace warren::game
