#include "app/content_commands.hpp"

#include <iostream>
#include <memory>

#include "content/markdown_tables.hpp"
#include "core/errors.hpp"
#include "modding/listing.hpp"
#include "modding/mod_check.hpp"
#include "modding/preview.hpp"
#include "scenario/scenario.hpp"

namespace warren::app {
namespace {

struct ContentFlags {
  std::string mods;
  std::string scenario;
  std::vector<std::string> words;
  bool prints_all = false;
  std::string key;
  std::string quest;
  LevelId level;
  modding::PreviewOptions preview;
  int seeds = modding::default_seeds_to_check;

  [[nodiscard]] game::Content load() const {
    return load_content(content::content_files_with(mods));
  }
};

// The commands' callbacks keep the flags alive.
using SharedFlags = std::shared_ptr<ContentFlags>;

CLI::App& add_command_with_mods(CLI::App& parent, const SharedFlags& flags, const char* name,
                                const char* description) {
  CLI::App& command = *parent.add_subcommand(name, description);
  command
      .add_option("--content", flags->mods,
                  "A folder of TOML files, or one file, to add to the built-in ones")
      ->type_name("DIR");
  return command;
}

void add_scenario(CLI::App& app, const SharedFlags& flags) {
  CLI::App& command =
      add_command_with_mods(app, flags, "scenario", "Run a scenario, and print its events");
  command.add_option("FILE", flags->scenario, "A scenario file")->required();
  command.callback([flags] {
    const game::Content content = flags->load();
    scenario::Scenario loaded =
        scenario::read_scenario(toml::read_source_file(flags->scenario), content);
    run_scenario(loaded, std::cout);
  });
}

void add_definitions(CLI::App& app, const SharedFlags& flags) {
  CLI::App& command = add_command_with_mods(
      app, flags, "definitions", "List the game's definitions, or print some as TOML for a mod");
  command.add_option("WHAT", flags->words,
                     "Nothing lists the kinds; species lists its keys; species.jackal prints one");
  command.add_flag("--all", flags->prints_all, "Print every definition in place of a list");
  command.callback([flags] {
    const content::ContentFiles files = content::content_files_with(flags->mods);
    // This reports any mistake in the mods.
    static_cast<void>(load_content(files));
    std::cout << modding::describe_definitions(content::Definitions(files), flags->words,
                                               flags->prints_all);
  });
}

void add_preview(CLI::App& app, const SharedFlags& flags) {
  constexpr int max_heroes = 64;
  CLI::App& preview =
      *app.add_subcommand("preview", "Draw a room or a level, with all of its secrets");
  preview.require_subcommand(0, 1);
  preview.callback([&preview] {
    if (preview.get_subcommands().empty())
      throw UsageError("say what to preview: room KEY, region KEY or level DEPTH");
  });

  CLI::App& room = add_command_with_mods(preview, flags, "room", "Draw a room, with what is in it");
  room.add_option("KEY", flags->key, "The room's key")->required();
  room.callback([flags] { std::cout << preview_room(flags->load(), flags->key, flags->preview); });

  CLI::App& region = add_command_with_mods(preview, flags, "region", "Draw each level of a region");
  region.add_option("KEY", flags->key, "The region's key")->required();
  region.callback(
      [flags] { std::cout << preview_region(flags->load(), flags->key, flags->preview); });

  CLI::App& level = add_command_with_mods(preview, flags, "level", "Draw one level of a quest");
  level.add_option("DEPTH", flags->level.depth, "The level's number")->required();
  level.add_option("--quest", flags->quest, "The quest (default: the first in the lobby)")
      ->type_name("KEY");
  level.add_option("--branch", flags->level.branch, "Draw the branch that leaves from this level")
      ->type_name("DEPTH");
  level.callback([flags] {
    std::cout << preview_level(flags->load(), flags->quest, flags->level, flags->preview);
  });

  for (CLI::App* command : {&room, &region, &level})
    command->add_option("--seed", flags->preview.seed, "The dungeon's seed (default 1)");
  for (CLI::App* command : {&region, &level}) {
    command->add_option("--heroes", flags->preview.heroes, "The size of the party (default 1)")
        ->check(CLI::Range(1, max_heroes));
  }
}

void add_check_mod(CLI::App& app, const SharedFlags& flags) {
  constexpr int max_seeds = 10'000;
  CLI::App& command =
      *app.add_subcommand("check-mod", "Load mods, and check that their levels can be finished");
  command.add_option("DIR", flags->mods, "A folder of TOML files, or one file")->required();
  command
      .add_option("--seeds", flags->seeds,
                  "How many dungeons of each quest to generate (default " +
                      std::to_string(modding::default_seeds_to_check) + ")")
      ->check(CLI::Range(1, max_seeds));
  command.callback([flags] {
    if (flags->mods.empty()) throw UsageError("give the folder or file of the mod to check");
    std::cout << modding::check_mods(content::content_files_with(flags->mods), flags->seeds);
  });
}

}  // namespace

void add_content_commands(CLI::App& app) {
  const auto flags = std::make_shared<ContentFlags>();
  add_check_mod(app, flags);
  add_definitions(app, flags);
  add_preview(app, flags);
  add_scenario(app, flags);
  add_command_with_mods(app, flags, "tables", "Print the roles, monsters, traps and items")
      .callback([flags] { std::cout << content::markdown_tables(flags->load()); });
}

}  // namespace warren::app
