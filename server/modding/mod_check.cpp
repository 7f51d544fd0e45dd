#include "modding/mod_check.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "content/definitions.hpp"
#include "core/text.hpp"
#include "draw/canvas.hpp"
#include "game/game.hpp"
#include "game/generation/levels.hpp"
#include "game/primitives/quest_levels.hpp"
#include "game/primitives/quests.hpp"
#include "modding/places.hpp"
#include "modding/reachability.hpp"

namespace warren::modding {
namespace {

using content::Definition;
using content::Definitions;

bool is_from_a_mod(const Definition& definition) {
  return !definition.is_built_in() || !definition.changed_at.empty();
}

// A party's levels have wider passages and more monsters, so every other seed is for three heroes.
int heroes_for(int seed) { return seed % 2 == 0 ? 3 : 1; }

std::string summary_of(const Definitions& definitions, const Definitions& built_in) {
  std::map<std::string, std::vector<std::string>> names_by_verb;
  for (const std::string& kind : content::definition_kinds()) {
    for (const Definition& definition : definitions.of(kind)) {
      if (!is_from_a_mod(definition)) continue;
      const bool is_new = built_in.find(kind, definition.key()) == nullptr;
      const char* const verb = is_new ? "Adds" : "Replaces";
      names_by_verb[definition.is_built_in() ? "Changes" : verb].push_back(kind + '.' +
                                                                           definition.key());
    }
    for (const Definition& definition : built_in.of(kind)) {
      if (definitions.find(kind, definition.key()) == nullptr)
        names_by_verb["Removes"].push_back(kind + '.' + definition.key());
    }
  }
  constexpr int columns_for_names = 70;
  std::string text;
  for (const auto& [verb, names] : names_by_verb) {
    const auto lines = draw::wrap(fmt::format("{}", fmt::join(names, ", ")), columns_for_names);
    text += fmt::format("{:<10}{}\n", verb, fmt::join(lines, "\n          "));
  }
  return text.empty() ? "These files define nothing.\n" : text;
}

// Says what is wrong with a level, or returns "".
std::string fault_of(game::World& world, LevelId id, int heroes) {
  try {
    const std::string goal = goal_out_of_reach(world, level_at(world, id, heroes), Gates::open);
    if (goal.empty()) return "";
    return goal + " cannot be reached without a secret door, a trap or ground that can fail";
  } catch (const std::exception& error) {
    return fmt::format("the generator failed: {}", error.what());
  }
}

class ModChecker {
 public:
  ModChecker(const content::ContentFiles& files, int seeds)
      : content_(load_content(files)), definitions_(files), seeds_(seeds) {}

  [[nodiscard]] const Definitions& definitions() const { return definitions_; }

  // Each of these three returns how many it tried.

  [[nodiscard]] int check_quests() const {
    int levels = 0;
    for (const game::Quest* quest : game::quests_in_order(content_)) {
      for (int seed = 1; seed <= seeds_; ++seed) {
        game::World world = world_of(*quest, seed);
        for (const LevelId id : levels_of(*quest)) {
          check_level(world, id, seed);
          ++levels;
        }
      }
    }
    return levels;
  }

  // A rare room might be on none of the quests' levels, so each gets levels of its own.
  [[nodiscard]] int check_rooms() const {
    int levels = 0;
    for (const Definition& definition : definitions_.of("room")) {
      if (!is_from_a_mod(definition)) continue;
      const game::RoomTemplate& room = content_.rooms.at(definition.key());
      const RoomSetting setting = setting_for(content_, room);
      game::Region region = *setting.region;
      if (region.finale != &room) region.boss = nullptr;
      region.finale = &room;
      game::Quest quest = *setting.quest;
      quest.stages.assign(2, {{&region}, {setting.danger}});
      quest.branches.clear();
      for (int seed = 1; seed <= seeds_; ++seed, ++levels) {
        game::World world = world_of(quest, seed);
        if (const std::string fault = fault_of(world, {1}, heroes_for(seed)); !fault.empty())
          definition.table.name().reject(fmt::format(
              "on a level with this room, {}. See it with: preview room {}", fault, room.key));
      }
    }
    return levels;
  }

  [[nodiscard]] int check_roles() const {
    for (const Definition& role : definitions_.of("role")) {
      try {
        game::World world = world_of(*game::quests_in_order(content_).front(), 1);
        execute(world, game::Join{"Ada", role.key()});
      } catch (const std::exception& error) {
        role.table.name().reject(fmt::format("a hero of this role cannot start: {}", error.what()));
      }
    }
    return static_cast<int>(content_.roles.size());
  }

  // Points out the mods' regions and rooms that no game would ever have.
  [[nodiscard]] std::string notes() const {
    std::string text;
    const auto note = [&](const Definition& definition, std::string_view kind, const char* advice) {
      const toml::Token& name = definition.table.name();
      text += printable(fmt::format("{}:{}: note: no level has the {} {}. {}", name.file, name.line,
                                    kind, name.text, advice)) +
              '\n';
    };
    for (const Definition& region : definitions_.of("region")) {
      if (!region.is_built_in() && !first_stage_with(content_, content_.regions.at(region.key())))
        note(region, "region", "Name it in a quest's stages or branches.");
    }
    for (const Definition& room : definitions_.of("room")) {
      if (!room.is_built_in() &&
          !setting_for(content_, content_.rooms.at(room.key())).is_in_a_quest)
        note(room, "room", "Look at its share, depth and regions, or make it a region's finale.");
    }
    return text;
  }

 private:
  [[nodiscard]] game::World world_of(const game::Quest& quest, int seed) const {
    return create_world(content_, "check", game::seeds_from(std::to_string(seed)), {&quest});
  }

  // Returns the place of the mod's definition that most likely made a level as it is.
  [[nodiscard]] toml::Token author_of(const game::World& world, LevelId id) const {
    const game::LevelPlan plan = plan_of(world, id);
    const game::RoomTemplate* finale = plan.ends_region ? plan.region->finale : nullptr;
    for (const Definition* definition :
         {finale != nullptr ? definitions_.find("room", finale->key) : nullptr,
          definitions_.find("region", plan.region->key),
          definitions_.find("quest", world.quest->key)}) {
      if (definition != nullptr && is_from_a_mod(*definition)) return definition->table.name();
    }
    return {"", "with these mods"};
  }

  void check_level(game::World& world, LevelId id, int seed) const {
    const int heroes = heroes_for(seed);
    const std::string fault = fault_of(world, id, heroes);
    if (fault.empty()) return;
    author_of(world, id).reject(
        fmt::format("in {}, {}. See it with: preview level {}{} --quest {} --seed {}{}",
                    plan_of(world, id).region->name, fault, id.depth,
                    id.branch == 0 ? "" : fmt::format(" --branch {}", id.branch), world.quest->key,
                    seed, heroes == 1 ? "" : fmt::format(" --heroes {}", heroes)));
  }

  game::Content content_;
  Definitions definitions_;
  int seeds_;
};

}  // namespace

std::string check_mods(const content::ContentFiles& files, int seeds) {
  const ModChecker checker(files, seeds);
  int levels = checker.check_quests();
  levels += checker.check_rooms();
  const int roles = checker.check_roles();
  return summary_of(checker.definitions(), Definitions({.built_in = files.built_in})) +
         checker.notes() +
         fmt::format(
             "No mistake found. Started {} and generated {}, each with its way on in reach.\n",
             count_with_noun(roles, "role"), count_with_noun(levels, "level"));
}

}  // namespace warren::modding
