#include "core/text.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>

#include <fmt/core.h>
#include <utf8proc.h>

namespace warren {
namespace {

struct CodePoint {
  std::string_view bytes;
  utf8proc_int32_t code = -1;  // Negative for a byte that is not UTF-8.
};

std::vector<CodePoint> characters_of(std::string_view text) {
  std::vector<CodePoint> characters;
  while (!text.empty()) {
    utf8proc_int32_t code = -1;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                         std::ssize(text), &code);
    characters.push_back({text.substr(0, length > 0 ? length : 1), code});
    text.remove_prefix(characters.back().bytes.size());
  }
  return characters;
}

bool is_printable(const CodePoint& character) {
  if (character.code < 0) return false;
  switch (utf8proc_category(character.code)) {
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_CF:
    case UTF8PROC_CATEGORY_CN:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP: return false;
    default: return true;
  }
}

bool is_letter_or_digit(const CodePoint& character) {
  if (character.code < 0 || utf8proc_get_property(character.code)->ignorable != 0) return false;
  const auto category = utf8proc_category(character.code);
  return (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO) ||
         category == UTF8PROC_CATEGORY_ND;
}

bool is_mark(const CodePoint& character) {
  if (character.code < 0) return false;
  const auto category = utf8proc_category(character.code);
  return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC;
}

bool is_joiner(const CodePoint& character) {
  return character.code == 0x200C || character.code == 0x200D;
}

bool may_continue_name(const CodePoint& character) {
  return is_letter_or_digit(character) || is_mark(character) || is_joiner(character) ||
         character.code == '-' || character.code == '_' || character.code == '.';
}

// Curses goes by the C library's widths, and these are the letters on which utf8proc differs: the
// vowel signs of Indic scripts take a cell, and the later parts of a Hangul syllable take none.
int width_of(const CodePoint& character) {
  const utf8proc_int32_t code = character.code;
  if (utf8proc_category(code) == UTF8PROC_CATEGORY_MC) return 1;
  if ((code >= 0x1160 && code <= 0x11FF) || (code >= 0xD7B0 && code <= 0xD7FF)) return 0;
  return utf8proc_charwidth(code);
}

std::string converted(const std::string& text, decltype(&utf8proc_NFKC) convert) {
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> result(
      convert(reinterpret_cast<const utf8proc_uint8_t*>(text.c_str())), &std::free);
  if (!result) throw std::bad_alloc();
  return reinterpret_cast<const char*>(result.get());
}

}  // namespace

std::string printable(std::string_view text) {
  std::string result;
  for (const Glyph& glyph : glyphs_of(text)) result += glyph.text;
  return result;
}

std::vector<Glyph> glyphs_of(std::string_view text) {
  std::vector<Glyph> glyphs;
  int marks = 0;
  // Terminals disagree about the width of emoji that are joined, so only words may be.
  bool is_in_word = false;
  for (const CodePoint& character : characters_of(text)) {
    const bool is_safe = is_printable(character) || (is_joiner(character) && is_in_word);
    const int columns = is_safe ? width_of(character) : 1;
    if (columns == 0 && !glyphs.empty()) {
      if (marks++ < max_marks_on_glyph) glyphs.back().text += character.bytes;
      continue;
    }
    const bool is_kept = is_safe && columns > 0;
    glyphs.push_back(is_kept ? Glyph{std::string(character.bytes), columns} : Glyph{"?"});
    is_in_word = is_kept && (is_letter_or_digit(character) || is_mark(character));
    marks = 0;
  }
  return glyphs;
}

int columns_of(std::string_view text) {
  int columns = 0;
  for (const Glyph& glyph : glyphs_of(text)) columns += glyph.columns;
  return columns;
}

std::string fold_name(std::string_view name) {
  // No name is nearly this long, and normalising a run of accents takes quadratic time.
  constexpr std::size_t max_bytes_compared = 1'000;
  // A letter may fold to an accent, so `printable` would spoil a name that is folded already.
  std::string safe;
  for (const CodePoint& character : characters_of(name.substr(0, max_bytes_compared))) {
    safe += is_printable(character) || is_joiner(character) ? character.bytes : "?";
  }
  return converted(safe, utf8proc_NFKC_Casefold);
}

std::optional<std::string> normalised(std::string_view text) {
  const std::string safe = printable(text);
  if (safe != text) return std::nullopt;
  return converted(safe, utf8proc_NFKC);
}

std::optional<std::string> name_problem(std::string_view name) {
  if (name.empty()) return "A name cannot be empty.";
  if (name.size() > max_name_bytes || columns_of(name) > max_name_columns) {
    return fmt::format("A name can be {} characters long at most.", max_name_columns);
  }
  const auto characters = characters_of(name);
  if (!is_letter_or_digit(characters.front())) return "A name starts with a letter or a digit.";
  if (!std::ranges::all_of(characters, may_continue_name) || printable(name) != name) {
    return "A name holds only letters, digits, '-', '_' and '.'.";
  }
  return std::nullopt;
}

std::string join_with_and(const std::vector<std::string>& names) {
  std::string result;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (i > 0) result += i + 1 == names.size() ? " and " : ", ";
    result += names[i];
  }
  return result;
}

std::string capitalised(std::string text) {
  if (!text.empty() && text.front() >= 'a' && text.front() <= 'z')
    text.front() = static_cast<char>(text.front() - 'a' + 'A');
  return text;
}

std::string count_with_noun(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string fit_to_columns(std::string_view text, int columns) {
  std::string result;
  for (const Glyph& glyph : glyphs_of(text)) {
    if (glyph.columns > columns) break;
    result += glyph.text;
    columns -= glyph.columns;
  }
  return result.append(std::max(0, columns), ' ');
}

void strip_byte_order_mark(std::string& text) {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  if (text.starts_with(mark)) text.erase(0, mark.size());
}

std::string to_hex(std::string_view bytes) {
  std::string result;
  for (const char byte : bytes) result += fmt::format("{:02x}", static_cast<unsigned char>(byte));
  return result;
}

std::string with_the(const std::string& name) {
  return name.starts_with("the ") ? name : "the " + name;
}

}  // namespace warren
