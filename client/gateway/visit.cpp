#include "gateway/visit.hpp"

#include <algorithm>
#include <iterator>
#include <sstream>
#include <vector>

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/text.hpp"
#include "wire/vouching.hpp"

namespace warren {
namespace {

constexpr std::size_t secret_letters = 16;
constexpr std::size_t group_letters = 4;

constexpr const char* errands =
    R"(this is a game, and runs no commands. After `ssh -t` and the host, you can put:
  nothing           to play or watch
  INVITE            to join a friend
  watch [PLAYER]    to watch
  login NAME CODE   to claim a name, by a code from `warren code` or from the host
  code NAME         to get such a code, for another machine
A guest who has been here before starts with: resume CODE)";

std::vector<std::string> words_of(const std::string& text) {
  std::istringstream stream(text);
  return {std::istream_iterator<std::string>(stream), {}};
}

std::string letters_from(std::string_view bytes, std::size_t count) {
  return short_fingerprint(to_hex(bytes)).substr(0, count);
}

std::string with_check(const std::string& secret) {
  const std::string letters = secret + letters_from(keyed_hash(secret, "check"), group_letters);
  std::string code;
  for (std::size_t at = 0; at < letters.size(); at += group_letters)
    code += (at == 0 ? "" : "-") + letters.substr(at, group_letters);
  return code;
}

// Its letter case and dashes do not matter.
std::string read_guest_code(const std::string& typed) {
  const auto bare = [](std::string text) {
    std::erase(text, '-');
    return text;
  };
  const std::string letters = bare(folded(typed));
  std::string code = with_check(letters.substr(0, secret_letters));
  if (letters.size() != secret_letters + group_letters || bare(code) != letters)
    throw UsageError(
        "that code has a mistake in it. It is five groups of four letters and digits.");
  return code;
}

bool is_name(const std::string& word) { return !name_problem(word); }

}  // namespace

Errand parse_errand(const std::string& command) {
  std::vector<std::string> words = words_of(command);
  Errand errand;
  if (words.size() >= 2 && folded(words[0]) == "resume") {
    errand.guest_code = read_guest_code(words[1]);
    words.erase(words.begin(), words.begin() + 2);
  }
  if (words.empty()) return errand;

  const std::string verb = folded(words[0]);
  const bool has_name = words.size() >= 2 && is_name(words[1]);
  if (has_name) errand.name = words[1];
  if (verb == "watch" && words.size() == (has_name ? 2U : 1U)) {
    errand.kind = Errand::Kind::watch;
  } else if (verb == "code" && has_name && words.size() == 2) {
    errand.kind = Errand::Kind::code;
  } else if (verb == "login" && has_name && words.size() > 2) {
    errand.kind = Errand::Kind::login;
    errand.code = printable(fmt::format("{}", fmt::join(words.begin() + 2, words.end(), " ")));
  } else if (looks_like_invite(words.back()) && !words.back().starts_with('/') &&
             (words.size() == 1 || verb == "warren")) {
    errand.name.clear();
    errand.invite = parse_invite(words.back());
  } else {
    throw UsageError(errands);
  }
  return errand;
}

std::optional<std::string> public_key_in(const std::string& authentication) {
  std::istringstream lines(authentication);
  for (std::string line; std::getline(lines, line);) {
    const std::vector<std::string> words = words_of(line);
    if (words.size() >= 3 && words[0] == "publickey") return words[1] + ' ' + words[2];
  }
  return std::nullopt;
}

std::string make_guest_code(std::string_view random_bytes) {
  return with_check(letters_from(random_bytes, secret_letters));
}

}  // namespace warren
