#include "content/loader.hpp"

#include <filesystem>
#include <numeric>

#include <fmt/core.h>

#include "content/ability_reading.hpp"
#include "content/achievement_reading.hpp"
#include "content/definitions.hpp"
#include "content/item_reading.hpp"
#include "content/quest_reading.hpp"
#include "content/role_reading.hpp"
#include "content/room_reading.hpp"
#include "content/species_reading.hpp"
#include "content/terrain_reading.hpp"
#include "content/values.hpp"
#include "core/errors.hpp"
#include "core/text.hpp"

namespace warren::content {
namespace {

game::FamilyRules read_family(const toml::Table& table) {
  table.allow_only({"glyph", "share", "weight", "price", "cursed", "blessed"});
  return {.glyph = read_glyph(table),
          .share = table.number("share", 0, max_share).value_or(0),
          .weight = table.number("weight", 0, 5'000).value_or(0),
          .price = table.number("price", 0, max_price).value_or(0),
          .cursed_percent = table.number("cursed", 0, 100).value_or(0),
          .blessed_percent = table.number("blessed", 0, 100).value_or(0)};
}

game::TrapKind read_trap(const toml::Table& table) {
  table.allow_only({"name", "about", "says", "colour", "depth", "level", "underfoot", "once",
                    "evident", "spares", "torn_by", "effects", "icon"});
  table.require({"effects"});
  return {.key = table.name().text,
          .name = read_name(table),
          .about = table.text("about"),
          .says = table.text("says"),
          .colour = read_colour(table),
          .icon = read_icon(table),
          .min_depth = table.number("depth", 1, game::max_rank).value_or(1),
          .level = table.number("level", 1, 10'000),
          .underfoot = table.flag("underfoot").value_or(false),
          .once = table.flag("once").value_or(false),
          .evident = table.flag("evident").value_or(false),
          .spares = read_traits(table, "spares"),
          .torn_by = read_traits(table, "torn_by"),
          .effects = read_effects(table, "effects")};
}

game::FountainEffect read_fountain_effect(const toml::Table& table) {
  table.allow_only({"says", "share", "effects"});
  table.require({"says"});
  return {.key = table.name().text,
          .says = table.text("says"),
          .share = table.number("share", 0, max_share).value_or(1),
          .effects = read_effects(table, "effects")};
}

void check_complete(const game::Content& content, const toml::Token& last_file) {
  const auto require = [&](bool is_there, std::string_view what) {
    if (!is_there) last_file.reject(fmt::format("with this, the content has no {}", what));
  };
  require(!content.species.empty(), "species");
  require(!content.roles.empty(), "role");
  require(content.quests.contains(game::classic_quest), "quest with the key classic");
  require(content.gold != nullptr, R"(item with is = "gold")");
  require(content.corpse != nullptr, R"(item with is = "corpse")");
  require(content.relic != nullptr, R"(item with is = "relic")");
}

std::vector<std::filesystem::path> toml_files_in(const std::string& folder) {
  std::error_code error;
  std::vector<std::filesystem::path> paths;
  for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
    const std::string name = entry.path().filename();
    if (fold_name(name).ends_with(".toml") && !name.starts_with('.')) paths.push_back(entry.path());
  }
  if (error)
    throw UsageError(fmt::format("cannot read {}: {}", printable(folder), error.message()));
  if (paths.empty()) throw UsageError(fmt::format("{} holds no .toml file", printable(folder)));
  std::ranges::sort(paths);
  return paths;
}

std::vector<toml::Table> tables_where(const Definitions& definitions, const std::string& kind,
                                      bool is_retired) {
  std::vector<toml::Table> tables;
  for (const Definition& definition : definitions.of(kind)) {
    if (definition.is_retired() == is_retired) tables.push_back(definition.table);
  }
  return tables;
}

std::vector<toml::Table> retired_tables(const Definitions& definitions, const std::string& kind) {
  return tables_where(definitions, kind, /*is_retired=*/true);
}

// Retired kinds are read along with the present kinds, so that either may refer to the other, and
// then moved into `content.retired`. Pointers stay valid, since a node keeps its address as it
// moves between maps.
template <class Kind>
void move_retired(const Definitions& definitions, const std::string& kind, game::ByKey<Kind>& from,
                  game::ByKey<Kind>& to) {
  for (const toml::Table& table : retired_tables(definitions, kind))
    to.insert(from.extract(table.name().text));
}

void separate_retired(const Definitions& definitions, game::Content& content) {
  move_retired(definitions, "species", content.species, content.retired.species);
  move_retired(definitions, "item", content.items, content.retired.items);
  std::size_t looks = 0;
  for (auto& [key, kind] : content.items) {
    if (!kind.look.one.empty()) kind.look_number = looks++;
  }
  move_retired(definitions, "role", content.roles, content.retired.roles);
  move_retired(definitions, "trap", content.traps, content.retired.traps);
  for (const toml::Table& table : retired_tables(definitions, "family"))
    content.families.at(parse_enum<Family>(table.name(), "family", family_names())).share = 0;
}

// Call once the retired kinds have been moved out, so that no region or room calls one up.
void read_dungeon(const Definitions& definitions, game::Content& content) {
  read_terrain(definitions.tables("terrain"), definitions.tables("hazard"), content);
  for (const toml::Table& table : definitions.tables("room"))
    content.rooms[table.name().text] = read_room(table, content);
  for (const toml::Table& table : definitions.tables("region"))
    content.regions[table.name().text] = read_region(table, content);
  for (const toml::Table& table : definitions.tables("quest"))
    content.quests[table.name().text] = read_quest(table, content);
  for (const toml::Table& table : definitions.tables("challenge"))
    content.challenges[table.name().text] = read_challenge(table);
  move_retired(definitions, "quest", content.quests, content.retired.quests);
  move_retired(definitions, "challenge", content.challenges, content.retired.challenges);
}

game::Content read_content(const Definitions& definitions) {
  game::Content content;
  const auto read_all = [&](const std::string& kind, auto& kinds, auto read) {
    for (const toml::Table& table : definitions.tables(kind))
      kinds[table.name().text] = read(table);
  };
  read_all("trap", content.traps, read_trap);
  read_all("draught", content.fountain_effects, read_fountain_effect);
  // These are named by tables that are read before them, so their entries must exist first.
  const auto reserve_all = [&](const std::string& kind, auto& kinds) {
    for (const Definition& definition : definitions.of(kind))
      kinds[definition.key()].key = definition.key();
  };
  reserve_all("terrain", content.terrain);
  reserve_all("hazard", content.hazards);
  reserve_all("species", content.species);
  reserve_all("region", content.regions);
  for (const toml::Table& table : definitions.tables("family")) {
    content.families[parse_enum<Family>(table.name(), "family", family_names())] =
        read_family(table);
  }
  read_all("combination", content.combinations, read_combination);
  read_all("ability", content.abilities,
           [&](const toml::Table& table) { return read_ability(table, content); });
  read_talents(definitions.tables("talent"), content);
  read_items(tables_where(definitions, "item", /*is_retired=*/false),
             retired_tables(definitions, "item"), content);
  read_species(definitions.tables("species"), content);
  read_all("role", content.roles,
           [&](const toml::Table& table) { return read_role(table, content); });
  separate_retired(definitions, content);
  read_dungeon(definitions, content);
  content.achievements = read_achievements(definitions.tables("achievement"), content);
  return content;
}

// A change can be sound in itself and still break a built-in definition, as when a region's boss
// loses the trait boss. This finds by bisection the change with which that mistake first appears.
std::optional<toml::Token> change_that_causes(std::string_view mistake, const ContentFiles& files,
                                              const std::vector<toml::Token>& changes) {
  const auto appears_with = [&](std::size_t count) {
    try {
      static_cast<void>(read_content(Definitions(files, count)));
      return false;
    } catch (const UsageError& error) {
      return error.what() == mistake;
    }
  };
  if (changes.empty() || appears_with(0)) return std::nullopt;
  std::size_t sound = 0;
  std::size_t broken = changes.size();
  while (broken - sound > 1) {
    const std::size_t middle = std::midpoint(sound, broken);
    (appears_with(middle) ? broken : sound) = middle;
  }
  return changes.at(sound);
}

}  // namespace

game::Content load_content(const ContentFiles& files) {
  const Definitions definitions(files);
  try {
    game::Content content = read_content(definitions);
    const auto& last_files = files.mods.empty() ? files.built_in : files.mods;
    check_complete(content, {"", last_files.empty() ? "" : last_files.back().name, 1});
    return content;
  } catch (const UsageError& error) {
    const std::string_view mistake = error.what();
    if (!mistake.starts_with(built_in_prefix)) throw;
    if (const auto change = change_that_causes(mistake, files, definitions.changes()))
      change->reject(fmt::format("this change to {} breaks {}", change->text, mistake));
    throw;
  }
}

game::Content load_content(const std::vector<toml::SourceFile>& files) {
  return load_content(ContentFiles{.built_in = files});
}

const game::Content& built_in_content() {
  static const game::Content content = load_content(built_in_files());
  return content;
}

ContentFiles content_files_with(const std::string& path) {
  ContentFiles files{.built_in = built_in_files()};
  if (path.empty()) return files;
  std::error_code unreadable;
  if (std::filesystem::is_regular_file(path, unreadable)) {
    files.mods.push_back(toml::read_source_file(path));
    return files;
  }
  for (const std::filesystem::path& file : toml_files_in(path))
    files.mods.push_back(toml::read_source_file(file));
  return files;
}

// A saved world never refers to a fountain effect, a room template, a combination or an
// achievement, so those need not be kept.
std::string tables_retired_by(const ContentFiles& next, const ContentFiles& old) {
  const Definitions present({next.built_in, next.mods, "", toml::IfAbsent::ignore});
  const Definitions past({old.built_in, old.mods, old.retired, toml::IfAbsent::ignore});
  std::string text;
  for (const std::string kind : {"ability", "challenge", "family", "hazard", "item", "quest",
                                 "region", "role", "species", "talent", "terrain", "trap"}) {
    std::map<std::string, toml::Table> gone;
    for (const Definition& definition : past.of(kind)) {
      if (present.find(kind, definition.key()) == nullptr)
        gone.emplace(definition.key(), definition.table);
    }
    for (const auto& [key, table] : gone) text += table.to_text(kind);
  }
  return text;
}

}  // namespace warren::content
