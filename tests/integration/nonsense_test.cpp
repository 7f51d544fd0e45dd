// Nothing is decided by words that were written for players. With every one of them replaced by
// nonsense, the rules, the bot, the journeys and the warnings play the same games.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "bot/bot.hpp"
#include "content/loader.hpp"
#include "core/warnings.hpp"
#include "game/game.hpp"
#include "game/primitives/clocks.hpp"
#include "game/state/hash.hpp"
#include "game/time/scheduler.hpp"
#include "game/view/view_builder.hpp"
#include "journeys/charging.hpp"
#include "scenario/scenario.hpp"
#include "support/proto_text.hpp"
#include "warren/v1/action.pb.h"
#include "wire/actions.hpp"

namespace warren::game {
namespace {

enum class Wording : std::uint8_t { english, nonsense };

// Equal texts stay equal, since two names may be compared to see if they mean the same thing.
void garble(std::initializer_list<std::string*> texts) {
  for (std::string* text : texts) *text = std::to_string(std::hash<std::string>{}(*text));
}

// In content, an empty text stands for a key that the file leaves out.
void garble_if_given(std::initializer_list<std::string*> texts) {
  for (std::string* text : texts) {
    if (!text->empty()) garble({text});
  }
}

Content make_nonsense_content() {
  Content made = content::load_content(content::built_in_files());
  for (auto& [key, kind] : made.species)
    garble_if_given({&kind.name, &kind.about, &kind.announces, &kind.says});
  for (auto& [key, kind] : made.items) {
    garble_if_given({&kind.name.one, &kind.name.many, &kind.look.one, &kind.look.many, &kind.about,
                     &kind.use.says, &kind.if_nothing});
  }
  for (auto& [key, kind] : made.traps) garble_if_given({&kind.name, &kind.about, &kind.says});
  for (auto& [key, effect] : made.fountain_effects) garble_if_given({&effect.says});
  for (auto& [key, role] : made.roles) garble_if_given({&role.about});
  for (auto& [key, ability] : made.abilities)
    garble_if_given({&ability.name, &ability.about, &ability.says});
  for (auto& [key, talent] : made.talents) garble_if_given({&talent.name, &talent.about});
  for (auto& [key, combination] : made.combinations) garble_if_given({&combination.name});
  return made;
}

const Content& content_in(Wording wording) {
  static const Content nonsense = make_nonsense_content();
  return wording == Wording::nonsense ? nonsense : content::built_in_content();
}

// Keys, glyphs and what the player has engraved are not phrases, and stay as they are.
void garble(View& view) {
  Status& status = view.status;
  garble({&status.name, &status.world, &status.strength, &status.condition, &status.alignment,
          &status.place, &status.altar_god, &status.payment.debtor, &view.ending.cause});
  for (std::string& name : status.pets_staying) garble({&name});
  for (auto& [square, thing] : view.things) garble({&thing.name, &thing.state});
  for (Companion& companion : view.party) garble({&companion.name, &companion.condition});
  for (ItemList* items : {&view.pack, &view.floor}) {
    for (auto& [letter, entry] : *items)
      garble({&entry.name, &entry.description, &entry.summary, &entry.comparison});
  }
  for (AbilityEntry& ability : view.abilities)
    garble_if_given({&ability.name, &ability.about, &ability.unavailable});
}

// A player who leaves every move to the bot, or who also charges and goes on journeys.
class NonsensePlayer {
 public:
  explicit NonsensePlayer(bool takes_journeys) : takes_journeys_(takes_journeys) {}

  std::optional<Action> choose(const View& view) {
    ++moves_;
    if (takes_journeys_) {
      const journeys::JourneyStep step = next_step(view);
      if (const auto* action = std::get_if<Action>(&step)) return *action;
    }
    journey_.reset();
    return bot.choose(view);
  }

  bot::Bot bot;

 private:
  journeys::JourneyStep next_step(const View& view) {
    if (journey_) return journey_->next(view);
    switch (moves_ % 8) {
      case 1: journey_.emplace(Rest{}); break;
      case 3: journey_.emplace(Explore{}); break;
      case 5: journey_.emplace(Travel{view.find(Terrain::stairs_down).value_or(Point{})}); break;
      case 7: return journeys::plan_charge(view);
      default: return journeys::StopJourney{};
    }
    return journey_->next(view);
  }

  bool takes_journeys_;
  int moves_ = 0;
  std::optional<journeys::JourneyPlanner> journey_;
};

// Returns one character for each of several actions, which says whether it would get a warning.
std::string warnings_in(const View& view) {
  std::vector<Action> actions{GoUp{}, GoDown{}};
  for (const Direction way : all_directions) actions.insert(actions.end(), {Move{way}, Fire{way}});
  for (const auto& [letter, entry] : view.pack) actions.emplace_back(Use{letter, Direction::e});
  std::string warned;
  for (const Action& action : actions) warned += warning_for(view, action).empty() ? '-' : '!';
  return warned;
}

// Returns one character for each of several journeys, which says whether it would set out now. A
// state that lasts for a move or two would otherwise seldom meet a journey.
std::string journeys_open_in(const View& view) {
  const auto sign_of = [](const journeys::JourneyStep& step) {
    return std::holds_alternative<Action>(step) ? '+' : '-';
  };
  std::string open(1, sign_of(journeys::plan_charge(view)));
  for (const Journey& journey : std::vector<Journey>{Rest{}, Explore{}, Run{Direction::w}})
    open += sign_of(journeys::JourneyPlanner(journey).next(view));
  return open;
}

// The names of a hero's killer and greatest kill are the only texts that the rules save.
std::string hash_without_names(World world) {
  for (auto& [id, hero] : world.absent) {
    hero.as_hero().killed_by.clear();
    hero.as_hero().deeds.greatest_kill.clear();
  }
  for (const Creature* hero : world.living_heroes())
    world.hero(hero->id).as_hero().deeds.greatest_kill.clear();
  return state_hash(world);
}

// Returns a line for each command, and last the hash of the world.
std::vector<std::string> transcript_of(World& world, Wording wording, bool takes_journeys,
                                       int rounds) {
  std::map<CreatureId, NonsensePlayer> players;
  for (const Creature* hero : world.living_heroes()) players.try_emplace(hero->id, takes_journeys);
  std::vector<std::string> lines;
  for (; rounds > 0 && !world.has_ended(); --rounds) {
    const std::size_t lines_before = lines.size();
    for (auto& [hero, player] : players) {
      if (!has_the_move(world, hero)) continue;
      View view = view_of(world, hero);
      if (wording == Wording::nonsense) garble(view);
      const std::optional<Action> action = player.choose(view);
      if (!action) continue;
      v1::Action written;
      wire::write_action(*action, written);
      lines.push_back(fmt::format(
          "hero {}, turn {}: {} {}", static_cast<int>(hero), view.status.turn, one_line(written),
          takes_journeys ? warnings_in(view) + journeys_open_in(view) : ""));
      if (check(world, Act{hero, *action})) {
        player.bot.on_refusal();
      } else {
        execute(world, Act{hero, *action});
      }
    }
    if (lines.size() == lines_before)
      players.at(world.living_heroes().front()->id).bot.stop_waiting();
  }
  lines.push_back(hash_without_names(world));
  return lines;
}

void expect_the_same_game(const std::function<std::vector<std::string>(Wording)>& play) {
  const std::vector<std::string> english = play(Wording::english);
  const std::vector<std::string> nonsense = play(Wording::nonsense);
  EXPECT_GT(english.size(), 10U);
  for (std::size_t line = 0; line < english.size(); ++line)
    ASSERT_EQ(nonsense.at(line), english[line]) << "at command " << line;
}

void expect_the_same_seeded_game(const std::string& seed, const std::vector<std::string>& roles,
                                 bool takes_journeys, int rounds) {
  expect_the_same_game([&](Wording wording) {
    World world = create_world(content_in(wording), "w", seeds_from(seed));
    for (const std::string& role : roles) execute(world, Join{role, role});
    return transcript_of(world, wording, takes_journeys, rounds);
  });
}

TEST(Nonsense, ABotAlonePlaysTheSameGame) {
  expect_the_same_seeded_game("1", {"ranger"}, false, 3'000);
  expect_the_same_seeded_game("2", {"wizard"}, false, 3'000);
}

TEST(Nonsense, APartyPlaysTheSameGame) {
  expect_the_same_seeded_game("3", {"fighter", "rogue", "wizard"}, false, 1'200);
}

TEST(Nonsense, JourneysAndWarningsAreTheSame) {
  expect_the_same_seeded_game("4", {"fighter"}, true, 1'500);
  expect_the_same_seeded_game("5", {"ranger", "rogue"}, true, 700);
}

// Each of these scenes holds something that a short game seldom meets.
TEST(Nonsense, RareEncountersGoTheSameWay) {
  const std::vector<std::pair<std::string, std::string>> scenes{
      {"#>..A..a_#", "hero.A.gold = 900\nmonster.a.species = 'temple_priest'"},
      {"####  ####\n#$A#  #.>#\n####  ####", "hero.A = { under = '$', gold = 300 }"},
      {"#>..A...a..#", "hero.A.hp = 500\nmonster.a.species = 'long_worm'"},
      {"#>.Aa.#", "hero.A.hp = 300\nmonster.a = { traits = ['invisible'], hp = 60 }"},
      {"#>.Aa.#",
       "hero.A.hp = 300\nmonster.a = { hp = 60, level = 20, attacks = ['1d1 swallow'] }"},
      {"#>.Aa..#",
       "hero.A.hp = 300\nmonster.a = { hp = 30, level = 20, attacks = ['1d1 confuse'] }"},
      {"#>.A.B..a#",
       "hero.A.hp = 900\nhero.B.hp = 900\n"
       "monster.a = { species = 'wizard_of_yendor', floor = ['amulet_of_yendor'] }"},
      {"#>.AB.#", "hero.A.pack = ['3 food_ration']\nhero.B.food = 100"},
  };
  for (const auto& [map, tables] : scenes) {
    const toml::SourceFile file{"scene", fmt::format("map = '''\n{}'''\n{}", map, tables)};
    SCOPED_TRACE(file.text);
    for (const bool takes_journeys : {false, true}) {
      expect_the_same_game([&](Wording wording) {
        scenario::Scenario scene = scenario::read_scenario(file, content_in(wording));
        Events opening;
        run_until_awaited(scene.world, opening);
        return transcript_of(scene.world, wording, takes_journeys, 80);
      });
    }
  }
}

}  // namespace
}  // namespace warren::game
