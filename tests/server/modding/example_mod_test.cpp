// The mod that is shipped as an example loads, passes its check and can be played.
#include <gmock/gmock.h>

#include "game/generation/levels.hpp"
#include "game/primitives/quests.hpp"
#include "modding/mod_check.hpp"
#include "support/game/bot_games.hpp"
#include "support/game/quest_worlds.hpp"

namespace warren::game {
namespace {

content::ContentFiles example_files() {
  return content::content_files_with(WARREN_SOURCE_DIR "/docs/examples/mod");
}

TEST(ExampleMod, PassesItsCheckWithNoNote) {
  EXPECT_THAT(modding::check_mods(example_files(), 4),
              testing::AllOf(testing::HasSubstr("No mistake found"),
                             testing::Not(testing::HasSubstr("note:"))));
}

TEST(ExampleMod, TheExamplesInTheManualPassTheCheckToo) {
  for (const std::string page : {"modding.md", "content.md"}) {
    const std::string text = toml::read_source_file(WARREN_SOURCE_DIR "/docs/" + page).text;
    content::ContentFiles files = content::content_files_with("");
    const std::string opening = "```toml\n";
    for (std::size_t at = 0; (at = text.find(opening, at)) != std::string::npos;) {
      at += opening.size();
      files.mods.push_back({page, text.substr(at, text.find("```", at) - at)});
    }
    EXPECT_GT(files.mods.size(), 1U);
    EXPECT_THAT(modding::check_mods(files, 1), testing::HasSubstr("No mistake found")) << page;
  }
}

TEST(ExampleMod, ABeekeeperTakesTheStairsToTheHiveAndKillsItsQueen) {
  const Content content = load_content(example_files());
  World world = quest_world(content.quests.at("short"), 1, {}, content);
  execute(world, Join{"Ada", "beekeeper"});
  const CreatureId ada = world.living_heroes().front()->id;
  const auto play = [&](const Action& action) {
    // She never dodges, and a boss's blow takes a share of any number of hit points.
    world.hero(ada).stats.hp = world.hero(ada).stats.max_hp = 1'000;
    const Command command = Act{ada, action};
    if (check(world, command)) return false;
    execute(world, command);
    return true;
  };

  const LevelId hive{2, 1};
  warp(world, ada, {2});
  warp(world, ada, {1}, stairs_to(world.levels.at({1}), hive));
  ASSERT_TRUE(play(GoDown{}));
  ASSERT_EQ(world.hero(ada).level_id, hive);

  const Level& level = world.levels.at(hive);
  ASSERT_NE(boss_of(level), nullptr);
  warp(world, ada, {1});
  warp(world, ada, hive, boss_of(level)->position);
  int swarms = 0;
  for (int move = 0; move < 500 && boss_of(level) != nullptr; ++move) {
    if (play(UseAbility{"swarm", boss_of(level)->position})) {
      ++swarms;
    } else {
      ASSERT_TRUE(play(Wait{}));
    }
  }
  EXPECT_EQ(world.kills["hive_queen"], 1);
  EXPECT_GT(swarms, 3);
}

TEST(ExampleMod, TheBotPlaysTheBeekeeper) {
  const Content content = load_content(example_files());
  int abilities_used = 0;
  const World world = play_bot_game(
      content, {"1", {"beekeeper"}, Player::bot, 1'500, {&content.quests.at("short")}},
      [&](const Command& command, const Events& /*events*/, const World& /*world*/) {
        const auto* act = std::get_if<Act>(&command);
        if (act != nullptr && std::holds_alternative<UseAbility>(act->action)) ++abilities_used;
      });
  EXPECT_GT(abilities_used, 0);
  EXPECT_GT(world.levels.size(), 1U);
}

}  // namespace
}  // namespace warren::game
