#include "content/quest_reading.hpp"

#include <span>

#include <fmt/format.h>

#include "content/values.hpp"

namespace warren::content {
namespace {

constexpr int max_quest_depth = 99;

// Also refuses any key that is neither one of these nor in `other_keys`.
game::RuleChanges read_rule_changes(const toml::Table& table, std::vector<std::string> other_keys) {
  other_keys.insert(other_keys.end(),
                    {"monster_hp", "monster_damage", "monsters", "wanderers", "experience", "loot",
                     "hunger", "healing", "dark", "extra_hp", "hero_traits", "monster_traits",
                     "sudden_death", "no_prayer", "no_pets"});
  table.allow_only(other_keys);
  const auto percent = [&](std::string_view key, int min = 0) {
    return table.number(key, min, 1'000).value_or(100);
  };
  return {.monster_hp_percent = percent("monster_hp", 1),
          .monster_damage_percent = percent("monster_damage"),
          .monsters_percent = percent("monsters"),
          .wanderers_percent = percent("wanderers"),
          .experience_percent = percent("experience"),
          .loot_percent = percent("loot", 100),
          .hunger_percent = percent("hunger"),
          .healing_percent = percent("healing"),
          .dark_percent = table.number("dark", 0, 100).value_or(0),
          .extra_hp = table.number("extra_hp", -1'000, 1'000).value_or(0),
          .hero_traits = read_traits(table, "hero_traits"),
          .monster_traits = read_traits(table, "monster_traits"),
          .has_sudden_death = table.flag("sudden_death").value_or(false),
          .forbids_prayer = table.flag("no_prayer").value_or(false),
          .forbids_pets = table.flag("no_pets").value_or(false)};
}

// Players type these keys, and scores keep them in a list.
std::string read_public_key(const toml::Table& table) {
  const toml::Token& key = table.name();
  constexpr std::size_t max_length = 40;
  if (key.text.size() > max_length ||
      key.text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") != std::string::npos)
    key.reject("this key is up to 40 small letters, digits, _ and -");
  return key.text;
}

game::Patches read_patches(const toml::Token& word, const game::Content& content) {
  constexpr int max_patches = 50;
  constexpr int max_patch_size = 200;
  const std::vector<toml::Token> parts = word.split();
  if (parts.size() != 3)
    word.reject(R"(write how many patches, their terrain and their size, like "2d3 grass 30")");
  const std::optional<game::Dice> dice = game::parse_dice(parts[0].text);
  const game::Dice count =
      dice ? *dice : game::Dice{.bonus = read_number(parts[0], 1, max_patches, "a count")};
  if (count.max_roll() > max_patches)
    parts[0].reject(fmt::format("there are {} patches of a kind at most", max_patches));
  return {&look_up(parts[1], content.terrain, "terrain"), count,
          read_number(parts[2], 1, max_patch_size, "a size")};
}

std::vector<const game::Species*> species_named(const std::vector<toml::Token>& words,
                                                const game::Content& content) {
  std::vector<const game::Species*> list;
  for (const toml::Token& word : words) {
    if (const game::Species* species = look_up_unless_removed(word, content.species, "species"))
      list.push_back(species);
  }
  return list;
}

// Reads words such as "cisterns mines 6 8 10": the regions to choose from, then each level's
// danger.
game::Stage read_stage(const toml::Token& whole, std::span<const toml::Token> words,
                       const game::Content& content) {
  game::Stage stage;
  for (const toml::Token& word : words) {
    if (word.text.front() >= '0' && word.text.front() <= '9') {
      stage.dangers.push_back(read_number(word, 1, game::max_rank, "a danger"));
    } else {
      stage.regions.push_back(&look_up(word, content.regions, "region"));
    }
  }
  if (stage.regions.empty() || stage.dangers.empty() || std::ssize(stage.dangers) > max_quest_depth)
    whole.reject(R"(write a region and the danger of each of its levels, like "mines 6 8 10")");
  return stage;
}

void read_branch(const toml::Token& line, const game::Content& content, game::Quest& quest) {
  const std::vector<toml::Token> words = line.split();
  if (words.empty())
    line.reject(R"(write a depth, a region and its dangers, like "4 spider_den 6 7")");
  const int depth =
      read_number(words.front(), 1, quest.bottom_depth(), "the depth that a branch leaves from");
  const game::Stage stage = read_stage(line, std::span(words).subspan(1), content);
  for (const game::Region* region : stage.regions) {
    if (region->entrance == nullptr)
      line.reject(fmt::format("{} has no entrance, so it cannot be a branch", region->key));
  }
  if (!quest.branches.emplace(depth, stage).second)
    line.reject("another branch leaves from that level");
}

}  // namespace

game::Region read_region(const toml::Table& table, const game::Content& content) {
  const auto terrain = [&](std::string_view key) {
    const auto word = table.word(key);
    return word ? &look_up(*word, content.terrain, "terrain") : nullptr;
  };
  game::Region region{
      .key = table.name().text,
      .changes = read_rule_changes(
          table, {"name", "rule", "colour", "layouts", "lakes", "bridges", "patches", "natives",
                  "squads", "boss", "finale", "entrance", "event", "every"})};
  region.name = read_name(table);
  region.rule = table.text("rule");
  region.colour = read_colour(table);
  for (const toml::Token& word : table.list("layouts"))
    region.layouts.push_back(
        parse_enum<game::Layout>(word, "layout", {"rooms", "caves", "maze", "halls", "canals"}));
  if (region.layouts.empty()) region.layouts = {game::Layout::rooms};
  region.lakes = terrain("lakes");
  region.bridges = terrain("bridges");
  region.entrance = terrain("entrance");
  if (region.entrance != nullptr && (!region.entrance->is_dependable ||
                                     region.entrance->is_ordinary || region.entrance->is_plain))
    table.required_word("entrance")
        .reject("an entrance is harmless ground of its own, which is not ordinary");
  for (const toml::Token& word : table.list("patches"))
    region.patches.push_back(read_patches(word, content));

  region.natives = species_named(table.list("natives"), content);
  for (const toml::Token& squad : table.list("squads"))
    region.squads.push_back(species_named(squad.split(), content));
  if (const auto boss = table.word("boss")) {
    region.boss = look_up_unless_removed(*boss, content.species, "species");
    if (region.boss != nullptr && !region.boss->traits.contains(game::Trait::boss))
      boss->reject("a boss needs the trait boss");
  }
  if (const auto finale = table.word("finale"))
    region.finale = look_up_unless_removed(*finale, content.rooms, "room");
  if (const auto event = table.word("event")) {
    table.require({"every"});
    region.event = &look_up(*event, content.hazards, "hazard");
    region.turns_per_event = table.number("every", 1, 10'000).value_or(1);
  }
  return region;
}

game::Quest read_quest(const toml::Table& table, const game::Content& content) {
  game::Quest quest{.key = read_public_key(table),
                    .changes = read_rule_changes(
                        table, {"name", "about", "says", "order", "goal", "small", "stages",
                                "branches", "party_hp", "party_damage", "toll"})};
  table.require({"says", "stages"});
  quest.name = read_name(table);
  quest.about = table.text("about");
  quest.goal_text = table.text("says");
  quest.has_small_levels = table.flag("small").value_or(false);
  quest.party_hp_percent = table.number("party_hp", 0, 1'000).value_or(0);
  quest.party_damage_percent = table.number("party_damage", 0, 1'000).value_or(0);
  quest.toll_percent = table.number("toll", 0, 1'000).value_or(0);
  quest.order = table.number("order", 0, 1'000).value_or(1'000);
  if (const auto goal = table.word("goal"))
    quest.goal = parse_enum<game::Goal>(*goal, "goal", {"escape", "take"});
  for (const toml::Token& line : table.list("stages"))
    quest.stages.push_back(read_stage(line, line.split(), content));
  if (quest.stages.empty() || quest.bottom_depth() > max_quest_depth)
    table.name().reject(fmt::format("a quest has 1 to {} levels", max_quest_depth));
  for (const toml::Token& line : table.list("branches")) read_branch(line, content, quest);
  return quest;
}

game::Challenge read_challenge(const toml::Table& table) {
  const game::RuleChanges changes = read_rule_changes(table, {"name", "about", "score"});
  return {read_public_key(table), read_name(table), table.text("about"),
          table.number("score", 0, 1'000).value_or(100), changes};
}

}  // namespace warren::content
