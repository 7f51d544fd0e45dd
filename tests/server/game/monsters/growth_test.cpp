// Monsters that grow up, split, rise from the dead, or trail a tail.
#include <gmock/gmock.h>

#include "game/combat/damage.hpp"
#include "game/creatures/tails.hpp"
#include "game/items/creation.hpp"
#include "game/items/piles.hpp"
#include "game/monsters/birth.hpp"
#include "game/monsters/revival.hpp"
#include "game/monsters/worms.hpp"
#include "support/game/monster_trials.hpp"

namespace warren::game {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;

void slay(Scene& scene, char killer, char victim) {
  kill_outright(scene.context(), {&scene[killer]}, scene[victim]);
}

TEST(Growing, AKillAddsADieOfTheVictimsLevelPlusOneAndPassingEightALevelGainsOne) {
  const auto outcomes = [](int hp) {
    const Scene scene("#A#ab#", "monster.b.level = 2\nmonster.a.hp = " + std::to_string(hp));
    const auto grow = [](Scene& trial) {
      slay(trial, 'a', 'b');
      return std::pair{trial['a'].stats.max_hp, trial['a'].stats.level};
    };
    return replay(scene, grow, 100);
  };
  using Grown = std::pair<int, int>;
  EXPECT_THAT(outcomes(2), ElementsAre(Key(Grown{3, 1}), Key(Grown{4, 1}), Key(Grown{5, 1})));
  EXPECT_THAT(outcomes(7), ElementsAre(Key(Grown{8, 1}), Key(Grown{9, 2})));
}

TEST(Growing, AGnomeGrowsIntoALordOrALadyByItsSex) {
  for (const auto& [sex, form] :
       {std::pair{Sex::male, "gnome lord"}, {Sex::female, "gnome lady"}}) {
    Scene scene("#A}ab#", "monster.a = { species = 'gnome', hp = 99 }");
    scene['a'].as_monster().sex = sex;
    scene['a'].stats.level = 1;
    for (const Species* grown : scene['a'].species().grows_into) {
      scene['a'].stats.level = std::max(scene['a'].stats.level, grown->level - 1);
    }
    slay(scene, 'a', 'b');
    EXPECT_THAT(scene.told('A', scene.context_events), HasSubstr("The gnome grows into a gnome l"));
    EXPECT_EQ(shown_at(scene, {3, 0}).name, form);
  }
}

TEST(Sex, ItIsEvenOddsUnlessTheSpeciesFixesIt) {
  const auto odds_of_female = [](const std::string& species) {
    return odds_that(Scene("A"), [&](Scene& scene) {
      World& world = scene.world();
      const Creature born = make_monster({}, world.content->species.at(species), 1, world.rng);
      return born.as_monster().sex == Sex::female;
    });
  };
  EXPECT_THAT(odds_of_female("gnome"), roughly(1, 2));
  EXPECT_EQ(odds_of_female("nymph"), 1);
}

TEST(Sex, ItChoosesThePronoun) {
  for (const auto& [sex, words] : {std::pair{Sex::male, "his hand"}, {Sex::female, "her hand"}}) {
    Scene scene("#Aa#", "monster.a = { species = 'gnome', pack = ['mace'] }");
    scene['a'].as_monster().sex = sex;
    EXPECT_THAT(watch(scene), HasSubstr(words));
  }
}

TEST(Clones, OneTakesHalfOfTheHitPointsTheSameMaximumAndNoItems) {
  Scene scene("#Aa.#", R"(
    monster.a = { hp = 99, armour_class = 99, powers = ['struck split'], pack = ['plum'] })");
  const Events events = scene.play("A move e");
  EXPECT_THAT(scene.told('A', events), HasSubstr("The creature splits in two!"));
  EXPECT_THAT(shown_at(scene, {3, 0}).state, HasSubstr("split off"));
  const int left = 99 - events_of<Attacked>(events).front().damage;
  const Creature& twin = *scene.level().creature_at({3, 0});
  EXPECT_EQ(twin.stats.hp, left / 2);
  EXPECT_EQ(scene['a'].stats.hp, left - left / 2);
  EXPECT_EQ(twin.stats.max_hp, 99);
  EXPECT_TRUE(twin.pack.empty());
  EXPECT_EQ(scene.actions(events), "?a|");  // The newer clone has its parent's points.
}

TEST(Clones, NoneComesOfALastHitPoint) {
  Scene scene("#Aa.#", "monster.a.hp = 1");
  EXPECT_EQ(clone(scene.context(), scene['a']), nullptr);
}

TEST(Clones, OneOfABigSpeciesLosesItsSureCorpse) {
  Scene scene("#Aa#", "monster.a = { species = 'jackal', traits = ['big'] }");
  const auto leaves_nothing = [](Scene& trial) {
    kill_outright(trial.context(), {}, trial['a']);
    return trial.level().piles.empty();
  };
  EXPECT_TRUE(never(scene, leaves_nothing));
  scene['a'].as_monster().birth = BirthKind::cloned;
  EXPECT_THAT(odds_that(scene, leaves_nothing), roughly(2, 3));
}

int reward(BirthKind birth, int kill_number) {
  Scene scene("#Aa#", "monster.a = { species = 'jackal', experience = 100 }");
  scene['a'].as_monster().birth = birth;
  scene.world().kills["jackal"] = kill_number - 1;
  slay(scene, 'A', 'a');
  return scene.view().status.experience;
}

TEST(Clones, WorkedValue12OneWorth100Gives100Then50Then25AsThe20th21stAnd45thKill) {
  EXPECT_EQ(reward(BirthKind::cloned, 20), 100);
  EXPECT_EQ(reward(BirthKind::cloned, 21), 50);
  EXPECT_EQ(reward(BirthKind::cloned, 45), 25);
}

TEST(Revival, TheRisenAreWorthLessByTheSameStepsAndTheNaturalNever) {
  const std::map<int, int> rewards{{40, 50}, {80, 25}, {81, 13}, {120, 13}, {121, 7},
                                   {180, 7}, {181, 4}, {240, 4}, {241, 2},  {999, 2}};
  for (const auto& [number, worth] : rewards) EXPECT_EQ(reward(BirthKind::revived, number), worth);
  EXPECT_EQ(reward(BirthKind::natural, 999), 100);
}

TEST(Revival, AWandRaisesACorpseAsOneOfTheRisen) {
  Scene scene("#A}.#", "hero.A.pack = ['wand_of_undead_turning']");
  World& world = scene.world();
  put_down(scene.level(), {3, 0}, make_corpse(world, world.content->species.at("jackal")));
  EXPECT_THAT(scene.tell("A aim c e"), HasSubstr("The jackal rises from the dead!"));
  EXPECT_EQ(shown_at(scene, {3, 0}).state, "risen");
  EXPECT_TRUE(scene.level().piles.empty());
}

TEST(Revival, ACorpseOfAKindThatRevivesRisesByItselfUnlessItWasCancelled) {
  const auto rises = [](const std::string& conditions) {
    Scene scene("#A}a#", "monster.a = { species = 'jackal', traits = ['big', 'revives'], " +
                             ("conditions = [" + conditions + "] }"));
    slay(scene, 'A', 'a');
    return has_fact(scene.play("A wait", 200), Fact::revived);
  };
  EXPECT_TRUE(rises(""));
  EXPECT_FALSE(rises("'cancelled'"));
}

// Returns a scene with a worm whose tail lies straight out to the west.
Scene worm(std::string_view map, int segments, const std::string& hero = "") {
  Scene scene(map, "hero.A = { hp = 999" + hero + R"( }
    monster.a = { traits = ['long_tailed'], level = 8, hp = 200, armour_class = 99 })");
  Tail tail{.turns_to_grow = 99};
  const Point head = scene['a'].position;
  for (int i = 1; i <= segments; ++i) tail.squares.push_back({head.x - i, head.y});
  scene['a'].as_monster().tail = tail;
  scene.level().rebuild_index();
  return scene;
}

TEST(Worms, OneIsBornWithUpToFourSegments) {
  const auto segments = replay(
      worm("#A.a#", 0),
      [](Scene& scene) { return first_tail(scene['a'].species(), scene.world().rng)->coiled; },
      100);
  EXPECT_THAT(segments, ElementsAre(Key(0), Key(1), Key(2), Key(3), Key(4)));
}

TEST(Worms, TheTailFollowsTheHeadAndIsShown) {
  Scene scene = worm("#..a....A#", 2);
  scene.play("A wait", 2);
  EXPECT_EQ(scene.map(), "#..aaa..A#\n");
  EXPECT_EQ(shown_at(scene, {5, 0}).name, "creature");
  EXPECT_EQ(shown_at(scene, {3, 0}).name, "creature tail");
}

TEST(Worms, OneThatMovesGrowsASegmentAndThreeHitPointsEvery3To17Turns) {
  Scene scene = worm("#a" + std::string(30, '.') + "A#", 0);
  scene['a'].as_monster().tail->turns_to_grow = 0;
  const auto turns_to_second_segment = [](Scene& trial) {
    int turns = 0;
    for (act(trial); trial['a'].stats.hp == 203 && turns < 25; ++turns) {
      tick_monster(trial.context(), trial['a'], 1);
      act(trial);
    }
    EXPECT_EQ(trial['a'].stats.max_hp, 206);
    EXPECT_TRUE(trial['a'].covers({trial['a'].position.x - 2, 0}));
    return turns;
  };
  const auto turns = replay(scene, turns_to_second_segment, 100);
  EXPECT_EQ(turns.begin()->first, 3);
  EXPECT_EQ(turns.rbegin()->first, 17);
}

TEST(Worms, OneThatIsBlockedLosesASegmentAndThreeHitPoints) {
  Scene scene = worm("#...a#A#", 3);
  scene.play("A wait", 2);
  EXPECT_EQ(scene.map(), "#..aa#A#\n");
  EXPECT_EQ(scene['a'].stats.hp, 194);
}

constexpr auto beside_the_tail = R"(
  .....a
  ###A##)";

bool is_cut(Scene& scene) {
  cut_tail(scene.context(), scene['A'], scene['a'], {3, 0});
  return has_fact(scene.context_events, Fact::tail_cut);
}

TEST(Worms, AHitOnTheTailCutsItOneTimeInFiveAndWithABladeSevenInTen) {
  Scene scene = worm(beside_the_tail, 5, ", pack = ['long_sword']");
  EXPECT_THAT(odds_that(scene, is_cut), roughly(1, 5));
  scene['a'].conditions.helpless_turns = 99;
  scene.play("A equip c");
  EXPECT_THAT(odds_that(scene, is_cut), roughly(7, 10));
  EXPECT_FALSE(
      never(scene, [](Scene& trial) { return has_fact(trial.play("A move n"), Fact::tail_cut); }));
}

void cut(Scene& scene) {
  for (int tries = 0; tries < 200 && !is_cut(scene); ++tries) continue;
}

bool splits(Scene& scene) {
  cut(scene);
  return scene.level().chain.size() == 2;
}

TEST(Worms, ThePieceLivesOneTimeInThreeAndOtherwiseTheWormLosesHalfOfItsHitPoints) {
  EXPECT_THAT(odds_that(worm(beside_the_tail, 5), splits), roughly(1, 3));
  const auto outcome = [](Scene& scene) {
    if (!splits(scene)) return scene.map() + "hp " + std::to_string(scene['a'].stats.hp);
    const Creature& piece = scene.level().creature(scene.level().chain.front());
    return scene.map() + "levels " + std::to_string(scene['a'].stats.level) + ' ' +
           std::to_string(piece.stats.level);
  };
  EXPECT_THAT(replay(worm(beside_the_tail, 5), outcome, 20),
              ElementsAre(Key("....aa\n###A##\nhp 100"), Key("???.aa\n###A##\nlevels 6 6")));
}

TEST(Worms, TheTipJustDropsOffAndALowWormNeverSplits) {
  Scene tip = worm(beside_the_tail, 2);
  cut(tip);
  EXPECT_EQ(tip.map(), "....aa\n###A##\n");
  EXPECT_EQ(tip['a'].stats.hp, 200);

  Scene low = worm(beside_the_tail, 5);
  low['a'].stats.level = 2;
  EXPECT_TRUE(never(low, splits));
}

TEST(Worms, ALevelHolds31AtMost) {
  Scene scene = worm(picture(beside_the_tail) + std::string(40, '.'), 5);
  World& world = scene.world();
  const Species& species = scene['a'].species();
  for (int x = 0; x < 40 && can_spawn(world, scene.level(), species); ++x) {
    spawn_monster(world, scene.level(), species, {x, 2}, world.rng);
  }
  EXPECT_EQ(scene.level().chain.size(), 31);
  EXPECT_TRUE(can_spawn(world, scene.level(), world.content->species.at("jackal")));
  const auto adds_a_worm = [](Scene& trial) {
    cut(trial);
    return trial.level().chain.size() > 31;
  };
  EXPECT_FALSE(replay(scene, adds_a_worm, 30).contains(true));
}

}  // namespace
}  // namespace warren::game
