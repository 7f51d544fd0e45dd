#include "service/accounts/secrets.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>
#include <sodium.h>

#include "core/text.hpp"

namespace warren::service {
namespace {

constexpr std::size_t min_password_characters = 8;
constexpr std::size_t max_password_bytes = 200;

// Keys and codes are random, so a fast hash is enough.
std::string fast_hash(std::string_view purpose, const std::string& secret) {
  const game::RandomKey hash = game::derive_key(purpose, secret);
  return {hash.begin(), hash.end()};
}

}  // namespace

std::string hash_key(const std::string& key) { return fast_hash("name key", key); }

std::string key_id(const std::string& key_hash) { return to_hex(key_hash.substr(0, 4)); }

std::string make_login_code(const game::RandomKey& random) {
  constexpr std::string_view letters = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
  std::string code;
  for (std::size_t i = 0; i < 12; ++i) {
    if (i > 0 && i % 4 == 0) code += '-';
    code += letters[random.at(i) % letters.size()];
  }
  return code;
}

std::string hash_code(const std::string& code) {
  std::string plain = fold_name(code);
  std::erase_if(plain, [](char letter) { return letter == '-' || letter == ' '; });
  for (char& letter : plain) {
    if (letter == 'o') letter = '0';
    if (letter == 'i' || letter == 'l') letter = '1';
  }
  return fast_hash("code", plain);
}

bool is_same_hash(const std::string& one, const std::string& other) {
  return one.size() == other.size() && sodium_memcmp(one.data(), other.data(), one.size()) == 0;
}

bool has_key(const store::Account& account, const std::string& key_hash) {
  return std::ranges::any_of(
      account.keys, [&](const store::AccountKey& key) { return is_same_hash(key.hash, key_hash); });
}

std::optional<std::string> password_problem(const std::string& password) {
  if (password.size() > max_password_bytes)
    return fmt::format("A password is {} bytes at most.", max_password_bytes);
  if (!normalised(password)) return "A password holds only characters that can be printed.";
  if (glyphs_of(password).size() < min_password_characters) {
    return fmt::format("A password has {} characters at least.", min_password_characters);
  }
  return std::nullopt;
}

std::optional<std::string> hash_password(const std::string& password) {
  const std::string text = normalised(password).value_or(password);
  std::array<char, crypto_pwhash_argon2id_STRBYTES> hash{};
  if (crypto_pwhash_argon2id_str(hash.data(), text.data(), text.size(),
                                 crypto_pwhash_argon2id_OPSLIMIT_INTERACTIVE,
                                 crypto_pwhash_argon2id_MEMLIMIT_INTERACTIVE) != 0) {
    return std::nullopt;
  }
  return hash.data();
}

bool verify_password(const std::string& password, const std::string& hash) {
  const std::string text = normalised(password).value_or(password);
  return crypto_pwhash_argon2id_str_verify(hash.c_str(), text.data(), text.size()) == 0;
}

}  // namespace warren::service
