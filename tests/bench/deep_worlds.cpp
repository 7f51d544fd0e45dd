#include "bench/deep_worlds.hpp"

#include <fmt/core.h>

#include "game/game.hpp"
#include "game/view/view_builder.hpp"
#include "store/data_folder.hpp"
#include "support/server/test_games.hpp"

namespace warren {
namespace {

constexpr int distinct_worlds = 8;

// False if the hero dies after all, by stoning or the like, or is stuck.
bool go_down(World& world, int depth) {
  const CreatureId hero = world.living_heroes().at(0)->id;
  Bot bot;
  for (int moves = 0; moves < 2'000 * depth && !world.has_ended(); ++moves) {
    if (world.hero(hero).depth >= depth) return true;
    const Act act{hero, bot.choose(view_of(world, hero)).value_or(Search{})};
    if (check(world, act)) {
      bot.on_refusal();
    } else {
      execute(world, act);
    }
  }
  return false;
}

}  // namespace

World deep_world(int number, int depth) {
  for (int tries = 0; tries < 20; ++tries) {
    World world =
        world_of_an_immortal(built_in_content(), fmt::format("deep {} {}", number, tries));
    if (go_down(world, depth)) return world;
  }
  throw std::runtime_error("the bot cannot get so deep");
}

void store_deep_worlds(const std::filesystem::path& folder, const std::string& name, int count) {
  TestServer server;
  for (int first = 0; first < std::min(count, distinct_worlds); ++first) {
    World world = deep_world(first);
    for (int number = first; number < count; number += distinct_worlds) {
      world.name = name + std::to_string(number);
      world.hero(world.living_heroes().at(0)->id).as_hero().name = world.name;
      world.rng = Rng(derive_key("rolls", world.name));
      store_world(server, world, WorldId{number + 1});
    }
  }
  server.store.database.query("VACUUM INTO ?", {database_in(folder).string()});
}

}  // namespace warren
