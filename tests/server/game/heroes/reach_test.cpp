// Every command in every state of body and senses, and what a hero senses in each.
#include <functional>
#include <set>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "game/items/creation.hpp"
#include "game/items/pack.hpp"
#include "game/primitives/odds.hpp"
#include "game/primitives/sight.hpp"
#include "support/game/monster_trials.hpp"

namespace warren::game {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

// A stands in the shop of k, and owes him 10 gold. Monster a is the one that may hold or swallow A,
// b and d are foes, and c is A's pet. No monster ever acts, and every blow hits.
constexpr const char* room = R"(
  #############
  #d'B........#
  #aA....b....#
  #c.^......k'#
  #############)";
constexpr const char* cast = R"(
  hero.A.gold = 99
  hero.A.abilities = ['spark', 'tumble']
  hero.A.floor = ['lantern']
  monster.a = { hp = 999, speed = 0, armour_class = 99 }
  monster.b = { hp = 999, speed = 0, armour_class = 99, asleep = true, traits = ['undead'] }
  monster.c = { speed = 0, owner = 'A' }
  monster.d = { hp = 999, speed = 0, armour_class = 99 }
  monster.k = { species = 'shopkeeper', speed = 0 }
)";

void grip(Scene& scene, std::optional<Dice> digestion) {
  scene['a'].as_monster().grip = Grip{.hero = scene.id('A'), .digestion = digestion};
  update_sight(scene.level(), scene['A']);
}

void swallow(Scene& scene) { grip(scene, Dice{1, 1}); }

template <Trait Given>
void afflict(Scene& scene) {
  give_trait(scene['A'], Given);
  update_sight(scene.level(), scene['A']);
}

void overload(Scene& scene) {
  Item rocks = make_item(scene.world(), scene.world().content->items.at("rock"), scene.world().rng);
  rocks.count = 500;
  add_to_pack(scene['A'], rocks);
}

// The columns of the table.
const std::vector<void (*)(Scene&)> states{
    [](Scene&) {},
    afflict<Trait::blind>,
    afflict<Trait::confused>,
    afflict<Trait::stunned>,
    afflict<Trait::flies>,
    afflict<Trait::trapped>,
    [](Scene& scene) { grip(scene, std::nullopt); },
    swallow,
    overload,
    [](Scene& scene) { scene['A'].conditions.helpless_turns = 5; },
};

const std::map<Refusal, char> refusal_letters{
    {Refusal::has_own_eyes, 'E'}, {Refusal::blind, 'B'},     {Refusal::floating, 'F'},
    {Refusal::trapped, 'T'},      {Refusal::held, 'H'},      {Refusal::swallowed, 'S'},
    {Refusal::overloaded, 'O'},   {Refusal::too_heavy, 'O'}, {Refusal::not_your_move, 'M'}};

using Success = std::function<bool(Scene&, const Events&)>;

Success emits(Fact fact) {
  return [fact](Scene&, const Events& events) { return has_fact(events, fact); };
}
Success hurts(char monster) {
  return [monster](Scene& scene, const Events&) { return scene[monster].stats.hp < 999; };
}
Success makes(Point square, Terrain terrain) {
  return [=](Scene& scene, const Events&) { return scene.level().terrain(square) == terrain; };
}
bool passes_a_turn(Scene& scene, const Events& /*events*/) { return scene['A'].as_hero().turn > 1; }
bool steps(Scene& scene, const Events& /*events*/) { return scene['A'].position == Point{2, 3}; }
bool leaves(Scene& /*scene*/, const Events& events) { return !events_of<Left>(events).empty(); }
bool tastes(Scene& /*scene*/, const Events& events) {
  return !events_of<PhraseOccurred>(events).empty();
}
bool writes(Scene& scene, const Events& /*events*/) { return !scene.level().engravings.empty(); }
bool scares(Scene& scene, const Events& /*events*/) { return scene['d'].has(Trait::fleeing); }

struct Row {
  std::string outcomes;
  std::string command;
  Success success;
  std::string item = "dagger";  // Item c in A's pack.
  char under = '.';
};

// In the table, a capital letter is a refusal. Otherwise the move is spent, and the command works
// always (+), sometimes (~) or never (-), or lands on the swallower instead (i).
// clang-format off
const std::vector<Row> table{
    // well
    // | blind
    // | | confused
    // | | | stunned
    // | | | | floating
    // | | | | | trapped
    // | | | | | | held
    // | | | | | | | swallowed
    // | | | | | | | | overloaded
    // | | | | | | | | | helpless
    { "+ + + + + + + + + M", "wait",        passes_a_turn},
    { "+ + ~ ~ + - - i O M", "move s",      steps},
    { "+ + ~ ~ + + + i + M", "move nw",     hurts('d')},
    { "+ + + + + + + i + M", "fight nw",    hurts('d')},
    { "+ + + + + T H S O M", "up",          leaves, "amulet_of_yendor", '<'},
    { "+ + + + F T H S O M", "down",        leaves, "dagger", '>'},
    { "~ ~ ~ ~ ~ ~ ~ - ~ M", "search",      emits(Fact::found_trap)},
    { "+ + + + + + + S + M", "close n",     makes({2, 1}, Terrain::closed_door)},
    { "+ + + + F + + S + M", "drink",       tastes, "dagger", '{'},
    { "+ + + + + + + + + M", "pray",        emits(Fact::prayed)},
    { "+ + + + F + + S + M", "engrave x",   writes},
    { "+ + + + F + + S O M", "pick-up",     emits(Fact::picked_up)},
    { "+ + + + + + + S + M", "drop c",      emits(Fact::dropped)},
    { "+ + + + + + + S + M", "give c ne",   emits(Fact::gave)},
    { "+ + + + + + + + + M", "equip c",     emits(Fact::wielded)},
    { "+ + + + + + + + + M", "unequip a",   emits(Fact::put_away)},
    { "+ + + + + + + + + M", "call c x",    emits(Fact::called)},
    { "+ + + + + + + i + M", "throw c e",   hurts('b')},
    { "+ + + + + + + i + M", "throw c e",   hurts('b'), "potion_of_fire"},
    { "+ + + + + + + i + M", "fire e",      hurts('b')},
    { "+ + + + + + + i + M", "fire 7,2",    hurts('b')},
    { "+ + + + + + + + + M", "dip a c",     emits(Fact::dipped), "potion_of_fire"},
    { "+ + + + F + + S + M", "offer c",     emits(Fact::offered), "unknown potion_of_fire", '_'},
    { "+ + + + + + + i + M", "ability spark e", hurts('b')},
    { "+ + + + + + + S O M", "ability tumble s", steps},
    { "+ + + + + + + + + +", "learn rush",  emits(Fact::picked_talent)},
    { "+ + + + + + + + + +", "offer-to c B", emits(Fact::made_offer)},
    { "+ + + + + + + S + M", "accept $ B",  emits(Fact::accepted)},
    { "+ + + + + + + S + M", "raise",       emits(Fact::raising)},
    { "E E E E E E E E E E", "see-through B", emits(Fact::raising)},
    { "+ + + + + + + S + M", "talk",        emits(Fact::quoted_bill)},
    { "+ + + + + + + S + M", "pay",         emits(Fact::paid)},
    { "+ + + + + + + S + M", "sell c",      emits(Fact::sold), "lantern"},
    { "+ + + + + + + + + M", "use c",       emits(Fact::healed), "potion_of_healing"},
    { "+ B + + + + + + + M", "use c",       emits(Fact::mapped), "scroll_of_magic_mapping"},
    { "+ - + + + + + - + M", "use c",       emits(Fact::lit_up), "wand_of_light"},
    { "+ + + + + + + i + M", "use c",       scares, "war_horn"},
    { "+ + + + + + + i + M", "use c",       hurts('b'), "wand_of_drain_life"},
    { "+ + + + + + + i + M", "aim c e",     hurts('b'), "wand_of_striking"},
    { "+ + + + + + + i + M", "aim c e",     hurts('b'), "wand_of_fire"},
    { "+ + + + + + + - + M", "aim c e",     hurts('b'), "wand_of_undead_turning"},
    { "+ + + + + + + S + M", "aim c sw",    emits(Fact::leashed), "leash"},
    { "+ + + + F + + S + M", "use c",       emits(Fact::laid_trap), "trappers_kit"},
    { "+ + + + + + + S + M", "aim c s",     makes({2, 4}, Terrain::corridor), "wand_of_digging"},
    { "+ + + + F + + S + M", "use c",       leaves, "wand_of_digging"},
    // A refusal would tell what an unknown wand is.
    { "+ + + + + + + - + M", "aim c s",     makes({2, 4}, Terrain::corridor), "unknown wand_of_digging"},
    { "+ + + + - + + - + M", "use c",       leaves, "unknown wand_of_digging"},
};
// clang-format on

Scene scene_for(const Row& row) {
  Scene scene(room, fmt::format("script = ['A {}']\nhero.A.pack = ['{}']\nhero.A.under = '{}'\n{}",
                                row.command, row.item, row.under, cast));
  scene['k'].office<Shopkeeper>()->bills[scene.id('A')] = 10;
  if (row.command.starts_with("learn")) {
    scene['A'].as_hero().role = &scene.world().content->roles.at("fighter");
    scene['A'].stats.level = 2;
  }
  if (row.command.starts_with("accept")) {
    scene['B'].gold = 9;
    scene['B'].as_hero().offers = {{.to = scene.id('A')}};
  }
  if (row.command == "raise") {
    Creature patient = scene.level().remove(scene.id('B'));
    patient.as_hero().plight = {Plight::down, 9, 3};
    scene.world().absent.emplace(patient.id, patient);
  }
  return scene;
}

char outcome_of(const Row& row, void (*state)(Scene&)) {
  Scene start = scene_for(row);
  state(start);
  if (const CheckResult refusal = start.refusal("A " + row.command))
    return refusal_letters.contains(*refusal) ? refusal_letters.at(*refusal) : '?';
  std::set<char> outcomes;
  for (int seed = 0; seed < 30; ++seed) {
    Scene scene = start;
    scene.world().rng = Rng(derive_key("reach", std::to_string(seed)));
    const Events events = scene.play("A " + row.command);
    const bool is_inside = scene['a'].stats.hp < 999 || scene['a'].has(Trait::fleeing);
    outcomes.insert(row.success(scene, events) ? '+' : is_inside ? 'i' : '-');
  }
  return outcomes.size() == 1 ? *outcomes.begin() : '~';
}

TEST(Reach, EachCommandInEachStateDoesWhatTheTableSays) {
  for (const Row& row : table) {
    std::string outcomes;
    for (const auto state : states) outcomes += std::string{outcome_of(row, state), ' '};
    EXPECT_EQ(outcomes, row.outcomes + ' ') << row.command << " with " << row.item;
  }
}

TEST(Reach, EveryCommandIsInTheTable) {
  std::set<std::size_t> kinds;
  for (const Row& row : table)
    kinds.insert(std::get<Act>(scene_for(row).script().front().command).action.index());
  EXPECT_EQ(kinds.size(), std::variant_size_v<Action>);
}

TEST(Reach, FromInsideABlowTowardsAFriendIsABlowAtTheSwallower) {
  Scene scene("#aAB#", "monster.a = { hp = 99, speed = 0 }");
  swallow(scene);
  EXPECT_THAT(scene.tell("A fight e"), HasSubstr("You hit the creature."));
}

TEST(Reach, FromInsideARayNeitherBouncesNorIsDodged) {
  Scene scene("#aA#", R"(
    hero.A.pack = ['wand_of_fire']
    monster.a = { hp = 999, speed = 0, level = 40 })");
  swallow(scene);
  EXPECT_EQ(scene.tell("A aim c e"),
            "You zap your wand of fire. Flame roars from your hand. Fire sears the creature.");
}

TEST(Reach, AFriendCannotHandHealOrGuardAHeroWhoIsSwallowed) {
  Scene scene("#aAB#", R"(
    monster.a.speed = 0
    hero.B.pack = ['wand_of_mending'])");
  give_trait(scene['B'], Trait::guards);
  const int guarded = defence_of(scene.level(), scene['A']);
  swallow(scene);
  EXPECT_EQ(defence_of(scene.level(), scene['A']), guarded + 2);
  EXPECT_EQ(scene.refusal("B give c w"), Refusal::friend_swallowed);
  EXPECT_THAT(scene.told('A', scene.play("B aim c w")), Not(HasSubstr("Your wounds close")));
}

TEST(Reach, NobodyIsPaidThroughAWall) {
  Scene scene("#A#k'#", "monster.k.species = 'shopkeeper'\nhero.A.gold = 99");
  scene['k'].office<Shopkeeper>()->bills[scene.id('A')] = 10;
  give_trait(scene['A'], Trait::senses_monsters);
  EXPECT_EQ(scene.refusal("A pay"), Refusal::keeper_unavailable);
}

TEST(Senses, TheFloorIsKnownBySightOrTouchAndNotFromInsideAMonster) {
  const auto knows_floor = [](std::initializer_list<void (*)(Scene&)> all) {
    Scene scene("#aA#", "hero.A.floor = ['lantern']\nmonster.a.speed = 0");
    scene.level().engravings[scene['A'].position] = "x";
    scene.level().glimpses.clear();
    for (const auto state : all) state(scene);
    scene.play("A wait");
    const View view = scene.view();
    EXPECT_EQ(view.floor.empty(), view.status.engraving.empty());
    EXPECT_EQ(view.floor.empty(), scene.level().glimpses.empty());
    return !view.floor.empty();
  };
  EXPECT_TRUE(knows_floor({afflict<Trait::blind>}));
  EXPECT_TRUE(knows_floor({afflict<Trait::flies>}));
  EXPECT_FALSE(knows_floor({afflict<Trait::blind>, afflict<Trait::flies>}));
  EXPECT_FALSE(knows_floor({swallow}));
}

TEST(Senses, ABlindHeroWhoFloatsOverAPileIsNotToldOfIt) {
  Scene scene("#A.#", "hero.A.floor = ['lantern']");
  afflict<Trait::flies>(scene);
  scene.play("A move e");
  Scene sighted = scene;
  afflict<Trait::blind>(scene);
  EXPECT_THAT(sighted.tell("A move w"), HasSubstr("a lantern"));
  EXPECT_THAT(scene.tell("A move w"), IsEmpty());
}

TEST(Dodging, OnlyWhoeverIsAlertAndFreeToMoveDucksARay) {
  // At level 40, every save succeeds.
  const auto told = [](const std::string& keys, int helpless_turns = 0) {
    Scene scene(
        "A.a.........",
        "hero.A.pack = ['wand_of_fire']\n[monster.a]\nhp = 999\nspeed = 0\nlevel = 40\n" + keys);
    scene['a'].conditions.helpless_turns = helpless_turns;
    return scene.tell("A aim c e");
  };
  EXPECT_THAT(told(""), HasSubstr("ducks in time"));
  EXPECT_THAT(told("", 5), HasSubstr("Fire sears"));
  for (const char* keys : {"asleep = true", "species = 'gargoyle'", "conditions = ['held']",
                           "traits = ['stationary']"}) {
    EXPECT_THAT(told(keys), HasSubstr("Fire sears")) << keys;
  }
}

TEST(Dodging, AHelplessHeroDucksNeitherBreathNorSpit) {
  for (const std::string means : {"breath", "spit"}) {
    Scene scene("A..a.........",
                "hero.A = { hp = 999, level = 20 }\nmonster.a = { traits = "
                "['stationary'], powers = ['" +
                    means + " hurt'] }");
    EXPECT_FALSE(never(scene, does(Fact::dodged))) << means;
    scene['A'].conditions.helpless_turns = 5;
    EXPECT_TRUE(never(scene, does(Fact::dodged))) << means;
  }
}

}  // namespace
}  // namespace warren::game
