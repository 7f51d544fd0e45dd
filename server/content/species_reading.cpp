#include "content/species_reading.hpp"

#include "content/ability_reading.hpp"
#include "content/values.hpp"

namespace warren::content {
namespace {

void read_society(const toml::Table& table, game::Species& species) {
  if (const auto nature = table.word("nature")) {
    species.nature =
        parse_enum<game::Temperament>(*nature, "nature", {"hostile", "aligned", "peaceful"});
  }
  species.alignment = table.number("alignment", -20, 20).value_or(0);
  if (table.flag("unaligned").value_or(false)) species.alignment.reset();
  species.sex.reset();
  if (const auto sex = table.word("sex")) {
    const std::size_t index = sex->index_in({"none", "male", "female", "either"}, "sex");
    if (index <= static_cast<std::size_t>(game::Sex::female))
      species.sex = static_cast<game::Sex>(index);
  }
  species.announces = table.text("announces");
  species.says = table.text("says");
}

std::optional<game::CovetedItem> read_coveted_item(const toml::Table& table) {
  const auto word = table.word("covets");
  if (!word) return std::nullopt;
  std::vector<std::string> choices = family_names();
  // "relic" replaces "gold", which is not coveted: greedy monsters go after gold on foot.
  choices.back() = "relic";
  const std::size_t index = word->index_in(choices, "prize");
  return index + 1 == choices.size() ? game::CovetedItem{}
                                     : game::CovetedItem{static_cast<Family>(index)};
}

game::Species read_one_species(const toml::Table& table, const game::Content& content) {
  table.allow_only(
      {"name",    "about",      "glyph",        "colour",     "rank",    "share",     "group",
       "level",   "hit_points", "armour_class", "speed",      "attacks", "powers",    "experience",
       "carries", "kit",        "covets",       "traits",     "nature",  "alignment", "unaligned",
       "sex",     "announces",  "says",         "grows_into", "shapes",  "abilities", "icon"});
  table.require({"rank", "level", "attacks"});
  game::Species species{.key = table.name().text,
                        .name = read_name(table),
                        .about = table.text("about"),
                        .glyph = read_glyph(table),
                        .colour = read_colour(table),
                        .icon = read_icon(table),
                        .rank = table.number("rank", 1, game::max_rank).value_or(1),
                        .share = table.number("share", 0, max_share).value_or(10),
                        .group = read_dice(table, "group").value_or(game::Dice{}),
                        .hit_points = table.number("hit_points", 1, 1'000'000),
                        .traits = read_traits(table, "traits"),
                        .carry_percent = table.number("carries", 0, 100).value_or(0),
                        .kit = read_kit(table, "kit", content, Chances::allowed),
                        .covets = read_coveted_item(table)};
  for (const game::KitItem& part : species.kit) {
    if (part.kind == content.relic) table.name().reject("no monster is born with the relic");
  }
  read_fighting_keys(table, content, species);
  read_society(table, species);
  return species;
}

std::vector<const game::Species*> read_species_list(const toml::Table& table, std::string_view key,
                                                    const game::Content& content) {
  std::vector<const game::Species*> list;
  for (const toml::Token& word : table.list(key))
    list.push_back(&look_up(word, content.species, "species"));
  return list;
}

}  // namespace

void read_species(const std::vector<toml::Table>& tables, game::Content& content) {
  for (const toml::Table& table : tables)
    content.species[table.name().text] = read_one_species(table, content);
  for (const toml::Table& table : tables) {
    game::Species& species = content.species.at(table.name().text);
    species.grows_into = read_species_list(table, "grows_into", content);
    species.shapes = read_species_list(table, "shapes", content);
    const bool needs_shapes = species.traits.contains(game::Trait::vampiric) ||
                              species.traits.contains(game::Trait::were);
    if (needs_shapes == species.shapes.empty()) {
      table.name().reject("a species has shapes if it is vampiric or were, and only then");
    }
  }
}

void read_fighting_keys(const toml::Table& table, const game::Content& content,
                        game::Species& species) {
  species.level = table.number("level", 1, 10'000).value_or(species.level);
  species.armour_class = table.number("armour_class", -99, 99).value_or(species.armour_class);
  species.speed = table.number("speed", 0, max_speed).value_or(species.speed);
  species.experience = table.number("experience", 0, 100'000'000).value_or(species.experience);
  if (table.words("attacks")) species.attacks = read_attacks(table);
  if (table.words("powers") || table.words("abilities"))
    species.powers = read_powers(table, content);
}

}  // namespace warren::content
