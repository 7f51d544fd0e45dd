#include "modding/preview.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "content/values.hpp"
#include "core/errors.hpp"
#include "core/text.hpp"
#include "game/generation/levels.hpp"
#include "game/generation/room_population.hpp"
#include "game/generation/room_templates.hpp"
#include "game/primitives/quest_levels.hpp"
#include "game/primitives/quests.hpp"
#include "modding/level_drawing.hpp"
#include "modding/places.hpp"

namespace warren::modding {
namespace {

template <class Kind>
const Kind& named(const std::string& key, const game::ByKey<Kind>& kinds, std::string_view what) {
  const toml::Token word{key, "preview"};
  if (kinds.empty()) word.reject(fmt::format("there is no {}", what));
  return content::look_up(word, kinds, what);
}

std::string level_text(const game::Content& content, const game::Quest& quest, LevelId id,
                       const PreviewOptions& options) {
  game::World world = create_world(content, "preview", game::seeds_from(options.seed), {&quest});
  const game::Level& level = level_at(world, id, options.heroes);
  return fmt::format("Level {}{} of the quest {}: {}, danger {}, seed {}\n\n{}", id.depth,
                     id.branch == 0 ? "" : fmt::format(" (branch {})", id.branch), quest.key,
                     level.region->name, level.danger(), printable(options.seed),
                     draw_area(content, level, {{0, 0}, {map_width - 1, map_height - 1}}));
}

// "levels 1 to 9; 3 of branch 2".
std::string levels_in_words(const game::Quest& quest) {
  std::string text = fmt::format("levels 1 to {}", quest.bottom_depth());
  for (const auto& [from, stage] : quest.branches) {
    const auto last = from + std::ssize(stage.dangers);
    text += last == from + 1 ? fmt::format("; {} of branch {}", last, from)
                             : fmt::format("; {} to {} of branch {}", from + 1, last, from);
  }
  return text;
}

}  // namespace

std::string preview_room(const game::Content& content, const std::string& key,
                         const PreviewOptions& options) {
  const game::RoomTemplate& room = named(key, content.rooms, "room");
  const RoomSetting setting = setting_for(content, room);
  const game::Seeds seeds = game::seeds_from(options.seed);
  game::World world = create_world(content, "preview", seeds, {setting.quest});
  game::Level level{.region = setting.region, .extra_danger = setting.danger - 1};
  constexpr Point corner{3, 3};
  const game::PlacedRoom placed{&room,
                                {corner,
                                 {corner.x + static_cast<int>(room.rows.front().size()) - 1,
                                  corner.y + static_cast<int>(room.rows.size()) - 1}}};
  game::Rng rng(seeds.dungeon, 0);
  build_room_template(level, placed, Terrain::corridor);
  populate_room(world, level, placed, rng);
  if (const std::optional<Point> goal = placed.find(game::RoomContent::goal))
    level.set_terrain(*goal, Terrain::stairs_down);
  return fmt::format("The room {} in {}, danger {}, seed {}\n{}\n{}", printable(room.key),
                     setting.region->name, setting.danger, printable(options.seed),
                     room.says.empty() ? "" : '"' + room.says + "\"\n",
                     draw_area(content, level, placed.area));
}

std::string preview_region(const game::Content& content, const std::string& key,
                           const PreviewOptions& options) {
  const game::Region& region = named(key, content.regions, "region");
  const std::optional<StagePlace> place = first_stage_with(content, region);
  if (!place)
    throw UsageError(printable(fmt::format(
        "no quest has the region {}. Name it in the stages or branches of one", region.key)));
  // The seed might otherwise choose another region for the stage.
  game::Quest quest = *place->quest;
  game::Stage& stage = place->first_level.branch != 0
                           ? quest.branches.at(place->first_level.branch)
                           : quest.stages.at(place->stage - place->quest->stages.data());
  stage.regions = {&region};
  std::vector<std::string> levels;
  for (LevelId id = place->first_level; levels.size() < stage.dangers.size(); ++id.depth)
    levels.push_back(level_text(content, quest, id, options));
  return fmt::format("{}", fmt::join(levels, "\n"));
}

std::string preview_level(const game::Content& content, const std::string& quest_key, LevelId id,
                          const PreviewOptions& options) {
  const game::Quest& quest = quest_key.empty() ? *game::quests_in_order(content).front()
                                               : named(quest_key, content.quests, "quest");
  if (std::ranges::count(levels_of(quest), id) == 0)
    throw UsageError(fmt::format("the quest {} has no such level. It has {}", quest.key,
                                 levels_in_words(quest)));
  return level_text(content, quest, id, options);
}

}  // namespace warren::modding
