#include "core/page_links.hpp"

#include <fmt/core.h>

#include "core/errors.hpp"
#include "core/pasted_text.hpp"
#include "core/text.hpp"

namespace warren {
namespace {

constexpr std::string_view code_characters =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-";

// Brackets and letters outside ASCII are encoded, since chat programs often end a link at them.
std::string link_to(std::string_view page_url, std::string_view route, std::string_view path) {
  constexpr std::string_view kept_punctuation = "._~:/";
  std::string link = fmt::format("{}#/{}/", page_url, route);
  for (const char byte : path) {
    const bool is_kept = code_characters.find(byte) != std::string_view::npos ||
                         kept_punctuation.find(byte) != std::string_view::npos;
    link += is_kept ? std::string{byte} : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
  }
  return link;
}

}  // namespace

std::string invite_link(std::string_view page_url, const Invite& invite) {
  return link_to(page_url, invite_route, to_string(invite));
}

std::string name_link(std::string_view page_url, const NameTransfer& transfer) {
  const auto& [destination, name, code] = transfer;
  return link_to(page_url, name_route,
                 fmt::format("{}/{}/{}/{}", name, code, address_part(destination),
                             fingerprint_part(destination)));
}

bool has_invite_link(std::string_view text) {
  return !readings_of_link(text, invite_route).empty();
}

bool has_name_link(std::string_view text) { return !readings_of_link(text, name_route).empty(); }

NameTransfer parse_name_link(std::string_view text) {
  for (const std::string& reading : readings_of_link(text, name_route)) {
    const std::vector<std::string> parts = parts_of_path(reading);
    if (parts.size() != 4 || name_problem(parts[0]) || parts[1].empty() ||
        parts[1].find_first_not_of(code_characters) != std::string::npos)
      continue;
    if (const auto destination = destination_from_parts(parts[2], parts[3]))
      return {*destination, parts[0], parts[1]};
  }
  throw UsageError("that is not a whole link to a name. Copy all of it again.");
}

}  // namespace warren
