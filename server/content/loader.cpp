#include "content/loader.hpp"

#include <filesystem>

#include <fmt/core.h>

#include "content/ability_reading.hpp"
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

// The kinds of table that a mod can remove. Terrain, hazards and regions can only be replaced.
const std::vector<std::string> kinds_of_table{"species", "family",      "item",  "role",
                                              "trap",    "draught",     "room",  "ability",
                                              "talent",  "combination", "quest", "challenge"};

bool is_built_in(const toml::Table& table) {
  return table.name().file.starts_with(built_in_prefix);
}

// Applies the [remove] tables. Only built-in tables can be removed, so it does not matter in which
// file a mod asks for that.
void remove_tables(const std::vector<toml::Table>& roots, std::string_view kind,
                   std::vector<toml::Table>& tables) {
  std::vector<std::string> keys{"*"};
  std::vector<toml::Token> unwanted;
  for (const toml::Table& root : roots) {
    for (const toml::Table& table : root.tables(kind)) {
      if (is_built_in(table)) keys.push_back(table.name().text);
    }
    if (const auto removals = root.table("remove")) {
      removals->allow_only(kinds_of_table);
      std::ranges::copy(removals->one_or_more(kind).value_or(std::vector<toml::Token>{}),
                        std::back_inserter(unwanted));
    }
  }
  for (const toml::Token& word : unwanted) {
    const std::string& key = keys.at(word.index_in(keys, fmt::format("built-in {}", kind)));
    std::erase_if(tables, [&](const toml::Table& table) {
      return is_built_in(table) && (key == "*" || key == table.name().text);
    });
  }
}

// All the tables of one kind, in the order of their files, less those that are replaced or removed.
std::vector<toml::Table> tables_of(const std::vector<toml::Table>& roots, std::string_view kind) {
  std::vector<toml::Table> tables;
  for (const toml::Table& root : roots) {
    for (const toml::Table& table : root.tables(kind)) {
      if (table.name().text.empty()) table.name().reject("a key cannot be empty");
      std::erase_if(tables,
                    [&](const toml::Table& old) { return old.name().text == table.name().text; });
      tables.push_back(table);
    }
  }
  remove_tables(roots, kind, tables);
  return tables;
}

void check_complete(const game::Content& content, const toml::Table& last_file) {
  const auto require = [&](bool is_there, std::string_view what) {
    if (!is_there) last_file.name().reject(fmt::format("with this, the content has no {}", what));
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

std::vector<toml::Table> roots_of(const ContentFiles& files) {
  std::vector<toml::Table> roots(files.built_in.begin(), files.built_in.end());
  for (const toml::SourceFile& mod : files.mods) roots.emplace_back(mod);
  return roots;
}

toml::Table retired_root(const ContentFiles& files) {
  return toml::Table({std::string(retired_file_name), files.retired});
}

// Moves retired kinds into `content.retired`. They were read along with the present kinds, so that
// either may refer to the other. Pointers stay valid, since a node keeps its address as it moves
// between maps.
void separate_retired(const toml::Table& retired, game::Content& content) {
  const auto move_all = [&](std::string_view kind, auto& from, auto& to) {
    for (const toml::Table& table : retired.tables(kind))
      to.insert(from.extract(table.name().text));
  };
  move_all("species", content.species, content.retired.species);
  move_all("item", content.items, content.retired.items);
  move_all("role", content.roles, content.retired.roles);
  move_all("trap", content.traps, content.retired.traps);
  for (const toml::Table& table : retired.tables("family"))
    content.families.at(parse_enum<Family>(table.name(), "family", family_names())).share = 0;
}

// Call once the retired kinds have been moved out, so that no region or room calls one up.
void read_dungeon(const std::vector<toml::Table>& roots, const toml::Table& retired,
                  game::Content& content) {
  read_terrain(tables_of(roots, "terrain"), tables_of(roots, "hazard"), content);
  for (const toml::Table& table : tables_of(roots, "room"))
    content.rooms[table.name().text] = read_room(table, content);
  for (const toml::Table& table : tables_of(roots, "region"))
    content.regions[table.name().text] = read_region(table, content);
  for (const toml::Table& table : tables_of(roots, "quest"))
    content.quests[table.name().text] = read_quest(table, content);
  for (const toml::Table& table : tables_of(roots, "challenge"))
    content.challenges[table.name().text] = read_challenge(table);
  for (const toml::Table& table : retired.tables("quest"))
    content.retired.quests.insert(content.quests.extract(table.name().text));
  for (const toml::Table& table : retired.tables("challenge"))
    content.retired.challenges.insert(content.challenges.extract(table.name().text));
}

}  // namespace

game::Content load_content(const ContentFiles& files) {
  const std::vector<toml::Table> present = roots_of(files);
  const toml::Table retired = retired_root(files);
  std::vector<toml::Table> roots = present;
  roots.push_back(retired);
  std::vector<std::string> top_keys = kinds_of_table;
  top_keys.insert(top_keys.end(), {"terrain", "hazard", "region", "remove"});
  for (const toml::Table& root : roots) root.allow_only(top_keys);
  game::Content content;
  const auto read_all = [&](std::string_view kind, auto& kinds, auto read) {
    for (const toml::Table& table : tables_of(roots, kind)) kinds[table.name().text] = read(table);
  };
  read_all("trap", content.traps, read_trap);
  read_all("draught", content.fountain_effects, read_fountain_effect);
  // These are named by tables that are read before them, so their entries must exist first.
  const auto reserve_all = [&](std::string_view kind, auto& kinds) {
    for (const toml::Table& table : tables_of(roots, kind))
      kinds[table.name().text].key = table.name().text;
  };
  reserve_all("terrain", content.terrain);
  reserve_all("hazard", content.hazards);
  reserve_all("species", content.species);
  reserve_all("region", content.regions);
  for (const toml::Table& table : tables_of(roots, "family")) {
    content.families[parse_enum<Family>(table.name(), "family", family_names())] =
        read_family(table);
  }
  read_all("combination", content.combinations, read_combination);
  read_all("ability", content.abilities,
           [&](const toml::Table& table) { return read_ability(table, content); });
  read_talents(tables_of(roots, "talent"), content);
  read_items(tables_of(present, "item"), retired.tables("item"), content);
  read_species(tables_of(roots, "species"), content);
  std::vector<toml::Table> all_roles;
  for (const toml::Table& root : roots)
    std::ranges::copy(root.tables("role"), std::back_inserter(all_roles));
  read_all("role", content.roles,
           [&](const toml::Table& table) { return read_role(table, all_roles, content); });
  separate_retired(retired, content);
  read_dungeon(roots, retired, content);
  check_complete(content, present.at(present.size() - 1));
  return content;
}

game::Content load_content(const std::vector<toml::SourceFile>& files) {
  return load_content(ContentFiles{.built_in = files});
}

const game::Content& built_in_content() {
  static const game::Content content = load_content(built_in_files());
  return content;
}

ContentFiles content_files_with(const std::string& folder) {
  ContentFiles files{.built_in = built_in_files()};
  if (folder.empty()) return files;
  for (const std::filesystem::path& path : toml_files_in(folder))
    files.mods.push_back(toml::read_source_file(path));
  return files;
}

// A saved world never refers to a fountain effect, a room template or a combination, so those need
// not be kept.
std::string tables_retired_by(const ContentFiles& next, const ContentFiles& old) {
  const std::vector<toml::Table> present = roots_of(next);
  std::vector<toml::Table> past = roots_of(old);
  past.push_back(retired_root(old));
  std::string text;
  for (const std::string_view kind : {"ability", "challenge", "family", "hazard", "item", "quest",
                                      "region", "role", "species", "talent", "terrain", "trap"}) {
    std::map<std::string, toml::Table> gone;
    for (const toml::Table& table : tables_of(past, kind)) gone.emplace(table.name().text, table);
    for (const toml::Table& table : tables_of(present, kind)) gone.erase(table.name().text);
    for (const auto& [key, table] : gone) text += table.to_text(kind);
  }
  return text;
}

}  // namespace warren::content
