#include "content/values.hpp"

#include <span>
#include <sstream>

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "game/effects/apply.hpp"
#include "game/items/pack.hpp"

namespace warren {
namespace {

constexpr int most_in_a_stack = 10'000;

std::optional<int> parse_int(std::string_view text, int least, int most) {
  if (text.starts_with('+')) text.remove_prefix(1);
  const auto number = parse_integer(text);
  if (!number || *number < least || *number > most) return std::nullopt;
  return number;
}

std::optional<int> parse_percent(std::string_view text) {
  return text.ends_with('%') ? parse_int(text.substr(0, text.size() - 1), 1, 100) : std::nullopt;
}

// Dice, or just a number.
std::optional<Dice> parse_amount(std::string_view text) {
  if (const auto number = parse_int(text, -max_dice_number, max_dice_number)) {
    return Dice{.bonus = *number};
  }
  return parse_dice(text);
}

const EffectType& read_effect_rule(const Token& word) {
  std::vector<std::string> keys;
  for (const EffectType& rule : effect_catalogue()) keys.emplace_back(rule.key);
  return effect_catalogue()[word.index_in(keys, "effect")];
}

// "confuse", "hurt 2d6", "drain_level 15%".
Effect read_effect(std::span<const Token> parts) {
  const EffectType& rule = read_effect_rule(parts.front());
  Effect effect{&rule, rule.usual_amount};
  parts = parts.subspan(1);
  if (const auto amount = parts.empty() ? std::nullopt : parse_amount(parts.front().text)) {
    if (rule.usual_amount == Dice{})
      parts.front().reject(fmt::format("{} takes no amount", rule.key));
    if (rule.disposition == Disposition::helps && amount->count + amount->bonus < 0)
      parts.front().reject(fmt::format("{} cannot be negative", rule.key));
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

// "1d4", or "1d1 banish".
Attack read_attack(const Token& word) {
  const std::vector<Token> parts = word.split();
  const auto damage = parts.empty() ? std::nullopt : parse_dice(parts.front().text);
  if (!damage) {
    word.reject(fmt::format(R"("{}" is no attack; write dice and perhaps an effect, like "2d4", )"
                            R"("1d6+1" or "1d1 banish")",
                            word.text));
  }
  if (parts.size() == 1) return {*damage};
  return {*damage, {read_effect(std::span(parts).subspan(1))}};
}

void read_kit_adjective(const Token& word, KitItem& item) {
  const bool is_signed = word.text.starts_with('+') || word.text.starts_with('-');
  const auto count = parse_amount(word.text);
  if (is_signed) {
    const auto enchantment = parse_int(word.text, -99, 99);
    if (!enchantment) word.reject("an enchantment is from -99 to +99");
    if (!item.kind->is_enchantable()) word.reject(item.kind->key + " cannot be enchanted");
    item.enchantment = *enchantment;
  } else if (count) {
    if (count->most() < 1 || count->most() > (item.kind->stack ? most_in_a_stack : 1)) {
      word.reject(item.kind->stack ? "a stack is of 1 to 10000"
                                   : item.kind->key + " does not stack");
    }
    item.count = *count;
  } else if (const auto index = word.index_in({"cursed", "unknown", "blessed"}, "word");
             index == 1) {
    item.known = false;
  } else {
    item.blessing = static_cast<Blessing>(index);
  }
}

// "+1 mace", "1d15+24 arrow", "cursed unknown potion_of_healing".
KitItem read_kit_item(const Token& word, const Content& content, Chances chances) {
  const std::vector<Token> parts = word.split();
  if (parts.empty()) word.reject(R"(write an item's key, like "dagger" or "+1 mace")");
  KitItem item{&look_up(parts.back(), content.items, "item")};
  if (item.kind == content.gold || item.kind == content.corpse) {
    word.reject(item.kind->key + " is only ever made by the rules");
  }
  for (const Token& part : std::span(parts).first(parts.size() - 1)) {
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

const std::vector<std::string>& family_names() {
  static const std::vector<std::string> names{"tool", "weapon", "armour", "potion", "scroll",
                                              "ring", "wand",   "food",   "amulet", "gold"};
  return names;
}

Colour read_colour(const Table& table) {
  const auto word = table.word("colour");
  if (!word) return Colour::plain;
  return choose<Colour>(*word, "colour",
                        {"plain", "red", "green", "yellow", "blue", "magenta", "cyan", "white"});
}

std::string read_glyph(const Table& table) {
  const Token glyph = table.required_word("glyph");
  if (columns_of(table.text("glyph")) != 1 || glyph.text == "@" || glyph.text == " ") {
    glyph.reject("a glyph is one narrow character, and not @");
  }
  return glyph.text;
}

std::string read_name(const Table& table) {
  const Token name = table.required_word("name");
  if (name.split().empty() || columns_of(name.text) > 40) name.reject("a name is 1 to 40 columns");
  return table.text("name");
}

Traits read_traits(const Table& table, std::string_view key) {
  Traits traits;
  for (const Token& word : table.list(key))
    traits.insert(choose<Trait>(word, "trait", trait_names));
  return traits;
}

std::optional<Dice> read_dice(const Table& table, std::string_view key) {
  const auto word = table.word(key);
  if (!word) return std::nullopt;
  const auto dice = parse_amount(word->text);
  if (!dice || dice->count + dice->bonus < 0 || dice->most() > most_in_a_stack) {
    word->reject(
        fmt::format(R"({} must be dice or a number from 0 to 10000, like "2d4+1" or "3")", key));
  }
  return dice;
}

Effects read_effects(const Table& table, std::string_view key) {
  Effects effects;
  for (const Token& word : table.list(key)) {
    const std::vector<Token> parts = word.split();
    if (parts.empty()) word.reject(R"(write an effect, like "confuse" or "hurt 2d6")");
    effects.push_back(read_effect(parts));
  }
  return effects;
}

// Slashes separate attacks too, as in the classic "1d6/1d6".
std::vector<Attack> read_attacks(const Table& table) {
  std::vector<Attack> attacks;
  for (const Token& word : table.list("attacks")) {
    std::istringstream parts(word.text + '/');
    for (std::string part; std::getline(parts, part, '/');) {
      attacks.push_back(read_attack({part, word.file, word.line}));
    }
  }
  return attacks;
}

// "breath burn 4d6".
std::vector<Power> read_powers(const Table& table) {
  std::vector<Power> powers;
  for (const Token& word : table.list("powers")) {
    const std::vector<Token> parts = word.split();
    if (parts.size() < 2)
      word.reject(R"(write a kind of power and an effect, like "breath burn 4d6")");
    const auto means = choose<PowerTrigger>(
        parts.front(), "power",
        {"breath", "spit", "gaze", "first_sight", "spell", "struck", "death", "blast"});
    powers.push_back({means, read_effect(std::span(parts).subspan(1))});
  }
  return powers;
}

Alignment read_alignment(const Table& table, std::string_view key) {
  constexpr std::array alignments{Alignment::lawful, Alignment::neutral, Alignment::chaotic};
  const auto word = table.word(key);
  return word ? alignments.at(word->index_in({"lawful", "neutral", "chaotic"}, "alignment"))
              : Alignment::neutral;
}

std::vector<KitItem> read_kit(const Table& table, std::string_view key, const Content& content,
                              Chances chances) {
  std::vector<KitItem> kit;
  for (const Token& word : table.list(key)) {
    if (kit.size() == pack_letters) word.reject("a pack holds 26 stacks at most");
    kit.push_back(read_kit_item(word, content, chances));
  }
  return kit;
}

}  // namespace warren
