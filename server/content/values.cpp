#include "content/values.hpp"

#include <span>
#include <sstream>

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "game/effects/apply.hpp"
#include "game/items/pack.hpp"

namespace warren::content {
namespace {

constexpr int max_stack_size = 10'000;

std::optional<int> parse_int(std::string_view text, int min, int max) {
  if (text.starts_with('+')) text.remove_prefix(1);
  const auto number = parse_integer(text);
  if (!number || *number < min || *number > max) return std::nullopt;
  return number;
}

std::optional<int> parse_percent(std::string_view text) {
  return text.ends_with('%') ? parse_int(text.substr(0, text.size() - 1), 1, 100) : std::nullopt;
}

// Dice, or just a number.
std::optional<game::Dice> parse_amount(std::string_view text) {
  if (const auto number = parse_int(text, -game::max_dice_number, game::max_dice_number)) {
    return game::Dice{.bonus = *number};
  }
  return game::parse_dice(text);
}

const game::EffectType& read_effect_type(const toml::Token& word) {
  std::vector<std::string> keys;
  for (const game::EffectType& type : game::effect_catalogue()) keys.emplace_back(type.key);
  return game::effect_catalogue()[word.index_in(keys, "effect")];
}

// Reads an attack such as "1d4" or "1d1 banish".
game::Attack read_attack(const toml::Token& word) {
  const std::vector<toml::Token> parts = word.split();
  const auto damage = parts.empty() ? std::nullopt : game::parse_dice(parts.front().text);
  if (!damage) {
    word.reject(fmt::format(R"("{}" is no attack; write dice and perhaps an effect, like "2d4", )"
                            R"("1d6+1" or "1d1 banish")",
                            word.text));
  }
  if (parts.size() == 1) return {*damage};
  return {*damage, {read_effect(std::span(parts).subspan(1))}};
}

void read_kit_adjective(const toml::Token& word, game::KitItem& item) {
  const bool is_signed = word.text.starts_with('+') || word.text.starts_with('-');
  const auto count = parse_amount(word.text);
  if (is_signed) {
    const auto enchantment = parse_int(word.text, -99, 99);
    if (!enchantment) word.reject("an enchantment is from -99 to +99");
    if (!item.kind->is_enchantable()) word.reject(item.kind->key + " cannot be enchanted");
    item.enchantment = *enchantment;
  } else if (count) {
    if (count->max_roll() < 1 || count->max_roll() > (item.kind->stack ? max_stack_size : 1)) {
      word.reject(item.kind->stack ? "a stack is of 1 to 10000"
                                   : item.kind->key + " does not stack");
    }
    item.count = *count;
  } else if (const auto index = word.index_in({"cursed", "unknown", "blessed"}, "word");
             index == 1) {
    item.known = false;
  } else {
    item.blessing = static_cast<game::Blessing>(index);
  }
}

// Reads an entry such as "+1 mace", "1d15+24 arrow" or "cursed unknown potion_of_healing".
game::KitItem read_kit_item(const toml::Token& word, const game::Content& content,
                            Chances chances) {
  const std::vector<toml::Token> parts = word.split();
  if (parts.empty()) word.reject(R"(write an item's key, like "dagger" or "+1 mace")");
  game::KitItem item{&look_up(parts.back(), content.items, "item")};
  if (item.kind == content.gold || item.kind == content.corpse) {
    word.reject(item.kind->key + " is only ever made by the rules");
  }
  for (const toml::Token& part : std::span(parts).first(parts.size() - 1)) {
    const auto percent = chances == Chances::allowed ? parse_percent(part.text) : std::nullopt;
    if (percent) {
      item.percent = *percent;
    } else {
      read_kit_adjective(part, item);
    }
  }
  return item;
}

}  // namespace

game::Effect read_effect(std::span<const toml::Token> parts) {
  const game::EffectType& type = read_effect_type(parts.front());
  game::Effect effect{&type, type.default_amount};
  parts = parts.subspan(1);
  if (const auto amount = parts.empty() ? std::nullopt : parse_amount(parts.front().text)) {
    if (type.default_amount == game::Dice{})
      parts.front().reject(fmt::format("{} takes no amount", type.key));
    if (type.disposition == game::Disposition::helps && amount->count + amount->bonus < 0)
      parts.front().reject(fmt::format("{} cannot be negative", type.key));
    effect.amount = *amount;
    parts = parts.subspan(1);
  }
  if (parts.empty()) return effect;
  const auto percent = parse_percent(parts.front().text);
  if (parts.size() > 1 || !percent) {
    parts.front().reject(
        R"(after an effect come only its amount and its chance, as in "hurt 2d6 50%")");
  }
  effect.percent = *percent;
  return effect;
}

int read_number(const toml::Token& word, int min, int max, std::string_view what) {
  const std::optional<int> number = parse_int(word.text, min, max);
  if (!number)
    word.reject(fmt::format("{} is a number from {} to {}, not \"{}\"", what, min, max, word.text));
  return *number;
}

const std::vector<std::string>& family_names() {
  static const std::vector<std::string> names{"tool", "weapon", "armour", "potion", "scroll",
                                              "ring", "wand",   "food",   "amulet", "gold"};
  return names;
}

Colour read_colour(const toml::Table& table) {
  const auto word = table.word("colour");
  if (!word) return Colour::plain;
  return parse_enum<Colour>(
      *word, "colour", {"plain", "red", "green", "yellow", "blue", "magenta", "cyan", "white"});
}

// Any name of the right form is allowed, since a client draws the glyph if it lacks the picture.
std::string read_icon(const toml::Table& table) {
  constexpr std::size_t max_icon_bytes = 40;
  const auto icon = table.word("icon");
  if (!icon) return "";
  if (icon->text.size() > max_icon_bytes ||
      icon->text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos)
    icon->reject(R"(an icon is up to 40 small letters, digits and hyphens, like "wolf-head")");
  return icon->text;
}

std::string read_glyph(const toml::Table& table) {
  const toml::Token glyph = table.required_word("glyph");
  if (columns_of(table.text("glyph")) != 1 || glyph.text == "@" || glyph.text == " ") {
    glyph.reject("a glyph is one narrow character, and not @");
  }
  return glyph.text;
}

std::string read_name(const toml::Table& table) {
  const toml::Token name = table.required_word("name");
  if (name.split().empty() || columns_of(name.text) > 40) name.reject("a name is 1 to 40 columns");
  return table.text("name");
}

game::Traits read_traits(const toml::Table& table, std::string_view key) {
  game::Traits traits;
  for (const toml::Token& word : table.list(key))
    traits.insert(parse_enum<game::Trait>(word, "trait", game::trait_names));
  return traits;
}

std::optional<game::Dice> read_dice(const toml::Table& table, std::string_view key) {
  const auto word = table.word(key);
  if (!word) return std::nullopt;
  const auto dice = parse_amount(word->text);
  if (!dice || dice->count + dice->bonus < 0 || dice->max_roll() > max_stack_size) {
    word->reject(
        fmt::format(R"({} must be dice or a number from 0 to 10000, like "2d4+1" or "3")", key));
  }
  return dice;
}

game::Effects read_effects(const toml::Table& table, std::string_view key) {
  game::Effects effects;
  for (const toml::Token& word : table.list(key)) {
    const std::vector<toml::Token> parts = word.split();
    if (parts.empty()) word.reject(R"(write an effect, like "confuse" or "hurt 2d6")");
    effects.push_back(read_effect(parts));
  }
  return effects;
}

// Slashes separate attacks too, as in the classic "1d6/1d6".
std::vector<game::Attack> read_attacks(const toml::Table& table) {
  std::vector<game::Attack> attacks;
  for (const toml::Token& word : table.list("attacks")) {
    std::istringstream parts(word.text + '/');
    for (std::string part; std::getline(parts, part, '/');) {
      attacks.push_back(read_attack({part, word.file, word.line}));
    }
  }
  return attacks;
}

game::Alignment read_alignment(const toml::Table& table, std::string_view key) {
  constexpr std::array alignments{game::Alignment::lawful, game::Alignment::neutral,
                                  game::Alignment::chaotic};
  const auto word = table.word(key);
  return word ? alignments.at(word->index_in({"lawful", "neutral", "chaotic"}, "alignment"))
              : game::Alignment::neutral;
}

std::vector<game::KitItem> read_kit(const toml::Table& table, std::string_view key,
                                    const game::Content& content, Chances chances) {
  std::vector<game::KitItem> kit;
  for (const toml::Token& word : table.list(key)) {
    if (kit.size() == game::pack_letters) word.reject("a pack holds 26 stacks at most");
    kit.push_back(read_kit_item(word, content, chances));
  }
  return kit;
}

}  // namespace warren::content
