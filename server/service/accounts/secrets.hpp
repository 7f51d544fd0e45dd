// Keys, codes and passwords, and the hashes of them that are stored. No hash works in place of its
// secret.
#pragma once

#include <optional>
#include <string>

#include "game/random/rng.hpp"
#include "store/store.hpp"

namespace warren::service {

[[nodiscard]] std::string hash_key(const std::string& key);
// Returns the short id by which a player refers to a key.
[[nodiscard]] std::string key_id(const std::string& key_hash);

// Returns a code such as "7K3M-9QXA-2B4D". It holds 60 of the random bits, in characters that are
// not easily mistaken for each other.
[[nodiscard]] std::string make_login_code(const game::RandomKey& random);
// Hashes a code. Case, spaces and dashes are ignored, and O, I and L are read as digits.
[[nodiscard]] std::string hash_code(const std::string& code);

// Compares in constant time, so that timing does not show where the hashes differ.
[[nodiscard]] bool is_same_hash(const std::string& one, const std::string& other);
[[nodiscard]] bool has_key(const store::Account& account, const std::string& key_hash);

// Returns why the text cannot be a password, or nothing if it can.
[[nodiscard]] std::optional<std::string> password_problem(const std::string& password);
// Passwords use Argon2id, so hashing and verifying are slow on purpose. hash_password() returns
// nothing if there is too little memory.
[[nodiscard]] std::optional<std::string> hash_password(const std::string& password);
[[nodiscard]] bool verify_password(const std::string& password, const std::string& hash);

}  // namespace warren::service
