// warren-achievements: has bots play whole games, and prints how many heroes earned each
// achievement.
#include <fmt/core.h>

#include "content/achievement_tallies.hpp"
#include "content/loader.hpp"
#include "core/program.hpp"
#include "support/game/bot_games.hpp"
#include "support/server/hero_tracker.hpp"

namespace warren {
namespace {

struct Counts {
  int heroes = 0;
  std::map<std::string, int> earned;
};

void play(const game::GameSetup& setup, Counts& counts) {
  const game::Content& content = content::built_in_content();
  service::HeroTracker tracker;
  game::play_bot_game(content, setup, std::bind_front(&service::HeroTracker::observe, &tracker));
  for (const auto& [hero, details] : tracker.details(content, {.quest = setup.quest.quest->key})) {
    ++counts.heroes;
    for (const std::string& key : details.achievements()) ++counts.earned[key];
  }
}

void run(CLI::App& app, int argc, char** argv) {
  const game::Content& content = content::built_in_content();
  int games = 24;
  std::string quest = "short";
  app.add_option("--games", games, "How many lone games to play. Parties play a third as many")
      ->check(CLI::PositiveNumber)
      ->capture_default_str();
  app.add_option("--quest", quest, "The quest's key")
      ->check(CLI::IsMember({"short", "classic"}))
      ->capture_default_str();
  app.parse(argc, argv);

  std::vector<std::string> roles;
  for (const auto& [key, role] : content.roles) roles.push_back(key);
  Counts alone;
  Counts in_parties;
  for (int number = 0; number < games; ++number) {
    const auto role = [&](int offset) { return roles.at((number + offset) % roles.size()); };
    game::GameSetup setup{
        .seed = std::to_string(number), .roles = {role(0)}, .quest = {&content.quests.at(quest)}};
    play(setup, alone);
    setup.roles = {role(0), role(1), role(2)};
    if (number % 3 == 0) play(setup, in_parties);
  }

  fmt::print("| Achievement | Of {} lone heroes | Of {} in parties |\n|---|---|---|\n",
             alone.heroes, in_parties.heroes);
  for (const game::Achievement& achievement : content.achievements) {
    if (content::is_career_tally(achievement.needs.front().tally)) continue;
    fmt::print("| {} | {} | {} |\n", achievement.name, alone.earned[achievement.key],
               in_parties.earned[achievement.key]);
  }
}

}  // namespace
}  // namespace warren

int main(int argc, char** argv) {
  return warren::run_program("warren-achievements", "Counts the achievements that bots earn.",
                             [&](CLI::App& app) { warren::run(app, argc, argv); });
}
