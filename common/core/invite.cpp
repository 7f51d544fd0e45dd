#include "core/invite.hpp"

#include <algorithm>
#include <numeric>
#include <sstream>
#include <vector>

#include <fmt/core.h>

#include "core/errors.hpp"
#include "core/numbers.hpp"
#include "core/page_links.hpp"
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
  std::vector<std::string> parts = parts_of_path(text);
  if (parts.size() > 4) return std::nullopt;
  parts.resize(4);
  const std::string code = fold_name(parts[3]);
  if (name_problem(parts[1]) || !(code.empty() || is_base32(code, code_letters)))
    return std::nullopt;
  const std::optional<Destination> destination = destination_from_parts(parts[0], parts[2]);
  if (!destination) return std::nullopt;
  return Invite{*destination, parts[1], code};
}

// Returns each way to read an invite that is not a link, longest first. A space may be a break in
// the invite or the start of the prose after it.
std::vector<std::string> readings_of_bare_invite(std::string_view text) {
  constexpr std::ptrdiff_t max_pieces = 8;
  const std::vector<std::string> words = pasted_words(text);
  auto first = std::ranges::find_if(
      words, [](const std::string& word) { return word.find('/') != std::string::npos; });
  if (first != words.begin() && first != words.end() && first->starts_with('/')) --first;
  std::vector<std::string> readings;
  for (auto end = first + std::min(max_pieces, words.end() - first); end != first; --end)
    readings.push_back(strip_wrapping(std::accumulate(first, end, std::string())));
  return readings;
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

std::string address_part(const Destination& destination) {
  std::string place = to_string(destination.address);
  if (destination.address.port == default_port) place.erase(place.rfind(':'));
  return place;
}

std::string fingerprint_part(const Destination& destination) {
  return destination.plain ? std::string(without_tls) : destination.fingerprint;
}

std::optional<Destination> destination_from_parts(std::string_view address,
                                                  std::string_view fingerprint) {
  const std::string folded = fold_name(fingerprint);
  const bool plain = folded == without_tls;
  if (!plain && !is_base32(folded, fingerprint_letters)) return std::nullopt;
  return Destination{parse_address(address), plain, plain ? "" : folded};
}

std::vector<std::string> parts_of_path(const std::string& path) {
  std::vector<std::string> parts;
  std::istringstream stream(path);
  for (std::string part; std::getline(stream, part, '/');) parts.push_back(part);
  return parts;
}

std::string to_string(const Invite& invite) {
  return fmt::format("{}/{}/{}{}{}", address_part(invite.destination), invite.world,
                     fingerprint_part(invite.destination), invite.code.empty() ? "" : "/",
                     invite.code);
}

std::string ssh_as_guest(const Address& gateway) {
  return fmt::format("ssh -t {}guest@{}",
                     gateway.port == ssh_port ? "" : fmt::format("-p {} ", gateway.port),
                     gateway.host);
}

bool looks_like_invite(std::string_view text) {
  std::string whole;
  for (const std::string& word : pasted_words(text)) whole += word;
  return strip_wrapping(whole).find('/') != std::string::npos || has_invite_link(text);
}

Invite parse_invite(std::string_view text) {
  std::vector<std::string> readings = readings_of_link(text, invite_route);
  if (readings.empty() && has_name_link(text))
    throw UsageError("that link moves a name, and is not an invite. Give it to `warren login`.");
  if (readings.empty()) readings = readings_of_bare_invite(text);
  for (const std::string& reading : readings) {
    if (auto invite = read_invite(reading)) return std::move(*invite);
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
