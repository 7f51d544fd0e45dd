// Nothing is gained by joining, giving up, stepping out or resting elsewhere.
#include <gmock/gmock.h>

#include "content/loader.hpp"
#include "game/game.hpp"
#include "game/generation/levels.hpp"
#include "game/items/creation.hpp"
#include "game/items/pack.hpp"
#include "game/items/piles.hpp"
#include "game/primitives/clocks.hpp"
#include "game/primitives/plights.hpp"
#include "game/view/view_builder.hpp"
#include "support/game/scene.hpp"

namespace warren::game {
namespace {

using testing::HasSubstr;

class ShortQuest : public testing::Test {
 protected:
  CreatureId join(const std::string& role, bool is_returning = false) {
    const Join command{role + std::to_string(world.last_id), role, is_returning};
    return events_of<Joined>(execute(world, command)).at(0).who.id;
  }

  void take_part(CreatureId hero) { execute(world, Act{hero, Engrave{"x"}}); }

  void win(CreatureId hero) {
    Creature& winner = world.hero(hero);
    put_down(world.level_of(winner), winner.position, make_item(world, *content.relic, world.rng));
    execute(world, Act{hero, PickUp{}});
  }

  std::ptrdiff_t pets() {
    return std::ranges::count_if(world.levels.at({}).creatures,
                                 [](const auto& entry) { return entry.second.is_pet(); });
  }

  const Content& content = content::built_in_content();
  World world = create_world(content, "w", seeds_from("1"), {&content.quests.at("short")});
};

TEST_F(ShortQuest, ThrowawayHeroesLeaveNeitherWandsNorPets) {
  const CreatureId first = join("wizard");
  const CreatureId fighter = join("fighter");
  const std::size_t piles = world.levels.at({}).piles.size();
  const std::ptrdiff_t monsters = std::ssize(world.levels.at({}).chain);
  for (const CreatureId wizard : {first, join("wizard"), join("wizard")}) {
    for (const Item& item : world.hero(wizard).pack)
      EXPECT_EQ(check(world, Act{wizard, OfferTo{item.letter, world.hero(fighter).name()}}),
                Refusal::bound);
    execute(world, Retire{wizard});
  }
  EXPECT_EQ(world.levels.at({}).piles.size(), piles);
  EXPECT_EQ(pets(), 1);
  EXPECT_EQ(std::ssize(world.levels.at({}).chain), monsters - 1);
}

TEST_F(ShortQuest, AfterAHeroGivesUpTheNextWaitsAndTheSamePlayerGetsOnlyPlainArms) {
  const CreatureId fighter = join("fighter");
  const CreatureId quitter = join("wizard");
  take_part(quitter);
  execute(world, Retire{quitter});
  const CreatureId again = join("wizard", true);
  const CreatureId other = join("wizard");
  EXPECT_EQ(view_of(world, again).status.teamwork.plight, Plight::arriving);
  for (const Item& item : world.hero(again).pack) {
    EXPECT_TRUE(item.kind->family == Family::weapon || item.kind->family == Family::armour);
    EXPECT_EQ(item.enchantment, 0);
  }
  for (const Item& item : world.hero(other).pack) EXPECT_EQ(item.charges, 0);

  Level& level = world.levels.at({});
  for (const CreatureId id : std::vector(level.chain)) level.remove(id);
  for (int turn = 0; turn < turns_to_come_back; ++turn) {
    ASSERT_TRUE(world.is_absent(again));
    execute(world, Act{fighter, Wait{}});
  }
  EXPECT_TRUE(has_the_move(world, again));
  EXPECT_EQ(world.party_deaths, 0);
}

TEST_F(ShortQuest, SomebodyWhoPicksAnotherRoleBeforePlayingLosesNothing) {
  join("fighter");
  const CreatureId mistake = join("wizard");
  const std::size_t stacks = world.hero(mistake).pack.size();
  execute(world, Retire{mistake});
  const CreatureId again = join("wizard", true);
  EXPECT_TRUE(has_the_move(world, again));
  EXPECT_EQ(world.hero(again).pack.size(), stacks);
}

TEST_F(ShortQuest, AVisitorNeitherWinsNorMakesTheWinAPartys) {
  const CreatureId player = join("fighter");
  const CreatureId visitor = join("rogue");
  execute(world, Act{visitor, Wait{}});
  win(player);
  EXPECT_EQ(view_of(world, player).ending.kind, EndingKind::won);
  EXPECT_EQ(view_of(world, player).ending.heroes, 1);
  EXPECT_EQ(view_of(world, visitor).ending.kind, EndingKind::absent);
  EXPECT_LT(view_of(world, visitor).ending.score, 1'000);
}

TEST_F(ShortQuest, AFriendWhoStaysAtTheTopHasNoShareInTheWin) {
  const CreatureId player = join("fighter");
  const CreatureId idler = join("rogue");
  take_part(idler);
  win(player);
  EXPECT_EQ(view_of(world, idler).ending.kind, EndingKind::absent);
}

TEST_F(ShortQuest, AJoinDoesNotBindWhatALatecomerHasBeenGiven) {
  take_part(join("fighter"));
  const CreatureId late = join("rogue");
  add_to_pack(world.hero(late), make_item(world, *content.relic, world.rng));
  join("wizard");
  const Point square = world.hero(late).position;
  execute(world, Retire{late});
  EXPECT_THAT(pile_at(world.levels.at({}), square),
              testing::Contains(testing::Field(&Item::kind, content.relic)));
}

TEST_F(ShortQuest, AFriendWhoSteppedOutWinsOnlyIfTheyCameHalfWay) {
  const CreatureId player = join("fighter");
  const CreatureId early = join("rogue");
  const CreatureId late = join("healer");
  world.hero(late).as_hero().deepest = 5;
  for (const CreatureId hero : {early, late}) {
    take_part(hero);
    execute(world, StepOut{hero});
  }
  world.hero(player).as_hero().deeds = {
      .kills = 2, .greatest_kill = "a troll", .greatest_kill_worth = 9};
  win(player);
  EXPECT_EQ(view_of(world, early).ending.kind, EndingKind::absent);
  const Ending ending = view_of(world, late).ending;
  EXPECT_EQ(ending.kind, EndingKind::won);
  ASSERT_EQ(ending.party.size(), 3U);
  EXPECT_THAT(ending.party[0].moments, testing::ElementsAre("Slew a troll", "Killed 2 monsters"));
}

TEST_F(ShortQuest, SteppingOutDoesNotMakeTheNextLevelEasier) {
  join("fighter");
  const CreatureId shirker = join("rogue");
  take_part(shirker);
  execute(world, StepOut{shirker});
  EXPECT_EQ(level_at(world, {2}).extra_heroes, 1);
  EXPECT_EQ(level_at(world, {3}).extra_heroes, 0) << "by now they have been left behind";
}

TEST_F(ShortQuest, ARemovalCanBeUndoneAndARemovedHeroKeepsNoWorldAlive) {
  const CreatureId founder = join("fighter");
  const CreatureId guest = join("rogue");
  world.hero(guest).gold = 70;
  const Point square = world.hero(guest).position;
  execute(world, Suspend{guest});
  EXPECT_EQ(pile_at(world.levels.at({}), square).back().count, 70);
  EXPECT_TRUE(view_of(world, founder).party.empty());
  EXPECT_EQ(check(world, Return{guest}), Refusal::not_stepped_out);
  execute(world, Reinstate{guest});
  execute(world, Return{guest});
  EXPECT_TRUE(has_the_move(world, guest));
  EXPECT_EQ(pets(), 2);

  execute(world, Suspend{guest});
  execute(world, Retire{founder});
  EXPECT_EQ(view_of(world, guest).ending.kind, EndingKind::expelled);
  EXPECT_TRUE(world.has_ended());
}

constexpr const char* troll =
    "monster.a = { hp = 500, traits = ['regenerates'], attacks = ['0d0'] }\n";

TEST(UnfinishedFights, WaitForAHeroWhoStepsOutWhileAFriendPlaysElsewhere) {
  Scene scene("#Aa.........#B#", troll);
  scene['a'].stats.hp = 100;
  scene.play("A step-out");
  EXPECT_EQ(scene.actions(scene.play("B wait", 40)).find('a'), std::string::npos);
  EXPECT_EQ(scene['a'].stats.hp, 100);
  scene.play("A return");
  EXPECT_EQ(scene.map(), "#Aa.........#B#\n");
  EXPECT_THAT(scene.actions(scene.play("A wait")), HasSubstr("a"));
}

TEST(UnfinishedFights, WaitForAHeroWhoIsRemovedAndReadmitted) {
  Scene scene("#Aa.........#B#", troll);
  execute(scene.world(), Suspend{scene.id('A')});
  EXPECT_EQ(scene.actions(scene.play("B wait", 40)).find('a'), std::string::npos);
  execute(scene.world(), Reinstate{scene.id('A')});
  scene.play("A return");
  EXPECT_EQ(scene.map(), "#Aa.........#B#\n");
}

TEST(UnfinishedFights, GiveNoFreeBlowToHeroesWhoJoinWhileTheFighterIsOut) {
  Scene scene("#.Aa.#", troll);
  scene.world().entry_wait = turns_to_come_back;
  scene.play("A step-out");
  EXPECT_THAT(scene.actions(execute(scene.world(), Join{"guest", "wizard"})), HasSubstr("a"));
}

TEST(UnfinishedFights, GoOnOnceAFriendTakesOverOrTheHeroGivesUp) {
  Scene taken("#Aa.........B#", troll);
  taken.play("A step-out");
  EXPECT_THAT(taken.actions(taken.play("B move w", 4)), HasSubstr("a"));

  Scene dropped("#Aa.........#B#", troll);
  dropped.play("A step-out");
  dropped.play("A give-up");
  EXPECT_THAT(dropped.actions(dropped.play("B wait", 2)), HasSubstr("a"));
}

TEST(UnfinishedFights, AMonsterHealsForTheTurnsThatAHeroRestedWhileAFriendThought) {
  Scene scene("#AaB#", std::string(troll) + "hero.A.under = '>'");
  scene.play("A fight e");
  scene.play("B wait");
  scene['a'].stats.hp = 100;
  scene.play("A down");
  scene.play("A wait", 200);
  EXPECT_EQ(scene['a'].stats.hp, 100);
  scene.play("A up");
  EXPECT_NEAR(scene['a'].stats.hp, 301, 1);
}

TEST(Waiting, NamesTheFoeAndNeverGivesAwayOneThatNobodyHasNoticed) {
  Scene seen("#A..a..B#", "monster.a.attacks = ['0d0']");
  seen.play("A wait");
  EXPECT_EQ(seen.view().status.standing, Standing::waiting);
  EXPECT_EQ(seen.view().status.teamwork.shared_foe, "the creature");

  Scene unseen("#A...a...B#", "monster.a = { attacks = ['0d0'], traits = ['invisible'] }");
  unseen.play("A wait");
  EXPECT_EQ(unseen.view().status.standing, Standing::to_move);
  EXPECT_EQ(unseen.view().status.teamwork.shared_foe, "");
  EXPECT_FALSE(unseen.view('B').party.at(0).waits_for_you);
}

TEST(Waiting, AnUnnoticedMonsterKeepsTimeWithTheNearerHero) {
  Scene scene("#A....a..B#", "monster.a = { attacks = ['0d0'], traits = ['invisible'] }");
  EXPECT_THAT(scene.actions(scene.play("B wait", 2)), HasSubstr("a"));
}

}  // namespace
}  // namespace warren::game
