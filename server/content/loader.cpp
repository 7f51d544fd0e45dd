#include "content/loader.hpp"

#include <sstream>

#include <fmt/core.h>

#include "core/text.hpp"

namespace warren {
namespace {

// Each list of names is in the order of its enumeration.
template <class Enum>
Enum choose(const Word& word, std::string_view what, const std::vector<std::string>& names) {
  return static_cast<Enum>(word.index_in(names, what));
}

Colour read_colour(const Word& word) {
  return choose<Colour>(word, "colour",
                        {"plain", "red", "green", "yellow", "blue", "magenta", "cyan", "white"});
}

Trait read_trait(const Word& word) {
  return choose<Trait>(word, "trait",
                       {"flies", "heavy_sleeper", "light_sleeper", "mean", "never_wanders",
                        "opens_doors", "regenerates", "stalks", "stationary"});
}

Effect read_effect(const Word& word) {
  return choose<Effect>(word, "effect", {"none", "banish", "freeze", "summon"});
}

// "1d4", or "1d1 banish".
Attack read_attack(const Word& word) {
  std::istringstream parts(word.text);
  std::string dice;
  std::string effect;
  std::string extra;
  parts >> dice >> effect >> extra;
  const auto damage = parse_dice(dice);
  if (!damage || !extra.empty()) {
    word.reject(fmt::format(R"("{}" is no attack; write dice and perhaps an effect, like "2d4", )"
                            R"("1d6+1" or "1d1 banish")",
                            word.text));
  }
  return {*damage, effect.empty() ? Effect::none : read_effect({effect, word.file, word.line})};
}

// Slashes separate attacks too, as in the classic "1d6/1d6".
std::vector<Attack> read_attacks(const std::vector<Word>& words) {
  std::vector<Attack> attacks;
  for (const Word& word : words) {
    std::istringstream parts(word.text + '/');
    for (std::string part; std::getline(parts, part, '/');) {
      attacks.push_back(read_attack({part, word.file, word.line}));
    }
  }
  return attacks;
}

Species read_species(const TomlTable& table) {
  table.allow_only({"name", "glyph", "colour", "rank", "level", "armour_class", "speed", "attacks",
                    "experience", "traits"});
  table.require({"rank", "level", "attacks"});
  const Word glyph = table.required_word("glyph");
  if (columns_of(glyph.text) != 1 || glyph.text == "@") {
    glyph.reject("a glyph is one narrow character, and not @");
  }
  Species species{.key = table.name().text,
                  .name = table.required_word("name").text,
                  .glyph = glyph.text,
                  .rank = table.number("rank", 1, 26).value_or(1)};
  if (const auto colour = table.word("colour")) species.colour = read_colour(*colour);
  for (const Word& trait : table.words("traits").value_or(std::vector<Word>{})) {
    species.traits.insert(read_trait(trait));
  }
  read_fighting_keys(table, species);
  return species;
}

ItemKind read_item(const TomlTable& table) {
  ItemKind kind{.key = table.name().text,
                .name = table.required_word("name").text,
                .slot = choose<Slot>(table.required_word("slot"), "slot", {"weapon", "armour"})};
  const std::string own_key = kind.slot == Slot::weapon ? "attacks" : "armour_class";
  table.allow_only({"name", "slot", own_key});
  table.require({own_key});
  kind.attacks = read_attacks(table.words("attacks").value_or(std::vector<Word>{}));
  kind.armour_class = table.number("armour_class", -99, 99).value_or(kind.armour_class);
  return kind;
}

// "+1 mace".
KitItem read_kit_item(const Word& word, const Content& content) {
  std::istringstream parts(word.text);
  int enchantment = 0;
  std::string key;
  if (!(parts >> enchantment >> key) || std::abs(enchantment) > 99) {
    word.reject(R"(write an enchantment and an item, like "+1 mace")");
  }
  const auto kind = content.items.find(key);
  if (kind == content.items.end()) word.reject(fmt::format("no item has the key \"{}\"", key));
  return {&kind->second, enchantment};
}

Role read_role(const TomlTable& table, const Content& content) {
  table.allow_only({"kit"});
  Role role{.key = table.name().text};
  for (const Word& word : table.words("kit").value_or(std::vector<Word>{})) {
    role.kit.push_back(read_kit_item(word, content));
  }
  return role;
}

}  // namespace

void read_fighting_keys(const TomlTable& table, Species& species) {
  species.level = table.number("level", 1, 10'000).value_or(species.level);
  species.armour_class = table.number("armour_class", -99, 99).value_or(species.armour_class);
  species.speed = table.number("speed", 0, max_speed).value_or(species.speed);
  species.experience = table.number("experience", 0, 100'000'000).value_or(species.experience);
  if (const auto attacks = table.words("attacks")) species.attacks = read_attacks(*attacks);
}

Content load_content(const std::vector<SourceFile>& files) {
  const std::vector<TomlTable> roots(files.begin(), files.end());
  Content content;
  for (const TomlTable& root : roots) {
    root.allow_only({"species", "item", "role"});
    for (const TomlTable& table : root.tables("species")) {
      content.species[table.name().text] = read_species(table);
    }
    for (const TomlTable& table : root.tables("item")) {
      content.items[table.name().text] = read_item(table);
    }
  }
  // Roles come last, since a kit may name an item of any file.
  for (const TomlTable& root : roots) {
    for (const TomlTable& table : root.tables("role")) {
      content.roles[table.name().text] = read_role(table, content);
    }
  }
  return content;
}

}  // namespace warren
