// Monsters that wait, announce themselves or covet, and the Wizard.
#include <gmock/gmock.h>

#include "game/combat/damage.hpp"
#include "game/monsters/birth.hpp"
#include "game/time/harassment.hpp"
#include "support/game/monster_trials.hpp"

namespace warren::game {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Waiting, OneThatWaitsToSeeStandsStillUntilItDoes) {
  Scene scene("#A+...a#", "monster.a.traits = ['waits_to_see']");
  EXPECT_TRUE(never(scene, moves));
  Scene unseen = scene;
  EXPECT_EQ(scene.tell("A move e"), "The creature stirs, and waits no longer.");
  EXPECT_EQ(scene.map(), "#A'..a.#\n");

  give_trait(unseen['A'], Trait::invisible);
  EXPECT_EQ(unseen.tell("A move e"), "");
  EXPECT_EQ(shown_at(unseen, {6, 0}).state, "waiting");
}

TEST(Waiting, OneThatWaitsForAnApproachLetsAHeroComeWithinTwoSquares) {
  Scene scene("#A..a#", "monster.a = { traits = ['waits_for_approach'], level = 30 }");
  scene.play("A move e");
  EXPECT_EQ(scene.tell("A wait", 20), "");
  EXPECT_EQ(scene.tell("A move e"),
            "The creature stirs, and waits no longer. The creature hits you.");
}

TEST(Waiting, AWoundOrEvenAMissEndsIt) {
  Scene missed("#A..a#", R"(
    hero.A.pack = ['dart']
    monster.a = { traits = ['waits_for_approach'], armour_class = -99 })");
  Scene wounded = missed;
  missed.play("A throw c e");
  EXPECT_EQ(missed.map(), "#A.a.#\n");
  deal_damage(wounded.context(), {}, wounded['a'], 1);
  EXPECT_TRUE(moves(wounded));
}

TEST(Announcing, AMonsterDoesItOnceWhenItIsFirstSeen) {
  Scene scene("#A+}}a#", "monster.a = { species = 'gargoyle', speed = 12 }");
  Species herald = scene['a'].species();
  herald.announces = "{who} clears {their} throat.";
  scene['a'].as_monster().species = &herald;
  EXPECT_EQ(scene.tell("A wait", 5), "");
  EXPECT_EQ(scene.tell("A move e"), "The gargoyle clears its throat.");
  EXPECT_EQ(scene.tell("A wait", 5), "");
}

constexpr auto wight = R"(
  [monster.a]
  species = 'ring_wight'
  hp = 90
  speed = 12
  level = 30
  attacks = ['0d0 steal_prize']
  )";

TEST(Coveting, AMonsterTeleportsToAPrizeOnTheFloorAndTakesIt) {
  const auto takes = [](const std::string& item) {
    Scene scene("#A#a#b#", wight + ("[monster.b]\nfloor = ['" + item + "']"));
    scene.level().remove(scene.id('b'));
    act(scene, 'a', 2);
    return scene.level().piles.empty();
  };
  EXPECT_TRUE(takes("ring_of_searching"));
  EXPECT_FALSE(takes("potion_of_healing"));
}

TEST(Coveting, ItTeleportsToAMonsterThatHoldsThePrizeAndRobsIt) {
  Scene scene("#A#a#.b#", wight + std::string("[monster.b]\npack = ['ring_of_searching']"));
  act(scene);
  EXPECT_EQ(scene.map(), "#A#.#ab#\n");
  act(scene);
  EXPECT_TRUE(scene['b'].pack.empty());
  EXPECT_EQ(scene['a'].pack.size(), 1);
}

TEST(Coveting, ItTeleportsToAHeroWhoHoldsThePrizeAndRobsThem) {
  Scene scene("#A.#a#", wight + std::string("[hero.A]\npack = ['ring_of_searching']"));
  EXPECT_THAT(scene.tell("A wait"), HasSubstr("The ring wight appears."));
  EXPECT_THAT(scene.tell("A wait"), HasSubstr("snatches"));
  EXPECT_EQ(scene.pack(), "");
}

TEST(Coveting, WithNoGoalItJumpsBesideTheHeroOneActionInFiveOrIfFleeingOneIn33) {
  Scene scene("#A.#a#", wight);
  EXPECT_THAT(odds_that(scene, moves), roughly(1, 5));
  give_trait(scene['a'], Trait::fleeing, 99);
  EXPECT_THAT(odds_that(scene, moves), roughly(1, 33));
  give_trait(scene['a'], Trait::cancelled);
  EXPECT_TRUE(never(scene, moves));
}

constexpr auto far_stairs = "#Aa#.......<#";

bool retreats_at(int hp, Scene scene) {
  scene['a'].stats.hp = hp;
  act(scene);
  return scene.level().terrain(scene['a'].position) == Terrain::stairs_up;
}

TEST(Coveting, ItRetreatsToTheStairsUnderTwoThirdsOrIfHurtWithNothingToSeek) {
  Scene tempted(far_stairs, wight + std::string("[hero.A]\npack = ['ring_of_searching']"));
  tempted['a'].stats.attacks.clear();
  EXPECT_FALSE(retreats_at(60, tempted));
  EXPECT_TRUE(retreats_at(59, tempted));
  EXPECT_FALSE(retreats_at(83, Scene(far_stairs, wight)));
  EXPECT_TRUE(retreats_at(82, Scene(far_stairs, wight)));
}

TEST(Coveting, AtTheStairsItHealsD8AnActionWhileNoHeroIsWithinEightSquares) {
  const auto gains = [](std::string_view map) {
    Scene scene(map, wight + std::string("under = '<'"));
    scene['a'].stats.hp = 10;
    const auto mend = [](Scene& trial) {
      act(trial);
      return trial['a'].stats.hp - 10;
    };
    const auto all = replay(scene, mend, 100);
    return std::pair{all.begin()->first, all.rbegin()->first};
  };
  EXPECT_EQ(gains("#A#.......a#"), std::pair(1, 8));
  EXPECT_EQ(gains("#A#......a#"), std::pair(0, 0));
}

Scene with_wizard(std::string_view map, const std::string& powers = "",
                  const std::string& more = "") {
  return Scene(map, "[monster.a]\nspecies = 'wizard_of_yendor'\nhp = 90\nspeed = 12\n" +
                        ("attacks = ['0d0']\npowers = [" + powers + "]\n" + more));
}

constexpr auto bearer = "[hero.A]\npack = ['amulet_of_yendor']";

TEST(Wizard, HeChasesTheAmuletUntilHeIsUnderAThird) {
  EXPECT_FALSE(retreats_at(30, with_wizard(far_stairs, "", bearer)));
  EXPECT_TRUE(retreats_at(29, with_wizard(far_stairs, "", bearer)));
}

TEST(Wizard, HeGoesForTheBearerAndNotTheNearerHero) {
  Scene scene = with_wizard("#A....aB#", "", bearer);
  scene['a'].as_monster().strategy.vigil = WakeCondition::none;
  act(scene);
  EXPECT_EQ(scene.map(), "#Aa....B#\n");
}

TEST(Wizard, NothingScaresHim) {
  Scene scene = with_wizard("#Aa.#", "", "[hero.A]\nfloor = ['scroll_of_scare_monster']");
  EXPECT_TRUE(attacks(scene));
  EXPECT_FALSE(scene['a'].has(Trait::fleeing));
}

TEST(Wizard, HeMakesOneDoubleInAFalseShapeThatABlowSeesThrough) {
  Scene scene = with_wizard("#A}a.#", "'spell double'");
  scene['a'].as_monster().strategy.vigil = WakeCondition::none;
  scene['A'].stats.hp = scene['A'].stats.max_hp = 999;
  EXPECT_THAT(scene.tell("A wait", 30), HasSubstr("steps out of his shadow"));
  EXPECT_EQ(scene.level().chain.size(), 2);
  Creature& twin = scene.level().creature(scene.level().chain.front());
  const MapObject shown = shown_at(scene, twin.position);
  EXPECT_EQ(shown.kind, MapObjectKind::monster);
  EXPECT_THAT(shown.name + shown.state,
              testing::AllOf(Not(HasSubstr("Wizard")), Not(HasSubstr("split"))));

  start_attack(scene.context(), scene['A'], twin);
  EXPECT_THAT(scene.told('A', scene.context_events), HasSubstr("but the Wizard of Yendor!"));
}

TEST(Wizard, HisDoubleTakesThePronounOfItsShape) {
  Scene scene = with_wizard("#A.a#");
  scene['a'].as_monster().disguise = &scene.world().content->species.at("nymph");
  scene.context().emit_fact(Fact::got_bearings, scene['a']);
  EXPECT_EQ(scene.told('A', scene.context_events), "The nymph looks about, to get her bearings.");
}

Scene after_his_death(std::string_view map = "#.Aa..#", const std::string& more = "") {
  Scene scene = with_wizard(map, "", "experience = 0\n" + more);
  kill_outright(scene.context(), {&scene['A']}, scene['a']);
  scene.level().purge_dead();
  return scene;
}

int turns_until_haunted(Scene& scene, char hero = 'A') {
  scene.context_events.clear();
  int turns = 0;
  for (; turns < 400 && scene.context_events.empty(); ++turns)
    tick_harassment(scene.context(), scene[hero]);
  return turns;
}

TEST(Harassment, ItBegins50To299TurnsAfterHisDeathAndRecursEvery50To249) {
  Scene alive = with_wizard("#A#a#");
  EXPECT_FALSE(has_fact(alive.play("A wait", 300), Fact::haunted));
  EXPECT_THAT(after_his_death().tell("A wait", 299), HasSubstr("you are being watched"));

  const auto first = replay(with_wizard("#Aa#"), [](Scene& scene) {
    scene.world().hounding.reset();
    kill_outright(scene.context(), {}, scene['a']);
    return scene.world().hounding->turns_left;
  });
  EXPECT_EQ(first.begin()->first, 50);
  EXPECT_EQ(first.rbegin()->first, 299);

  const auto later = replay(after_his_death(), [](Scene& scene) {
    scene.world().hounding->turns_left = 1;
    tick_harassment(scene.context(), scene['A']);
    return scene.world().hounding->turns_left;
  });
  EXPECT_EQ(later.begin()->first, 50);
  EXPECT_EQ(later.rbegin()->first, 249);
}

Events haunt(Scene& scene) {
  scene.world().hounding->turns_left = 1;
  scene.context_events.clear();
  tick_harassment(scene.context(), scene['A']);
  return scene.context_events;
}

TEST(Harassment, ACurseAShriekASummonsAndHisReturnAreEachOneInSix) {
  auto odds = replay(after_his_death("#Aa#"), [](Scene& scene) -> std::string {
    const Events events = haunt(scene);
    if (has_fact(events, Fact::hexed)) return "curse";
    if (has_fact(events, Fact::aggravated)) return "shriek";
    if (has_fact(events, Fact::nemesis_returned)) return "return";
    return scene.level().chain.empty() ? "nothing" : "summons";
  });
  for (const char* harm : {"curse", "shriek", "return", "summons"}) {
    EXPECT_THAT(odds[harm], roughly(1, 6)) << harm;
  }
}

TEST(Harassment, TheHeroIsNotToldThatTheyDidTheSummoning) {
  EXPECT_TRUE(never(after_his_death("#Aa#"), [](Scene& scene) {
    return scene.told('A', haunt(scene)).find("You call up") != std::string::npos;
  }));
}

TEST(Harassment, HeReturnsBesideTheHeroALevelHigherForEachDeathAndNeverTwiceAtOnce) {
  Scene scene = after_his_death("#Aa#");
  Level& level = scene.level();
  const int born_at = scene.world().content->species.at("wizard_of_yendor").level;
  for (int deaths = 1; deaths <= 2; ++deaths) {
    for (int tries = 0; tries < 200 && !has_fact(haunt(scene), Fact::nemesis_returned); ++tries) {
      if (!level.chain.empty()) level.remove(level.chain.front());
    }
    EXPECT_EQ(shown_at(scene, {2, 0}).name, "the Wizard of Yendor");
    Creature& wizard = level.creature(level.chain.at(0));
    EXPECT_EQ(wizard.stats.level, born_at + deaths);
    Scene roomy = scene;
    roomy.level().squares.set({3, 0}, &Square::terrain, Terrain::floor);
    EXPECT_TRUE(
        never(roomy, [](Scene& trial) { return has_fact(haunt(trial), Fact::nemesis_returned); }));
    kill_outright(scene.context(), {}, wizard);
    level.purge_dead();
  }
}

TEST(Harassment, ItFallsOnTheBearerOfTheAmuletAndFailingOneOnTheSlayer) {
  Scene slayer = after_his_death("#Aa#B#");
  EXPECT_EQ(turns_until_haunted(slayer, 'B'), 400);
  EXPECT_LT(turns_until_haunted(slayer, 'A'), 300);
  Scene carried = after_his_death("#Aa#B#", "[hero.B]\npack = ['amulet_of_yendor']");
  EXPECT_EQ(turns_until_haunted(carried, 'A'), 400);
  EXPECT_LT(turns_until_haunted(carried, 'B'), 300);
}

TEST(Harassment, MonstersAreBornOneTurnIn25) {
  Scene scene("#A.#.#");
  scene.world().dungeon = DungeonKind::real;
  scene.world().hounding = Harassment{};
  const auto is_born = [](Scene& it) {
    try_random_spawn(it.context(), 1);
    return !it.level().chain.empty();
  };
  EXPECT_THAT(odds_that(scene, is_born), roughly(1, 25));
}

}  // namespace
}  // namespace warren::game
