#include "connection/checked_code.hpp"

#include "core/invite.hpp"
#include "core/text.hpp"
#include "transport/shared_secret.hpp"

namespace warren::client {
namespace {

constexpr std::size_t group_letters = 4;

std::string letters_from(std::string_view bytes, std::size_t count) {
  return short_fingerprint(to_hex(bytes)).substr(0, count);
}

std::string with_checksum(const std::string& secret) {
  const std::string letters =
      secret + letters_from(transport::hmac(secret, "check"), group_letters);
  std::string code;
  for (std::size_t at = 0; at < letters.size(); at += group_letters)
    code += (at == 0 ? "" : "-") + letters.substr(at, group_letters);
  return code;
}

// Codes never contain o, i or l, so those letters are taken as misread digits.
std::string normalise_code(const std::string& code) {
  std::string letters = fold_name(code);
  std::erase_if(letters, [](char letter) { return letter == '-' || letter == ' '; });
  for (char& letter : letters) {
    if (letter == 'o') letter = '0';
    if (letter == 'i' || letter == 'l') letter = '1';
  }
  return letters;
}

}  // namespace

std::string make_checked_code(std::string_view random_bytes, std::size_t secret_letters) {
  return with_checksum(letters_from(random_bytes, secret_letters));
}

std::optional<std::string> read_checked_code(const std::string& typed, std::size_t secret_letters) {
  const std::string letters = normalise_code(typed);
  if (letters.size() != secret_letters + group_letters) return std::nullopt;
  std::string code = with_checksum(letters.substr(0, secret_letters));
  if (normalise_code(code) != letters) return std::nullopt;
  return code;
}

}  // namespace warren::client
