#include "core/pasted_text.hpp"

#include <algorithm>
#include <array>
#include <sstream>

#include "core/percent_encoding.hpp"
#include "core/text.hpp"

namespace warren {
namespace {

// No-break, figure, thin, narrow and ideographic spaces.
constexpr std::array spaces{"\u00A0", "\u2007", "\u2009", "\u202F", "\u3000"};
// Straight, curly and angle quotes, the ellipsis and the ideographic full stop.
constexpr std::array quotes{"'",      "\"",     "`",      "\u2018", "\u2019", "\u201A",
                            "\u201C", "\u201D", "\u201E", "\u00AB", "\u00BB", "\u2039",
                            "\u203A", "\u300C", "\u300D", "\u2026", "\u3002"};
// The soft hyphen, the zero-width space, the marks of direction, the word joiner and the byte order
// mark. The two joiners that names may be spelt with are not among them.
constexpr std::array invisibles{"\u00AD", "\u200B", "\u200E", "\u200F", "\u2060", "\uFEFF"};

void replace_all(std::string& text, std::string_view old, std::string_view with) {
  for (std::size_t at = text.find(old); at != std::string::npos; at = text.find(old, at))
    text.replace(at, old.size(), with);
}

// True for "warren play" and "warren watch". The program's name may have a path or a bracket before
// it.
bool is_command(const std::string& program, const std::string& verb) {
  const std::string action = fold_name(verb);
  return fold_name(program).ends_with("warren") && (action == "play" || action == "watch");
}

// Whether the bracket that a word starts with is that of an IPv6 address, which has two colons.
bool starts_with_ipv6(std::string_view word) {
  const std::size_t end = word.find_first_not_of("0123456789abcdefABCDEF:.", 1);
  return word.starts_with('[') && end != std::string_view::npos && word[end] == ']' &&
         std::ranges::count(word.substr(0, end), ':') >= 2;
}

}  // namespace

std::vector<std::string> pasted_words(std::string_view text) {
  std::string plain(text);
  for (const char* space : spaces) replace_all(plain, space, " ");
  for (const char* quote : quotes) replace_all(plain, quote, "");
  for (const char* invisible : invisibles) replace_all(plain, invisible, "");

  std::vector<std::string> words;
  std::istringstream stream(plain);
  for (std::string word; stream >> word;) words.push_back(word);
  const auto command = std::ranges::adjacent_find(words, is_command);
  if (command == words.end()) return words;
  return {command + 2, std::find_if(command + 2, words.end(), [](const std::string& word) {
            return word.starts_with("--");
          })};
}

std::string strip_wrapping(std::string word) {
  // A link in Markdown is [TEXT](TARGET).
  for (const std::string_view lead : {"](", "://"}) {
    if (const std::size_t at = word.find(lead); at != std::string::npos)
      word.erase(0, at + lead.size());
  }
  while (word.find_first_of("<([{*") == 0 && !starts_with_ipv6(word)) word.erase(0, 1);
  const std::size_t kept = starts_with_ipv6(word) ? word.find(']') + 1 : 0;
  word.erase(std::max(kept, word.find_last_not_of(">)]}*.,;!?/") + 1));
  return word;
}

std::vector<std::string> readings_of_link(std::string_view text, std::string_view route) {
  constexpr std::size_t max_text_bytes = 4'096;
  const std::string start = "#/" + std::string(route) + '/';
  std::vector<std::string> readings;
  std::string joined;
  for (const std::string& word : pasted_words(text.substr(0, max_text_bytes))) {
    // Mail starts each quoted line with ">".
    joined += word.substr(std::min(word.find_first_not_of('>'), word.size()));
    // A mail filter encodes the whole link once more, as a parameter of a link of its own.
    std::string link = percent_decoded(percent_decoded(joined));
    // The last one counts, since the label of a link in Markdown may be a shortened copy of it.
    const std::size_t at = link.rfind(start);
    if (at == std::string::npos) continue;
    link.erase(0, at + start.size());
    link.erase(std::min(link.find_first_of("&?#|<>(){}*,;!"), link.size()));
    link.erase(link.find_last_not_of("]./:") + 1);
    if (readings.empty() || readings.back() != link) readings.push_back(std::move(link));
  }
  std::ranges::reverse(readings);
  return readings;
}

}  // namespace warren
