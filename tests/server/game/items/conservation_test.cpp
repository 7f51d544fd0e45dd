// No item is ever in two places, and none appears or vanishes unaccounted for.
#include <set>

#include "content/loader.hpp"
#include "game/game.hpp"
#include "game/state/hash.hpp"
#include "support/game/bot_games.hpp"
#include "support/game/invariants.hpp"
#include "support/game/random_games.hpp"
#include "support/game/scene.hpp"

namespace warren::game {
namespace {

struct Census {
  std::map<const ItemKind*, int> counts;
  std::set<ItemId> ids;
  std::set<CreatureId> creatures;
  std::size_t levels = 0;
  bool has_a_double = false;

  explicit Census(const World& world) : levels(world.levels.size()) {
    for (const auto& [depth, level] : world.levels.unpack_all()) {
      for (const auto& [square, pile] : level.piles) add(pile);
      for (const auto& [id, creature] : level.creatures) add(creature);
    }
    for (const auto& [id, hero] : world.absent) add(hero);
    for (const Migrant& migrant : world.migrants) add(migrant.monster);
    for (const AbsentPet& absent : world.absent_pets) add(absent.pet);
  }

  void add(const Creature& creature) {
    creatures.insert(creature.id);
    add(creature.pack);
  }

  void add(const std::vector<Item>& items) {
    for (const Item& item : items) {
      has_a_double |= !ids.insert(item.id).second || item.count < 1;
      counts[item.kind] += item.count;
    }
  }
};

// Items are made only with a level or a creature, but for the gold and corpses that the dead leave.
std::string discrepancy(Census before, const Events& events, Census after) {
  if (after.has_a_double) return "an item is in two places";
  for (const UsedUp& used : events_of<UsedUp>(events)) before.counts[used.kind] -= used.count;
  for (const Died& died : events_of<Died>(events)) after.creatures.insert(died.who.id);
  const bool may_be_more =
      after.levels > before.levels || !std::ranges::includes(before.creatures, after.creatures);
  const Content& content = content::built_in_content();
  for (const auto& [key, kind] : content.items) {
    const int gained = after.counts[&kind] - before.counts[&kind];
    const bool is_left =
        (&kind == content.gold || &kind == content.corpse) && !events_of<Died>(events).empty();
    if (gained < 0 || (gained > 0 && !may_be_more && !is_left)) return key + " is not conserved";
  }
  return "";
}

RC_GTEST_PROP(Conservation, HoldsUnderRandomCommands, ()) {
  play_any_scenario([](const World& before, auto&, const Events& events, const World& after) {
    RC_ASSERT(discrepancy(Census(before), events, Census(after)) == "");
  });
}

TEST(Conservation, HoldsOverLongPartyGames) {
  int commands = 0;
  int used_up = 0;
  for (const char* seed : {"1", "2"}) {
    std::optional<Census> last;
    const GameSetup setup{seed, {"fighter", "ranger", "rogue", "wizard"}, Player::bot, 2'000};
    play_bot_game(
        content::built_in_content(), setup, [&](auto&, const Events& events, const World& world) {
          ASSERT_EQ(broken_invariant(world, events), "") << "command " << commands;
          Census now(world);
          if (last) {
            ASSERT_EQ(discrepancy(std::move(*last), events, now), "") << "command " << commands;
          }
          last = std::move(now);
          ++commands;
          used_up += static_cast<int>(events_of<UsedUp>(events).size());
        });
  }
  EXPECT_GT(commands, 8'000);
  EXPECT_GT(used_up, 50);
}

RC_GTEST_PROP(Refusals, CostNoTimeAndDrawNoRandomNumbers, ()) {
  Scene scene(toml::SourceFile{"random", any_scenario()});
  World never_refused = scene.world();
  for (const scenario::ScriptLine& line : scene.script()) {
    if (check(scene.world(), line.command)) {
      RC_ASSERT_THROWS(execute(scene.world(), line.command));
    } else {
      execute(scene.world(), line.command);
      execute(never_refused, line.command);
    }
  }
  RC_ASSERT(state_hash(scene.world()) == state_hash(never_refused));
}

}  // namespace
}  // namespace warren::game
