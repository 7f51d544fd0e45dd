// Text from other people, made safe to print, measure and compare.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace warren {

// The most combining marks that a curses cell can hold beside its character.
inline constexpr int max_marks_on_glyph = 4;

// Replaces broken UTF-8, control characters, direction overrides and an accent with no base
// character by '?', and drops accents beyond max_marks_on_glyph. The joiners that Persian and the
// Indic scripts are spelt with count as accents, but only on a letter or a digit.
[[nodiscard]] std::string printable(std::string_view text);

// What fills one cell of a terminal, or two: a character with any accents that follow it.
struct Glyph {
  std::string text;
  int columns = 1;
};

// The printable form of a text, glyph by glyph.
[[nodiscard]] std::vector<Glyph> glyphs_of(std::string_view text);
[[nodiscard]] int columns_of(std::string_view text);

// The form in which names are compared: NFKC, with case folded.
[[nodiscard]] std::string fold_name(std::string_view name);

// Returns the text in NFKC without folding its case, so that a password is the same whichever
// keyboard spelt its accents. Returns nullopt if the text is not printable.
[[nodiscard]] std::optional<std::string> normalised(std::string_view text);

inline constexpr int max_name_columns = 20;
inline constexpr std::size_t max_name_bytes = 80;

// Returns why the text cannot name a player or a world, or nullopt if it can.
[[nodiscard]] std::optional<std::string> name_problem(std::string_view name);

// "Ada", "Ada and Bo", "Ada, Bo and Cy".
[[nodiscard]] std::string join_with_and(const std::vector<std::string>& names);

// Makes the first letter a capital, if it is an ASCII letter.
[[nodiscard]] std::string capitalised(std::string text);

// "1 move", "3 moves".
[[nodiscard]] std::string count_with_noun(std::int64_t count, std::string_view noun);

// Returns the text's printable form, padded with spaces or cut to exactly `columns`.
[[nodiscard]] std::string fit_to_columns(std::string_view text, int columns);

// Some editors put a byte order mark at the start of a file.
void strip_byte_order_mark(std::string& text);

[[nodiscard]] std::string to_hex(std::string_view bytes);

// "the bat". A name that starts with "the", as a boss's does, is left as it is.
[[nodiscard]] std::string with_the(const std::string& name);

}  // namespace warren
