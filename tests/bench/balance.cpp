// warren-balance: plays many games with bots, and prints the tables of docs/balance.md.
#include <atomic>
#include <functional>
#include <future>
#include <iostream>
#include <thread>

#include <fmt/core.h>

#include "bench/party_counter.hpp"
#include "bench/state_counter.hpp"
#include "bench/talent_counter.hpp"
#include "content/loader.hpp"
#include "content/values.hpp"
#include "core/program.hpp"
#include "draw/layout.hpp"
#include "draw/view_drawing.hpp"
#include "game/text/narration.hpp"
#include "game/view/view_builder.hpp"
#include "support/game/bot_games.hpp"
#include "support/game/invariants.hpp"

namespace warren {
namespace {

constexpr int largest_party = 4;

struct Flags {
  int seeds = 500;
  int first_seed = 1;
  std::string content;
  std::vector<std::string> only;
  std::string quest = "short";
  std::vector<std::string> challenges;
  int show_every = 0;
  bool states = false;
  bool talents = false;
};

struct Row {
  std::string title;
  game::Player player = game::Player::bot;
  std::vector<std::string> roles;  // Heroes take these roles in turn.
  int heroes = 1;
  game::QuestChoice quest;
};

struct Fate {
  bool won = false;
  std::string killed_by;  // Empty if the hero won or ran out of moves.
  int deepest = 0;
  int level = 0;
  int turns = 0;
  std::string role;
  int bosses_killed = 0;
  std::string last_region;
  std::map<std::string, bool> talents;  // For each talent picked, whether it came into play.
  // The whole game's combinations. Only a game's first hero has them.
  std::map<std::string, std::pair<int, int>> combinations;
  PartyCounter party;
};

game::GameSetup setup_for(const Row& row, int seed) {
  constexpr int max_moves_per_level = 1'500;
  game::GameSetup setup{.seed = std::to_string(seed),
                        .player = row.player,
                        .max_moves_each = max_moves_per_level * row.quest.quest->bottom_depth(),
                        .quest = row.quest};
  const auto count = static_cast<int>(row.roles.size());
  for (int hero = 0; hero < row.heroes; ++hero)
    setup.roles.push_back(row.roles[(seed + hero) % count]);
  return setup;
}

int bosses_killed_in(const game::World& world) {
  return static_cast<int>(std::ranges::count_if(world.kills, [&](const auto& entry) {
    return world.content->species.at(entry.first).traits.contains(game::Trait::boss);
  }));
}

std::vector<Fate> fates_in(const game::World& world, const TalentCounter& counter) {
  std::vector<const game::Creature*> heroes = world.living_heroes();
  for (const auto& [id, hero] : world.absent) {
    if (hero.is_dead()) heroes.push_back(&hero);
  }
  std::vector<Fate> fates;
  for (const game::Creature* hero : heroes) {
    const game::HeroPart& self = hero->as_hero();
    fates.push_back({world.won && !hero->is_dead(), hero->is_dead() ? self.killed_by : "",
                     self.deepest, hero->stats.level, self.turn, self.role->key,
                     bosses_killed_in(world), world.level_of(*hero).region->name});
    for (const game::Talent* talent : self.talents)
      fates.back().talents[talent->name] = counter.came_into_play(hero->id, *talent);
  }
  fates.at(0).combinations = counter.combinations;
  return fates;
}

// Calls `play` for each of a row's games, on all cores. Returns the results in seed order.
template <class Play>
auto play_all(const Row& row, const Flags& flags, Play play) {
  std::vector<std::invoke_result_t<Play, game::GameSetup>> games(flags.seeds);
  std::atomic<int> next = 0;
  std::vector<std::future<void>> workers;
  for (unsigned left = std::max(1U, std::thread::hardware_concurrency()); left > 0; --left) {
    workers.push_back(std::async(std::launch::async, [&] {
      for (int game = next++; game < flags.seeds; game = next++) {
        games[game] = play(setup_for(row, flags.first_seed + game));
      }
    }));
  }
  for (std::future<void>& worker : workers) worker.get();
  return games;
}

std::vector<Fate> play_row(const game::Content& content, const Row& row, const Flags& flags) {
  const auto play = [&](const game::GameSetup& setup) {
    TalentCounter counter;
    PartyCounter party;
    const game::World end = game::play_bot_game(
        content, setup, [&](auto&, const game::Events& events, const game::World& world) {
          counter.look_at(world, events);
          if (row.heroes > 1) party.look_at(world, events);
        });
    if (!end.has_ended())
      std::cerr << fmt::format("{}: seed {} is unfinished\n", row.title, setup.seed);
    std::vector<Fate> fates = fates_in(end, counter);
    for (Fate& fate : fates) fate.party = party;
    return fates;
  };
  std::vector<Fate> fates;
  for (const std::vector<Fate>& game : play_all(row, flags, play))
    fates.insert(fates.end(), game.begin(), game.end());
  return fates;
}

StateCounts count_states(const game::Content& content, const game::GameSetup& setup) {
  StateCounter counter;
  game::play_bot_game(
      content, setup, [&](auto&, const game::Events& events, const game::World& world) {
        if (const std::string fault = game::broken_invariant(world, events); !fault.empty()) {
          throw std::logic_error(fmt::format("with seed {}, {}", setup.seed, fault));
        }
        counter.look_at(world, events);
      });
  return counter.counts();
}

void print_states(const game::Content& content, const std::vector<Row>& rows, const Flags& flags) {
  StateCounts totals = StateCounter().counts();
  for (const Row& row : rows) {
    for (const StateCounts& game :
         play_all(row, flags, std::bind_front(count_states, std::cref(content)))) {
      for (std::size_t index = 0; index < totals.size(); ++index)
        totals[index].second += game[index].second;
    }
  }
  constexpr std::size_t columns = 3;
  std::cout << "| State | Count | State | Count | State | Count |\n|---|---|---|---|---|---|\n";
  const std::size_t lines = (totals.size() + columns - 1) / columns;
  for (std::size_t line = 0; line < lines; ++line) {
    for (std::size_t index = line; index < columns * lines; index += lines) {
      std::cout << (index < totals.size()
                        ? fmt::format("| {} | {} ", totals[index].first, totals[index].second)
                        : "| | ");
    }
    std::cout << "|\n";
  }
}

void print_row(const std::string& title, const std::vector<Fate>& fates) {
  const auto mean = [&](auto value_of) {
    double total = 0;
    for (const Fate& fate : fates) total += std::invoke(value_of, fate);
    return total / static_cast<double>(fates.size());
  };
  const double unfinished =
      mean([](const Fate& fate) { return !fate.won && fate.killed_by.empty(); });
  std::cout << fmt::format(
                   "| {} | {} | {:.1f}% | {:.1f}% | {:.0f}% | {:.0f}% | {:.1f} | {:.1f} | {:.0f} |",
                   title, fates.size(), 100 * mean(&Fate::won), 100 * unfinished,
                   100 * mean([](const Fate& fate) { return fate.bosses_killed >= 1; }),
                   100 * mean([](const Fate& fate) { return fate.bosses_killed >= 2; }),
                   mean(&Fate::deepest), mean(&Fate::level), mean(&Fate::turns))
            << '\n'
            << std::flush;
}

void print_roles(const Row& row, const std::vector<Fate>& fates) {
  for (const std::string& role : row.roles) {
    std::vector<Fate> theirs = fates;
    std::erase_if(theirs, [&](const Fate& fate) { return fate.role != role; });
    if (!theirs.empty()) print_row(fmt::format("{} in a {}", role, row.title), theirs);
  }
}

// Every hero of a game has the same counts, so a mean over heroes is a mean over games.
std::string rescue_row(const std::string& title, const std::vector<Fate>& fates) {
  PartyCounter all;
  int with_a_rescue = 0;
  for (const Fate& fate : fates) {
    with_a_rescue += fate.party.rescues > 0 ? 1 : 0;
    all.rescues += fate.party.rescues;
    all.deaths += fate.party.deaths;
    all.hero_turns += fate.party.hero_turns;
    all.turns_out_of_play += fate.party.turns_out_of_play;
  }
  const auto count = static_cast<double>(fates.size());
  return fmt::format("| {} | {:.0f}% | {:.1f} | {:.1f} | {:.1f}% |\n", title,
                     100 * with_a_rescue / count, all.rescues / count, all.deaths / count,
                     100 * all.turns_out_of_play / all.hero_turns);
}

void print_killers(const std::vector<Fate>& fates) {
  constexpr std::size_t listed = 10;
  std::map<std::string, int> counts;
  int deaths = 0;
  for (const Fate& fate : fates) {
    if (fate.killed_by.empty()) continue;
    ++counts[fate.killed_by];
    ++deaths;
  }
  std::vector<std::pair<std::string, int>> ranked(counts.begin(), counts.end());
  if (deaths == 0) return;
  std::ranges::stable_sort(ranked, std::greater(), [](const auto& entry) { return entry.second; });
  ranked.resize(std::min(ranked.size(), listed));
  std::cout << fmt::format("\n| Killed by | Of {} deaths of the bot alone |\n|---|---|\n", deaths);
  for (const auto& [cause, count] : ranked) {
    std::cout << fmt::format("| {} | {:.1f}% |\n", cause, 100.0 * count / deaths);
  }
}

// A death on the way back up counts for the region that it happens in. A region that only some
// dungeons have is due only its part of its stage's share.
void print_regions(const game::Quest& quest, std::vector<Fate> fates) {
  std::erase_if(fates, [](const Fate& fate) { return fate.killed_by.empty(); });
  if (fates.empty()) return;
  std::cout << "\n| Region | Deaths of the bot alone | An even share |\n|---|---|---|\n";
  const auto stages = std::ranges::count_if(quest.stages, [](const game::Stage& stage) {
    return stage.regions.front()->boss != nullptr;
  });
  for (const game::Stage& stage : quest.stages) {
    for (const game::Region* region : stage.regions) {
      const auto deaths = std::ranges::count(fates, region->name, &Fate::last_region);
      const double share = 100.0 / static_cast<double>(stages * std::ssize(stage.regions));
      std::cout << fmt::format(
          "| {} | {:.1f}% | {} |\n", region->name,
          100.0 * static_cast<double>(deaths) / static_cast<double>(fates.size()),
          region->boss != nullptr ? fmt::format("{:.1f}%", share) : "");
    }
  }
}

void print_talents(const game::Content& content, const std::vector<Fate>& fates) {
  std::cout
      << "\n| Role | Level | Talent | Picked | Came into play | Won |\n|---|---|---|---|---|---|\n";
  for (const auto& [key, role] : content.roles) {
    for (const auto& [level, offers] : role.talents) {
      for (const game::Talent* talent : offers) {
        std::vector<Fate> theirs = fates;
        std::erase_if(theirs, [&, &key = key](const Fate& fate) {
          return fate.role != key || !fate.talents.contains(talent->name);
        });
        if (theirs.empty()) continue;
        const auto percent = [&](auto holds) {
          return 100 * std::ranges::count_if(theirs, holds) / std::ssize(theirs);
        };
        std::cout << fmt::format(
            "| {} | {} | {} | {} | {}% | {}% |\n", key, level, talent->name, theirs.size(),
            percent([&](const Fate& fate) { return fate.talents.at(talent->name); }),
            percent(&Fate::won));
      }
    }
  }
}

void print_combinations(const std::vector<Fate>& fates) {
  std::map<std::string, std::pair<int, int>> totals;
  for (const Fate& fate : fates) {
    for (const auto& [name, counts] : fate.combinations) {
      totals[name].first += counts.first;
      totals[name].second += counts.second;
    }
  }
  std::cout << "\n| Combination | By one hero | By two |\n|---|---|---|\n";
  for (const auto& [name, counts] : totals)
    std::cout << fmt::format("| {} | {} | {} |\n", name, counts.first, counts.second);
}

// Plays one game and prints the first hero's messages, and now and then their screen and pack.
void show_game(const game::Content& content, const Row& row, const Flags& flags) {
  int commands = 0;
  game::play_bot_game(content, setup_for(row, flags.first_seed),
                      [&](auto&, const game::Events& events, const game::World& world) {
                        const std::vector<const game::Creature*> living = world.living_heroes();
                        const game::Creature& hero =
                            living.empty() ? world.absent.begin()->second : *living.front();
                        for (const std::string& sentence : game::narrate(events, hero)) {
                          std::cout << fmt::format("T:{} HP:{} {}\n", hero.as_hero().turn,
                                                   hero.stats.hp, sentence);
                        }
                        if (++commands % flags.show_every != 0 && !world.has_ended()) return;
                        const View view = game::view_of(world, hero.id);
                        draw::Canvas canvas(draw::min_screen_size);
                        draw::draw_view(canvas, view, {});
                        std::cout << canvas.to_text();
                        for (const auto& [letter, entry] : view.pack)
                          std::cout << letter << " - " << entry.description << '\n';
                      });
}

std::vector<Row> rows_for(const game::Content& content, const Flags& flags) {
  std::vector<Row> rows;
  std::vector<std::string> roles;
  for (const auto& [key, role] : content.roles) {
    rows.push_back({.title = key + " alone", .roles = {key}});
    roles.push_back(key);
  }
  rows.push_back({"brawler alone", game::Player::brawler, roles});
  rows.push_back({"masher alone", game::Player::masher, roles});
  rows.push_back({"diver alone", game::Player::diver, roles});
  rows.push_back({"ruffian alone", game::Player::ruffian, roles});
  for (int heroes = 2; heroes <= largest_party; ++heroes)
    rows.push_back({fmt::format("party of {}", heroes), game::Player::bot, roles, heroes});
  for (const std::string& role : roles)
    rows.push_back({fmt::format("four {}s", role), game::Player::bot, {role}, largest_party});
  std::erase_if(rows, [&](const Row& row) {
    return !flags.only.empty() && std::ranges::none_of(flags.only, [&](const std::string& text) {
      return row.title.find(text) != std::string::npos;
    });
  });
  game::QuestChoice choice{&content::look_up({flags.quest, "--quest"}, content.quests, "quest")};
  for (const std::string& key : flags.challenges)
    choice.challenges.push_back(
        &content::look_up({key, "--challenge"}, content.challenges, "challenge"));
  for (Row& row : rows) row.quest = choice;
  if (rows.empty()) throw UsageError("no row has that in its title");
  return rows;
}

void run(CLI::App& app, int argc, char** argv) {
  Flags flags;
  app.add_option("--seeds", flags.seeds, "Games for each row")
      ->capture_default_str()
      ->check(CLI::Range(1, 1'000'000));
  app.add_option("--first-seed", flags.first_seed, "The first game's")
      ->capture_default_str()
      ->check(CLI::Range(0, 1'000'000'000));
  app.add_option("--content", flags.content, "A folder of TOML files to add")->type_name("DIR");
  app.add_option("--only", flags.only, "Just the rows with one of these in their titles")
      ->delimiter(',');
  app.add_option("--show", flags.show_every, "Tell the first game, with a screen every N commands")
      ->type_name("N")
      ->check(CLI::PositiveNumber);
  app.add_option("--quest", flags.quest, "The quest to play")->capture_default_str();
  app.add_option("--challenge", flags.challenges, "A challenge to add")->delimiter(',');
  app.add_flag("--states", flags.states, "Count the states of monsters, and check the invariants");
  app.add_flag("--talents", flags.talents, "Also count the talents and combinations");
  app.parse(argc, argv);

  const game::Content content = content::load_content(content::content_files_with(flags.content));
  const std::vector<Row> rows = rows_for(content, flags);
  if (flags.show_every > 0) return show_game(content, rows.front(), flags);
  if (flags.states) return print_states(content, rows, flags);

  std::cout << "| Who | Heroes | Won | Unfinished | First boss | Second boss | Deepest level | "
               "Experience level | Turns |\n"
               "|---|---|---|---|---|---|---|---|---|\n";
  std::vector<Fate> alone;
  std::vector<Fate> all;
  std::string rescues;
  for (const Row& row : rows) {
    const std::vector<Fate> fates = play_row(content, row, flags);
    print_row(row.title, fates);
    all.insert(all.end(), fates.begin(), fates.end());
    if (row.heroes > 1) rescues += rescue_row(row.title, fates);
    if (row.heroes == largest_party && row.roles.size() > 1) print_roles(row, fates);
    if (row.player == game::Player::bot && row.heroes == 1)
      alone.insert(alone.end(), fates.begin(), fates.end());
  }
  if (!rescues.empty()) {
    std::cout << "\n| Who | Games with a rescue | Rescues | Deaths undone | Out of play "
                 "|\n|---|---|---|---|---|\n"
              << rescues;
  }
  print_regions(*rows.front().quest.quest, alone);
  print_killers(alone);
  if (!flags.talents) return;
  print_talents(content, all);
  print_combinations(all);
}

}  // namespace
}  // namespace warren

int main(int argc, char** argv) {
  return warren::run_program("warren-balance", "Measures Warren's balance with bots.",
                             [&](CLI::App& app) { warren::run(app, argc, argv); });
}
