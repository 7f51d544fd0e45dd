#include "core/invite.hpp"

#include <algorithm>
#include <numeric>
#include <sstream>
#include <vector>

#include <fmt/core.h>

#include "core/errors.hpp"
#include "core/numbers.hpp"
#include "core/pasted_text.hpp"
#include "core/text.hpp"

namespace warren {
namespace {

constexpr std::string_view base32_letters = "0123456789abcdefghjkmnpqrstvwxyz";
constexpr std::size_t fingerprint_letters = 24;
constexpr std::size_t code_letters = 12;
constexpr std::string_view without_tls = "plain";

bool is_base32(const std::string& text, std::size_t length) {
  return text.size() == length && text.find_first_not_of(base32_letters) == std::string::npos;
}

// Returns nullopt if the text is not a whole invite.
std::optional<Invite> read_invite(const std::string& text) {
  std::vector<std::string> parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, '/');) parts.push_back(part);
  if (parts.size() > 4) return std::nullopt;
  parts.resize(4);
  const std::string fingerprint = fold_name(parts[2]);
  const std::string code = fold_name(parts[3]);
  const bool plain = fingerprint == without_tls;
  if (name_problem(parts[1]) || !(plain || is_base32(fingerprint, fingerprint_letters)) ||
      !(code.empty() || is_base32(code, code_letters))) {
    return std::nullopt;
  }
  return Invite{{parse_address(parts[0]), plain, plain ? "" : fingerprint}, parts[1], code};
}

}  // namespace

// Five hexadecimal digits make four letters.
std::string short_fingerprint(std::string_view fingerprint) {
  std::string text;
  for (; text.size() < fingerprint_letters && fingerprint.size() >= 5;
       fingerprint.remove_prefix(5)) {
    const unsigned bits = parse_integer<unsigned>(fingerprint.substr(0, 5), 16).value_or(0);
    for (const unsigned shift : {15, 10, 5, 0}) text += base32_letters[bits >> shift & 31U];
  }
  return text;
}

std::string to_string(const Invite& invite) {
  const auto& [address, plain, fingerprint, credentials] = invite.destination;
  std::string place = to_string(address);
  if (address.port == default_port) place.erase(place.rfind(':'));
  return fmt::format("{}/{}/{}{}{}", place, invite.world, plain ? without_tls : fingerprint,
                     invite.code.empty() ? "" : "/", invite.code);
}

std::string ssh_as_guest(const Address& gateway) {
  return fmt::format("ssh -t {}guest@{}",
                     gateway.port == ssh_port ? "" : fmt::format("-p {} ", gateway.port),
                     gateway.host);
}

bool looks_like_invite(std::string_view text) {
  std::string whole;
  for (const std::string& word : pasted_words(text)) whole += word;
  return strip_wrapping(whole).find('/') != std::string::npos;
}

// A space may be a break in the invite or the start of the prose after it, so the longest run of
// words that makes an invite is taken.
Invite parse_invite(std::string_view text) {
  constexpr std::ptrdiff_t max_pieces = 8;
  const std::vector<std::string> words = pasted_words(text);
  auto first = std::ranges::find_if(
      words, [](const std::string& word) { return word.find('/') != std::string::npos; });
  if (first != words.begin() && first != words.end() && first->starts_with('/')) --first;
  for (auto end = first + std::min(max_pieces, words.end() - first); end != first; --end) {
    if (auto invite = read_invite(strip_wrapping(std::accumulate(first, end, std::string()))))
      return std::move(*invite);
  }
  throw UsageError("that is not a whole invite. Copy all of it again, and nothing else.");
}

Address parse_pasted_address(std::string_view text) {
  std::vector<std::string> words;
  for (const std::string& word : pasted_words(text)) {
    if (std::string bare = strip_wrapping(word); !bare.empty()) words.push_back(std::move(bare));
  }
  return parse_address(words.size() == 1 ? words.front() : text);
}

}  // namespace warren
