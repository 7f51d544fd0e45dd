#include "core/invite.hpp"

#include <algorithm>
#include <sstream>
#include <vector>

#include <fmt/core.h>

#include "core/errors.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"

namespace warren {
namespace {

constexpr std::string_view letters = "0123456789abcdefghjkmnpqrstvwxyz";
constexpr std::size_t fingerprint_letters = 24;
constexpr std::size_t code_letters = 12;
constexpr std::string_view without_tls = "plain";

bool is_spelt_in(const std::string& text, std::size_t length) {
  return text.size() == length && text.find_first_not_of(letters) == std::string::npos;
}

std::vector<std::string> parts_of(std::string text) {
  constexpr std::string_view command = "warren play ";
  if (const std::size_t start = text.find(command); start != std::string::npos)
    text.erase(0, start + command.size());
  if (const std::size_t guest = text.find("guest@"); guest != std::string::npos)
    text.erase(0, text.find(' ', guest));
  std::erase_if(text, [](char byte) {
    return std::string_view(" \t\r\n'\"`").find(byte) != std::string_view::npos;
  });
  text.erase(text.find_last_not_of(".,!)") + 1);
  std::vector<std::string> parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, '/');) parts.push_back(part);
  return parts;
}

}  // namespace

// Five hexadecimal digits make four letters.
std::string short_fingerprint(std::string_view fingerprint) {
  std::string text;
  for (; text.size() < fingerprint_letters && fingerprint.size() >= 5;
       fingerprint.remove_prefix(5)) {
    const unsigned bits = whole_number<unsigned>(fingerprint.substr(0, 5), 16).value_or(0);
    for (const unsigned shift : {15, 10, 5, 0}) text += letters[bits >> shift & 31U];
  }
  return text;
}

std::string to_string(const Invite& invite) {
  const auto& [address, plain, fingerprint, voucher] = invite.destination;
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

Invite parse_invite(std::string_view text) {
  std::vector<std::string> parts = parts_of(std::string(text));
  const bool is_too_long = parts.size() > 4;
  parts.resize(4);
  const std::string fingerprint = folded(parts[2]);
  const std::string code = folded(parts[3]);
  const bool plain = fingerprint == without_tls;
  if (is_too_long || name_problem(parts[1]) ||
      !(plain || is_spelt_in(fingerprint, fingerprint_letters)) ||
      !(code.empty() || is_spelt_in(code, code_letters))) {
    throw UsageError("that is not a whole invite. Copy all of it again, and nothing else.");
  }
  return {{parse_address(parts[0]), plain, plain ? "" : fingerprint}, parts[1], code};
}

}  // namespace warren
