// The four promises of docs/time.md, over random parties, speeds and interleavings.
#include <set>

#include <fmt/core.h>

#include "content/loader.hpp"
#include "game/ai/monster_action.hpp"
#include "game/game.hpp"
#include "game/heroes/actions.hpp"
#include "game/monsters/birth.hpp"
#include "game/monsters/gear.hpp"
#include "game/party/alarms.hpp"
#include "game/party/bookkeeping.hpp"
#include "game/primitives/clocks.hpp"
#include "game/primitives/holders.hpp"
#include "game/primitives/movement_points.hpp"
#include "game/primitives/plights.hpp"
#include "game/society/attitudes.hpp"
#include "game/state/hash.hpp"
#include "game/time/departures.hpp"
#include "game/time/hero_upkeep.hpp"
#include "game/time/monster_upkeep.hpp"
#include "game/time/surroundings.hpp"
#include "game/time/turn.hpp"
#include "game/view/view_builder.hpp"
#include "support/game/ground_scene.hpp"
#include "support/game/invariants.hpp"
#include "support/game/random_games.hpp"
#include "support/game/scene.hpp"

namespace warren::game {
namespace {

// A classic scheduler for one hero, with no clocks. It shares with the real scheduler only what
// creatures do with their actions and their turns.
class ClassicLoop {
 public:
  ClassicLoop(World& world, CreatureId hero) : world_(world), id_(hero) {}

  void play(const Action& action) {
    const bool is_a_move = takes_time(hero(), action);
    perform_action(world_, hero(), action, events_);
    hero().as_hero().has_acted = hero().is_dead();  // No pass clears a dead hero's flag.
    carry_out_departures(world_, level(), events_);
    for (bool pays = is_a_move; pays; pays = !hero().is_dead() && hero().is_helpless()) {
      hero().movement -= 12;
      let_time_pass();
    }
    finish_command(world_, events_);
    raise_sighting_alarms(world_, events_);
  }

 private:
  Creature& hero() { return world_.hero(id_); }
  Level& level() { return world_.level_of(hero()); }

  RuleContext context() { return {world_, level(), events_}; }

  void let_time_pass() {
    do {
      if (hero().is_dead()) return;
      bool somebody_can_act = false;
      do {
        somebody_can_act = pass();
        if (hero().is_dead() || hero().movement >= 12) return;
      } while (somebody_can_act);
      new_turn();
    } while (hero().movement < 12);
  }

  bool pass() {
    Level& here = level();
    bool somebody_can_act = false;
    for (const CreatureId id : std::vector(here.chain)) {
      if (here.is_leaving(id_)) break;
      carry_out_departures(world_, here, events_);
      if (!here.has_creature(id)) continue;  // A blow may have sent a pet off the level.
      Creature& monster = here.creature(id);
      if (monster.is_dead() || monster.movement < 12) continue;
      monster.movement -= 12;
      somebody_can_act |= monster.movement >= 12;
      run_monster_action(world_, {.level_id = here.id, .heroes = {id_}}, id, events_);
    }
    const bool cut_short = here.is_leaving(id_);
    here.purge_dead();
    carry_out_departures(world_, here, events_);
    return somebody_can_act && !cut_short;
  }

  void new_turn() {
    for (const CreatureId id : level().chain) {
      tick_monster(context(), level().creature(id), hero().as_hero().turn);
    }
    for (const CreatureId id : level().chain) grant_movement(level().creature(id), world_.rng);
    try_random_spawn(context(), 1);
    age_piles(context(), {.heroes = {id_}});
    Level& here = level();
    tick_surroundings(world_, {.level_id = here.id, .heroes = {id_}}, events_);
    if (!context().is_gone(hero())) start_hero_turn(context(), hero());
    carry_out_departures(world_, here, events_);
  }

  World& world_;
  CreatureId id_;
  Events events_;
};

// True if no other hero was on or near any level that this hero was on during a command.
bool was_alone(const World& before, const World& after, CreatureId id) {
  const auto [top, bottom] =
      std::minmax(before.hero(id).level_id.depth, after.hero(id).level_id.depth);
  return std::ranges::none_of(before.living_heroes(), [&](const Creature* other) {
    return other->id != id && !before.is_absent(other->id) && other->level_id.depth >= top - 3 &&
           other->level_id.depth <= bottom + 3;
  });
}

// True if a friend who is off the map has left something behind that the classics know nothing of.
bool has_traces_of_friends(const World& world, CreatureId id) {
  const auto is_waiting = [](const auto& entry) {
    return !entry.second.is_hero() && entry.second.as_monster().waits_for;
  };
  const auto has_plight = [](const Creature* hero) { return hero->as_hero().plight.has_value(); };
  return world.entry_wait > 0 || std::ranges::any_of(world.living_heroes(), has_plight) ||
         std::ranges::any_of(world.level_of(world.hero(id)).creatures, is_waiting);
}

RC_GTEST_PROP(Promise, AloneItIsTheClassicGame, ()) {
  play_any_scenario([](const World& before, const Command& command, auto&, const World& after) {
    const auto* act = std::get_if<Act>(&command);
    if (act == nullptr || !was_alone(before, after, act->hero) ||
        has_traces_of_friends(before, act->hero) || has_traces_of_friends(after, act->hero))
      return;
    World classic = before;
    ClassicLoop(classic, act->hero).play(act->action);
    RC_ASSERT(state_hash(classic) == state_hash(after));
  });
}

RC_GTEST_PROP(Promise, AloneSteppingOutAndReturningChangesNothing, ()) {
  play_any_scenario([](auto&, auto&, auto&, const World& world) {
    for (const Creature* hero : world.living_heroes()) {
      if (world.is_absent(hero->id) || world.level_of(*hero).heroes.size() > 1) continue;
      World interrupted = world;
      execute(interrupted, StepOut{hero->id});
      RC_ASSERT(interrupted.is_absent(hero->id));
      execute(interrupted, Return{hero->id});
      RC_ASSERT(state_hash(interrupted) == state_hash(world));
    }
  });
}

// Describes any harm done to a hero, or returns "" if there was none. A friend may heal the hero,
// and a friend's kill may bring the hero a level.
std::string harm_to(const World& before, const World& after, CreatureId id) {
  const Creature& thinker = before.hero(id);
  const Creature& later = after.hero(id);
  const auto is_held = [](const World& world, const Creature& hero) {
    return holder_of(world.level_of(hero), hero) != nullptr;
  };
  const auto caught = [&](Trait ailment) { return later.has(ailment) && !thinker.has(ailment); };
  const auto lost_an_item = [&](const Item& item) {
    auto kept = std::ranges::find(later.pack, item.id, &Item::id);
    // A friend who pays for a stack may cause it to join a larger stack.
    if (kept == later.pack.end() && item.kind->stack) {
      kept = std::ranges::find_if(later.pack, [&](const Item& other) {
        return other.kind == item.kind && other.blessing == item.blessing &&
               other.count > item.count;
      });
    }
    return kept == later.pack.end() || kept->count < item.count ||
           kept->enchantment < item.enchantment || (kept->is_cursed() && !item.is_cursed());
  };
  const std::map<std::string, bool> harms{
      {"wounds", later.stats.max_hp - later.stats.hp > thinker.stats.max_hp - thinker.stats.hp},
      {"draining",
       later.stats.max_hp < thinker.stats.max_hp || later.stats.strength < thinker.stats.strength},
      {"theft", later.gold != thinker.gold || std::ranges::any_of(thinker.pack, lost_an_item)},
      {"an ailment",
       std::ranges::any_of(std::array{Trait::blind, Trait::confused, Trait::stunned, Trait::trapped,
                                      Trait::bleeding, Trait::burning, Trait::brittle,
                                      Trait::enfeebled, Trait::oiled, Trait::reeling, Trait::wet},
                           caught)},
      {"a grip", is_held(after, later) && !is_held(before, thinker) && !before.is_absent(id)},
      {"disgrace", later.as_hero().virtue != thinker.as_hero().virtue},
      {"time", later.movement != thinker.movement ||
                   later.as_hero().turn != thinker.as_hero().turn || !is_awaited(later)},
      {"another level", later.level_id != thinker.level_id}};
  const auto harm = std::ranges::find_if(harms, [](const auto& entry) { return entry.second; });
  return harm == harms.end() ? "" : harm->first;
}

std::string harm_to_thinkers(const World& before, const Command& command, const World& after) {
  const auto* act = std::get_if<Act>(&command);
  const auto* retirement = std::get_if<Retire>(&command);
  const auto* accept = act != nullptr ? std::get_if<Accept>(&act->action) : nullptr;
  for (const Creature* thinker : before.living_heroes()) {
    const bool has_asked_for_it = (act != nullptr && act->hero == thinker->id) ||
                                  (retirement != nullptr && retirement->hero == thinker->id) ||
                                  (accept != nullptr && accept->name == thinker->name());
    if (has_asked_for_it || !is_awaited(*thinker) || thinker->as_hero().plight) continue;
    if (std::string harm = harm_to(before, after, thinker->id); !harm.empty()) return harm;
  }
  return "";
}

RC_GTEST_PROP(Promise, NobodyIsHurtForThinking, ()) {
  play_any_scenario([](const World& before, const Command& command, auto&, const World& after) {
    RC_ASSERT(harm_to_thinkers(before, command, after) == "");
  });
}

// B never moves, and is in the way of whatever the monster aims at A, or behind A when it misses.
// The monster has a grudge against A alone, so that its clock runs on while B thinks.
TEST(Promise, NoSpeciesTouchesAHeroWhoseMoveItIs) {
  int harmed = 0;
  for (const auto& [key, species] : content::built_in_content().species) {
    for (const char* map : {"#A.B.a.#", "#BA..a.#", "#.AaB..#"}) {
      Scene scene(map, fmt::format("hero.A = {{ hp = 900, gold = 99 }}\nhero.B = {{ gold = 99, "
                                   "pack = ['wand_of_fire'] }}\n"
                                   "monster.a = {{ species = '{}', peaceful = true, speed = 12 }}",
                                   key));
      give_starting_gear(scene.world(), scene['a'], scene.world().rng);
      anger(scene.context(), scene['a'], scene['A']);
      scene['a'].as_monster().feuds[scene.id('A')].last_turn = 1'000;
      const World before = scene.world();
      for (int move = 0; move < 12 && !scene.refusal("A wait"); ++move) {
        scene.play(move % 3 == 2 && !scene.refusal("A fight e") ? "A fight e" : "A wait");
      }
      EXPECT_EQ(harm_to(before, scene.world(), scene.id('B')), "") << key << " in " << map;
      harmed += scene['A'].stats.hp < 900 ? 1 : 0;
    }
  }
  EXPECT_GT(harmed, 150);
}

// A uses each ability at each square around, among traps, lava and foes that explode or can be
// shoved. B never moves, stands in the thick of it, and has every reaction that there is.
TEST(Promise, NoAbilityTouchesAHeroWhoseMoveItIs) {
  std::string reactions;
  for (const auto& [key, ability] : content::built_in_content().abilities) {
    if (ability.trigger != Trigger::used) reactions += fmt::format("'{}', ", key);
  }
  int moved = 0;
  for (const auto& [key, ability] : content::built_in_content().abilities) {
    const Scene start("#########\n#Aa.cB^.#\n#.b.d~..#\n#########", fmt::format(R"(
      hero.A = {{ hp = 90, level = 9, abilities = ['{0}'], talents = ['slam'], pack = ['9 dart'] }}
      hero.B = {{ hp = 90, abilities = [{1}] }}
      monster.a = {{ hp = 50, conditions = ['oiled', 'wet'] }}
      monster.b = {{ hp = 1, powers = ['death hurt 9'] }}
      monster.c = {{ hp = 9, conditions = ['oiled', 'wet'], powers = ['death hurt 9'] }}
      monster.d = {{ hp = 1, powers = ['death curse'] }})",
                                                                                key, reactions));
    for (const char* aim : {"1,1", "2,1", "3,1", "4,1", "5,1", "2,2", "4,2", "6,2"}) {
      Scene scene = start;
      const World before = scene.world();
      const std::string use = fmt::format("A ability {} {}", key, aim);
      scene.play(scene.refusal(use) ? "A move e" : use);
      EXPECT_EQ(harm_to(before, scene.world(), scene.id('B')), "") << use;
      EXPECT_EQ(scene.level().terrain(scene['B'].position), Terrain::floor) << use;
      moved += scene['B'].position != Point{5, 1} ? 1 : 0;
    }
  }
  EXPECT_EQ(moved, 2) << "Intervene and Lifeline each move a friend";
}

// Whether a step would start nothing: no push, fall or trampling.
bool is_a_quiet_step(const Level& level, Point square) {
  const TerrainKind* ground = special_kind_at(level, square);
  return is_ground(level.terrain(square)) &&
         (ground == nullptr || !ground->changes_by(TerrainCause::step));
}

// A sets off everything in reach. B starts nothing, but walks and waits in the thick of it. Neither
// pet moves, so neither starts anything either.
RC_GTEST_PROP(Promise, AHerosHazardNeverHarmsAFriend, ()) {
  Scene scene = ground_scene(R"(
    ############
    #3"";;8"9"`#
    #1A""B9p"==#
    #37";q5"13`#
    ############)",
                             R"(
    hero.A = { hp = 900, abilities = ['fireball', 'firepot', 'oil_flask'], pack = ['9 dart'] }
    hero.B.under = '"'
    monster.p = { owner = 'B', speed = 0, under = '=' }
    monster.q = { owner = 'A', speed = 0, under = ';' })",
                             any(0, 1'000'000));
  scene.play("A ability fireball 5,2");
  RC_ASSERT(!hazard_key(scene, scene['B'].position).empty());

  for (int step = 0; step < 40; ++step) {
    const Direction way = all_directions.at(any(0, 7));
    const Point square{any(1, 10), any(1, 3)};
    const bool is_mischief = any(0, 1) == 0;
    const std::vector<Action> mischief{Move{way},
                                       Move{way},
                                       Wait{},
                                       UseAbility{"firepot", square},
                                       UseAbility{"oil_flask", square},
                                       Throw{'c', way}};
    const Action innocence =
        is_a_quiet_step(scene.level(), scene['B'].position + way) ? Action(Move{way}) : Wait{};
    const Act act =
        is_mischief ? Act{scene.id('A'), mischief.at(any(0, 5))} : Act{scene.id('B'), innocence};
    if (check(scene.world(), act)) continue;
    execute(scene.world(), act);
    if (scene['A'].level_id != LevelId{1}) break;
    for (const char letter : {'B', 'p', 'q'}) {
      RC_ASSERT(scene.level().has_creature(scene.id(letter)));
      RC_ASSERT(is_unhurt(scene[letter]) && !scene[letter].has(Trait::burning));
    }
  }
}

// A lights a trail of oil, and the others take any number of turns. The monster may put some of
// them on A's clock.
RC_GTEST_PROP(Promise, APartyNeverMakesFireSpreadFaster, ()) {
  const std::string monster = any(0, 1) == 0 ? "monster.a.speed = 0" : "";
  Scene scene =
      ground_scene(R"(
    ##########################
    #A.;;;;;;;;;;;;;;;;;;;;;;#
    #B`````````````````````###
    #a`````````````````````#D#
    ####################C#####)",
                   "hero.A = { hp = 900, abilities = ['firepot'] }\nhero.B.hp = 900\n" + monster,
                   any(0, 1'000'000));
  const int lit_on_turn = scene['A'].as_hero().turn;
  scene.play("A ability firepot 3,1");
  RC_ASSERT(!scene.level().hazards.empty());

  for (int step = 0; step < 40; ++step) {
    const std::string line = fmt::format("{} wait", static_cast<char>('A' + any(0, 3)));
    if (scene.refusal(line)) continue;
    const std::map<Point, Hazard> before = scene.level().hazards;
    const int turn = scene['A'].as_hero().turn;
    scene.play(line);
    const int turns = scene['A'].as_hero().turn - turn;
    for (const auto& [square, hazard] : scene.level().hazards) {
      const auto old = before.find(square);
      const bool is_new = old == before.end() || old->second.id != hazard.id;
      if (is_new) {
        RC_ASSERT(turns > 0);
      } else {
        RC_ASSERT(old->second.turns_left - hazard.turns_left == turns);
      }
      RC_ASSERT(square.x - 3 <= turn + turns - lit_on_turn);
    }
  }
}

// Z idles behind a wall, and is nearer to the monster than any of those who fight it.
Scene any_fight(int heroes, int monster_speed) {
  std::string map = picture(R"(
    #########
    #Z#a....#
    ###.....#
    ###.ABCD#
    #########)");
  std::string tables = fmt::format("monster.a = {{ speed = {}, hp = 1000000 }}\n", monster_speed);
  for (char letter = 'A'; letter <= 'D'; ++letter) {
    if (letter < 'A' + heroes) {
      tables += fmt::format(
          "hero.{0}.hp = 1000000\nhero.{0}.talents = ['ward', 'blessing', 'intervene', 'spark']\n",
          letter);
    } else {
      map[map.find(letter)] = '.';
    }
  }
  return Scene(map, tables, any(0, 1'000'000));
}

RC_GTEST_PROP(Promise, NoFreeBlows, ()) {
  const int heroes = any(1, 4);
  const int actions_a_turn = any(1, 3);
  Scene scene = any_fight(heroes, 12 * actions_a_turn);
  const std::vector<std::string> verbs{"wait",
                                       "move n",
                                       "move e",
                                       "move s",
                                       "move w",
                                       "move nw",
                                       "ability ward",
                                       "ability blessing",
                                       "ability intervene w",
                                       "ability intervene e",
                                       "ability spark nw"};

  std::size_t actions = 0;
  std::map<char, std::size_t> actions_at_last_move;
  for (int step = 0; step < 100; ++step) {
    const char hero = any(0, 9) == 0 ? 'Z' : static_cast<char>('A' + any(0, heroes - 1));
    const std::string line = fmt::format("{} {}", hero, *rc::gen::elementOf(verbs));
    if (scene.refusal(line)) continue;
    if (line.find("ability") != std::string::npos && line.find("spark") == std::string::npos) {
      RC_ASSERT(events_of<MonsterActed>(scene.play(line)).empty());  // These take no time.
      continue;
    }
    if (hero != 'Z' && actions_at_last_move.contains(hero)) {
      RC_ASSERT(static_cast<int>(actions - actions_at_last_move[hero]) == actions_a_turn);
    }
    actions_at_last_move[hero] = actions;
    actions += events_of<MonsterActed>(scene.play(line)).size();
  }
}

// Returns every hero who is linked to this hero by a chain of engaged monsters.
std::set<CreatureId> same_fight(const Level& level, CreatureId hero) {
  std::set<CreatureId> fight{hero};
  for (std::size_t round = 0; round < level.heroes.size(); ++round) {
    for (const CreatureId monster : level.chain) {
      std::vector<CreatureId> engaged = level.heroes;
      std::erase_if(engaged, [&](CreatureId id) {
        return !is_engaged(level, level.creature(monster), level.creature(id));
      });
      if (std::ranges::any_of(engaged, [&](CreatureId id) { return fight.contains(id); })) {
        fight.insert(engaged.begin(), engaged.end());
      }
    }
  }
  return fight;
}

RC_GTEST_PROP(Promise, NobodyIsStuck, ()) {
  play_any_scenario([](auto&, auto&, auto&, const World& world) {
    for (const Creature* hero : world.living_heroes()) {
      if (world.is_absent(hero->id) || has_the_move(world, hero->id)) continue;
      RC_ASSERT(!view_of(world, hero->id).status.teamwork.shared_foe.empty());
      const std::vector<CreatureId> slow = heroes_awaited_by(world, hero->id);
      RC_ASSERT(!slow.empty());
      RC_ASSERT(std::ranges::includes(same_fight(world.level_of(*hero), hero->id), slow));

      World impatient = world;
      execute(impatient, GoOn{hero->id});
      const Creature& later = impatient.hero(hero->id);
      const bool is_out = impatient.is_absent(hero->id) && hero->as_hero().stepping_out;
      RC_ASSERT(has_the_move(impatient, hero->id) || !is_standing(later) || is_out);
    }
  });
}

RC_GTEST_PROP(Promise, AHeroWithAPlightHoldsUpNobodyAndIsNeverStuck, ()) {
  play_any_scenario([](auto&, auto&, auto&, const World& world) {
    for (const Creature* hero : world.living_heroes()) {
      if (!hero->as_hero().plight) continue;
      RC_ASSERT(world.is_absent(hero->id));
      if (timekeeper_of(world, *hero) != nullptr) continue;
      World impatient = world;
      execute(impatient, GoOn{hero->id});
      RC_ASSERT(has_the_move(impatient, hero->id) || hero->as_hero().stepping_out);
    }
  });
}

// A fights, and thinks for as long as they like, while heroes join, strike, give up and join again.
// The monster has one action for each of A's turns.
RC_GTEST_PROP(Promise, NoFreeBlowsFromJoiningAndGivingUp, ()) {
  Scene scene = any_fight(1, 12);
  World& world = scene.world();
  std::vector<CreatureId> guests;
  int guest_moves_this_round = 0;
  int guests_at_round_start = 0;
  scene.play("Z give-up");
  world.entry_wait = 0;
  for (int step = 0; step < 60; ++step) {
    const int choice = any(0, 6);
    const CreatureId guest = guests.empty() ? scene.id('A') : *rc::gen::elementOf(guests);
    Command command = Act{scene.id('A'), Wait{}};
    if (choice < 2 && guests.size() < 4) command = Join{fmt::format("guest{}", step), "wizard"};
    if (choice >= 2 && choice < 5 && !guests.empty())
      command = Act{guest, UseAbility{"spark", scene['a'].position}};
    if (choice == 5 && !guests.empty()) command = Retire{guest};
    if (check(world, command)) continue;
    const Events events = execute(world, command);
    for (const Joined& joined : events_of<Joined>(events)) guests.push_back(joined.who.id);
    if (std::holds_alternative<Retire>(command)) std::erase(guests, guest);
    const auto* act = std::get_if<Act>(&command);
    guest_moves_this_round += act != nullptr && act->hero != scene.id('A') ? 1 : 0;
    RC_ASSERT(guest_moves_this_round <= guests_at_round_start);
    if (std::ranges::count(events_of<TurnBegan>(events), scene.id('A'), &TurnBegan::hero) == 0)
      continue;
    guest_moves_this_round = 0;
    guests_at_round_start = static_cast<int>(guests.size());
  }
}

std::size_t heroes_in(const World& world) {
  std::size_t heroes = world.absent.size();
  for (const auto& [depth, level] : world.levels.unpack_all()) heroes += level.heroes.size();
  return heroes;
}

RC_GTEST_PROP(Invariants, HoldUnderRandomCommands, ()) {
  play_any_scenario([](const World& before, auto&, const Events& events, const World& world) {
    RC_ASSERT(broken_invariant(world, events) == "");
    RC_ASSERT(heroes_in(world) == heroes_in(before));
  });
}

}  // namespace
}  // namespace warren::game
