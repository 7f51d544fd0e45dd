// The small languages inside content files: dice, effects, attacks, traits and kit.
#pragma once

#include <vector>

#include "game/state/content.hpp"
#include "toml/toml_table.hpp"

namespace warren {

inline constexpr int most_share = 10'000;
inline constexpr int most_price = 50'000;

// The names are in the order of the enumeration.
template <class Enum, class Names = std::vector<std::string>>
Enum choose(const Token& word, std::string_view what, const Names& names) {
  return static_cast<Enum>(word.index_in({names.begin(), names.end()}, what));
}

// The entry with this key, in which a space may stand for an underscore.
template <class Kind>
const Kind& look_up(Token word, const ByKey<Kind>& kinds, std::string_view what) {
  if (!kinds.contains(word.text)) std::ranges::replace(word.text, ' ', '_');
  if (const auto found = kinds.find(word.text); found != kinds.end()) return found->second;
  std::vector<std::string> keys;
  keys.reserve(kinds.size());
  for (const auto& [key, kind] : kinds) keys.push_back(key);
  return kinds.at(keys[word.index_in(keys, what)]);
}

// In the order of the enumeration.
[[nodiscard]] const std::vector<std::string>& family_names();

// Each of these reads one key of a table, which may be missing unless it says otherwise.
[[nodiscard]] Colour read_colour(const Table& table);
[[nodiscard]] std::string read_glyph(const Table& table);  // It must be there.
[[nodiscard]] std::string read_name(const Table& table);   // It must be there.
[[nodiscard]] Traits read_traits(const Table& table, std::string_view key);
[[nodiscard]] std::optional<Dice> read_dice(const Table& table, std::string_view key);
[[nodiscard]] Effects read_effects(const Table& table, std::string_view key);
[[nodiscard]] std::vector<Attack> read_attacks(const Table& table);
[[nodiscard]] std::vector<Power> read_powers(const Table& table);
[[nodiscard]] Alignment read_alignment(const Table& table, std::string_view key);

// Whether a line of a kit may start with a percentage.
enum class Chances : std::uint8_t { refused, allowed };
[[nodiscard]] std::vector<KitItem> read_kit(const Table& table, std::string_view key,
                                            const Content& content,
                                            Chances chances = Chances::refused);

}  // namespace warren
