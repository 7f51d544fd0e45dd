// The shops, temples, graveyards and vaults of real levels.
#include <set>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "content/loader.hpp"
#include "game/dungeon/traps.hpp"
#include "game/game.hpp"
#include "game/generation/levels.hpp"
#include "game/primitives/shopkeepers.hpp"
#include "game/society/offices.hpp"
#include "game/society/vaults.hpp"
#include "game/time/departures.hpp"

namespace warren::game {
namespace {

World world_with_seed(int seed) {
  return create_world(content::built_in_content(), "w", seeds_from(std::to_string(seed)));
}

bool has_place(const Level& level, SpecialRoom place) {
  return std::ranges::any_of(all_points,
                             [&](Point square) { return level.place_at(square) == place; });
}

// Calls `check` on the first `wanted` levels that have this kind of room, each in its own world.
template <class Check>
void for_levels_with(SpecialRoom place, int wanted, Check check) {
  for (int seed = 0; wanted > 0; ++seed) {
    ASSERT_LT(seed, 2'000) << "too few levels have it";
    World world = world_with_seed(seed);
    Level& level = level_at(world, {2 + seed % (max_rank - 1)});
    if (!has_place(level, place)) continue;
    SCOPED_TRACE(fmt::format("seed {}, level {}", seed, level.id.depth));
    check(world, level);
    --wanted;
  }
}

// Puts a hero with no gold in the level's emptied vault, alone on the level.
Creature& shut_in_vault(World& world, Level& level) {
  for (const CreatureId id : std::vector(level.chain)) level.remove(id);
  level.piles.clear();
  execute(world, Join{"Ann", "fighter"});
  Level& first = world.levels.at({1});
  Events events;
  Creature& hero = arrive({world, level, events}, first.remove(first.heroes.front()),
                          free_square_in_vault(level));
  hero.as_hero().turns_in_vault = 29;
  return hero;
}

// Returns a step that keeps the hero close behind the guard, or leads on once the guard has gone.
Action follow(const Level& level, const Creature& hero, const VaultGuard& guard) {
  const auto here = std::ranges::find(guard.corridor, hero.position, &DugSquare::square);
  const auto next = here == guard.corridor.end() ? guard.corridor.begin() : here + 1;
  const auto nearness = [&](Direction way) {
    const Point square = hero.position + way;
    const bool is_outside = is_ground(level.terrain(square)) && !level.squares[square].secluded;
    if (next == guard.corridor.end()) return is_outside ? 0 : 1;
    return is_ground(level.terrain(square)) ? squared_distance(square, next->square) : 99;
  };
  const Direction way = std::ranges::min(straight_directions, {}, nearness);
  return level.creature_at(hero.position + way) == nullptr ? Action(Move{way}) : Wait{};
}

TEST(Places, AShopHasAPeacefulKeeperAtItsDoorAndAPriceOnAllThatItHoldsAndNothingElse) {
  for_levels_with(SpecialRoom::shop, 40, [](const World& /*world*/, const Level& level) {
    const Creature* keeper = keeper_of_shop(level);
    ASSERT_NE(keeper, nullptr);
    EXPECT_TRUE(keeper->as_monster().attitude.is_peaceful);
    EXPECT_TRUE(is_door(level.terrain(keeper->office<Shopkeeper>()->door)));
    int goods = 0;
    for (const auto& [square, pile] : level.piles) {
      for (const Item& item : pile) {
        EXPECT_EQ(item.price() > 0, level.place_at(square) == SpecialRoom::shop) << item.kind->key;
        goods += item.tag ? 1 : 0;
      }
    }
    EXPECT_GE(goods, 3);
    for (const Point square : all_points)
      EXPECT_TRUE(level.place_at(square) != SpecialRoom::shop || level.squares[square].secluded);
  });
}

TEST(Places, ATempleHasAPriestBesideItsAltarAndEachGodHasSome) {
  std::set<Alignment> gods;
  for_levels_with(SpecialRoom::temple, 20, [&](const World& /*world*/, const Level& level) {
    const Creature* priest = holder_of_office<Priest>(level);
    ASSERT_NE(priest, nullptr);
    const Point altar = priest->office<Priest>()->altar.square;
    EXPECT_EQ(level.terrain(altar), Terrain::altar);
    EXPECT_EQ(level.place_at(altar), SpecialRoom::temple);
    EXPECT_TRUE(adjacent(priest->position, altar));
    gods.insert(level.altar_god);
  });
  EXPECT_EQ(gods.size(), 3U);
}

TEST(Places, AGraveyardHasTheUndeadBuriedInItsGraves) {
  for_levels_with(SpecialRoom::graveyard, 20, [](const World& /*world*/, const Level& level) {
    int buried = 0;
    for (const auto& [id, monster] : level.creatures) {
      if (!monster.is_hiding(HidingPlace::buried)) continue;
      EXPECT_TRUE(monster.has(Trait::undead));
      EXPECT_EQ(level.terrain(monster.position), Terrain::grave);
      ++buried;
    }
    EXPECT_GT(buried, 0);
  });
}

TEST(Places, AVaultHasGoldOnEverySquareAndOneTeleporterThatLeadsToIt) {
  for_levels_with(SpecialRoom::vault, 40, [](const World& world, const Level& level) {
    for (const Point square : all_points) {
      if (level.place_at(square) != SpecialRoom::vault) continue;
      ASSERT_TRUE(level.piles.contains(square));
      EXPECT_EQ(level.piles.at(square).front().kind, world.content->gold);
    }
    const auto is_way_in = [](const auto& trap) { return leads_to_vault(*trap.second.kind); };
    EXPECT_EQ(std::ranges::count_if(level.traps, is_way_in), 1);
  });
}

TEST(Places, TheGuardCanLeadAHeroOutOfAnyVault) {
  for_levels_with(SpecialRoom::vault, 60, [](World& world, Level& level) {
    const Creature& hero = shut_in_vault(world, level);
    const CreatureId id = hero.id;
    execute(world, Act{id, Wait{}});
    ASSERT_NE(guard_of(level, hero), nullptr);
    // The way out may end on the vault's teleporter, and then a second guard must come.
    for (int turn = 0; turn < 200 && level.squares[hero.position].secluded; ++turn) {
      const auto guard = std::ranges::find_if(level.chain, [&](CreatureId one) {
        return level.creature(one).office<VaultGuard>() != nullptr;
      });
      const Act step{id, guard == level.chain.end()
                             ? Wait{}
                             : follow(level, hero, *level.creature(*guard).office<VaultGuard>())};
      execute(world, check(world, step) ? Act{id, Wait{}} : step);
      if (!level.has_creature(id)) return;  // The hero got out, and fell through a trap door.
    }
    EXPECT_FALSE(level.squares[hero.position].secluded);
  });
}

TEST(Places, TheWizardWaitsBesideTheAmuletOnLevel26) {
  for (int seed = 0; seed < 60; ++seed) {
    World world = world_with_seed(seed);
    const Level& level = level_at(world, {max_rank});
    const auto is_on_guard = [&](const auto& entry) {
      const Creature& monster = entry.second;
      return monster.has(Trait::nemesis) && std::ranges::any_of(level.piles, [&](const auto& pile) {
               return pile.second.front().kind == world.content->relic &&
                      adjacent(pile.first, monster.position);
             });
    };
    EXPECT_EQ(std::ranges::count_if(level.creatures, is_on_guard), 1) << seed;
  }
}

}  // namespace
}  // namespace warren::game
