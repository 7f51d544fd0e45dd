// Achievements are read strictly, and are earned by playing through the real rules.
#include "service/profiles/achievements.hpp"

#include <set>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "content/loader.hpp"
#include "core/errors.hpp"
#include "core/files.hpp"
#include "game/game.hpp"
#include "service/profiles/old_games.hpp"
#include "support/game/bot_games.hpp"
#include "support/game/scene.hpp"
#include "support/server/hero_tracker.hpp"

namespace warren::service {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;

game::Content content_with_mod(const std::string& text) {
  return content::load_content(
      content::ContentFiles{.built_in = content::built_in_files(), .mods = {{"mod.toml", text}}});
}

TEST(AchievementFiles, MostBuiltInOnesSuitALosingGameAndSomeNeedAParty) {
  const auto& all = content::built_in_content().achievements;
  const auto needs_win = [](const game::Achievement& achievement) {
    return std::ranges::any_of(achievement.needs, [](const auto& need) {
      return need.tally == "won" || need.tally.starts_with("career_wins");
    });
  };
  EXPECT_GE(all.size(), 40U);
  EXPECT_LT(4 * std::ranges::count_if(all, needs_win), std::ssize(all));
  EXPECT_GE(std::ranges::count_if(all, &game::Achievement::needs_party), 5);
  EXPECT_EQ(std::ranges::count(all, "", &game::Achievement::icon), 0);
}

TEST(AchievementFiles, AModAddsToAGroupAndWhatItRemovesTakesItsAchievementAlong) {
  const game::Content content = content_with_mod(R"(
      remove.challenge = "gentle"
      remove.species = "old_tusker"
      [achievement.jackals]
      name = "Jackal Hunter"
      about = "Kill a few jackals."
      group = "First steps"
      needs = ["kills.jackal>=2", " turns  <= 50 "])");
  const auto find = [&](const char* key) {
    return std::ranges::find(content.achievements, key, &game::Achievement::key);
  };
  EXPECT_EQ(std::prev(find("jackals"))->group, "First steps");
  EXPECT_EQ(find("tusker"), content.achievements.end());
  EXPECT_NE(find("asking_for_it"), content.achievements.end());
  const auto earned = [&](std::int64_t kills, std::int64_t turns) {
    return achievements_of_game(content, {{{"kills.jackal", kills}, {"turns", turns}}, true});
  };
  EXPECT_THAT(earned(2, 50), testing::ElementsAre("jackals"));
  EXPECT_THAT(earned(1, 50), testing::IsEmpty());
  EXPECT_THAT(earned(2, 51), testing::IsEmpty());
}

TEST(AchievementFiles, AMistakeIsRefusedWithItsLine) {
  for (const auto& [needs, error] : {std::pair{"'kils >= 1'", "kils"},
                                     {"'kills.jakal >= 1'", "jakal"},
                                     {"'kills > 1'", "then >=, <= or ="},
                                     {"'kills >= many'", "then a number"},
                                     {"[]", "at least one need"},
                                     {"['won = 1', 'career_games >= 2']", "career tally"},
                                     {"['turns >= 9', 'turns <= 8']", "no game can meet"}}) {
    const std::string mod =
        fmt::format("[achievement.a]\nname = 'A'\nabout = 'B'\nneeds = {}", needs);
    EXPECT_THAT([&] { content_with_mod(mod); }, testing::ThrowsMessage<UsageError>(testing::AllOf(
                                                    HasSubstr("mod.toml:4"), HasSubstr(error))));
  }
}

TEST(AchievementFiles, TheManualExplainsEveryTally) {
  const std::string manual = read_file(WARREN_SOURCE_DIR "/docs/profiles.md").value();
  for (const std::string_view key : content::tally_keys)
    EXPECT_THAT(manual, HasSubstr(fmt::format("`{}`", key)));
}

// A scene in which each hero's history is kept.
class TrackedScene {
 public:
  TrackedScene(std::string_view map, std::string_view tables) : scene(map, tables) { observe({}); }

  // Plays a line as often as it is allowed, up to `times`, and returns the last time's events.
  game::Events play(const std::string& line, int times = 1) {
    for (;;) {
      game::Events events = scene.play(line);
      observe(events);
      if (--times == 0 || scene.refusal(line)) return events;
    }
  }

  // Unlike play(), this lets the history see the action, as conducts need.
  void act(const Action& action) {
    const game::Act command{scene.id('A'), action};
    const game::Events events = game::execute(scene.world(), command);
    tracker_.observe(command, events, scene.world());
  }

  std::vector<std::string> earned(char hero = 'A', const store::Score& score = {}) {
    const v1::GameDetails details =
        tracker_.details(content::built_in_content(), score).at(scene.id(hero));
    return {details.achievements().begin(), details.achievements().end()};
  }

  game::Scene scene;

 private:
  void observe(const game::Events& events) {
    tracker_.observe(game::Join{}, events, scene.world());
  }

  HeroTracker tracker_;
};

struct Deed {
  const char* achievement;
  const char* map;
  const char* tables;
  std::vector<std::pair<const char*, int>> script;  // Each line, and how often to play it.
};

TEST(Earning, EachDeedEarnsItsAchievementForItsDoerAlone) {
  const std::vector<Deed> deeds{
      {"was_here", "#A..B#", "", {{"A engrave hello", 1}}},
      {"knock_knock", "#B..A=.....#", "", {{"A move e", 6}}},
      {"hollow_wall", "#B..A%.#", "", {{"A search", 60}}},
      {"watch_your_step", "#####.^#\n#B...A^#\n#####.^#", "", {{"A search", 99}}},
      {"short_cut", "#B..A;#", "legend = ['; = chasm']", {{"A move e", 1}}},
      {"civil_engineer", "#B..A0}.#", "legend = ['0 = boulder']", {{"A move e", 1}}},
      {"secret_sauce", "#A..B#", "hero.A.pack = ['potion_of_poison']", {{"A dip a c", 1}}},
      {"finer_edge", "#A..B#", "hero.A.pack = ['scroll_of_enchant_weapon']", {{"A use c", 1}}},
      {"a_bit_of_everything",
       "#A..B#",
       "hero.A.pack = ['potion_of_healing', 'scroll_of_light', 'wand_of_striking']",
       {{"A use c", 1}, {"A use d", 1}, {"A aim e w", 1}}},
      {"yours_now", "#AB#", "hero.A.pack = ['dagger']", {{"A give c e", 1}}},
      {"second_hand",
       "#BAk'#",
       "hero.A.pack = ['dagger', 'lantern', 'potion_of_healing']\n"
       "monster.k = { species = 'shopkeeper', gold = 900 }",
       {{"A sell c", 1}, {"A sell d", 1}, {"A sell e", 1}}},
  };
  for (const Deed& deed : deeds) {
    SCOPED_TRACE(deed.achievement);
    TrackedScene game(deed.map, deed.tables);
    EXPECT_THAT(game.earned(), Not(Contains(deed.achievement)));
    for (const auto& [line, times] : deed.script) game.play(line, times);
    EXPECT_THAT(game.earned(), Contains(deed.achievement));
    EXPECT_THAT(game.earned('B'), Not(Contains(deed.achievement)));
  }
}

TEST(Earning, AnAltarCountsOnlyWhenItHasSomethingToTell) {
  for (const bool is_known : {false, true}) {
    TrackedScene game("#A_#", "hero.A.pack = ['cursed dagger']");
    for (game::Item& item : game.scene['A'].pack) item.blessing_known = is_known;
    game.play("A move e");
    EXPECT_EQ(std::ranges::count(game.earned(), "second_opinion"), is_known ? 0 : 1);
  }
}

TEST(Earning, PullingFreeCountsAndBeingHeldDoesNot) {
  TrackedScene game("#..Aa.#", R"(hero.A.hp = 999
      monster.a = { hp = 99, level = 30, attacks = ['0d0 grip'] })");
  game.play("A wait");
  ASSERT_TRUE(game.scene.view().status.is(Condition::held));
  EXPECT_THAT(game.earned(), Not(Contains("slippery")));
  for (int tries = 0; tries < 200 && game.scene.map() == "#..Aa.#\n"; ++tries)
    game.play("A move w");
  EXPECT_THAT(game.earned(), Contains("slippery"));
}

TEST(Earning, SteppingInAndOutOfOneSetPieceCountsOnce) {
  TrackedScene game("#A..#", "");
  game.scene.level().notices.push_back({{2, 0}, {3, 0}, "A hall."});
  for (int times = 0; times < 6; ++times) {
    ASSERT_THAT(game.scene.told('A', game.play("A move e")), HasSubstr("A hall."));
    game.play("A move w");
  }
  EXPECT_THAT(game.earned(), Not(Contains("sightseer")));
}

TEST(Earning, ASideTripIsMadeByTheStairsToABranch) {
  TrackedScene game("#A.B#", "hero.A.under = '>'\nhero.B.under = '>'");
  game.scene.level().stairs[{3, 0}] = {2, 1};
  game.play("A down");
  game.play("B down");
  EXPECT_THAT(game.earned('A'), Not(Contains("side_trip")));
  EXPECT_THAT(game.earned('B'), Contains("side_trip"));
}

TEST(Earning, DepthEarnsThoseOfConductsAndOfKindsOfGame) {
  TrackedScene game("#A#", "hero.A.under = '>'\nhero.A.pack = ['scroll_of_light']");
  game.play("A down");
  while (game.scene.view().status.depth < 6) {
    const View view = game.scene.view();
    const Direction way =
        nearest_direction(view.self().value(), view.find(Terrain::stairs_down).value());
    const std::array ways{"n", "ne", "e", "se", "s", "sw", "w", "nw"};
    game.play(game.scene.refusal("A down")
                  ? fmt::format("A move {}", ways.at(static_cast<int>(way)))
                  : "A down");
  }
  store::Score score{.day = "2030-01-01", .challenges = {"darkness", "horde"}, .event = "cup"};
  EXPECT_THAT(game.earned('A', score),
              testing::UnorderedElementsAre("going_down", "daily_bread", "clean_hands", "no_steel",
                                            "unlettered", "asking_for_it", "contender"));
  game.act(Use{'c'});
  score = {.challenges = {"gentle", "horde"}};
  EXPECT_THAT(game.earned('A', score),
              testing::UnorderedElementsAre("going_down", "clean_hands", "no_steel"));
}

TEST(Earning, ACloseShaveNeedsTheWholeWayBack) {
  TrackedScene game("#A.#", "hero.A.hp = 20");
  game.scene['A'].stats.hp = 1;
  game.play("A wait", 5);
  EXPECT_THAT(game.earned(), Not(Contains("close_shave")));
  game.play("A wait", 900);
  EXPECT_THAT(game.earned(), Contains("close_shave"));
}

TEST(Earning, APartyOfBotsEarnsThoseOfFightingAndTeamwork) {
  const game::Content& content = content::built_in_content();
  HeroTracker tracker;
  game::play_bot_game(content,
                      {.seed = "1",
                       .roles = {"fighter", "wizard", "rogue"},
                       .max_moves_each = 1'500,
                       .quest = {&content.quests.at("short")}},
                      std::bind_front(&HeroTracker::observe, &tracker));
  std::set<std::string> earned;
  for (const auto& [hero, details] : tracker.details(content))
    earned.insert(details.achievements().begin(), details.achievements().end());
  EXPECT_THAT(earned, IsSupersetOf({"first_blood", "going_down", "quick_study", "one_two",
                                    "good_company", "after_you", "tusker"}));
  EXPECT_THAT(earned, Not(Contains("tyrant")));
}

TEST(OldGames, ASummaryGivesDepthConductsGoldAndBossesAndNothingIsGuessed) {
  store::Score score{.role = "rogue", .cause = "Killed by an orc", .depth = 2, .heroes = 1};
  const auto details = [&] { return details_of_old_game(score, content::built_in_content()); };
  EXPECT_THAT(details().achievements(), testing::ElementsAre("rite_of_passage"));
  score.summary =
      "Ada the rogue, in the world w\nExperience level 7, 0 of 50 HP, 612 gold. Deepest\nlevel: "
      "6.\n"
      "From 2030-01-01 00:00 UTC to 2030-01-01 00:00 UTC.\nHad never prayed and never\n"
      "read or written.\n\nMilestones\n     800  killed the Old Tusker\n\nLast messages\n"
      "     900  killed the Foreman\n";
  EXPECT_EQ(details().deepest(), 6);
  EXPECT_THAT(details().achievements(),
              testing::UnorderedElementsAre("first_blood", "rite_of_passage", "going_down",
                                            "cannot_take_it", "tusker", "unlettered"));
}

}  // namespace
}  // namespace warren::service
