#include "bench/deep_worlds.hpp"

#include <fmt/core.h>

#include "game/game.hpp"
#include "game/view/view_builder.hpp"
#include "store/data_folder.hpp"
#include "support/server/test_games.hpp"

namespace warren {
namespace {

constexpr int distinct_worlds = 8;

// Lets the bot play until the hero reaches `depth`. Returns false if the hero is stuck, or dies in
// a way that hit points do not prevent, such as stoning.
bool go_down(game::World& world, int depth) {
  const game::CreatureId hero = hero_of(world);
  bot::Bot bot;
  for (int moves = 0; moves < 2'000 * depth && !world.has_ended(); ++moves) {
    if (world.hero(hero).level_id.depth >= depth) return true;
    const game::Act act{hero, bot.choose(game::view_of(world, hero)).value_or(Search{})};
    if (game::check(world, act)) {
      bot.on_refusal();
    } else {
      game::execute(world, act);
    }
  }
  return false;
}

}  // namespace

game::World deep_world(int number, int depth) {
  for (int tries = 0; tries < 20; ++tries) {
    game::World world = service::world_of_an_immortal(content::built_in_content(),
                                                      fmt::format("deep {} {}", number, tries));
    if (go_down(world, depth)) return world;
  }
  throw std::runtime_error("the bot cannot get so deep");
}

void store_deep_worlds(const std::filesystem::path& folder, const std::string& name, int count) {
  service::TestServer server;
  for (int first = 0; first < std::min(count, distinct_worlds); ++first) {
    game::World world = deep_world(first);
    make_hero_undying(world);  // A new hero would start at the top.
    for (int number = first; number < count; number += distinct_worlds) {
      world.name = name + std::to_string(number);
      world.hero(hero_of(world)).as_hero().name = world.name;
      world.rng = game::Rng(game::derive_key("rolls", world.name));
      service::store_world(server, world, store::WorldId{number + 1});
    }
  }
  server.store.database.query("VACUUM INTO ?", {store::database_in(folder).string()});
}

}  // namespace warren
