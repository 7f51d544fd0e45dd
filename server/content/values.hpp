// Parsers for the values in content files: dice, effects, attacks, traits and kit.
#pragma once

#include <span>
#include <vector>

#include "game/state/content.hpp"
#include "toml/toml_table.hpp"

namespace warren::content {

inline constexpr int max_share = 10'000;
inline constexpr int max_price = 50'000;

// How the name of a built-in file begins, and the name given to a world's retired tables.
inline constexpr std::string_view built_in_prefix = "built-in ";
inline constexpr std::string_view retired_file_name = "retired definitions";

// Returns the enumerator that `word` names, or rejects the word as an unknown `what`. `names` must
// be in the order of the enumeration.
template <class Enum, class Names = std::vector<std::string>>
Enum parse_enum(const toml::Token& word, std::string_view what, const Names& names) {
  return static_cast<Enum>(word.index_in({names.begin(), names.end()}, what));
}

// Returns the entry whose key is `word`, in which a space may stand for an underscore. Rejects any
// other word as an unknown `what`.
template <class Kind>
const Kind& look_up(toml::Token word, const game::ByKey<Kind>& kinds, std::string_view what) {
  if (!kinds.contains(word.text)) std::ranges::replace(word.text, ' ', '_');
  if (const auto found = kinds.find(word.text); found != kinds.end()) return found->second;
  std::vector<std::string> keys;
  keys.reserve(kinds.size());
  for (const auto& [key, kind] : kinds) keys.push_back(key);
  return kinds.at(keys[word.index_in(keys, what)]);
}

// Like look_up(), but returns null if a built-in or retired table names something that a mod has
// removed. So a mod may remove a species without knowing which regions and rooms use it.
template <class Kind>
const Kind* look_up_unless_removed(const toml::Token& word, const game::ByKey<Kind>& kinds,
                                   std::string_view what) {
  const bool is_ours = word.file.starts_with(built_in_prefix) || word.file == retired_file_name;
  return is_ours && !kinds.contains(word.text) ? nullptr : &look_up(word, kinds, what);
}

// The name of each Impact, in order.
inline constexpr auto impact_names = std::to_array<std::string_view>(
    {"blow", "missile", "shove", "fire", "cold", "shock", "acid", "light", "water"});

// Reads the words of an effect, such as "confuse", "hurt 2d6" or "drain_level 15%".
[[nodiscard]] game::Effect read_effect(std::span<const toml::Token> parts);

// Reads a whole number from `min` to `max`, or rejects the word as no `what`.
[[nodiscard]] int read_number(const toml::Token& word, int min, int max, std::string_view what);

// The names of the item families, in the order of Family.
[[nodiscard]] const std::vector<std::string>& family_names();

// Each function below reads one key of a table. The key may be missing, except where noted.
[[nodiscard]] Colour read_colour(const toml::Table& table);
[[nodiscard]] std::string read_icon(const toml::Table& table);
[[nodiscard]] std::string read_glyph(const toml::Table& table);  // The key is required.
[[nodiscard]] std::string read_name(const toml::Table& table);   // The key is required.
[[nodiscard]] game::Traits read_traits(const toml::Table& table, std::string_view key);
[[nodiscard]] std::optional<game::Dice> read_dice(const toml::Table& table, std::string_view key);
[[nodiscard]] game::Effects read_effects(const toml::Table& table, std::string_view key);
[[nodiscard]] std::vector<game::Attack> read_attacks(const toml::Table& table);
[[nodiscard]] game::Alignment read_alignment(const toml::Table& table, std::string_view key);

// Whether an entry of a kit may have a percentage, which is the chance of getting that item.
enum class Chances : std::uint8_t { refused, allowed };
[[nodiscard]] std::vector<game::KitItem> read_kit(const toml::Table& table, std::string_view key,
                                                  const game::Content& content,
                                                  Chances chances = Chances::refused);

}  // namespace warren::content
